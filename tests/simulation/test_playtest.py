import _thread
import json
import threading
import tracemalloc
from contextlib import nullcontext
from dataclasses import replace
from functools import partial

import numpy as np
import pandas
import pytest

from cardkit import progress
from cardkit.findings import CardkitError, WrongCall
from cardkit.simulation.playtest import playtest, playtest_valid
from cardkit.simulation.replay import replay
from cardkit.simulation.runner import Runner
from cardkit.simulation.tables import WIDTH, fitted
from cardkit.simulation.verdict.answers import findings
from tests.simulation.toy import ToyMatch, toy_deck


def codes(result):
    return [finding.code for finding in result.findings]


def endless():
    return toy_deck([0], copies=20, recycle=True)


def test_the_figures_are_those_of_the_rows():
    result = playtest(toy_deck(copies=4), players=4, games=900)
    (run,) = result.to_json()
    rows = result.to_frame()
    won = rows.filter(like="won_")
    lengths = [np.quantile(rows.length, q, method="inverted_cdf") for q in (0.1, 0.5, 0.9)]
    assert run["length"]["mean"] == pytest.approx(rows.length.mean())
    assert [run["length"][key] for key in ("p10", "p50", "p90")] == lengths
    shares = won.div(won.sum(axis=1), axis=0).mean().tolist()
    assert run["seat_win_share"] == pytest.approx(shares, abs=1e-6)
    assert 0 < run["tie_share"] == pytest.approx((won.sum(axis=1) > 1).mean(), abs=1e-6)
    assert run["mean_score"] == pytest.approx(rows.filter(like="score_").mean(axis=None))
    ends = {"target": rows.ending_target.sum(), "pile_out": rows.ending_pile_out.sum()}
    assert run["endings"] == ends
    alone = rows[won.sum(axis=1) == 1]
    assert run["measures"]["comeback"]["value"] == round(alone.comeback.mean(), 6)
    assert run["measures"]["sixes"]["value"] == round(rows.sixes.sum() / rows.length.sum(), 6)


def test_jobs_change_no_byte_and_the_seed_does(tmp_path):
    def output(**options):
        result = playtest(toy_deck(), games=3_001, csv=tmp_path / "rows.csv", **options)
        return json.dumps(result.to_json()), (tmp_path / "rows.csv").read_bytes()

    assert output(jobs=1) == output(jobs=2) == output(jobs=7)
    assert output(seed=2)[1] != output()[1]


def test_the_csv_is_the_frame(tmp_path):
    result = playtest(toy_deck(), games=700, csv=tmp_path / "new" / "rows.csv")
    pandas.testing.assert_frame_equal(pandas.read_csv("new/rows.csv"), result.to_frame())
    assert [path.name for path in (tmp_path / "new").iterdir()] == ["rows.csv"]


@pytest.mark.parametrize("name", ["numbers.csv", "deck.toml", "plays.csv"])
def test_the_csv_never_replaces_a_file_of_a_deck(tmp_path, name):
    for file in {"deck.toml", name}:
        (tmp_path / file).write_text("mine", encoding="utf-8")
    with pytest.raises(CardkitError, match="belongs to a deck"):
        playtest(toy_deck(), games=1, csv=name)
    assert (tmp_path / name).read_text(encoding="utf-8") == "mine"
    for _twice in range(2):
        playtest(toy_deck(), games=1, csv="rows.csv")


def test_memory_does_not_grow_with_the_games():
    def peak(games):
        tracemalloc.start()
        playtest(toy_deck(), players=2, games=games, jobs=1, experiments=False)
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    peak(1)
    assert peak(400_000) < 1.1 * peak(40_000)


