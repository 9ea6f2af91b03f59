"""A game's default style: templates/styles/shared.toml, overlaid with the game's own file."""

import contextlib
import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any

from cardkit.deck.model import Deck
from cardkit.deck.schema import IMAGE
from cardkit.deck.settings import Flag
from cardkit.paths import TEMPLATES
from cardkit.strings import folded

STYLE_TABLES = ("colours", "ink_saver", "contrast", "colour_names", "sizes")


def style_keys(game: str) -> set[str]:
    """What [style] may hold for this game."""
    template = style_template(game)
    return {*template, *template["colours"]} - set(STYLE_TABLES) | {"colours"}


def switches(game: str, style: Mapping[str, Any], base: Deck | None) -> frozenset[str]:
    """Which of `markup`, `pictures` and `suits` are on. A bad value is reported with [style]."""
    template = style_template(game)
    keys = {"markup", "pictures", "suits"} & set(template)
    on = set(switches_of(base) if base else filter(template.get, keys))
    for written, value in style.items():
        if (key := folded(written)) in keys:
            with contextlib.suppress(ValueError):
                on = on | {key} if Flag(key, False).parse(value) else on - {key}
    return frozenset(on)


def switches_of(deck: Deck) -> frozenset[str]:
    return switches(deck.game.name, deck.style, deck.base)


def prints_pictures(deck: Deck) -> bool:
    """Whether a card's `image` is printed: always in some games, and in others by a setting."""
    return deck.game.tables[0].column(IMAGE.name) is not None or "pictures" in switches_of(deck)


@cache
def style_template(game: str) -> dict[str, Any]:
    shared, own = (
        tomllib.loads((TEMPLATES / "styles" / f"{name}.toml").read_text(encoding="utf-8"))
        for name in ("shared", game)
    )
    merged = shared | own
    for table in ("colours", "ink_saver"):
        merged[table] = shared[table] | own.get(table, {})
    return merged
