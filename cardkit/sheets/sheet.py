"""A sheet of text cells, and the refusals that every kind of file shares."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from cardkit import limits
from cardkit.findings import CardkitError, Finding, error
from cardkit.i18n import _, number

SUFFIXES = (".csv", ".tsv", ".xlsx", ".ods", ".xls")
# How a zip archive starts, and the container of old or password-protected Office files.
ZIP_START, OLD_OFFICE_START = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# The tables in a deck's folder that hold what happened in play, and no cards.
LOG_NAMES = frozenset({"plays", "polls", "round-times", "marks", "collected"})
# Rows that hold something: the cards, and room for a header and titles.
MAX_ROWS = limits.CARDS + 100
# A spreadsheet's last row. Empty rows cost little, but not nothing.
LAST_ROW = 1_048_576

# What a workbook made of a cell that is not plain text or a whole number. A `value` is a number
# or a truth value that the spreadsheet may show otherwise than we spell it; a `formula` has
# given a number or a truth value; an `uncalculated` one has no result stored.
CellKind = Literal["date", "error", "value", "formula", "uncalculated"]


class Dialect(NamedTuple):
    """How a text file is written. A file of one column has no separator."""

    separator: str | None = ","
    encoding: str = "utf-8"
    bom: bool = True
    newline: str = "\r\n"
    # Excel's `sep=;` above the first row. Excel does not show it, so it is not a row.
    separator_line: bool = False


class Run(NamedTuple):
    """A stretch of a cell's text that is written alike."""

    text: str
    italic: bool = False
    bold: bool = False


@dataclass(frozen=True)
class CellPicture:
    """A picture in a workbook. `read()` unpacks its bytes, or raises CardkitError."""

    # Its file's name in the workbook, such as image1.png.
    name: str
    read: Callable[[], bytes] = field(repr=False, compare=False)


@dataclass
class Formatting:
    """Where a workbook shows something other than what its cells hold."""

    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    # Cells by (row, index); a merged one maps to the last row and index that it covers.
    struck: set[tuple[int, int]] = field(default_factory=set)
    merged: dict[tuple[int, int], tuple[int, int]] = field(default_factory=dict)
    # The cells with italics or bold, in part or whole. A cell's runs add up to its text.
    emphasis: dict[tuple[int, int], tuple[Run, ...]] = field(default_factory=dict)
    # The pictures in or over each cell, which may be empty and lie beyond the sheet's rows.
    pictures: dict[tuple[int, int], list[CellPicture]] = field(default_factory=dict)
    # How many more the tab shows: anchored to the page, only linked to, or in an xls file.
    other_pictures: int = 0


@dataclass(frozen=True)
class Sheet:
    """`rows[i]` is the row that a spreadsheet shows as i + 1. Rows may differ in length."""

    path: Path
    rows: list[list[str]] = field(repr=False)
    # An error here means that a tab is past a limit, and that its rows are not all there.
    findings: Sequence[Finding] = ()
    # Of a text file: how it is written, each row as it stands there, and the whole of it.
    dialect: Dialect | None = None
    lines: Sequence[str] = field(default=(), repr=False)
    data: bytes = field(default=b"", repr=False)
    # Of a workbook: the tab's name, and the cells that hold no plain text, by (row, index).
    tab: str = ""
    hidden: bool = False
    kinds: Mapping[tuple[int, int], CellKind] = field(default_factory=dict, repr=False)
    formatting: Formatting = field(default_factory=Formatting, repr=False)

    def require_whole(self) -> None:
        """Refuse a tab that is past a limit. Call this on each tab whose rows are used."""
        if errors := [finding for finding in self.findings if finding.is_error]:
            raise CardkitError(*errors)


def column_letter(index: int) -> str:
    """What a spreadsheet calls the column: A for 0, AA for 26."""
    before, last = divmod(index, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)


@lru_cache(maxsize=1024)
def column_index(letters: str) -> int:
    """The reverse of `column_letter`, in either letter case; ValueError for anything else."""
    if not re.fullmatch("[A-Za-z]{1,3}", letters):
        raise ValueError(letters)
    places = enumerate(reversed(letters.upper()))
    return sum(26**place * (ord(letter) - ord("A") + 1) for place, letter in places) - 1


def unreadable(message: str, file: str, row: int | None = None) -> CardkitError:
    return CardkitError(error("unreadable-file", message, file, row))


def too_many_rows(file: str, row: int | None = None) -> CardkitError:
    message = _("The file has more than {most} rows. Delete some, or split it into several decks.")
    return CardkitError(
        error("limit-exceeded", message.format(most=number(limits.CARDS)), file, row)
    )


def too_many_columns(file: str, row: int | None = None) -> CardkitError:
    message = _("The file has more than {most} columns. Delete those that the deck does not need.")
    return CardkitError(error("limit-exceeded", message.format(most=limits.COLUMNS), file, row))


def too_large_unpacked(file: str) -> CardkitError:
    message = _("Unpacked, the workbook is larger than {most} MB. Save the cards alone as CSV.")
    text = message.format(most=limits.UNPACKED_BYTES // 1_000_000)
    return CardkitError(error("limit-exceeded", text, file))


def too_long_cell(file: str, row: int | None, column: str | None = None) -> CardkitError:
    message = _("A cell has more than {most} characters. Shorten it.")
    text = message.format(most=number(limits.CELL_CHARACTERS))
    return CardkitError(error("limit-exceeded", text, file, row, column))


def check_row(cells: Sequence[str], file: str, row: int) -> None:
    """Refuse a row that is past the limits. Empty cells at its end do not count."""
    if any(cells[limits.COLUMNS :]):
        raise too_many_columns(file, row)
    if cells and max(map(len, cells)) > limits.CELL_CHARACTERS:
        longest = max(range(len(cells)), key=lambda index: len(cells[index]))
        raise too_long_cell(file, row, column_letter(longest))
