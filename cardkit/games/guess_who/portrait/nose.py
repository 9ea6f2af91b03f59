"""Noses. A big one is long and stands out; none is drawn as a caricature of anybody."""

from cardkit.games.guess_who.look import Look
from cardkit.games.guess_who.portrait.palette import SKINS
from cardkit.games.guess_who.portrait.pen import pick
from cardkit.printing.colours import mix
from cardkit.printing.drawing import Drawing

_NOSES = {
    "small": ("M-1.9 64.2Q0 66.4 1.9 64.2", "M0.4 62.6Q3 65 -0.8 65.8"),
    "medium": (
        "M-3 61.8C-5.2 64.2 -3 67 0 67C3 67 5.2 64.2 3 61.8",
        "M1.2 58.5C2 61 4.4 62.6 4.2 64.6C4 66.8 0.6 67.2 -2.2 66.4",
        "M0.8 58.6L4 64.6Q4.6 66 3 66.3L-1.8 66.8",
        "M-3.6 62.8Q-5.4 65.4 -2.6 65.8Q0 68 2.6 65.8Q5.4 65.4 3.6 62.8",
    ),
    "big": (
        "M-3 53C-3 57.5 -7.6 60 -7.6 64.8C-7.6 68.8 -3.6 70.6 0 70.6"
        "C3.6 70.6 7.6 68.8 7.6 64.8C7.6 60 3 57.5 3 53",
        "M-2.6 52C-3 56 -4.2 59.6 -5.2 62.2C-9.6 63 -9.2 68.8 -4.6 68.6C-3 71.6 3 71.6 4.6 68.6"
        "C9.2 68.8 9.6 63 5.2 62.2C4.2 59.6 3 56 2.6 52",
    ),
}


def draw_nose(d: Drawing, look: Look) -> None:
    skin = SKINS[look.skin]
    nose = pick(look, "nose", _NOSES[look.nose])
    if look.nose == "big":
        d.path(nose + "Z", fill=skin.fill)
        tip = Drawing()
        for radius, share in ((11, 0.3), (8.6, 0.6), (6.6, 0.85)):
            tip.circle(0.6, 66.5, radius, fill=mix(skin.fill, skin.shade, share))
        tip.ellipse(-1.6, 63.4, 2, 1.5, fill=skin.shine)
        d.place(tip, clip=nose + "Z")
    elif look.nose == "medium":
        d.ellipse(0.3, 64.5, 3.3, 2.1, fill=mix(skin.fill, skin.shade, 0.55))
    d.path(nose, stroke=skin.line, line=1.05)
