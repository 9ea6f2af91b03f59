"""Telling what each column of someone else's sheet holds, from its name or its cells."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from cardkit.deck.header import LANGUAGE_OF, plain_words
from cardkit.deck.schema import TableSpec
from cardkit.deck.table import column_key
from cardkit.deck.words import folded, quoted, whole_number
from cardkit.editing.markup import PICK, count_blanks, takes_blanks
from cardkit.editing.naming import KIND_HEADERS, table_called, table_for_texts, table_of_kind
from cardkit.editing.sources import Source
from cardkit.findings import WrongCall, warning
from cardkit.i18n import _, listed
from cardkit.sheets.sheet import column_letter

# A number, a date, a time stamp or an id such as a12.
NOT_TEXT = re.compile(r"[\d\W]*(T[\d\W]+Z?)?|[A-Za-z]{1,2}[-_]?\d+|[\d\W]{12,}[ A-Za-z.+\d]{0,15}")


@dataclass
class Group:
    """The columns that make one card in each row: by index, the header to add them under."""

    spec: TableSpec | None
    texts: dict[int, str]
    others: dict[int, str] = field(default_factory=dict)


@dataclass
class Grid:
    header: list[str]
    rows: list[tuple[int, list[str]]]

    def column(self, index: int) -> list[str]:
        return [cells[index] for _row, cells in self.rows if cells[index]]

    @cached_property
    def filled(self) -> list[int]:
        return [index for index in range(len(self.header)) if self.column(index)]


def matching(header: Sequence[str], wanted: Sequence[str]) -> list[int]:
    """A form's header is a whole question, so a part of it will do."""
    cells = [folded(cell) for cell in header]
    exact = [index for index, cell in enumerate(cells) if cell and cell in wanted]
    parts = [name for name in wanted if len(name) > 2]
    return exact or [index for index, cell in enumerate(cells) if any(p in cell for p in parts)]


def chosen_groups(source: Source, grid: Grid) -> list[Group]:
    groups = []
    for name in source.wishes.columns:
        places = {column_letter(i).lower(): i for i in grid.filled} | {
            str(i + 1): i for i in grid.filled
        }
        found = matching(grid.header, [folded(name)])
        found = found or ([places[folded(name)]] if folded(name) in places else [])
        if len(found) != 1:
            message = _(
                "--column {name} does not pick out one column of {file}. It has: {columns}."
            )
            columns = _described(grid)
            raise WrongCall(message.format(name=quoted(name), file=source.file, columns=columns))
        named = named_groups(source, [grid.header[found[0]]])
        header = named[0].texts[0] if named else source.wording
        spec = named[0].spec if named and not source.asked else None
        groups.append(Group(spec, {found[0]: header}))
    return groups


def named_groups(source: Source, header: Sequence[str]) -> list[Group]:
    """A group for each kind of card that the header names; its languages go together."""
    groups: list[Group] = []
    for index, cell in enumerate(header):
        if not (found := _wording_called(source, cell)):
            continue
        spec, key = found
        group = next((g for g in groups if g.spec is spec and key not in g.texts.values()), None)
        if group is None:
            groups.append(group := Group(spec, {}))
        group.texts[index] = key
    # Beside a column called text, one called `answer` is a remark about that card.
    return [group for group in groups if group.spec is None][:1] or groups


def _wording_called(source: Source, cell: str) -> tuple[TableSpec | None, str] | None:
    """The table that a header names, if it does, and the required column that it stands for."""
    keys = [
        (spec, column_key(cell, spec) or column_key(cell.partition("(")[0], spec))
        for spec in source.specs
    ]
    keys = [(spec, key) for spec, key in keys if key and _is_required(spec, key)]
    if keys:
        return (keys[0][0] if len(keys) < len(source.specs) else None), keys[0][1] or ""
    if not source.specs[0].wording:
        return None
    if (spec := table_called(cell, source.specs)) and len(source.specs) > 1:
        return spec, source.wording
    lang = LANGUAGE_OF.get(plain_words(cell))
    # Among traits, Danish is one more.
    return (None, f"{source.wording}_{lang}") if lang and not source.specs[0].open_columns else None


def _is_required(spec: TableSpec, key: str) -> bool:
    return any(c.required and c.name in (key, key.rpartition("_")[0]) for c in spec.columns)


