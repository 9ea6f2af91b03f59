"""A game in progress, as people and bots of one's own play it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import wraps
from numbers import Integral
from typing import Concatenate, ParamSpec, TypeVar

from cardkit.blocks import Block, Heading
from cardkit.deck.model import Card, Deck
from cardkit.engine.kernel import has_bit
from cardkit.engine.match import Match
from cardkit.engine.position import Position
from cardkit.findings import Finding, Json, WrongCall, quoted
from cardkit.i18n import _, current_language, language
from cardkit.playing.dealer import Line, Private, dealer_class
from cardkit.playing.moves import Move, Turn
from cardkit.playing.rounds import JudgedRound
from cardkit.playing.thought import Thought
from cardkit.playing.typed import MAX_NAME, MAX_WRITTEN, typed_line
from cardkit.simulation.metrics import metrics_of
from cardkit.simulation.replay import outcome_text

# The lines of the log that a view has. `log` gives them all.
RECENT_LINES = 60

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def _in_own_language(
    method: Callable[Concatenate["Game", Arguments], Result],
) -> Callable[Concatenate["Game", Arguments], Result]:
    """A game keeps the language that it was started in, whichever thread calls it."""

    @wraps(method)
    def spoken(game: "Game", /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        with language(game.language):
            return method(game, *args, **kwargs)

    return spoken


class Game:
    """Made by `start_game`. Seats count from 1. Call it from one thread at a time."""

    def __init__(
        self,
        match: Match,
        *,
        seed: int,
        number: int,
        lang: str,
        names: Sequence[str | None] = (),
        findings: Sequence[Finding] = (),
    ) -> None:
        self.match, self.deck, self.seats = match, match.deck, match.seats
        self.seed, self.number, self.findings = seed, number, list(findings)
        # The language of the cards, and that of everything else.
        self.lang, self.language = lang, current_language()
        self._position = Position(match, seed, number - 1)
        self._dealer = dealer_class(self.deck)(self._position, lang)
        self._steps_taken = [0] * self.seats
        self._logs: dict[int | None, list[Json]] = {
            seat: [] for seat in (None, *range(1, self.seats + 1))
        }
        for seat, name in enumerate(names, 1):
            self.rename(seat, name)
        self._tell(self._dealer.opening())
        self._go_on()

    # How it stands

    @property
    def over(self) -> bool:
        return self._position.ended

    @property
    def waiting(self) -> list[int]:
        """The seats that may move now, in the order of play."""
        movers = [] if self.over else self._dealer.movers()
        return [seat + 1 for seat in movers if self._dealer.turns[seat].move is None]

    @property
    def scores(self) -> list[int]:
        """By seat, and last the party game's Guest if it plays."""
        return [int(score) for score in self._position.s.scores[: self.match.sides]]

    @property
    def length(self) -> int:
        return int(self._position.s.length)

    @property
    def unit(self) -> str:
        return metrics_of(self.match).unit

    @property
    def winners(self) -> list[int]:
        """Empty until the game is over."""
        bits = self._position.s.winners
        return [side + 1 for side in range(self.match.sides) if has_bit(bits, side)]

    @property
    def names(self) -> list[str]:
        return list(self._dealer.names)

    @property
    def rounds(self) -> list[JudgedRound]:
        """The party game's rounds so far, each from the moment that it is judged."""
        return list(self._dealer.rounds)

    # Moving

    @_in_own_language
    def moves(self, seat: int) -> list[Move]:
        """The legal moves. There are none for a seat that is not waiting."""
        index = self._index(seat)
        if seat not in self.waiting:
            return []
        offered = self._dealer.moves(index, self._dealer.turns[index])
        prefix = f"{seat}.{self._steps_taken[index]}"
        return [replace(move, id=f"{prefix}.{n}") for n, move in enumerate(offered, 1)]

    @_in_own_language
    def play(self, seat: int, move: Move | Mapping[str, object] | str, text: str = "") -> None:
        """Play one of `moves(seat)`, or its JSON form, or its id. `text` fills in a blank card."""
        index = self._waiting_index(seat)
        step = self._legal(seat, move)
        if step.about.get("write_in"):
            step = replace(step, text=typed_line(text, MAX_WRITTEN))
        turn = self._dealer.turns[index]
        turn.steps.append(step)
        turn.move = self._dealer.whole_move(index, turn)
        self._steps_taken[index] += 1
        self._go_on()

    def can_take_back(self, seat: int) -> bool:
        return seat in self.waiting and bool(self._dealer.turns[seat - 1].steps)

    @_in_own_language
    def take_back(self, seat: int) -> None:
        """Undo the last step of a turn that is not yet whole."""
        index = self._waiting_index(seat)
        if not self.can_take_back(seat):
            raise WrongCall(_("There is no step to take back."))
        self._dealer.turns[index].steps.pop()
        self._steps_taken[index] += 1

    @_in_own_language
    def bot_move(self, seat: int, bot: str | None = None) -> Move:
        """One of `moves(seat)`, as a bot chooses: by default the seat's own. It is not played."""
        index = self._waiting_index(seat)
        name = self.match.bots[index] if bot is None else self.match.known_bot(bot)
        turn = self._dealer.turns[index]
        if name not in turn.plans:
            turn.plans[name] = self._dealer.steps_of(index, self._position.choice(index, name))
        legal = self.moves(seat)
        by_key = {move.key: move for move in legal}
        return next((by_key[key] for key in turn.plans[name] if key in by_key), legal[0])

    def thought(self, seat: int) -> Thought:
        """What the seat's bot needs to choose its move, apart from the game."""
        index = self._waiting_index(seat)
        return Thought(self._position.fork(), index, self.match.bots[index])

    @_in_own_language
    def adopt(self, thought: Thought) -> bool:
        """Have `bot_move` follow the thought. False if the game has moved on since it began."""
        s, seen, index = self._position.s, thought.position.s, thought.index
        if s.moves != seen.moves or index + 1 not in self.waiting:
            return False
        if thought.bot not in (plans := self._dealer.turns[index].plans):
            plans[thought.bot] = self._dealer.steps_of(index, thought.think())
            s.bot_rng[0] = seen.bot_rng[0]
        return True

    # Seeing

    @_in_own_language
    def view(self, seat: int | None = None) -> Json:
        """All that a seat may know, as plain JSON. With no seat, what all may know."""
        dealer, waiting = self._dealer, self.waiting
        index = None if seat is None else self._index(seat)
        asked = index is not None and index + 1 in waiting
        turn = Turn() if index is None else dealer.turns[index]
        return {
            "game": self.deck.game.name,
            "title": self.deck.title_in(self.lang),
            "lang": self.lang,
            "seat": None if index is None else index + 1,
            "over": self.over,
            "winners": self.winners,
            "waiting": waiting,
            "status": self._outcome() if self.over else dealer.status([n - 1 for n in waiting]),
            "prompt": dealer.prompt(index, turn) if asked and index is not None else None,
            "moves": [] if seat is None else [move.to_json() for move in self.moves(seat)],
            "can_take_back": seat is not None and self.can_take_back(seat),
            "seats": [
                {"seat": side + 1, "name": dealer.name(side), "score": score, **dealer.side(side)}
                for side, score in enumerate(self.scores)
            ],
            "table": dealer.table(),
            "own": None if index is None else dealer.own(index, turn),
            "log": [dict(line) for line in self._logs[seat][-RECENT_LINES:]],
        }

    def log(self, seat: int | None = None, after: int = 0) -> list[Json]:
        """The lines that a seat has been told, or that all have, from number `after` + 1 on."""
        if seat is not None:
            self._index(seat)
        return [dict(line) for line in self._logs[seat][after:]]

    @_in_own_language
    def blocks(self, seat: int) -> list[Block]:
        """A seat's view as text."""
        return list(self._dealer.blocks(self.view(seat)))

    @_in_own_language
    def rename(self, seat: int, name: str | None) -> None:
        """With no name, the seat goes by its number again. The log keeps its old lines."""
        index = self._index(seat)
        self._dealer.names[index] = typed_line(name or "", MAX_NAME) or self.match.side_name(index)

    def card(self, reference: Mapping[str, object]) -> tuple[Deck, Card]:
        """The card that a view refers to, and the deck that prints it."""
        for number, deck in enumerate(self._dealer.decks):
            for card in deck.cards if number == reference.get("deck") else ():
                if (card.kind, card.id) == (reference.get("pile"), reference.get("id")):
                    return deck, card
        raise WrongCall(_("This game has no such card."))

    def to_json(self) -> Json:
        """How the game was set up, and how it stands. The seed gives away every hand."""
        return {
            "deck": self.deck.name,
            "players": self.match.players,
            "seats": self.seats,
            "bots": list(self.match.bots),
            "rules": dict(self.deck.rules),
            "seed": self.seed,
            "lang": self.lang,
            "over": self.over,
            "length": {"unit": self.unit, "value": self.length},
            "scores": self.scores,
            "winners": self.winners,
        }

    def _go_on(self) -> None:
        """Carry out moves until somebody has to choose."""
        dealer, position = self._dealer, self._position
        while not position.ended:
            turn = Turn(move=dealer.automatic())
            if turn.move is None:
                if self.waiting:
                    return
                turn = dealer.turns.pop(int(position.s.mover))
            assert turn.move is not None
            self._tell(dealer.follow(position.apply(turn.move), turn))
        position.finish()
        self._tell([self._outcome()])

    def _tell(self, lines: Iterable[Line]) -> None:
        for line in lines:
            private = isinstance(line, Private)
            for seat in [line.seat + 1] if isinstance(line, Private) else self._logs:
                # Numbered for each reader, or a gap would show that another was told something.
                self._logs[seat].append(
                    {
                        "number": len(self._logs[seat]) + 1,
                        "text": (line if isinstance(line, str) else line.text).strip(),
                        "heading": isinstance(line, Heading),
                        "private": private,
                    }
                )

    def _outcome(self) -> str:
        winners = [self._dealer.name(side - 1) for side in self.winners]
        return outcome_text(self.match, self._position.s, winners)

    def _index(self, seat: int) -> int:
        if isinstance(seat, bool) or not isinstance(seat, Integral) or not 1 <= seat <= self.seats:
            message = _("There is no seat {seat}. The seats are 1 to {seats}.")
            raise WrongCall(message.format(seat=quoted(str(seat)), seats=self.seats))
        return int(seat) - 1

    def _waiting_index(self, seat: int) -> int:
        index = self._index(seat)
        if self.over:
            raise WrongCall(_("The game is over."))
        if seat not in self.waiting:
            raise WrongCall(_("{name} cannot move now.").format(name=self._dealer.name(index)))
        return index

    def _legal(self, seat: int, sent: object) -> Move:
        wanted = sent.get("id") if isinstance(sent, Mapping) else sent
        for move in self.moves(seat):
            if wanted in (move, move.id):
                return move
        raise WrongCall(_("That move cannot be played now. Choose one of those on offer."))
