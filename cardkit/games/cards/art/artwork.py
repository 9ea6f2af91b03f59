"""How a card looks with no layout: its first text as a title, its picture, and every other cell."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from cardkit.blocks import Grid, Heading
from cardkit.deck.model import Card
from cardkit.drawing.colours import WHITE, mix, readable_on
from cardkit.drawing.shapes import BLEED, SAFE, Box, Drawing
from cardkit.drawing.text.fitting import TextOptions
from cardkit.games.cards.art.body import Body
from cardkit.games.cards.cards import MAIN_PILE, AnyCard
from cardkit.i18n import _, number
from cardkit.layout.artwork import Artwork
from cardkit.layout.content import LeafletBlock, Piece
from cardkit.layout.design.cells import Cell
from cardkit.layout.design.contract import Value
from cardkit.layout.furniture import FOOTER
from cardkit.strings import folded

_PILE_COLOURS = ("accent", *(f"pile_{place}" for place in range(2, 9)))


class CardsArtwork(Artwork):
    def piles_of(self, card: Card) -> list[str]:
        assert isinstance(card, AnyCard)
        return [card.pile]

    def pile_names(self) -> list[str]:
        return list(self._piles) or [MAIN_PILE]

    def pieces(self, card: Card) -> Iterator[Piece]:
        assert isinstance(card, AnyCard)
        yield Piece(self._front(card), self._back(card.pile), card.pile)

    def blanks(self) -> Iterator[Piece]:
        for pile in self.pile_names():
            yield Piece(self._framed(pile), self._back(pile), pile)

    def group_title(self, group: str) -> str:
        cards = self._piles.get(group)
        title = next(filter(None, (card.pile_title.get(self.lang) for card in cards or ())), "")
        return title or (_("Cards") if group == MAIN_PILE else group)

    def values(self) -> Mapping[str, Value]:
        def title(card: Card | None, pile: str) -> str:
            return "" if pile == MAIN_PILE else self.pile_title(pile)

        return {**super().values(), "pile.title": title}

    def leaflet(self) -> Iterator[LeafletBlock]:
        yield Heading(_("In the box"))
        rows = [
            [self.group_title(pile), number(self._count(pile, cards))]
            for pile, cards in self._piles.items()
        ]
        yield Grid([_("Pile"), _("Cards")], rows)

    def _count(self, pile: str, cards: list[AnyCard]) -> int:
        front = self.designer.art_of(pile).style.layouts.get("front")
        return sum(card.copies for card in cards) * (front.faces if front else 1)

    @cached_property
    def _piles(self) -> dict[str, list[AnyCard]]:
        piles: dict[str, list[AnyCard]] = {}
        for card in self.deck.own(AnyCard):
            if card.copies:
                piles.setdefault(card.pile, []).append(card)
        return piles

    @cached_property
    def _colour_order(self) -> list[str]:
        """By the alphabet, so that sorting the sheet changes no colour, and a base's come first."""
        order: list[str] = []
        for each in (*reversed(self.deck.bases), self.deck):
            order += sorted({folded(card.pile) for card in each.own(AnyCard)} - {*order})
        return order

    def pile_colour(self, pile: str) -> str:
        return self.colours[self.colour_name(pile)]

    def colour_name(self, pile: str) -> str:
        """Which of the style's colours the pile has."""
        order = self._colour_order
        place = order.index(folded(pile)) if folded(pile) in order else 0
        has_own = "accent" in self.style.pile_colours
        return "accent" if has_own else _PILE_COLOURS[place % len(_PILE_COLOURS)]

    # The front.

    @cached_property
    def _room(self) -> Box:
        margin = SAFE + 2.5 * self.unit
        width, height = self.size
        return Box(margin, margin, width - 2 * margin, height - 2 * margin - FOOTER)

    def _framed(self, pile: str) -> Drawing:
        colour, paper = self.pile_colour(pile), self.colours["paper"]
        front = Drawing(*self.size, paper if self.ink_saver else colour)
        front.rect(*front.box.inset(SAFE - 0.7), 2.6 * self.unit, fill=paper, stroke=colour)
        return front

    def _front(self, card: AnyCard) -> Drawing:
        front, unit, room = self._framed(card.pile), self.unit, self._room
        colour, paper = self.pile_colour(card.pile), self.colours["paper"]
        words, figures, settings = (
            [cell for name in names if (cell := self.cells.printed(card, name)).text]
            for names in self.cells.own_names
        )
        image = self.cells.printed(card, "image")
        title = words.pop(0) if words else None
        if not (title or image.text) and len(figures) == 1:
            title = figures.pop()
        body = Body(self, words, figures + settings, room.width)
        if title and not (body or image.text):
            self._title(front, title, room, colour, 22 * unit)
        elif title:
            height = self._title_height(title, room, 16 * unit)
            self._title(front, title, room._replace(height=height), colour, 16 * unit)
            room = _below(room, height + 2 * unit)
            if not image.text:
                middle = room.x + room.width / 2
                front.line(middle - 6 * unit, room.y, middle + 6 * unit, room.y, stroke=colour)
                room = _below(room, 2 * unit)
        if image.text:
            wanted = body.height(room.height * 0.6) + 2.5 * unit if body else 0
            box = room._replace(height=max(room.height - wanted, room.height * 0.3))
            self.card_picture(front, card, box, radius=1.6 * unit)
            room = _below(room, box.height + 2.5 * unit)
        if not (title or body or image.text):
            self.report_blank(card)
        body.draw(front, room, colour)
        left, width = self._room.x, self._room.width
        foot = Box(left, self.size.height - SAFE - FOOTER - 0.3, width, FOOTER)
        card = replace(card, set=self.cells.get(card, "set").text or card.set)
        self.footer(front, card, mix(self.colours["text"], paper, 0.35), foot)
        return front

    def _title_height(self, title: Cell, room: Box, size: float) -> float:
        most = room._replace(height=room.height * 0.4)
        options = TextOptions(size=size, min_size=min(size, 7), weight="black", leading=1.08)
        return min(self.measure(title.text, most, **options).height + 1, most.height)

    def _title(self, front: Drawing, title: Cell, box: Box, colour: str, size: float) -> None:
        ink = self.legible(colour, self.colours["paper"])
        options = TextOptions(size=size, min_size=min(size, 7), colour=ink, leading=1.08)
        self.headline(front, title.text, box, title.column, **options)

    # The back.

    @cached_property
    def _backs(self) -> dict[str, Drawing]:
        return {}

    def _back(self, pile: str) -> Drawing:
        if pile not in self._backs:
            self._backs[pile] = self._new_back(pile)
        return self._backs[pile]

    def _new_back(self, pile: str) -> Drawing:
        colour, unit = self.pile_colour(pile), self.unit
        ground = WHITE if self.ink_saver else colour
        back = Drawing(*self.size, ground)
        if self.back_picture(back):
            return back
        ink = self.legible(colour, ground)
        if not self.ink_saver:
            _lattice(back, mix(ground, readable_on(ground), 0.14), 7 * unit)
        x, y = back.width / 2, back.height / 2
        tall = (21 if self.style["logo"] else 13) * unit
        plate = Box(x - 23 * unit, y - tall, 46 * unit, 2 * tall)
        back.rect(*plate, 4 * unit, fill=ground, stroke=ink, line=0.7 * unit)
        back.rect(*plate.inset(1.5 * unit), 2.7 * unit, stroke=ink, line=0.2 * unit)
        room = plate.inset(3.5 * unit)
        if self.logo(back, room._replace(height=15 * unit), ground):
            room = _below(room, 16 * unit)
        if pile != MAIN_PILE:
            room = room._replace(height=room.height - 6 * unit)
            name = Box(room.x, room.y + room.height + 0.5 * unit, room.width, 5.5 * unit)
            text = self.shortened(self.group_title(pile).upper(), name.inset(unit), 9 * unit, 5)
            self.headline(back, text, name, size=9 * unit, min_size=4, colour=ink, max_lines=1)
        self.headline(back, self.title, room, size=19 * unit, min_size=5, colour=ink, leading=1.05)
        return back


def _below(room: Box, by: float) -> Box:
    return Box(room.x, room.y + by, room.width, max(room.height - by, 0.1))


def _lattice(back: Drawing, colour: str, step: float) -> None:
    """Diamonds over the whole back, so that a cut a little off does not mark a card."""
    columns, rows = (math.ceil((side / 2 + BLEED) / step) for side in back.size)
    reach = 0.42 * step
    diamonds = (
        f"M{back.width / 2 + column * step:g} {back.height / 2 + row * step - reach:g}"
        f"l{reach:g} {reach:g} {-reach:g} {reach:g} {-reach:g} {-reach:g}Z"
        for row in range(-rows, rows + 1)
        for column in range(-columns, columns + 1)
    )
    back.path("".join(diamonds), fill=colour)


ARTWORK = CardsArtwork
