"""A sheet read as one of a game's tables: its header found, its rows named by column."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict

from cardkit import limits
from cardkit.deck.model import Wording
from cardkit.deck.schema import Column, TableSpec
from cardkit.deck.words import folded, quoted, suggestion, whole_number
from cardkit.findings import CardkitError, Finding, error, warning
from cardkit.i18n import LANGUAGES, _

if TYPE_CHECKING:
    from cardkit.sheets import Sheet

_LANGUAGE_WORDS = {
    "da": ("da", "dk", "dansk", "danish", "danska"),
    "sv": ("sv", "se", "svensk", "svenska", "swedish"),
    "en": ("en", "engelsk", "engelska", "english"),
}
_LANGUAGE_OF = {word: lang for lang, words in _LANGUAGE_WORDS.items() for word in words}
_WITH_LANGUAGE = re.compile(r"(.+?)[ _(-]+(\w+)\)?")


class CommonFields(TypedDict):
    """The fields that every card has, to pass on as `**record.common(findings)`."""

    id: str
    file: str
    row: int
    copies: int
    set: str
    wording: Wording
    columns: Mapping[str, str]


def clean(cell: str) -> str:
    return unicodedata.normalize("NFC", cell).strip()


def column_key(header: str, spec: TableSpec) -> str | None:
    """The column that a header names, with its language if it has one: `bonus`, `text_sv`."""
    word = folded(header)
    suffixed = _WITH_LANGUAGE.fullmatch(word)
    for column in spec.columns:
        spellings = (column.name, *column.aliases)
        if word in spellings:
            return column.name
        if column.translated and suffixed and suffixed[1] in spellings:
            lang = _LANGUAGE_OF.get(suffixed[2])
            return lang and f"{column.name}_{lang}"
    return None


@dataclass(frozen=True)
class Header:
    """Where a sheet's header is and what it names."""

    row: int
    cells: tuple[str, ...]
    indexes: Mapping[str, int]

    def languages(self, spec: TableSpec) -> list[str | None]:
        """The languages of the wording columns, with None for one that names none."""
        if spec.wording is None:
            return []
        name = spec.wording.name
        keys = {name: None} | {f"{name}_{lang}": lang for lang in LANGUAGES}
        return [keys[key] for key in self.indexes if key in keys]


def find_header(sheet: "Sheet", spec: TableSpec, file: str) -> Header:
    required = [column for column in spec.columns if column.required]
    for number, row in enumerate(sheet.rows, start=1):
        keys = [column_key(cell, spec) for cell in row]
        indexes = {key: index for index, key in enumerate(keys) if key}
        if all(any(_is_of(key, column) for key in indexes) for column in required):
            return Header(number, tuple(clean(cell) for cell in row), indexes)
    message = _("No row names the columns. Put a row above the cards with: {columns}.")
    names = ", ".join(column.name for column in required)
    raise CardkitError(error("missing-column", message.format(columns=names), file, 1))


def _is_of(key: str, column: Column) -> bool:
    return key == column.name or key.rpartition("_")[0] == column.name


@dataclass(frozen=True)
class Table:
    spec: TableSpec
    sheet: "Sheet" = field(repr=False)
    header: Header
    # The file as findings name it, and the deck that it is in.
    file: str
    folder: Path
    languages: Sequence[str]
    game_keys: Mapping[str, Any]

    @property
    def indexes(self) -> Mapping[str, int]:
        return self.header.indexes

    @cached_property
    def other_columns(self) -> dict[int, str]:
        """The columns that the game does not list, by index; an unheaded one is named ''."""
        known = set(self.indexes.values())
        return {index: name for index, name in enumerate(self.header.cells) if index not in known}

    @cached_property
    def wording_indexes(self) -> dict[str | None, int]:
        """The wording's column for each language, with None for one that serves all."""
        column = self.spec.wording
        found: dict[str | None, int] = {}
        for lang in self.header.languages(self.spec):
            assert column is not None
            index = self.indexes[f"{column.name}_{lang}" if lang else column.name]
            found[lang or (None if column.serves_all_languages else self.languages[0])] = index
        return found

    @cached_property
    def headers(self) -> dict[str, str]:
        """The header as the user wrote it, by column name and by language."""
        cells = self.header.cells
        named = {key: cells[index] for key, index in self.indexes.items()}
        if self.spec.wording:
            for lang in LANGUAGES:
                index = self.wording_indexes.get(lang, self.wording_indexes.get(None))
                named[lang] = f"{self.spec.wording.name}_{lang}" if index is None else cells[index]
        return named

    @cached_property
    def records(self) -> list["Record"]:
        """The rows under the header that are not empty."""
        return list(self._records())

    def _records(self) -> Iterator["Record"]:
        first = self.header.row
        for number, row in enumerate(self.sheet.rows[first:], start=first + 1):
            cells = [clean(cell) for cell in row]
            if any(cells):
                yield Record(self, number, cells)


@dataclass(frozen=True)
class Record:
    """One row, its cells in NFC and trimmed."""

    table: Table = field(repr=False)
    row: int
    cells: Sequence[str]

    def at(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""

    def get(self, column: str) -> str:
        return self.at(self.table.indexes.get(column))

    def error(self, code: str, message: str, column: str | None = None) -> Finding:
        return error(code, message, self.table.file, self.row, self._header(column))

    def warning(self, code: str, message: str, column: str | None = None) -> Finding:
        return warning(code, message, self.table.file, self.row, self._header(column))

    def _header(self, column: str | None) -> str | None:
        return column and self.table.headers.get(column, column)

    def whole(self, column: str, least: int, most: int, findings: list[Finding]) -> int | None:
        """A cell's whole number; None for an empty cell, or for a bad one with a finding."""
        if not (cell := self.get(column)):
            return None
        value = whole_number(cell)
        if value is not None and least <= value <= most:
            return value
        message = _("{value} is not a whole number from {least} to {most}. Type one in the cell.")
        text = message.format(value=quoted(cell), least=least, most=most)
        findings.append(self.error("bad-number", text, column))
        return None

    def choice(self, column: Column, findings: list[Finding]) -> str | None:
        """A cell's keyword; None for an empty cell, or for an unknown word with a finding."""
        if not (word := folded(self.get(column.name))):
            return None
        for keyword, spellings in column.choices.items():
            if word == keyword or word in spellings:
                return keyword
        unknown = _("{value} is not known here.").format(value=quoted(self.get(column.name)))
        message = f"{unknown} {suggestion(word, column.choices)}"
        findings.append(self.error("unknown-value", message, column.name))
        return None

    def wording(self) -> Wording:
        texts = {lang: self.at(index) for lang, index in self.table.wording_indexes.items()}
        by_language = {lang: text for lang, text in texts.items() if lang and text}
        return Wording(by_language, texts.get(None, ""))

    def common(self, findings: list[Finding]) -> CommonFields:
        if (whole_number(self.get("copies")) or 0) > limits.CARDS:
            message = _("A deck can have at most {most} cards, copies counted. Use fewer.")
            text = message.format(most=limits.CARDS)
            raise CardkitError(self.error("limit-exceeded", text, "copies"))
        copies = self.whole("copies", 0, limits.CARDS, findings)
        return CommonFields(
            id=self.get("id"),
            file=self.table.file,
            row=self.row,
            copies=self.table.spec.default_copies if copies is None else copies,
            set=self.get("set"),
            wording=self.wording(),
            columns=self.table.headers,
        )
