"""The shape of the head, the ears, and the marks on the skin."""

from typing import NamedTuple

from cardkit.games.guess_who.look import FaceShape, Look
from cardkit.games.guess_who.portrait.palette import SKINS
from cardkit.games.guess_who.portrait.pen import OUTLINE, pair, whole
from cardkit.printing.colours import mix
from cardkit.printing.drawing import Drawing
from cardkit.printing.outlines import ellipse_path


class Jaw(NamedTuple):
    # From the right temple to the chin.
    path: str
    chin: float
    # How the whole head is stretched.
    scale: tuple[float, float]


JAWS: dict[FaceShape, Jaw] = {
    "oval": Jaw("C29 57 28.6 62 27.4 67C24.5 80 12 88.5 0 88.5", 88.5, (0.99, 1)),
    "round": Jaw("C30 55 31 59 30.8 64C30 80 16 87.5 0 87.5", 87.5, (1.05, 0.97)),
    "long": Jaw("C29 58 28.6 65 27.4 71C25 85 13 92 0 92", 92, (0.92, 1.03)),
    "square": Jaw("L28.8 72C28.6 81 22 88.5 11 88.5L0 88.5", 88.5, (1, 1)),
}
_FRECKLES = ((11, 65.2), (14.6, 67.6), (17.6, 64.9), (19.4, 69), (22.4, 65.8), (23.6, 69.6))


def outline(look: Look) -> str:
    return whole(f"M0 19C17 19 29 31 29 50{JAWS[look.face_shape].path}")


def draw_ears(d: Drawing, look: Look) -> None:
    skin = SKINS[look.skin]
    if look.big_ears:
        ear = "M27 51C31 41 43 41 43.5 52C44 61 37 69 27 68Z"
        fold = "M31.5 53C33 46.5 39.5 46.5 39.5 53C39.5 58 36 62 32 62.5C35 59 35 55 31.5 53Z"
    else:
        ear = "M27 53C30 48.5 35.5 50 35.5 56C35.5 61 32.5 65 27 64.5Z"
        fold = "M30.5 55.5C31.5 52.5 33.6 53.5 33.4 56.5C33.3 58.5 32.3 60 31 60.5Z"
    d.path(pair(ear), fill=skin.fill, stroke=skin.line, line=OUTLINE)
    d.path(pair(fold), fill=skin.shade)


def draw_head(d: Drawing, look: Look) -> None:
    skin = SKINS[look.skin]
    d.path(outline(look), fill=skin.fill, stroke=skin.line, line=OUTLINE)
    if look.rosy_cheeks:
        d.path(pair(ellipse_path(19, 67.4, 6.3, 5.1)), fill=mix(skin.fill, skin.blush, 0.5))
        d.path(pair(ellipse_path(19, 67.4, 5.2, 4.1)), fill=skin.blush)
    if look.freckles:
        dots = "".join(ellipse_path(x, y, 0.9, 0.9) for x, y in _FRECKLES)
        d.path(pair(dots), fill=skin.freckle)
    if look.cleft_chin:
        chin = JAWS[look.face_shape].chin
        lobe = f"M0 {chin - 0.9}C2 {chin + 2} 7.5 {chin + 1.8} 9 {chin - 1.8}"
        d.path(pair(f"{lobe}L4 {chin - 4}Z"), fill=skin.fill)
        d.path(pair(lobe), stroke=skin.line, line=OUTLINE)
        d.line(0, chin - 4.6, 0, chin - 0.9, stroke=skin.line, line=1.3)
    if look.age == "old":
        _draw_wrinkles(d, mix(skin.shade, skin.line, 0.6))


def _draw_wrinkles(d: Drawing, colour: str) -> None:
    forehead = "M-11 33.5Q0 31 11 33.5M-7 37Q0 35.2 7 37"
    round_the_eye = "M21.5 54.5L26 53.5M21.3 57L25.4 58.8M8.5 61.6Q13.5 63.4 18.5 60.6"
    by_the_mouth = "M9.5 67Q16.5 71.5 15.6 79"
    d.path(forehead + pair(round_the_eye + by_the_mouth), stroke=colour, line=0.75)
