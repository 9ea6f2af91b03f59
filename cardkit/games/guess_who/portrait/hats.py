"""Hats. Each sits high enough to show hair under it, and on a bald head higher still."""

from collections.abc import Callable

from cardkit.games.guess_who.look import Hat, Look
from cardkit.games.guess_who.portrait.palette import CREAM, GOLD, GOLD_EDGE
from cardkit.games.guess_who.portrait.pen import OUTLINE, curled, pair, pick, spaced, whole
from cardkit.printing.colours import darker, lighter
from cardkit.printing.drawing import Drawing
from cardkit.printing.outlines import ellipse_path

# No hat has a natural colour of hair.
_FELTS = ("#c9303c", "#1f8a8c", "#2f5fae", "#7a4aa8", "#3d8b4a")
_LIKE_THE_HAIR = {"red": (0,), "pink": (0,), "blue": (1, 2), "purple": (3,), "green": (1, 4)}


def draw_hat(d: Drawing, look: Look) -> None:
    taken = _LIKE_THE_HAIR.get(look.hair_colour, ())
    colour = pick(look, "hat", [felt for n, felt in enumerate(_FELTS) if n not in taken])
    hat = Drawing()
    _HATS[look.hat](hat, colour)
    if look.hair_style == "bald":
        d.place(hat, 7, 22, scale=0.72, rotate=14, anchor=(0, 27))
    else:
        d.place(hat)


def _felt(d: Drawing, path: str, colour: str) -> None:
    d.path(path, fill=colour, stroke=darker(colour, 0.5), line=OUTLINE)


def _brimmed(d: Drawing, colour: str) -> None:
    brim = "M0 16C22 16 44 21 45 29C45.5 34 38 34 32 31.5C22 27.5 10 27 0 27"
    _felt(d, whole(brim), darker(colour, 0.12))
    _felt(d, whole("M0 2.5C6 2.5 9 -1.5 15 0C23 2 26 13 27 23C18 21 8 20.5 0 20.5"), colour)
    _felt(d, whole("M0 14.5C9 14.5 18 15 26.2 17L27 23C18 21 8 20.5 0 20.5"), CREAM)
    d.path("M-4 6Q0 8 4 6", stroke=darker(colour, 0.3), line=0.9)


def _cap(d: Drawing, colour: str) -> None:
    _felt(d, ellipse_path(0, 4, 3.2, 2.4), darker(colour, 0.2))
    _felt(d, whole("M0 4.5C20 4.5 33.5 15 34 33C22 28 10 27 0 27"), colour)
    _felt(d, whole("M0 4.5C9 6 15 14 16 27H0"), CREAM)
    d.circle(0, 15, 3.6, fill=colour)
    peak = (
        "M-27 29C-14 20 16 18.5 32 23C40 25 46 29 46.5 32.5C38 36 28 30 14 29C0 28 -14 28 -27 29Z"
    )
    _felt(d, peak, darker(colour, 0.2))


def _beanie(d: Drawing, colour: str) -> None:
    _felt(d, curled(ellipse_path(0, 1.5, 5.6, 5.6), 3.6), CREAM)
    _felt(d, whole("M0 5C18 5 31 13 32.5 29H0"), colour)
    for x, y in spaced("M-19 17Q0 9 19 17", 6.5):
        d.circle(x, y, 1.15, fill=CREAM)
    cuff = "M0 18.5C12 18.5 25 20.5 33.5 25Q36 29 34.5 34.5C24 29.5 12 27.8 0 27.8"
    _felt(d, whole(cuff), lighter(colour, 0.2))
    ribs = "".join(f"M{x:.1f} {y:.1f}v5" for x, y in spaced("M-30 25.6Q0 15.4 30 25.6", 5))
    d.path(ribs, stroke=darker(colour, 0.2), line=0.8)


def _beret(d: Drawing, colour: str) -> None:
    d.path("M3 6Q3 2 6 0", stroke=darker(colour, 0.4), line=2.6)
    _felt(d, "M-32 32L-31 22H31L32.5 32C14 25.5 -14 25.5 -32 32Z", darker(colour, 0.25))
    crown = (
        "M-32 27C-42 20 -28 5 0 4.5C24 4 45 15 44 26C43.5 31 37 31 32 28.5C14 21.5 -14 21 -32 27Z"
    )
    _felt(d, crown, colour)
    d.path("M-24 16Q-16 10.5 -6 9.6", stroke=lighter(colour, 0.35), line=1.5)


def _top(d: Drawing, colour: str) -> None:
    silk = darker(colour, 0.35)
    _felt(d, whole("M0 -5.5C10 -5.5 20 -5 25.5 -3.5L23 24H0"), silk)
    _felt(d, whole("M0 14C8 14 16 14.3 23.8 15.2L23 24H0"), GOLD)
    _felt(d, whole("M0 21C16 21 30 23 38 19.5C42 23 38 31 30 30.5C20 29 10 28 0 28"), silk)
    d.path("M-18.5 -0.5L-17.6 10", stroke=lighter(silk, 0.35), line=1.6)


def _crown(d: Drawing, colour: str) -> None:
    points = "M0 1L8 14L16 3.5L21 16L31 8L27.5 29C18 26.5 8 26 0 26"
    d.path(whole(points), fill=GOLD, stroke=GOLD_EDGE, line=OUTLINE)
    d.path("M-28.2 24Q0 18 28.2 24", stroke=GOLD_EDGE, line=0.6)
    tips = pair(ellipse_path(16, 3, 2.3, 2.3) + ellipse_path(31, 7.5, 2.3, 2.3))
    _felt(d, tips + ellipse_path(0, 0, 2.5, 2.5) + "M0 10.5L3.2 15L0 19.5L-3.2 15Z", colour)


_HATS: dict[Hat, Callable[[Drawing, str], None]] = {
    "brimmed": _brimmed,
    "cap": _cap,
    "beanie": _beanie,
    "beret": _beret,
    "top": _top,
    "crown": _crown,
}
