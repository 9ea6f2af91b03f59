"""Which of some cards need a look, and why: what `compare` and `playtest --cards` lead with."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from cardkit.blocks import Block, Heading, Note
from cardkit.deck.listing import select_cards, unknown_set
from cardkit.deck.model import Card, Deck
from cardkit.findings import (
    Finding,
    Json,
    WrongCall,
    in_order,
    not_among,
    quoted,
    require_language,
    without_advice,
)
from cardkit.i18n import _, language_name, listed, ngettext, number
from cardkit.proofreading.job import proofread
from cardkit.simulation.content.reasons import reasons, tally
from cardkit.simulation.content.table import CardTable

MAX_LISTED = 20


@dataclass(frozen=True)
class Review:
    """Every text but the findings' is made when it is asked for, in the language then in force."""

    cards: Sequence[Card] = field(repr=False)
    # What proofreading marked in them.
    proofreading: list[Finding]
    # By the `id()` of a card: those findings, and validation's warnings about it.
    marks: dict[int, list[Finding]] = field(repr=False)
    table: CardTable = field(repr=False)
    # What was not checked.
    notes: Sequence[str] = ()
    # Which cards these are: a set, or so many new ones and the rest changed, or else all.
    set_name: str | None = None
    new: int | None = None

    @cached_property
    def marked(self) -> list[Card]:
        """The cards that need a look."""
        return [card for card in self.cards if id(card) in self.marks]

    def to_json(self) -> Json:
        return {
            "proofreading": [finding.to_json() for finding in self.proofreading],
            "need_a_look": [{"id": card.id, "kind": card.kind} for card in self.marked],
        }

    def headline(self) -> str:
        """Of your 60 new cards, 41 need a look."""
        count, marked = len(self.cards), len(self.marked)
        if count == 1:
            message = (
                _("Your {card} needs a look.") if marked else _("Nothing is marked on your {card}.")
            )
            return message.format(card=self._which())
        if not marked:
            return _("Of your {cards}, none needs a look.").format(cards=self._which())
        message = ngettext(
            "Of your {cards}, {count} needs a look.",
            "Of your {cards}, {count} need a look.",
            marked,
        )
        return message.format(cards=self._which(), count=number(marked))

    def lead(self, *, everything: bool = False) -> list[Block]:
        """The headline, then which cards and why."""
        blocks: list[Block] = [Heading(self.headline())]
        if len(self.marked) > 1:
            blocks.append(tally(self.marks.values()))
        blocks += self._listed(self.marked, lambda card: reasons(self.marks[id(card)]), everything)
        if self.marked:
            how = _('If a card is as you want it, say so in deck.toml: meant = ["{id}"].')
            blocks.append(Note(how.format(id=self.marked[0].id)))
        if unusual := [card for card in self.in_order() if self.table.standing_out(card)]:
            title = ngettext(
                "{count} card stands out in play.", "{count} cards stand out in play.", len(unusual)
            )
            blocks.append(Heading(title.format(count=number(len(unusual)))))
            blocks += self._listed(
                unusual, lambda card: [self.table.standing_out(card)], everything
            )
        return [*blocks, *map(Note, self.notes)]

    def in_order(self) -> list[Card]:
        """The cards for a table: the marked ones first."""
        places = {id(card): place for place, card in enumerate(self.table.cards)}
        return sorted(
            self.cards,
            key=lambda card: (id(card) not in self.marks, places.get(id(card), math.inf)),
        )

    def _which(self) -> str:
        count = len(self.cards)
        if self.set_name is not None:
            message = ngettext("one card in {name}", "{count} cards in {name}", count)
        elif self.new is None:
            message = ngettext("one card", "{count} cards", count)
        elif self.new == count:
            message = ngettext("new card", "{count} new cards", count)
        elif self.new == 0:
            message = ngettext("changed card", "{count} changed cards", count)
        else:
            message = _("{count} new or changed cards")
        return message.format(count=number(count), name=quoted(self.set_name or ""))

    def _listed(
        self, cards: Sequence[Card], why: Callable[[Card], Iterable[str]], everything: bool
    ) -> Iterator[str]:
        shown = cards if everything else cards[:MAX_LISTED]
        for card in shown:
            place = _("{file} row {rows}").format(file=card.file, rows=card.row)
            yield f"  {place}: {quoted(card.label(self.table.lang))}"
            yield from (f"    {reason}" for reason in why(card))
        if len(shown) < len(cards):
            more = _("… and {count} more; --all lists them.")
            yield "  " + more.format(count=number(len(cards) - len(shown)))


def review(
    deck: Deck,
    cards: Sequence[Card],
    table: CardTable,
    *,
    lang: str | None,
    warnings: Iterable[Finding] = (),
    edits: Sequence[tuple[Card, Card]] = (),
) -> Review:
    """Proofread these cards of the deck or its base.

    `warnings` are validation's, and `edits` has cards as they were and as they are.
    """
    chosen = set(map(id, cards))
    proofreading: list[Finding] = []
    notes: list[str] = []
    # A base's files are named from this deck's folder, so no two cards have one place.
    markable: dict[tuple[str | None, int | None], Card] = {}
    for part in (deck, *deck.bases):
        if own := [card for card in part.cards if id(card) in chosen]:
            only = None if len(own) == len(part.cards) else [card.id for card in own]
            read = proofread(part, lang=lang if lang in part.languages else None, only=only)
            proofreading += read.findings
            notes += read.notes if any(card.text_cells() for card in own) else ()
            markable |= {(card.file, card.row): card for card in own if card.id not in part.meant}
    proofreading += _stale([(old, new) for old, new in edits if (new.file, new.row) in markable])
    marks: dict[int, list[Finding]] = {}
    # Validation finds a few of the same faults, and a pair that is alike in either language.
    alike = {(f.file, f.row) for f in proofreading if f.code == "near-duplicate"}
    further = [
        finding
        for finding in not_among(without_advice(warnings), proofreading)
        if finding.code != "near-duplicate" or (finding.file, finding.row) not in alike
    ]
    for finding in (*proofreading, *further):
        if card := markable.get((finding.file, finding.row)):
            marks.setdefault(id(card), []).append(finding)
    return Review(cards, in_order(proofreading), marks, table, list(dict.fromkeys(notes)))


def _stale(edits: Iterable[tuple[Card, Card]]) -> list[Finding]:
    from cardkit.proofreading.stale import stale_translations

    return [finding for old, new in edits for finding in stale_translations(old, new)]


def cards_in_set(deck: Deck, set_name: str | None, lang: str | None) -> list[Card]:
    """The deck's own cards, or those of one set. Raises WrongCall if there is no such set."""
    if set_name is not None and (unknown := unknown_set(deck, set_name)):
        raise WrongCall(unknown[0].message)
    cards = select_cards(deck, lang=deck.languages[0], set_name=set_name)
    return [card for card in cards if card.copies and (lang is None or card.belongs_in(lang))]


def require_deck_language(deck: Deck, lang: str | None) -> None:
    if lang is None:
        return
    require_language(lang)
    if lang not in deck.languages:
        message = _("The deck is not in {language}. Use --lang {known}.")
        known = listed(deck.languages, "or")
        raise WrongCall(message.format(language=language_name(lang), known=known))
