"""The one loop that plays every game, closed over that game's rules."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np

from cardkit.engine.chance import seed_streams
from cardkit.engine.compile_cache import is_stored, source_hash
from cardkit.engine.kernel import FIRST_RESULT, Array, State, records, settle
from cardkit.engine.observer import NO_OBSERVER, Observation, Observer

# A game's NamedTuple of side arrays, or ().
Data: TypeAlias = Any
Driver = Callable[..., None]

# In place of a game's index: go on from the state as it is, with no new deal.
RESUME = -1
# The places in a driver's `signals`, which other threads write and read while it runs.
STOP, PLAYED = 0, 1
_WORD_BYTES = 8


class Engine:
    """A game's state type and four rules, each called with the state and the side arrays.

    Every game begins from a copy of the prepared state. `start` deals. Until `s.over`, `choose`
    gives the move of `s.mover`'s bot as a whole number, and `apply` carries it out. `finish` does
    the last counting, also for a game that stalled at the move cap. The highest score wins.

    A replay calls `apply` with recorded moves and never `choose`. So `choose` draws only from
    `s.bot_rng`, the others only from `s.deal`, and `apply` needs nothing but the move.
    """

    def __init__(
        self,
        name: str,
        state: np.dtype[np.void],
        start: Callable[[State, Data], None],
        choose: Callable[[State, Data], int],
        apply: Callable[[State, Data, int], None],
        finish: Callable[[State, Data], None],
        observer: Observer = NO_OBSERVER,
    ) -> None:
        self.name, self.state, self.observer = name, state, observer
        self.start, self.choose, self.apply, self.finish = start, choose, apply, finish
        assert state.metadata and state.fields, "make the state with state_type()"
        self.row = np.dtype([(field, state[field]) for field in state.metadata["results"]])
        self.uncompiled = _driver(self, state.fields[FIRST_RESULT][1] // _WORD_BYTES)
        self._compiled: Driver | None = None

    @cached_property
    def sources(self) -> str:
        return source_hash(self.uncompiled)

    def needs_compiling(self) -> bool:
        return self._compiled is None and not is_stored(self.name, self.sources)

    def driver(self, data: Data) -> Driver:
        """The compiled driver. The first call compiles it, or loads it from the cache."""
        if self._compiled is None:
            from cardkit.engine.compiler import compiled

            example = self.arguments(records(self.state), data, 0, 0, np.zeros(0, self.row))
            self._compiled = compiled(self.uncompiled, self.name, self.sources, example)
        return self._compiled

    def arguments(
        self,
        prepared: Array,
        data: Data,
        seed: int,
        first: int,
        rows: Array,
        moves: Array | None = None,
        signals: Array | None = None,
        observation: Observation | None = None,
    ) -> tuple[Any, ...]:
        """A driver's arguments, to fill `rows` with games from `first` on, and `moves` if given.

        With an observation, the rows are of its `row_type`.
        """
        state = records(self.state)
        return (
            prepared,
            state,
            state.view(np.ndarray).view(np.int64),
            data,
            observation.own_arrays() if observation else self.observer.idle,
            seed,
            first,
            rows.view(np.int64).reshape(len(rows), rows.dtype.itemsize // _WORD_BYTES),
            np.zeros(0, np.int64) if moves is None else moves,
            np.zeros(2, np.int64) if signals is None else signals,
        )


def _driver(engine: Engine, first_result: int) -> Driver:
    start, choose, apply, finish = engine.start, engine.choose, engine.apply, engine.finish
    look, results = engine.observer.look, engine.row.itemsize // _WORD_BYTES

    def play(
        prepared: Array,
        state: Array,
        words: Array,
        data: Data,
        observers_own: Data,
        seed: int,
        first: int,
        rows: Array,
        moves: Array,
        signals: Array,
    ) -> None:
        observed = rows.shape[1] > results
        for game in range(len(rows)):
            state[0] = prepared[0]
            s = state[0]
            if first != RESUME:
                seed_streams(s, seed, first + game)
                start(s, data)
            while True:
                if observed:
                    look(s, data, observers_own, rows[game, results:])
                if s.over or s.moves >= s.move_cap:
                    break
                if signals[STOP]:
                    return
                move = choose(s, data)
                if s.moves < len(moves):
                    moves[s.moves] = move
                apply(s, data, move)
                s.moves += 1
            s.stalled = 0 if s.over else 1
            finish(s, data)
            settle(s)
            for word in range(results):
                rows[game, word] = words[first_result + word]
            signals[PLAYED] += 1

    return play
