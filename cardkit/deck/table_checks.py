"""Everything in a sheet that could make a card be lost or misread without anyone noticing."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from cardkit.deck.damage import damage
from cardkit.deck.header import (
    cells_below,
    column_key,
    likely_column,
    names_other_language,
    plain_words,
)
from cardkit.deck.words import quoted
from cardkit.findings import Finding, error, warning
from cardkit.i18n import LANGUAGES, _, language_name, listed
from cardkit.sheets.sheet import column_letter

if TYPE_CHECKING:
    from cardkit.deck.table import Record, Table

_MOST_TITLE_ROWS = 4


def check_table(table: "Table") -> Iterator[Finding]:
    yield from _rows_above_header(table)
    yield from _doubled_columns(table)
    yield from _unread_columns(table)
    for row in table.repeated_headers:
        message = _("This row repeats the columns' names, and is not read as a card. Delete it.")
        yield warning("unread-row", message, table.file, row)
    if table.sheet.dialect:
        yield from filter(None, map(_badly_split, table.records))
    yield from _damaged_cells(table)


def _rows_above_header(table: "Table") -> Iterator[Finding]:
    """Sorting a whole sheet, header and all, leaves cards above the header."""
    above = [
        (n, row) for n, row in enumerate(table.sheet.rows[: table.header.row - 1], 1) if any(row)
    ]
    width = max(2, min((sum(map(bool, r.cells)) for r in table.records[:20]), default=2))
    like_cards = [
        n for n, row in above if sum(map(bool, row)) >= width and not row[0].endswith(":")
    ]
    if like_cards or len(above) > _MOST_TITLE_ROWS:
        message = _(
            "Rows above the columns' names in row {row} are taken for titles, and not read. "
            "If there are cards among them, move row {row} to the top."
        )
        first = like_cards[0] if like_cards else above[0][0]
        yield warning("unread-row", message.format(row=table.header.row), table.file, first)


def _doubled_columns(table: "Table") -> Iterator[Finding]:
    header, wording = table.header, table.spec.wording
    read = {i for key, i in header.indexes.items() if not (wording and key == wording.name)}
    read |= set(table.wording_indexes.values())
    for index, name in enumerate(header.cells):
        key = column_key(name, table.spec)
        if not key or index in read or not any(cells_below(table.sheet, header.row, index)):
            continue
        if plain_words(name) in table.spec.aliases and header.indexes[key] != index:
            continue  # `answer` beside `text` is the user's own column
        if header.indexes[key] == index:
            message = _(
                "{name} names no language and so is {language}, as {other} is. "
                "Add the right language to its name, as in {example}."
            )
            first = table.languages[0]
            text = message.format(
                name=quoted(name),
                language=language_name(first),
                other=quoted(table.headers[first]),
                example=f"{key}_{next(lang for lang in LANGUAGES if lang != first)}",
            )
        else:
            message = _(
                "Columns {first} and {second} both stand for {name}, and only one can be read. "
                "Join them, or give one of them another name."
            )
            letters = column_letter(header.indexes[key]), column_letter(index)
            text = message.format(first=letters[0], second=letters[1], name=key)
        yield error("duplicate-column", text, table.file, header.row, name)


def _unread_columns(table: "Table") -> Iterator[Finding]:
    header, spec = table.header, table.spec
    absent = [column for column in spec.columns if column.name not in header.indexes]
    for name in header.cells:
        if names_other_language(name, spec):
            message = _("This column is not read: cards can be in {known}. Use one of those.")
            text = message.format(known=listed(LANGUAGES, "or"))
            yield warning("unread-column", text, table.file, header.row, name)
    if spec.open_columns:
        return
    for name in table.other_columns.values():
        if name and (meant := likely_column(name, absent)):
            message = _("This column is kept, but has no effect. If {name} is meant, call it that.")
            yield warning("unread-column", message.format(name=meant), table.file, header.row, name)
    # A text file's row that is longer than its header is reported as badly split.
    widest = 0 if table.sheet.dialect else max((len(r.cells) for r in table.records), default=0)
    unheaded = [index for index, name in table.other_columns.items() if not name]
    for index in (*unheaded, *range(len(header.cells), widest)):
        # Row numbers down the side are no card's text.
        stray = (r for r in table.records if r.at(index) and not r.at(index).isdecimal())
        if record := next(stray, None):
            message = _(
                "{value} is not read, since its column has no name. If it belongs to the card, "
                "move it into the card's cell; if not, give the column a name."
            )
            text = message.format(value=quoted(record.at(index)))
            yield record.warning("unread-column", text, column_letter(index))


def _badly_split(record: "Record") -> Finding | None:
    table, cells = record.table, record.cells
    separator = table.sheet.dialect and table.sheet.dialect.separator
    if not separator:
        return None
    width, line = len(table.header.cells), table.sheet.lines[record.row - 1]
    if any(cells[width:]):
        return record.error("extra-cells", extra_cells(next(filter(None, cells[width:]))))
    if len(cells) == 1 < width and any(cells[0].count(sign) == width - 1 for sign in ";\t"):
        message = _(
            "The whole row was read as one cell, {value}. If it is several, "
            "separate them with the same sign as the columns' names."
        )
        return record.warning("split-row", message.format(value=quoted(cells[0])))
    spaced = f"{separator} "
    for index in table.wording_indexes.values():
        text, after = record.at(index), record.at(index + 1)
        # In running text a space follows the comma; between cells, none does.
        cut = after and spaced in line and f"{text}{spaced}{after}" in line
        if cut and spaced not in table.sheet.lines[table.header.row - 1]:
            message = _(
                "{value} may have been cut off from the text before it, at a separator. "
                'If so, put the whole text in quotation marks (") in the file.'
            )
            return record.warning("split-row", message.format(value=quoted(after)))
        if "\n" in text and width > 1 and _holds_a_row(text, separator, width):
            message = _(
                'This cell seems to have swallowed the next row. Look for a quotation mark (") '
                "that is opened here and not closed."
            )
            return record.warning("split-row", message, table.header.cells[index])
    return None


def extra_cells(value: str) -> str:
    message = _(
        "The row has more cells than there are columns, so {value} would be lost. If the text "
        'holds a comma or a semicolon, put all of it in quotation marks (") in the file; '
        "otherwise name the column."
    )
    return message.format(value=quoted(value))


def _holds_a_row(text: str, separator: str, width: int) -> bool:
    between_cells = re.compile(rf"(?<!\d){re.escape(separator)}(?! )|{re.escape(separator)}[^ \d]")
    return len(between_cells.findall(text.replace(f"{separator}\n", " "))) >= width - 1


def _damaged_cells(table: "Table") -> Iterator[Finding]:
    names, kinds = table.header.cells, table.sheet.kinds
    printed = [table.indexes[key] for key in ("id", "set") if key in table.indexes]
    printed += table.wording_indexes.values()
    # These may be notes, where a date is just a date.
    others = [i for i, name in table.other_columns.items() if name and table.spec.open_columns]
    for index in others:
        if found := damage(names[index], None):
            yield warning("damaged-cell", found[1], table.file, table.header.row, names[index])
    for record in table.records:
        for index in printed:
            if (text := record.at(index)) and (
                found := damage(text, kinds.get((record.row, index)))
            ):
                column = names[index] or column_letter(index)
                yield Finding(found[0], "damaged-cell", found[1], table.file, record.row, column)
        for index in others:
            if (found := damage(record.at(index), None)) and found[0] == "error":
                yield record.warning("damaged-cell", found[1], names[index])
