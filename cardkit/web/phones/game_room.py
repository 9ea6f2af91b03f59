"""`--phones`: a lobby, and then a Table whose seats the guests' phones hold."""

from time import monotonic
from typing import Any

from cardkit.deck.model import Deck
from cardkit.findings import Finding, Json, WrongCall, quoted
from cardkit.i18n import _
from cardkit.playing.learning.logbook import Logbook
from cardkit.playing.start import start_game
from cardkit.playing.table import BOT, Table
from cardkit.playing.typed import MAX_NAME, typed_line
from cardkit.simulation import seating
from cardkit.simulation.runner import require_within
from cardkit.strings import folded
from cardkit.web.calls import misunderstood, shown
from cardkit.web.phones.room import Guest, Room, value_of
from cardkit.web.table_art import TableArt

PHONE = "phone"
# How long the others wait for a phone that is gone, before a bot stands in until it is back.
STAND_IN_SECONDS = 60.0


class GameRoom(Room):
    """`options` are those of `Table`. With `expected`, it starts when that many have joined.

    With no `players` there are as few seats as hold all the guests.
    """

    purpose = "game"

    def __init__(
        self,
        deck: Deck,
        lang: str | None = None,
        *,
        players: int | None = None,
        expected: int | None = None,
        pace: float = 1,
        **options: Any,
    ) -> None:
        # Whatever would stop the game is told before anybody is invited.
        trial = start_game(deck, players, lang=lang, **options)
        super().__init__(deck, trial.lang)
        counts = seating.player_counts(trial.deck, None) + ([players] if players else [])
        matches = seating.seat(trial.deck, sorted({*counts}), options.get("bots"))
        # By the number of players.
        self._sizes = {match.players: match.seats for match in matches}
        self._players, self._expected = players, expected
        if expected is not None:
            most = self._sizes[players] if players else max(self._sizes.values())
            require_within("--humans", expected, 1, most)
        self._options = {**options, "pace": pace, "lang": self.lang}
        self._notice = Logbook(deck).notice()
        self._table: Table | None = None
        self._art: TableArt | None = None
        self._tables = 0
        # A guest keeps its seat while a bot plays it.
        self._seats: dict[Guest, int] = {}
        # Since when each seat has kept the others waiting with its phone gone.
        self._missed: dict[int, float] = {}
        self._stood_in: set[int] = set()

    # For the host

    def set_players(self, players: int) -> None:
        with self._changing():
            if players not in self._sizes:
                raise misunderstood()
            self._players = players

    def start(self) -> None:
        """Seat the guests in the order that they came. Those who find no seat watch."""
        with self._changing():
            if self._table or self.closed:
                return
            if not self.guests:
                raise WrongCall(_("Wait until someone has joined."))
            players = self._player_count()
            seated = self.guests[: self._sizes[players]]
            names = [guest.name for guest in seated]
            table = Table(self.deck, len(names), players=players, names=names, **self._options)
            self._seats = {guest: seat for seat, guest in enumerate(seated, 1)}
            for seat in self._seats.values():
                table.hand_over(seat, PHONE)
            table.follow(self.changed)
            table.start()
            self._table, self._art, self._expected = table, TableArt(table), None
            self._tables += 1

    def deal_again(self) -> None:
        self._playing().deal_again()

    def end_game(self) -> None:
        """Back to the lobby, where the seats are given out anew."""
        with self._changing():
            self._warn(self._close())
            self._table = self._art = None
            self._seats, self._missed, self._stood_in = {}, {}, set()
            # A seed that was given would deal the same hands again.
            self._options["seed"] = None

    def give_seat(self, seat: int, number: int | None) -> None:
        """To the guest with that number, or with none to a bot. Whoever had it then watches."""
        with self._changing():
            if number is None:
                self._hand_over(seat, BOT)
                return
            guest = self._guest(number)
            if self._seats.get(guest, seat) != seat:
                raise WrongCall(_("{name} has a seat already.").format(name=guest.name))
            self._hand_over(seat, PHONE, guest.name)
            self._seats = {g: own for g, own in self._seats.items() if own != seat} | {guest: seat}

    def remove(self, number: int) -> None:
        """Its phone is then shown the way in again, and a bot has its seat."""
        with self._changing():
            guest = self._guest(number)
            self.guests.remove(guest)
            if seat := self._seats.pop(guest, None):
                self._hand_over(seat, BOT)

    def pictures(self, seat: int | None, message: Json) -> Json:
        """The rules, or the drawings of cards that the seat has seen."""
        if (art := self._art) is None:
            raise misunderstood()
        if message.get("rules"):
            return {"blocks": art.rules()}
        return {"drawings": art.drawings(seat, value_of(message, "wanted", list))}

    def tick(self) -> None:
        with self._reading():
            if self._table is None:
                return
            # With nobody there, nobody is kept waiting.
            awaited = self._awaited() if any(guest.present for guest in self.guests) else []
            now = monotonic()
            self._missed = {seat: self._missed.get(seat, now) for seat in awaited}
            for seat in [s for s in awaited if now - self._missed[s] >= STAND_IN_SECONDS]:
                self._hand_over(seat, BOT)
                self._stood_in.add(seat)

    # As a room

    def _name_from(self, message: Json) -> str:
        if not (name := typed_line(value_of(message, "name", str), MAX_NAME)):
            raise WrongCall(_("Write your name first."))
        if twin := next((g for g in self.guests if folded(g.name) == folded(name)), None):
            # A name is no proof of who one is, so it never leads to a seat.
            if not self._may_forget(twin):
                taken = _("Choose another name. There is a {name} here already.")
                raise WrongCall(taken.format(name=quoted(twin.name)))
            self.guests.remove(twin)
        return name

    def _may_forget(self, guest: Guest) -> bool:
        return not guest.present and guest not in self._seats

    def _arrived(self, guest: Guest) -> None:
        if (seat := self._seats.get(guest)) and seat in self._stood_in:
            self._hand_over(seat, PHONE)
        if self._expected and len(self.guests) >= self._expected:
            self.start()

    def _act(self, guest: Guest, message: Json) -> None:
        table, seat = self._playing(), self._seats.get(guest)
        match message["do"]:
            case "mark":
                table.mark(seat, value_of(message, "card", dict), value_of(message, "mark", str))
            case "play" if seat:
                text = value_of(message, "text", str) if "text" in message else ""
                table.play(seat, value_of(message, "id", str), text)
            case "sit" if seat:
                self._hand_over(seat, PHONE)
            case "rise" if seat:
                self._hand_over(seat, BOT)
            case _:
                raise misunderstood()

    def _look(self, guest: Guest, message: Json) -> Json:
        return self.pictures(self._seats.get(guest), message)

    def _screen(self, guest: Guest) -> Json:
        view = self._table.view(self._seats.get(guest)) if self._table else None
        return {"company": [g.name for g in self.guests], "number": self._tables, "view": view}

    def _host_screen(self) -> Json:
        table, players = self._table, self._player_count()
        guests = [
            {"number": g.number, "name": g.name, "present": g.present, "seat": self._seats.get(g)}
            for g in self.guests
        ]
        return {
            "guests": guests,
            "counts": list(self._sizes),
            "players": players,
            "seats": self._sizes[players],
            "notice": self._notice,
            "number": self._tables,
            "view": table.view() if table else None,
            "warnings": shown([*self._warnings, *(table.warnings if table else [])]),
        }

    def _close(self) -> list[Finding]:
        if self._table is None:
            return []
        self._table.close()
        return self._table.warnings

    # Parts

    def _playing(self) -> Table:
        if (table := self._table) is None:
            raise WrongCall(_("The game has not begun."))
        return table

    def _guest(self, number: int) -> Guest:
        if guest := next((each for each in self.guests if each.number == number), None):
            return guest
        raise WrongCall(_("That phone has left the table."))

    def _hand_over(self, seat: int, holder: str, name: str | None = None) -> None:
        self._playing().hand_over(seat, holder, name)
        self._stood_in.discard(seat)

    def _awaited(self) -> list[int]:
        """The seats that are to move, and whose phones are gone."""
        table = self._playing()
        with table.held():
            due = [seat for seat in table.game.waiting if table.holders[seat] == PHONE]
        return [seat for guest, seat in self._seats.items() if seat in due and not guest.present]

    def _player_count(self) -> int:
        enough = (count for count, seats in self._sizes.items() if seats >= len(self.guests))
        return self._players or next(enough, max(self._sizes, key=self._sizes.__getitem__))
