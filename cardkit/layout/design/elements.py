"""Drawing one element, whose values are all known."""

import math
from collections.abc import Mapping
from typing import Any

from cardkit.drawing.colours import WHITE, contrast, mix, readable_on
from cardkit.drawing.outlines import Point, rect_path
from cardkit.drawing.photos import parse_focus
from cardkit.drawing.shapes import POINT, Box, Drawing, Paint, Photo
from cardkit.drawing.text.fitting import TextOptions
from cardkit.layout.design.contract import Designable, Slot
from cardkit.layout.design.figures import FIGURES, UPRIGHT, moved
from cardkit.layout.design.files.model import AUTO
from cardkit.layout.design.geometry import aligned, bled, middle, past_edge

_POINTS, _LEAST_POINTS = 10.0, 6.0
# On a smaller card, type is not scaled below this.
_SMALLEST_SCALED = 5.0
_LINE = 0.3
_GOOD_CONTRAST = 4.5
# On a strong colour white looks better than black, even where black stands out a little more.
_WHITE_ENOUGH = 4.0
# An icon in a pattern, as a share of the distance to the next.
_PATTERN_SHARE = 0.5
_MAX_IN_PATTERN = 2500

Values = Mapping[str, Any]


def draw_element(art: Designable, kind: str, values: Values, slot: Slot) -> None:
    _DRAWERS[kind](art, values, slot)


def ink_on(art: Designable, ground: str) -> str:
    """The deck's text colour where it can be read, or else white or black."""
    ink = art.colours["text"]
    if contrast(WHITE, ground) >= _WHITE_ENOUGH:
        return WHITE
    return ink if contrast(ink, ground) >= _GOOD_CONTRAST else readable_on(ground)


def _colour(art: Designable, values: Values, key: str, ground: str) -> str | None:
    colour: str | None = values.get(key)
    return ink_on(art, ground) if colour == AUTO else colour


def _outline(art: Designable, values: Values, slot: Slot) -> Paint:
    line = values.get("outline_width", _LINE) * slot.scale
    stroke = _colour(art, values, "outline", slot.ground) if line else None
    paint = Paint(stroke=stroke, line=line)
    if dash := values.get("dash"):
        paint |= Paint(dash=(dash * slot.scale, dash * slot.scale), cap="butt")
    return paint


def _extended(art: Designable, values: Values, slot: Slot) -> Box:
    """The box, run on into the bleed where it reaches the edge."""
    return slot.box if values.get("rotate", 0) % 360 else bled(slot.box, art.pile_size(slot.pile))


def _plate(art: Designable, values: Values, slot: Slot, box: Box, outlined: bool = True) -> None:
    paint = _outline(art, values, slot) if outlined else Paint()
    if (fill := _colour(art, values, "fill", slot.ground)) or paint.get("stroke"):
        slot.drawing.rect(*box, values.get("radius", 0) * slot.scale, **paint | Paint(fill=fill))


def _text(art: Designable, values: Values, slot: Slot) -> None:
    _plate(art, values, slot, _extended(art, values, slot))
    ground = _colour(art, values, "fill", slot.ground) or slot.ground
    is_plated = values.get("fill") or values.get("outline")
    padding = values.get("padding", 1 if is_plated else 0) * slot.scale
    size = values.get("size", max(_POINTS, values.get("least_size", 0)))
    least = min(values.get("least_size", _LEAST_POINTS), size)
    text, box = values["text"], slot.box.inset(padding)
    options = TextOptions(
        size=max(size * slot.scale, min(size, _SMALLEST_SCALED)),
        min_size=max(least * min(slot.scale, 1), min(least, _SMALLEST_SCALED)),
        colour=_colour(art, values, "colour", ground) or ink_on(art, ground),
        weight=values.get("weight", "regular"),
        align=values.get("align", "centre"),
        valign=values.get("valign", "middle"),
        leading=values.get("leading", 1.15),
        max_lines=values.get("lines"),
        blanks=values.get("blanks", art.has_blanks(slot.card)),
        font=values.get("font", ""),
        italic=values.get("italic", False),
        markup=values.get("markup"),
    )
    # Padding gives way before a line of text does.
    if box.height < (line := 1.05 * options["size"] * POINT):
        box = aligned(slot.box, box.width, min(line, slot.box.height), "centre", "middle")
    box = box._replace(width=max(box.width, 0.01), height=max(box.height, 0.01))
    text = text.upper() if values.get("capitals") else text
    art.write(slot.drawing, text, box, column=slot.column, **options)


def _picture(art: Designable, values: Values, slot: Slot) -> None:
    photo: Photo = values["picture"]
    is_uncropped = values.get("fit") == "auto" and photo.is_see_through and "focus" not in values
    is_whole, radius = (
        values.get("fit") == "whole" or is_uncropped,
        values.get("radius", 0) * slot.scale,
    )
    frame = shown = _extended(art, values, slot)
    if is_whole:
        room = slot.box.inset(values.get("padding", 0) * slot.scale)
        scale = max(min(room.width / photo.width, room.height / photo.height), 0)
        sides = values.get("align", "centre"), values.get("valign", "middle")
        shown = aligned(room, photo.width * scale, photo.height * scale, *sides)
        frame = frame if values.get("fill") else shown
    _plate(art, values, slot, frame, outlined=False)
    focus, zoom = ((0.5, 0.5), 1.0) if is_whole else parse_focus(values.get("focus", ""))
    art.place_photo(
        slot.drawing, photo, shown, focus, zoom, rect_path(*frame, radius) if radius else None
    )
    _plate(art, {**values, "fill": None}, slot, frame)


