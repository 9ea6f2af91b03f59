import pytest

from cardkit.deck.load import load_deck
from cardkit.editing.cards import change_cells, remove_cards
from cardkit.editing.transaction.undo import undo_last_edit
from cardkit.games.party.feedback.log_checks import check_logs
from cardkit.games.party.feedback.plays import PLAYS
from cardkit.games.party.feedback.ranking import rank_answers
from cardkit.playing.learning.log_writing import writing
from tests.support import write_deck

POINTS = "id,text,bonus\np1,Jeg elsker ___.,\np2,Hvad er værst?,fallit\n"
ANSWERS = "id,text,rating\na,En ged,\nb,Regn,\nc,Sild,\nd,En ko,1\n"
ROUNDS = "p1,a;b;d,d\np1,a;c;d,a\np1,b;c;En ko,2\np2,a;b;c,b\np1,a;b;c,a\n"


def logged(folder, rounds=ROUNDS, header="point,answers,winner"):
    logs = {"plays": f"{header}\n{rounds}", "polls": "answers,best,worst\na;b;d,b,d\n"}
    write_deck(folder, "party", "expansion = true", points=POINTS, answers=ANSWERS, **logs)
    return load_deck(folder)


def figures(folder, without=""):
    ranking = rank_answers(load_deck(folder))
    return {
        (each.card.id, name): value
        for each in ranking.cards
        if each.card.id != without
        for name, value in [("quality", each.quality), ("doubt", each.doubt), ("won", each.wins)]
    } | {"rounds": ranking.rounds, "polls": ranking.polls}


def faults(folder):
    return [(f.code, f.row, f.column) for f in check_logs(load_deck(folder))]


def delete_row(table, card_id):
    rows = table.read_text(encoding="utf-8").splitlines(keepends=True)
    table.write_text("".join(r for r in rows if not r.startswith(f"{card_id},")), encoding="utf-8")


@pytest.mark.parametrize("removed", ["a", "d", "p1", "p2"])
def test_removing_a_card_changes_no_other_cards_figures(tmp_path, removed):
    deck = logged(tmp_path)
    (tmp_path / "marks.csv").write_text(f"card,mark\n{removed},misprint\n")
    whole, others = figures(tmp_path), figures(tmp_path, without=removed)
    assert (whole["rounds"], whole["polls"]) == (5, 1)
    remove_cards(deck, [removed])
    assert (figures(tmp_path), faults(tmp_path)) == (pytest.approx(others), [])
    undo_last_edit(load_deck(tmp_path))
    assert figures(tmp_path) == whole


def test_a_typo_is_still_reported(tmp_path):
    remove_cards(logged(tmp_path, "p1,a;b;d,a\np1,a;b;dd,a\np3,a;b;c,a\n"), ["d"])
    assert faults(tmp_path) == [("bad-play", 3, "answers"), ("bad-play", 4, "point")]
    assert figures(tmp_path)["rounds"] == 1


def test_a_row_deleted_in_the_spreadsheet_after_cardkit_has_logged_a_round(tmp_path):
    with writing(logged(tmp_path), PLAYS) as writer:
        writer.save([{"point": "p1", "answers": "a;b", "winner": "a"}])
    others = figures(tmp_path, without="b")
    delete_row(tmp_path / "answers.csv", "b")
    assert (figures(tmp_path), faults(tmp_path)) == (pytest.approx(others), [])


def test_a_row_that_cardkit_never_saw_cannot_be_told_from_a_typo(tmp_path):
    logged(tmp_path, "p1,a;b;c,a\n")
    delete_row(tmp_path / "answers.csv", "c")
    [finding] = check_logs(load_deck(tmp_path))
    assert (finding.code, "0 copies" in finding.message) == ("bad-play", True)


def test_a_forgotten_point_card_is_not_taken_for_one_without_fallit(tmp_path):
    deck = logged(tmp_path, "p2,a;b,b,\np2,a;b,b,worst\n", "point,answers,winner,chosen_as")
    change_cells(deck, {"a": {"rating": "3"}})
    delete_row(tmp_path / "points.csv", "p2")
    assert faults(tmp_path) == [("bad-play", 2, "point")]
    assert figures(tmp_path)["rounds"] == 1


def test_a_removed_card_is_one_card_in_a_bases_log_and_an_expansions(tmp_path):
    base = logged(tmp_path / "base")
    more = write_deck(
        tmp_path / "more",
        "party",
        'base = "../base"',
        answers="id,text\ne,Sne\n",
        plays="answers,winner\nd;e,d\n",
    )
    others = figures(more, without="d")
    remove_cards(base, ["d"])
    assert figures(more) == pytest.approx(others)


@pytest.mark.parametrize(
    ("removed", "rounds"),
    [
        ('{"d": {"texts": ["En ko"], "rating": 1.0}}', 5),
        ('{"d": {"texts": 7, "rating": "x"}}', 4),
        ('{"d": []}', 4),
        ("[]", 4),
    ],
)
def test_format_1_of_the_removed_cards_and_damaged_ones(tmp_path, removed, rounds):
    logged(tmp_path)
    delete_row(tmp_path / "answers.csv", "d")
    (tmp_path / ".cardkit").mkdir()
    record = f'{{"format": 1, "ids": {{"d": "a-t5gjc"}}, "removed": {removed}}}'
    (tmp_path / ".cardkit" / "ids.json").write_text(record)
    assert figures(tmp_path)["rounds"] == rounds
