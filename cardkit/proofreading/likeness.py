"""One card in two wordings: another word order, other endings, or a word more."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import Indel

from cardkit.findings import Finding, quoted
from cardkit.i18n import _
from cardkit.proofreading.marks import Passage, place_of
from cardkit.proofreading.near_pairs import (
    MIN_SIMILARITY,
    NUMBER,
    bare_text,
    differ_slightly,
    near_pairs,
    plain_text,
)
from cardkit.proofreading.short_texts import are_different_cards
from cardkit.proofreading.words.lexicon import lexicon
from cardkit.proofreading.words.tokens import lower_words

# A card with a word more is the same card only if they have this many telling words in common.
_MIN_SHARED, _MAX_WORDS = 3, 12
Gist = tuple[str, ...]


def gist(text: str, lang: str) -> Gist:
    """The stems of the words that carry the meaning, in alphabetical order."""
    words = lexicon(lang)
    small = words.small
    written = lower_words(text)
    telling = [
        w for w in written if w not in small.all or w in small.negations or w in small.particles
    ]
    if len(telling) < 2:  # then the small words matter: "Hvad er ___?", "Hvem er ___?"
        telling = [word for word in written if word not in small.articles]
    return (*sorted(map(words.stem, telling)), "_" * text.count("___"))


class Likeness:
    """The cells of one column, indexed by what they say."""

    def __init__(self, column: Sequence[Passage]) -> None:
        self._lang = column[0].lang
        # Exact copies are for the game's own checks to judge.
        firsts = {plain_text(passage.text): passage for passage in reversed(column)}
        self._plain, self._passages = [*firsts][::-1], [*firsts.values()][::-1]
        self._bare = [bare_text(text) for text in self._plain]
        self._gists = [gist(passage.text, self._lang) for passage in self._passages]
        self._by_gist: dict[Gist, list[int]] = {}
        for index, key in enumerate(self._gists):
            if len(key) > 1:
                self._by_gist.setdefault(key, []).append(index)

    def pairs(self) -> Iterator[tuple[Passage, Passage]]:
        """Each pair that is alike, as the later cell and the earlier, the closest pairs first."""
        found = {(max(pair), min(pair)) for pair in near_pairs(self._bare)}
        for index, key in enumerate(self._gists):
            for same in (key, *self._shorter(key)):
                first = self._by_gist.get(same, [index])[0]
                if first != index:
                    found.add((max(index, first), min(index, first)))
        bare = self._bare
        for later, earlier in sorted(
            found, key=lambda p: (Indel.normalized_distance(bare[p[0]], bare[p[1]]), p)
        ):
            one, other = self._passages[later], self._passages[earlier]
            if not are_different_cards(one.text, other.text, self._lang):
                yield one, other

    def like(self, passage: Passage) -> Passage | None:
        """Another card that is like this one, which need not be in the column."""
        bare, key = bare_text(plain_text(passage.text)), gist(passage.text, self._lang)
        near = process.extract(
            bare, self._bare, scorer=Indel.normalized_similarity, score_cutoff=MIN_SIMILARITY
        )
        found = [
            index
            for text, score, index in near
            if NUMBER.findall(text) == NUMBER.findall(bare) and differ_slightly(bare, text, score)
        ]
        for same in (key, *self._shorter(key)):
            found += self._by_gist.get(same, [])[:2]
        found += self._by_shorter_gist.get(key, [])[:2]
        alike = (self._passages[index] for index in found)
        others = (p for p in alike if not are_different_cards(passage.text, p.text, self._lang))
        own = passage.card.id, passage.card.file
        return next((other for other in others if (other.card.id, other.card.file) != own), None)

    @cached_property
    def _by_shorter_gist(self) -> dict[Gist, list[int]]:
        found: dict[Gist, list[int]] = {}
        for index, key in enumerate(self._gists):
            for shorter in self._shorter(key):
                found.setdefault(shorter, []).append(index)
        return found

    def _shorter(self, key: Gist) -> Iterator[Gist]:
        """The gist without each word in turn. A negation or a number makes another card."""
        if _MIN_SHARED < len(key) - 1 <= _MAX_WORDS:
            negations = lexicon(self._lang).small.negations
            for index, word in enumerate(key[:-1]):
                if word not in negations and not word[0].isdigit():
                    yield key[:index] + key[index + 1 :]


def mark_alike(passage: Passage, other: Passage) -> Finding:
    message = _(
        "{text} is nearly the same as {other}: {places}. Remove one, or reword it if they are "
        "meant to differ."
    )
    text = message.format(
        text=quoted(passage.text), other=quoted(other.text), places=place_of(other.card)
    )
    return passage.mark("near-duplicate", text, others=[other.card.id])