def _shape(art: Designable, values: Values, slot: Slot) -> None:
    name, box = values["shape"], slot.box
    is_bare = not {"fill", "colour", "outline"} & set(values)
    fill = values.get("fill", values.get("colour", AUTO if is_bare else None))
    values = {**values, "fill": fill}
    if name == "rectangle":
        _plate(art, values, slot, _extended(art, values, slot))
        return
    if name == "line":
        values = {**values, "fill": None, "outline": values.get("outline", fill)}
    outline: str = FIGURES.get(name) or name
    if name == "line" and box.height > box.width:
        outline = "M50 0V100"
    if name in UPRIGHT:
        box = aligned(box, min(box[2:]), min(box[2:]), "centre", "middle")
    size = art.pile_size(slot.pile)
    runs_on = name not in {*UPRIGHT, "ellipse", "diamond"} and not values.get("rotate", 0) % 360

    def move(across: float, down: float) -> Point:
        x, y = box.x + box.width * across / 100, box.y + box.height * down / 100
        return (past_edge(x, size.width), past_edge(y, size.height)) if runs_on else (x, y)

    paint = _outline(art, values, slot) | Paint(fill=_colour(art, values, "fill", slot.ground))
    if paint["fill"] or paint["stroke"]:
        slot.drawing.path(moved(outline, move), **paint)


def _icon(art: Designable, values: Values, slot: Slot, side: float, colour: str | None) -> Drawing:
    """One icon, with its middle at the origin."""
    icon, name, box = Drawing(), values["icons"], Box(-side / 2, -side / 2, side, side)
    if isinstance(name, Photo):
        _picture(art, {"picture": name, "fit": "whole"}, slot._replace(drawing=icon, box=box))
    elif name in FIGURES:
        outline = moved(FIGURES[name], lambda x, y: ((x - 50) * side / 100, (y - 50) * side / 100))
        icon.path(outline, **_outline(art, values, slot) | Paint(fill=colour))
    elif colour:
        size = side / POINT / 1.05
        options = TextOptions(size=size, min_size=size / 3, colour=colour, markup=True, max_lines=1)
        art.headline(icon, name, box, slot.column, **options)
    return icon


def _icons(art: Designable, values: Values, slot: Slot) -> None:
    colour = _colour(art, {"colour": AUTO, **values}, "colour", slot.ground)
    if "pattern" in values:
        _pattern(art, values, slot, colour)
        return
    count, box = values.get("count", 1), slot.box
    places = max(count, values.get("of", 0))
    if not places or min(box[2:]) <= 0:
        return
    is_upright = box.height > box.width
    length, breadth = max(box[2:]), min(box[2:])
    gap = min(values.get("gap", 0.8) * slot.scale, length / places / 3)
    side = min(breadth, (length - gap * (places - 1)) / places)
    taken = places * (side + gap) - gap
    sides = values.get("align", "centre"), values.get("valign", "middle")
    width, height = (side, taken) if is_upright else (taken, side)
    row = aligned(box, width, height, *sides)
    full = _icon(art, values, slot, side, colour)
    faint = mix(colour or ink_on(art, slot.ground), slot.ground, 0.78)
    faint = _colour(art, {"empty_colour": faint, **values}, "empty_colour", slot.ground) or ""
    if isinstance(values["icons"], Photo) or str(values["icons"]).startswith(":"):
        # A picture cannot be paled, so a dot keeps its place.
        empty = _icon(art, {"icons": "circle"}, slot, side / 3, faint or None)
    else:
        empty = _icon(art, values, slot, side, faint or None)
    for place in range(places):
        along = place * (side + gap) + side / 2
        at = (side / 2, along) if is_upright else (along, side / 2)
        slot.drawing.place(full if place < count else empty, row.x + at[0], row.y + at[1])


def _pattern(art: Designable, values: Values, slot: Slot, colour: str | None) -> None:
    """Staggered rows over the whole box, the same on either side of its middle."""
    area, (x, y) = _extended(art, values, slot), middle(slot.box)
    step = max(values["pattern"] * slot.scale, math.sqrt(area[2] * area[3] / _MAX_IN_PATTERN))
    side = max(step - values["gap"] * slot.scale, 0.1) if "gap" in values else step * _PATTERN_SHARE
    icon, field = _icon(art, values, slot, side, colour), Drawing()
    columns, rows = (math.ceil(length / 2 / step) + 1 for length in area[2:])
    for row in range(-rows, rows + 1):
        for column in range(-columns, columns + 1):
            field.place(icon, x + (column + row % 2 / 2) * step, y + row * step)
    slot.drawing.place(field, clip=rect_path(*area))


def _part(art: Designable, values: Values, slot: Slot) -> None:
    colour = _colour(art, values, "colour", slot.ground)
    art.draw_part(values["part"], slot._replace(colour=colour))


_DRAWERS = {"text": _text, "picture": _picture, "shape": _shape, "icons": _icons, "part": _part}
