import pytest

from cardkit import proofread
from cardkit.proofreading import spelling
from tests.games.party.decks import cards_deck


def doubted(lang, *texts):
    deck = cards_deck("d", answers=[[f"text_{lang}"], *([text] for text in texts)])
    return [mark.details["word"] for mark in proofread(deck).findings if mark.code == "spelling"]


@pytest.mark.parametrize(
    ("lang", "right", "wrong"),
    [
        ("da", "airfryeren smartwatchet zumbahold ghostede", "postkase pasword sommerfulg"),
        ("sv", "airfryern smartwatchen padelbana ghostade", "resturang aggresiv kalsoner"),
    ],
)
def test_loans_pass_with_endings_and_in_compounds_and_slips_do_not(lang, right, wrong):
    assert doubted(lang, *right.split(), *wrong.split()) == wrong.split()


@pytest.mark.parametrize(
    ("lang", "right", "wrong"),
    [
        ("da", "Polterabenden polterabender brudekys fotoboks bestman", "polterabendt brudekyss"),
        ("sv", "Möhippan svensexor bestmen bridezilla", "möhipan bridezila"),
    ],
)
def test_wedding_words_pass_and_their_slips_do_not(lang, right, wrong):
    assert doubted(lang, *right.split(), *wrong.split()) == wrong.split()


def test_a_slip_that_happens_to_make_a_compound_is_marked():
    slips = ["nøglerene", "bryllupstalle", "skorstensfjer"]
    assert doubted("da", "halvrene", "bordende", "bryllupstale", *slips) == slips


def test_a_rare_name_may_stand_alone_but_no_slip_or_gibberish():
    assert doubted("da", "Malinka", "Frikadele", "Fnurgle") == ["Frikadele", "Fnurgle"]


def test_past_the_limit_an_unknown_word_is_marked_and_not_taken_apart(monkeypatch):
    monkeypatch.setattr(spelling, "_MAX_PARTED", 1)
    assert doubted("da", "airfryeren", "smartwatchet") == ["smartwatchet"]
