"""Reading a point card aloud with its answers in the blanks."""

import re
from collections.abc import Iterable, Sequence

from cardkit.deck.model import Deck
from cardkit.games.party.blanks import BLANK

_WORD = re.compile(r"[^\W\d_]+")
_OPENING_QUOTES = "\"'“”„»«‘’(["
_SENTENCE_END = re.compile(r"[.!?][\"'“”»«’)]*$")
_ABBREVIATION = re.compile(
    r"(?<![\w.])(\d+|(\w\.)+\w|f\.eks|t\.ex|p\.g\.a|osv|mm|mv|etc|kr|kl|nr|ca|fx|pga|inkl|vs|"
    r"hr|fru|dr|mr|mrs|jr)\.$",
    re.IGNORECASE,
)
# Danish closes a subordinate clause with a comma when the sentence goes on.
_DANISH_CLAUSE = re.compile(r", (der|som|hvor\w*|når|mens|hvis|fordi|man|at|så) [^,!?]*\w\.?$")
# Ordinary words even before a name: En Volvo, At Peter synger.
_NEVER_NAMES = {"en", "et", "ett", "at", "att", "den", "det", "de", "a", "an", "the", "min", "mit"}
_KNOWN_NAMES = {
    "da": "Danmark Sverige Norge Finland Island Grønland Tyskland Frankrig Italien Spanien Europa "
    "Amerika Jylland Fyn Sjælland Bornholm København Aarhus Odense Aalborg Skagen Stockholm "
    "Tivoli Legoland Ikea Netto Facebook Instagram Google Netflix Jesus Odin Thor "
    "Anne Anna Mette Kirsten Hanne Lone Lene Karen Susanne Maria Camilla Louise Emma Ida Sofie "
    "Peter Lars Jens Michael Henrik Thomas Søren Niels Morten Anders Jesper Martin Mads Ole Per",
    "sv": "Sverige Danmark Norge Finland Island Tyskland Frankrike Italien Spanien Europa Amerika "
    "Norrland Skåne Småland Dalarna Gotland Öland Stockholm Göteborg Malmö Uppsala Köpenhamn "
    "Liseberg Skansen Ikea Volvo Facebook Instagram Google Netflix Jesus Oden Tor "
    "Anna Eva Maria Karin Sara Lena Kerstin Emma Ingrid Malin Linda Elin Astrid Birgitta "
    "Lars Anders Johan Erik Karl Mikael Peter Jan Daniel Fredrik Magnus Mats Nils Oskar Kalle",
    "en": "I Christmas Easter Halloween Monday Tuesday Wednesday Thursday Friday Saturday "
    "Sunday America American Europe England English Britain British "
    "Denmark Danish Sweden Swedish France French Germany German London Paris Google Facebook "
    "Netflix Santa Jesus God",
}


class Filler:
    """Fills blanks in one language. The deck's own texts show which words are names."""

    @classmethod
    def for_deck(cls, deck: Deck, lang: str) -> "Filler":
        return cls(lang, (card.wording.nearest(lang) for card in deck.played_cards))

    def __init__(self, lang: str, texts: Iterable[str]) -> None:
        self._lang = lang
        lower: set[str] = set()
        inside: set[str] = set()
        for text in texts:
            for word in _WORD.finditer(text):
                if word[0].islower():
                    lower.add(word[0])
                elif not _opens_sentence(
                    text[max(word.start() - 12, 0) : word.start()], loosely=True
                ):
                    inside.add(word[0])
        self._lower = lower | _NEVER_NAMES
        seen = {word for word in inside if word.lower() not in self._lower}
        self._names = seen | set(_KNOWN_NAMES[lang].split())

    def fill(self, prompt: str, answers: Sequence[str]) -> str:
        """A card with no blank is followed by its answers, each as a sentence."""
        pieces = _one_line(prompt).split(BLANK)
        answers = [_one_line(answer) for answer in answers]
        if len(pieces) == 1:
            sentences = [_closed(_capitalised(answer)) for answer in answers]
            return " ".join([pieces[0], *sentences]).lstrip()
        said = pieces[0]
        for answer, after in zip(answers, pieces[1:], strict=True):
            opens = _opens_sentence(said)
            answer = _capitalised(answer) if opens else self._inside_sentence(answer)
            if self._lang == "da" and after[:1] == " " and _DANISH_CLAUSE.search(answer):
                after = f",{after}"
            said += _joined(answer, after) if after else _closed(answer)
        return said

    def _inside_sentence(self, answer: str) -> str:
        words = answer.split()
        first = _WORD.match(answer)
        if first is None or self._is_name(first[0], words):
            return answer
        return answer[0].lower() + answer[1:]

    def _is_name(self, word: str, words: Sequence[str]) -> bool:
        if word in self._names or word.removesuffix("s") in self._names:
            return True
        if len(word) == 1:  # T-shirt and H.C. Andersen, but not "I går" or "A dog"
            return word.lower() not in ("i", "a") or words[0] != word
        if not word[1:].islower():  # an acronym, or a name such as McDonald
            return True
        # Two capitals in a row are a full name, unless the first is known as a common word.
        return word.lower() not in self._lower and len(words) > 1 and words[1].istitle()


def _one_line(text: str) -> str:
    return " ".join(text.replace("\N{SOFT HYPHEN}", "").split())


def _opens_sentence(before: str, *, loosely: bool = False) -> bool:
    """After a colon only quoted speech takes a capital. `loosely` takes any colon or quote."""
    bare = before.rstrip(_OPENING_QUOTES).rstrip(" –—-")
    quoted = before != before.rstrip(_OPENING_QUOTES)
    if bare.endswith(":") or (quoted and loosely):
        return quoted or loosely
    return not bare or (bool(_SENTENCE_END.search(bare)) and not _ABBREVIATION.search(bare))


def _capitalised(answer: str) -> str:
    start = len(answer) - len(answer.lstrip(_OPENING_QUOTES))
    first = _WORD.match(answer, start)
    if first is None or not first[0].islower():  # iPhone stays as it is
        return answer
    return answer[:start] + answer[start].upper() + answer[start + 1 :]


def _closed(answer: str) -> str:
    return answer if _SENTENCE_END.search(answer) or answer.endswith("…") else f"{answer}."


def _joined(answer: str, after: str) -> str:
    """The answer's full stop gives way to the card's punctuation, and the card's to its ! or ?."""
    ends_in_number = answer[-2:-1].isdigit()
    keeps_stop = answer.endswith("...") or (_ABBREVIATION.search(answer) and not ends_in_number)
    if not keeps_stop:
        answer = answer.removesuffix(".")
    closed = _SENTENCE_END.search(answer) or answer.endswith("…")
    if closed and not after.startswith("..") and after[0] in (".", answer[-1]):
        after = after[1:]
    return answer + after
