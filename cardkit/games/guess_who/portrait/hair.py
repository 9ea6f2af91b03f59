"""Hair, in three layers: behind the shoulders, in front of them, and over the forehead."""

from cardkit.games.guess_who.look import Look
from cardkit.games.guess_who.portrait import hairstyles as styles
from cardkit.games.guess_who.portrait import head
from cardkit.games.guess_who.portrait.hairstyles import Lock
from cardkit.games.guess_who.portrait.palette import HAIR, INK, SKINS
from cardkit.games.guess_who.portrait.pen import OUTLINE, curled, moved, pair, pick, whole
from cardkit.printing.drawing import Drawing

_RIBBONS = ("#e0243f", "#12a5a8", "#7b45b5")


def draw_behind(d: Drawing, look: Look) -> None:
    if look.hair_style == "bald":
        return
    tones = HAIR[look.hair_colour]
    if look.hair_style == "bun":
        _draw_lock(d, look, _textured(look, styles.BUN, (-3, 1), (4, 3)))
    if look.hair_style == "ponytail" and look.hat == "none":
        _draw_lock(d, look, _textured(look, styles.PONYTAIL, (38, 16), (39, 32), (42, 54)))
    # The top's edge goes under the hanging hair, so that no line is drawn between them.
    d.path(_top(look).outline, stroke=tones.line, line=2 * OUTLINE)
    if hanging := {"medium": styles.BOB, "long": styles.LONG}.get(look.hair_style):
        _draw_lock(d, look, _textured(look, hanging, (-35, 74), (34, 74)))
        nape = 82 if look.hair_style == "medium" else 100
        d.path(whole(f"M0 60H24Q27 {nape} 18 {nape}H0"), fill=tones.shade)


def draw_on_shoulders(d: Drawing, look: Look) -> None:
    if look.hair_style == "long":
        tress = _textured(look, styles.TRESS, (36, 82), (27, 88), (35, 97))
        both = Drawing()
        _draw_lock(both, look, Lock(pair(tress.outline), pair(tress.strands)))
        d.place(both, clip=pair("M0 86H30V78H60V130H0Z"))
    elif look.hair_style == "braids":
        _draw_braids(d, look)
    elif look.hair_style == "ponytail" and look.hat != "none":
        _draw_lock(d, look, Lock("M20 56H33Q35 70 32 78H24Z"))
        _draw_lock(d, look, _textured(look, styles.LOW_PONYTAIL, (34, 85), (31, 96)))
        _draw_ribbon(d, look, "M25 79L34 76")


def draw_top(d: Drawing, look: Look) -> None:
    skin, tones = SKINS[look.skin], HAIR[look.hair_colour]
    if look.hair_style == "bald":
        d.path("M-18 30Q-14 24.5 -7 23.4", stroke=skin.shine, line=2.4)
        if look.hair_colour != "none":
            _draw_lock(d, look, Lock(pair(styles.TUFT.outline), pair(styles.TUFT.strands)))
        return
    top = _top(look)
    hairline = Drawing()
    hairline.path(moved(top.outline, y=1.9), fill=skin.shade)
    hairline.path(top.outline, stroke=tones.line, line=2 * OUTLINE)
    d.place(hairline, clip=head.outline(look))
    d.path(top.outline, fill=tones.fill)
    d.path(top.strands, stroke=tones.detail, line=0.9)
    if look.hair_style == "ponytail" and look.hat == "none":
        _draw_ribbon(d, look, "M22 14Q27.5 16 30 22")
    if look.hair_style == "bun":
        _draw_ribbon(d, look, "M-8 10.5Q0 8 8 10.5")


def _top(look: Look) -> Lock:
    short, covered = look.hair_style == "short", look.hat != "none"
    options: tuple[Lock, ...]
    if look.curly and covered:
        options = (styles.LOW_CURLS,)
    elif look.curly:
        options = (styles.CURLS, styles.BIG_CURLS) if short else (styles.CURLS,)
    elif covered:
        options = (styles.MOP,) if short else (styles.FRINGE, styles.SWEPT)
    elif not short:
        options = (styles.SWEPT, styles.CENTRE_PARTING, styles.FRINGE)
    elif look.gender == "female":
        options = (styles.SWEPT, styles.MOP)
    elif look.gender == "male":
        options = (styles.SIDE_PARTING, styles.QUIFF, styles.TOUSLED, styles.CROP, styles.MOP)
    else:
        options = (styles.SIDE_PARTING, styles.TOUSLED, styles.MOP, styles.SWEPT)
    return pick(look, "hair", options)


def _textured(look: Look, lock: Lock, *curls: tuple[float, float]) -> Lock:
    return Lock(curled(lock.outline, 9), styles.curls(*curls)) if look.curly else lock


def _draw_lock(d: Drawing, look: Look, lock: Lock) -> None:
    tones = HAIR[look.hair_colour]
    d.path(lock.outline, stroke=tones.line, line=2 * OUTLINE)
    d.path(lock.outline, fill=tones.fill)
    if lock.strands:
        d.path(lock.strands, stroke=tones.detail, line=0.9)


def _draw_braids(d: Drawing, look: Look) -> None:
    _draw_lock(
        d,
        look,
        Lock(
            pair(
                "M30 98C24 104 25 108 25.5 110L29 108L31 111L33 108L36.5 109C36.5 105 35 101 30 98Z"
            )
        ),
    )
    for y in range(95, 59, -7):
        left, right = "M0 5C-7 3 -7.5 -3 -4 -6L2 0Z", "M0 1.5C7 -0.5 7.5 -6.5 4 -9.5L-2 -3.5Z"
        for strand in (left, right):
            _draw_lock(d, look, Lock(pair(moved(strand, 30, y))))
    _draw_ribbon(d, look, pair("M27 100H33"))


def _draw_ribbon(d: Drawing, look: Look, path: str) -> None:
    colour = _RIBBONS[1] if look.hair_colour in ("red", "pink") else pick(look, "ribbon", _RIBBONS)
    d.path(path, stroke=INK, line=3.8)
    d.path(path, stroke=colour, line=2.8)
