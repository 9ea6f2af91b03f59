"""A layout and a card, made into a side of that card."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cardkit.deck.model import Card
from cardkit.drawing.shapes import SAFE, Box, Drawing, Size
from cardkit.i18n import _, language
from cardkit.layout.design.binding import (
    ABSENT,
    FILLED,
    Binding,
    Bound,
    Condition,
    Name,
    Template,
)
from cardkit.layout.design.cells import Cell
from cardkit.layout.design.checks import Layer, SideChecks, beneath
from cardkit.layout.design.contract import Designable, Slot
from cardkit.layout.design.elements import draw_element
from cardkit.layout.design.files.keys import COLOUR_KEYS
from cardkit.layout.design.files.model import AUTO, Element, Layout
from cardkit.layout.design.geometry import Scale, before_turning, middle
from cardkit.layout.design.runs import runs_of
from cardkit.layout.furniture import FOOTER
from cardkit.layout.sizes import NAMED
from cardkit.sheets.deck_files import BadFile
from cardkit.strings import decimal_number, folded, yes_or_no

# These look the same on every card of a pile.
_FIXED_PARTS = ("logo", "mark")


def _follows_ground(kind: str, values: Mapping[str, Any]) -> bool:
    """Whether an element takes a colour from what is beneath, and so differs with it."""
    if AUTO in (values.get(key) for key in COLOUR_KEYS):
        return True
    if kind in ("text", "shape"):
        return not (values.get("colour") or values.get("fill"))
    return kind == "part" or (kind == "icons" and ("of" in values or "colour" not in values))


class Painter:
    """What is alike on several cards is drawn once, so that a PDF also stores it once."""

    def __init__(self, layout: Layout, art: Designable, pile: str, side: str) -> None:
        self._art, self._pile, self._side = art, pile, side
        self.size = art.pile_size(pile)
        with language(art.reader):
            self.binding = Binding(layout, art)
        art.note(*self.binding.faults)
        self._written = layout.size or self._assumed_size()
        self._checks = SideChecks(art)
        self._layers: dict[tuple[Any, ...], Layer] = {}
        self._sides: dict[tuple[Any, ...], tuple[Drawing, list[Layer]]] = {}
        self._card: Card | None = None
        self._face = 1
        # What is named by the elements whose conditions held for the side last painted.
        self.applied: set[str] = set()

    def scale_of(self, element: Element) -> Scale:
        return Scale(element.size or self._written, self.size)

    def paint(self, card: Card | None, face: int = 1) -> tuple[Drawing, list[Layer]]:
        """The side, and the elements that are on it. With no card, every cell is empty."""
        self._card, self._face, self.applied = card, face, set()
        with language(self._art.reader):
            background = self._background()
            layers: list[Layer] = []
            for bound in self.binding.elements:
                if layer := self._layer(bound, layers, background):
                    layers.append(layer)
            key = (background, *map(id, layers))
            if key not in self._sides:
                side = Drawing(*self.size, background)
                for layer in layers:
                    side.place(layer.drawing)
                self._checks.check(side, layers, card)
                self._sides[key] = side, layers
        return self._sides[key]

    @property
    def sides(self) -> list[Drawing]:
        return [side for side, _layers in self._sides.values()]

    def _assumed_size(self) -> Size:
        """The first that has room for the boxes: the game's usual card, the deck's own or poker."""
        boxes = [each.fixed["box"] for each in self.binding.elements if "box" in each.fixed]

        def holds(size: Size) -> bool:
            return all(
                x + w <= size.width + 0.5 and y + h <= size.height + 0.5 for x, y, w, h in boxes
            )

        usual = self._art.style.usual_size
        return next(filter(holds, (usual, self._art.style["size"], NAMED["poker"])), usual)

    def _background(self) -> str:
        values = self._values(self.binding.background)[0] if self.binding.background else {}
        colour: str | None = values.get("fill")
        return colour if colour and colour != AUTO else self._art.colours["paper"]

    def _applies(self, bound: Bound) -> bool:
        is_excepted = bound.unless and all(map(self._holds, bound.unless))
        return all(map(self._holds, bound.when)) and not is_excepted

    def _layer(self, bound: Bound, below: Sequence[Layer], background: str) -> Layer | None:
        element = bound.element
        if not self._applies(bound):
            return None
        self.applied |= {name.name for name in bound.names}
        values, cells = self._values(bound)
        if any(key not in values for key in (element.kind, "box", "count") if key in bound.varying):
            return None
        scale, turn = self.scale_of(element), values.get("rotate", 0)
        box = scale.box(values["box"]) if "box" in values else Box(0, 0, *self.size)
        spot = middle(box)
        if values.get("part") == "footer" and "box" not in values:
            spot = self.size.width - SAFE - 2, self.size.height - SAFE - FOOTER / 2
        under = beneath(below, *spot).colour if _follows_ground(element.kind, values) else None
        ground = under or background
        key = (id(bound), ground, *(cell.text for cell in cells.values()))
        if key in self._layers:
            return self._layers[key]

        art, drawing = self._art, Drawing()
        column = cells[element.kind].column if element.kind in cells else None
        room = before_turning(box, turn)
        slot = Slot(drawing, room, scale.factor, ground, self._pile, self._side, self._card, column)
        slot = slot._replace(has_box="box" in values)
        is_part, reported = element.kind == "part", art.reports
        place = None if is_part else element.settings[element.kind].place
        with art.blaming(place, self._card, column):
            draw_element(art, element.kind, values, slot)
        if turn % 360:
            drawing, upright = Drawing(), drawing
            drawing.place(upright, *middle(box), rotate=turn, anchor=middle(box))
        is_decoration = values.get("overlap") or "pattern" in values
        runs = [] if is_decoration else list(runs_of(drawing))
        columns = {key: cell.column for key, cell in cells.items() if cell.column}
        layer = Layer(element, drawing, box, runs, values, columns)
        # One with a fault is drawn again, so that each card that has the fault is named.
        if art.reports == reported and not (is_part and values["part"] not in _FIXED_PARTS):
            self._layers[key] = layer
        return layer

    def _values(self, bound: Bound) -> tuple[dict[str, Any], dict[str, Cell]]:
        """An element's values on this card. A key whose cells are empty or bad is left out."""
        if not bound.varying:
            return bound.fixed, {}
        values, cells, kind = dict(bound.fixed), {}, bound.element.kind
        for key, template in bound.varying.items():
            cell = cells[key] = self._filled(template)
            if not cell.text:
                continue
            folder: Path | None = None if cell.column else bound.element.place.source.folder
            try:
                values[key] = self.binding.read(kind, key, cell.text, folder)
            except (ValueError, BadFile) as problem:
                is_number = key in ("count", "of", "size", "least_size", "rotate", "radius")
                code = getattr(problem, "code", "bad-number" if is_number else "bad-value")
                setting = bound.element.settings.get(key)
                place = setting.place if setting else bound.element.place
                use = _("The cell gives {key} in {place}.").format(key=key, place=place)
                message = f"{problem} {use}" if cell.column and key != kind else str(problem)
                with self._art.blaming(place, self._card, cell.column):
                    self._art.report("error", code, message, None, None)
        return values, cells

    def _filled(self, template: Template) -> Cell:
        """The text with its cells put in, or nothing if they are all empty."""
        cells = [Cell(piece) if isinstance(piece, str) else self._cell(piece) for piece in template]
        named = [
            cell for piece, cell in zip(template, cells, strict=True) if isinstance(piece, Name)
        ]
        # A fault is laid at the longest cell, which is the one to shorten.
        longest = max(named, key=lambda cell: (bool(cell.text), bool(cell.column), len(cell.text)))
        return Cell("".join(c.text for c in cells).strip() if longest.text else "", longest.column)

    def _cell(self, name: Name) -> Cell:
        art, card = self._art, self._card
        if name.name == "card.face":
            return Cell(str(self._face))
        if not name.is_column:
            with language(art.lang):
                return Cell(art.values()[name.name](card, self._pile))
        if card is None or name.name == ABSENT.name:
            return Cell()
        if name.is_heading:
            return Cell(art.cells.get(card, name.name).heading)
        return art.cells.printed(card, name.name, name.lang)

    def _holds(self, condition: Condition) -> bool:
        """A cell counts in any language, so that one layout serves them all."""
        name, wanted = condition
        if name.is_column and self._card and not (name.lang or name.is_heading):
            texts = list(self._art.cells.variants(self._card, name.name))
        else:
            texts = [self._cell(name).text]
        words = {folded(text) for text in texts} or {""}
        if isinstance(wanted, bool):
            return wanted == any(yes_or_no(word) is not False for word in words)
        if FILLED in wanted and any(words):
            return True
        numbers = set(map(decimal_number, wanted)) - {None}
        return bool(words & wanted or numbers & set(map(decimal_number, words)))
