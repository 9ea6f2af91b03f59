"""Decks saved in format 1 must open for good. Never change the files in format-1/."""

from pathlib import Path

import pytest

import cardkit

FROZEN = Path(__file__).parent / "format-1"


def both(da, sv):
    return {"da": da, "sv": sv}


def face(name, hair, glasses):
    return {"copies": 1, "name": {"da": name}, "traits": {"hår": hair, "briller": glasses}}


CARDS = {
    "party": {
        "p1": {"text": both("Under træet lå ___.", "Under granen låg ___."), "copies": 20},
        "p2": {"text": both("Først ___, så ___.", "Först ___, sedan ___."), "bonus": "steal"},
        "a1": {"text": both("En kold gås", "En kall gås"), "rating": 4.5, "set": "jul"},
        "a-wgvu3": {"text": both("+45 i fart", "+46 i farten"), "copies": 60},
    },
    "more": {"a-2i34b": {"text": both("Mandelgaven", "Mandelgåvan"), "copies": 1}},
    "guess-who": {
        "f1": face("Åse", "rødt", True),
        "f2": face("Bo", "rødt", False),
        "f3": face("Märta", "sort", True),
        "f4": face("Ib", "sort", False),
    },
    "scout": {
        "s1": {"low": 1, "high": 2, "copies": 6, "skip_at": []},
        "s2": {"low": 3, "high": 4, "copies": 6, "skip_at": []},
        "s3": {"low": 2, "high": 5, "copies": 6, "skip_at": []},
        "s4": {"low": 5, "high": 6, "copies": 1, "skip_at": [2, 3]},
    },
    "go-fish": {
        "r1": {"name": both("Sæl", "Säl"), "copies": 4},
        "r2": {"name": both("Søhest", "Sjöhäst"), "copies": 4},
        "r3": {"name": both("Ål", "Ål"), "copies": 4},
        "r4": {"name": both("Haj", "Haj"), "copies": 4},
        "r5": {"name": both("Hval", "Val"), "copies": 4},
    },
}


@pytest.mark.parametrize("name", CARDS)
def test_a_deck_in_format_1_opens_whole(cli, name):
    listed = {card["id"]: card for card in cli("list", FROZEN / name, "--json").json["cards"]}
    assert list(listed) == list(CARDS[name])
    for card_id, expected in CARDS[name].items():
        assert expected.items() <= listed[card_id].items()
    assert cli("validate", FROZEN / name).status == 0


def test_the_settings_of_format_1_hold_for_a_deck_and_its_expansion():
    expansion = cardkit.load_deck(FROZEN / "more")
    for deck in (expansion, expansion.base):
        assert (deck.languages, list(deck.player_counts)) == (("da", "sv"), [3, 4])
        assert (deck.title_in("sv"), deck.rules["point_limit"]) == ("Julbord", 3)
        assert deck.findings == ()
    assert expansion.base.style == {"size": "63x88"}
    assert (len(expansion.cards), len(expansion.played_cards)) == (1, 5)
