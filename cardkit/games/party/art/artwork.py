"""The party cards: a point card is a speech bubble on colour, and an answer is plain.

Lengths are in units of a millimetre on a 63 × 88 mm card, and grow and shrink with the card.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from cardkit.deck.model import Card
from cardkit.drawing.colours import contrast, mix, readable_on
from cardkit.drawing.shapes import SAFE, Box, Drawing
from cardkit.games.party.art.icons import ICON, bubble, confetti, icon, sprinkle
from cardkit.games.party.art.leaflet import leaflet
from cardkit.games.party.art.parts import bonus_rule, party_parts, party_values, played_bonus
from cardkit.games.party.art.picture_card import draw_picture_card
from cardkit.games.party.cards import BLANK, CardPicture, PartyCard, PointCard, bonus_name
from cardkit.i18n import _
from cardkit.layout.artwork import Artwork
from cardkit.layout.content import LeafletBlock, Piece
from cardkit.layout.design.contract import Part, Value
from cardkit.layout.furniture import FOOTER

_SMALLEST_TEXT = 7
_SMALL_PRINT_CONTRAST = 4.5


class PartyArtwork(Artwork):
    def pieces(self, card: Card) -> Iterable[Piece]:
        assert isinstance(card, PartyCard)
        text = "" if card.write_in else card.wording.by_language.get(self.lang, "")
        if isinstance(card, PointCard):
            bonus = played_bonus(self, card)
            front = self.point_front(text, card.pick, bonus, card.picture)
            self.footer(front, card, self._on_ground)
        else:
            front = self.answer_front(text, card.picture)
            self.footer(front, card, self._faint)
        return [Piece(front, self._backs[card.kind], card.kind)]

    def blanks(self) -> Iterable[Piece]:
        return [
            Piece(self.point_front("", None, None), self._backs["point"], "point"),
            Piece(self.answer_front(""), self._backs["answer"], "answer"),
        ]

    def leaflet(self) -> Iterable[LeafletBlock]:
        example = Drawing(85, 50)
        scale = min(42 / self.size.height, 34 / self.size.width)
        prompt = _("This year’s family photo was ruined by {blank}.").format(blank=BLANK)
        example.card(self.point_front(prompt, 1, None), 25, 25, scale, -5)
        example.card(self.answer_front(_("A goat in a hurry")), 60, 25, scale, 5)
        return leaflet(self.deck, example, self.colours["bonus"])

    def group_title(self, group: str) -> str:
        return _("Point cards") if group == "point" else _("Answer cards")

    def pile_colour(self, pile: str) -> str:
        return self.colours["answer" if pile == "answer" else "accent"]

    def parts(self) -> Mapping[str, Part]:
        return {**super().parts(), **party_parts(self)}

    def values(self) -> Mapping[str, Value]:
        return {**super().values(), **party_values(self)}

    def essentials(self, card: Card) -> Iterable[Sequence[str]]:
        yield ("text",)
        if played_bonus(self, card):
            yield ("bonus", "bonus.name", "bonus.rule")
        if isinstance(card, PointCard) and card.pick > max(card.label(self.lang).count(BLANK), 1):
            yield ("pick.text", "pick")

    def has_blanks(self, card: Card | None) -> bool:
        return isinstance(card, PointCard) or (isinstance(card, PartyCard) and card.write_in)

    # The fronts. With no text, a card gets lines to write on.

    def point_front(
        self, text: str, pick: int | None, bonus: str | None, picture: CardPicture | None = None
    ) -> Drawing:
        front = Drawing(*self.size, self._ground)
        if (pick, bonus) not in self._point_frames:
            self._point_frames[pick, bonus] = self._point_frame(pick, bonus)
        front.place(self._point_frames[pick, bonus])
        self._wording(front, text, self._bubble_box(bonus), picture, blanks=True)
        return front

    def answer_front(self, text: str, picture: CardPicture | None = None) -> Drawing:
        front = Drawing(*self.size, self.colours["paper"])
        front.place(self._answer_frame)
        self._wording(front, text, self._bubble_box(None), picture, blanks=False)
        return front

    def _wording(
        self, front: Drawing, text: str, speech: Box, picture: CardPicture | None, *, blanks: bool
    ) -> None:
        if picture:
            draw_picture_card(self, front, picture, text, speech, is_point=blanks)
            return
        box = speech.inset(4 * self.unit)
        if not text:
            for line in range(1, int(box.height / 9) + 1):
                y = box.y + 9 * line - 1
                rule = mix(self.colours["text"], self.colours["paper"], 0.7)
                front.line(box.x, y, box.x + box.width, y, stroke=rule, line=0.2)
            return
        self.write(
            front,
            text,
            box,
            size=max((15.5 if blanks else 17) * self.unit, _SMALLEST_TEXT),
            min_size=max(9 * min(self.unit, 1), _SMALLEST_TEXT),
            weight="bold",
            colour=self.colours["text"],
            valign="middle",
            leading=1.18,
            balance=self.draws_text,
            blanks=blanks,
        )

    @cached_property
    def _point_frames(self) -> dict[tuple[int | None, str | None], Drawing]:
        return {}

    def _bubble_box(self, bonus: str | None) -> Box:
        bottom = self._foot - (21.5 if bonus else 8) * self.unit
        return Box(
            self._margin, self._margin, self.size.width - 2 * self._margin, bottom - self._margin
        )

    def _point_frame(self, pick: int | None, bonus: str | None) -> Drawing:
        frame, box = Drawing(*self.size), self._bubble_box(bonus)
        outline = self.colours["accent"] if self.ink_saver else None
        frame.path(bubble(box, self.unit), fill=self.colours["paper"], stroke=outline, line=0.7)
        if pick:
            self._pick_marker(frame, pick, box)
        if bonus:
            self._bonus(frame, bonus)
        return frame

    def _pick_marker(self, frame: Drawing, pick: int, box: Box) -> None:
        """A tag on the bubble's edge, which stands out when more than one card is asked for."""
        unit = self.unit
        fill = self.colours["bonus"] if pick > 1 else self._ground
        ink = readable_on(fill)
        cards = min(pick, 3)
        fan = (2.2 + 1.5 * cards) * unit
        width, height = fan + 17 * unit, 7 * unit
        x, middle = box.x + box.width - width - 5 * unit, box.y + box.height
        edge = self.colours["accent"] if self.ink_saver else self.colours["paper"]
        frame.rect(
            x, middle - height / 2, width, height, height / 2, fill=fill, stroke=edge, line=0.5
        )
        card = Drawing()
        card.rect(-1.55, -2.15, 3.1, 4.3, 0.55, fill=ink, stroke=fill, line=0.3)
        for index in range(cards):
            turn = 14 * (index - (cards - 1) / 2) if cards > 1 else -10
            frame.place(card, x + (4.4 + 1.5 * index) * unit, middle, scale=unit, rotate=turn)
        room = Box(x + fan + 2.6 * unit, middle - height / 2, 12.6 * unit, height)
        size, least = 9.5 * unit, 5 * unit
        text = _("Pick {count}").format(count=pick)
        self.headline(frame, text, room, size=size, min_size=least, colour=ink, max_lines=1)

    def _bonus(self, frame: Drawing, bonus: str) -> None:
        unit, colour = self.unit, self.colours["bonus"]
        top, left = self._foot - 14.5 * unit, self._margin + (ICON + 2.5) * unit
        frame.place(icon(bonus, colour), self._margin, top, scale=unit)
        width = self.size.width - self._margin - left
        self.write(
            frame,
            bonus_name(bonus),
            Box(left, top + 0.6 * unit, width, 6.4 * unit),
            size=15 * unit,
            min_size=8 * unit,
            weight="black",
            colour=self.legible(colour, self._ground),
            max_lines=1,
        )
        self.write(
            frame,
            bonus_rule(bonus),
            Box(left, top + 7.2 * unit, width, 7 * unit),
            size=max(7.5 * unit, 6 * min(unit / 0.69, 1)),
            min_size=5 * unit,
            weight="bold",
            colour=self._on_ground,
            leading=1.05,
        )

    @cached_property
    def _answer_frame(self) -> Drawing:
        """An outline and little else, to spare ink: most of the deck is answers."""
        frame, unit, box = Drawing(*self.size), self.unit, self._bubble_box(None)
        outline = bubble(box, unit, tail_right=True)
        frame.path(outline, stroke=self.colours["answer"], line=0.8 * unit)
        if self._festive:
            colours = [self.colours[name] for name in ("accent", "bonus", "answer")]
            below = box.y + box.height + 4.2 * unit
            frame.place(sprinkle(colours), box.x + 3 * unit, below, scale=unit)
        return frame

    # The backs.

    @cached_property
    def _backs(self) -> dict[str, Drawing]:
        paper, accent = self.colours["paper"], self.colours["accent"]
        return {
            "point": self._back("point", self._ground, accent if self.ink_saver else paper, accent),
            "answer": self._back("answer", paper, self.colours["answer"], self.colours["answer"]),
        }

    def _back(self, kind: str, ground: str, speech: str, own: str) -> Drawing:
        """`speech` is the bubble's colour, and `own` the colour that stands for this kind."""
        back, unit = Drawing(*self.size, ground), self.unit
        width, height = self.size
        box = Box(width / 2 - 22 * unit, height / 2 - 19 * unit, 44 * unit, 29 * unit)
        tag = Box(width / 2 - 17 * unit, height / 2 + 16.5 * unit, 34 * unit, 7 * unit)
        if self.back_picture(back):
            # The piles must still be told apart.
            tag = tag._replace(y=height - self._margin - tag.height)
            back.rect(*tag, tag.height / 2, fill=own)
            self._kind(back, kind, tag, readable_on(own))
            return back
        title = box.inset(3.5 * unit)
        if self.style["logo"]:
            box = box._replace(y=box.y - 17 * unit, height=box.height + 17 * unit)
        if self._festive:
            colours = [self.colours["bonus"], self.colours["answer"]]
            colours.append(mix(self.colours["accent"], self.colours["paper"], 0.5))
            clear = [box, Box(tag.x + unit, box.y, 32 * unit, tag.y + 5 * unit - box.y)]
            back.place(confetti(back.box, unit, colours, clear))
        solid = kind == "point" and not self.ink_saver
        inside = speech if solid else self.colours["paper"]
        outline = bubble(box, unit, tail_right=kind == "answer")
        back.path(outline, fill=inside, stroke=speech, line=1.1 * unit)
        self.logo(back, box.inset(3 * unit)._replace(height=15.5 * unit), inside)
        size, least = 21 * unit, 6 * unit
        ink = self.legible(own, inside)
        self.headline(back, self.title, title, size=size, min_size=least, colour=ink, leading=1.05)
        self._kind(back, kind, tag, self.legible(speech, ground))
        return back

    def _kind(self, back: Drawing, kind: str, box: Box, colour: str) -> None:
        name = (_("Point card") if kind == "point" else _("Answer card")).upper()
        room, size, least = box.inset(self.unit), 11 * self.unit, 6 * self.unit
        self.headline(back, name, room, size=size, min_size=least, colour=colour, max_lines=1)

    # Measures and colours.

    @cached_property
    def _margin(self) -> float:
        return max(5 * self.unit, SAFE)

    @cached_property
    def _foot(self) -> float:
        """Where the footer begins."""
        return self.size.height - SAFE - FOOTER

    @cached_property
    def _festive(self) -> bool:
        return self.style["confetti"] and not self.ink_saver and not self.checking

    @cached_property
    def _ground(self) -> str:
        return self.colours["paper" if self.ink_saver else "accent"]

    @cached_property
    def _on_ground(self) -> str:
        return readable_on(self._ground)

    @cached_property
    def _faint(self) -> str:
        paper = self.colours["paper"]
        grey = mix(self.colours["text"], paper, 0.42)
        return grey if contrast(grey, paper) >= _SMALL_PRINT_CONTRAST else readable_on(paper)


ARTWORK = PartyArtwork
