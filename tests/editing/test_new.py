import errno
import os
import re
from pathlib import Path

import pytest
from PIL import Image

from cardkit.deck.load import load_deck
from cardkit.deck.registry import GAMES
from tests.editing.decks import cards, codes, files, texts, write


@pytest.mark.parametrize("game", GAMES)
def test_copy_has_the_starter_cards_and_leaves_players_unset(cli, game):
    assert cli("new", game, "mit spil æøå").status == 0
    assert cards("mit spil æøå") == cards(game)
    assert load_deck("mit spil æøå").declared_players is None


@pytest.mark.parametrize("game", GAMES)
def test_empty_deck_has_headers_only(cli, game):
    assert cli("new", game, "deck", "--empty", "--lang", "en").status == 0
    deck = load_deck("deck")
    assert (deck.cards, deck.findings, deck.languages) == ((), (), ("en",))
    assert list(deck.tables) == [spec.name for spec in deck.game.tables]


def test_lang_keeps_that_language_alone_and_the_comments(cli):
    cli("new", "party", "deck", "--lang", "sv")
    assert load_deck("deck").languages == ("sv",)
    assert texts("deck", "answer") == texts("party", "answer", "sv")
    assert b"text_da" not in files("deck")["answers.csv"]
    assert b"model-written" in files("deck")["deck.toml"]


@pytest.mark.parametrize(
    ("game", "lang", "words"),
    [
        ("party", "da", ["midgårdsorm"]),
        ("party", "sv", ["avzippat", "halvrena", "midgårdsorm"]),
        ("go-fish", "da", ["klovnfisk"]),
        ("go-fish", "sv", []),
    ],
)
def test_lang_keeps_only_what_proofreading_needs_in_that_language(cli, game, lang, words):
    cli("new", game, "deck", "--lang", lang)
    deck = load_deck("deck")
    assert (list(deck.words), list(deck.meant)) == (words, [])
    assert (b"proofreading" in files("deck")["deck.toml"]) == bool(words)
    assert cli("proofread", "deck", "--json").json["findings"] == []


@pytest.mark.parametrize(("lang", "separator"), [("da", ";"), ("sv", ";"), ("en", ",")])
def test_tables_open_in_the_users_excel(cli, monkeypatch, lang, separator):
    monkeypatch.setattr("cardkit.desktop.list_separator", lambda: None)
    monkeypatch.setenv("CARDKIT_LANG", lang)
    cli("new", "party", "deck", "--empty")
    assert files("deck")["answers.csv"].decode().startswith(f"\ufeffid{separator}text_da")


@pytest.mark.parametrize(
    ("words", "hint"),
    [
        (["gofish"], "go-fish"),
        (["party", "--lang", "de"], "da, sv or en"),
        (["party", "--lang", "en"], "--empty"),
        (["party", "--highest", "12"], "not for party"),
        (["scout", "--highest", "12", "--empty"], "--empty"),
    ],
)
def test_wrong_call_makes_nothing(cli, words, hint):
    result = cli("new", words[0], "deck", *words[1:])
    assert (result.status, Path("deck").exists()) == (2, False)
    assert hint in result.err


def test_never_overwrites(cli):
    Path("deck").mkdir()
    write("deck/answers.csv", "mine")
    assert codes(cli("new", "party", "deck", "--json")) == ["cannot-edit"]
    assert files("deck") == {"answers.csv": b"mine"}


def test_full_disk_leaves_no_half_deck(cli, monkeypatch):
    def fsync(_descriptor):
        if Path("deck/points.csv").exists():
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    assert codes(cli("new", "party", "deck", "--json")) == ["file-error"]
    assert not Path("deck").exists()


@pytest.mark.parametrize("game", ["party", "guess-who", "scout", "go-fish"])
def test_the_examples_in_a_new_deck_toml_work_once_their_signs_are_removed(cli, game):
    cli("new", game, "deck", "--lang", "sv")
    settings = Path("deck/deck.toml")
    text = re.sub(
        r"^# (\[|\w+ = )", r"\1", settings.read_text(encoding="utf-8"), flags=re.MULTILINE
    )
    settings.write_text(text, encoding="utf-8")
    Image.new("RGB", (900, 900), "white").save("deck/logo.png")
    assert "\n[rules]" in text
    assert "\nlogo" in text
    assert cli("validate", "deck", "--json").json["findings"] == []


def test_a_new_guess_who_has_its_traits_in_the_decks_language(cli):
    cli("new", "guess-who", "deck", "--lang", "sv")
    assert "glasögon" in Path("deck/faces.csv").read_text(encoding="utf-8")
