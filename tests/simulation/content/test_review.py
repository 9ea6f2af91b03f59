import csv
import random
import shutil

import numpy as np
import pytest

from cardkit import load_deck
from cardkit.deck.checks.cards import playable_counts
from cardkit.engine.match import match_class
from cardkit.engine.observer import LEDGER
from cardkit.paths import STARTER_DECKS
from cardkit.proofreading import spelling
from cardkit.simulation.content.contract import content_of
from cardkit.simulation.runner import Runner
from tests.support import write_deck

GAMES = ("party", "guess-who", "scout", "go-fish")
QUICK = ("--games", 60)
# Model-written.
GOOD = [
    ("En ged i regnfrakke", "En get i regnrock"),
    ("Naboens nye trampolin", "Grannens nya studsmatta"),
    ("At glemme sin egen fødselsdag", "Att glömma sin egen födelsedag"),
    ("Et klaver på rulleskøjter", "Ett piano på rullskridskor"),
    ("Tre kilo lakrids", "Tre kilo lakrits"),
    ("En meget genert brandmand", "En väldigt blyg brandman"),
    ("At synge falsk i elevatoren", "Att sjunga falskt i hissen"),
    ("Den sidste rene ske", "Den sista rena skeden"),
    ("Et bjerg af vasketøj", "Ett berg av tvätt"),
    ("Kold kaffe fra i går", "Kallt kaffe från i går"),
    ("En cykel med firkantede hjul", "En cykel med fyrkantiga hjul"),
    ("Postbuddets hemmelige drøm", "Brevbärarens hemliga dröm"),
]


def gibberish(count):
    rng = random.Random(1)

    def text():
        letters = "abcdefghijklmnoprstuvy"
        words = (
            "".join(rng.choices(letters, k=rng.randint(4, 9))) for _ in range(rng.randint(1, 4))
        )
        return " ".join(words).capitalize()

    return [(text(), text()) for _card in range(count)]


