from collections import Counter

import pytest

import cardkit
from cardkit.sheets.encoding import decode
from tests.deck.tables import found, load_table, texts

OLD_ENCODINGS = ("cp1252", "mac-roman", "cp850")


def can_hold(encoding, text):
    return text.encode(encoding, "ignore").decode(encoding) == text


@pytest.mark.parametrize("encoding", OLD_ENCODINGS)
def test_a_file_of_one_starter_card_is_read_rightly_or_with_a_warning(encoding):
    cards = cardkit.load_deck("party").cards
    lines = [text for card in cards for text in card.wording.by_language.values()]
    outcomes = Counter()
    for line in (line for line in lines if not line.isascii() and can_hold(encoding, line)):
        decoded = decode(line.encode(encoding), "")
        outcomes["right" if decoded.text == line else "warned" if decoded.doubt else line] += 1
    assert set(outcomes) <= {"right", "warned"}
    assert outcomes["right"] > 0.95 * outcomes.total() > 300


@pytest.mark.parametrize("text", ["Jonas’ tale", "Nå…", "“Hej” – ”du”", "‘Ja’", "5°C", "1½ øl"])
def test_windows_punctuation_is_not_taken_for_letters(text):
    decoded = decode(text.encode("cp1252"), "")
    assert (decoded.text, decoded.doubt) == (text, None)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-8-sig"])
def test_unicode_is_recognised_with_or_without_its_mark(encoding):
    assert decode("text\nÆble 🍎\n".encode(encoding), "").text == "text\nÆble 🍎\n"


def test_an_unsure_encoding_is_said_at_the_first_row_that_it_touches():
    deck = load_table('text\n"To\nlinjer"\nÖrjan\n'.encode("mac-roman"))
    assert found(deck) == [(3, "warning", "encoding-unsure")]


def test_rows_added_in_another_encoding_are_read_and_pointed_out():
    deck = load_table("text\nRødgrød\n".encode() + "Blåbær\n".encode("cp1252"))
    assert texts(deck) == ["Rødgrød", "Blåbær"]
    assert found(deck) == [(3, "warning", "encoding-unsure")]
