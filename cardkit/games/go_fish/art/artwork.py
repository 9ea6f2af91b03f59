"""How a Go Fish deck looks: sea cards, an ordinary pack or quartets, by its settings."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from cardkit.deck.model import Card
from cardkit.drawing.shapes import Drawing
from cardkit.findings import Finding
from cardkit.games.go_fish.art.lattice_back import lattice_back
from cardkit.games.go_fish.art.leaflet import leaflet
from cardkit.games.go_fish.art.pack.card import PackCards, suit_of
from cardkit.games.go_fish.art.quartet_card import QuartetCards
from cardkit.games.go_fish.art.score_page import score_pages
from cardkit.games.go_fish.art.sea_card import BLANK_COLOUR, SeaCards
from cardkit.games.go_fish.cards import GROUP, INDEX, Rank, is_quartets
from cardkit.games.go_fish.pack import SUITS
from cardkit.i18n import _, language
from cardkit.layout.artwork import Artwork
from cardkit.layout.content import Extra, LeafletBlock, Piece
from cardkit.layout.design.contract import Part, Slot, Value


class GoFishArtwork(Artwork):
    @cached_property
    def _sea(self) -> SeaCards:
        return SeaCards(self)

    @cached_property
    def _cards(self) -> SeaCards | PackCards | QuartetCards:
        if is_quartets(self.deck.rules):
            return QuartetCards(self)
        if any("suits" in table.switches for table in self.deck.tables.values()):
            return PackCards(self)
        return self._sea

    @cached_property
    def _back(self) -> Drawing:
        if self._cards is self._sea:
            return self._sea.back()
        return lattice_back(self, isinstance(self._cards, PackCards))

    @cached_property
    def _sign_advice(self) -> list[Finding]:
        with language(self.reader):
            return list(self._sea.advice())

    def versions(self, card: Card) -> Sequence[Card]:
        assert isinstance(card, Rank)
        return card.in_suits() if isinstance(self._cards, PackCards) else [card]

    def pieces(self, card: Card) -> Iterator[Piece]:
        assert isinstance(card, Rank)
        if self._cards is self._sea:
            self.note(*self._sign_advice)
        yield Piece(self._cards.front(card), self._back, "rank")

    def blanks(self) -> Iterator[Piece]:
        yield Piece(self._cards.blank(), self._back, "rank")

    def group_title(self, group: str) -> str:
        return _("Cards")

    def parts(self) -> Mapping[str, Part]:
        cards = self._cards

        def figure(slot: Slot) -> None:
            if not isinstance(card := slot.card, Rank):
                return
            if not isinstance(cards, SeaCards):
                cards.figure(slot.drawing, card, slot.box)
            elif card.image:
                whole = not self.style["crop"]
                self.photo(slot.drawing, card.image, slot.box, focus=card.focus, whole=whole)
            else:
                slot.drawing.fit(self._sea.figure(card), slot.box)

        def suit(slot: Slot) -> None:
            if isinstance(slot.card, Rank) and isinstance(cards, PackCards):
                slot.drawing.fit(cards.sign(slot.card), slot.box)

        def fellows(slot: Slot) -> None:
            if isinstance(slot.card, Rank) and isinstance(cards, QuartetCards):
                cards.fellows(slot.drawing, slot.card, slot.box)

        return {**super().parts(), "figure": figure, "suit": suit, "fellows": fellows}

    def values(self) -> Mapping[str, Value]:
        cards, values = self._cards, {**super().values()}
        values["rank.colour"] = _of_rank(cards.colour, BLANK_COLOUR)
        if isinstance(cards, PackCards):
            values["rank.index"] = _of_rank(lambda rank: rank.corner(self.lang))
            values["rank.suit"] = _of_rank(self._suit_name)
        elif isinstance(cards, QuartetCards):
            values["rank.index"] = _of_rank(cards.index)
            values["rank.group"] = _of_rank(lambda rank: cards.group(rank).name)
        return values

    def essentials(self, card: Card) -> Iterable[Sequence[str]]:
        if isinstance(self._cards, QuartetCards):
            return [("fellows",), ("rank.group", "group", "rank.index")]
        if isinstance(self._cards, PackCards):
            return [("rank.index", "index", "name", "figure"), ("suit", "figure", "rank.suit")]
        return [("name", "figure", "image")]

    def column_advice(self, name: str) -> str | None:
        has_suits = isinstance(self._cards, PackCards)
        if name in (GROUP.name, *GROUP.aliases) and not is_quartets(self.deck.rules):
            return _(
                'To collect these groups, write variant = "quartets" under [rules] in deck.toml. '
                "The column does nothing now."
            )
        if name in (INDEX.name, *INDEX.aliases) and not has_suits:
            return _(
                "To print an ordinary pack with this column in the corners, write suits = true "
                "under [style] in deck.toml. The column does nothing now."
            )
        return "" if has_suits and name in (f"image {suit}" for suit in SUITS) else None

    def leaflet(self) -> Iterable[LeafletBlock]:
        return leaflet(self)

    def extras(self) -> Iterable[Extra]:
        return score_pages(self)

    def _suit_name(self, rank: Rank) -> str:
        with language(self.lang):
            return _(SUITS[suit_of(rank)])


def _of_rank(value: Callable[[Rank], str], blank: str = "") -> Value:
    return lambda card, pile: value(card) if isinstance(card, Rank) else blank


ARTWORK = GoFishArtwork