def starter_with(folder, answers=(), edit=lambda rows: None):
    """The starter party deck, with more answers in the set Jul."""
    shutil.copytree(STARTER_DECKS / "party", folder)
    with (folder / "answers.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    rows += [
        {"id": f"n{at}", "text_da": da, "text_sv": sv, "set": "Jul"}
        for at, (da, sv) in enumerate(answers)
    ]
    edit(rows)
    with (folder / "answers.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, ["id", "text_da", "text_sv", "set"])
        writer.writeheader()
        writer.writerows(rows)
    return folder


def first_lines(result):
    return [line for line in result.out.splitlines() if line and "eck: " not in line]


def test_the_first_line_of_compare_tells_gibberish_from_good_cards(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(spelling, "MAX_SUGGESTED", 1)  # suggestions are slow
    call = ("--players", 4, *QUICK)
    bad = cli("compare", "party", starter_with(tmp_path / "bad", gibberish(60)), *call)
    good = cli("compare", "party", starter_with(tmp_path / "good", GOOD), *call)
    assert first_lines(good)[0] == "Of your 12 new cards, none needs a look."
    headline, why, card, reason, *_rest = first_lines(bad)
    assert headline == "Of your 60 new cards, 60 need a look."
    assert card.startswith("  answers.csv row 362: “") and why.startswith("Why: spelling (60)")
    assert reason.startswith("    Not in the dictionary: “")
    assert "… and 40 more; --all lists them." in bad.out
    assert "Nothing measurable changed" not in bad.out


def test_compare_proofreads_the_added_and_changed_cards_alone(cli, tmp_path):
    def misspell(rows):
        rows[0] |= {"text_da": "En måge med en plaan", "text_sv": "En fiskmås med en plaan"}

    old = starter_with(tmp_path / "old", [("En gammmel fejl", "Ett gammalt fel")])
    answers = [("En gammmel fejl", "Ett gammalt fel"), ("En nyy hund", "En ny hund"), GOOD[0]]
    new = starter_with(tmp_path / "new", answers, misspell)
    answer = cli("compare", old, new, "--players", 4, *QUICK, "--json").json
    assert answer["ok"] and answer["findings"] == []
    assert {found["id"] for found in answer["proofreading"]} == {"a001", "n1"}
    assert [card["id"] for card in answer["need_a_look"]] == ["n1", "a001"]
    assert [len(answer[runs][0]["cards"]) for runs in ("old_runs", "new_runs")] == [451, 453]
    shown = cli("compare", old, new, "--players", 4, *QUICK)
    assert first_lines(shown)[0] == "Of your 3 new or changed cards, 2 need a look."


def test_compare_marks_the_language_that_was_not_edited(cli, tmp_path):
    def reword(rows):
        rows[0]["text_da"] = "En hest med en plan"
        rows[1] |= {"text_da": "Mors latter", "text_sv": "Mammas skratt"}

    new = starter_with(tmp_path / "new", edit=reword)
    (found,) = cli("compare", "party", new, "--players", 4, *QUICK, "--json").json["proofreading"]
    assert (found["code"], found["id"], found["row"]) == ("stale-translation", "a001", 2)
    assert found["column"] == "text_sv"


def test_a_card_with_no_id_is_known_by_the_language_that_stayed(cli, tmp_path):
    def drop_ids(rows):
        for row in rows:
            row["id"] = ""

    old = starter_with(tmp_path / "old", GOOD[:1], drop_ids)
    new = starter_with(
        tmp_path / "new", [("Bedstefars allerbedste fisketur", GOOD[0][1])], drop_ids
    )
    answer = cli("compare", old, new, "--players", 4, *QUICK, "--json").json
    assert len(answer["added"]) == 1
    assert "stale-translation" in [found["code"] for found in answer["proofreading"]]


def test_an_expansion_is_new_beside_its_box_though_ids_and_rows_repeat(cli, tmp_path):
    box = starter_with(tmp_path / "box")
    answers = "id,text_da,text_sv\na001,En nyy hund,En ny hund\na002,{},{}\n".format(*GOOD[0])
    settings = 'base = "../box"\nexpansion = true\nlanguages = ["da", "sv"]'
    more = write_deck(tmp_path / "more", "party", settings, answers=answers)
    headline, card, *_rest = first_lines(cli("compare", box, more, "--players", 4, *QUICK))
    assert headline == "Of your 2 new cards, 1 needs a look."
    assert card == "  answers.csv row 2: “En nyy hund”"


def test_a_warning_from_validation_marks_a_new_card_too(cli, tmp_path):
    new = starter_with(tmp_path / "new", [("Fars nys", "Pappas nysningar")])
    shown = cli("compare", "party", new, "--players", 4, *QUICK)
    assert first_lines(shown)[0] == "Your new card needs a look."


@pytest.mark.parametrize(
    "twin", [("Sur svane!", "En ny hund"), ("Svanen, sur", "En sur svann")], ids=["da", "each"]
)
def test_a_fault_that_validation_finds_too_is_listed_once(cli, tmp_path, twin):
    deck = starter_with(tmp_path / "deck", [twin])
    shown = cli("playtest", deck, "--players", 4, *QUICK, "--no-experiments", "--cards")
    (line,) = [line for line in first_lines(shown) if line.startswith("    ") and "nearly" in line]
    assert "answers.csv row 22." in line


@pytest.mark.parametrize(("unfit", "share"), [(1, "99.7"), (2, "99.5")])
def test_the_pairings_that_fit_are_one_figure_in_sentence_and_table(cli, tmp_path, unfit, share):
    answers = [("Danser om juletræet", "Dansar"), ("Synger i badet", "Sjunger")][:unfit]
    deck = starter_with(tmp_path / "deck", answers)
    shown = cli("playtest", deck, "--players", 4, *QUICK, "--no-experiments", "--cards")
    said = " ".join(shown.out.split())
    assert f"{share} % of the pairings" in said and f"Pairings that fit, % {share} " in said


def test_a_set_narrows_the_cards_and_not_the_game(cli, tmp_path):
    deck = starter_with(tmp_path / "deck", [*GOOD[:2], ("En nyy hund", "En ny hund")])
    call = ("playtest", deck, "--players", 4, *QUICK, "--no-experiments", "--cards")
    (whole,), (part,) = (
        cli(*call, *more, "--json").json["runs"] for more in ((), ("--set", "jul"))
    )
    assert part.pop("cards") == [card for card in whole.pop("cards") if card["set"] == "Jul"]
    assert part == whole
    shown = cli(*call, "--set", "Jul")
    assert first_lines(shown)[0] == "Of your 3 cards in “Jul”, 1 needs a look."
    assert "proofread the 1 marked card first" in shown.out


@pytest.mark.parametrize(
    ("option", "said"),
    [(("--set", "Påske"), "No card is in the set"), (("--lang", "en"), "not in English")],
)
def test_an_unknown_set_or_language_is_a_wrong_call(cli, option, said):
    result = cli("playtest", "party", "--cards", *option)
    assert result.status == 2 and said in result.err


@pytest.mark.parametrize("game", GAMES)
def test_measuring_the_cards_changes_no_other_figure(cli, game):
    players = playable_counts(load_deck(game))[-1]
    call = ("playtest", game, "--players", players, "--games", 200, "--no-experiments", "--json")
    (plain,), (one,), (two,) = (
        cli(*call, *more).json["runs"]
        for more in ((), ("--cards", "--jobs", 1), ("--cards", "--jobs", 2))
    )
    assert one == two
    cards = one.pop("cards")
    assert [card["id"] for card in cards] == [card.id for card in load_deck(game).cards]
    del one["content"]
    assert one == plain


@pytest.mark.parametrize("game", ["party", "scout"])
def test_an_observer_counts_alike_compiled_and_uncompiled(game):
    """Plain Python also checks every index, which compiled code does not."""
    deck = load_deck(game)
    match = match_class(deck.game)(deck, 3)
    content, engine = content_of(match, None), match.engine
    rows = np.zeros(2, content.observation.row_type(engine.row))
    data, observation = match.own_data(), content.observation
    engine.uncompiled(*engine.arguments(match.prepared, data, 1, 0, rows, observation=observation))
    assert rows[LEDGER].any()
    assert (rows == next(Runner(2).rows(match, content=content))).all()


def test_each_face_has_its_questions_in_the_same_table(cli):
    (run,) = cli("playtest", "guess-who", "--cards", *QUICK, "--json").json["runs"]
    asked = {face["id"]: face["questions"] for face in run["faces"]}
    assert {card["id"]: card["questions"] for card in run["cards"]} == asked
    assert "Card by card" in cli("playtest", "guess-who", "--cards", *QUICK).out


def test_go_fish_says_that_its_ranks_are_alike(cli):
    shown = cli("playtest", "go-fish", "--cards", "--players", 3, *QUICK).out
    assert "all alike in play" in shown and "Card by card" not in shown
