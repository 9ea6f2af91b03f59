"""What a misspelt word may have been meant as."""

from functools import lru_cache, partial
from itertools import islice

from rapidfuzz import process
from rapidfuzz.distance import OSA

from cardkit.proofreading.words.lexicon import LONGEST_WORD, Lexicon, lexicon

_MOST = 4
# Shorter words are two slips away from too many others.
_MIN_LENGTH_FOR_TWO_SLIPS = 6


@lru_cache(maxsize=10_000)
def quick_suggestions(word: str, lang: str) -> tuple[str, ...]:
    """Some milliseconds' worth: words one slip away, a compound's part mended, or two slips."""
    words, lower = lexicon(lang), word.lower()
    if len(word) > LONGEST_WORD:
        return ()
    if word.islower() and words.knows(word.title()) and not words.knows(word):
        return (word.title(),)
    found = neighbours(lower, lang) or mended_compounds(lower, lang) or _two_slips_off(lower, words)
    if word.isupper():
        return tuple(each.upper() for each in found)
    return tuple(each[0].upper() + each[1:] if word[0].isupper() else each for each in found)


def neighbours(word: str, lang: str) -> tuple[str, ...]:
    """Listed words that are one slip away from a word in lower case."""
    words = lexicon(lang)
    return words.recall("neighbours", partial(_neighbours, words), word)


def _neighbours(words: Lexicon, word: str) -> tuple[str, ...]:
    listed = filter(words.words.has, dict.fromkeys(words.words.possible(words.slips(word))))
    return tuple(islice((slip for slip in listed if slip != word and words.knows(slip)), _MOST))


def mended_compounds(word: str, lang: str) -> tuple[str, ...]:
    """Keep the longest known beginning or end of a compound, and mend the rest."""
    words = lexicon(lang)
    return words.recall("mended", partial(_mended_compounds, words), word)


def _mended_compounds(words: Lexicon, word: str) -> tuple[str, ...]:
    has, lang = words.words.has, words.lang
    cuts = range(3, len(word) - 3)
    mended = []
    for cut in islice((cut for cut in reversed(cuts) if has(word[:cut])), 2):
        mended += [word[:cut] + rest for rest in neighbours(word[cut:], lang)]
    for cut in islice((cut for cut in cuts if has(word[cut:])), 2):
        mended += [rest + word[cut:] for rest in neighbours(word[:cut], lang)]
    return tuple(islice(filter(words.knows, dict.fromkeys(mended)), _MOST))


def _two_slips_off(word: str, words: Lexicon) -> tuple[str, ...]:
    if len(word) < _MIN_LENGTH_FOR_TWO_SLIPS:
        return ()
    same_initial = words.words.with_initial(word[0])
    near = process.extract(word, same_initial, scorer=OSA.distance, score_cutoff=2, limit=9)
    found = (match for match, _distance, _index in near if match != word and words.knows(match))
    return tuple(islice(found, _MOST))
