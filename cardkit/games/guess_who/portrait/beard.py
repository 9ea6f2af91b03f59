"""Beards and moustaches. A beard leaves the upper lip bare, so that each is plain by itself."""

from cardkit.games.guess_who.look import Look
from cardkit.games.guess_who.portrait.head import JAWS
from cardkit.games.guess_who.portrait.palette import HAIR
from cardkit.games.guess_who.portrait.pen import OUTLINE, curled, moved, pair, pick, whole
from cardkit.printing.drawing import Drawing

_MOUSTACHES = (
    "M0 68.6C4 65.4 9 67 12 69.4C14 71 16.4 70.4 17.2 68C18.6 73 14.6 75.4 9.6 75"
    "C5.6 74.7 2 74 0 72.2",
    "M0 67.8C6 66 13 68 15.6 75.6C10 75 4 75 0 72.8",
    "M0 68.4C4 65.8 10 67.4 16.6 72.6C12 75.8 4 75.4 0 72.4",
)
# From the right temple, down past the cheek and under the lower lip to the left one.
_BARE = (
    "M-26.6 50C-26.6 60 -27.5 68 -22 72.6C-19.5 74.6 -17 74 -15.6 76.5C-12 83 -6 {lip} 0 {lip}"
    "C6 {lip} 12 83 15.6 76.5C17 74 19.5 74.6 22 72.6C27.5 68 26.6 60 26.6 50"
)


def draw_beard(d: Drawing, look: Look) -> None:
    hair = HAIR[look.hair_colour]
    jaw = JAWS[look.face_shape]
    stretch = (96.5 - 50) / (jaw.chin - 50)
    edge = moved(whole(f"M29 50{jaw.path}"), 0, 50 * (1 - stretch), 1.035, stretch)
    woolly = look.curly or pick(look, "beard", (True, False, False))
    edge = curled(edge, 8) if woolly else edge
    bare = _BARE.format(lip=85 if look.mouth == "big" else 83.5)
    beard = Drawing()
    beard.path(edge, fill=hair.fill, stroke=hair.line, line=OUTLINE)
    strands = "M5 88q0.4 2.4 -0.6 4.4M12 85.5q0.4 2.6 -1 4.8M19 79.5q0.6 2.6 -0.8 5"
    beard.path(pair(strands), stroke=hair.detail, line=0.8)
    d.place(beard, clip=f"{bare}H45V110H-45V50Z")
    d.path(bare, stroke=hair.line, line=OUTLINE)


def draw_moustache(d: Drawing, look: Look) -> None:
    hair = HAIR[look.hair_colour]
    moustache = whole(pick(look, "moustache", _MOUSTACHES))
    d.path(moustache, fill=hair.fill, stroke=hair.line, line=OUTLINE)
    d.path(pair("M4 70.2Q7 70.4 9.6 72.6"), stroke=hair.detail, line=0.7)
