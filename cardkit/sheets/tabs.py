"""What the xlsx and ods readers share: streaming XML, and gathering a tab's cells."""

import zipfile
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from xml.parsers import expat

from cardkit import limits
from cardkit.sheets.sheet import (
    LAST_ROW,
    MOST_ROWS,
    CellKind,
    Sheet,
    column_letter,
    too_long_cell,
    too_many_columns,
    too_many_rows,
)

Attributes = dict[str, str]


def stream_xml(
    archive: zipfile.ZipFile,
    part: str,
    start: Callable[[str, Attributes], None],
    end: Callable[[str], None] | None = None,
    text: Callable[[str], None] | None = None,
) -> None:
    """Call back for each tag and text of a part. Names keep their prefix: see `local`."""
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.EntityDeclHandler = _refuse_entities
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = text
    with archive.open(part) as stream:
        while chunk := stream.read(1 << 20):
            parser.Parse(chunk)
        parser.Parse(b"", True)


def _refuse_entities(*_declaration: object) -> None:
    raise ValueError("no spreadsheet declares entities")


@lru_cache(maxsize=512)
def local(name: str) -> str:
    """A tag's or attribute's name without its prefix, which differs between programs."""
    return name.rpartition(":")[2]


def plain_number(value: float) -> str:
    """As a spreadsheet shows a number with no format: 15 digits, so 0.1 + 0.2 is 0.3."""
    return f"{value:.15g}"


@dataclass
class Tab:
    """One tab's cells, checked against the limits as they come. Rows count from 1."""

    name: str
    file: str
    hidden: bool = False
    _rows: dict[int, list[str]] = field(default_factory=dict)
    _kinds: dict[tuple[int, int], CellKind] = field(default_factory=dict)
    _merged: dict[tuple[int, int], int] = field(default_factory=dict)

    def put(self, row: int, index: int, text: str, kind: CellKind | None = None) -> None:
        if not text:
            return
        if index >= limits.COLUMNS:
            raise too_many_columns(self.file, row)
        if len(text) > limits.CELL_CHARACTERS:
            raise too_long_cell(self.file, row, column_letter(index))
        if (cells := self._rows.get(row)) is None:
            if len(self._rows) >= MOST_ROWS or row > LAST_ROW:
                raise too_many_rows(self.file, row)
            cells = self._rows[row] = []
        cells += [""] * (index + 1 - len(cells))
        cells[index] = text
        if kind:
            self._kinds[row, index] = kind

    def merge_down(self, row: int, index: int, last_row: int) -> None:
        if index < limits.COLUMNS:
            self._merged[row, index] = last_row

    def sheet(self, path: Path) -> Sheet:
        self._fill_merged()
        rows = [self._rows.get(row, []) for row in range(1, max(self._rows, default=0) + 1)]
        return Sheet(path, rows, tab=self.name, hidden=self.hidden, kinds=self._kinds)

    def _fill_merged(self) -> None:
        """A cell merged down a column holds for each of those rows that has anything else."""
        filled_to: dict[int, int] = {}
        for (first, index), last in sorted(self._merged.items()):
            cells = self._rows.get(first, [])
            if index < len(cells) and first > filled_to.get(index, 0):
                filled_to[index] = last
                for row in range(first + 1, min(last, first + MOST_ROWS) + 1):
                    if row in self._rows:
                        self.put(row, index, cells[index], self._kinds.get((first, index)))
