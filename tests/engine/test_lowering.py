"""What cardkit compiles in its own way gives what plain Python gives."""

import numba
import numpy as np
import pytest

from cardkit.engine.compiler import compiled
from cardkit.engine.kernel import ONE, records, state_type

STATE = state_type(whole={"grid": (3, 4), "count": ONE}, tallies={}, real={"share": ONE})


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDKIT_CACHE", str(tmp_path / "cache"))


def mixture(state, pile, index):
    s = state[0]
    s.count = index > 1
    s.share = index
    s.grid[2, index] = min(index, 2, pile[0]) - max(s.count, -index)
    s.grid[1][index] = int(s.share / 2) + int(index == 3)
    pile[-1] += s.grid[2, -1] ** 2 + -7 // (index + 1) + -7 % (index + 1)
    s.share += max(pile[index], 0.5)


def cell(grid, row, column):
    return grid[row, column]


def test_fields_cells_and_arithmetic():
    def after(function, index):
        state, pile = records(STATE), np.array([5, -3, 8, 1, 2])
        function(state, pile, index)
        return state.tobytes(), pile.tolist()

    machine_code = compiled(mixture, "tiny", "", (records(STATE), np.arange(5), 0))
    for index in range(4):
        assert after(machine_code, index) == after(mixture, index)


def test_with_bounds_checked_an_index_past_either_end_is_refused(monkeypatch):
    monkeypatch.setattr(numba.config, "BOUNDSCHECK", 1)
    grid = np.arange(6).reshape(2, 3)
    checked = compiled(cell, "tiny", "", (grid, 0, 0))
    assert checked(grid, 1, 2) == 5
    for row, column in [(2, 0), (0, 3), (-1, 0), (1, -1)]:
        with pytest.raises(IndexError):
            checked(grid, row, column)
