"""Warnings for point cards that have an article or "at" which the answers bring too."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from cardkit.findings import Finding, quoted
from cardkit.games.party.cards import BLANK, PointCard
from cardkit.i18n import _


class _Grammar(NamedTuple):
    """Each field is a list of words, parted by spaces."""

    determiners: str
    # After these, the article is a number or a pronoun: klokken et, var och en, plan A.
    counters: str
    # The same word opens a clause ("viser, at ___ er sundt"), which suits the answers well.
    infinitive: str = ""
    before_clause: str = ""
    # What follows a clause's subject, beside the words that end as most verbs do.
    after_subject: str = ""
    not_verbs: str = ""
    # Endings that people fix to a blank with a hyphen, an apostrophe or a colon.
    endings: str = ""


_GRAMMARS = {
    "da": _Grammar(
        determiners="en et én ét min mit mine din dit dine sin sit sine",
        counters="klokken kl nummer nr regel dag trin plus",
        infinitive="at",
        before_clause="siger sagde viser viste mener tror troede synes opdagede påstår afslører",
        after_subject="kan skal vil må blev fik gik kom stod lå tog gav så ikke aldrig altid nu "
        "også faktisk snart stadig endelig bare kun",
        not_verbs="for under efter før hver over eller når mellem",
        endings="s en et er ne erne ene ens ets",
    ),
    "sv": _Grammar(
        determiners="en ett min mitt mina din ditt dina sin sitt sina",
        counters="klockan kl nummer nr regel dag steg plus",
        infinitive="att",
        before_clause="säger sa sade visar visade menar tror trodde tycker upptäckte påstår vet",
        after_subject="kan ska skulle vill blev fick gick kom stod låg tog gav finns fanns aldrig "
        "alltid nu också faktiskt snart fortfarande äntligen bara numera",
        not_verbs="för under efter över eller när ur",
        endings="s n en et ar er or na arna erna orna ens ets",
    ),
    "en": _Grammar(determiners="a an", counters="plan type vitamin exhibit option grade"),
}
_WORDS_BEFORE = re.compile(r"(?:(\w+)\.?\s+)?(?<![\w'’-])(\w+)\s+[\"“”„»«]?$")
_GLUED = re.compile(r"([-'’:]?)([^\W\d_]+)")
_NEXT_WORD = re.compile(r"[\"“”»«]?\s*(\w*)")
_AFTER_COMMA = re.compile(r",\s+\w+\s+\W?$")
_CLAUSE_END = re.compile(r"[\"“”»«]?\s*([.!?…:;]|$)")
_VERB_ENDINGS = ("r", "de", "te", "es", "as")
_CONTEXT = 60


def check_grammar(card: PointCard) -> Iterator[Finding]:
    for lang, text in card.wording.by_language.items():
        yield from (card.warning("grammar", message, lang) for message in clashes(text, lang))


def clashes(text: str, lang: str) -> Iterator[str]:
    """A message for each blank that is plainly wrong. This takes no dictionary."""
    for before, after in pairwise(text.split(BLANK)):
        if message := _clash(before[-_CONTEXT:], after, _GRAMMARS[lang]):
            yield message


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
    elif last == grammar.infinitive and _wants_verb(before, earlier, after, grammar):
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


def _wants_verb(before: str, earlier: str, after: str, grammar: _Grammar) -> bool:
    """Whether the blank needs a verb, and is not the subject of a clause that goes on."""
    if _CLAUSE_END.match(after):
        return True
    if earlier in grammar.before_clause.split() or _AFTER_COMMA.search(before):
        return False
    word = following[1].lower() if (following := _NEXT_WORD.match(after)) else ""
    verb = word.endswith(_VERB_ENDINGS) and word not in grammar.not_verbs.split()
    return not verb and word not in grammar.after_subject.split()
