"""Recognising what spreadsheets and wrong encodings do to a cell's text."""

import contextlib
import re
from typing import TYPE_CHECKING

from cardkit.deck.words import quoted
from cardkit.findings import Severity
from cardkit.i18n import _

if TYPE_CHECKING:
    from cardkit.sheets.sheet import CellKind

# As Excel, LibreOffice and Google Sheets spell them in English, Danish and Swedish.
_FORMULA_ERROR = re.compile(
    r"#(NAME|NAVN|NAMN)\?|#(N/A|I/T)|(Err|Fejl|Fel):5\d\d|#{5,}"
    r"|#(VALUE|VÆRDI|VÄRDEFEL|VÄRDE|REF|REFERENCE|REFERENS|NUM|NUMMER|OGILTIGT|NULL|NUL|SKÄRNING"
    r"|SAKNAS|SPILL|OVERLØB|ERROR|FEJL|FEL|DIV/0|DIVISION/0)!"
)
_MONTH = "(jan|feb|mar|apr|ma[yj]|jun|jul|aug|sep|o[ck]t|nov|dec)"
_CONVERTED = re.compile(
    rf"(\d\d?[-./]\d\d?[-./](\d\d)?\d\d|\d{{4}}-\d\d-\d\d)([ T]\d\d[:.]\d\d([:.]\d\d)?)?"
    rf"|\d\d?-{_MONTH}(-\d+)?|0\d[./ ]+{_MONTH}\.?|{_MONTH}[-./]\d\d|\d([.,]\d+)?E\+\d\d",
    re.IGNORECASE,
)
# UTF-8 read as Windows-1252 (Ã¦, â€™) or as Mac Roman (√¶, ‚Äô).
_GARBLED = re.compile("Ã[\x80-\xbf†˜…„–‰œ]|Â[\xa0-\xbf]|â€|√[¶∏•Üò§ÑñÖ©º]|‚Ä[ôúùìî¶]")
_LOST_LETTER = re.compile(r"[^\W\d_]\?[a-zæøåäö]")


def damage(text: str, kind: "CellKind | None") -> tuple[Severity, str] | None:
    """What is wrong with a cell's text and what to do; None if it looks as it was typed."""
    severity: Severity = "error"
    if kind == "error" or _FORMULA_ERROR.fullmatch(text):
        message = _(
            "{value} is a spreadsheet's error, not a text: it took the cell for a formula. "
            "Type the text again with an apostrophe (') in front."
        )
    elif kind == "date":
        message = _(
            "The spreadsheet has made a date or a time of this cell ({value}). "
            "Set the cell's format to Text, and type it again."
        )
    elif "\N{REPLACEMENT CHARACTER}" in text:
        message = _(
            "A letter in {value} was lost when the file was saved. "
            "Type it again, and save the file as CSV UTF-8."
        )
    elif _GARBLED.search(text):
        return severity, _garbled(text)
    else:
        severity = "warning"
        if kind == "value" or _CONVERTED.fullmatch(text):
            message = _(
                "{value} looks as if a spreadsheet took the text for a date or a number. If it "
                "is not what was typed, set the cell's format to Text and type it again."
            )
        elif "?" in text and _LOST_LETTER.search(text) and "=" not in text:
            message = _(
                "{value} has a question mark inside a word. If a letter was lost, "
                "type it again and save the file as CSV UTF-8."
            )
        else:
            return None
    return severity, message.format(value=quoted(text))


def _garbled(text: str) -> str:
    for encoding in ("cp1252", "latin-1", "mac-roman"):
        with contextlib.suppress(UnicodeError):
            meant = text.encode(encoding).decode("utf-8")
            message = _(
                "{value} has garbled letters: the file was once opened in the wrong encoding. "
                "It should probably read {meant}. Correct the cell."
            )
            return message.format(value=quoted(text), meant=quoted(meant))
    message = _(
        "{value} has garbled letters: the file was once opened in the wrong encoding. "
        "Correct the cell."
    )
    return message.format(value=quoted(text))
