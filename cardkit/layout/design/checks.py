"""Checking a side that a layout has made: all its text must be on the card, and be readable."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, product
from typing import Any, NamedTuple

from cardkit.deck.model import Card
from cardkit.drawing.colours import WHITE, contrast
from cardkit.drawing.shapes import Box, Drawing, Placed
from cardkit.findings import quoted
from cardkit.i18n import _, number
from cardkit.layout.design.contract import Designable
from cardkit.layout.design.files.model import Element
from cardkit.layout.design.probing import MIXED, Bounds, colour_over, only_over
from cardkit.layout.design.runs import Run
from cardkit.layout.legibility import MIN_POINTS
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


class Ground(NamedTuple):
    """The topmost colour somewhere, and the element that it belongs to. Neither on bare paper."""

    colour: str | None = None
    layer: Layer | None = None


def beneath(layers: Sequence[Layer], x: float, y: float) -> Ground:
    return _ground(layers, (x, y, x, y))


def _ground(layers: Sequence[Layer], area: Bounds) -> Ground:
    for layer in reversed(layers):
        if colour := colour_over(layer.drawing, area):
            return Ground(colour, layer)
    return Ground()


def _spoilt(run: Run, layers: Sequence[Layer], spoils: Callable[[Ground], bool]) -> Ground | None:
    """What spoils half of one of the run's letters or more, if anything does."""
    if (whole := _ground(layers, run.bounds)).colour != MIXED:
        return whole if spoils(whole) else None
    near = _near(run, layers)
    for points in run.letters():
        bad = [ground for at in points if spoils(ground := beneath(near, *at))]
        if 2 * len(bad) >= len(points):
            return bad[0]
    return None


def _near(run: Run, layers: Sequence[Layer]) -> list[Layer]:
    narrowed = (layer._replace(drawing=only_over(layer.drawing, run.bounds)) for layer in layers)
    return [layer for layer in narrowed if layer.drawing.items]


def _is_faint(ink: str, paper: str, ground: Ground) -> bool:
    return contrast(ink, ground.colour or paper) < MIN_CONTRAST


class SideChecks:
    def __init__(self, art: Designable) -> None:
        self._art = art
        self._said: set[tuple[object, ...]] = set()

    def check(self, side: Drawing, layers: Sequence[Layer], card: Card | None) -> None:
        for at, layer in enumerate(layers):
            self._off_the_card(side, layer)
            if not layer.runs:
                continue
            self._edges(side, layer)
            self._size(layer)
            self._covering(layer, layers[at + 1 :], card)
            # Icons may be pale on purpose, and the standard design sees to its own colours.
            if layer.element.kind == "text" or layer.values.get("part") not in (None, "standard"):
                self._contrast(side, layers[: at + 1], card)
            for lower in layers[:at]:
                self._overlap(layer, lower, card)

    def _off_the_card(self, side: Drawing, layer: Layer) -> None:
        """Text has a check of its own. A row of icons that is cut short shows a wrong number."""
        if layer.runs or not layer.drawing.items or layer.values.get("rotate"):
            return
        x, y, width, height = layer.box
        is_off = min(x + width, y + height) < 0 or x > side.width or y > side.height
        if "count" in layer.values and "pattern" not in layer.values:
            middles = (item.matrix[4:] for item in layer.drawing.items if isinstance(item, Placed))
            is_off = not all(0 < x < side.width and 0 < y < side.height for x, y in middles)
        if is_off:
            message = _("Move the element's box onto the card. What lies outside is not printed.")
            self._art.note(layer.element.place.finding(message, "left-off", "warning"))

    def _size(self, layer: Layer) -> None:
        words = (run for run in layer.runs if any(map(str.isalnum, run.text.text)))
        run, place = min(words, key=lambda run: run.points, default=None), layer.element.place
        if run and run.points < MIN_POINTS and self._is_new("tiny", place):
            message = _(
                "Give the element a larger size or box, or choose a larger card. {text} is only "
                "{points} pt and can hardly be read."
            ).format(text=quoted(run.text.text, 40), points=number(run.points, 1))
            self._art.note(place.finding(message, "tiny-text", "warning"))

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
            spot = _spoilt(run, above, lambda ground: ground.layer is not None)
            if spot and spot.layer:
                message = _(
                    "{text} is hidden under a later element ({place}). Move one of them, or put "
                    "the text last in the layout."
                ).format(text=quoted(run.text.text, 30), place=spot.layer.element.place)
                self._report("text-overlap", message, layer, card, layer.column)
                return

    def _contrast(self, side: Drawing, layers: Sequence[Layer], card: Card | None) -> None:
        layer, paper = layers[-1], side.background or WHITE
        # An icon in a line of text is no ground for it.
        is_bare_text = layer.element.kind == "text" and not layer.values.get("fill")
        grounds = layers[:-1] if is_bare_text else layers
        for run in layer.runs:
            is_faint = partial(_is_faint, run.text.colour, paper)
            if spot := _spoilt(run, grounds, is_faint):
                near = _near(run, grounds)
                is_partly = not all(is_faint(beneath(near, *at)) for at in chain(*run.letters()))
                self._report_faint(run, spot.colour or paper, spot.layer, layer, card, is_partly)
                return

    def _report_faint(
        self,
        run: Run,
        ground: str,
        under: Layer | None,
        layer: Layer,
        card: Card | None,
        is_partly: bool,
    ) -> None:
        ink, place, painted = run.text.colour, layer.element.place, under.columns if under else {}
        column = layer.columns.get("colour") or next(
            (painted[key] for key in ("fill", "colour", "picture") if key in painted), None
        )
        message = _(
            "Make the text or its ground darker or lighter ({place}). {ink} is hard to "
            "read on {ground}: the contrast is {ratio} to 1, and should be at least "
            "{least}."
        )
        if is_partly:
            # Only the cards whose text reaches that far have the fault.
            column = column or layer.column
            message = _(
                "Move the text's box, or give it a fill ({place}). Part of {text} lies on "
                "{ground}, where {ink} is hard to read: the contrast is {ratio} to 1, and should "
                "be at least {least}."
            )
        if column or self._is_new("contrast", place, ink, ground):
            text = message.format(
                place=place,
                text=quoted(run.text.text, 30),
                ink=ink,
                ground=ground,
                ratio=number(int(contrast(ink, ground) * 10) / 10, 1),
                least=number(MIN_CONTRAST),
            )
            self._report("low-contrast", text, layer, card, column)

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
