"""A table being edited: the sheet's rows as they stand, with only what is asked for changed."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from cardkit.deck.checks.table import check_table
from cardkit.deck.config.style_template import switches_of
from cardkit.deck.fields import field_name, split_language
from cardkit.deck.header import Header, clean, column_key, find_header
from cardkit.deck.model import Card, Deck
from cardkit.deck.schema import TableSpec
from cardkit.deck.table import Table
from cardkit.findings import CardkitError, Finding, error
from cardkit.i18n import LANGUAGES, _
from cardkit.sheets.delimited import read_delimited
from cardkit.sheets.sheet import Dialect, Sheet
from cardkit.sheets.writing import csv_bytes, usual_dialect
from cardkit.strings import folded


@dataclass(frozen=True)
class Origin:
    """Where a row's new content came from, so that a fault in it is reported there."""

    file: str | None = None
    row: int | None = None


@dataclass(eq=False)
class Row:
    cells: list[str]
    # The card that the row held before the edit; None for a new row or an empty one.
    card: Card | None = None
    is_new: bool = False
    origin: Origin = field(default_factory=Origin)
    # By header: the cell before and after.
    changes: dict[str, tuple[str, str]] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return self.card.id if self.card else ""

    def at(self, index: int | None) -> str:
        return clean(self.cells[index]) if index is not None and index < len(self.cells) else ""

    def put(self, index: int, text: str) -> None:
        self.cells += [""] * (index + 1 - len(self.cells))
        self.cells[index] = text


