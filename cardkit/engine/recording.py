"""One game of a playtest: played compiled, then walked through in Python for telling."""

from collections.abc import Iterator

import numpy as np

from cardkit.engine.batches import play_one
from cardkit.engine.kernel import Array, State
from cardkit.engine.match import Match
from cardkit.engine.position import Position, Step


def record(match: Match, seed: int, index: int) -> tuple[Array, list[int]]:
    """One game's row, as an array of one, and its moves."""
    engine = match.engine
    rows = np.zeros(1, engine.row)
    moves = np.zeros(match.move_cap, np.int64)
    play_one(match, engine.arguments(match.prepared, match.own_data(), seed, index, rows, moves))
    return rows, moves[: rows[0]["moves"]].tolist()


class Recording:
    """`opening` is the state after the deal, and `result` the game's row in the playtest.

    `data` is live: its scratch arrays are as they stand after the step last given.
    """

    def __init__(
        self, match: Match, seed: int, index: int, known: tuple[Array, list[int]] | None = None
    ) -> None:
        self.match = match
        rows, self.moves = known or record(match, seed, index)
        self.result: Array = rows[0]
        self._position = Position(match, seed, index)
        self.data = self._position.data
        self.opening: State = self._position.copy()

    def steps(self) -> Iterator[Step]:
        """Each move with the states around it. It can be walked through once."""
        return map(self._position.apply, self.moves)