def test_ctrl_c_stops_a_game_that_would_never_end(tmp_path, monkeypatch):
    playtest(toy_deck(), games=1)
    monkeypatch.setattr(ToyMatch, "move_cap", 2**62)
    (tmp_path / "rows.csv").write_text("earlier", encoding="utf-8")
    threads = set(threading.enumerate())
    glances = []

    def interrupt_once(steps):
        glances.append(steps)
        if len(glances) == 1:
            _thread.interrupt_main()

    display = progress.shown_by(lambda text, total: nullcontext(interrupt_once))
    with display, pytest.raises(KeyboardInterrupt):
        playtest(endless(), csv="rows.csv")
    assert set(threading.enumerate()) < threads  # those that played have ended, and none is new
    assert [file.read_text(encoding="utf-8") for file in tmp_path.iterdir()] == ["earlier"]


def test_progress_adds_up():
    steps, totals = [], []
    with progress.shown_by(lambda text, total: totals.append(total) or nullcontext(steps.append)):
        playtest(toy_deck(), games=1_000)
    assert sum(steps) == totals[0] == 3_000


def test_a_deck_that_only_stalls_is_given_up_early():
    result = playtest(endless(), players=2, games=10**9)
    (run,) = result.to_json()
    assert (run["games"], run["endings"], run["skill"]) == (128, {"stalled": 128}, None)
    assert codes(result) == ["stalls"]
    assert result.verdict() == ["With 2 players, some games never ended."]
    assert any("stopped after 128" in note for note in result.assumptions())
    assert len(result.to_frame()) == 128


def test_a_stall_names_a_game_that_replay_shows(monkeypatch):
    monkeypatch.setattr(ToyMatch, "move_cap", 12)
    result = playtest(toy_deck(), players=2, games=500)
    game = result.runs[0].first_stalled
    assert game > 1 and f"--players 2 --game {game}." in result.findings[0].message
    told = replay(toy_deck(), players=2, game=game)
    assert (told.to_json()["endings"], codes(told)) == ({"stalled": 1}, ["stalls"])


def test_a_few_stalled_games_do_not_set_the_length_in_the_verdict():
    # Whoever holds two zeroes never scores, and keeps them.
    result = playtest(toy_deck([0, 10], copies=10, recycle=True), players=2, games=2_000)
    assert result.runs[0]["length"].value > 30
    assert result.verdict()[0].startswith("A game takes about 3 turns")
    assert any("distorts the averages" in note for note in result.assumptions())


def test_seat_advantage_needs_the_whole_interval_and_equal_bots():
    result = playtest(toy_deck(), games=2_000)
    assert codes(result) == ["seat-advantage"]
    assert "with sensible bots" in result.findings[0].message
    few = playtest(toy_deck(), players=2, games=30)
    assert few.runs[0].wins(0).value > 0.55
    assert codes(few) == []
    assert any("do not settle" in sentence for sentence in few.verdict())
    assert codes(playtest(toy_deck(), games=2_000, bots="sensible,random")) == []


@pytest.mark.parametrize("games", [2, 30])
def test_few_games_seldom_favour_a_seat_by_chance(games):
    """The pile gives every seat as many turns, so the seats are exactly even."""
    deck = toy_deck(range(23), copies=1, target=500)
    even = ToyMatch(deck, 4, ["random"])
    runs = [Runner(games, seed, jobs=1).play(even) for seed in range(300)]
    # Six runs stand for a playtest at six player counts.
    alarms = [findings(runs[start : start + 6]) for start in range(0, len(runs), 6)]
    assert sum(any(each.code == "seat-advantage" for each in found) for found in alarms) <= 2


def test_even_seats_are_called_even():
    result = playtest(toy_deck([0], copies=9), players=2, games=2_000)
    assert any(sentence.startswith("No seat") for sentence in result.verdict())
    assert any("do not show that the sensible bot" in sentence for sentence in result.verdict())


def test_skill_is_measured_with_the_seats_rotated():
    match = ToyMatch(toy_deck(), 3)
    alike = Runner(6_000).one_among(match, "random", "random")
    assert alike.low < 1 / 3 < alike.high
    assert Runner(6_000).one_among(match, "sensible", "random").low > 0.4
    assert Runner(2).one_among(match, "sensible", "random") is None


