"""Glasses. Clear lenses are not drawn at all, so that the eyes keep their colour."""

from cardkit.games.guess_who.look import Look
from cardkit.games.guess_who.portrait.eyes import EYE_X, EYE_Y
from cardkit.games.guess_who.portrait.pen import moved, pair, pick
from cardkit.printing.colours import darker
from cardkit.printing.drawing import Drawing
from cardkit.printing.outlines import ellipse_path, rect_path

_LENSES = {
    "round": ellipse_path(0.3, 0, 10, 9.7),
    "square": rect_path(-9.8, -8.2, 21, 16.6, 2.6),
    "sun": "M-10 -6.6Q1 -9 11.6 -6.8C12.4 3 8.6 9 1 9C-6 9 -10.4 3 -10 -6.6Z",
}
# No frame is blue or green, which could be taken for the colour of the eyes.
_ON_LIGHT_SKIN = ("#26222b", "#c92a35", "#6a2f8f", "#26222b")
_ON_DARK_SKIN = ("#fbc52d", "#fff3dc", "#ff9d3b")


def draw_glasses(d: Drawing, look: Look) -> None:
    dark_skin = look.skin in ("brown", "dark")
    colour = pick(look, "frames", _ON_DARK_SKIN if dark_skin else _ON_LIGHT_SKIN)
    lenses = pair(moved(_LENSES[look.glasses], EYE_X, EYE_Y))
    if look.glasses == "sun":
        d.path(lenses, fill="#23252f")
        for x in (-EYE_X, EYE_X):
            d.path(moved("M-4 2L1 -4M0.6 3L4.6 -1.8", x, EYE_Y), stroke="#7d86a0", line=1.2)
    frame = f"{lenses}M-3.1 51.4Q0 49.2 3.1 51.4{pair('M23.8 51L29.4 50')}"
    d.path(frame, stroke=darker(colour, 0.55), line=2.2)
    d.path(frame, stroke=colour, line=1.4)
