"""What players type: their names, and their answers on blank cards."""

from cardkit.findings import WrongCall
from cardkit.i18n import _

MAX_NAME = 30
MAX_WRITTEN = 120


def typed_line(text: object, most: int) -> str:
    """What a player typed, on one line and without control characters."""
    if not isinstance(text, str):
        raise WrongCall(_("Write it as text."))
    line = " ".join("".join(c for c in text if c.isspace() or _is_shown(c)).split())
    if len(line) > most:
        raise WrongCall(_("That is too long. Use at most {most} characters.").format(most=most))
    return line


def _is_shown(character: str) -> bool:
    # The joiner holds an emoji together.
    return character.isprintable() or character == "\N{ZERO WIDTH JOINER}"
