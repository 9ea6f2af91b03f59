"""Reading marks.csv: the cards that players have called a dud or a misprint."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import cache

from cardkit.deck.header import clean
from cardkit.deck.model import Deck
from cardkit.findings import Finding, quoted
from cardkit.games.party.cards import POINTS, PartyCard
from cardkit.games.party.feedback.card_names import BadCell, CardNames
from cardkit.games.party.feedback.log_files import Log, read_rows
from cardkit.games.party.feedback.removed_cards import is_removed
from cardkit.games.party.text.filling import one_line
from cardkit.i18n import _, current_language
from cardkit.sheets.logs import LogFormat, LogRow
from cardkit.strings import folded, yes_or_no

MARKS = LogFormat(
    "marks",
    {
        "date": (),
        "kind": (),
        "card": ("id", "kort"),
        "mark": ("mærke", "markering"),
        "text": (),
        "language": (),
        "done": (),
    },
    required=("card", "mark"),
)
_MARK_OF = {
    **dict.fromkeys(("dud", "nitte", "fuser", "nitlott"), "dud"),
    **dict.fromkeys(("misprint", "trykfejl", "tryckfel"), "misprint"),
}


@dataclass(frozen=True)
class Marked:
    card: PartyCard
    mark: str

    def identity(self) -> Hashable:
        return id(self.card), self.mark


def read_marks(deck: Deck) -> Log[Marked]:
    """The open marks. One lapses when it is ticked as done, or the card is reworded or removed."""
    names = cache(lambda: CardNames(deck))
    return read_rows(deck, MARKS, "bad-mark", lambda row: open_mark(row, names()), Marked.identity)


def misprint_advice(marks: Log[Marked]) -> Iterator[Finding]:
    """So that a card which players found a fault in is not printed again unseen."""
    cards = {id(each.card): each.card for each in marks.items if each.mark == "misprint"}
    for card in cards.values():
        message = _(
            "Read {card} again: a player has marked it as a misprint. Correct it, or if it is "
            "right, put an x under done in marks.csv."
        )
        yield card.advice(
            "marked-misprint", message.format(card=quoted(card.label(current_language())))
        )


def open_mark(row: LogRow, names: CardNames) -> Marked | None:
    if yes_or_no(row.get("done")) is not False:
        return None
    if not (mark := _MARK_OF.get(folded(row.get("mark")))):
        raise BadCell("mark", _("Write dud or misprint."))
    name, kind, text = row.get("card"), folded(row.get("kind")), one_line(clean(row.get("text")))
    answer = None if kind in POINTS.aliases else names.answers.get(name)
    if not (card := answer or names.points.get(name)):
        if text:
            return None
        message = _("No card has the id or text {name}. Type the id from its corner.")
        raise BadCell("card", message.format(name=quoted(name)))
    if is_removed(card):
        return None
    wordings = {one_line(each) for each in (*card.wording.by_language.values(), card.label(""))}
    return Marked(card, mark) if not text or text in wordings else None
