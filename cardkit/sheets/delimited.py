"""Reading CSV and TSV as spreadsheets save them and as people type them."""

import contextlib
import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from pathlib import Path

from cardkit import limits
from cardkit.findings import CardkitError, Finding, quoted, warning
from cardkit.i18n import _
from cardkit.sheets.encoding import LINE, Decoded, decode
from cardkit.sheets.sheet import (
    LAST_ROW,
    MAX_ROWS,
    Dialect,
    Sheet,
    check_row,
    too_long_cell,
    too_many_rows,
    unreadable,
)

IsHeader = Callable[[str], bool]

_SEPARATORS = ("\t", ";", ",", "|")
# No text that we accept holds this, so with it as the separator a line is one cell.
_NO_SEPARATOR = "\0"
_SEPARATOR_LINE = re.compile(r'"?sep=([^\w"\r\n])"?[;,\t]*(?:\r\n|\r|\n)', re.IGNORECASE)
_GUARDED_FORMULA = re.compile(r"'+[=+\-@]")
_SAMPLE_LINES = 200


def read_delimited(
    path: Path, data: bytes, file: str, is_header: IsHeader, *, one_column: bool = False
) -> Sheet:
    decoded, text = _text(data, file)
    declared = _SEPARATOR_LINE.match(text)
    start = declared.end() if declared else 0
    lines = LINE.findall(text, start)
    separator = declared[1] if declared else _choose_separator(lines, is_header)
    separator = None if one_column else separator
    rows, sources = _within_limits(_records(lines, separator, file), file)
    if separator:
        _unwrap_rows(rows, separator)
    rows = [
        [*map(unguarded, row)] if "'" in line else row
        for row, line in zip(rows, sources, strict=True)
    ]
    ending = re.search(r"(\r\n|\r|\n)\Z", sources[0]) if sources else None
    newline = ending[0] if ending else "\n"
    dialect = Dialect(separator, decoded.encoding, decoded.bom, newline, bool(declared))
    return Sheet(path, rows, _doubts(decoded, sources, start, file), dialect, sources, data)


def read_plain_lines(path: Path, data: bytes, file: str) -> Sheet:
    """A cell a line, with quotation marks as part of the text."""
    decoded, text = _text(data, file)
    records = (([line.strip()], line) for line in LINE.findall(text))
    rows, sources = _within_limits(records, file)
    return Sheet(path, rows, _doubts(decoded, sources, 0, file))


def _text(data: bytes, file: str) -> tuple[Decoded, str]:
    decoded = decode(data, file)
    text = decoded.text.lstrip("\N{ZERO WIDTH NO-BREAK SPACE}").removesuffix("\x1a")
    if max(text.count("\n"), text.count("\r")) > LAST_ROW + MAX_ROWS:
        raise too_many_rows(file)
    return decoded, text


def _within_limits(
    records: Iterable[tuple[list[str], str]], file: str
) -> tuple[list[list[str]], list[str]]:
    rows: list[list[str]] = []
    sources: list[str] = []
    filled = 0
    for cells, source in records:
        check_row(cells, file, len(rows) + 1)
        filled += any(cells)
        if filled > MAX_ROWS:
            raise too_many_rows(file, len(rows) + 1)
        del cells[limits.COLUMNS :]
        rows.append(cells)
        sources.append(source)
    return rows, sources


def _unwrap_rows(rows: list[list[str]], separator: str) -> None:
    """Excel shows a file with another separator than its own in one column. On saving, it puts
    quotation marks around each whole row that has some: "a1,""Yes, please"",2".
    """
    width = max(map(len, rows), default=0)
    inner_quotes = re.compile(rf'[^ ]{re.escape(separator)}"|"{re.escape(separator)}(?! )')
    for row in rows:
        if len(row) == 1 < width and inner_quotes.search(row[0]):
            with contextlib.suppress(csv.Error):
                cells = next(csv.reader(row, delimiter=separator, strict=True))
                if len(cells) == width:
                    row[:] = cells


def unguarded(cell: str) -> str:
    """The cell without the apostrophe that stops a spreadsheet from reading it as a formula."""
    return cell[1:] if _GUARDED_FORMULA.match(cell) else cell


