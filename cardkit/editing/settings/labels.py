"""What settings and columns are called in a form. Each game names its own, in its labels.py."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cardkit.deck.model import Deck
from cardkit.i18n import _


@dataclass(frozen=True)
class Label:
    title: str
    hint: str = ""
    # What each value of a choice is called.
    values: Mapping[object, str] = field(default_factory=dict)
    # True for what changes a playtest's figures, and not the game.
    is_assumption: bool = False


def labels_of(deck: Deck) -> dict[str, Label]:
    """By section and name, as "rules.wins". A form leaves out a style that has no label.

    Beside deck.toml's sections there are `columns`, `own_columns` for those that a new deck gets
    but that mean nothing to the game, and `tables`, whose hint stands above a new card.
    """
    shared = {
        "colours.accent": Label(_("Main colour")),
        "colours.paper": Label(_("Background")),
        "colours.text": Label(_("Text")),
        "style.ids": Label(_("Show each card's id in small print")),
        "style.markup": Label(_("Let *stars* in a text make it italic or bold")),
        "columns.text": Label(_("Text")),
        "columns.name": Label(_("Name")),
        "columns.copies": Label(_("Copies"), _("0 keeps the card, but does not print it.")),
        "columns.set": Label(_("Set"), _("To print some cards on their own.")),
        "columns.image": Label(_("Picture"), _("A file in the deck’s folder.")),
        "columns.focus": Label(_("Crop")),
    }
    return shared | dict(deck.game.part("labels").labels(deck))
