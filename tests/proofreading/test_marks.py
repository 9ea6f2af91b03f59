from dataclasses import replace
from pathlib import Path

import pytest

from cardkit import WrongCall, load_deck, proofread, validate
from cardkit.deck.table import Wording
from cardkit.proofreading.proofreader import Proofreader
from tests.games.party.decks import cards_deck
from tests.support import write_deck


@pytest.fixture(scope="module")
def marks_of():
    """The marks of an unsaved answer in the starter deck."""
    deck = load_deck("party")
    reader = Proofreader(deck)
    return lambda **texts: reader.check_card(
        replace(deck.cards[-1], id="new", wording=Wording(texts))
    )


@pytest.mark.parametrize("name", ["party", "go-fish", "guess-who", "scout", "cards"])
def test_starter_decks_proofread_clean(name):
    assert proofread(load_deck(name)).findings == []


@pytest.mark.parametrize(
    ("texts", "code"),
    [
        ({"da": "En glorp med snik"}, "spelling"),
        ({"da": "Xqzrt"}, "spelling"),
        ({"da": "En tur til Tyskalnd"}, "spelling"),
        ({"da": "Et sur gris"}, "grammar"),
        ({"da": "Et sur æble"}, "grammar"),
        ({"sv": "Ett röd bil"}, "grammar"),
        ({"da": "Kaffe og og kage"}, "grammar"),
        ({"da": "Danser om juletræet"}, "poor-fit"),
        ({"da": "en lille sur gris"}, "capitals"),
        ({"da": "EN LILLE SUR GRIS"}, "capitals"),
        ({"da": "En lille sur gris."}, "capitals"),
        ({"da": "I soppebassinet, en elg"}, "near-duplicate"),
        ({"da": "Den søsyge viking"}, "near-duplicate"),
        ({"da": "En sur gris", "sv": "TODO"}, "untranslated"),
        ({"da": "En sur gris", "sv": "-"}, "untranslated"),
        ({"da": "En træt svane", "sv": "En træt svane"}, "untranslated"),
        ({"da": "En sur gris", "sv": "En træt hund på skøjter"}, "wrong-language"),
        ({"da": "Tre grise", "sv": "4 grisar"}, "translation-differs"),
        ({"da": "Peters sure gris", "sv": "Annas sura gris"}, "translation-differs"),
    ],
)
def test_a_fault_gets_its_code(marks_of, texts, code):
    assert {mark.code for mark in marks_of(**texts)} == {code}


@pytest.mark.parametrize(
    "texts",
    [
        {"da": "Xiaoming og Oluwaseun"},
        {"da": "Et glas lunken mælk fra www.ko.dk"},
        {"da": "En ninja", "sv": "En ninja"},
        {"da": "Tre dage i København", "sv": "3 dagar i Köpenhamn"},
        {"da": "Ingen ged på taget"},
        {"sv": "En liten sur gris osv."},
    ],
)
def test_sound_cards_are_left_alone(marks_of, texts):
    assert marks_of(**texts) == []


def test_the_command_names_cell_word_and_suggestions(cli):
    write_deck("d", "party", answers="id,tekst,set\na,En frikadele,Jul\nb,En kanni,\n")
    result = cli("proofread", "d", "--set", "jul", "--json")
    (mark,) = result.json["findings"]
    assert result.status == 0
    assert (mark["file"], mark["row"], mark["column"]) == ("answers.csv", 2, "tekst")
    assert (mark["id"], mark["word"], mark["suggestions"]) == ("a", "frikadele", ["frikadelle"])
    assert cli("proofread", "d", "--only", "b", "--strict").status == 1
    with pytest.raises(WrongCall):
        proofread(load_deck("d"), only="nobody")


def test_words_names_and_meant_silence_marks():
    rows = [["id", "text"], ["a", "Glorpens hævn"], ["b", "Flurp"], ["c", "Et sur svane"]]
    assert set(proofread(cards_deck("d", answers=rows)).by_card()) >= {"b", "c"}
    settings = 'words = ["glorp"]\nnames = ["Flurp"]\nmeant = ["c"]'
    assert proofread(cards_deck("e", answers=rows, settings=settings)).findings == []


