"""Checking a side that a layout has made: all its text must be on the card, and be readable."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

from cardkit.deck.model import Card
from cardkit.drawing.colours import contrast
from cardkit.drawing.shapes import Box, Drawing
from cardkit.findings import quoted
from cardkit.i18n import _, number
from cardkit.layout.design.contract import Designable
from cardkit.layout.design.files.model import Element
from cardkit.layout.design.probing import Run, colour_at
from cardkit.layout.style import MIN_CONTRAST

# What print shops ask for, and what a pair of scissors needs.
_MARGIN = 3.0


class Layer(NamedTuple):
    """An element as it is drawn on one card."""

    element: Element
    drawing: Drawing
    box: Box
    runs: Sequence[Run]
    values: Mapping[str, Any]
    # By key: the column that its value came from.
    columns: Mapping[str, str]

    @property
    def column(self) -> str | None:
        return self.columns.get(self.element.kind)


def beneath(layers: Sequence[Layer], x: float, y: float) -> tuple[str | None, Layer | None]:
    """The topmost colour at a point, and the element that it belongs to."""
    for layer in reversed(layers):
        if colour := colour_at(layer.drawing, x, y):
            return colour, layer
    return None, None


class SideChecks:
    def __init__(self, art: Designable) -> None:
        self._art = art
        self._said: set[tuple[object, ...]] = set()

    def check(self, side: Drawing, layers: Sequence[Layer], card: Card | None) -> None:
        for at, layer in enumerate(layers):
            if not layer.runs:
                continue
            self._edges(side, layer)
            self._covering(layer, layers[at + 1 :], card)
            if layer.element.kind == "text":
                self._contrast(side, layers[: at + 1], card)
            for lower in layers[:at]:
                self._overlap(layer, lower, card)

    def _edges(self, side: Drawing, layer: Layer) -> None:
        def gap(run: Run) -> float:
            left, top, right, bottom = run.bounds
            return min(left, top, side.width - right, side.height - bottom)

        run, place = min(layer.runs, key=gap), layer.element.place
        text = quoted(run.text.text, 40)
        if gap(run) < 0 and self._is_new("edge", place):
            message = _("{text} runs over the card's edge. Move the element's box onto the card.")
            self._art.note(place.finding(message.format(text=text), "text-overflow"))
        elif (
            0 <= gap(run) < _MARGIN - 0.2
            and layer.element.kind == "text"
            and self._is_new("near", place)
        ):
            message = _(
                "Move the element's box at least {safe} mm in from the card's edge. {text} comes "
                "within {gap} mm of it, and a cut that is a little off would take some letters."
            ).format(text=text, gap=number(gap(run), 1), safe=number(_MARGIN))
            self._art.note(replace(place.finding(message, "safe-zone", "warning"), is_advice=True))

    def _overlap(self, upper: Layer, lower: Layer, card: Card | None) -> None:
        for one, other in product(upper.runs, lower.runs):
            if one.overlaps(other):
                message = _(
                    "{text} lands on {other}. Move the boxes apart ({place} and {other_place}), "
                    "or shorten the text."
                ).format(
                    text=quoted(one.text.text, 30),
                    other=quoted(other.text.text, 30),
                    place=upper.element.place,
                    other_place=lower.element.place,
                )
                self._report("text-overlap", message, upper, card, upper.column or lower.column)
                return

    def _covering(self, layer: Layer, above: Sequence[Layer], card: Card | None) -> None:
        for run in layer.runs:
            if cover := beneath(above, *run.middle)[1]:
                message = _(
                    "{text} is hidden under a later element ({place}). Move one of them, or put "
                    "the text last in the layout."
                ).format(text=quoted(run.text.text, 30), place=cover.element.place)
                self._report("text-overlap", message, layer, card, layer.column)
                return

    def _contrast(self, side: Drawing, layers: Sequence[Layer], card: Card | None) -> None:
        layer = layers[-1]
        for run in layer.runs:
            ground, under = beneath(layers, *run.middle)
            ground, ink = ground or side.background or "#ffffff", run.text.colour
            # An icon in the line may be what lies at its middle.
            is_own_icon = under is layer and not layer.values.get("fill")
            if is_own_icon or (ratio := contrast(ink, ground)) >= MIN_CONTRAST:
                continue
            painted = under.columns if under else {}
            column = layer.columns.get("colour") or next(
                (painted[key] for key in ("fill", "colour", "picture") if key in painted), None
            )
            if column or self._is_new("contrast", layer.element.place, ink, ground):
                message = _(
                    "Make the text or its ground darker or lighter ({place}). {ink} is hard to "
                    "read on {ground}: the contrast is {ratio} to 1, and should be at least "
                    "{least}."
                ).format(
                    place=layer.element.place,
                    ink=ink,
                    ground=ground,
                    ratio=number(int(ratio * 10) / 10, 1),
                    least=number(MIN_CONTRAST),
                )
                self._report("low-contrast", message, layer, card, column)
            return

    def _is_new(self, *fault: object) -> bool:
        is_new = fault not in self._said
        self._said.add(fault)
        return is_new

    def _report(
        self, code: str, message: str, layer: Layer, card: Card | None, column: str | None
    ) -> None:
        if (card and column) or code == "low-contrast" or self._is_new(code, layer.element.place):
            with self._art.blaming(layer.element.place, card, column):
                self._art.report("warning", code, message, None, None)
