"""A bot's choice, made on a copy of the game so that nobody else has to wait for it."""

from dataclasses import dataclass

from cardkit.engine.position import Position


@dataclass
class Thought:
    position: Position
    # The seat, from 0.
    index: int
    bot: str
    _move: int | None = None

    def think(self) -> int:
        """The move for the rules. The first call may take seconds, and needs no lock."""
        if self._move is None:
            self._move = self.position.choice(self.index, self.bot)
        return self._move