def test_side_experiments_stay_small(monkeypatch):
    assert playtest(toy_deck(), players=2, games=5_000).runs[0].side_games == 2_000
    monkeypatch.setattr(ToyMatch, "slow_bots", {"random": 50})
    assert playtest(toy_deck(), bots="random,sensible", games=5_000).runs[0].side_games == 40


def test_a_bot_for_each_seat_chooses_the_player_count():
    (run,) = playtest(toy_deck(), games=5, bots="random, Sensible,random").to_json()
    assert (run["players"], run["bots"]) == (3, ["random", "sensible", "random"])


@pytest.mark.parametrize(
    "options",
    [
        {"games": 0},
        {"games": 2.5},
        {"seed": -1},
        {"seed": 2**63},
        {"jobs": 0},
        {"players": 9},
        {"bots": "clever"},
        {"bots": "random,"},
        {"bots": ["random"] * 5},
        {"bots": ["random"] * 2, "players": 3},
        {"rules": {"target": 0}},
        {"csv": "cards.xlsx"},
    ],
)
def test_wrong_calls(options):
    with pytest.raises(WrongCall):
        playtest(toy_deck(), **options)


def test_a_deck_is_validated_first():
    small = toy_deck(copies=1)
    result = playtest(small, games=5)
    assert [run.players for run in result.runs] == [2, 3]
    assert "too-few-cards" in codes(result)
    with pytest.raises(CardkitError, match="Too few cards"):
        playtest(small, players=4)
    with pytest.raises(CardkitError, match="cannot be played alone"):
        playtest(replace(small, expansion=True))


def test_an_edit_that_cannot_affect_the_games_plays_none():
    play = partial(playtest_valid, games=200, seed=1, jobs=None)
    first = play(toy_deck())
    sorted_anew = toy_deck(range(6, 0, -1))
    again = play(sorted_anew, previous=first)
    assert (first.reused, again.reused) == (False, True)
    assert (
        again.to_json() == first.to_json() == playtest(toy_deck(), games=200, cards=True).to_json()
    )
    assert again.runs[0].match.deck.cards == sorted_anew.cards
    assert not play(toy_deck(range(7)), previous=again).reused
    assert not play(toy_deck(), seed=2, previous=again).reused


@pytest.mark.parametrize("game", [1, 128, 129, 700])
def test_replay_shows_that_game_of_the_playtest(game):
    options = {"players": 3, "seed": 9, "bots": "random", "rules": {"target": 25}}
    row = playtest(toy_deck(), games=700, **options).to_frame().set_index("game").loc[game]
    told = replay(toy_deck(), game=game, **options)
    assert told.scores == [row.score_1, row.score_2, row.score_3]
    assert len(told.story) == row.length
    assert sum(int(line[-2]) for line in told.story) == sum(told.scores)


def test_charts_hold_every_game():
    result = playtest(toy_deck(range(40), target=500), players=2, games=3_000)
    length, seats = result.charts()
    assert sum(length.values) == pytest.approx(1) and len(length.labels) == len(length.values)
    assert seats.reference == pytest.approx(0.5)
    assert seats.intervals[0][0] < seats.values[0] < seats.intervals[0][1]


def test_the_length_charts_share_their_bars():
    charts = playtest(toy_deck(), games=500, experiments=False).charts()
    labels = [chart.labels for chart in charts if chart.key == "length"]
    assert labels[0] == labels[1] == labels[2]


@pytest.mark.parametrize(("columns", "tables"), [(5, 1), (14, 3)])
def test_tables_fit_a_terminal(columns, tables):
    figures = [f"{column:10}" for column in range(columns)]
    grids = fitted(["", *figures], [["A label that is too long to fit beside them", *figures]])
    assert len(grids) == tables
    assert [cell for grid in grids for cell in grid.rows[0][1:]] == figures
    for label, *cells in (grid.rows[0] for grid in grids):
        assert max(map(len, label.splitlines())) + 12 * len(cells) <= WIDTH
