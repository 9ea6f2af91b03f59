"""Noses. A big one is long and stands out; none is drawn as a caricature of anybody."""

from cardkit.games.guess_who.look import Look
from cardkit.games.guess_who.portrait.palette import SKINS
from cardkit.games.guess_who.portrait.pen import pick
from cardkit.printing.colours import mix
from cardkit.printing.drawing import Drawing

_NOSES = {
    "small": ("M-2.1 64Q0 66.2 2.1 64",),
    "medium": (
        "M-3.2 62C-5.4 64.4 -3 67 0 67C3 67 5.4 64.4 3.2 62",
        "M1.2 58.5C2 61 4.4 62.6 4.2 64.6C4 66.8 0.6 67.2 -2.2 66.4",
    ),
    "big": (
        "M-3 53C-3 57.5 -7.6 60 -7.6 64.6C-7.6 68.6 -3.6 70.2 0 70.2"
        "C3.6 70.2 7.6 68.6 7.6 64.6C7.6 60 3 57.5 3 53",
    ),
}


def draw_nose(d: Drawing, look: Look) -> None:
    skin = SKINS[look.skin]
    nose = pick(look, "nose", _NOSES[look.nose])
    if look.nose == "big":
        d.path(nose + "Q0 49 -3 53Z", fill=mix(skin.fill, skin.shade, 0.75))
        d.ellipse(2.4, 62.6, 2.1, 1.5, fill=skin.shine)
    d.path(nose, stroke=skin.line, line=1)
