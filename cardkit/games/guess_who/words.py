"""Recognising the words of trait columns in Danish, Swedish and English."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from cardkit.deck.words import folded

_LANGUAGES = ("en", "da", "sv")
# “Has glasses?” is the column “glasses”.
_FILLERS = {
    *("has", "have", "is", "wears", "wearing", "with", "a", "an", "and"),
    *("har", "er", "bærer", "bruger", "med", "en", "et", "og", "är", "bär", "ett", "och"),
}
_LONGEST_PHRASE = 3


@dataclass(frozen=True, eq=False)
class Word:
    key: str
    # Its table in words.toml.
    group: str
    spellings: dict[str, list[str]]

    def written(self, lang: str, form: int = 0) -> str:
        """`form` is an adjective's: 0 common, 1 neuter, 2 plural."""
        spellings = self.spellings[lang]
        inflects = self.group == "adjectives" and lang != "en" and form < len(spellings)
        return spellings[form if inflects else 0]


def word(key: str) -> Word:
    return vocabulary()[key]


def read_words(text: str, lang: str | None = None) -> list[Word] | None:
    """The words of a header or a cell, or None unless all are known (in `lang`, if given)."""
    known = _by_spelling(lang)
    tokens = [token for token in _tokens(text) if token not in _FILLERS]
    found: list[Word] = []
    while tokens:
        for length in range(min(_LONGEST_PHRASE, len(tokens)), 0, -1):
            if phrase := known.get("".join(tokens[:length])):
                found.append(phrase)
                del tokens[:length]
                break
        else:
            if not (joined := _compound(tokens.pop(0), known)):
                return None
            found += joined
    return found or None


def _compound(token: str, known: dict[str, Word]) -> list[Word]:
    """An adjective and its subject as one word: BlueEyes."""
    for cut in range(2, min(len(token), 20)):
        first, second = known.get(token[:cut]), known.get(token[cut:])
        if first and second and (first.group, second.group) == ("adjectives", "subjects"):
            return [first, second]
    return []


def _tokens(text: str) -> list[str]:
    return [token for token in re.split(r"[\s_?.,:/()&+-]+", folded(text)) if token]


@cache
def vocabulary() -> dict[str, Word]:
    source = files(__package__).joinpath("words.toml").read_text(encoding="utf-8")
    return {
        key: Word(key, group, dict(zip(_LANGUAGES, (s.split("|") for s in texts), strict=True)))
        for group, entries in tomllib.loads(source).items()
        for key, texts in entries.items()
    }


@cache
def _by_spelling(lang: str | None) -> dict[str, Word]:
    """Without spaces, so that “hair colour” and “haircolour” are one. The first word wins."""
    languages: Iterable[str] = [lang] if lang else _LANGUAGES
    known: dict[str, Word] = {}
    for entry in vocabulary().values():
        for language in languages:
            for spelling in entry.spellings[language]:
                known.setdefault("".join(_tokens(spelling)), entry)
    return known
