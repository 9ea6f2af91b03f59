"""Putting a logo or a font in the deck, and what a form offers."""

import io

import pytest
from PIL import Image

from cardkit.deck.config.style_template import style_template
from cardkit.deck.load import load_deck
from cardkit.deck.registry import GAMES
from cardkit.deck.settings import Choice
from cardkit.editing.settings.changes import Change, change_settings
from cardkit.editing.settings.keys import Key
from cardkit.editing.settings.labels import labels_of
from cardkit.editing.settings.layout_choices import choices_for, choosing
from cardkit.editing.settings.own_files import use_file
from cardkit.findings import CardkitError
from cardkit.layout.style import load_style
from tests.editing.decks import files, party
from tests.support import write_deck


def png(colour):
    Image.new("RGB", (600, 600), colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def use(folder, setting, name, data):
    use_file(load_deck(folder), Change(Key("style", setting), name), data)
    return load_deck(folder).style[setting]


def test_no_file_is_replaced_and_none_is_kept_twice():
    folder = party()
    names = [use(folder, "logo", "../Mit logo.PNG", png(each)) for each in ("red", "blue", "red")]
    assert names == ["Mit-logo.png", "Mit-logo-2.png", "Mit-logo.png"]
    assert (folder / "Mit-logo.png").read_bytes() == png("red")


def test_a_file_gets_no_name_that_windows_keeps_for_a_device():
    assert use(party(), "logo", "Aux.png", png("red")) == "Aux-2.png"


@pytest.mark.parametrize(
    ("setting", "name"),
    [("logo", "a.png"), ("font", "a.ttf"), ("back", "deck.toml"), ("font", "a.png"), ("logo", "")],
)
def test_a_file_that_cannot_be_used_is_not_kept(setting, name):
    before = files(folder := party())
    with pytest.raises(CardkitError):
        use(folder, setting, name, b"no such thing")
    assert files(folder) == before


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_and_column_has_a_label_and_every_label_a_setting(game):
    deck, template = load_deck(game), style_template(game)
    labels, rules = labels_of(deck), {each.name: each for each in deck.game.settings}
    known = {"rules": rules, "style": template, "colours": template["colours"]}
    specs = deck.game.tables
    columns = {column.name: column for spec in specs for column in spec.columns}
    known |= {
        "columns": {*columns, "text", "name", "copies", "set", "image", "focus"},
        "own_columns": deck.game.empty_headers(specs[0], ["da"]),
        "tables": [spec.name for spec in specs],
    }
    for name in columns.keys() - {"id"}:
        assert set(labels[f"columns.{name}"].values) == set(columns[name].choices)
    assert all(name in known[section] for section, name in (key.split(".") for key in labels))
    for name, rule in rules.items():
        words = [v for v in rule.values if isinstance(v, str)] if isinstance(rule, Choice) else []
        assert set(words) <= set(labels[f"rules.{name}"].values)


def test_a_game_is_offered_no_layout_that_would_spoil_it():
    offered = choices_for(load_deck("party"), "back", "", inherits=False)
    assert offered == ["", "pattern", "poster", "wedding"]


def test_a_front_gets_the_back_that_has_its_answers():
    style = '[style]\nback = "pattern"\n[style.piles.let]\nfront = "picture"'
    folder = write_deck("deck", "cards", style, cards="spørgsmål,svar,pile\nHvem?,Mig,Let\n")
    change_settings(
        deck := load_deck(folder), choosing(deck, Key("style", "front"), "question", "Let")
    )
    layouts = load_style(load_deck(folder), pile="Let").layouts
    assert [layouts[side].source.name for side in ("front", "back")] == [
        "question",
        "question-back",
    ]
