"""Ids for cards that have none, made from their content so that sorting a sheet changes nothing."""

import base64
import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from cardkit.deck.model import Card


def content_id(card: Card) -> str:
    digest = hashlib.sha256(f"{card.kind}\n{card.identity()}".encode()).digest()
    return f"{card.kind[0]}-{base64.b32encode(digest)[:5].decode().lower()}"


def with_ids(cards: Sequence[Card]) -> tuple[Card, ...]:
    made = {index: content_id(card) for index, card in enumerate(cards) if not card.id}
    shared = Counter(made.values())
    taken = {card.id for card in cards}

    def tie_break(index: int) -> str:
        return repr(cards[index].content()) if shared[made[index]] > 1 else ""

    named = list(cards)
    serials: Counter[str] = Counter()
    for index in sorted(made, key=tie_break):
        stem = name = made[index]
        while name in taken:
            serials[stem] += 1
            name = f"{stem}-{serials[stem] + 1}"
        taken.add(name)
        named[index] = replace(cards[index], id=name)
    return tuple(named)
