"""One table as a form for one card at a time, and a card as it would be before it is saved."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from cardkit.deck.fields import field_name, fields_of, is_figure, own_fields, split_language
from cardkit.deck.header import Header, clean, find_header
from cardkit.deck.model import Card, Deck
from cardkit.deck.schema import FOCUS, IMAGE, TableSpec
from cardkit.deck.table import Record, Table
from cardkit.editing.adding import refuse_long_cell
from cardkit.editing.settings.labels import Label, labels_of
from cardkit.editing.transaction.draft import Draft
from cardkit.findings import Finding
from cardkit.sheets.sheet import Sheet

_MAX_HINTS = 50
_UNSAVED_ID = "…"


@dataclass(frozen=True)
class FormField:
    # What `change_cells` calls the column, and what a finding does.
    column: str
    header: str
    # The same in each language: the game's name for it, or else the user's.
    name: str
    # Empty for a column that goes by the user's own name for it.
    title: str = ""
    hint: str = ""
    lang: str | None = None
    is_games: bool = False
    # Sentences or a name, which a card mainly consists of.
    is_text: bool = False
    is_number: bool = False
    # What to choose from, and whether the game takes nothing else.
    choices: Sequence[str] = ()
    is_closed: bool = False
    # What people call each of the game's keywords.
    choice_titles: Mapping[object, str] = field(default_factory=dict)
    # What other cards have, such as the names of the sets.
    hints: Sequence[str] = ()


class Unsaved(NamedTuple):
    # The card, and as few others as give it its look. Rows keep their numbers.
    deck: Deck
    # None if the cells make no card.
    card: Card | None
    # What reading its row found.
    findings: list[Finding]


class CardForm:
    """Keep it while the deck is unchanged: `unsaved` then costs the same in any size of deck."""

    def __init__(self, deck: Deck, spec: TableSpec) -> None:
        self.deck, self.spec, self.draft = deck, spec, Draft(deck, spec)
        if not (table := self.draft.table):
            sheet = Sheet(self.draft.path, [deck.game.empty_headers(spec, deck.languages)])
            table = self.draft.as_table(sheet, find_header(sheet, spec, self.draft.path.name))
            self.draft = Draft(replace(deck, tables={**deck.tables, spec.name: table}), spec)
        self.table = table
        self._rows = {row.card.row: row for row in self.draft.rows if row.card}

    def cells(self, card: Card) -> dict[str, str]:
        """The card's filled cells, by column."""
        return self.draft.values(self._rows[card.row])

    @cached_property
    def fields(self) -> list[FormField]:
        """The sheet's columns but the id, and those that the game or a language would add."""
        draft, spec = self.draft, self.spec
        columns = [name for name in draft.columns if name != "id"]
        present = {field_name(split_language(name)[0], spec) for name in columns}
        offered = [c.name for c in spec.columns if c.offered and c.name != "id"]
        offered += [IMAGE.name, FOCUS.name] if "pictures" in self.table.switches else []
        columns += [n for name in offered if name not in present for n in draft.names_for(name)]
        for name in list(columns):
            heading, lang = split_language(name)
            if lang and heading not in columns and self._has_languages(heading):
                columns += [draft.names_for(heading, each)[0] for each in self.deck.languages]
        return [self._field(name) for name in dict.fromkeys(columns)]

    @property
    def hint(self) -> str:
        """How to write a new card of this kind, if there is anything to say."""
        return self._labels.get(f"tables.{self.spec.name}", Label("")).hint

    def unsaved(self, card: Card | None, cells: Mapping[str, str]) -> Unsaved:
        """The card with these cells changed, or with no card a new one that has them."""
        for name, text in cells.items():
            refuse_long_cell(self.draft, name, clean(text), card.row if card else None)
        table, columns = self.table, dict(self.draft.columns)
        rows = list(self._context)
        header = rows[table.header.row - 1] = list(rows[table.header.row - 1])
        number = card.row if card else len(rows) + 1
        row = list(table.sheet.rows[number - 1]) if card else []
        for name, text in {**cells, "id": card.id if card else _UNSAVED_ID}.items():
            if name not in columns and text:
                columns[name] = len(header)
                header.append(name)
            if name in columns:
                row += [""] * (columns[name] + 1 - len(row))
                row[columns[name]] = clean(text)
        rows[number - 1 : number] = [row]
        narrow, found = self._table_of(rows), list[Finding]()
        read = {each.row: each for each in self.deck.game.read_cards(narrow, found)}
        cards = [
            each if each.id else replace(each, id=self._rows[each.row].id)
            for each in read.values()
            if each.id or each.row in self._rows
        ]
        deck = replace(self.deck, tables={**self._others, self.spec.name: narrow}, findings=())
        own = [finding for finding in found if finding.row == number]
        return Unsaved(replace(deck, cards=tuple(cards)), read.get(number), own)

    def _has_languages(self, heading: str) -> bool:
        return self.spec.any_language or bool(
            self.spec.wording and self.spec.wording.name == heading
        )

    def _field(self, name: str) -> FormField:
        header, index = self.draft.header_of(name), self.draft.columns.get(name)
        heading, lang = split_language(name)
        if not self._has_languages(heading):
            heading, lang = name, None
        key = field_name(heading, self.spec)
        column, is_picture = self.spec.column(key), key in (IMAGE.name, FOCUS.name)
        used = [cell for cell in dict.fromkeys(r.at(index) for r in self.table.records) if cell]
        is_prose = self.spec.any_language and not (column or is_picture) and key not in self._plain
        choices = list(column.choices) if column else self._choices.get(index or 0, ())
        is_games = bool(column or is_picture)
        called = key if is_games else split_language(header)[0] if lang else header
        label = self._labels.get(f"{'columns' if is_games else 'own_columns'}.{called}", Label(""))
        return FormField(
            column=name,
            header=header,
            name=called,
            title=label.title,
            hint=label.hint,
            lang=lang,
            is_games=is_games,
            is_text=is_prose or bool(column and column.translated),
            is_number=column.numeric if column else bool(used) and all(map(is_figure, used)),
            choices=choices if index is not None or column else (),
            is_closed=bool(column and column.choices),
            choice_titles=label.values,
            hints=used if len(used) <= _MAX_HINTS else (),
        )

    @cached_property
    def _labels(self) -> Mapping[str, Label]:
        return labels_of(self.deck)

    @cached_property
    def _plain(self) -> set[str]:
        """The user's columns that hold figures, colours or single signs."""
        words, figures, settings = own_fields(self.table)
        signs = [
            each
            for each in words
            if not any(
                any(map(str.isalpha, record.at(index)))
                for record in self.table.records
                for index in each.indexes.values()
            )
        ]
        return {each.name for each in (*figures, *settings, *signs)}

    @cached_property
    def _choices(self) -> Mapping[int, Sequence[str]]:
        return self.deck.game.cell_choices(self.deck, self.table)

    @cached_property
    def _others(self) -> dict[str, Table]:
        """The other tables' columns, which a layout may name."""
        return {
            name: replace(
                table, sheet=replace(table.sheet, rows=table.sheet.rows[: table.header.row])
            )
            for name, table in self.deck.tables.items()
        }

    @cached_property
    def _context(self) -> Sequence[list[str]]:
        """The sheet, emptied of the rows that have no say in how another card looks."""
        table, every = self.table, [list(row) for row in self.table.sheet.rows]
        if self.spec.max_rows:  # few cards, which are drawn to differ from each other
            return every
        kept = {*range(1, table.header.row + 1), *(r.row for r in self._telling_records())}
        rows = [row if number in kept else [] for number, row in enumerate(every, 1)]
        return rows if _kinds(self._table_of(rows)) == _kinds(table) else every

    def _telling_records(self) -> Iterator[Record]:
        """Two of each pile, and two that fill each column: one may be the card that is changed."""
        fields, records = fields_of(self.table), self.table.records
        for each in fields.values():
            for index in each.indexes.values():
                groups: dict[str, list[Record]] = {}
                for record in records:
                    if (cell := record.at(index)) or each.name == "pile":
                        groups.setdefault(cell if each.name == "pile" else "", []).append(record)
                yield from (record for group in groups.values() for record in group[:2])

    def _table_of(self, rows: list[list[str]]) -> Table:
        sheet, table = replace(self.table.sheet, rows=rows), self.table
        is_same = rows[table.header.row - 1] == list(table.sheet.rows[table.header.row - 1])
        header = table.header if is_same else self._header_of(rows[: table.header.row])
        return replace(table, sheet=sheet, header=header)

    def _header_of(self, top: list[list[str]]) -> Header:
        alone = find_header(Sheet(self.draft.path, top[-1:]), self.spec, self.table.file)
        return alone._replace(row=len(top))


def findings_about(card: Card, findings: Iterable[Finding]) -> list[Finding]:
    return [each for each in findings if (each.file, each.row) == (card.file, card.row)]


def _kinds(table: Table) -> list[list[str]]:
    return [[each.name for each in group] for group in own_fields(table)]
