"""Warnings for cards that are read although a workbook hides, strikes out or merges them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from cardkit.findings import Finding, quoted, some_of, warning
from cardkit.i18n import _, ngettext
from cardkit.sheets.sheet import Formatting, column_letter


class ReadCells(NamedTuple):
    """The part of a sheet that makes cards."""

    file: str
    header_row: int | None
    rows: Mapping[int, Sequence[str]]
    # Each column's name by its index, with the cards' texts first.
    columns: Mapping[int, str]
    # Where hiding or striking out misleads nobody: a column of ids, cards with no copies.
    id_index: int | None = None
    unprinted_rows: Collection[int] = ()

    def at(self, row: int, index: int) -> str:
        return "".join(self.rows[row][index : index + 1])


def check_formatting(formatting: Formatting, read: ReadCells) -> Iterator[Finding]:
    yield from _hidden_rows(formatting, read)
    yield from _hidden_columns(formatting, read)
    yield from _struck_cells(formatting, read)
    yield from _merged_cells(formatting, read)


def _hidden_rows(formatting: Formatting, read: ReadCells) -> Iterator[Finding]:
    if rows := [
        r for r in read.rows if r in formatting.hidden_rows and r not in read.unprinted_rows
    ]:
        message = ngettext(
            "Row {rows} is hidden or filtered out in the spreadsheet, but its card is in the "
            "deck. Show the row, or delete it.",
            "Rows {rows} are hidden or filtered out in the spreadsheet, but their cards are in "
            "the deck. Show the rows, or delete them.",
            len(rows),
        )
        yield warning("hidden-cell", message.format(rows=some_of(rows)), read.file, rows[-1])


def _hidden_columns(formatting: Formatting, read: ReadCells) -> Iterator[Finding]:
    hidden = formatting.hidden_columns - {read.id_index}
    for index, name in read.columns.items():
        if index in hidden and any(read.at(row, index) for row in read.rows):
            message = _(
                "Column {letter} is hidden in the spreadsheet, but it is read like the others. "
                "Show the column, or delete it."
            )
            text = message.format(letter=column_letter(index))
            yield warning("hidden-cell", text, read.file, read.header_row, name)


def _struck_cells(formatting: Formatting, read: ReadCells) -> Iterator[Finding]:
    for row in read.rows if formatting.struck else ():
        struck = [i for i in read.columns if (row, i) in formatting.struck and read.at(row, i)]
        if struck and row not in read.unprinted_rows:
            message = _(
                "{value} is struck out in the spreadsheet, but it is read like any other cell. "
                "Delete what should not be in the deck, or remove the line through it."
            )
            text = message.format(value=quoted(read.at(row, struck[0])))
            yield warning("struck-cell", text, read.file, row, read.columns[struck[0]])


def _merged_cells(formatting: Formatting, read: ReadCells) -> Iterator[Finding]:
    for (row, index), (last_row, last_index) in sorted(formatting.merged.items()):
        if row not in read.rows:
            continue
        covers_another = any(index < other <= last_index for other in read.columns)
        if covers_another or (index in read.columns and last_row == row):
            message = _(
                "{value} is in merged cells ({cells}), and is read in the first of their columns "
                "only. Split the cells, or delete the row if it is a heading."
            )
        elif index in read.columns and row + 1 in read.rows:
            message = _(
                "{value} is in merged cells ({cells}), and is read in each of their rows. "
                "Split the cells, and fill in each."
            )
        else:
            continue
        cells = f"{column_letter(index)}{row}:{column_letter(last_index)}{last_row}"
        text = message.format(value=quoted(read.at(row, index)), cells=cells)
        name = read.columns.get(index) or column_letter(index)
        yield warning("merged-cell", text, read.file, row, name)
