"""Importing the JSON that card sites and fan decks use, and that `list --json` writes."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from cardkit import limits
from cardkit.deck.header import LANGUAGE_OF, plain_words
from cardkit.deck.schema import TableSpec
from cardkit.deck.table import column_key
from cardkit.deck.words import folded
from cardkit.editing.adding import NewCard
from cardkit.editing.draft import Origin
from cardkit.editing.markup import joined_by_blanks, without_emphasis
from cardkit.editing.naming import KIND_HEADERS, table_mentioned, table_of_kind
from cardkit.editing.sources import Batch, Source
from cardkit.i18n import _
from cardkit.sheets.sheet import (
    MOST_ROWS,
    too_long_cell,
    too_many_columns,
    too_many_rows,
    unreadable,
)

_LIST_KEYS = ("", "cards", "kort", "items", "data")
_TEXT_KEYS = ("content", "value", "card", "phrase")
# Where `list --json` says a card stands. It is no part of the card.
_PLACE_KEYS = ("file", "row")


def read_json(source: Source, text: str) -> None:
    batches: dict[str | None, Batch] = {}
    try:
        for count, (spec, cells) in enumerate(_cards(source, json.loads(text), None, "")):
            _check_limits(source, cells, count)
            batch = batches.setdefault(spec and spec.name, Batch(spec))
            batch.cards.append(NewCard(cells, Origin(source.file)))
    except (ValueError, RecursionError) as problem:
        message = _(
            "The JSON is not well formed here. Look for a missing or extra comma, bracket or "
            "quotation mark, or get a fresh copy of the file."
        )
        raise unreadable(message, source.file, getattr(problem, "lineno", None)) from None
    source.batches += batches.values()


def _check_limits(source: Source, cells: Mapping[str, str], count: int) -> None:
    if count >= MOST_ROWS:
        raise too_many_rows(source.file)
    if len(cells) > limits.COLUMNS:
        raise too_many_columns(source.file)
    if any(len(text) > limits.CELL_CHARACTERS for cell in cells.items() for text in cell):
        raise too_long_cell(source.file, None)


def _cards(
    source: Source, value: Any, spec: TableSpec | None, key: str
) -> Iterator[tuple[TableSpec | None, dict[str, str]]]:
    """The cards anywhere in `value`, which stands under `key`; `spec` is what outer keys said."""
    table = spec or source.asked or source.specs[0]
    holds_cards = folded(key) in _LIST_KEYS or table_mentioned(key, source.specs) is not None
    if isinstance(value, list):
        required = [column.name for column in table.columns if column.required]
        for item in value:
            if holds_cards and isinstance(item, str):
                yield spec, {source.wording: _text(item)}
            elif holds_cards and isinstance(item, list) and len(item) == len(required) > 1:
                yield spec, dict(zip(required, map(_text, item), strict=True))
            else:
                yield from _cards(source, item, spec, key)
    elif isinstance(value, dict):
        kinds = (str(item) for name, item in value.items() if plain_words(name) in KIND_HEADERS)
        kind = next(filter(None, (table_of_kind(word, source.specs) for word in kinds)), spec)
        if cells := _card(source, value, kind or table):
            yield kind, cells
            return
        for name, item in value.items():
            named = table_mentioned(name, source.specs)
            if holds_cards and key and isinstance(item, str) and name.isdecimal():
                yield kind, {source.wording: _text(item)}
            else:
                yield from _cards(source, item, named or kind, name)


def _card(source: Source, fields: dict[str, Any], spec: TableSpec) -> dict[str, str] | None:
    """An object's cells, if it is a card and not a pack of them."""
    chosen = [folded(name) for name in source.wishes.columns]
    cells: dict[str, str] = {}
    for name, value in fields.items():
        is_text = folded(name) in (chosen or _TEXT_KEYS) or column_key(name, spec) == source.wording
        if isinstance(value, list) and _is_pack(source, name, value):
            return None
        if isinstance(value, dict) and is_text:
            languages = {LANGUAGE_OF.get(plain_words(word)): text for word, text in value.items()}
            cells |= {f"{source.wording}_{k}": _text(text) for k, text in languages.items() if k}
        elif isinstance(value, dict):
            if any(isinstance(each, list | dict) for each in value.values()):
                continue
            cells |= {k: _text(each) for k, each in value.items() if spec.open_columns}
        elif is_text and isinstance(value, list):
            # Some sites split a text at its blanks.
            cells[source.wording] = joined_by_blanks([_text(piece) for piece in value])
        elif is_text and (source.wording not in cells or folded(name) in chosen):
            cells[source.wording] = _text(value)
        elif not is_text and name not in _PLACE_KEYS and plain_words(name) not in KIND_HEADERS:
            cells[name] = _text(value)
    keys = {column_key(name, spec) or "" for name in cells}
    required = (column.name for column in spec.columns if column.required)
    if not all(any(key.startswith(name) for key in keys) for name in required):
        return None
    if spec.open_columns and "kind" in fields:
        cells.pop("copies", None)  # `list --json` gives every card one
    return cells


def _is_pack(source: Source, name: str, items: list[Any]) -> bool:
    return folded(name) in _LIST_KEYS or (
        bool(items) and table_mentioned(name, source.specs) is not None
    )


def _text(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return " ".join(map(_text, value))
    # JSON can spell half of a surrogate pair, which no file can hold.
    text = (
        ""
        if value is None
        else str(value).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    )
    return without_emphasis(text.replace("\0", ""))
