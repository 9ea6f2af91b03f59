"""What the dictionaries tell of names: which are listed, and what one looks like."""

from collections.abc import Iterator
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from cardkit.i18n import LANGUAGES
from cardkit.proofreading.words.lexicon import lexicon
from cardkit.proofreading.words.small_words import common_names, language_file

_MIN_PLACE = 7


def is_listed_name(word: str) -> bool:
    """Whether any of the languages' dictionaries has it with a capital."""
    if any(word in common_names(lang) for lang in LANGUAGES):
        return True
    return any(lexicon(lang).is_stem(word) for lang in LANGUAGES)


def misspelt_place(word: str, lang: str) -> str | None:
    """The well-known place that the word is one slip away from: Købehavn."""
    places = language_file("names")[lang].split() if len(word) >= _MIN_PLACE else []
    match = process.extractOne(word, places, scorer=OSA.distance, score_cutoff=1)
    return match[0] if match and not word.startswith(match[0]) else None


def looks_like_name(word: str) -> bool:
    """Whether all but one of its runs of three letters occur in some listed name."""
    return sum(run not in _runs_in_names() for run in _runs(word)) <= (len(word) > 5)


def is_made_of_names(word: str) -> bool:
    """Whether each of its runs of four letters occurs in some listed name."""
    return all(run in _listed_names() for run in _runs(word, 4))


@cache
def _runs_in_names() -> frozenset[str]:
    return frozenset(_runs(_listed_names()))


@cache
def _listed_names() -> str:
    # The Danish dictionary has some 40,000 names from all over the world.
    return "".join(f"^{word}$" for word in lexicon("da").words.capitalised()).lower()


def _runs(word: str, length: int = 3) -> Iterator[str]:
    marked = f"^{word.lower()}$"
    return (marked[start : start + length] for start in range(len(marked) - length + 1))
