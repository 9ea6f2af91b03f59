"""One game in plain Python, a move at a time: the rules that the loop compiles, uncompiled."""

import copy
from dataclasses import dataclass

from cardkit.engine.chance import seed_streams
from cardkit.engine.kernel import State, settle
from cardkit.engine.loop import Data
from cardkit.engine.match import Match


@dataclass(frozen=True)
class Step:
    before: State
    move: int
    after: State


class Position:
    """Game number `index` of a playtest, freshly dealt. `s` and `data` change with each move."""

    def __init__(self, match: Match, seed: int, index: int) -> None:
        self.match = match
        self.data: Data = match.own_data()
        self._state = match.prepared.copy()
        self.s: State = self._state[0]
        self._with_bot = dict.fromkeys(match.bots, self.data)
        seed_streams(self.s, seed, index)
        match.engine.start(self.s, self.data)

    @property
    def ended(self) -> bool:
        return bool(self.s.over or self.s.moves >= self.s.move_cap)

    def copy(self) -> State:
        return self._state.copy()[0]

    def fork(self) -> "Position":
        """The game as it stands, sharing nothing that changes."""
        twin = copy.copy(self)
        twin._state = self._state.copy()
        twin.s = twin._state[0]
        copies = {name: getattr(self.data, name).copy() for name in self.match.scratch}
        twin.data = self.data._replace(**copies) if copies else self.data
        twin._with_bot = dict.fromkeys(self.match.bots, twin.data)
        return twin

    def apply(self, move: int) -> Step:
        """Carry out a move that is known to be legal."""
        before = self.copy()
        self.match.engine.apply(self.s, self.data, move)
        self.s.moves += 1
        return Step(before, move, self.copy())

    def choice(self, seat: int, bot: str) -> int:
        """What this bot would do in the seat. It uses up the bots' random numbers, and no more."""
        s = self.copy()
        s.mover, s.bots[seat] = seat, self.match.bot_names.index(bot)
        move = int(self.match.engine.choose(s, self._data_for(bot)))
        self.s.bot_rng[0] = s.bot_rng[0]
        return move

    def finish(self) -> None:
        """The last counting, once the game has ended."""
        self.s.stalled = 0 if self.s.over else 1
        self.match.engine.finish(self.s, self.data)
        settle(self.s)

    def _data_for(self, bot: str) -> Data:
        """A bot that the match did not seat may need side arrays that were left empty."""
        if bot not in self._with_bot:
            data = self.match.varied(bots=[bot]).own_data()
            live = {name: getattr(self.data, name) for name in self.match.scratch}
            self._with_bot[bot] = data._replace(**live) if live else data
        return self._with_bot[bot]
