"""Other decks' ways to write blanks, line breaks and special signs."""

import html
import re

from cardkit.deck.schema import TableSpec

PICK = "pick"
_BLANK = "___"
_NAMED_BLANK = re.compile(
    r"\\BLANK(\{\})?|(?i:\[\[blank\]\]|\[blank\]|<blank ?/?>|\{\{?blank\}\}?)"
)
_BRACES = re.compile(r"(?<!\{)\{\d?\}(?!\})")
_UNDERSCORES = re.compile(r"_{2,}|(?<![^\W_])_|_(?![^\W_])")
_LINE_BREAK = re.compile(r" *<br ?/?> *", re.IGNORECASE)
# Only with its semicolon: html.unescape alone would spoil "pris&notat".
_ENTITY = re.compile(r"&(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,30});")
_EMPHASIS = re.compile(r"</?(i|b|u|em|strong|small)>", re.IGNORECASE)


def takes_blanks(spec: TableSpec) -> bool:
    return spec.column(PICK) is not None


def count_blanks(text: str) -> int:
    """A text that is nothing but a blank is a card to write on, and has none."""
    text = _BRACES.sub(_BLANK, _NAMED_BLANK.sub(_BLANK, text))
    return len(_UNDERSCORES.findall(text)) if text.strip("_ ") else 0


def plain_text(text: str, spec: TableSpec) -> str:
    text = _LINE_BREAK.sub("\n", _NAMED_BLANK.sub(_BLANK, text))
    if takes_blanks(spec):
        text = _BRACES.sub(_BLANK, text)
    return _ENTITY.sub(_sign, text)


def _sign(entity: re.Match[str]) -> str:
    sign = html.unescape(entity[0])
    return sign if len(sign) <= 2 else entity[0]


def without_emphasis(text: str) -> str:
    """Decks made for web pages mark titles in italics. On a card the tags would be printed."""
    return _EMPHASIS.sub("", text)


def joined_by_blanks(pieces: list[str]) -> str:
    return _BLANK.join(pieces)
