"""Telling what each column of someone else's sheet holds, from its name or its cells."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from cardkit.deck.header import LANGUAGE_OF, column_key, plain_words
from cardkit.deck.schema import TableSpec
from cardkit.editing.importers.markup import PICK, count_blanks, is_pick_column, takes_blanks
from cardkit.editing.importers.own_columns import COPIES_WORDS, SET_WORDS
from cardkit.editing.importers.sources import Source
from cardkit.editing.table_choice import (
    KIND_HEADERS,
    LIST_HEADERS,
    table_called,
    table_for_texts,
    table_of_kind,
)
from cardkit.findings import WrongCall, quoted
from cardkit.i18n import _, listed
from cardkit.sheets.sheet import column_letter
from cardkit.strings import folded, whole_number

# A number, a date, a time stamp or an id such as a12.
NOT_TEXT = re.compile(r"[\d\W]*(T[\d\W]+Z?)?|[A-Za-z]{1,2}[-_]?\d+|[\d\W]{12,}[ A-Za-z.+\d]{0,15}")
# What a form adds to every response.
_FORM_HEADERS = re.compile(
    r"time ?stamp|tidsstempel|tidstämpel|tidsstämpel"
    r"|(start|completion) time|(start|slut)tid(spunkt)?"
    r"|e? ?(mail|post)( ?add?resse?)?|username|brugernavn|användarnamn"
)

# Each row's number and cells.
Rows = list[tuple[int, list[str]]]


@dataclass
class Group:
    """The columns that make one card in each row: by index, the header to add them under."""

    spec: TableSpec | None
    texts: dict[int, str]
    others: dict[int, str] = field(default_factory=dict)


@dataclass
class SourceTable:
    header: list[str]
    rows: Rows
    header_row: int | None = None

    def column(self, index: int) -> list[str]:
        return [cells[index] for _row, cells in self.rows if cells[index]]

    @cached_property
    def filled(self) -> list[int]:
        return [index for index in range(len(self.header)) if self.column(index)]


def is_added_by_form(header: str) -> bool:
    return _FORM_HEADERS.fullmatch(plain_words(header)) is not None


def matching(header: Sequence[str], wanted: Sequence[str]) -> list[int]:
    """A form's header is a whole question, so a part of it will do."""
    cells = [folded(cell) for cell in header]
    exact = [index for index, cell in enumerate(cells) if cell and cell in wanted]
    parts = [name for name in wanted if len(name) > 2]
    return exact or [index for index, cell in enumerate(cells) if any(p in cell for p in parts)]


def chosen_groups(source: Source, grid: SourceTable) -> list[Group]:
    groups: list[Group] = []
    for name in source.options.columns:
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
        last = groups[-1] if groups and groups[-1].spec is spec else None
        if last and header not in last.texts.values() and named:
            last.texts[found[0]] = header  # another language of the same cards
        else:
            groups.append(Group(spec, {found[0]: header}))
    return groups


def whole_rows(source: Source, grid: SourceTable) -> Group:
    """Where any columns will do: each one with a header of its own, or those of --column."""
    if not any(grid.header):
        names = {index: column_letter(index) for index in grid.filled}
        columns = names | dict(
            zip(grid.filled, source.own_headers or [source.wording], strict=False)
        )
    else:
        first = {folded(grid.header[index]): index for index in reversed(grid.filled)}
        columns = {
            index: grid.header[index]
            for name, index in sorted(first.items(), key=lambda each: each[1])
            if name and not is_added_by_form(name)
        }
    if chosen := [index for group in chosen_groups(source, grid) for index in group.texts]:
        columns = {index: columns.get(index) or column_letter(index) for index in chosen}
    return Group(None, columns)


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
    return [group for group in groups if group.spec is None] or groups


def header_groups(source: Source, grid: SourceTable) -> list[Group]:
    """Above a column of small numbers, `answers` is how many a card takes."""
    header = list(grid.header)
    for index in grid.filled if len(source.specs) > 1 else ():
        if all(len(cell) == 1 and cell.isdecimal() for cell in grid.column(index)):
            header[index] = ""
    groups = named_groups(source, header)
    cards = [i for i, cell in enumerate(header) if plain_words(cell) in LIST_HEADERS]
    return groups or [Group(None, {i: source.wording}) for i in cards if source.specs[0].wording]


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
    return key in spec.required or key.rpartition("_")[0] in spec.required


