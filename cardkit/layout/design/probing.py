"""What colour lies at a point of a drawing, or all over an area of it."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple, cast

from cardkit.drawing import photos
from cardkit.drawing.outlines import Point, segments
from cardkit.drawing.shapes import Drawing, Item, Picture, Placed, Shape

if TYPE_CHECKING:
    from PIL.Image import Image

# Left, top, right and bottom.
Bounds = tuple[float, float, float, float]
# What `colour_over` gives for an area that may have several colours.
MIXED = "mixed"
# A picture's colour is read from a copy this coarse, as a reader's eye would blur it.
_COARSE_DPI = 5
_MOSTLY_OPAQUE = 200
_CURVE_STEPS = (0.25, 0.5, 0.75, 1)
# In millimetres: a thinner line crosses a letter, and is no ground for it.
_BROAD_LINE = 1.0


class _Part(NamedTuple):
    """One stretch of an outline in straight pieces: as it is filled, and as it is stroked."""

    bounds: Bounds
    edges: list[tuple[Point, Point]]
    lines: list[tuple[Point, Point]]


def colour_over(drawing: Drawing, area: Bounds, scale: float = 1) -> str | None:
    """The one topmost colour in an area, None if there is nothing, or else MIXED.

    An area that is a single point is never mixed.
    """
    for item in reversed(drawing.items):
        if found := _of_item(item, area, scale):
            return found
    return None


def only_over(drawing: Drawing, area: Bounds, scale: float = 1) -> Drawing:
    """The drawing without what cannot colour the area, so that many points are quick to look at."""
    kept = Drawing()
    for item in drawing.items:
        if isinstance(item, Placed) and (inner := _inside(item, area, scale)):
            part = only_over(item.drawing, *inner)
            kept.items += [item._replace(drawing=part)] if part.items else []
        elif _of_item(item, area, scale):
            kept.items.append(item)
    return kept


def _of_item(item: Item, area: Bounds, scale: float) -> str | None:
    if isinstance(item, Shape):
        return _of_shape(item, area, scale)
    if isinstance(item, Placed):
        return _of_placed(item, area, scale)
    return _of_picture(item, area) if isinstance(item, Picture) else None


def _of_shape(shape: Shape, area: Bounds, scale: float) -> str | None:
    is_broad = shape.stroke and not shape.dash and shape.line * scale >= _BROAD_LINE
    if is_broad:
        lines = _near(shape.path, area, shape.line / 2, filled=False)
        if not _is_point(area):
            if any(lines):
                return MIXED
        elif any(_distance(area[:2], *line) <= shape.line / 2 for line in lines):
            return shape.stroke
    if not shape.fill:
        return None
    if _crosses(shape.path, area):
        return MIXED
    return shape.fill if _covers(shape.path, *area[:2], holes=shape.holes) else None


def _of_placed(item: Placed, area: Bounds, scale: float) -> str | None:
    is_cut = bool(item.clip and _crosses(item.clip, area))
    if item.clip and not (is_cut or _covers(item.clip, *area[:2])):
        return None
    found = (inner := _inside(item, area, scale)) and colour_over(item.drawing, *inner)
    return MIXED if found and is_cut else found


def _inside(item: Placed, area: Bounds, scale: float) -> tuple[Bounds, float] | None:
    """The area and the scale as the placed drawing has them. None if it is flattened to nothing."""
    a, b, c, d, e, f = item.matrix
    if not (growth := a * d - b * c):
        return None
    x, y = (area[0] + area[2]) / 2 - e, (area[1] + area[3]) / 2 - f
    x, y = (d * x - c * y) / growth, (a * y - b * x) / growth
    width, height = (area[2] - area[0]) / (2 * growth), (area[3] - area[1]) / (2 * growth)
    across, down = abs(d * width) + abs(c * height), abs(b * width) + abs(a * height)
    return (x - across, y - down, x + across, y + down), scale * math.sqrt(abs(growth))


def _of_picture(picture: Picture, area: Bounds) -> str | None:
    left, top, width, height = picture.box
    if not (left <= area[2] and area[0] < left + width):
        return None
    if not (top <= area[3] and area[1] < top + height):
        return None
    if not _is_point(area):
        return MIXED
    image = _coarse(picture)
    at = int((area[0] - left) / width * image.width), int((area[1] - top) / height * image.height)
    *channels, alpha = cast("tuple[int, ...]", image.getpixel(at))
    return "#" + bytes(channels).hex() if alpha >= _MOSTLY_OPAQUE else None


@lru_cache(maxsize=256)
def _coarse(picture: Picture) -> "Image":
    return photos.prepare(picture, dpi=_COARSE_DPI).convert("RGBA")


def _is_point(area: Bounds) -> bool:
    return area[:2] == area[2:]


def _crosses(path: str, area: Bounds) -> bool:
    """Whether the edge of a filled outline may pass through an area."""
    return not _is_point(area) and any(_near(path, area, 0, filled=True))


def _near(path: str, area: Bounds, reach: float, *, filled: bool) -> Iterator[tuple[Point, Point]]:
    """The straight pieces of an outline whose bounds come within `reach` of an area."""
    left, top, right, bottom = area[0] - reach, area[1] - reach, area[2] + reach, area[3] + reach
    for (x1, y1, x2, y2), edges, lines in _parts(path):
        if x1 <= right and left <= x2 and y1 <= bottom and top <= y2:
            for (x1, y1), (x2, y2) in edges if filled else lines:
                is_aside = (x1 < left > x2) or (x1 > right < x2)
                if not (is_aside or (y1 < top > y2) or (y1 > bottom < y2)):
                    yield (x1, y1), (x2, y2)


def _distance(point: Point, start: Point, end: Point) -> float:
    offset, line = complex(*point) - complex(*start), complex(*end) - complex(*start)
    share = min(max((offset / line).real, 0), 1) if line else 0
    return abs(offset - share * line)


def _covers(path: str, x: float, y: float, *, holes: bool = False) -> bool:
    turns = 0
    for (left, top, right, bottom), edges, _lines in _parts(path):
        if left <= x <= right and top <= y <= bottom:
            for (x1, y1), (x2, y2) in edges:
                if (y1 > y) != (y2 > y) and x < x1 + (y - y1) / (y2 - y1) * (x2 - x1):
                    turns += 1 if y2 > y1 else -1
    return bool(turns % 2 if holes else turns)


@lru_cache(maxsize=4096)
def _parts(path: str) -> list[_Part]:
    parts: list[list[Point]] = []
    for kind, values in segments(path):
        if kind == "M":
            parts.append([])
        if kind == "C":
            xs, ys = (parts[-1][-1][0], *values[::2]), (parts[-1][-1][1], *values[1::2])
            parts[-1] += [(_on_curve(xs, t), _on_curve(ys, t)) for t in _CURVE_STEPS]
        else:
            parts[-1].append((values[0], values[1]) if values else parts[-1][0])
    return [
        _Part(bounds_of(points), [*pairwise([*points, points[0]])], [*pairwise(points)])
        for points in parts
    ]


def _on_curve(at: tuple[float, ...], t: float) -> float:
    s = 1 - t
    return s * s * (s * at[0] + 3 * t * at[1]) + t * t * (3 * s * at[2] + t * at[3])


def bounds_of(points: Sequence[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)
