"""Writing CSV in the dialect that a file already has."""

import csv
import io
import re
from collections.abc import Sequence

from cardkit import desktop
from cardkit.i18n import current_language
from cardkit.sheets.encoding import decode
from cardkit.sheets.sheet import Dialect, Sheet

_FORMULA = re.compile(r"'*[=+\-@]")
_NEGATIVE_NUMBER = re.compile(r"-[1-9][0-9]*([.,][0-9]+)?|-0[.,][0-9]+")


def usual_dialect() -> Dialect:
    """The dialect for a new file: the one that the user's Excel opens with a double click."""
    return Dialect(desktop.list_separator() or ("," if current_language() == "en" else ";"))


def csv_bytes(
    rows: Sequence[Sequence[str]], dialect: Dialect, original: Sheet | None = None
) -> tuple[bytes, Dialect]:
    """The file, and the dialect that it needed. A row that `original` has keeps its spelling."""
    same_separator = original and original.dialect and original.dialect.separator
    text = "".join(_lines(rows, dialect, original if same_separator else None))
    if dialect.separator_line:
        text = f"sep={dialect.separator}{dialect.newline}{text}"
    data = None if _needs_bom(text, dialect, original) else _encoded(text, dialect)
    if data is None:
        # Without the mark, Excel would show æøå as two signs each.
        dialect = dialect._replace(encoding="utf-8", bom=True)
        data = text.encode("utf-8-sig", "replace")
    return data, dialect


def _needs_bom(text: str, dialect: Dialect, original: Sheet | None) -> bool:
    """Whether the file needs a byte order mark, for Excel to read its first æ as UTF-8."""
    like_excel = dialect.separator == ";" or dialect.newline == "\r\n"
    was_ascii = original is not None and dialect.encoding == "utf-8" and original.data.isascii()
    return like_excel and was_ascii and not text.isascii()


def _encoded(text: str, dialect: Dialect) -> bytes | None:
    """None if the encoding lacks a letter, or the bytes would be taken for another encoding."""
    try:
        data = ("\N{ZERO WIDTH NO-BREAK SPACE}" * dialect.bom + text).encode(dialect.encoding)
    except UnicodeEncodeError:
        return None
    return data if dialect.encoding.startswith("utf") or decode(data, "").text == text else None


def _cells_as_spelt(line: str, dialect: Dialect) -> list[str]:
    stream = io.StringIO(line, newline="")
    return next(csv.reader(stream, delimiter=dialect.separator or ",", skipinitialspace=True), [])


def _bare_formulas(line: str, dialect: Dialect) -> list[str]:
    """The cells of a row, as the file spells it, that lack their apostrophe."""
    cells = _cells_as_spelt(line, dialect)
    return [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


def _lines(rows: Sequence[Sequence[str]], dialect: Dialect, original: Sheet | None) -> list[str]:
    spelt: dict[tuple[str, ...], str] = {}
    # A negative number that stood bare in the file is the user's figure, not a card's text.
    numbers: set[str] = set()
    for cells, line in zip(original.rows, original.lines, strict=True) if original else ():
        if not (bare := any(map(_FORMULA.match, cells)) and _bare_formulas(line, dialect)):
            spelt[tuple(cells)] = line if line.endswith(("\n", "\r")) else line + dialect.newline
        else:
            numbers.update(filter(_NEGATIVE_NUMBER.fullmatch, bare))
    between = dialect.separator or ""
    # A spreadsheet may split at another separator than ours, and must find no formula then.
    needs_quotes = re.compile(rf'["\r\n{re.escape(between or ",")}\t;]|^ |, *[=+\-@]')

    def field(cell: str) -> str:
        if _FORMULA.match(cell) and cell not in numbers:
            cell = f"'{cell}"
        return '"{}"'.format(cell.replace('"', '""')) if needs_quotes.search(cell) else cell

    def spell(row: Sequence[str]) -> str:
        if line := spelt.get(tuple(row)):
            return line
        # A row that only gets its id, in a new last column, keeps the rest as it stood.
        line = spelt.get(tuple(row[:-1]), "")
        start = line.rstrip("\r\n")
        # A row that Excel has wrapped whole in quotation marks is one cell, and is spelt anew.
        if start and len(_cells_as_spelt(line, dialect)) == len(row) - 1:
            return f"{start}{between}{field(row[-1])}{line[len(start) :]}"
        return between.join(map(field, row)) + dialect.newline

    lines = [*map(spell, rows)]
    last = original.lines[-1] if original and original.lines else ""
    if last and lines[-1:] == [last + dialect.newline]:
        lines[-1] = last  # the file did not end with a line break
    return lines
