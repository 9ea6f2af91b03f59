"""Each check finds its fault, and leaves alone what only looks like it."""

import random

import pytest

from cardkit.deck.load import load_deck
from cardkit.games.party.text import duplicates
from cardkit.validation import check
from tests.games.party.decks import cards_deck, party_deck


def places(deck, **options):
    return [(f.code, f.file, f.row, f.column) for f in check(deck, layout=False, **options)]


def codes(deck, **options):
    return [place[0] for place in places(deck, **options)]


@pytest.mark.parametrize(
    ("people", "enough", "options"),
    [
        (4, 52, {}),
        (7, 91, {}),
        (10, 65, {}),
        (10, 130, {"teams": "off"}),
        (3, 40, {}),
        (3, 42, {"points": {"": 5, 3: 1}}),
        (3, 39, {"guest": "off"}),
        (4, 28, {"hand_total": 7}),
    ],
)
def test_too_few_cards(tmp_path, people, enough, options):
    assert codes(party_deck(tmp_path, answers=enough, **options), players=people) == []
    short = party_deck(tmp_path, answers=enough - 1, **options)
    assert places(short, players=people) == [("too-few-cards", "answers.csv", None, None)]


def test_no_point_cards(tmp_path):
    assert places(party_deck(tmp_path, points={"": 0})) == [
        ("too-few-cards", "points.csv", None, None)
    ]


def test_teams_need_six_people(tmp_path):
    deck = party_deck(tmp_path, teams="on")
    assert (codes(deck), codes(deck, players=5)) == ([], ["too-few-players"])


@pytest.mark.parametrize(
    ("points", "limit", "expected"),
    [
        ({3: 1}, 11, []),
        ({3: 1}, 12, [("pick-too-large", "points.csv", 2, "text")]),
        ({"": 1, 3: 0}, 13, []),
        ({"": 1}, 14, [("pick-too-large", "deck.toml", None, None)]),
    ],
)
def test_pick_too_large(tmp_path, points, limit, expected):
    assert places(party_deck(tmp_path, points=points, point_limit=limit)) == expected


@pytest.mark.parametrize(
    ("row", "pick", "column"),
    [
        (["_ og ______", "__ och _", ""], 2, None),
        (["Hvem?", "Vem?", "0"], 1, None),
        (["Hvem?", "Det var ___.", ""], 1, None),
        (["Lav et digt.", "Gör en dikt.", "3"], 3, None),
        (["min_fil om ___", "min_fil om ___", "1"], 1, None),
        (["___ og ___", "___ och ___", "1"], 2, "pick"),
        (["___ og ___", "Bara ___", ""], 2, "text_sv"),
        (["___ og ___", "Vem?", ""], 2, "text_sv"),
    ],
)
def test_the_pick_follows_the_blanks(tmp_path, row, pick, column):
    deck = cards_deck(tmp_path, points=[["text_da", "text_sv", "pick"], row])
    assert deck.cards[0].pick == pick
    assert places(deck) == ([("pick-mismatch", "points.csv", 2, column)] if column else [])


def test_bonuses_in_any_language_and_an_unknown_one(tmp_path):
    words = ["BYT", "Stjæl", "stjäl", "konkurs", "ingen", "", "dobbelt"]
    rows = [[f"Kort {n}?", word] for n, word in enumerate(words)]
    deck = cards_deck(tmp_path, points=[["text", "bonus"], *rows])
    assert [card.bonus for card in deck.cards] == ["swap", "steal", "steal", "fallit", *[None] * 3]
    assert places(deck) == [("unknown-value", "points.csv", 8, "bonus")]


def test_ratings(tmp_path):
    rows = [[f"Svar {n}", cell] for n, cell in enumerate(["1", "4,5", "", "6", "god"])]
    deck = cards_deck(tmp_path, answers=[["text", "rating"], *rows])
    assert [card.rating for card in deck.cards] == [1, 4.5, None, None, None]
    assert places(deck) == [("bad-number", "answers.csv", row, "rating") for row in (5, 6)]


def test_blank_in_answer(tmp_path):
    deck = cards_deck(tmp_path, answers=["Mere ___", "_____", "___", "-__-", "min_fil"])
    assert places(deck) == [("blank-in-answer", "answers.csv", 2, "text")]
    assert [card.write_in for card in deck.cards] == [False, True, True, False, False]


def test_a_write_your_own_card_needs_no_translation(tmp_path):
    table = [["text_da", "text_sv"], ["____", ""]]
    assert codes(cards_deck(tmp_path, points=table, answers=table), printing=["sv"]) == []


