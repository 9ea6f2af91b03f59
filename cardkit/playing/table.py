"""A table: one game after another, with seats that people or bots hold. Safe from any thread."""

import contextvars
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from time import monotonic
from typing import Any

from cardkit.deck.model import Card, Deck
from cardkit.findings import Finding, Json, WrongCall, as_findings
from cardkit.i18n import _, language
from cardkit.playing.game import Game
from cardkit.playing.learning.logbook import Logbook, card_references
from cardkit.playing.pace import pause_before
from cardkit.playing.start import start_among_bots

# Who holds a seat. Any holder but BOT is a person, and says where that person sits.
BOT, SCREEN = "bot", "screen"
_BOT_NAMES = ("Bip", "Turbo", "Pixel", "Volt", "Radar", "Nano", "Gizmo", "Zap", "Tik", "Bolt")


class Table:
    """`humans` people at the screen hold the first seats. `options` are those of `start_game`.

    Bots move once `start` is called. `pace` multiplies their pauses: with 0 they make none.
    """

    def __init__(
        self,
        deck: Deck,
        humans: int = 1,
        *,
        players: int | None = None,
        names: Sequence[str | None] = (),
        seed: int | None = None,
        pace: float = 1,
        **options: Any,
    ) -> None:
        def deal(number: int, names: Sequence[str | None]) -> Game:
            return start_among_bots(
                deck, humans, players=players, names=names, seed=seed, game=number, **options
            )

        self._deal, self.pace = deal, pace
        # Read it only while `held`. `deals` counts the games, and `version` every change.
        self.game, self.deals, self.version = deal(1, names), 1, 1
        seats = range(1, self.game.seats + 1)
        self._holders = {seat: SCREEN if seat <= humans else BOT for seat in seats}
        given = dict(enumerate(names, 1))
        # Dealt again, so that the log has the names from its first line.
        named = [(given.get(seat) or "").strip() or _name(seat, humans) for seat in seats]
        self.game = deal(1, named)
        self.logbook = Logbook(deck, self.game.lang)
        # For the host: what could not be saved, or why the bots stopped.
        self.warnings: list[Finding] = []
        self._unsaved = 0
        self.started = self.closed = False
        self._steps = dict.fromkeys(seats, 0)
        self._seen: dict[int | None, set[tuple[object, ...]]] = {s: set() for s in (None, *seats)}
        self._listeners: list[Callable[[], object]] = []
        self._lock = threading.Condition(threading.RLock())
        # When the last move was shown, and the lines that it added to the log.
        self._moved_at, self._told = monotonic(), self.game.log()

    # Opening and closing

    def start(self) -> None:
        """Let play begin. Until then seats can be named and handed over, but nobody can move."""
        with self._changing():
            if not self.started:
                self.started = True
                if self.version > 1:
                    self.game = self._deal(self.deals, self.game.names[: self.game.seats])
                self._moved(0)
                # With the caller's language and wording, for what the bots may have to say.
                run = contextvars.copy_context().run
                threading.Thread(target=run, args=[self._run_bots], daemon=True).start()

    def deal_again(self) -> None:
        """The next game, with the same seats. Does nothing until this one is over."""
        with self._changing():
            if self.game.over:
                with language(self.game.language):
                    self.game = self._deal(self.deals + 1, self.game.names[: self.game.seats])
                self.deals += 1
                self._moved(0)

    def close(self) -> None:
        with self._changing():
            self.closed = True
            self.warnings = self.logbook.close()

    def follow(self, listener: Callable[[], object]) -> Callable[[], None]:
        """Call `listener` after each change, on the thread that made it. Returns what ends that."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    @contextmanager
    def held(self) -> Iterator[None]:
        """Nothing changes in the meantime, except by this thread."""
        with self._lock:
            yield

    # Seats

    @property
    def holders(self) -> dict[int, str]:
        with self._lock:
            return dict(self._holders)

    def hand_over(self, seat: int, holder: str, name: str | None = None) -> None:
        """Give a seat to BOT or to a person, at any step. With no `name` it keeps its own."""
        with self._changing():
            self.game.moves(seat)  # refuses a seat that is not there
            if name:
                self.game.rename(seat, name)
            self._holders[seat] = holder

    def set_pace(self, pace: float) -> None:
        with self._changing():
            self.pace = pace

    # Seeing

    def view(self, seat: int | None = None) -> Json:
        """`Game.view`, with the table's own keys. With no seat, what all may know."""
        with self._lock:
            view = self.game.view(seat)
            for side in view["seats"]:
                side["holder"] = self._holders.get(side["seat"], BOT)
            acts = seat is not None and self._may_act(seat)
            view["moves"] = [m | {"id": self._id(m["id"])} for m in view["moves"] if acts]
            can_take_back = acts and view.pop("can_take_back")
            self._seen[seat].update(map(_key, card_references(view)))
            return view | {
                "version": self.version,
                "deal": self.deals,
                "started": self.started,
                "pace": self.pace,
                "can_take_back": can_take_back,
                "take_back": self._take_back_id(seat) if seat and can_take_back else None,
                "can_mark": self.logbook.is_kept,
            }

    def card(self, seat: int | None, reference: Mapping[str, object]) -> tuple[Deck, Card]:
        """A card that has been in one of the seat's views. WrongCall for any other."""
        key = _key(reference)
        with self._lock:
            plain = all(isinstance(part, str | int) for part in key)
            if not plain or key not in self._seen.get(seat, ()):
                raise WrongCall(_("This game has no such card."))
            return self.game.card(reference)

    # Moving

    def play(self, seat: int, move_id: str, text: str = "") -> bool:
        """Play one of the view's `moves`, or its `take_back`, by id.

        False, with nothing changed, if it is not on offer: so a double tap plays once.
        """
        with self._lock:
            offered = {self._id(move.id): move for move in self.game.moves(seat)}
            back = self.game.can_take_back(seat) and move_id == self._take_back_id(seat)
            if not (self._may_act(seat) and (back or move_id in offered)):
                return False
            told = len(self.game.log())
            if back:
                self.game.take_back(seat)
            else:
                self.game.play(seat, offered[move_id], text)
            self._steps[seat] += 1
            self._moved(told)
        self._notify()
        return True

    def mark(self, seat: int | None, reference: Mapping[str, object], mark: str) -> None:
        """Note a card that the seat has seen as a `dud` or a `misprint`."""
        with self._changing():
            self._warn(self.logbook.mark(self.card(seat, reference)[1], mark, by=seat))

    def _may_act(self, seat: int) -> bool:
        return self.started and not self.closed and self._holders[seat] != BOT

    def _id(self, move_id: str) -> str:
        return f"{self.deals}:{move_id}"

    def _take_back_id(self, seat: int) -> str:
        return self._id(f"{seat}.{self._steps[seat]}.back")

    def _moved(self, told: int) -> None:
        """A judged round is saved before anybody is shown it."""
        self._warn(self.logbook.follow(self.game.rounds))
        if news := self.game.log(after=told):
            self._moved_at, self._told = monotonic(), news
        elif len(self.game.waiting) == 1:
            self._moved_at, self._told = monotonic(), []
        self.version += 1
        self._lock.notify_all()

    def _warn(self, findings: list[Finding]) -> None:
        """A warning stays until there is a newer, or until the rows that waited are saved."""
        if findings or self.logbook.unsaved < self._unsaved:
            self.warnings = findings
        self._unsaved = self.logbook.unsaved

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._lock:
            yield
            self.version += 1
            self._lock.notify_all()
        self._notify()

    def _notify(self) -> None:
        for listener in list(self._listeners):
            listener()

    # Bots

    def _run_bots(self) -> None:
        try:
            while self._move_a_bot():
                self._notify()
        except Exception as problem:
            with self._changing():
                self.warnings = list(as_findings(problem))

    def _move_a_bot(self) -> bool:
        """Wait until a bot's time has come, and play its whole turn. False once closed."""
        while True:
            with self._lock:
                if (seat := self._await_a_bot()) is None:
                    return False
                game, thought = self.game, self.game.thought(seat)
            thought.think()
            with self._lock:
                # Meanwhile the table may have closed, or a person have taken the seat or moved.
                is_due = not self.closed and self.game is game and self._holders[seat] == BOT
                if is_due and game.adopt(thought):
                    self._play_turn(seat)
                    return True

    def _await_a_bot(self) -> int | None:
        """Its seat, or None once closed."""
        while not self.closed:
            seat = next((s for s in self.game.waiting if self._holders[s] == BOT), None)
            if seat is None:
                self._lock.wait()
                continue
            pause = self.pace * pause_before(self.game, seat, self._told)
            if (left := self._moved_at + pause - monotonic()) <= 0:
                return seat
            self._lock.wait(left)
        return None

    def _play_turn(self, seat: int) -> None:
        game, told = self.game, len(self.game.log())
        game.play(seat, game.bot_move(seat))
        while game.can_take_back(seat):
            game.play(seat, game.bot_move(seat))
        self._moved_at, self._told = monotonic(), []
        self._moved(told)


def _name(seat: int, humans: int) -> str:
    if seat <= humans:
        return _("Player {number}").format(number=seat)
    lap, index = divmod(seat - humans - 1, len(_BOT_NAMES))
    return f"{_BOT_NAMES[index]} {lap + 1}" if lap else _BOT_NAMES[index]


def _key(reference: Mapping[str, object]) -> tuple[object, ...]:
    return tuple(reference.get(name) for name in ("deck", "pile", "id"))
