import shutil
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import cardkit
from cardkit.engine.position import Position
from cardkit.findings import WrongCall
from cardkit.paths import STARTER_DECKS
from cardkit.playing.pace import pause_before
from cardkit.playing.table import BOT, SCREEN, Table


@pytest.fixture
def seated():
    tables = []

    def start(deck, humans=1, pace=0, **options):
        tables.append(Table(cardkit.load_deck(deck), humans, seed=1, pace=pace, **options))
        tables[-1].start()
        return tables[-1]

    yield start
    for table in tables:
        table.close()


def until(table, seat, holds=lambda view: view["moves"] or view["over"]):
    changed = threading.Event()
    stop = table.follow(changed.set)
    while not holds(view := table.view(seat)):
        assert changed.wait(30)
        changed.clear()
    stop()
    return view


def is_over(view):
    return view["over"]


def test_bots_play_the_playtests_game_and_then_the_next(seated):
    table = seated("go-fish", 0, players=3)
    for number in (1, 2):
        game = cardkit.start_game(cardkit.load_deck("go-fish"), 3, seed=1, game=number)
        while not game.over:
            game.play(game.waiting[0], game.bot_move(game.waiting[0]))
        view = until(table, None, is_over)
        assert (view["deal"], [seat["score"] for seat in view["seats"]]) == (number, game.scores)
        table.deal_again()


def test_a_move_sent_from_many_threads_at_once_is_played_once(seated):
    table = seated("go-fish", 2, players=2)
    seat = table.view()["waiting"][0]
    move = table.view(seat)["moves"][0]["id"]
    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(lambda _: table.play(seat, move), range(8))) == 1
    assert table.game.length == 1


def test_a_move_from_the_last_game_is_not_played_in_the_next(seated):
    table = seated("guess-who", 2, rules={"wins": 1})
    old = {seat: table.view(seat)["moves"] for seat in (1, 2)}
    seat = table.view()["waiting"][0]
    table.deal_again()
    assert table.play(seat, old[seat][-1]["id"])
    table.deal_again()
    seat = table.view()["waiting"][0]
    assert table.deals == 2
    assert not table.play(seat, table.view(seat)["moves"][0]["id"].replace("2:", "1:"))


def test_a_step_is_taken_back_once_and_a_bot_can_finish_a_turn(seated):
    table = seated("scout", players=3, rules={"rounds": 1})

    def scout():
        while True:
            moves = until(table, 1)["moves"]
            move = next((each for each in moves if each["kind"] == "scout"), moves[0])
            table.play(1, move["id"])
            if move["kind"] == "scout":
                return table.view(1)

    back = scout()["take_back"]
    assert table.play(1, back)
    move = scout()["moves"][0]["id"]
    assert not table.play(1, back)
    with table.held():
        table.hand_over(1, BOT)
        assert table.view(1)["moves"] == []
        assert not table.play(1, move)
    until(table, None, is_over)


def test_a_seat_is_taken_from_a_bot_that_is_still_pausing(seated):
    table = seated("guess-who", 0, pace=1000)
    seat = table.view()["waiting"][0]
    table.hand_over(seat, SCREEN, "Ida")
    view = table.view(seat)
    assert view["seats"][seat - 1]["name"] == "Ida"
    assert table.play(seat, view["moves"][0]["id"])
    assert table.game.length == 1
    table.set_pace(0)
    until(table, seat)
    assert table.game.length == 2


def test_only_a_persons_rounds_and_marks_on_seen_cards_are_logged(seated, tmp_path):
    folder = shutil.copytree(STARTER_DECKS / "party", tmp_path / "fest")
    table = seated(folder, players=3, names=["Zenobia"], rules={"point_limit": 3})
    own, hidden = (table.view(seat)["own"]["hand"][0] for seat in (1, 2))
    table.mark(1, own, "dud")
    table.mark(1, own, "dud")
    for card in (hidden, {"deck": [], "pile": {}, "id": None}):
        with pytest.raises(WrongCall):
            table.mark(1, card, "dud")
    while moves := until(table, 1)["moves"]:
        table.play(1, moves[0]["id"])
    judged = [each for each in table.game.rounds if each.judge == 1]
    assert 0 < len(judged) < len(table.game.rounds)
    plays, marks = ((folder / name).read_text("utf-8") for name in ("plays.csv", "marks.csv"))
    assert (len(plays.splitlines()), len(marks.splitlines())) == (1 + len(judged), 2)
    assert "Zenobia" not in plays + marks


def test_a_bot_judge_leaves_time_to_read_the_answers():
    game = cardkit.start_game(cardkit.load_deck("party"), 5)
    answering = pause_before(game, game.waiting[0], [])
    while game.view()["table"]["phase"] != "judging":
        game.play(game.waiting[0], game.bot_move(game.waiting[0]))
    assert answering < 1 < 2 < pause_before(game, game.waiting[0], [])


@pytest.fixture
def slow_thought(monkeypatch):
    """The first bot to think goes on until `done` is set."""
    thinking, done, choice = threading.Event(), threading.Event(), Position.choice

    def slow(*arguments):
        thinking.set()
        assert done.wait(30)
        return choice(*arguments)

    monkeypatch.setattr(Position, "choice", slow)
    yield thinking, done
    done.set()


def test_the_table_answers_while_a_bot_thinks_and_a_person_may_take_its_seat(seated, slow_thought):
    thinking, done = slow_thought
    table = seated("scout", 0, players=3, bots="random", rules={"rounds": 1})
    assert thinking.wait(30)
    pool = ThreadPoolExecutor()
    seat = pool.submit(table.view).result(5)["waiting"][0]
    for each in (1, 2, 3):
        table.hand_over(each, SCREEN)
    before = table.view(seat)
    done.set()
    # The late thought is dropped, and uses up none of the bots' random numbers.
    time.sleep(0.2)
    assert table.view(seat) == before
    for each in (1, 2, 3):
        table.hand_over(each, BOT)
    game = cardkit.start_game(
        cardkit.load_deck("scout"), 3, seed=1, bots="random", rules={"rounds": 1}
    )
    while not game.over:
        game.play(game.waiting[0], game.bot_move(game.waiting[0]))
    assert [each["score"] for each in until(table, None, is_over)["seats"]] == game.scores
