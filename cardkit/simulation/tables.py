"""Tables with the player counts side by side, split where they would not fit a terminal."""

from collections.abc import Callable, Iterable, Sequence

from cardkit.i18n import _
from cardkit.simulation.run import Run
from cardkit.summary import Grid

WIDTH = 80
_GAP = 2


def by_players(
    runs: Sequence[Run], rows: Iterable[tuple[str, Callable[[Run], str]]], title: str = ""
) -> list[Grid]:
    """A row for each label, with the text that its function gives for each run."""
    header = [_("Players"), *(str(run.players) for run in runs)]
    return fitted(header, [[label, *map(cell, runs)] for label, cell in rows], title)


def fitted(header: Sequence[str], rows: Sequence[Sequence[str]], title: str = "") -> list[Grid]:
    """One table, or several with the first column repeated, each within WIDTH."""
    if not rows:
        return []
    widths = [max(map(len, column)) + _GAP for column in zip(header, *rows, strict=True)]
    figures = range(1, len(header))
    for tables in figures:
        size = -(-len(figures) // tables)
        parts = [[0, *figures[start : start + size]] for start in range(0, len(figures), size)]
        if all(sum(widths[column] for column in part) - _GAP <= WIDTH for part in parts):
            break
    return [
        Grid(
            [header[column] for column in part],
            [[row[column] for column in part] for row in rows],
            title if part is parts[0] else "",
        )
        for part in parts
    ]
