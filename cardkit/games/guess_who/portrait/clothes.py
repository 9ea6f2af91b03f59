"""The neck, the shirt and what is worn round the neck."""

from cardkit.games.guess_who.look import Look
from cardkit.games.guess_who.portrait.palette import CLOTH, CREAM, GOLD, GOLD_EDGE, INK, SKINS
from cardkit.games.guess_who.portrait.pen import OUTLINE, pair, pick, spaced, whole
from cardkit.printing.colours import darker, lighter, luminance
from cardkit.printing.drawing import Drawing
from cardkit.printing.outlines import ellipse_path

_NECKS = {"female": 8.0, "neutral": 9.2, "male": 10.8}
_SHOULDERS = {"female": 37, "neutral": 40, "male": 44}
_CUTS = {
    "female": ("scoop", "petals", "dots", "stripes", "knit"),
    "neutral": ("crew", "stripes", "knit", "collar", "zip"),
    "male": ("crew", "collar", "stripes", "knit", "zip"),
}


def draw_body(d: Drawing, look: Look) -> None:
    skin, colour = SKINS[look.skin], CLOTH[look.shirt]
    child = look.age == "child"
    neck = _NECKS[look.gender] - 1.5 * child
    wide = _SHOULDERS[look.gender] - 7 * child
    formal = look.neckwear in ("tie", "bow-tie")
    cut = "collar" if formal else pick(look, "shirt", _CUTS[look.gender])
    edge = darker(colour, 0.45)
    trim = darker(colour, 0.16) if luminance(colour) > 0.55 else lighter(colour, 0.6)

    torso = whole(f"M0 91H{neck + 1}C{neck + 6} 96 {wide - 3} 95 {wide} 112L{wide + 2} 140H0")
    d.path(torso, fill=colour)
    d.place(_pattern(cut, trim), clip=torso)
    d.path(torso, stroke=edge, line=OUTLINE)

    depth = 102.5 if look.gender == "female" and cut in ("scoop", "dots", "stripes") else 99
    neckline = f"M{neck + 1.4} 92C{neck + 1.4} {depth - 2} 5 {depth} 0 {depth}"
    d.path(pair(neckline), stroke=edge, line=6)
    d.path(pair(neckline), stroke=darker(colour, 0.14), line=6 - 2 * OUTLINE)
    throat = whole(f"M0 78H{neck}V89Q{neck} 91 {neckline[1:]}")
    d.path(throat, fill=skin.fill)
    shadow = Drawing()
    shadow.ellipse(0, 83, 17, 11, fill=skin.shade)
    d.place(shadow, clip=throat)
    d.path(throat, stroke=skin.line, line=OUTLINE)
    if cut == "collar":
        wing = f"M0 99L{neck + 0.6} 89.5L{neck + 6} 94L{neck - 0.5} 105Z"
        d.path(pair(wing), fill=lighter(colour, 0.8), stroke=edge, line=OUTLINE)
    if cut == "petals":
        petal = f"M0 99Q{neck} 98 {neck + 1} 90.5C{neck + 14} 94 {neck + 5} 112 0 99Z"
        d.path(pair(petal), fill=CREAM, stroke=edge, line=OUTLINE)


def _pattern(cut: str, colour: str) -> Drawing:
    """Sparse, so that the shirt's own colour is never in doubt."""
    d = Drawing()
    if cut == "stripes":
        d.path(
            "".join(f"M-50 {y}Q0 {y + 7} 50 {y}" for y in (96, 102, 108)), stroke=colour, line=1.3
        )
    elif cut == "dots":
        places = ((17, 99), (26, 102), (19, 107), (31, 109), (9, 110))
        d.path(pair("".join(ellipse_path(x, y, 1.3, 1.3) for x, y in places)), fill=colour)
    elif cut == "knit":
        yoke = spaced("M-28 94C-22 112 22 112 28 94", 3)
        d.polyline(
            [(x, y + n % 2 * 3 - 1) for n, (x, y) in enumerate(yoke)], stroke=colour, line=1.1
        )
    elif cut == "zip":
        d.path("M0 100V140" + pair("M21 94Q24 104 30 114"), stroke=colour, line=1.3)
    elif cut == "collar":
        d.path(ellipse_path(0, 104.5, 1, 1) + ellipse_path(0, 109.5, 1, 1), fill=colour)
    return d


def draw_neckwear(d: Drawing, look: Look) -> None:
    colour = "#17999c" if look.shirt in ("red", "pink", "orange", "brown") else "#e0303c"
    edge = darker(colour, 0.55)
    if look.neckwear == "necklace":
        for x, y in spaced("M-13.5 93C-13 110 13 110 13.5 93", 4.3):
            d.circle(x, y, 2.2, fill=CREAM, stroke=INK, line=0.55)
        d.circle(0, 107, 3.2, fill=GOLD, stroke=GOLD_EDGE, line=0.7)
    elif look.neckwear == "scarf":
        d.path("M5 98H17L20 125H7Z", fill=colour, stroke=edge, line=OUTLINE)
        d.path("M6.4 107H17.4M6.8 111H17.8", stroke=CREAM, line=1.6, cap="butt")
        wrap = "M0 91Q10 91 15 86C20 88 21 95 18 98.5C13 103 6 103.5 0 103.5"
        d.path(whole(wrap), fill=colour, stroke=edge, line=OUTLINE)
        d.path("M-16 93Q-4 101 13 97", stroke=darker(colour, 0.25), line=0.9)
    elif look.neckwear == "tie":
        d.path(whole("M0 102H2.2L6 116L0 125"), fill=colour, stroke=edge, line=OUTLINE)
        d.path("M-2.8 108.5L2.4 106M-3.8 113L3.6 109.5", stroke=CREAM, line=1)
        d.path(whole("M0 97.5H4L2.4 103.4H0"), fill=colour, stroke=edge, line=OUTLINE)
    elif look.neckwear == "bow-tie":
        wing = "M0 102.5L11 97Q13.5 102.5 11 108Z"
        d.path(pair(wing), fill=colour, stroke=edge, line=OUTLINE)
        d.rect(-2.5, 99.7, 5, 5.6, 1.6, fill=colour, stroke=edge, line=OUTLINE)
