"""Telling very short texts apart. One letter or sign is much of such a card: kage and krage."""

import re
import unicodedata

from cardkit.proofreading.near_pairs import bare_text, plain_text

_MAX_WORDS = 2
_MINUS = re.compile(r"(?<!\w)[-–](?=\d)")


def are_different_cards(one: str, other: str, lang: str) -> bool:
    """Whether two texts that look alike are short, and differ by a sign or a whole word."""
    first, second = (bare_text(plain_text(text)).split() for text in (one, other))
    if max(len(first), len(second)) > _MAX_WORDS:
        return False
    if _signs(one) != _signs(other):
        return True
    only_first, only_second = {*first} - {*second}, {*second} - {*first}
    if "".join(first) == "".join(second) or not (only_first or only_second):
        return False
    if not (only_first and only_second):
        return True
    alone = len(first) == len(second) == 1
    return any(all(_are_two_words(a, b, lang, alone) for b in only_second) for a in only_first)


def _signs(text: str) -> list[str]:
    symbols = [sign for sign in text if unicodedata.category(sign).startswith("S")]
    return symbols + _MINUS.findall(text)


def _are_two_words(one: str, other: str, lang: str, alone: bool) -> bool:
    """Rather than a word and a slip, or one word with two endings."""
    # Few decks come this far, and `validate` needs a dictionary for nothing else.
    from cardkit.proofreading.words.lexicon import lexicon

    words = lexicon(lang)
    if one in words.small.all and other in words.small.all:
        return True
    stems = [
        {
            stem.form_of or stem.word
            for written in (word, word.title())
            for stem, _suffix in words.words.readings(written)
        }
        for word in (one, other)
    ]
    # Far can be a form of fare, but with no word beside them each is read as itself.
    if alone and one in stems[0] and other in stems[1]:
        return True
    # Forms that do not even begin alike read as two words: god and bedre.
    return all(stems) and (stems[0].isdisjoint(stems[1]) or one[0] != other[0])
