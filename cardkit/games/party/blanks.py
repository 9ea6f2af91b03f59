"""Finding the blanks on a card."""

import re

BLANK = "___"
_LETTER = r"[^\W\d_]"
# A single underscore between two letters belongs to the word, as in snake_case.
_WRITTEN_BLANK = re.compile(rf"_{{2,}}|(?<!{_LETTER})_|_(?!{_LETTER})")
_ONLY_UNDERSCORES = re.compile(r"_[_\s]*\.?")


def with_even_blanks(text: str) -> str:
    """A point card's text with each blank written as BLANK, however it was typed."""
    return _WRITTEN_BLANK.sub(BLANK, text) if "_" in text else text


def is_write_in(text: str) -> bool:
    """Underscores alone make a card for the players to write on."""
    return _ONLY_UNDERSCORES.fullmatch(text) is not None
