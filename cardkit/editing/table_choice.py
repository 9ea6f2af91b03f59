"""Telling which of a game's tables some cards belong in, from a name or from the cards."""

import re
from collections.abc import Sequence

from cardkit.deck.header import plain_words
from cardkit.deck.schema import TableSpec
from cardkit.editing.importers.markup import count_blanks, is_asking, takes_blanks
from cardkit.findings import WrongCall, quoted, suggestion
from cardkit.i18n import _, listed

Specs = Sequence[TableSpec]

# The share of a list that must look like one kind of card for all of it to be that kind.
CLEAR_MAJORITY = 0.8

# What a column or a key is called when it says which kind each card is.
KIND_HEADERS = (
    *("kind", "type", "typ", "cardtype", "card type", "korttype", "korttyp", "slags", "sort"),
    *("color", "colour", "farve", "färg", "card kind", "card color", "card colour", "side"),
)
# Words above a column of cards that say nothing of their kind.
LIST_HEADERS = ("card", "cards", "kort", "names", "navne")
# What may follow a kind's name and add nothing to it: Prompt Cards, black text.
_AFTER_NAME = re.compile(r"( (cards?|kort|texts?|tekst|list|deck))+$")


def table_called(name: str, specs: Specs) -> TableSpec | None:
    """The table that a header, a key or a tab names outright: `White cards (nouns)`."""
    words = plain_words(name.partition("(")[0])
    names = {words, _AFTER_NAME.sub("", words)} if len(specs) > 1 else {words}
    return next((spec for spec in specs if not names.isdisjoint(_names(spec))), None)


def table_mentioned(name: str, specs: Specs) -> TableSpec | None:
    """The one table that a longer name has among its words: `my-white-cards-2`."""
    # Google Forms puts "(Responses) - Form Responses 1" after a name, whatever was asked for.
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|\d+|\(.*\)|(?i:form.responses)", " ", name)
    words = f" {plain_words(spaced)} "
    found = [spec for spec in specs if any(f" {each} " in words for each in _names(spec))]
    return found[0] if len(found) == 1 else None


def table_of_kind(word: str, specs: Specs) -> TableSpec | None:
    """A cell that names its card's table, perhaps by a letter alone: Q and A."""
    if len(word) != 1:
        return table_called(word, specs)
    initials = {"q": "question", "a": "answer", "b": "black", "w": "white", "p": "point"}
    return table_called(initials.get(word.lower(), ""), specs)


def _names(spec: TableSpec) -> tuple[str, ...]:
    return spec.name, spec.kind, *spec.aliases


def table_asked_for(name: str | None, specs: Specs) -> TableSpec | None:
    """The value of --as."""
    if name is None:
        return None
    if spec := table_called(name, specs):
        return spec
    unknown = _("This game has no table {name}.").format(name=quoted(name))
    raise WrongCall(f"{unknown} {suggestion(name, [spec.name for spec in specs])}")


def table_for_texts(texts: Sequence[str], specs: Specs) -> TableSpec | None:
    """Blanks and questions go in the table that has a pick; texts with neither, in the other."""
    if len(specs) == 1:
        return specs[0]
    blanks = sum(count_blanks(text) > 0 for text in texts)
    asking = sum(map(is_asking, texts))
    if texts and asking >= CLEAR_MAJORITY * len(texts):
        fitting = [spec for spec in specs if takes_blanks(spec)]
    elif texts and not blanks and len(texts) - asking >= CLEAR_MAJORITY * len(texts):
        fitting = [spec for spec in specs if not takes_blanks(spec)]
    else:
        fitting = []
    return fitting[0] if len(fitting) == 1 else None


def which_table(specs: Specs, *, several: bool = False) -> WrongCall:
    options = listed((f"--as {spec.name}" for spec in specs), "or")
    if several:
        message = _(
            "These cards seem to be of different kinds. Add each kind with a command of its own, "
            "and say which it is: {options}."
        )
        return WrongCall(message.format(options=options))
    return WrongCall(_("Say which kind of card this is: {options}.").format(options=options))
