"""Looking at a deck: `validate`, `proofread` and `list`."""

from collections.abc import Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from cardkit.blocks import Heading
from cardkit.cli.shell import (
    Commands,
    DeckArgument,
    JsonOption,
    LangOption,
    OneSetOption,
    StrictOption,
    reporting,
)
from cardkit.findings import without_advice
from cardkit.i18n import _, ngettext, number

if TYPE_CHECKING:
    from cardkit.deck.model import Card


class Order(StrEnum):
    ROW = "row"
    TEXT = "text"


def validate(
    deck: DeckArgument,
    lang: LangOption = None,
    strict: StrictOption = False,
    as_json: JsonOption = False,
) -> None:
    from cardkit import validation

    with reporting(as_json, strict=strict) as out:
        loaded = out.load(deck)
        out.findings += validation.validate(loaded, lang=lang, advice=True)
        if not without_advice(out.findings):
            out.show(_count(loaded.cards) + " " + _("No errors and no warnings."))


def proofread(
    deck: DeckArgument,
    lang: LangOption = None,
    set_name: OneSetOption = None,
    only: Annotated[str | None, typer.Option(metavar="ID,…", help=_("Only these cards."))] = None,
    strict: StrictOption = False,
    as_json: JsonOption = False,
) -> None:
    from cardkit.proofreading import job

    with reporting(as_json, strict=strict) as out:
        result = job.proofread(out.load_readable(deck), lang=lang, set_name=set_name, only=only)
        out.findings += result.findings
        out.data |= result.to_json()
        out.show_findings(result.findings)
        out.show(*result.blocks())


def list_cards(
    deck: DeckArgument,
    search: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help=_("Only cards with this in their text or id.")),
    ] = None,
    set_name: OneSetOption = None,
    missing: Annotated[
        str | None,
        typer.Option(metavar="da|sv|en", help=_("Only cards that lack this language.")),
    ] = None,
    sort: Annotated[
        Order,
        typer.Option(
            metavar="row|text", help=_("The spreadsheet's order, or the language's alphabet.")
        ),
    ] = Order.ROW,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    from cardkit.deck.listing import describe, select_cards, unknown_set

    with reporting(as_json) as out:
        loaded = out.load_readable(deck)
        out.findings += [*loaded.findings, *unknown_set(loaded, set_name or "")]
        shown_in = lang or loaded.languages[0]
        cards = select_cards(
            loaded,
            lang=shown_in,
            search=search,
            set_name=set_name,
            missing=missing,
            alphabetical=sort is Order.TEXT,
        )
        out.data["cards"] = [card.to_json(loaded.languages) for card in cards]
        id_width = max((len(card.id) for card in cards), default=0)
        for file in dict.fromkeys(card.file for card in cards):
            lines = (
                f"{card.row:>5}  {card.id:<{id_width}}  {describe(card, shown_in)}"
                for card in cards
                if card.file == file
            )
            out.show(Heading(file), "\n".join(lines))
        out.show("", _count(cards))


def _count(cards: "Sequence[Card]") -> str:
    total = sum(card.copies for card in cards)
    return ngettext("{n} card.", "{n} cards.", total).format(n=number(total))


COMMANDS: Commands = {
    "validate": (validate, _("Check a deck, and name every fault with its file and row.")),
    "proofread": (proofread, _("Mark spelling, grammar and translations, as an editor would.")),
    "list": (list_cards, _("List a deck's cards, with their rows and ids.")),
}