def test_twelve_answers_that_open_alike_get_one_mark():
    things = "hat kat bil ost sko seng have radio kage cykel stok taske"
    deck = cards_deck("d", answers=[f"Mormors {thing}" for thing in things.split()])
    (mark,) = proofread(deck).findings
    assert (mark.code, len(mark.details["others"])) == ("repetition", 12)


def test_english_gets_spelling_and_is_told_so():
    rows = [["text_en"], ["A grey colour"], ["A gray neighbor"], ["An angry elefant"]]
    result = proofread(cards_deck("d", answers=rows))
    assert [mark.details["word"] for mark in result.findings] == ["elefant"]
    assert "need no grammar" in result.notes[0]


def test_a_near_duplicate_names_the_card_that_it_is_like():
    deck = cards_deck("d", answers=["En lille hund", "En lille hunde", "En lille hundene"])
    (finding,) = [each for each in validate(deck) if each.code == "near-duplicate"]
    assert "the same as “En lille hunde”" in finding.message


@pytest.mark.parametrize(
    ("new", "is_stale"),
    [("En sur frikadelle", False), ("Et sur frikadele!", False), ("En glad hest", True)],
)
def test_edit_tells_of_a_stale_translation_unless_only_a_slip_was_mended(cli, new, is_stale):
    write_deck("d", "party", answers="id,text_da,text_sv\na,En sur frikadele,En sur köttbulle\n")
    advice = cli("edit", "d", "a", f"text_da={new}", "--json").json["advice"]
    stale = [each["column"] for each in advice if each["code"] == "stale-translation"]
    assert stale == ["text_sv"] * is_stale


@pytest.mark.parametrize(("swedish", "stale"), [("En sur svan", ["text_sv"]), ("En glad häst", [])])
def test_import_tells_of_a_stale_translation(cli, swedish, stale):
    write_deck("d", "party", answers="id,text_da,text_sv\na,En sur svane,En sur svan\n")
    Path("answers.csv").write_text(f"id,text_da,text_sv\na,En glad hest,{swedish}\n", "utf-8")
    advice = cli("import", "d", "answers.csv", "--update", "--json").json["advice"]
    assert [each["column"] for each in advice if each["code"] == "stale-translation"] == stale


def test_the_exported_workbook_marks_the_cell(cli):
    import openpyxl

    write_deck("d", "party", "expansion = true", answers="id,text\na,En frikadele\n")
    assert cli("export", "d", "d.xlsx").status == 0
    assert "frikadelle" in openpyxl.load_workbook("d.xlsx")["answers"]["B2"].comment.text


def test_a_noun_and_its_verb_are_no_adjective_and_noun(marks_of):
    def codes(text):
        return [mark.code for mark in marks_of(da=text, sv="Ett kort")]

    assert "grammar" not in codes("Et kort passer til bordet")
    assert "grammar" in codes("Et kort tale")


def test_a_gender_that_the_dictionary_does_not_tell_is_listed(marks_of):
    assert marks_of(da="En æske tændstikker", sv="En ask tändstickor") == []


@pytest.mark.parametrize(
    ("lang", "one", "other", "are_alike"),
    [
        ("da", "En kage", "En krage", False),
        ("da", "Mor", "Mord", False),
        ("da", "Anna", "Hanna", False),
        ("da", "Min hund", "Din hund", False),
        ("da", "Mor", "Din mor", False),
        ("da", "Jeg", "Mig", False),
        ("da", "♥ 7", "♠ 7", False),
        ("da", "1", "-1", False),
        ("sv", "Sko", "Skog", False),
        ("en", "Beer", "Bee", False),
        ("en", "Plan A", "Plan", False),
        ("da", "En kat", "Kat", True),
        ("da", "Kage", "Kager", True),
        ("da", "Øl", "Øl!", True),
        ("da", "Frikadelle", "Frikadele", True),
        ("da", "Kold kaffe", "Koldkaffe", True),
        ("sv", "Katt", "Katten", True),
        ("en", "Cat", "Cats", True),
    ],
)
def test_short_texts_are_alike_only_if_they_have_the_same_words(lang, one, other, are_alike):
    deck = cards_deck("d", answers=[[f"text_{lang}"], [one], [other]])
    for findings in (validate(deck), proofread(deck).findings):
        assert ("near-duplicate" in [each.code for each in findings]) == are_alike
