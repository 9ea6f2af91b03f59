import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardkit.deck.load import load_deck
from cardkit.findings import CardkitError, WrongCall
from cardkit.playing.learning import collecting
from cardkit.playing.learning.collecting import (
    accept_cards,
    collect_card,
    collected_cards,
    reject_cards,
)
from tests.playing.learning.evenings import own_deck


def waiting_cards(deck):
    return [card for card in collected_cards(deck) if card.status == "waiting"]


def texts(cards):
    return [card.text for card in cards]


def test_a_card_waits_until_it_is_accepted_and_again_after_undo(tmp_path, cli):
    deck = own_deck(tmp_path)
    assert collect_card(deck, "answer", " Onkel  Bents\ntale ")
    assert not collect_card(deck, "answer", "onkel bents tale.")
    collect_card(deck, "point", "Bruden glemte _.")
    collect_card(deck, "answer", "Noget groft")
    assert load_deck(tmp_path).cards == deck.cards
    first, second, third = (card.key for card in waiting_cards(deck))
    result = accept_cards(deck, [first, second], texts={first: "Bents tale"})
    reject_cards(deck, [third])
    added = [(card.kind, card.label("da")) for card in result.added]
    assert added == [("point", "Bruden glemte ___."), ("answer", "Bents tale")]
    assert waiting_cards(load_deck(tmp_path)) == []
    assert cli("undo", tmp_path).status == 0
    statuses = [card.status for card in collected_cards(load_deck(tmp_path))]
    assert statuses == ["waiting", "waiting", "rejected"]


def test_a_card_in_one_language_leaves_a_deck_of_two_printable(tmp_path, cli):
    tables = {"answers": "text_da,text_sv\nEn ged,En get\n", "points": "text_da,text_sv\n"}
    deck = own_deck(tmp_path, **tables)
    collect_card(deck, "answer", "En älg", "sv")
    [added] = accept_cards(deck, [waiting_cards(deck)[0].key]).added
    assert (added.wording.by_language, added.only_in) == ({"sv": "En älg"}, ("sv",))
    assert cli("validate", tmp_path).status == 0


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("answer", " \0"),
        ("answer", "x" * 201),
        ("answer", "En ___ ged"),
        ("point", "___"),
        ("point", "_ a _ b _ c _"),
        ("face", "Ida"),
    ],
)
def test_what_cannot_be_a_card_is_refused(tmp_path, kind, text):
    with pytest.raises(WrongCall):
        collect_card(own_deck(tmp_path), kind, text)
    assert not (tmp_path / "collected.csv").exists()


def test_only_so_many_cards_may_wait(tmp_path, monkeypatch):
    monkeypatch.setattr(collecting, "MAX_WAITING", 1)
    collect_card(deck := own_deck(tmp_path), "answer", "En")
    with pytest.raises(WrongCall, match="waiting"):
        collect_card(deck, "answer", "To")
    reject_cards(deck, [waiting_cards(deck)[0].key])
    assert collect_card(deck, "answer", "To")


def test_a_starter_deck_collects_nothing():
    with pytest.raises(CardkitError, match="starter"):
        collect_card(load_deck("party"), "answer", "En ged")


@settings(max_examples=30)
@given(st.lists(st.text("=+-@'\";,|\t\n æ<b>😀1", min_size=1, max_size=8), max_size=3))
def test_a_guests_text_stays_text(tmp_path, sent):
    deck = own_deck(Path(tempfile.mkdtemp(dir=tmp_path)))
    kept = [text for text in sent if text.strip() and collect_card(deck, "answer", text)]
    assert texts(waiting_cards(deck)) == [" ".join(text.split()) for text in kept]
