"""Checking that a deck can be printed, with no PDF made."""

from collections.abc import Iterable

from cardkit.deck.model import Card, Deck
from cardkit.findings import Finding, in_order
from cardkit.printing.studio import Options


def check_artwork(deck: Deck, languages: Iterable[str]) -> list[Finding]:
    """Faults in the style, the texts and the pictures of the deck's own cards."""
    findings: list[Finding] = []
    for lang in languages:
        artwork = deck.game.artwork()(deck, lang, Options(checking=True))
        for card in printable(deck, lang):
            artwork.draw(card)
        findings += artwork.findings
    return in_order(findings)


def printable(deck: Deck, lang: str) -> list[Card]:
    """A card with no wording in the language has a finding of its own."""
    cards = (card for card in deck.cards if card.copies)
    return [card for card in cards if not card.wording_key or card.wording.get(lang)]
