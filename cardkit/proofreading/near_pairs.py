"""Texts that are spelt nearly alike, found with no dictionary and in linear time."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, compress, count

from rapidfuzz.distance import OSA, Indel

from cardkit.strings import folded

# Each text is compared with this many neighbours, in each of three sort orders.
_NEIGHBOURS = 4
MIN_SIMILARITY = 0.8
_MIN_SIMILARITY_WITH_WORD_ADDED = 0.88
_PUNCTUATION = re.compile(r"""[.,:;!?…"“”„»«()\[\]–—-]""")
_APOSTROPHE = re.compile("['’‘´`]")
NUMBER = re.compile(r"\d+")
_ARTICLES = {"en", "et", "ett", "den", "det", "de", "at", "att", "a", "an", "the"}
_NEGATIONS = {"ikke", "aldrig", "ingen", "uden", "inte", "utan", "not", "never", "no", "without"}
_NEGATING_PREFIXES = {"u", "o", "un", "in", "im"}


def plain_text(text: str) -> str:
    """The form in which two cards are the same: no case, stray spaces or final full stop."""
    return folded(text.replace("\N{SOFT HYPHEN}", "")).removesuffix(".")


def bare_text(text: str) -> str:
    """The words alone, with no article in front."""
    words = _PUNCTUATION.sub(" ", _APOSTROPHE.sub("", text)).split()
    if len(words) > 1 and words[0] in _ARTICLES:
        del words[0]
    return " ".join(words) or text


def near_pairs(texts: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Pairs of similar texts, found as neighbours when sorted by start, end or rarest words."""
    # Cards with different numbers are different cards.
    blocks: dict[tuple[str, ...], list[int]] = {}
    for index, text in enumerate(texts):
        blocks.setdefault(tuple(NUMBER.findall(text)), []).append(index)
    uses = Counter(chain.from_iterable(set(text.split()) for text in texts))

    def rarest_first(index: int) -> str:
        shared = sorted([word for word in texts[index].split() if uses[word] > 1])
        return " ".join(sorted(shared, key=uses.__getitem__))

    similarity = partial(Indel.normalized_similarity, score_cutoff=MIN_SIMILARITY)
    for block in blocks.values():
        if len(block) == 1:
            continue
        for order in (texts.__getitem__, lambda index: texts[index][::-1], rarest_first):
            ranked = sorted(block, key=order)
            in_order = [texts[index] for index in ranked]
            for gap in range(1, _NEIGHBOURS + 1):
                scores = list(map(similarity, in_order, in_order[gap:]))
                for place in compress(count(), scores):
                    if differ_slightly(in_order[place], in_order[place + gap], scores[place]):
                        yield ranked[place], ranked[place + gap]


def differ_slightly(one: str, other: str, similarity: float) -> bool:
    """Whether two texts differ only in spelling, an ending or a small added word."""
    if one.replace(" ", "") == other.replace(" ", ""):
        return True
    first, second = one.split(), other.split()
    if len(first) == len(second):
        return all(a == b or _same_word(a, b) for a, b in zip(first, second, strict=True))
    shorter, longer = sorted((set(first), set(second)), key=len)
    if shorter <= longer:
        added = longer - shorter
        return similarity >= _MIN_SIMILARITY_WITH_WORD_ADDED and not added & _NEGATIONS
    return _same_word("".join(first), "".join(second))


def _same_word(one: str, other: str) -> bool:
    if one in _ARTICLES and other in _ARTICLES:
        return True
    shorter, longer = sorted((one, other), key=len)
    if longer.endswith(shorter) and longer.removesuffix(shorter) in _NEGATING_PREFIXES:
        return False
    if len(shorter) >= 3 and longer.startswith(shorter):
        return len(longer) - len(shorter) <= (2 if len(shorter) < 5 else 3)
    # One letter is all that parts many short words: kat and hat, mormor and morfar.
    if len(one) == len(other) and sorted(one) != sorted(other):
        return len(one) >= 7 and OSA.distance(one, other, score_cutoff=1) <= 1
    slips = 2 if len(shorter) >= 10 else 1 if len(longer) >= 5 else 0
    return OSA.distance(one, other, score_cutoff=slips) <= slips
