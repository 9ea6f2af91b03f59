"""Importing a sheet of several columns: with or without a header, one kind of card or two."""

import contextlib
from collections.abc import Sequence

from cardkit.deck.damage import damage
from cardkit.deck.header import find_header
from cardkit.deck.schema import TableSpec
from cardkit.deck.table import clean, column_key
from cardkit.deck.table_checks import extra_cells
from cardkit.deck.words import folded
from cardkit.editing.adding import NewCard
from cardkit.editing.columns import (
    NOT_TEXT,
    Grid,
    attach,
    chosen_groups,
    guessed_groups,
    kind_column,
    matching,
    named_groups,
)
from cardkit.editing.draft import Origin
from cardkit.editing.from_lines import note_header
from cardkit.editing.naming import table_of_kind
from cardkit.editing.sources import Batch, Source
from cardkit.findings import CardkitError, Finding, error
from cardkit.sheets import Sheet
from cardkit.sheets.sheet import column_letter

_MOST_TITLE_ROWS = 10


def read_table(source: Source, sheet: Sheet, named: TableSpec | None) -> None:
    """`named` is the table that the tab's name gives."""
    grid = _find_grid(source, sheet)
    groups = chosen_groups(source, grid) or named_groups(source, grid.header)
    groups = groups or guessed_groups(source, grid)
    kinds = kind_column(source, grid)
    for index in grid.filled:
        if index != kinds and not any(index in group.texts for group in groups):
            attach(source, grid, groups, index)
    for group in groups:
        batches: dict[str | None, Batch] = {}
        columns = group.texts | group.others
        for row, cells in grid.rows:
            own = group.texts if len(groups) > 1 or source.wishes.columns else columns
            if not any(cells[index] for index in own):
                continue
            spec = None if kinds is None else table_of_kind(cells[kinds], source.specs)
            spec = spec or group.spec or named
            card = {header: cells[index] for index, header in columns.items()}
            batch = batches.setdefault(spec and spec.name, Batch(spec))
            batch.cards.append(NewCard(card, Origin(source.file, row)))
            source.findings += workbook_damage(source, sheet, row, list(group.texts))
        source.batches += batches.values()


def workbook_damage(
    source: Source, sheet: Sheet, row: int, indexes: Sequence[int]
) -> list[Finding]:
    """Only the workbook knows that a cell is a date, so this cannot wait for the reading back."""
    return [
        Finding(found[0], "damaged-cell", found[1], source.file, row, column_letter(index))
        for index in indexes
        if (kind := sheet.kinds.get((row, index)))
        and (found := damage(sheet.rows[row - 1][index], kind))
    ]


def _find_grid(source: Source, sheet: Sheet) -> Grid:
    width = max(map(len, sheet.rows))
    numbered = ((n, [*map(clean, row)]) for n, row in enumerate(sheet.rows, start=1) if any(row))
    rows = [
        (number, cells + [""] * (width - len(cells)))
        for number, cells in numbered
        if any(cells) and not cells[0].startswith("# ")
    ]
    top = None if source.wishes.no_header else _header_position(source, sheet, rows)
    if top is None:
        return Grid([""] * width, rows)
    number, header = rows[top]
    if top or not any(column_key(c, spec) for c in header for spec in source.specs):
        note_header(source, number, ", ".join(filter(None, header)))
    body = [(number, cells) for number, cells in rows[top + 1 :] if cells != header]
    named_width = len(sheet.rows[number - 1])
    for row, cells in body if sheet.dialect else ():
        if stray := next(filter(None, cells[named_width:]), ""):
            source.findings.append(error("extra-cells", extra_cells(stray), source.file, row))
    return Grid(header, body)


def _header_position(source: Source, sheet: Sheet, rows: list[tuple[int, list[str]]]) -> int | None:
    """Which of `rows` names the columns. Rows above it are titles, and hold less than it does."""
    widths = [sum(map(bool, cells)) for _row, cells in rows[:_MOST_TITLE_ROWS]]
    wanted = [folded(name) for name in source.wishes.columns]
    for position, (_row, cells) in enumerate(rows[:_MOST_TITLE_ROWS]):
        is_widest = widths[position] > max(widths[:position], default=0)
        known = sum(any(column_key(cell, spec) for spec in source.specs) for cell in cells)
        names = known or named_groups(source, cells) or matching(cells, wanted)
        is_title = widths[position] == 1 and widths[position + 1 : position + 2] > [1]
        if names and (is_widest or known > 1) and not is_title:
            return position
    spec = source.asked
    if spec and spec.open_columns and spec.wording:
        with contextlib.suppress(CardkitError):
            header = find_header(sheet, spec, source.file)
            for position in (n for n, (row, _cells) in enumerate(rows) if row == header.row):
                rows[position][1][header.indexes[spec.wording.name]] = spec.wording.name
                return position
    # A header in unknown words shows as text above a column of numbers or time stamps.
    top = widths.index(max(widths)) if widths else 0
    if any(width > 1 for width in widths[:top]):
        top = 0
    for index, cell in enumerate(rows[top][1] if rows else ()):
        below = [cells[index] for _row, cells in rows[top + 1 :] if cells[index]]
        if below and not NOT_TEXT.fullmatch(cell) and all(map(NOT_TEXT.fullmatch, below)):
            return top
    return None
