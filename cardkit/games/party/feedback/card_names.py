"""How a log names cards: by id or by text, with + within an answer and ; between answers."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import Generic

from cardkit.deck.model import Card, CardType, Deck
from cardkit.findings import quoted
from cardkit.games.party.cards import AnswerCard, PointCard, normalise_blanks
from cardkit.games.party.feedback.removed_cards import removed_cards
from cardkit.i18n import _
from cardkit.proofreading.near_pairs import plain_text

# A card's own text may hold the later ones, so the first that a cell has is the one meant.
_SEPARATORS = (r"\n", r"\|", ";", ",", r"(?<![\s+])\s+(?![\s+])")

Answer = tuple[AnswerCard, ...]


class BadCell(Exception):
    """The column's name and the cause."""


class CardIndex(Generic[CardType]):
    """Cards by id or by text. A removed card has only the names that no other has."""

    def __init__(self, cards: Sequence[CardType], removed: Sequence[CardType]) -> None:
        ids = {plain_text(card.id): card for card in cards}
        self._cards = _by_name(removed) | _by_name(cards)
        # An expansion and its base may use one id for two cards.
        self._shared = {name for c in cards if ids[name := plain_text(c.id)].wording != c.wording}

    def get(self, name: str) -> CardType | None:
        return None if self.is_shared(name) else self._cards.get(plain_text(name))

    def is_shared(self, name: str) -> bool:
        return plain_text(name) in self._shared

    def name_of(self, card: Card) -> str | None:
        """Its id, or its text where the id would be read as another card."""
        for name in (card.id, *card.wording.by_language.values()):
            if (found := self.get(name)) and found.wording == card.wording:
                return name
        return None


def _by_name(cards: Sequence[CardType]) -> dict[str, CardType]:
    texts = {plain_text(text): card for card in cards for text in card.wording.by_language.values()}
    return texts | {plain_text(card.id): card for card in cards}


class CardNames:
    def __init__(self, deck: Deck) -> None:
        removed = list(removed_cards(deck))
        points = [card for card in removed if isinstance(card, PointCard)]
        answers = [card for card in removed if isinstance(card, AnswerCard)]
        self.points = CardIndex(deck.played(PointCard), points)
        self.answers = CardIndex(deck.played(AnswerCard), answers)
        # A long log names the same cards again and again.
        self._known: dict[str, Answer] = {}

    def point(self, name: str, column: str) -> PointCard:
        if card := self.points.get(normalise_blanks(name)):
            return card
        message = _("No point card has the id or text {name}. Type the id from its corner.")
        message = _shared_id() if self.points.is_shared(name) else f"{message} {_if_deleted()}"
        raise BadCell(column, message.format(name=quoted(name)))

    def answer(self, name: str, column: str) -> Answer:
        if cards := self.cards(name):
            return cards
        message = _("No answer card has the id or text {name}. Type the id from its corner.")
        is_shared = any(map(self.answers.is_shared, name.split("+")))
        message = _shared_id() if is_shared else f"{message} {_if_deleted()}"
        raise BadCell(column, message.format(name=quoted(name)))

    def cards(self, name: str) -> Answer:
        """The cards of one answer, joined by + in the cell, or none if any is unknown."""
        if name in self._known:
            return self._known[name]
        if card := self.answers.get(name):
            return self._known.setdefault(name, (card,))
        parts = [self.cards(part) for part in name.split("+")] if "+" in name else []
        return tuple(chain(*parts)) if all(parts) else ()

    def is_known(self, name: str) -> bool:
        return bool(self.cards(name)) or self.answers.is_shared(name)

    def split(self, cells: Sequence[str]) -> list[str]:
        """The names of the answers that these cells list."""
        return [name for cell in cells for name in self._split(cell)]

    def _split(self, cell: str) -> list[str]:
        if not self.cards(cell):
            for separator in _SEPARATORS:
                names = [name.strip() for name in re.split(separator, cell) if name.strip()]
                if len(names) > 1 and any(map(self.is_known, names)):
                    return names
        return [cell]

    def spell(self, answer: Sequence[Card]) -> str | None:
        """A name that is read back as this answer, if there is one."""
        name = "+".join(" ".join((self.answers.name_of(card) or "").split()) for card in answer)
        is_right = [card.wording for card in self.cards(name)] == [card.wording for card in answer]
        return name if is_right else None

    def join(self, names: Sequence[str]) -> str:
        """One cell that lists these answers."""
        cells = (between.join(names) for between in ";|")
        return next((cell for cell in cells if self._split(cell) == names), "\n".join(names))


def _if_deleted() -> str:
    return _("If you have deleted the card, put its row back with 0 copies.")


def _shared_id() -> str:
    return _("Two cards have the id {name}. Type the card’s text, or give it an id of its own.")
