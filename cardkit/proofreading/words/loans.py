"""Borrowed and new words, which the Danish and Swedish dictionaries are slow to take in."""

import re
from collections.abc import Iterator
from functools import cache

from cardkit.proofreading.words.lexicon import LONGEST_WORD, lexicon
from cardkit.proofreading.words.small_words import Words, language_file
from cardkit.proofreading.words.traits import SINGULAR, Trait

_MIN_LOAN, _MIN_ENGLISH_PART, _MIN_OWN_PART = 5, 3, 4

_MIN_DERIVED = 5
# Laughter and other noises, which may be drawn out at will.
_NOISE = re.compile(
    r"(?:mu|bu|a)?(?:h[aeiæäøöo]){2,}h?|h+m+|m{2,}h*|[aæäøöåu]+r*g*h+|[øöæä]+h+m+|w+[ao]+u*w+|z{3,}"
    r"|s+c?h{2,}|ps+t|pf+t?|br{2,}|gr{2,}|[wu]+h+u+|y+a+y+|(?:bla){2,}|(?:la){3,}|o{2,}ps|w?hoops"
)


def is_noise(word: str) -> bool:
    return len(word) <= LONGEST_WORD and bool(_NOISE.fullmatch(word))


def is_derived(word: str, lang: str) -> bool:
    """Whether it is a living prefix and a word: over-priset. Not over-asket, which lacks an r."""
    own = lexicon(lang)
    for prefix in prefixes(lang):
        rest = word.removeprefix(prefix)
        if rest != word and len(rest) >= _MIN_DERIVED and own.has(rest):
            slips = map("".join, own.slips(word))
            return not any(own.has(slip) for slip in slips if _is_usual_slip(word, slip))
    return False


def _is_usual_slip(word: str, slip: str) -> bool:
    """A letter too few or too many, or two that changed places."""
    return len(slip) != len(word) or sorted(slip) == sorted(word)


def is_compound_verb(word: str, lang: str) -> bool:
    """Whether it is a word and an infinitive: kall-bada."""
    own = lexicon(lang)
    return any(
        own.has(first) and len(last) >= _MIN_OWN_PART and Trait.INFINITIVE in own.traits(last)
        for first, last in own.splits(word, 1)
        if len(first) >= _MIN_ENGLISH_PART or own.traits(first) & SINGULAR
    )


@cache
def prefixes(lang: str) -> tuple[str, ...]:
    return tuple(language_file("loans")["prefixes"].get(lang, "").split())


def is_everyday(word: str, lang: str) -> bool:
    """Whether loans.toml lists the word, as it is or with one of the language's endings."""
    return word in _everyday_forms(lang)


def is_borrowed(word: str, lang: str) -> bool:
    """Whether it is English, whatever its ending, or a compound with an everyday word."""
    if not _MIN_LOAN <= len(word) <= LONGEST_WORD:
        return False
    if lexicon("en").knows(word) or _is_mixed_compound(word, lang):
        return True
    stems = (stem for stem in _stems(word, lang) if len(stem) >= _MIN_LOAN)
    return any(_is_english(stem) or _is_english_compound(stem) for stem in stems)


def is_half_english(word: str, lang: str) -> bool:
    """Whether it joins an English word and one of the language's own: firma-retreat."""
    own = lexicon(lang)
    cuts = range(_MIN_OWN_PART, min(len(word), LONGEST_WORD) - _MIN_OWN_PART + 1)
    return any(
        (len(first) >= _MIN_LOAN and _is_english(first) and own.has(last))
        or (len(last) >= _MIN_LOAN and _is_english(last) and own.leads(first, 1))
        for first, last in ((word[:cut], word[cut:]) for cut in cuts)
    )


def _stems(word: str, lang: str) -> Iterator[str]:
    """The word, and what is left without each ending that it may have."""
    yield word
    for ending in _endings(lang):
        if word.endswith(ending):
            yield (stem := word.removesuffix(ending))
            yield f"{stem}e"


def _is_english(word: str) -> bool:
    return lexicon("en").has(word)


def _is_english_compound(word: str) -> bool:
    """Air-fryer. Two of the shortest words are found in too much gibberish."""
    cuts = range(_MIN_ENGLISH_PART, len(word) - _MIN_ENGLISH_PART + 1)
    return len(word) > 2 * _MIN_ENGLISH_PART + 1 and any(
        _is_english(word[:cut]) and _is_english(word[cut:]) for cut in cuts
    )


def _is_mixed_compound(word: str, lang: str) -> bool:
    """Zumba-hold: one part is an everyday word, and one the language's own."""
    own, listed = lexicon(lang), _everyday(lang)
    for cut in range(_MIN_ENGLISH_PART, len(word) - _MIN_ENGLISH_PART + 1):
        first, last = word[:cut], word[cut:]
        if first in listed and own.has(last):
            return True
        if len(first) >= _MIN_OWN_PART and is_everyday(last, lang) and own.leads(first, 1):
            return True
    return False


@cache
def _endings(lang: str) -> tuple[str, ...]:
    return tuple(language_file("loans")["endings"].get(lang, "").split())


@cache
def _everyday(lang: str) -> Words:
    lists = language_file("loans")["words"]
    return frozenset({*lists["every_language"].split(), *lists.get(lang, "").split()})


@cache
def _everyday_forms(lang: str) -> Words:
    # A short word with an ending is too often a slip for another word.
    stems = [word for word in _everyday(lang) if len(word) >= _MIN_LOAN]
    return _everyday(lang) | {
        (stem[:-1] if stem[-1] in "ae" and ending[0] in "aeo" else stem) + ending
        for stem in stems
        for ending in _endings(lang)
    }
