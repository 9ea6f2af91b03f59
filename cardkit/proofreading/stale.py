"""A card that was changed in one language and not in another."""

from collections.abc import Iterator
from dataclasses import replace

from cardkit.deck.model import Card, Deck
from cardkit.findings import Finding, quoted
from cardkit.i18n import _, language_name
from cardkit.proofreading.marks import Passage
from cardkit.proofreading.translations import is_placeholder
from cardkit.proofreading.words.lexicon import lexicon
from cardkit.proofreading.words.suggestions import quick_suggestions
from cardkit.proofreading.words.tokens import lower_words


def stale_advice(deck: Deck, old: Card, new: Card) -> list[Finding]:
    """For a card that is being edited, unless it is meant as it stands."""
    marks = () if new.id in deck.meant else stale_translations(old, new)
    return [replace(mark, is_advice=True) for mark in marks]


def stale_translations(old: Card, new: Card) -> Iterator[Finding]:
    """A mark on each cell that stayed as it was while its translation came to say another thing."""
    was = {(cell.name, cell.lang): cell.text for cell in old.text_cells()}
    cells = [Passage(new, cell, cell.lang) for cell in new.text_cells() if cell.lang]
    kept = [each for each in cells if was.get((each.cell.name, each.lang)) == each.text]
    changed = [each for each in cells if each not in kept and (each.cell.name, each.lang) in was]
    for passage in kept:
        for edited in changed:
            earlier = was[edited.cell.name, edited.lang]
            is_translated_now = earlier == passage.text or is_placeholder(earlier)
            if (
                edited.cell.name == passage.cell.name
                and not is_translated_now
                and _says_another_thing(earlier, edited)
            ):
                message = _(
                    "Check {text}: the text in {language} was changed from {old} to {new}, and "
                    "this was not."
                )
                texts = {
                    "text": quoted(passage.text),
                    "old": quoted(earlier),
                    "new": quoted(edited.text),
                }
                yield passage.mark(
                    "stale-translation",
                    message.format(language=language_name(edited.lang), **texts),
                )
                break


def _says_another_thing(earlier: str, edited: Passage) -> bool:
    """False where only punctuation, capitals, articles, endings or misspellings were mended."""
    words = lexicon(edited.lang)
    old, new = (
        [w for w in lower_words(text) if w not in words.small.articles]
        for text in (earlier, edited.text)
    )
    if "".join(old) == "".join(new):
        return False
    if len(old) != len(new):
        return True
    pairs = [(a, b) for a, b in zip(old, new, strict=True) if a != b]
    return any(
        words.stem(a) != words.stem(b)
        and (
            words.knows(a)
            or words.knows(a.title())
            or b not in map(str.lower, quick_suggestions(a, edited.lang))
        )
        for a, b in pairs
    )
