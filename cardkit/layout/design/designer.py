"""Which sides of a deck come from layouts, and which from the game's own artwork."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from cardkit.deck.model import SETTINGS_FILE, Card
from cardkit.deck.table import Wording
from cardkit.drawing.shapes import Drawing
from cardkit.findings import quoted, suggestion, warning
from cardkit.i18n import _, language
from cardkit.layout.content import Piece
from cardkit.layout.design.contract import Designable
from cardkit.layout.style import DEDICATION, pile_tables
from cardkit.strings import folded

if TYPE_CHECKING:
    from cardkit.layout.design.painter import Painter

SIDES = ("front", "back")


@dataclass(frozen=True, kw_only=True)
class Dedication(Card):
    """The one card that is in no table."""

    kind: ClassVar[str] = DEDICATION


class Designer:
    def __init__(self, art: Designable) -> None:
        self._art = art
        self._pile_arts: dict[str, Designable] = {}
        self._painters: dict[tuple[str, str], Painter | None] = {}
        self._styled = {folded(name) for name in art.style.piles}
        self.is_needed = bool(art.style.layouts or self._styled)

    @property
    def pile_arts(self) -> list[Designable]:
        return list(self._pile_arts.values())

    @property
    def painted(self) -> set[Drawing]:
        """The sides that layouts have made so far. They have been checked as they were made."""
        return {side for each in self._painters.values() if each for side in each.sides}

    def art_of(self, pile: str) -> Designable:
        """The artwork in the pile's own style, if it has one."""
        is_dedication = pile == DEDICATION and self._art.style[DEDICATION]
        if folded(pile) not in self._styled and not is_dedication:
            return self._art
        if pile not in self._pile_arts:
            self._pile_arts[pile] = self._art.for_pile(pile)
        return self._pile_arts[pile]

    def painter(self, pile: str, side: str) -> "Painter | None":
        """None for a side that the game draws."""
        if (pile, side) not in self._painters:
            art = self.art_of(pile)
            painter = None
            if layout := art.style.layouts.get(side):
                from cardkit.layout.design.painter import Painter

                painter = Painter(layout, art, pile, side)
            self._painters[pile, side] = painter
        return self._painters[pile, side]

    def check(self) -> None:
        """Report the faults of every pile's style and layouts, also where it has no cards yet."""
        art, piles = self._art, self._art.pile_names()
        for pile in piles if self.is_needed else ():
            for side in SIDES:
                self.painter(pile, side)
        known = {folded(pile) for pile in (*piles, DEDICATION)}
        for name in pile_tables(art.deck):
            if folded(name) not in known:
                with language(art.reader):
                    message = _("No card is in the pile {name}, so its style changes nothing.")
                    text = f"{message.format(name=quoted(name))} {suggestion(name, piles)}"
                art.note(warning("unknown-setting", f"[style.piles] {text}", SETTINGS_FILE))

    @property
    def has_standard_front(self) -> bool:
        """Whether some pile's fronts show all that the game's own design does."""
        layouts = (self.art_of(pile).style.layouts.get("front") for pile in self._art.pile_names())
        return any(layout is None or layout.shows_standard for layout in layouts)

    def pieces(self, card: Card | None, pile: str) -> list[Piece]:
        """A card's pieces in one pile, or with no card the pile's write-your-own piece."""
        art = self.art_of(pile)
        front, back = self.painter(pile, "front"), self.painter(pile, "back")
        faces = range(1, (front.binding.layout.faces if front and card else 1) + 1)
        pieces, shown, applied = [], [], set[str]()
        with art.drawing(card):
            standard = None if front else art.standard_piece(card, pile)
            for face in faces:
                sides: list[Drawing | None] = []
                for painter in (front, back):
                    side, layers = painter.paint(card, face) if painter else (None, [])
                    sides.append(side)
                    if front and painter is front:
                        shown += layers
                        applied |= front.applied
                face_up = standard.front if standard else sides[0]
                assert face_up is not None
                face_down = sides[1] or (standard or art.standard_piece(None, pile)).back
                pieces.append(Piece(face_up, face_down, pile))
            if card and front:
                from cardkit.layout.design.left_off import check_shown

                check_shown(art, card, front.binding, shown, applied)
        return pieces

    def dedication(self) -> tuple[Card, Piece] | None:
        art = self._art
        if not art.style[DEDICATION]:
            return None
        own = self.art_of(DEDICATION)
        with own.drawing(None):
            front, back = self.painter(DEDICATION, "front"), self.painter(DEDICATION, "back")
            if not front:
                return None
            pictured = Drawing(*front.size)
            own.back_picture(pictured)
            piece = Piece(
                front.paint(None)[0], back.paint(None)[0] if back else pictured, DEDICATION
            )
            label = Wording(shared=art.pile_title(DEDICATION))
        return Dedication(id=DEDICATION, file=SETTINGS_FILE, row=0, wording=label), piece