def guessed_groups(source: Source, grid: SourceTable) -> list[Group]:
    spec = source.asked or source.specs[0]
    required = spec.required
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
        and plain_words(grid.header[index]) not in (*SET_WORDS, *KIND_HEADERS)
    ]
    if spec.wording and len(texts) == 1:
        return [Group(None, {texts[0]: source.wording})]
    tables = [table_for_texts(grid.column(index), source.specs) for index in texts]
    if len(texts) == 2 and None not in tables and tables[0] is not tables[1]:
        # With no blank in it, the first row could be a header that asks a question.
        has_blank = any(count_blanks(grid.rows[0][1][index]) for index in texts)
        if any(grid.header) or has_blank or source.options.no_header:
            return [Group(t, {i: source.wording}) for i, t in zip(texts, tables, strict=True)]
    if not spec.wording:
        message = _("Put a row above the cards in {file} that names the columns: {columns}.")
        raise WrongCall(message.format(file=source.file, columns=listed(required)))
    message = _(
        "{file} does not say which column holds the cards. Add --column with one of: {columns}."
    )
    raise WrongCall(message.format(file=source.file, columns=_described(grid)))


def _described(grid: SourceTable) -> str:
    return ", ".join(
        f"{column_letter(index)} {quoted(grid.header[index] or grid.column(index)[0], 40)}"
        for index in grid.filled
    )


def kind_column(source: Source, grid: SourceTable) -> int | None:
    """The column that says, row by row, which table the card is for."""
    for index in grid.filled if len(source.specs) > 1 else ():
        words = set(grid.column(index))
        called = plain_words(grid.header[index]) in KIND_HEADERS
        if len(words) <= 8 and (called or len(grid.filled) > 1):
            tables = [table_of_kind(word, source.specs) for word in words]
            if any(tables) if called else all(tables):
                return index
    return None


def _known_by_content(source: Source, grid: SourceTable, index: int) -> str | None:
    """A column of keywords, such as bonuses."""
    words = {folded(cell) for cell in grid.column(index)}
    for column in (column for spec in source.specs for column in spec.columns if column.choices):
        known = {word for key, spellings in column.choices.items() for word in (key, *spellings)}
        if words <= known and (len(words) < len(grid.rows) or len(grid.rows) < 4) and index:
            return column.name
    return None


def attach(source: Source, grid: SourceTable, groups: Sequence[Group], index: int) -> bool:
    """Give a column to the cards that it describes: those nearest to its left. False if none."""
    header = grid.header[index] or _known_by_content(source, grid, index) or ""
    keys = [{column_key(header, spec) for spec in _specs(source, g)} - {None} for g in groups]
    key = next((key for found in keys for key in found), None) or ""
    is_text = any(_is_required(spec, key) for spec in source.specs)
    if (key in ("", PICK) or is_text) and plain_words(header) not in (*KIND_HEADERS, *COPIES_WORDS):
        for group in groups:
            if _is_pick(source, grid, group, index):
                group.others[index] = PICK
                return True
    is_the_forms = key == "id" and source.options.columns
    if not header or is_text or is_the_forms or is_added_by_form(header):
        return False
    takers = [group for group, found in zip(groups, keys, strict=True) if found] or list(groups)
    if key == "id":
        takers = [g for g in takers if min(g.texts) > index][:1] or takers[-1:]
    elif not (key == "set" or plain_words(header) in SET_WORDS) or grid.header.count(header) > 1:
        takers = [g for g in takers if min(g.texts) < index][-1:] or takers[:1]
    takers = [group for group in takers if header not in group.others.values()]
    for group in takers:
        group.others[index] = header
    return bool(takers)


def _specs(source: Source, group: Group) -> Sequence[TableSpec]:
    return [group.spec] if group.spec else source.specs


def _is_pick(source: Source, grid: SourceTable, group: Group, index: int) -> bool:
    if PICK in group.others.values() or not any(map(takes_blanks, _specs(source, group))):
        return False
    named = [
        i for i, header in enumerate(grid.header) if column_key(header, source.specs[0]) == PICK
    ]
    text = next(iter(group.texts))
    pairs = [(cells[text], cells[index]) for _row, cells in grid.rows if cells[index]]
    is_ours = all(card for card, _cell in pairs)
    return (index in named or not named) and is_ours and is_pick_column(grid.header[index], pairs)