class Draft:
    """Columns go by a name: `bonus` or `text_sv` for the game's, the folded header for others."""

    def __init__(self, deck: Deck, spec: TableSpec) -> None:
        self.deck, self.spec = deck, spec
        self.table = deck.tables.get(spec.name)
        self.path = self.table.sheet.path if self.table else deck.folder / f"{spec.name}.csv"
        self.removed: list[Card] = []
        self.titles: list[list[str]] = []
        self.header = ["id"]
        self.rows: list[Row] = []
        self.columns = {"id": 0}
        self._reshaped = False
        if self.table:
            self._copy(self.table)
        # New cards go under the last one, above any empty rows that end the sheet.
        end = max((n for n, row in enumerate(self.rows, 1) if any(row.cells)), default=0)
        self.rows, self._empty_end = self.rows[:end], self.rows[end:]

    def _copy(self, table: Table) -> None:
        first = table.header.row
        *self.titles, self.header = (list(row) for row in table.sheet.rows[:first])
        cards = {card.row: card for card in self.deck.cards if card.file == table.file}
        numbered = enumerate(table.sheet.rows[first:], start=first + 1)
        self.rows = [Row(list(cells), cards.get(number)) for number, cells in numbered]
        self.columns = named_columns(table)

    @property
    def cards(self) -> list[Row]:
        return [row for row in self.rows if row.card or row.is_new]

    @property
    def touched(self) -> bool:
        return bool(self.removed or self._reshaped) or any(r.is_new or r.changes for r in self.rows)

    def names_for(self, header: str, lang: str | None = None) -> list[str]:
        """The columns that a header stands for. `lang` is that of a text that names none."""
        name, wording = column_key(header, self.spec) or folded(header), self.spec.wording
        if self.spec.any_language and name not in ("id", "copies"):
            return [self._in_language(header, lang) or name]
        if switched := self.switched_names(header, lang):
            return switched
        if wording is None or name != wording.name:
            return [name]
        if lang and not (name in self.columns and self.deck.languages == (lang,)):
            return [f"{name}_{lang}"]
        if not wording.serves_all_languages:
            return [f"{name}_{self.deck.languages[0]}"]
        by_language = [f"{name}_{each}" for each in LANGUAGES if f"{name}_{each}" in self.columns]
        return [name] if name in self.columns else by_language or [name]

    def switched_names(self, header: str, lang: str | None = None) -> list[str]:
        """The table's columns for a header such as `gruppe`, if it has that one by another name."""
        heading, named = split_language(clean(header))
        for column in self.spec.switched_columns:
            names = (column.name, *column.aliases)
            if folded(heading) not in names or folded(header) in self.columns:
                continue
            if columns := next(filter(None, map(self.columns_of, names)), None):
                if wanted := named or lang:
                    own = f"{split_language(next(iter(columns.values())))[0]}_{wanted}"
                    serves = None in columns and (not named or self.deck.languages == (named,))
                    return [columns.get(wanted, columns[None] if serves else own)]
                return [columns[None]] if None in columns else list(columns.values())
        return []

    def columns_of(self, header: str) -> dict[str | None, str]:
        """Where any column may have a language: the header's columns, by their languages."""
        wanted = field_name(split_language(clean(header))[0], self.spec)
        parts = {name: split_language(name) for name in self.columns}
        return {
            lang: name
            for name, (heading, lang) in parts.items()
            if field_name(heading, self.spec) == wanted
        }

    def _in_language(self, header: str, lang: str | None) -> str | None:
        """`title` is `title_da` in a table that has its titles by language."""
        columns, (heading, named) = self.columns_of(header), split_language(clean(header))
        if named:
            is_first = self.deck.languages == (named,)
            return columns.get(named, columns.get(None) if is_first else None)
        if not columns or (None in columns and not (lang and lang in columns)):
            return columns.get(None)
        lang = lang or self.deck.languages[0]
        return columns.get(lang, f"{folded(heading)}_{lang}")

    def values(self, row: Row) -> dict[str, str]:
        """A row's filled cells by column, but for its id."""
        cells = {name: row.at(index) for name, index in self.columns.items() if name != "id"}
        return {name: text for name, text in cells.items() if text}

    def header_of(self, name: str) -> str:
        """A column as the file spells it."""
        return (clean(self.header[self.columns[name]]) if name in self.columns else "") or name

    def add_column(self, name: str, written: str) -> int:
        """After the last column in use. Stray cells past the header move on, and stay stray."""
        index = len(self.header)
        while (
            index and not self.header[index - 1] and not any(row.at(index - 1) for row in self.rows)
        ):
            index -= 1
        self.columns[name] = index
        # A column of the game's goes by its own name, the user's as it was written.
        gains_language = self.spec.any_language and name != folded(written)
        is_renamed = column_key(written, self.spec) or gains_language
        self.header.insert(index, name if is_renamed else clean(written))
        for row in (*self.rows, *self._empty_end):
            if len(row.cells) >= index:
                row.cells.insert(index, "")
        return index

    def add_empty_column(self, header: str) -> None:
        """One that is asked for, and so is written before it has a value."""
        self.add_column(folded(header), header)
        self._reshaped = True

    def drop_if_empty(self, names: Iterable[str], *, asked_for: bool = False) -> list[str]:
        """Give the columns that went. Mere tidying up is no reason to write the file."""
        empty = [n for n in names if not any(row.at(self.columns[n]) for row in self.rows)]
        for name in empty:
            self._delete_column(name)
            self._reshaped |= asked_for
        return empty

    def _delete_column(self, name: str) -> None:
        index = self.columns.pop(name)
        for cells in (self.header, *(row.cells for row in (*self.rows, *self._empty_end))):
            del cells[index : index + 1]
        self.columns = {each: at - (at > index) for each, at in self.columns.items()}

    def set(self, row: Row, name: str, text: str, written: str = "") -> None:
        """Change a cell. A column that is not there is made once it gets a value."""
        index, text = self.columns.get(name), clean(text)
        old = row.at(index)
        if text != old:
            index = self.add_column(name, written or name) if index is None else index
            row.put(index, text)
            if not row.is_new:
                row.changes[self.header_of(name)] = old, text

    def add(self, values: Mapping[str, str], origin: Origin) -> Row:
        row = Row([""] * len(self.header), is_new=True, origin=origin)
        self.rows.append(row)
        for name, text in values.items():
            self.set(row, name, text)
        return row

    def remove(self, rows: Iterable[Row]) -> None:
        gone = set(rows)
        self.removed += [row.card for row in self.rows if row in gone and row.card]
        self.rows = [row for row in self.rows if row not in gone]

    def stored_id(self, row: Row) -> str:
        return row.id or row.at(self.columns.get("id"))

    def store_id(self, row: Row, card_id: str) -> None:
        index = self.columns["id"] if "id" in self.columns else self.add_column("id", "id")
        if row.at(index) != card_id:
            row.put(index, card_id)

    def preview(self, cards: Sequence[Mapping[str, str]]) -> list[Card | None]:
        """The cards that the game would make of these values."""
        required = [name for column in self.spec.required for name in self.names_for(column)]
        # An id keeps a row that is otherwise empty, or that reads like the header, a card.
        names = [*dict.fromkeys(["id", *required, *(name for card in cards for name in card)])]
        rows = [["-", *(card.get(name, "") for name in names[1:])] for card in cards]
        sheet = Sheet(self.path, [names, *rows])
        table = self.as_table(sheet, find_header(sheet, self.spec, self.path.name))
        game = self.deck.game
        read = game.cards_under(tuple(game.read_cards(table, [])), self.deck.rules)
        by_row = {card.row: card for card in read}
        return [by_row.get(number) for number in range(2, len(cards) + 2)]

    def as_table(self, sheet: Sheet, header: Header, file: str = "") -> Table:
        deck = self.deck
        file = file or self.path.name
        on = switches_of(deck)
        return Table(
            self.spec, sheet, header, file, deck.folder, deck.languages, deck.game_keys, on
        )

    def _all_rows(self) -> list[list[str]]:
        return [*self.titles, self.header, *(row.cells for row in (*self.rows, *self._empty_end))]

    def to_bytes(self) -> tuple[bytes, Dialect]:
        """A new file, or one that gets its second column, is written like the deck's others."""
        sheet = self.table.sheet if self.table else None
        others = (table.sheet.dialect for table in self.deck.tables.values())
        model = next((each for each in others if each and each.separator), usual_dialect())
        dialect = (sheet and sheet.dialect) or model
        if dialect.separator is None:
            is_tsv = self.path.suffix.lower() == ".tsv"
            dialect = dialect._replace(separator="\t" if is_tsv else model.separator)
        return csv_bytes(self._all_rows(), dialect, sheet)

    def table_in(self, data: bytes) -> Table:
        """The table as it will be read from the written file."""
        file = self.path.name
        sheet = read_delimited(self.path, data, file, lambda c: bool(column_key(c, self.spec)))
        if [*map(_trimmed, sheet.rows)] != [*map(_trimmed, self._all_rows())]:
            raise misread(file)
        return self.as_table(sheet, find_header(sheet, self.spec, file))

    def read_back(self, data: bytes) -> tuple[dict[Row, Card], list[tuple[Row | None, Finding]]]:
        """The cards and the findings that the written file will give."""
        table = self.table_in(data)
        findings = list(check_table(table))
        game = self.deck.game
        cards = game.cards_under(tuple(game.read_cards(table, findings)), self.deck.rules)
        rows = dict(enumerate(self.rows, start=len(self.titles) + 2))
        return (
            {rows[card.row]: card for card in cards if card.row in rows},
            [(rows.get(finding.row or 0), finding) for finding in findings],
        )


def named_columns(table: Table) -> dict[str, int]:
    """Every headed column by its name, in the sheet's order. A text always has its language."""
    names = {index: key for key, index in table.indexes.items()}
    if wording := table.spec.wording:
        names |= {i: f"{wording.name}_{lang}" for lang, i in table.wording_indexes.items() if lang}
    columns = {name: index for index, name in reversed(names.items())}
    for index, header in enumerate(table.header.cells):
        if header and index not in names and not column_key(header, table.spec):
            columns.setdefault(folded(header), index)
    return dict(sorted(columns.items(), key=lambda column: column[1]))


def is_wording(header: str, spec: TableSpec) -> bool:
    key = column_key(header, spec) or ""
    return spec.wording is not None and spec.wording.name in (key, key.rpartition("_")[0])


def _trimmed(cells: list[str]) -> list[str]:
    return cells if any(cells) else []


def misread(file: str) -> CardkitError:
    message = _(
        "After this change, the file would not be read as the same cards. "
        "Make the change in your spreadsheet instead."
    )
    return CardkitError(error("cannot-edit", message, file))


def placed(finding: Finding, origin: Origin) -> Finding:
    return replace(finding, file=origin.file, row=origin.row) if origin.file else finding
