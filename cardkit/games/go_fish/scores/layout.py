"""Where the names, rounds and totals are in a score sheet, however it was typed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from cardkit.deck.header import clean
from cardkit.deck.words import folded, quoted, whole_number
from cardkit.findings import CardkitError, Finding, error, warning
from cardkit.i18n import _
from cardkit.sheets import Sheet
from cardkit.sheets.sheet import column_letter

_ROUND = r"(rounds?|runde|runda|omgang|omgång|rond|game|spil|spel|parti|giv|deal|nr|no|#)\.?"
_TOTAL = r"(totals?|totalt|subtotal|sum|summa|delsumma|i ?alt|samlet|sammanlagt|stilling|ställning)"
_ROUND_HEADER = re.compile(rf"{_ROUND}( ?(nr|no|nummer|number|#)\.?)?:?")
_ROUND_LABEL = re.compile(rf"(\d+\.? ?)?{_ROUND}|({_ROUND} ?)?\d+([.,]0*)?:?")
_TOTAL_LABEL = re.compile(rf"(?<!\w){_TOTAL}(?!\w)")
_NOT_A_NAME = re.compile(
    r"(players?|spillere?|spelare|names?|navne?|namn|date|dato|datum|notes?|noter|comments?"
    r"|kommentar(er)?|anteckning(ar)?|winner|vinder|vinnare|check|kontroll?):?"
)


class Row(NamedTuple):
    number: int
    cells: Sequence[str]


@dataclass(frozen=True)
class Layout:
    """Columns are given by their index. `rows` are those under the header, all equally long."""

    header: Row
    rows: Sequence[Row]
    players: Sequence[int]
    label: int | None
    row_total: int | None

    def heading(self, column: int) -> str:
        return " ".join(self.header.cells[column].split()) or column_letter(column)


def is_round_label(cell: str) -> bool:
    return bool(_ROUND_LABEL.fullmatch(folded(cell)))


def is_total_label(cell: str) -> bool:
    return bool(_TOTAL_LABEL.search(folded(cell)))


def belongs_in_a_score_sheet(cell: str) -> bool:
    """For telling the separator and the tab, since the players' names can be anything."""
    return _is_number(cell) or is_round_label(cell)


def _is_number(cell: str) -> bool:
    return whole_number(cell) is not None


def find_layout(sheet: Sheet, file: str, expected: int | None, findings: list[Finding]) -> Layout:
    """`expected` is what a round adds up to, if the rules fix that."""
    cleaned = ([clean(cell) for cell in cells] if any(cells) else () for cells in sheet.rows)
    rows = [Row(number, cells) for number, cells in enumerate(cleaned, start=1) if any(cells)]
    width = max((len(row.cells) for row in rows), default=0)
    rows = [Row(row.number, [*row.cells, *[""] * (width - len(row.cells))]) for row in rows]
    header = _header(rows, file)
    rows = [row for row in rows if row.number > header.number and row.cells != header.cells]

    players: list[int] = []
    labels: list[int] = []
    totals: list[int] = []
    for column, name in enumerate(header.cells):
        cells = [row.cells[column] for row in rows if row.cells[column]]
        worded = bool(cells) and all(re.search(r"[^\W\d]{2}|\d[-/:]\d", cell) for cell in cells)
        if _ROUND_HEADER.fullmatch(folded(name)):
            labels.insert(0, column)
        elif is_total_label(name):
            totals.append(column)
        elif _NOT_A_NAME.fullmatch(folded(name)) or worded:
            labels += [] if players or not cells else [column]
        elif name:
            players.append(column)
        elif cells and not players and _counts_rounds(cells):
            labels.append(column)
        elif players and _holds_sums(rows, column, players):
            totals += [column] if any(map(_is_number, cells)) else []
        elif any(map(_is_number, cells)):
            message = _("This column has points but no name. Write the player's name above them.")
            findings.append(
                error("missing-column", message, file, header.number, column_letter(column))
            )
            players.append(column)

    if not labels and len(players) > 2 and _numbers_the_rounds(rows, players, expected):
        message = _(
            "The column {name} counts 1, 2, 3, so it is taken to number the rounds. If it is a "
            "player, add a column called Round before it."
        )
        labels.append(players.pop(0))
        if expected is None:
            name = header.cells[labels[0]]
            text = message.format(name=quoted(name))
            findings.append(warning("sheet-unsure", text, file, header.number, name))
    names = [header.cells[column] for column in players]
    if len(players) < 2 or any(is_round_label(name) and not name.isdigit() for name in names):
        raise _no_players(file, header.number)
    # Several total columns are the players' running totals, which are worked out afresh.
    row_total = totals[0] if len(totals) == 1 else None
    return Layout(header, rows, players, labels[0] if labels else None, row_total)


def _header(rows: Sequence[Row], file: str) -> Row:
    """The row that has Round in it, or else the last row of names before the numbers begin."""
    names: Row | None = None
    for row in rows:
        filled = [cell for cell in row.cells if cell]
        numbers = sum(map(_is_number, filled))
        if len(filled) > 2 and any(_ROUND_HEADER.fullmatch(folded(cell)) for cell in filled):
            return row
        if names and numbers >= 2:
            break
        if len(filled) >= 2 and not numbers and not is_total_label(filled[0]):
            names = row
    if names is None:
        raise _no_players(file, rows[0].number if rows else 1)
    return names


def _no_players(file: str, row: int) -> CardkitError:
    message = _(
        "No row names the players. Write two or more names across one row, and under them a row "
        "of points for each round."
    )
    return CardkitError(error("missing-column", message, file, row))


def _counts_rounds(cells: Sequence[str]) -> bool:
    """Whether the numbers among the cells go up by one, as those of rounds do."""
    numbers = [value for cell in cells if (value := whole_number(cell)) is not None]
    return all(later == earlier + 1 for earlier, later in pairwise(numbers))


def _sum(row: Row, columns: Sequence[int]) -> int:
    return sum(whole_number(row.cells[column]) or 0 for column in columns)


def _holds_sums(rows: Sequence[Row], column: int, players: Sequence[int]) -> bool:
    return all(whole_number(row.cells[column]) in (None, _sum(row, players)) for row in rows)


def _numbers_the_rounds(rows: Sequence[Row], columns: Sequence[int], expected: int | None) -> bool:
    """Whether the first of the columns, whose heading we do not know, is no player after all."""
    numbered = [row for row in rows if _is_number(row.cells[columns[0]])]
    values = [whole_number(row.cells[columns[0]]) for row in numbered]
    if values != list(range(1, len(values) + 1)):
        return False
    if expected is None:
        return len(values) >= 3
    without = sum(_sum(row, columns[1:]) == expected for row in numbered)
    return without > sum(_sum(row, columns) == expected for row in numbered)
