"""What people do at one table, written to the deck's logs as it happens."""

import threading
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from time import monotonic

from cardkit.deck.model import Card, Deck
from cardkit.findings import CardkitError, Finding, Json, WrongCall, quoted, suggestion, warning
from cardkit.i18n import _
from cardkit.playing.game import Game
from cardkit.playing.learning.contract import MARKS, Entry, feedback_of, learns
from cardkit.playing.learning.log_writing import keeps_logs, today, writing
from cardkit.playing.rounds import JudgedRound
from cardkit.sheets.logs import Cells, LogFormat


class Logbook:
    """Make one for each table. For a starter deck, or a game with no logs, it writes nothing.

    A write that fails never stops the game: it gives warnings to show the host, and its rows are
    tried again with the next. A call waits for the deck's lock, and may come from any thread.
    """

    def __init__(self, deck: Deck, lang: str | None = None) -> None:
        self.deck = deck
        self.lang = lang or deck.language or deck.languages[0]
        self.is_kept = keeps_logs(deck)
        self._feedback = feedback_of(deck) if self.is_kept else None
        self._unsaved: dict[LogFormat, list[Cells]] = {}
        self._marked: set[Hashable] = set()
        self._followed = 0
        self._round_began: float | None = None
        self._lock = threading.RLock()

    @property
    def unsaved(self) -> int:
        """The rows that still wait to be written."""
        with self._lock:
            return sum(map(len, self._unsaved.values()))

    def notice(self) -> str | None:
        """What to tell the host before the game, of what is kept."""
        if self.is_kept:
            return _("Each round that a person judges is saved in plays.csv, with no names.")
        if not learns(self.deck):
            return None
        message = _(
            "Nothing is saved from a starter deck. To learn which cards people like, make your "
            "own copy with “cardkit new {game} FOLDER”."
        )
        return message.format(game=self.deck.game.name)

    def follow(self, rounds: Sequence[JudgedRound]) -> list[Finding]:
        """Log what is new in `game.rounds`. Call it as each game starts, and after every move.

        A round's time runs from one judgement to the next.
        """
        with self._lock:
            now = monotonic()
            if len(rounds) < self._followed:
                self._followed, self._round_began = 0, None
            new, began = rounds[self._followed :], self._round_began
            if new or began is None:
                self._followed, self._round_began = len(rounds), now
            seconds = now - began if began is not None and len(new) == 1 else None
            return [finding for judged in new for finding in self.log_round(judged, seconds)]

    def log_round(self, judged: JudgedRound, seconds: float | None = None) -> list[Finding]:
        """Add the round and its time, unless a bot judged it."""
        if not (self._feedback and judged.judged_by_person):
            return []
        try:
            return self.add(self._feedback.round_entries(judged, seconds))
        except CardkitError as problem:
            return [replace(finding, severity="warning") for finding in problem.findings]

    def mark(self, card: Card, mark: str, by: Hashable = None) -> list[Finding]:
        """Note a `dud` or a `misprint`. `by`, such as a seat, counts once and is not stored."""
        if mark not in MARKS:
            unknown = _("There is no mark {mark}.").format(mark=quoted(mark))
            raise WrongCall(f"{unknown} {suggestion(mark, MARKS)}")
        with self._lock:
            if not self._feedback or (key := (by, card.file, card.id, mark)) in self._marked:
                return []
            self._marked.add(key)
            return self.add([self._feedback.mark_entry(card, mark, self.lang)])

    def add(self, entries: Iterable[Entry]) -> list[Finding]:
        with self._lock:
            for log, cells in entries:
                self._unsaved.setdefault(log, []).append({"date": today(), **cells})
            return self.flush()

    def flush(self) -> list[Finding]:
        """Write the rows that wait."""
        return self._write(
            _("What is not yet saved is tried again for as long as the table is open.")
        )

    def close(self) -> list[Finding]:
        """A last try, when the table closes."""
        return self._write(_("What was not saved from this table is lost."))

    def _write(self, on_failure: str) -> list[Finding]:
        findings: list[Finding] = []
        with self._lock:
            for log, rows in list(self._unsaved.items()):
                try:
                    with writing(self.deck, log) as writer:
                        writer.save(rows)
                except CardkitError as problem:
                    findings += [
                        warning(f.code, f"{f.message} {on_failure}", f.file or log.file, f.row)
                        for f in problem.findings
                    ]
                else:
                    del self._unsaved[log]
                    findings += writer.findings
        return findings


def cards_in_sight(game: Game, seat: int | None) -> list[Card]:
    """The cards that a seat may mark: each one in its view."""
    view = game.view(seat)
    cards = (game.card(found)[1] for found in card_references([view["table"], view["own"]]))
    return list({id(card): card for card in cards}.values())


def card_references(part: object) -> Iterator[Json]:
    if isinstance(part, dict):
        if part.keys() >= {"deck", "pile", "id"}:
            yield part
        part = list(part.values())
    for each in part if isinstance(part, list) else ():
        yield from card_references(each)
