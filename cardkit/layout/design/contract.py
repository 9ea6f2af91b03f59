"""What a game's artwork tells layouts about itself. `Artwork` builds on it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, Self

from cardkit.deck.model import Card
from cardkit.drawing.shapes import Box, Drawing, Size
from cardkit.i18n import _, language
from cardkit.layout.content import Piece
from cardkit.layout.furniture import Furniture
from cardkit.layout.style import DEDICATION


class Slot(NamedTuple):
    """Where an element is drawn, and on which card."""

    drawing: Drawing
    box: Box
    # For type, corners and lines.
    scale: float
    # The colour beneath its middle.
    ground: str
    pile: str
    side: str
    card: Card | None
    # The cell that its text comes from.
    column: str | None = None
    # None unless the layout gives one.
    colour: str | None = None
    # False if the layout gives no box, so that it has the whole card.
    has_box: bool = True


# A game's own element, such as a portrait.
Part = Callable[[Slot], None]
# What a layout gets for a name such as {pile.title}, from the card, if any, and its pile.
Value = Callable[[Card | None, str], str]


class Designable(Furniture, ABC):
    """The piles, parts and values that a layout can use. A game overrides what differs."""

    @abstractmethod
    def standard_piece(self, card: Card | None, pile: str) -> Piece:
        """The game's own design of a card, or with none its write-your-own piece."""

    @abstractmethod
    def parts(self) -> Mapping[str, Part]:
        """What a layout can place with `part = NAME`."""

    def group_title(self, group: str) -> str:
        """What to call a pile of pieces, on a virtual table and in lists."""
        return group

    def pile_names(self) -> list[str]:
        return [spec.kind for spec in self.deck.game.tables]

    def piles_of(self, card: Card) -> list[str]:
        """The groups of the card's pieces."""
        return [card.kind]

    def pile_size(self, pile: str) -> Size:
        return self.size

    def pile_colour(self, pile: str) -> str:
        return self.colours["accent"]

    def values(self) -> Mapping[str, Value]:
        """What a layout can name in braces, besides columns."""
        return {
            "deck.title": lambda card, pile: self.title,
            "deck.dedication": lambda card, pile: self.style[DEDICATION],
            "deck.logo": lambda card, pile: (
                self.style["logo"].path.name if self.style["logo"] else ""
            ),
            "pile.name": lambda card, pile: pile,
            "pile.title": lambda card, pile: self.pile_title(pile),
            "pile.colour": lambda card, pile: self.pile_colour(pile),
            "card.face": lambda card, pile: "1",
        }

    def essentials(self, card: Card) -> Iterable[Sequence[str]]:
        """What a front must show: of each of these, one column, value or part."""
        return [(card.wording_key,)] if card.wording_key else []

    def column_advice(self, name: str) -> str | None:
        """For a column that a setting turns on: how to, or "" if it is on. None for any other."""
        return None

    def has_blanks(self, card: Card | None) -> bool:
        """Whether underscores in the card's text are a rule to write on."""
        return False

    def for_pile(self, pile: str) -> Self:
        return type(self)(self.deck, self.lang, self.options._replace(pile=pile))

    def pile_title(self, pile: str) -> str:
        is_dedication = pile == DEDICATION and self.style[DEDICATION]
        return _("Dedication") if is_dedication else self.group_title(pile)

    def draw_part(self, name: str, slot: Slot) -> None:
        with language(self.lang):
            self.parts()[name](slot)
