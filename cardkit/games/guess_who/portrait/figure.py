"""A whole portrait: the parts in order, from the back to the front."""

from cardkit.games.guess_who.look import Look
from cardkit.games.guess_who.portrait import beard, clothes, eyes, hair, head
from cardkit.games.guess_who.portrait.earrings import draw_earrings
from cardkit.games.guess_who.portrait.glasses import draw_glasses
from cardkit.games.guess_who.portrait.hats import draw_hat
from cardkit.games.guess_who.portrait.mouth import draw_mouth
from cardkit.games.guess_who.portrait.nose import draw_nose
from cardkit.games.guess_who.portrait.palette import backdrop
from cardkit.games.guess_who.portrait.pen import pick
from cardkit.printing.colours import lighter
from cardkit.printing.drawing import Drawing, Size

# What must be in view. The shoulders run on below it, and the frame cuts them off.
PORTRAIT = Size(100, 120)
_ORIGIN = (50, 8)
_PIVOT = (0, 86)


def portrait(look: Look, plain: bool = False) -> Drawing:
    """A head and shoulders, with the backdrop as its background unless it is to be `plain`."""
    d = Drawing(*PORTRAIT, None if plain else backdrop(look))
    if d.background:
        d.circle(50, 58, 45, fill=lighter(d.background, 0.35))
    behind, body, front = Drawing(), Drawing(), Drawing()
    hair.draw_behind(behind, look)
    clothes.draw_body(body, look)
    clothes.draw_neckwear(body, look)
    _draw_face(front, look)

    scale = head.JAWS[look.face_shape].scale
    tilt = pick(look, "tilt", (-3, -1.5, 0, 1.5, 3))
    mirror = pick(look, "side", (False, True))
    x, y = _ORIGIN[0], _ORIGIN[1] + _PIVOT[1]
    d.place(behind, x, y, scale=scale, rotate=tilt, mirror=mirror, anchor=_PIVOT)
    d.place(body, *_ORIGIN)
    d.place(front, x, y, scale=scale, rotate=tilt, mirror=mirror, anchor=_PIVOT)
    return d


def _draw_face(d: Drawing, look: Look) -> None:
    hair.draw_on_shoulders(d, look)
    head.draw_ears(d, look)
    head.draw_head(d, look)
    if look.beard:
        beard.draw_beard(d, look)
    draw_mouth(d, look)
    if look.moustache:
        beard.draw_moustache(d, look)
    draw_nose(d, look)
    eyes.draw_eyes(d, look)
    hair.draw_top(d, look)
    eyes.draw_brows(d, look)
    if look.glasses != "none":
        draw_glasses(d, look)
    if look.earrings:
        draw_earrings(d, look)
    if look.hat != "none":
        draw_hat(d, look)