def _doubts(decoded: Decoded, sources: Sequence[str], offset: int, file: str) -> list[Finding]:
    if decoded.doubt is not None:
        for row, source in enumerate(sources, start=1):
            offset += len(source)
            if offset > decoded.doubt:
                message = _(
                    "It is not certain how the file stores letters such as æ, ø and å. This row "
                    "was read as {text}. If that is wrong, save the file as CSV UTF-8."
                )
                return [warning("encoding-unsure", message.format(text=quoted(source)), file, row)]
    return []


def _records(
    lines: Sequence[str], separator: str | None, file: str
) -> Iterator[tuple[list[str], str]]:
    """Each row's cells, and the text that they came from."""
    position = row = 0
    while position < len(lines):
        start = position
        reader = csv.reader(
            (lines[index] for index in range(start, len(lines))),
            delimiter=separator or _NO_SEPARATOR,
            # Typed by hand, a row may read: a1, "Yes, please"
            skipinitialspace=True,
            strict=True,
        )
        try:
            for cells in reader:
                end = start + reader.line_num
                yield cells, "".join(lines[position:end])
                position, row = end, row + 1
        except csv.Error:
            yield _typed_by_hand(lines[position], separator, file, row + 1), lines[position]
            position, row = position + 1, row + 1


def _typed_by_hand(line: str, separator: str | None, file: str, row: int) -> list[str]:
    """A row in which a cell only begins with a quotation: "Yes" was all he said."""
    if len(line) > csv.field_size_limit():
        raise too_long_cell(file, row)
    line = line.rstrip("\r\n")
    between = re.escape(separator or _NO_SEPARATOR)
    cell = re.compile(rf' *"((?:[^"]|"")*+)" *(?={between}|\Z)|[^{between}]*')
    cells, position = [], 0
    while position <= len(line) and (match := cell.match(line, position)):
        if match[1] is None and match[0].lstrip().startswith('"') and match[0].count('"') % 2:
            message = _(
                'A cell begins with a quotation mark (") that is never closed. Close it or '
                "remove it. Inside a quoted cell, a quotation mark is written twice."
            )
            raise unreadable(message, file, row)
        cells.append(match[0] if match[1] is None else match[1].replace('""', '"'))
        position = match.end() + 1
    return cells


def _choose_separator(lines: Sequence[str], is_header: IsHeader) -> str | None:
    """The separator that reveals the most column names, or else the one that every row has."""
    head = list(islice((line for line in lines if line.strip(" \t\r\n;,")), _SAMPLE_LINES))
    samples = {separator: _sample(head, separator) for separator in (None, *_SEPARATORS)}
    is_header = cache(is_header)  # most lines are the same cell under most separators
    alone = best_header(samples[None], is_header)
    best, chosen = alone, None
    for separator in _SEPARATORS:
        rows = samples[separator]
        names, earliness = found = best_header(rows, is_header)
        # Under a header of one column, a card may happen to read "Name, picture".
        convincing = not alone[0] or all(len(row) > 1 for row in rows[-earliness:])
        if found > best and names and convincing:
            best, chosen = found, separator
    if best[0]:
        return chosen
    return next((each for each in _SEPARATORS if _is_regular(samples[each], each)), None)


def _sample(lines: Sequence[str], separator: str | None) -> list[list[str]]:
    rows = []
    try:
        for cells, _source in _records(lines, separator, ""):
            rows.append(cells[: limits.COLUMNS + 1])
    except CardkitError:
        pass  # reported with its row when the file is read with the chosen separator
    return rows


def best_header(rows: Sequence[Sequence[str]], is_header: IsHeader) -> tuple[int, int]:
    """The highest count of column names in one row, and that row's index negated."""
    best = 0, 0
    for index, row in enumerate(rows):
        if len(row) > best[0]:  # or else it cannot have more names
            names = sum(is_header(cell) for cell in set(row) if 0 < len(cell) < 300)
            best = max(best, (names, -index))
    return best


def _is_regular(rows: Sequence[Sequence[str]], separator: str) -> bool:
    if not rows:
        return False
    width, count = Counter(map(len, rows)).most_common(1)[0]
    return width > 1 and count >= (0.5 if separator == "\t" else 0.8) * len(rows)
