"""A deck laid out in one language: everything that can be printed, and what is wrong with it."""

from collections.abc import Sequence
from typing import NamedTuple

from cardkit import progress
from cardkit.deck.model import Card, Deck
from cardkit.drawing.shapes import Drawing
from cardkit.i18n import _, language
from cardkit.layout.artwork import Artwork
from cardkit.layout.column_advice import unprinted_columns
from cardkit.layout.content import Extra, LeafletBlock, Piece
from cardkit.layout.leaflet.own_words import with_own_words
from cardkit.layout.legibility import check_sides
from cardkit.layout.typesetter import Options


class Item(NamedTuple):
    """A piece, and the card that it is for; a write-your-own piece has none."""

    piece: Piece
    card: Card | None
    copies: int


class Edition(NamedTuple):
    artwork: Artwork
    # Pile by pile, and in the spreadsheet's order within each.
    items: Sequence[Item]
    leaflet: Sequence[LeafletBlock]
    extras: Sequence[Extra]


def artwork_of(deck: Deck, lang: str, options: Options) -> Artwork:
    artwork: Artwork = deck.game.part("art.artwork").ARTWORK(deck, lang, options)
    return artwork


def is_printed(card: Card, lang: str) -> bool:
    """A card with no wording in the language is not, and has a finding of its own."""
    return bool(card.copies and (not card.wording_key or card.wording.get(lang)))


def lay_out(deck: Deck, lang: str, options: Options) -> Edition:
    deck = deck.in_language(lang)
    artwork = artwork_of(deck, lang, options)
    cards = [card for card in deck.cards if is_printed(card, lang)]
    items: list[Item] = []
    with progress.task(_("Laying out the cards"), len(cards)) as advance:
        for card in cards:
            for version in artwork.versions(card):
                items += _items(artwork.draw(version), card, version.copies)
            advance(1)
    artwork.designer.check()
    artwork.note(*unprinted_columns(artwork))
    if dedication := artwork.designer.dedication():
        items.append(Item(dedication[1], dedication[0], 1))
    if options.size or any(art.style.own_sizes for art in (artwork, *artwork.designer.pile_arts)):
        painted = artwork.designer.painted
        check_sides(artwork, (side for side in dict.fromkeys(sides(items)) if side not in painted))
    with language(lang):
        return Edition(
            artwork,
            in_piles(items),
            with_own_words(artwork, artwork.leaflet()),
            list(artwork.extras()),
        )


def _items(pieces: Sequence[Piece], card: Card, copies: int) -> list[Item]:
    """Pieces that are alike, as the two of a memory pair may be, are copies of one."""
    if len({piece.group for piece in pieces}) == len(pieces):
        return [Item(piece, card, copies) for piece in pieces]
    alike: dict[str, list[Piece]] = {}
    for piece in pieces:
        alike.setdefault(repr(piece), []).append(piece)
    return [Item(same[0], card, copies * len(same)) for same in alike.values()]


def sides(items: Sequence[Item]) -> list[Drawing]:
    return [side for item in items for side in (item.piece.front, item.piece.back) if side]


def in_piles(items: Sequence[Item]) -> list[Item]:
    return [item for pile in piles(items).values() for item in pile]


def piles(items: Sequence[Item]) -> dict[str, list[Item]]:
    by_group: dict[str, list[Item]] = {}
    for item in items:
        by_group.setdefault(item.piece.group, []).append(item)
    return by_group


def each_copy(items: Sequence[Item]) -> list[Item]:
    return [item for item in items for _copy in range(item.copies)]