@pytest.mark.parametrize(
    ("lang", "text", "fights"),
    [
        ("da", "Jeg ønsker mig en ___.", True),
        ("da", "Et ___ kommer sjældent alene.", True),
        ("da", "Hvor er min ___?", True),
        ("da", "Det er forbudt at ___.", True),
        ("da", "Det er sundt at ___ hver morgen.", True),
        ("da", "Jeg elsker at ___ højt.", True),
        ("da", "Alle ___erne er her.", True),
        ("da", "Det var ___'s skyld.", True),
        ("sv", "Jag vill ha ett ___.", True),
        ("sv", "Det är dags att ___ under bordet.", True),
        ("sv", "Det var ___:s fel.", True),
        ("en", "I need a ___.", True),
        ("da", "Forskning viser, at ___ i små mængder er sundt.", False),
        ("da", "Det er synd at ___ lugter.", False),
        ("da", "Klokken et ___ igen.", False),
        ("da", "Årets ___-fest", False),
        ("da", "Han holdt af katten ___.", False),
        ("da", "Vil du have en? ___.", False),
        ("sv", "Forskning visar att ___ i små mängder är nyttigt.", False),
        ("sv", "Det är synd att ___ inte finns.", False),
        ("sv", "Ge var och en ___.", False),
        ("en", "Laughing at ___.", False),
    ],
)
def test_grammar(tmp_path, lang, text, fights):
    deck = cards_deck(tmp_path, points=[[f"text_{lang}"], [text]])
    assert codes(deck) == ["grammar"] * fights


@pytest.mark.parametrize(
    ("one", "other", "code"),
    [
        ("En sur svane", "en  SUR svane.", "duplicate"),
        ("Kage\N{SOFT HYPHEN}dåse", "Kagedåse", "duplicate"),
        ("En sur svane", "Sur svane!", "near-duplicate"),
        ("Lunken leverpostej", "Lunken leverpostje", "near-duplicate"),
        ("Mormors kagedåse", "Mormors kage dåse", "near-duplicate"),
        ("En havenisse med en mørk fortid", "En havenisse med mørk fortid", "near-duplicate"),
        ("Naboens trampolin", "Naboens trampoliner", "near-duplicate"),
        ("En sur kat", "En sur hat", None),
        ("Mormors briller", "Morfars briller", None),
        ("En heldig tryllekunstner", "En uheldig tryllekunstner", None),
        ("At huske sin egen bryllupsdag i tide", "At ikke huske sin egen bryllupsdag i tide", None),
        ("Et skolefoto fra 1987", "Et skolefoto fra 1997", None),
        ("🎉", "🐐", None),
        ("?", "!", None),
    ],
)
def test_duplicates(tmp_path, one, other, code):
    deck = cards_deck(tmp_path, answers=[one, "Noget helt andet", other])
    assert places(deck) == ([(code, "answers.csv", 4, "text")] if code else [])
    rows = "row 2 and 4." if code == "duplicate" else f"“{one}”: answers.csv row 2."
    assert all(rows in finding.message for finding in check(deck, layout=False))


def test_a_near_duplicate_names_its_twins_row_and_then_the_others(tmp_path):
    deck = cards_deck(tmp_path, answers=["En sur svane", "En sur svanne", "Sur svane!"])
    (finding,) = check(deck, layout=False)
    assert finding.row == 4 and "“En sur svane”: answers.csv row 2." in finding.message
    assert finding.message.endswith("More cards like them: answers.csv row 3.")


def test_a_pair_alike_in_both_languages_is_told_once_and_unused_cards_never(tmp_path):
    rows = [["Ged", "Get", "1"], ["Ged", "Get", "1"], ["Ko", "Ko", "1"], ["Ko", "Ko", "0"]]
    deck = cards_deck(tmp_path, answers=[["text_da", "text_sv", "copies"], *rows])
    assert codes(deck) == ["duplicate"]


def test_slips_are_found_in_a_large_deck_with_work_that_grows_in_step(monkeypatch):
    chance = random.Random(1)
    words = sorted({w for card in load_deck("party").cards for w in card.label("da").split()})
    words = [word.lower() for word in words if word.isalpha() and len(word) > 5]
    compared = 0
    similarity = duplicates.Indel.normalized_similarity

    def counted(*texts, **options):
        nonlocal compared
        compared += 1
        return similarity(*texts, **options)

    monkeypatch.setattr(duplicates.Indel, "normalized_similarity", counted)
    texts = [" ".join(chance.sample(words, 4)) for _card in range(49_500)]
    for text in texts[:500]:
        at = chance.choice([at for at, letter in enumerate(text) if letter != " "])
        texts.append(text[:at] + text[at + 1 :])
    pairs = {tuple(sorted(pair)) for pair in duplicates.near_pairs(texts)}
    assert len(pairs & {(n, 49_500 + n) for n in range(500)}) >= 495
    assert len(pairs) <= 505
    assert compared <= 12 * len(texts)


def test_names_must_be_a_list(tmp_path):
    assert codes(cards_deck(tmp_path, answers=["Ko"], settings='names = ["Bo"]')) == []
    assert codes(cards_deck(tmp_path, answers=["Ko"], settings='names = "Bo"')) == ["unknown-value"]
