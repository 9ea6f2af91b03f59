"""Reading plays.csv, the log of rounds that real people have played."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from cardkit.deck.model import Deck
from cardkit.findings import Finding, quoted, warning
from cardkit.games.party.cards import POINTS, PointCard
from cardkit.games.party.feedback.card_names import Answer, BadCell, CardNames
from cardkit.games.party.feedback.log_files import Log, data_rows, read_files
from cardkit.games.party.feedback.removed_cards import UNKNOWN_PICK
from cardkit.i18n import _
from cardkit.sheets.logs import LogFile, LogFormat, LogRow
from cardkit.strings import folded, whole_number, yes_or_no

ANSWERS_HEADERS = ("answer", "answer cards", "answer card", "svar", "svarkort", "svarskort")
BEST, WORST = ("best", "bedst", "bedste", "bäst", "bästa"), ("worst", "værst", "værste", "sämst")
PLAYS = LogFormat(
    "plays",
    {
        "round": ("runde", "runda", "omgång"),
        "point": (*POINTS.aliases, "point id"),
        "answers": ANSWERS_HEADERS,
        "winner": ("won", "chosen", "vinder", "vandt", "vinnare", "vann"),
        "chosen_as": (),
    },
    required=("answers", "winner"),
)
MAX_ANSWERS = 32


@dataclass(frozen=True)
class Play:
    """One round: the answers handed in, and which of them the judge chose."""

    answers: Sequence[Answer]
    winner: int
    # In a Fallit round the judge chose the worst.
    worst: bool

    def identity(self) -> Hashable:
        return tuple(tuple(map(id, answer)) for answer in self.answers), self.winner, self.worst


class _BadRow(Exception):
    """The row's number, the column's name and the cause."""


def read_log(deck: Deck) -> Log[Play]:
    """The deck's own log. A bad row is a warning, and its round is left out."""
    return read_files(deck, PLAYS, _Reader(deck).plays, Play.identity)


def all_plays(deck: Deck) -> list[Play]:
    return [play for each in (*reversed(deck.bases), deck) for play in read_log(each).items]


def check_answers(answers: Sequence[Answer]) -> None:
    """Raise BadCell unless these answers can have lain on the table together."""
    if not 2 <= len(answers) <= MAX_ANSWERS:
        message = _(
            "A round has from 2 to {most} answers, and this one has {count}. List all that "
            "were handed in, with ; between them."
        )
        raise BadCell("answers", message.format(most=MAX_ANSWERS, count=len(answers)))
    uses = Counter(id(card) for answer in answers for card in answer)
    for card in chain(*answers):
        # A card that is set aside may have had several copies.
        if 0 < card.copies < uses[id(card)]:
            message = _("{name} is in this round more often than it is in the deck. Check the ids.")
            raise BadCell("answers", message.format(name=quoted(card.id)))


@dataclass(frozen=True)
class _Reader:
    deck: Deck

    @cached_property
    def names(self) -> CardNames:
        return CardNames(self.deck)

    def plays(self, file: LogFile, findings: list[Finding]) -> Iterator[Play]:
        for group in self._rounds(data_rows(file)):
            try:
                yield self._play(group)
            except _BadRow as problem:
                row, column, cause = problem.args
                text = " ".join([cause, _("Until then, this round is left out.")])
                findings.append(warning("bad-play", text, file.file, row, file.header(column)))

    def _rounds(self, rows: Sequence[LogRow]) -> Iterator[list[LogRow]]:
        """A round is one row, or a row for each answer with the same round and point card."""
        group: list[LogRow] = []
        for row in rows:
            if group and not self._continues(group[0], row):
                yield group
                group = []
            group.append(row)
        if group:
            yield group

    def _continues(self, first: LogRow, row: LogRow) -> bool:
        same = all(row.get(column) in ("", first.get(column)) for column in ("round", "point"))
        return same and len(self._listed(first)) == len(self._listed(row)) == 1

    def _listed(self, row: LogRow) -> list[str]:
        return self.names.split(row.cells.get("answers", ()))

    def _play(self, rows: Sequence[LogRow]) -> Play:
        row = rows[0]
        try:
            point = self.names.point(row.get("point"), "point") if row.get("point") else None
            worst = self._is_for_worst(row.get("chosen_as"), point)
            answers = []
            for row in rows:
                answers += [self._answer(name, point) for name in self._listed(row)]
            check_answers(answers)
            winners = set()
            for place, row in enumerate(rows):
                winners.add(self._winner(row.get("winner"), place, len(rows), answers))
            if len(chosen := [place for place in winners if place is not None]) != 1:
                message = _("A round has one winner. Name the one answer that the judge chose.")
                raise BadCell("winner", message)
        except BadCell as problem:
            raise _BadRow(row.number, *problem.args) from None
        return Play(answers, chosen[0], worst)

    def _is_for_worst(self, chosen_as: str, point: PointCard | None) -> bool:
        if not chosen_as:
            if point is None or not self.deck.rules["bonuses"]:
                return False
            if point.pick == UNKNOWN_PICK:
                message = _(
                    "Write best or worst in a column called chosen_as. The point card {name} has "
                    "been removed, and may have been a Fallit card."
                )
                raise BadCell("point", message.format(name=quoted(point.id)))
            return point.bonus == "fallit"
        if folded(chosen_as) not in BEST + WORST:
            raise BadCell("chosen_as", _("Write best or worst, or empty the cell."))
        return folded(chosen_as) in WORST

    def _answer(self, name: str, point: PointCard | None) -> Answer:
        cards = self.names.answer(name, "answers")
        if point and point.pick not in (len(cards), UNKNOWN_PICK):
            message = _(
                "The point card's pick is {pick}, but the answer {name} has {count}. Join the "
                "cards of one answer with +, and part the answers with ;."
            )
            text = message.format(pick=point.pick, name=quoted(name), count=len(cards))
            raise BadCell("answers", text)
        return cards

    def _winner(self, cell: str, place: int, rows: int, answers: list[Answer]) -> int | None:
        """The cell names the answer, gives its place in the list, or ticks its own row."""
        if not cell:
            return None
        named = {*map(id, self.names.cards(cell))}
        held = [{*map(id, cards)} for cards in answers] if named else []
        holders = (at for at, cards in enumerate(held) if named <= cards)
        meant = held.index(named) if named in held else next(holders, None)
        ticked = yes_or_no(cell) if rows > 1 else None
        if ticked and meant not in (None, place):
            message = _("{name} may be a tick or a card’s id. Tick the winner with x.")
            raise BadCell("winner", message.format(name=quoted(cell)))
        if ticked is not None:
            return place if ticked else None
        if meant is not None:
            return meant
        number = whole_number(cell)
        if not self.names.is_known(cell) and number is not None and 1 <= number <= len(answers):
            return number - 1
        message = _("The winner {name} is not among this round's answers. Name one of them.")
        raise BadCell("winner", message.format(name=quoted(cell)))
