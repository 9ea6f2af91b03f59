"""Finding a sheet's header, and telling which column each of its cells names."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import islice, takewhile
from typing import NamedTuple

from cardkit.deck.schema import Column, TableSpec
from cardkit.findings import CardkitError, error, quoted
from cardkit.i18n import LANGUAGES, _, listed
from cardkit.sheets.sheet import Sheet
from cardkit.strings import folded

_LANGUAGE_WORDS = {
    "da": ("da", "dk", "da dk", "dan", "dansk", "danish", "danska"),
    "sv": ("sv", "se", "sv se", "swe", "svensk", "svenska", "svenskt", "swedish"),
    "en": ("en", "en gb", "en us", "eng", "engelsk", "engelska", "engelskt", "english"),
}
LANGUAGE_OF = {word: lang for lang, words in _LANGUAGE_WORDS.items() for word in words}
MAX_TITLE_ROWS = 4
_LONGEST_NAME = 60
# Marks that come along with pasted text and show as nothing. The soft hyphen is meant, and stays.
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_LINE_BREAK = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_PUNCTUATION = re.compile(r"[_\-.:*/()\[\]\N{SOFT HYPHEN}]")


def clean(cell: str) -> str:
    """A cell as cardkit reads it: NFC, trimmed, one kind of line break, nothing invisible."""
    if not cell.isprintable():
        cell = _LINE_BREAK.sub("\n", _INVISIBLE.sub("", cell))
    return unicodedata.normalize("NFC", cell).strip()


@lru_cache(maxsize=4096)
def plain_words(header: str) -> str:
    """The form in which `Text_DA`, `text (da)` and `text-da:` are equal."""
    return folded(_PUNCTUATION.sub(" ", clean(header)))


def column_key(header: str, spec: TableSpec) -> str | None:
    """The column that a header names, with its language if it has one: `bonus`, `text_sv`."""
    if not header or len(header.strip()) > _LONGEST_NAME:
        return None
    return _keys(spec).get(plain_words(header))


@cache
def _keys(spec: TableSpec) -> dict[str, str]:
    keys = {}
    for column in reversed(spec.columns):
        for name in map(plain_words, (column.name, *column.aliases)):
            keys[name] = column.name
            for word, lang in LANGUAGE_OF.items() if column.translated else ():
                for spelling in (f"{name} {word}", f"{word} {name}", f"{name} på {word}"):
                    keys[spelling] = f"{column.name}_{lang}"
    return keys


class Header(NamedTuple):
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

    def lacks(self, spec: TableSpec) -> list[Column]:
        """The required columns that are not here."""
        return [
            column
            for column in spec.columns
            if column.required
            and not (self.languages(spec) if column.translated else column.name in self.indexes)
        ]

    @property
    def width(self) -> int:
        """How many cells are filled."""
        return sum(map(bool, self.cells))


def find_header(sheet: Sheet, spec: TableSpec, file: str) -> Header:
    """The first row that names every required column, unless it is a title above a fuller one."""
    filled = (number for number, row in enumerate(sheet.rows, start=1) if any(row))
    nearest = Header(1, (), {})
    for number in filled:
        header = _as_header(sheet, number, spec)
        if not header.lacks(spec):
            below = [_as_header(sheet, n, spec) for n in islice(filled, MAX_TITLE_ROWS)]
            return _true_header(header, below, spec)
        if not nearest.cells or _promise(header) > _promise(nearest):
            nearest = header
    if found := _with_unheaded_names(sheet, spec):
        return found
    raise _missing_column(nearest, spec, file)


def _true_header(first: Header, below: Sequence[Header], spec: TableSpec) -> Header:
    """The real header, where a title such as "Answers" or "Name: Mette" passed for one."""
    for place, other in enumerate(below):
        if other.lacks(spec):
            if other.width > first.width == 1:
                break
        elif first.width == 1 < other.width:
            return other if len(other.indexes) > 1 or place == 0 else first
        elif not _has_table_name(other, spec):
            names_as_many = len(other.indexes) >= max(len(first.indexes), 1)
            is_wider = other.width > first.width and names_as_many
            if is_wider or (place == 0 and first.width == 1 and _has_table_name(first, spec)):
                return other
    return first


def _has_table_name(header: Header, spec: TableSpec) -> bool:
    """Whether the header uses the table's name (`Svar`), which may also be a title or a card."""
    names = (spec.name, *spec.aliases)
    return any(plain_words(header.cells[index]) in names for index in header.indexes.values())


def _promise(header: Header) -> tuple[int, bool]:
    return len(header.indexes), header.width > 1


