"""The rules, the bots and what a playtest says."""

import math

import pytest

from cardkit.deck.load import load_deck
from cardkit.engine.recording import Recording
from cardkit.games.guess_who.play import solver
from cardkit.games.guess_who.play.match import GuessWhoMatch
from cardkit.games.guess_who.play.rules import board, count_of, guess
from cardkit.simulation.playtest import playtest
from cardkit.simulation.runner import Runner
from tests.games.guess_who.casts import (
    as_sets,
    deck_of,
    every_combination,
    folder_of,
    plain_round,
    random_columns,
)

GAMES = 40_000
ONE_ROUND = {"wins": 1, "secrets": "independent"}


def match_of(deck, bots="sensible", **rules):
    return GuessWhoMatch(deck.with_rules(rules), 2, bots.split(","))


def steps(match, games=8):
    for game in range(games):
        recording = Recording(match, 1, game)
        yield from ((step, recording.data) for step in recording.steps())


def agrees(estimate, exact):
    """Within four standard errors, which is about twice the interval's reach."""
    return abs(estimate.value - exact) <= 2 * estimate.reach


@pytest.fixture
def six():
    return deck_of(every_combination(3, 2))


@pytest.fixture
def past_the_cap(monkeypatch):
    monkeypatch.setattr(solver, "MAX_SETS", 2)
    solver.solve.cache_clear()
    yield
    solver.solve.cache_clear()


def test_exactly_two_play(cli):
    assert cli("playtest", "guess-who", "--players", "3").status == 2


def test_secrets_from_one_pile_differ_and_a_player_knows_it(six):
    for step, data in steps(match_of(six)):
        s = step.before
        assert s.secrets[0] != s.secrets[1]
        assert not board(s, data, s.mover) & data.faces[s.secrets[s.mover]]


def test_independent_secrets_may_be_the_same(six):
    drawn = {tuple(step.before.secrets) for step, _ in steps(match_of(six, secrets="independent"))}
    assert any(first == second for first, second in drawn)


@pytest.mark.parametrize("bots", ["random,sensible", "optimal,random"])
def test_a_question_is_answered_truly_puts_faces_down_and_ends_the_turn(six, bots):
    asked = [(step, data) for step, data in steps(match_of(six, bots)) if step.move >= 0]
    assert asked
    for step, data in asked:
        seat = step.before.mover
        before, after = (board(s, data, seat) for s in (step.before, step.after))
        secret, yes = data.faces[step.before.secrets[1 - seat]], data.splits[step.move]
        assert after == before & (yes if secret & yes else ~yes) != before
        assert step.after.mover == 1 - seat
        assert list(step.after.scores) == list(step.before.scores)  # even with one face left


def test_a_right_guess_wins_the_round_and_a_wrong_one_loses_it(six):
    outcomes = set()
    for step, _data in steps(match_of(six)):
        if step.move < 0:
            seat = step.before.mover
            right = bool(guess(step.move) == step.before.secrets[1 - seat])
            gained = step.after.scores - step.before.scores
            assert (gained[seat], gained[1 - seat]) == (right, not right)
            outcomes.add(right)
    assert outcomes == {True, False}


@pytest.mark.parametrize(("starter", "seats"), [("youngest", [0, 0, 0]), ("alternate", [0, 1, 0])])
def test_who_begins_and_the_first_to_enough_wins(six, starter, seats):
    played = [step for step, _data in steps(match_of(six, starter=starter, wins=3), games=1)]
    openings = [played[0].before, *(step.after for step in played[:-1] if step.move < 0)]
    assert [s.mover for s in openings[:3]] == seats
    assert all(count_of(s.fitting[seat]) == 6 for s in openings for seat in (0, 1))
    assert sorted(played[-1].after.scores[:2])[0] < 3 == max(played[-1].after.scores)
    assert played[-1].after.length == len(played)


@pytest.mark.parametrize("secrets", ["one-pile", "independent"])
@pytest.mark.parametrize("bots", ["random,random", "sensible,sensible", "random,sensible"])
def test_the_bots_play_as_a_plain_version_of_them_does(bots, secrets):
    deck = deck_of(random_columns(3, 7, 4) | {"kind": "a,a,b,c,c,b,a"})
    match = match_of(deck, bots, wins=1, secrets=secrets)
    questions = as_sets(match.cast.splits, 7)
    chance, turns = plain_round(questions, 7, bots.split(","), secrets == "one-pile")
    run = Runner(GAMES).play(match)
    assert agrees(run.wins(0), chance)
    assert agrees(run["length"], turns)


def test_a_bot_cannot_see_that_the_other_has_ruled_out_its_own_secret():
    """With four faces, seat 2 cannot tell when seat 1 knows the answer with two faces up.

    Seat 1 wins 1/3 · 2/3 + 2/3 · (1/3 · 1/2 + 2/3 · 3/4) = 2/3. If seat 2 could tell, 5/9.
    """
    match = match_of(deck_of(every_combination(4)), wins=1)
    assert agrees(Runner(GAMES).play(match).wins(0), 2 / 3)


