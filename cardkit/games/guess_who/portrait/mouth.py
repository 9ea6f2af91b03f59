"""Mouths: the width is the size, the curve is the expression, and red lips are lipstick."""

from cardkit.games.guess_who.look import Look
from cardkit.games.guess_who.portrait.palette import SKINS
from cardkit.games.guess_who.portrait.pen import pair, pick
from cardkit.printing.colours import mix
from cardkit.printing.drawing import Drawing

_HALF_WIDTHS = {"small": 4.2, "medium": 8.2, "big": 13.5}
_LIPSTICK = "#e01b3c"
_INSIDE = "#5e1a22"
_TONGUE = "#ee7d82"


def draw_mouth(d: Drawing, look: Look) -> None:
    half = _HALF_WIDTHS[look.mouth]
    # A moustache needs the room above the lip.
    y = 76.0 if look.moustache else 74.4
    laughs = look.mouth == "big" or (look.mouth == "medium" and pick(look, "laugh", (True, False)))
    if look.expression == "smile" and laughs:
        _draw_open(d, look, half, y - 1.8)
    else:
        bend = {"smile": 0.3, "neutral": 0, "sad": -0.27}[look.expression] * (half + 3)
        _draw_closed(d, look, half, y + 1 - bend / 2, bend)


def _draw_open(d: Drawing, look: Look, half: float, y: float) -> None:
    depth = 3.2 + half * 0.42
    low, side = y + depth * 4 / 3, half * 0.7
    mouth = f"M{-half} {y}Q0 {y + 2.2} {half} {y}C{side} {low} {-side} {low} {-half} {y}Z"
    if look.lipstick:
        d.path(mouth, stroke=_LIPSTICK, line=3.8)
    inside = Drawing()
    inside.path(mouth, fill=_INSIDE)
    inside.ellipse(0, y + depth + 0.6, half * 0.48, depth * 0.42, fill=_TONGUE)
    inside.ellipse(0, y, half, depth * 0.46, fill="#ffffff")
    if look.age == "child":
        inside.rect(0.4, y, 2.4, depth * 0.47, fill=_INSIDE)
    d.place(inside, clip=mouth)
    d.path(mouth, stroke=_INSIDE, line=0.7)


def _draw_closed(d: Drawing, look: Look, half: float, y: float, bend: float) -> None:
    skin = SKINS[look.skin]
    middle = y + bend
    parting = f"M{-half} {y}Q0 {y + 2 * bend} {half} {y}"
    if look.lipstick or look.gender == "female" or look.mouth == "big":
        full = 2.9 if look.lipstick else 2.1
        peak, side = middle - full - max(bend, 0) * 0.25, half * 0.55
        lips = (
            f"M{-half} {y}Q{-side} {(y + peak) / 2 - 0.6} {-half * 0.24} {peak}L0 {peak + 0.8}"
            f"L{half * 0.24} {peak}Q{side} {(y + peak) / 2 - 0.6} {half} {y}"
            f"C{side} {y + (bend + full + 0.5) * 4 / 3} {-side} {y + (bend + full + 0.5) * 4 / 3}"
            f" {-half} {y}Z"
        )
        d.path(lips, fill=_LIPSTICK if look.lipstick else skin.lip)
    else:
        d.path(f"M-2.2 {middle + 3}Q0 {middle + 3.9} 2.2 {middle + 3}", stroke=skin.shade, line=1.1)
    colour = mix(_INSIDE, skin.line, 0.4)
    d.path(parting, stroke=colour, line=1.15)
    if bend > 0 and look.mouth == "medium":
        d.path(pair(f"M{half - 0.8} {y - 0.9}q1.4 0.2 1.9 1.5"), stroke=colour, line=0.7)
