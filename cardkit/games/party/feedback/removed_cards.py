"""Stand-ins for cards that have left the deck, so that the logs that name them can be read.

Leaving such a card out of its rounds would be unfair to the others: a round that it won would have
no winner, and beating it would count for nothing. So it is fitted with them, and shown nowhere.
"""

from collections.abc import Iterator
from typing import Any

from cardkit.deck.model import Card, Deck
from cardkit.deck.table import Wording
from cardkit.editing.transaction.history import former_cards
from cardkit.games.party.cards import (
    HIGHEST_RATING,
    LOWEST_RATING,
    AnswerCard,
    PartyCard,
    PointCard,
)

# The pick of a point card of which only the id is remembered. Its bonus is unknown too.
UNKNOWN_PICK = 0
_NO_ROW = 0


def is_removed(card: Card) -> bool:
    return card.row == _NO_ROW


def removed_cards(deck: Deck) -> Iterator[PartyCard]:
    """The deck's own and its bases'. Stand-ins with the same `file` and `id` are one card."""
    for each in (*reversed(deck.bases), deck):
        for card_id, initial, facts in former_cards(each):
            texts = facts["texts"] if isinstance(facts.get("texts"), list) else []
            common: dict[str, Any] = {
                "id": card_id,
                "file": str(each.folder),
                "row": _NO_ROW,
                "copies": 0,
                "wording": Wording({str(place): str(text) for place, text in enumerate(texts)}),
            }
            if AnswerCard.kind.startswith(initial):
                yield AnswerCard(**common, rating=_rating(facts.get("rating")))
            elif isinstance(pick := facts.get("pick"), int):
                yield PointCard(**common, pick=pick, bonus=facts.get("bonus"))
            else:
                yield PointCard(**common, pick=UNKNOWN_PICK)


def _rating(stored: object) -> float | None:
    if isinstance(stored, int | float) and LOWEST_RATING <= stored <= HIGHEST_RATING:
        return stored
    return None
