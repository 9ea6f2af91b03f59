"""Card sizes, by name or in millimetres, centimetres or inches."""

import re

from cardkit.deck.config.style_template import style_template
from cardkit.drawing.shapes import Size
from cardkit.findings import quoted
from cardkit.i18n import _
from cardkit.strings import decimal_number, folded

NAMED = {
    "poker": Size(63, 88),
    "bridge": Size(57, 88),
    "mini": Size(44, 63),
    "tarot": Size(70, 120),
    "square": Size(63, 63),
}
SMALLEST, LARGEST = 15, 400
_INCH = ("inches", "inch", "in", "tommer", "tum", '"', "”", "″", "′′")
_NUMBERED = re.compile(r"(?:board|bræt|bräde)?[- ]?(\d{1,4})")
_UNITS = {"mm": 1, "cm": 10} | dict.fromkeys(_INCH, 25.4)


def _length(text: str) -> tuple[float | None, float | None]:
    """The number, and the millimetres in its unit if it has one."""
    text = folded(text)
    unit = next((unit for unit in _UNITS if text.endswith(unit)), "")
    return decimal_number(text.removesuffix(unit).strip()), _UNITS.get(unit)


def in_millimetres(value: float | str) -> float | str:
    """A length with a unit, as "0.125in", in millimetres. Anything else is left as it is."""
    count, unit = _length(str(value))
    return round(count * unit, 4) if count is not None and unit else value


def millimetres(value: object) -> Size | None:
    """Two numbers, as [63, 88], "63 x 88 mm", "6x9cm" or "2.5in x 3.5in"."""
    text = folded(str(value))
    parts = value if isinstance(value, list | tuple) else re.split(r"[x×*]", text)
    if len(parts) != 2:
        return None
    (width, first), (height, second) = (_length(str(part)) for part in parts)
    if width is None or height is None:
        return None
    return Size(round(width * (first or second or 1), 6), round(height * (second or first or 1), 6))


def own_sizes(game: str) -> dict[str, Size]:
    """The sizes that one game's style names, in the order of their numbers."""
    return {name: card_size(size) for name, size in style_template(game).get("sizes", {}).items()}


def card_size(value: object, game: str = "") -> Size:
    """The size, or ValueError with a message for the user."""
    numbered = list(own_sizes(game).values()) if game else []
    if numbered and (match := _NUMBERED.fullmatch(folded(str(value)))):
        if not 1 <= int(match[1]) <= len(numbered):
            message = _(
                "There is no outline {value}. Use a number from 1 to {most}, as “cardkit outlines” "
                'shows them, or a width and a height in mm, as "28x50".'
            )
            raise ValueError(message.format(value=quoted(str(value)), most=len(numbered)))
        return numbered[int(match[1]) - 1]
    size = NAMED.get(folded(str(value))) or millimetres(value)
    if size is None or min(size) < SMALLEST or max(size) > LARGEST:
        message = _(
            "{value} is not a card size. Use one of {names}, or a width and a height of {least} "
            'to {most} mm, as "63x88", "6x9cm" or "2.5x3.5in".'
        )
        raise ValueError(
            message.format(
                value=quoted(str(value)), names=", ".join(NAMED), least=SMALLEST, most=LARGEST
            )
        )
    return size


def size_text(size: Size) -> str:
    return f"{round(size.width, 1):g} × {round(size.height, 1):g} mm"
