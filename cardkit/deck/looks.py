"""Cards that a workbook shows otherwise than they are read: hidden, struck out or merged."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cardkit.deck.words import quoted, some_of
from cardkit.findings import Finding, warning
from cardkit.i18n import _, ngettext
from cardkit.sheets.sheet import column_letter

if TYPE_CHECKING:
    from cardkit.deck.table import Table


def check_looks(table: "Table") -> Iterator[Finding]:
    yield from _hidden_rows(table)
    yield from _hidden_columns(table)
    yield from _struck_cells(table)
    yield from _merged_cells(table)


def _hidden_rows(table: "Table") -> Iterator[Finding]:
    hidden = table.sheet.looks.hidden_rows
    if rows := [r.row for r in table.records if r.row in hidden and r.get("copies") != "0"]:
        message = ngettext(
            "Row {rows} is hidden or filtered out in the spreadsheet, but its card is in the "
            "deck. Show the row, or delete it.",
            "Rows {rows} are hidden or filtered out in the spreadsheet, but their cards are in "
            "the deck. Show the rows, or delete them.",
            len(rows),
        )
        yield warning("hidden-cell", message.format(rows=some_of(rows)), table.file, rows[-1])


def _hidden_columns(table: "Table") -> Iterator[Finding]:
    hidden = table.sheet.looks.hidden_columns - {table.indexes.get("id")}
    for index in table.read_indexes:
        if index in hidden and any(record.at(index) for record in table.records):
            message = _(
                "Column {letter} is hidden in the spreadsheet, but it is read like the others. "
                "Show the column, or delete it."
            )
            text = message.format(letter=column_letter(index))
            yield warning("hidden-cell", text, table.file, table.header.row, table.name_at(index))


def _struck_cells(table: "Table") -> Iterator[Finding]:
    struck = table.sheet.looks.struck
    for record in table.records if struck else ():
        cells = [
            i for i in sorted(table.read_indexes) if (record.row, i) in struck and record.at(i)
        ]
        if cells and record.get("copies") != "0":
            index = next((i for i in cells if i in table.wording_indexes.values()), cells[0])
            message = _(
                "{value} is struck out in the spreadsheet, but it is read like any other cell. "
                "Delete what should not be in the deck, or remove the line through it."
            )
            text = message.format(value=quoted(record.at(index)))
            yield record.warning("struck-cell", text, table.name_at(index))


def _merged_cells(table: "Table") -> Iterator[Finding]:
    merged, read = table.sheet.looks.merged, set(table.read_indexes)
    records = {record.row: record for record in table.records} if merged else {}
    for (row, index), (last_row, last_index) in sorted(merged.items()):
        if row not in records:
            continue
        if not read.isdisjoint(range(index + 1, last_index + 1)) or (
            index in read and last_row == row
        ):
            message = _(
                "{value} is in merged cells ({cells}), and is read in the first of their columns "
                "only. Split the cells, or delete the row if it is a heading."
            )
        elif index in read and row + 1 in records:
            message = _(
                "{value} is in merged cells ({cells}), and is read in each of their rows. "
                "Split the cells, and fill in each."
            )
        else:
            continue
        cells = f"{column_letter(index)}{row}:{column_letter(last_index)}{last_row}"
        text = message.format(value=quoted(records[row].at(index)), cells=cells)
        yield records[row].warning("merged-cell", text, table.name_at(index))
