"""Where a drawing's text is."""

import math
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from cardkit.drawing.outlines import Point
from cardkit.drawing.shapes import POINT, Drawing, Text
from cardkit.layout.design.probing import Bounds, bounds_of

# In millimetres: letters that share less than this only touch.
_SLACK = 0.15
# Where a letter is looked at, as shares of its width and of the line's height.
_ACROSS, _DOWN = (0.3, 0.7), (0.15, 0.38, 0.62, 0.85)


class Run(NamedTuple):
    """Some letters, and the four corners of the room that they take on the card."""

    text: Text
    corners: list[Point]
    bounds: Bounds
    # Their size on the card.
    points: float

    def letters(self) -> Iterator[list[Point]]:
        """Points spread over each letter and digit, or over each sign if it has neither."""
        text, origin = self.text, complex(*self.corners[0])
        along, down = (complex(*self.corners[corner]) - origin for corner in (1, 3))
        widths = [text.font.widths[character] for character in text.text]
        starts, whole = accumulate(widths, initial=0.0), sum(widths) or 1
        counts = str.isalnum if any(map(str.isalnum, text.text)) else str.strip
        for character, start, width in zip(text.text, starts, widths, strict=False):
            if counts(character):
                tops = (origin + along * (start + share * width) / whole for share in _ACROSS)
                points = (top + down * share for top in tops for share in _DOWN)
                yield [(point.real, point.imag) for point in points]

    def overlaps(self, other: "Run") -> bool:
        one, two = self.bounds, other.bounds
        if one[2] <= two[0] or two[2] <= one[0] or one[3] <= two[1] or two[3] <= one[1]:
            return False
        # Two rectangles are apart if they are so along one of their own sides.
        for start, end in (*pairwise(self.corners[:3]), *pairwise(other.corners[:3])):
            side = complex(*end) - complex(*start)
            axis = side / abs(side) if side else 1
            ours, theirs = ([(complex(*at) / axis).real for at in r.corners] for r in (self, other))
            if min(max(ours), max(theirs)) - max(min(ours), min(theirs)) < _SLACK:
                return False
        return True


def runs_of(drawing: Drawing) -> Iterator[Run]:
    for text, (a, b, c, d, e, f) in drawing.walk():
        if isinstance(text, Text) and text.text.strip():
            em = text.size * POINT
            left, right = text.x, text.x + text.width
            top = text.y - em * text.font.cap_height
            low = text.y + (0 if set("gjpqy").isdisjoint(text.text) else 0.18 * em)
            corners = [
                (a * x + c * y + e, b * x + d * y + f)
                for x, y in ((left, top), (right, top), (right, low), (left, low))
            ]
            yield Run(text, corners, bounds_of(corners), text.size * math.hypot(c, d))
