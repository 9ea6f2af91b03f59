"""Eyes and brows. The iris is large, since its colour must show on a card 3 cm wide."""

from cardkit.games.guess_who.look import Look
from cardkit.games.guess_who.portrait.palette import EYES, HAIR, INK, SKINS
from cardkit.games.guess_who.portrait.pen import moved, pair, pick
from cardkit.printing.colours import darker
from cardkit.printing.drawing import Drawing

EYE_X, EYE_Y = 13.0, 53.5
# The right eye about its own middle: the upper lid outward, and the lower lid back.
_EYES = (
    ("M-6.2 1.6C-6.6 -7.6 6.4 -7.8 6.4 1.2", "C6 6.6 -5.6 6.8 -6.2 1.6Z"),
    ("M-6.6 2.4C-6 -6.8 5.6 -7.4 7 1.2", "C5 6 -3.4 6 -6.6 2.4Z"),
    ("M-6.4 3.2C-7 -7.4 6.8 -7.6 6.6 3", "C3.5 5.3 -3.5 5.3 -6.4 3.2Z"),
    ("M-6.8 2C-5 -6 4.6 -7 7.2 0", "C5.6 6 -3.6 6.2 -6.8 2Z"),
)
_LASHES = "M6.2 -0.6Q8.2 -0.6 9.4 -2.4M5 -3Q7 -3.4 7.8 -5.4M2.8 -4.7Q4.4 -5.4 4.8 -7.2"
# The height of a brow's inner end, its arch and its outer end.
_BROWS = ((43, 39.6, 43.4), (42.4, 40.2, 43), (42.2, 39, 42.4), (43.2, 40.6, 42.6))
_SAD_BROW = (40.4, 42.8, 44.6)


def draw_eyes(d: Drawing, look: Look) -> None:
    upper, lower = pick(look, "eyes", _EYES)
    glance = pick(look, "glance", (-0.7, 0, 0, 0.7))
    white = pair(moved(upper + lower, EYE_X, EYE_Y))
    colour = EYES[look.eye_colour]
    d.path(white, fill="#ffffff", stroke=SKINS[look.skin].line, line=0.7)
    irises = Drawing()
    for side in (-1, 1):
        x = side * (EYE_X - 0.4) + glance
        irises.circle(x, EYE_Y, 4.7, fill=colour, stroke=darker(colour, 0.4), line=0.45)
        irises.circle(x, EYE_Y - 0.2, 2.15, fill="#000000")
        irises.circle(x + 1.5, EYE_Y - 1.9, 1.1, fill="#ffffff")
    d.place(irises, clip=white)
    female = look.gender == "female"
    d.path(pair(moved(upper, EYE_X, EYE_Y)), stroke=INK, line=1.5 if female else 1)
    if female:
        d.path(pair(moved(_LASHES, EYE_X, EYE_Y)), stroke=INK, line=1)


def draw_brows(d: Drawing, look: Look) -> None:
    hair = HAIR[look.hair_colour]
    inner, arch, outer = _SAD_BROW if look.expression == "sad" else pick(look, "brows", _BROWS)
    if look.thick_eyebrows:
        brow = (
            f"M4.6 {inner + 1.6}C3 {inner} 3.6 {inner - 3.2} 6 {inner - 3.4}"
            f"Q15 {arch - 4.6} 21.4 {outer - 2.6}L20.8 {outer - 1.4}L23 {outer - 0.4}"
            f"L21.8 {outer + 0.4}L23 {outer + 2.2}Q14 {arch + 2} 4.6 {inner + 1.6}Z"
        )
        d.path(pair(brow), fill=hair.fill, stroke=hair.line, line=0.7)
        return
    brow = pair(f"M7.8 {inner}Q13.5 {arch} 18.8 {outer}")
    weight = {"female": 1.2, "neutral": 1.6, "male": 1.9}[look.gender]
    d.path(brow, stroke=hair.line, line=weight + 0.3)
    d.path(brow, stroke=hair.shade, line=weight - 0.6)