def _as_header(sheet: Sheet, number: int, spec: TableSpec) -> Header:
    cells = tuple(map(clean, sheet.rows[number - 1]))
    named: dict[str, list[int]] = {}
    for index, cell in enumerate(cells):
        if key := column_key(cell, spec):
            named.setdefault(key, []).append(index)
    header = Header(number, cells, {key: found[0] for key, found in named.items()})
    if header.lacks(spec):
        return header
    # Of a column that is there twice, an empty one must not hide the other.
    for found in (found for found in named.values() if len(found) > 1):
        found.sort(key=lambda index: plain_words(cells[index]) in spec.aliases)
        found.sort(key=lambda index: not any(cells_below(sheet, number, index)))
    return Header(number, cells, {key: found[0] for key, found in named.items()})


def cells_below(sheet: Sheet, row: int, index: int) -> list[str]:
    """A column's cells in the rows after `row` that are not empty."""
    return [clean(r[index]) if index < len(r) else "" for r in sheet.rows[row:] if any(r)]


def _with_unheaded_names(sheet: Sheet, spec: TableSpec) -> Header | None:
    """The header, with an empty top left cell taken as the name column of a table of traits."""
    cornerless = (n for n, row in enumerate(sheet.rows, 1) if any(row) and not clean(row[0]))
    if not (spec.open_columns and spec.wording and (number := next(cornerless, 0))):
        return None
    header = _as_header(sheet, number, spec)
    for index, _empty in enumerate(takewhile(lambda cell: not cell, header.cells)):
        names = cells_below(sheet, header.row, index)
        are_words = all(any(map(str.isalpha, name)) for name in names)
        # The same name twice is for the game to report; a column of traits repeats far more.
        if names and are_words and len(set(names)) >= 0.8 * len(names):
            return Header(header.row, header.cells, {spec.wording.name: index, **header.indexes})
    return None


def _missing_column(header: Header, spec: TableSpec, file: str) -> CardkitError:
    names = listed(column.name for column in header.lacks(spec))
    meant = [(cell, likely_column(cell, header.lacks(spec))) for cell in header.cells]
    if joined := next((cell for cell in header.cells if joins_names(cell, spec)), None):
        text = joined_names(joined)
    elif misspelt := next(((cell, name) for cell, name in meant if name), None):
        message = _("No column is called {name}. If {header} is meant, change it to {name}.")
        text = message.format(header=quoted(misspelt[0]), name=misspelt[1])
    elif header.indexes or header.width > 1:
        message = _(
            "The table needs a column called {columns}. Write that above the right column, "
            "in the row that names the columns. “cardkit import” can also take the file as it is."
        )
        text = message.format(columns=names)
    else:
        message = _("No row names the columns. Put a row above the cards with: {columns}.")
        text = message.format(columns=names)
    return CardkitError(error("missing-column", text, file, header.row))


def joins_names(header: str, spec: TableSpec) -> bool:
    """Whether a cell such as `id,text` is what a spreadsheet made of another one's separator."""
    parts = re.split("[,;\t]", header)
    keys = [column_key(part.strip('"'), spec) for part in parts if part.strip()]
    return len(parts) > 1 and any(keys) and (all(keys) or " " not in header)


def joined_names(header: str) -> str:
    message = _(
        "{header} was read as one column's name, so the file mixes separators. In your "
        "spreadsheet, split the column with Data → Text to Columns, and save it again."
    )
    return message.format(header=quoted(header))


def likely_column(header: str, columns: Sequence[Column]) -> str | None:
    """The column of which a header looks like a misspelling, with its language if it has one."""
    import difflib

    words = plain_words(header[:_LONGEST_NAME])
    stem, _space, last = words.rpartition(" ")
    if lang := LANGUAGE_OF.get(last):
        words, columns = stem, [column for column in columns if column.translated]
    names = {name: column.name for column in columns for name in (column.name, *column.aliases)}
    names.pop("id", None)  # too short to be told from idé or tid
    alike = [name for name in names if abs(len(name) - len(words)) <= 2]
    # A language alone, as in Svenska, stands for the wording in it.
    close = [*names] if lang and not words else difflib.get_close_matches(words, alike, 1, 0.72)
    if not close:
        return None
    return f"{names[close[0]]}_{lang}" if lang else names[close[0]]


def names_other_language(header: str, spec: TableSpec) -> bool:
    """Whether a header such as `text_de` names the wording in a language that cardkit lacks."""
    name, _space, suffix = plain_words(header).rpartition(" ")
    others = ("norsk", "norska", "norwegian", "tysk", "tyska", "german", "finsk", "finska")
    return (
        spec.wording is not None
        and column_key(header, spec) is None
        and column_key(name, spec) == spec.wording.name
        and ((len(suffix) == 2 and suffix.isalpha()) or suffix in others)
    )
