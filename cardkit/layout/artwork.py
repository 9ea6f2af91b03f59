"""The base class of each game's artwork: what it must draw, and how layouts take its place."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from cardkit.deck.model import Card
from cardkit.findings import Finding
from cardkit.i18n import language
from cardkit.layout.content import Extra, LeafletBlock, Piece
from cardkit.layout.design.contract import Designable, Part
from cardkit.layout.design.designer import Designer
from cardkit.layout.design.parts import shared_parts


class Artwork(Designable):
    """One deck's look in one language, which is in force while these methods run.

    They also run for `validate`, on decks that have errors, and at any size that a user sets.
    """

    @abstractmethod
    def pieces(self, card: Card) -> Iterable[Piece]:
        """What is printed for one copy of the card."""

    @abstractmethod
    def blanks(self) -> Iterable[Piece]:
        """One write-your-own piece of each kind."""

    @abstractmethod
    def leaflet(self) -> Iterable[LeafletBlock]:
        """The rules, as the deck's settings have them. The title is set above them."""

    def extras(self) -> Iterable[Extra]:
        return ()

    def versions(self, card: Card) -> Sequence[Card]:
        """The card, or where its copies differ in print, as suits do, a card for each look."""
        return [card]

    def draw(self, card: Card) -> list[Piece]:
        """The card's pieces, with any fault in them added to `findings`."""
        if self.designer.is_needed:
            return [
                each for pile in self.piles_of(card) for each in self.designer.pieces(card, pile)
            ]
        with self.drawing(card):
            return list(self.pieces(card))

    def draw_blanks(self) -> list[Piece]:
        """`blanks`, in the deck's layouts if it has any."""
        if self.designer.is_needed:
            return [each for pile in self.pile_names() for each in self.designer.pieces(None, pile)]
        with self.drawing(None):
            return list(self.blanks())

    @property
    def findings(self) -> list[Finding]:
        of_piles = (finding for art in self.designer.pile_arts for finding in art.findings)
        return list(dict.fromkeys([*super().findings, *of_piles]))

    @cached_property
    def designer(self) -> Designer:
        return Designer(self)

    def parts(self) -> Mapping[str, Part]:
        return shared_parts(self)

    def standard_piece(self, card: Card | None, pile: str) -> Piece:
        with language(self.lang):
            pieces = list(self.pieces(card)) if card else self._blanks
        return next((piece for piece in pieces if piece.group == pile), pieces[0])

    @cached_property
    def _blanks(self) -> list[Piece]:
        with self.drawing(None):
            return list(self.blanks())