def guessed_groups(source: Source, grid: Grid) -> list[Group]:
    spec = source.asked or source.specs[0]
    required = [column.name for column in spec.columns if column.required]
    if not spec.wording:
        numbers = [i for i in grid.filled if whole_number(grid.column(i)[0]) is not None]
        if len(numbers) == len(required):
            return [Group(None, dict(zip(numbers, required, strict=True)))]
    kinds = kind_column(source, grid)
    texts = [
        index
        for index in grid.filled
        if index != kinds
        and not all(map(NOT_TEXT.fullmatch, grid.column(index)))
        and not _known_by_content(source, grid, index)
        and not any(column_key(grid.header[index], each) for each in source.specs)
    ]
    if spec.wording and len(texts) == 1:
        return [Group(None, {texts[0]: source.wording})]
    tables = [table_for_texts(grid.column(index), source.specs) for index in texts]
    if len(texts) == 2 and None not in tables and tables[0] is not tables[1]:
        # With no blank in it, the first row could be a header that asks a question.
        if any(grid.header) or any(count_blanks(grid.rows[0][1][index]) for index in texts):
            return [Group(t, {i: source.wording}) for i, t in zip(texts, tables, strict=True)]
    if not spec.wording:
        message = _("Put a row above the cards in {file} that names the columns: {columns}.")
        raise WrongCall(message.format(file=source.file, columns=listed(required)))
    message = _(
        "{file} does not say which column holds the cards. Add --column with one of: {columns}."
    )
    raise WrongCall(message.format(file=source.file, columns=_described(grid)))


def _described(grid: Grid) -> str:
    return ", ".join(
        f"{column_letter(index)} {quoted(grid.header[index] or grid.column(index)[0], 40)}"
        for index in grid.filled
    )


def kind_column(source: Source, grid: Grid) -> int | None:
    """The column that says, row by row, which table the card is for."""
    for index in grid.filled if len(source.specs) > 1 else ():
        words = set(grid.column(index))
        called = plain_words(grid.header[index]) in KIND_HEADERS
        if len(words) <= 8 and (called or len(grid.filled) > 1):
            tables = [table_of_kind(word, source.specs) for word in words]
            if any(tables) if called else all(tables):
                return index
    return None


def _known_by_content(source: Source, grid: Grid, index: int) -> str | None:
    """A column of keywords, such as bonuses."""
    words = {folded(cell) for cell in grid.column(index)}
    for column in (column for spec in source.specs for column in spec.columns if column.choices):
        known = {word for key, spellings in column.choices.items() for word in (key, *spellings)}
        if words <= known and (len(words) < len(grid.rows) or len(grid.rows) < 4) and index:
            return column.name
    return None


def _counts_blanks(grid: Grid, group: Group, index: int) -> bool:
    """Whether a column is the pick, whatever it is called."""
    text = next(iter(group.texts))
    pairs = [
        (count_blanks(cells[text]), whole_number(cells[index]))
        for _row, cells in grid.rows
        if cells[text] and cells[index]
    ]
    agree = all(
        pick is not None and (pick == blanks or (not blanks and pick <= 9))
        for blanks, pick in pairs
    )
    return agree and (any(blanks for blanks, _pick in pairs) or PICK in folded(grid.header[index]))


def attach(source: Source, grid: Grid, groups: Sequence[Group], index: int) -> None:
    """Give a column to the cards that it describes: those nearest to its left."""
    header = grid.header[index] or _known_by_content(source, grid, index) or ""
    if not any(column_key(header, spec) for spec in source.specs) or source.wishes.columns:
        for group in groups:
            specs = [group.spec] if group.spec else source.specs
            if any(map(takes_blanks, specs)) and _counts_blanks(grid, group, index):
                group.others[index] = PICK
                return
    keys = [
        {column_key(header, s) for s in ([g.spec] if g.spec else source.specs)} - {None}
        for g in groups
    ]
    takers = [group for group, found in zip(groups, keys, strict=True) if found] or list(groups)
    key = next((key for found in keys for key in found), None) or ""
    if not header:
        message = _("This column has no name, and is not imported.")
        source.findings.append(
            warning("unread-column", message, source.file, None, column_letter(index))
        )
        return
    if any(_is_required(spec, key) for spec in source.specs) or (
        key == "id" and source.wishes.columns
    ):
        return  # a form's own number and the sender's name
    if key == "id":
        takers = [g for g in takers if min(g.texts) > index][:1] or takers[-1:]
    elif key != "set" or grid.header.count(header) > 1:
        takers = [g for g in takers if min(g.texts) < index][-1:] or takers[:1]
    for group in takers:
        group.others[index] = header
