"""Traits and questions in words: the user's own, or the cards' language where they are known."""

from cardkit.deck.words import folded
from cardkit.games.guess_who.traits import Question, Trait, Value
from cardkit.games.guess_who.words import Word, read_words, word

_NEUTER, _PLURAL = 1, 2
# The form that an adjective takes beside these, in Danish and Swedish alike.
_FORMS = dict.fromkeys(("hair", "face", "beard", "moustache"), _NEUTER) | dict.fromkeys(
    ("eyes", "lips", "ears", "eyebrows", "cheeks", "glasses", "earrings"), _PLURAL
)


def trait_label(trait: Trait, lang: str) -> str:
    label = _translated(trait.header, lang).replace("_", " ").rstrip("?: ")
    return label[:1].upper() + label[1:]


def value_text(trait: Trait, value: Value, lang: str) -> str:
    if isinstance(value, bool):
        return word("yes" if value else "no").written(lang)
    if not value:
        return "–"
    header = read_words(trait.header) or []
    form = _FORMS.get(header[-1].key, 0) if header else 0
    texts = {
        other: _translated(typed, lang, form) if header else typed
        for other, typed in trait.spellings.items()
    }
    # Two values, such as “boy” and “man”, must not become one word.
    apart = len({folded(text) for text in texts.values()}) == len(texts)
    return texts[value] if apart else trait.spellings[value]


def statement(trait: Trait, value: Value, lang: str) -> str:
    """“Glasses”, “Hair: red”."""
    label = trait_label(trait, lang)
    if trait.yes_no and value:
        return label
    return f"{label}: {value_text(trait, value, lang)}"


def question_text(question: Question, lang: str) -> str:
    return f"{statement(question.trait, question.value, lang)}?"


def _translated(text: str, lang: str, form: int = 0) -> str:
    words = read_words(text)
    if words is None or read_words(text, lang) or len(words) > 2:
        return text
    if len(words) == 2:
        words.sort(key=_is_noun)
        if [_is_noun(entry) for entry in words] != [False, True]:
            return text
        form = _FORMS.get(words[1].key, 0)
    return " ".join(entry.written(lang, form) for entry in words)


def _is_noun(entry: Word) -> bool:
    return entry.group != "adjectives"
