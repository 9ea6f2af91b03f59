"""Earrings, drawn last and large, in a colour that stands out from the hair behind them."""

from cardkit.games.guess_who.look import Look
from cardkit.games.guess_who.portrait.palette import GOLD, GOLD_EDGE, INK
from cardkit.games.guess_who.portrait.pen import moved, pair, pick
from cardkit.printing.drawing import Drawing
from cardkit.printing.outlines import ellipse_path

_PENDANTS = (
    "M0 1.5C1.6 4.5 4 6.4 4 9A4 4 0 0 1 -4 9C-4 6.4 -1.6 4.5 0 1.5Z",
    "M0 1.5L4.2 7.4L0 13.4L-4.2 7.4Z",
    ellipse_path(0, 6.4, 4.2, 4.2),
)
_STONES = {"blond": "#e0243f", "red": "#19c1c4", "white": "#e0243f", "pink": "#19c1c4"}


def draw_earrings(d: Drawing, look: Look) -> None:
    x, y = (35, 65.5) if look.big_ears else (33, 63)
    stone = _STONES.get(look.hair_colour, GOLD)
    pendant = pair(moved(pick(look, "earrings", _PENDANTS), x, y))
    d.path(pendant, fill=stone, stroke=INK, line=0.65)
    d.path(pair(ellipse_path(x, y, 1.8, 1.8)), fill=GOLD, stroke=GOLD_EDGE, line=0.6)
    for side in (-x, x):
        d.circle(side + 1.1, y + 6.8, 1, fill="#ffffff")
