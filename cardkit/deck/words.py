"""Reading the words and numbers that people type into cells, headers and settings."""

import re
import unicodedata
from collections.abc import Iterable

from cardkit.i18n import _

_YES = {"yes", "y", "ja", "j", "x", "1", "true", "sand", "sandt", "sant", "sann", "✓", "✔", "☑"}
_NO = {"no", "n", "nej", "0", "false", "falsk", "falskt", "-", "–", "☐", ""}
_WHOLE = re.compile(r"[+-]?[0-9]{1,15}(?=([.,]0{1,2}|[.,]0{4,})?$)")
_DECIMAL = re.compile(r"[+-]?([0-9]{1,15}([.,][0-9]*)?|[.,][0-9]+)")


def folded(text: str) -> str:
    """The form in which two spellings of one word are equal: no case, no stray spaces."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def yes_or_no(text: str) -> bool | None:
    """True or False for any usual spelling, with empty as no; None for other text."""
    word = folded(text)
    if (value := whole_number(word)) is not None:
        word = str(value)
    return True if word in _YES else False if word in _NO else None


def whole_number(text: str) -> int | None:
    """3, 3.0 and 3,00 are 3. 1.000 may be one or a thousand, so it is None like other text."""
    match = _WHOLE.match(text.strip())
    return int(match[0]) if match else None


def decimal_number(text: str) -> float | None:
    """A number with a decimal point or comma."""
    text = text.strip()
    return float(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that names the likeliest of the known words, or else all of them."""
    import difflib

    choices = list(known)
    if close := difflib.get_close_matches(folded(word), choices, n=1):
        return _("Did you mean “{word}”?").format(word=close[0])
    return _("Use one of: {words}.").format(words=", ".join(choices))


def quoted(text: str, most: int = 60) -> str:
    """A user's text, short and on one line, for use inside a message."""
    line = " ".join(text.split())
    return _("“{text}”").format(text=line if len(line) <= most else line[: most - 1] + "…")
