"""Point cards whose wording fights the answers, which bring their own article or "at"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from cardkit.deck.words import quoted
from cardkit.findings import Finding
from cardkit.games.party.blanks import BLANK
from cardkit.games.party.cards import PointCard
from cardkit.i18n import _


@dataclass(frozen=True)
class _Grammar:
    """Each field is a list of words, parted by spaces."""

    determiners: str
    # After these, the article is a number or a pronoun: klokken et, var och en, plan A.
    counters: str
    # The same word opens a clause ("viser, at ___ er sundt"), which suits the answers well.
    infinitive: str = ""
    before_infinitive: str = ""
    prepositions: str = ""
    # Endings that people fix to a blank with a hyphen, an apostrophe or a colon.
    endings: str = ""


_GRAMMARS = {
    "da": _Grammar(
        determiners="en et min mit mine din dit dine sin sit sine",
        counters="klokken kl nummer nr regel dag trin plus",
        infinitive="at",
        before_infinitive="elsker hader lide lært lære prøver plejer begynder nødt til ved uden",
        prepositions="i på med til om for under efter før hver hele sammen",
        endings="s en et er ne erne ene ens ets",
    ),
    "sv": _Grammar(
        determiners="en ett min mitt mina din ditt dina sin sitt sina",
        counters="klockan kl nummer nr regel dag steg plus",
        infinitive="att",
        before_infinitive="älskar hatar gillar lärt lära försöker brukar tvungen dags genom utan",
        prepositions="i på med till om för under efter före varje hela tillsammans",
        endings="s n en et ar er or na arna erna orna ens ets",
    ),
    "en": _Grammar(determiners="a an", counters="plan type vitamin exhibit option grade"),
}
_WORDS_BEFORE = re.compile(r"(?:(\w+)\.?\s+)?(?<![\w'’-])(\w+)\s+[\"“”„»«]?$")
_GLUED = re.compile(r"([-'’:]?)([^\W\d_]+)")
_NEXT_WORD = re.compile(r"[\"“”»«]?\s*(\w*)")
_CLAUSE_END = re.compile(r"[\"“”»«]?\s*([.!?…:;]|$)")
_CONTEXT = 60


def check_grammar(card: PointCard) -> Iterator[Finding]:
    for lang, text in card.wording.by_language.items():
        pieces = text.split(BLANK)
        for before, after in pairwise(pieces):
            if message := _clash(before[-_CONTEXT:], after, _GRAMMARS[lang]):
                yield card.warning("grammar", message, lang)


def _clash(before: str, after: str, grammar: _Grammar) -> str | None:
    if glued := _GLUED.match(after):
        if glued[1] and glued[2].lower() not in grammar.endings.split():
            # In a compound such as "en ___-fest", the article belongs to the last part.
            return None
        message = _(
            "{words} glues an ending to the blank, and most answers cannot take one. Reword the "
            "card so that the blank stands free."
        )
        return message.format(words=quoted(BLANK + glued[0]))
    if not (words := _WORDS_BEFORE.search(before)):
        return None
    earlier, last = (words[1] or "").lower(), words[2].lower()
    shown = quoted(f"{words[2]} {BLANK}")
    if last in grammar.determiners.split() and not _is_counted(earlier, before, grammar):
        message = _(
            "{words} fights answers that bring their own article. Remove {word}, or reword the "
            "card so that any answer fits."
        )
    elif last == grammar.infinitive and _wants_verb(earlier, after, grammar):
        message = _(
            "{words} needs a bare verb, and answers are things or bring their own {word}. Remove "
            "{word}, or reword the card so that any answer fits."
        )
    else:
        return None
    return message.format(words=shown, word=quoted(words[2]))


def _is_counted(earlier: str, before: str, grammar: _Grammar) -> bool:
    everyone = before.lower().rstrip().endswith(("hver og en", "var och en"))
    return everyone or earlier.isdigit() or earlier in grammar.counters.split()


def _wants_verb(earlier: str, after: str, grammar: _Grammar) -> bool:
    if _CLAUSE_END.match(after):
        return True
    following = _NEXT_WORD.match(after)
    next_word = following[1].lower() if following else ""
    goes_on_without_verb = not next_word or next_word in grammar.prepositions.split()
    return earlier in grammar.before_infinitive.split() and goes_on_without_verb