@pytest.mark.parametrize("sizes", [(2, 2, 2), (3, 4), (4, 4, 4), "starter"])
def test_two_optimal_bots_reach_the_exact_value(sizes):
    deck = load_deck("guess-who") if sizes == "starter" else deck_of(every_combination(*sizes))
    match = match_of(deck, "optimal", **ONE_ROUND)
    assert agrees(Runner(GAMES).play(match).wins(0), match.analysis.solution.first_player_win)


@pytest.mark.parametrize("other", ["random", "sensible"])
def test_optimal_gets_at_least_its_value_from_either_seat(other):
    first = match_of(load_deck("guess-who"), f"optimal,{other}", **ONE_ROUND)
    value = first.analysis.solution.first_player_win
    runner = Runner(GAMES // 2)
    assert runner.play(first).wins(0).high >= value
    assert runner.play(first.varied(bots=[other, "optimal"])).wins(1).high >= 1 - value


def test_the_64th_face_plays_alike_compiled_and_in_plain_python():
    match = match_of(deck_of(every_combination(4, 4, 4)), "optimal,random", wins=20)
    (rows,) = Runner(1, 1, 1).rows(match)
    last = [step.after for step, _data in steps(match, games=1)][-1]
    assert (last.length, *last.scores) == (rows[0]["length"], *rows[0]["scores"])
    assert [count_of(faces) for faces in (0, 5, -1, -(2**63))] == [0, 2, 64, 1]


def test_the_figures_of_a_playtest(cli):
    folder = folder_of(
        {"hair": "red,red,red,black,brown,blond", "nose": "big,small,medium,big,big,big"}
    )
    (run,) = cli("playtest", folder, "--games", "50", "--json").json["runs"]
    assert run["length"]["unit"] == "turns"
    assert run["exact"] == {"first_player_win": pytest.approx(5 / 9), "fraction": "5/9"}
    assert run["opening_question"]["opening_win"] == pytest.approx(5 / 9, abs=1e-4)
    splits = {(each["trait"], each["value"]): (each["yes"], each["no"]) for each in run["splits"]}
    assert (len(splits), splits["hair", "red"], splits["nose", "big"]) == (7, (3, 3), (4, 2))
    # Red or not, and then one of three: 2, 3 and 3 questions on each side.
    expected = {
        "mean": 8 / 3,
        "worst": 3,
        "best_mean": 8 / 3,
        "best_worst": 3,
        "log2": math.log2(6),
    }
    assert run["questions"] == pytest.approx(expected, abs=1e-4)
    assert [face["questions"] for face in run["faces"]] == pytest.approx([8 / 3] * 6, abs=1e-4)


def test_one_pile_is_not_called_optimal(cli):
    said = " ".join(cli("playtest", "guess-who", "--games", "50", "--bots", "optimal").out.split())
    assert "With one pile its play is not proven best" in said


@pytest.mark.usefixtures("past_the_cap")
def test_past_the_cap_there_is_no_exact_figure_and_the_fallback_says_so(cli):
    call = ("playtest", folder_of(every_combination(3, 4)), "--games", "200")
    result = cli(*call, "--bots", "optimal", "--json")
    (run,) = result.json["runs"]
    assert run["exact"]["first_player_win"] is None
    assert run["opening_question"]["opening_win"] is run["questions"]["best_mean"] is None
    assert "fallback" in result.found("solver-cap")[0]["message"]
    assert not cli(*call, "--json").found("solver-cap")
    said = " ".join(cli(*call).out.split())
    assert "too large to solve exactly" in said
    assert "As opening" not in said


@pytest.mark.usefixtures("past_the_cap")
def test_the_fallback_still_beats_random():
    match = match_of(load_deck("guess-who"), "random,optimal", **ONE_ROUND)
    assert Runner(2_000).play(match).wins(1).low > 0.6


def test_a_replay_tells_questions_and_guesses_in_the_cards_language(cli):
    folder = folder_of({"glasses": "x,"}, names=["Ada", "Bo"])
    call = ("replay", folder, "--lang", "sv", "--rule", "wins=1", "--bots", "random")
    said = " ".join(cli(*call, "--rule", "secrets=independent").out.split())
    assert "Seat 1 asks “Glasögon?”" in said
    assert "Seat 1 guesses" in said
    assert "Right! Seat 1 wins the round. The score is 1–0." in said


def test_a_kept_solution_is_not_worked_out_again_and_is_never_another_casts(six, monkeypatch):
    def figures(deck, keep):
        return playtest(deck, games=50, keep=keep).to_json()

    one_at_a_time = deck_of({"hat": "a,b,c,d,e,f"})
    first, second = figures(six, keep=True), figures(one_at_a_time, keep=True)
    assert second == figures(one_at_a_time, keep=False)
    assert [each[0]["questions"]["best_worst"] for each in (first, second)] == [3, 5]
    monkeypatch.setattr("cardkit.games.guess_who.play.analysis.solve", None)
    assert figures(six, keep=True) == first
