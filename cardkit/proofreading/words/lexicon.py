"""One language's words: whether each is right, what it can be, and what it is a form of."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial
from typing import Any, TypeVar

from cardkit.proofreading.words.small_words import language_file, number_words, small_words
from cardkit.proofreading.words.speller import DICTIONARIES, speller
from cardkit.proofreading.words.traits import (
    ADJECTIVE,
    NOUN,
    READERS,
    SINGULAR,
    Trait,
    Traits,
    swedish_endings,
)
from cardkit.proofreading.words.word_list import WordList, word_list

LANGUAGES_WITH_GRAMMAR = tuple(READERS)
LONGEST_WORD = 60
_LETTERS = {"da": "æøåé", "sv": "åäöé", "en": ""}
_REMEMBERED = 800_000
_SHORTEST_PART = 3
_OF_A_HEAD = (
    NOUN | ADJECTIVE | {Trait.GENITIVE, Trait.EN_DEFINITE, Trait.ET_DEFINITE, Trait.PARTICIPLE}
)

Answer = TypeVar("Answer")


class Lexicon:
    """Each dictionary is loaded when it is first needed, and each answer is remembered."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.small = small_words(lang)
        self.numbers = number_words(lang)
        self.alphabet = "abcdefghijklmnopqrstuvwxyz" + _LETTERS[lang]
        # By question and word. Each depends on nothing but cardkit's own files.
        self.answers: dict[tuple[str, str], Any] = {}
        self.knows = self._remembered("knows", self._knows)
        self.has = self._remembered("has", lambda word: self.words.has(word))
        self.is_stem = self._remembered("is stem", lambda word: bool(self.words.stems(word)))
        self.traits = self._remembered("traits", self._traits)
        self.stem = self._remembered("stem", self._stem)

    def recall(self, question: str, find: Callable[[str], Answer], word: str) -> Answer:
        """What `find` gives for the word. It is asked only once."""
        answer: Answer | None = self.answers.get((question, word))
        if answer is None:
            if len(self.answers) >= _REMEMBERED:
                self.answers.clear()
            answer = self.answers[question, word] = find(word)
        return answer

    def _remembered(self, question: str, find: Callable[[str], Answer]) -> Callable[[str], Answer]:
        return partial(self.recall, question, find)

    @cached_property
    def words(self) -> WordList:
        return word_list(DICTIONARIES[self.lang][0])

    def _knows(self, word: str) -> bool:
        """Whether the dictionary accepts the word, in this letter case."""
        if len(word) > LONGEST_WORD:
            return False
        # Hunspell is slow to load, and most new words in a deck that is built again are plain.
        if self.lang in READERS and word.isalpha() and self.words.is_plain_word(word):
            return True
        return any(speller(name).knows(word) for name in DICTIONARIES[self.lang])

    def _traits(self, word: str) -> Traits:
        """All that a word in lower case can be. Nothing, for a small word or an unknown one."""
        if self.lang not in READERS or word in self.small.all or word in self.numbers:
            return frozenset()
        if "-" in word:
            return self.traits(word.rpartition("-")[2]) & _OF_A_HEAD
        if found := self._listed_traits(word):
            return frozenset(found)
        if not self.opens_like_a_word(word):
            return frozenset()
        # A compound is what its last part is. A listed word may only look like one: be-tjent.
        heads = (
            last
            for first, last in self.splits(word)
            if len(first) > _SHORTEST_PART
            or (len(first) == _SHORTEST_PART and not self.has(word) and self.knows(word))
        )
        return next(filter(None, (self.traits(head) & _OF_A_HEAD for head in heads)), frozenset())

    def opens_like_a_word(self, word: str) -> bool:
        """A quick look at its first letters, which spares most gibberish a slow one."""
        begins = self.words.begins_a_stem
        return (
            begins(word[:4])
            or begins(word[:4].title())
            or self.has(word[:3])
            or (self.has(word[:2]) and begins(word[2:6]))
        )

    def _listed_traits(self, word: str) -> set[Trait]:
        found = set(self._added_traits.get(word, ()))
        if word.endswith("s") and not SINGULAR.isdisjoint(self._added_traits.get(word[:-1], ())):
            found.add(Trait.GENITIVE)
        if word in self.small.usual_verbs:
            found.add(Trait.INFINITIVE)
        if self.is_usual_present(word):
            found.add(Trait.FINITE)
        for stem, suffix in self.words.readings(word):
            found |= READERS[self.lang](stem, suffix, self.words)
        return found | swedish_endings(word, found, self.words) if self.lang == "sv" else found

    def is_usual_present(self, word: str) -> bool:
        """Whether the word is the present tense of one of the commonest verbs."""
        verbs = self.small.usual_verbs
        is_present = word[:-1] in verbs or (word.endswith("er") and f"{word[:-2]}a" in verbs)
        return word.endswith("r") and is_present

    @cached_property
    def _added_traits(self) -> dict[str, list[Trait]]:
        added: dict[str, list[Trait]] = {}
        for name, words in language_file(self.lang)["traits"].items():
            for word in words.split():
                added.setdefault(word, []).append(Trait[name])
        return added

    def splits(self, word: str, depth: int = 2) -> Iterator[tuple[str, str]]:
        """The ways to part a word in two known ones, with the longest last part first."""
        if len(word) > LONGEST_WORD:
            return
        for cut in range(2, len(word) - 1):
            first, last = word[:cut], word[cut:]
            if len(last) >= _SHORTEST_PART and self.has(last) and self.leads(first, depth):
                yield first, last

    def leads(self, part: str, depth: int = 2) -> bool:
        """Whether a compound can begin so: hunde-, fødselsdags-, flick-."""
        bare = part[:-1] if part[-1] in "se" else part
        forms = (part, bare, part + ("a" if self.lang == "sv" else "e"), f"{part}e")
        if any(self.has(form) or self.has(form.title()) for form in forms if len(form) > 1):
            return True
        return depth > 1 and any(next(self.splits(form, 1), None) for form in {part, bare})

    def _stem(self, word: str) -> str:
        """One form for all of a word's forms."""
        stems = [stem.form_of or stem.word for stem, _suffix in self.words.readings(word)]
        return min(stems, key=lambda stem: (len(stem), stem), default=word)

    def slips(self, word: str) -> Iterator[tuple[str, str]]:
        """What one slip of the finger could have made the word from, likeliest first.

        Each is parted where the slip was.
        """
        cuts = [(word[:cut], word[cut:]) for cut in range(len(word) + 1)]
        yield from ((a, b[0] + b) for a, b in cuts if b)
        yield from ((a, b[1:]) for a, b in cuts if b and a[-1:] == b[0])
        yield from ((a, b[1] + b[0] + b[2:]) for a, b in cuts if len(b) > 1 and b[0] != b[1])
        yield from ((a, letter + b) for a, b in cuts for letter in self.alphabet)
        yield from ((a, b[1:]) for a, b in cuts if b)
        for a, b in reversed(cuts[:-1]):
            yield from ((a, letter + b[1:]) for letter in self.alphabet if letter != b[0])


@cache
def lexicon(lang: str) -> Lexicon:
    return Lexicon(lang)
