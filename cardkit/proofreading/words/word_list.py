"""A Hunspell dictionary's stems and suffix rules, which tell more of a word than its spelling."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from cardkit.proofreading.words.speller import FOLDER

# A word, and what follows it on its line. A line with a phrase is no entry.
_ENTRY = re.compile(r"([^/\s]+)((?:/| (?:st|al|ph):|$).*)")
_REMEMBERED = 100_000
# Sorts after every word.
_LAST = "\U0010ffff"


class Stem(NamedTuple):
    """One line of the dictionary. Homonyms have one each."""

    word: str
    flags: frozenset[str]
    # Irregular forms: those that it has, and the stem that it is one of.
    forms: tuple[str, ...]
    form_of: str


class Suffix(NamedTuple):
    flag: str
    strip: str
    add: str
    condition: re.Pattern[str]
    # The flags that the suffixed word has in turn.
    then: frozenset[str]


class WordList:
    def __init__(self, name: str) -> None:
        rules = (FOLDER / f"{name}.aff").read_text(encoding="utf-8-sig")
        self._numbered = "\nFLAG num" in rules
        marks = re.findall(r"^(?:FORBIDDENWORD|ONLYINCOMPOUND)\s+(\S+)", rules, re.MULTILINE)
        self._no_word = frozenset(marks)
        self._needs_suffix = frozenset(re.findall(r"^NEEDAFFIX\s+(\S+)", rules, re.MULTILINE))
        self._suffixes: dict[str, dict[str, list[Suffix]]] = {}
        for fields in map(str.split, rules.splitlines()):
            if len(fields) > 4 and fields[0] == "SFX":
                self._add_suffix(*fields[1:5])
        self._longest = max(map(len, self._suffixes))
        self._endings = {add[cut:] for add in self._suffixes for cut in range(len(add) + 1)}
        # Sorted, and read only where a word is looked for: a deck needs few of the lines.
        self._lines = sorted((FOLDER / f"{name}.dic").read_text("utf-8-sig").split("\n"))
        self._lines.append(_LAST)
        self.with_initial = cache(self._with_initial)
        self.stems = lru_cache(maxsize=_REMEMBERED)(self._stems)
        self.begins_a_stem = lru_cache(maxsize=_REMEMBERED)(self._begins_a_stem)

    def _add_suffix(self, flag: str, strip: str, addition: str, condition: str) -> None:
        add, _slash, then = addition.partition("/")
        strip, add = ("" if part == "0" else part for part in (strip, add))
        flags = self._flags(then)
        if (strip or add) and not flags & self._no_word:
            suffix = Suffix(flag, strip, add, re.compile(f"{condition}$"), flags)
            self._suffixes.setdefault(add, {}).setdefault(strip, []).append(suffix)

    def _flags(self, written: str) -> frozenset[str]:
        return frozenset(written.split(",") if self._numbered and written else written)

    def _entries(self, first: str, past: str) -> Iterator[re.Match[str]]:
        start = bisect_left(self._lines, first)
        lines = self._lines[start : bisect_left(self._lines, past, start)]
        return filter(None, map(_ENTRY.match, lines))

    def _with_initial(self, letter: str) -> list[str]:
        """Every stem that begins so, in order."""
        return sorted({entry[1] for entry in self._entries(letter, letter + _LAST)})

    def capitalised(self) -> list[str]:
        """Every stem that is written as a name, in order."""
        entries = (_ENTRY.match(line) for line in self._lines if not line[:1].islower())
        return sorted({entry[1] for entry in entries if entry and entry[1].istitle()})

    def _stems(self, word: str) -> list[Stem]:
        """The lines for exactly this word."""
        found = []
        # A space or a slash ends a word, and both sort before a zero.
        for line in (each[2] for each in self._entries(word, f"{word}0") if each[1] == word):
            flags = self._flags(line.split()[0][1:] if line[:1] == "/" else "")
            forms = tuple(re.findall(r"al:(\S+)", line)) if "al:" in line else ()
            if not flags & self._no_word:
                found.append(Stem(word, flags, forms, line.partition("st:")[2].partition(" ")[0]))
        return found

    def readings(self, word: str) -> Iterator[tuple[Stem, Suffix | None]]:
        """Each way to make the word from one stem, with the suffix that does it."""
        yield from ((s, None) for s in self.stems(word) if not s.flags & self._needs_suffix)
        for base, suffixes in self._unsuffixed(word):
            stems = self.stems(base)
            # A suffix may follow one that only doubles the stem's last letter: kat, katt-en.
            doubled = self.stems(base[:-1]) if base[-1:] == base[-2:-1] else []
            for suffix in suffixes if stems or doubled else ():
                if suffix.condition.search(base):
                    yield from ((s, suffix) for s in stems if suffix.flag in s.flags)
                    yield from ((s, suffix) for s in doubled if self._doubles(s, suffix))

    def _unsuffixed(self, word: str) -> Iterator[tuple[str, list[Suffix]]]:
        for cut in range(max(len(word) - self._longest, 1), len(word) + 1):
            if by_strip := self._suffixes.get(word[cut:]):
                is_doubled = word[cut - 1] == word[cut - 2 : cut - 1]
                if not self.begins_a_stem(word[: cut - is_doubled]):
                    return
                for strip, suffixes in by_strip.items():
                    if self._is_listed(base := word[:cut] + strip) or (is_doubled and not strip):
                        yield base, suffixes

    def _begins_a_stem(self, letters: str) -> bool:
        index = bisect_left(self._lines, letters)
        while self._lines[index].startswith(letters):
            if (entry := _ENTRY.match(self._lines[index])) and entry[1].startswith(letters):
                return True
            index += 1
        return False

    def _is_listed(self, word: str) -> bool:
        """A quick look, since most words that are tried begin no line."""
        line = self._lines[bisect_left(self._lines, word)]
        return line.startswith(word) and bool(self.stems(word))

    def _doubles(self, stem: Stem, suffix: Suffix) -> bool:
        doubling = self._suffixes.get(stem.word[-1], {}).get("", ())
        return any(
            rule.flag in stem.flags
            and suffix.flag in rule.then
            and rule.condition.search(stem.word)
            for rule in doubling
        )

    def has(self, word: str) -> bool:
        """Whether the word is a stem or a form of one. A compound made on the spot is not."""
        if not self._is_listed(word) and next(self._unsuffixed(word), None) is None:
            return False
        return next(self.readings(word), None) is not None

    def possible(self, parted: Iterable[tuple[str, str]]) -> list[str]:
        """Of words that are given in two parts, all that `has` may accept, and few others.

        The second part's first letter must be in a stem, double its last, or be in a suffix.
        """
        begins, endings = self.begins_a_stem, self._endings
        return [
            first + rest
            for first, rest in parted
            if rest in endings
            or first[-1:] == rest[0]
            or (begins(first) and begins(first + rest[0]))
        ]

    def is_plain_word(self, word: str) -> bool:
        """Whether Hunspell would accept the word as a stem, or as one with a last suffix."""
        if self._is_restricted(word):
            return False
        endings = (suffix for _stem, suffix in self.readings(word))
        if any(not (each and each.then & self._needs_suffix) for each in endings):
            return True
        lower = word.lower()
        if word == lower or word != lower.title() or not self.is_plain_word(lower):
            return False
        # A misspelt name may be forbidden with all its forms, and be right in lower case.
        return not any(self._is_restricted(word[:end]) for end in range(2, len(word)))

    def _is_restricted(self, word: str) -> bool:
        """Whether a line forbids the word, or allows it only in compounds."""
        lines = sum(entry[1] == word for entry in self._entries(word, f"{word}0"))
        return lines > 0 and lines > len(self.stems(word))


@cache
def word_list(name: str) -> WordList:
    return WordList(name)
