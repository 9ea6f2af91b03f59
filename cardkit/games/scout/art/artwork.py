"""What is printed for a Scout deck."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial

from cardkit.deck.model import Card
from cardkit.drawing.colours import mix
from cardkit.drawing.outlines import points_path, rect_path
from cardkit.drawing.shapes import BLEED, SAFE, Box, Drawing
from cardkit.games.scout.art.extras import extras
from cardkit.games.scout.art.fronts import Fronts
from cardkit.games.scout.art.halves import printed_halves
from cardkit.games.scout.art.leaflet import leaflet
from cardkit.games.scout.art.shapes import around, star
from cardkit.games.scout.cards import Pack, Pair
from cardkit.i18n import _
from cardkit.layout.artwork import Artwork
from cardkit.layout.content import Extra, LeafletBlock, Piece
from cardkit.layout.design.contract import Part, Slot, Value
from cardkit.layout.design.parts import place_card
from cardkit.layout.furniture import FOOTER

_GROUP = "pair"
_RAYS = 16
# On a mini card the id would run into the ring, and its numbers name it anyway.
_MIN_SCALE_FOR_ID = 0.8


class ScoutArtwork(Artwork):
    @cached_property
    def fronts(self) -> Fronts:
        return Fronts(self)

    @cached_property
    def pack(self) -> Pack:
        return Pack(self.deck)

    def pieces(self, card: Card) -> Iterator[Piece]:
        assert isinstance(card, Pair)
        if card.unread:
            return
        upper, lower = self._halves(card)
        front = self.fronts.card(upper, lower, self.pack.marks(card))
        ink, box = self.fronts.footer_ink(lower), self.fronts.footer_box(FOOTER)
        roomy = self.fronts.scale >= _MIN_SCALE_FOR_ID
        self.footer(front, card if roomy else replace(card, id=""), ink, box)
        yield Piece(front, self.back, _GROUP)

    def _halves(self, card: Pair) -> tuple[int, int]:
        return printed_halves(card, self.style)

    def piles_of(self, card: Card) -> list[str]:
        return [] if isinstance(card, Pair) and card.unread else [_GROUP]

    def parts(self) -> Mapping[str, Part]:
        def halves(slot: Slot) -> None:
            if isinstance(card := slot.card, Pair):
                place_card(slot, self.fronts.card(*self._halves(card), self.pack.marks(card)))
            else:
                place_card(slot, self.fronts.blank())

        return {**super().parts(), "halves": halves}

    def values(self) -> Mapping[str, Value]:
        def number(half: int, card: Card | None, pile: str) -> str:
            return str(self._halves(card)[half]) if isinstance(card, Pair) else ""

        def colour(half: int, card: Card | None, pile: str) -> str:
            return self.fronts.colour(self._halves(card)[half]) if isinstance(card, Pair) else ""

        values = dict(super().values())
        for half, name in enumerate(("upper", "lower")):
            values[f"{name}.number"] = partial(number, half)
            values[f"{name}.colour"] = partial(colour, half)
        return values

    def essentials(self, card: Card) -> Iterable[Sequence[str]]:
        return [("halves", "low", "upper.number"), ("halves", "high", "lower.number")]

    def blanks(self) -> Iterable[Piece]:
        return [Piece(self.fronts.blank(), self.back, _GROUP)]

    def leaflet(self) -> Iterable[LeafletBlock]:
        return leaflet(self, self.fronts)

    def extras(self) -> Iterable[Extra]:
        return extras(self)

    def group_title(self, group: str) -> str:
        return _("Number cards")

    @cached_property
    def back(self) -> Drawing:
        """The back, which is the same either way up."""
        width, height = self.size
        back = Drawing(width, height, self.colours["back_ground"])
        if self.back_picture(back):
            return back
        if not self.ink_saver:
            back.place(self._rays(), width / 2, height / 2, clip=rect_path(*back.box.inset(-BLEED)))
        scale, end = self.fronts.scale, Drawing()
        box = Box(SAFE + 2 * scale, SAFE + 3 * scale, width - 2 * SAFE - 4 * scale, 17 * scale)
        size, least = 27 * scale, min(7, 27 * scale)
        ink = self.colours["back_text"]
        self.headline(end, self.title, box, size=size, min_size=least, colour=ink, leading=1.05)
        # In the rosette's place, once for each end.
        logo = Box(width / 2 - 18 * scale, height / 2 - 18 * scale, 36 * scale, 16.5 * scale)
        has_logo = self.logo(end, logo, self.colours["back_ground"])
        back.place(end)
        back.place(end, width, height, rotate=180)
        if not has_logo:
            back.place(self._rosette(), width / 2, height / 2, scale=scale)
        return back

    def _rays(self) -> Drawing:
        rays, reach = Drawing(), sum(self.size)
        wedges = (
            [(0, 0), around(reach, (ray - 0.25) / _RAYS), around(reach, (ray + 0.25) / _RAYS)]
            for ray in range(_RAYS)
        )
        tint = mix(self.colours["back_ground"], self.colours["back_text"], 0.09)
        rays.path("".join(map(points_path, wedges)), fill=tint)
        return rays

    def _rosette(self) -> Drawing:
        rosette, trim = Drawing(), self.colours["trim"]
        rosette.circle(0, 0, 18, fill=self.colours["back_ground"], stroke=trim, line=0.7)
        # Opposite balls are alike.
        for place, number in enumerate((2, 4, 6, 8, 7, 5) * 2):
            rosette.circle(*around(14.2, place / 12), 1.9, fill=self.fronts.colour(number))
        rosette.path(star(8, 4.8, 10.4), fill=trim)
        rosette.circle(0, 0, 2.4, fill=self.colours["back_ground"])
        return rosette


ARTWORK = ScoutArtwork
