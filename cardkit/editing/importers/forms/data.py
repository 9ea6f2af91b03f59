"""Finding the cards in JSON or YAML: card sites' and fan decks', and that of `list --json`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from cardkit import limits
from cardkit.deck.header import LANGUAGE_OF, column_key, plain_words
from cardkit.deck.schema import TableSpec
from cardkit.editing.adding import NewCard, required_cells
from cardkit.editing.importers.forms.data_cells import (
    LIST_KEYS,
    any_cells,
    as_text,
    holds_objects,
    is_key_of_cards,
    keyed_card,
)
from cardkit.editing.importers.forms.json_syntax import is_nested
from cardkit.editing.importers.forms.packs import InPack, pack_name, with_packs
from cardkit.editing.importers.markup import BLANK, PICK, is_pick_column, takes_blanks
from cardkit.editing.importers.own_columns import COPIES_WORDS
from cardkit.editing.importers.sources import Batch, Source
from cardkit.editing.table_choice import KIND_HEADERS, table_mentioned, table_of_kind
from cardkit.editing.transaction.draft import Origin, is_wording
from cardkit.findings import quoted
from cardkit.i18n import _
from cardkit.sheets.sheet import (
    MAX_ROWS,
    too_long_cell,
    too_many_columns,
    too_many_rows,
)
from cardkit.strings import folded

_MAX_WARNINGS = 50
_TEXT_KEYS = ("content", "value", "card", "phrase")
_OWN_KEYS = {"ok", "findings", "cards"}
_PART_KEYS = {"text", "style", "transform", "index"}
# Where `list --json` says a card stands. It is no part of the card.
_PLACE_KEYS = ("file", "row")
# The packs' keys in the order that a site shows them.
_ORDER_KEY = "order"


class _Found(NamedTuple):
    spec: TableSpec | None
    cells: dict[str, str]
    pack: str = ""


def read_data(source: Source, values: Sequence[Any]) -> None:
    """`values` are a file's documents, as lists, objects, texts and whole numbers."""
    source.as_written = all(isinstance(v, dict) and v.keys() >= _OWN_KEYS for v in values)
    if source.as_written:
        values = [value["cards"] for value in values]
    found: list[_Found] = []
    cards = _cards(source, list(values), None, "", "")
    if source.takes_any_columns and len(values) == 1 and holds_objects(values[0]):
        cards = _cards_under_keys(source, values[0], None, "", "")
    for each in cards:
        _check_limits(source, each.cells, len(found))
        found.append(each)
    # The name of a file's only pack is the name of the file, and sets no cards apart.
    has_packs = len({each.pack for each in found}) > 1 and source.specs[0].column("set")
    batches: dict[TableSpec | None, Batch] = {}
    for spec, cells, pack in found:
        card = NewCard(cells, Origin(source.file), as_text(pack) if has_packs else "")
        batches.setdefault(spec, Batch(spec)).cards.append(card)
    for batch in batches.values():
        _name_pick(source, batch)
    source.batches += batches.values()


def is_field(source: Source, key: str) -> bool:
    """Whether a key names a card's text, where it might also be the start of one."""
    named = (*_TEXT_KEYS, *map(folded, (*source.options.columns, *source.own_headers)))
    is_known = folded(key) in named or any(column_key(key, spec) for spec in source.specs)
    return (is_known and (key.islower() or len(source.specs) == 1)) or (
        source.takes_any_columns and key.islower()
    )


def _name_pick(source: Source, batch: Batch) -> None:
    spec = batch.spec or source.asked or source.specs[0]
    names = list(dict.fromkeys(name for card in batch.cards for name in card.cells))
    if len(names) > limits.COLUMNS:
        raise too_many_columns(source.file)
    if not takes_blanks(spec) or any(column_key(name, spec) == PICK for name in names):
        return
    for name in (name for name in names if not column_key(name, spec)):
        pairs = [(c.cells.get(source.wording, ""), c.cells.get(name, "")) for c in batch.cards]
        if plain_words(name) not in (*KIND_HEADERS, *COPIES_WORDS) and is_pick_column(name, pairs):
            batch.cards = [
                replace(c, cells={PICK if n == name else n: text for n, text in c.cells.items()})
                for c in batch.cards
            ]
            return


def _check_limits(source: Source, cells: Mapping[str, str], count: int) -> None:
    if count >= MAX_ROWS:
        raise too_many_rows(source.file)
    if len(cells) > limits.COLUMNS:
        raise too_many_columns(source.file)
    if any(len(text) > limits.CELL_CHARACTERS for cell in cells.items() for text in cell):
        raise too_long_cell(source.file, None)


def _cards(
    source: Source, value: Any, spec: TableSpec | None, key: str, pack: str
) -> Iterator[_Found]:
    """The cards anywhere in `value`, which stands under `key`.

    `spec` and `pack` are what the outer keys said of them.
    """
    if isinstance(value, list):
        yield from _cards_in_list(source, value, spec, key, pack)
    elif isinstance(value, dict):
        kinds = (str(item) for name, item in value.items() if plain_words(name) in KIND_HEADERS)
        kind = next(filter(None, (table_of_kind(word, source.specs) for word in kinds)), spec)
        if cards := list(_cards_in_object(source, value, kind)):
            yield from (_Found(table, cells, pack) for table, cells in cards)
        else:
            yield from _cards_under_keys(source, value, kind, key, pack_name(value) or pack)


def _cards_in_list(
    source: Source, items: list[Any], spec: TableSpec | None, key: str, pack: str
) -> Iterator[_Found]:
    table = spec or source.asked or source.specs[0]
    holds_cards = is_key_of_cards(source, key)
    required = table.required
    packed = [each if isinstance(each, InPack) else InPack(each, pack) for each in items]
    texts = [each.item for each in packed if isinstance(each.item, str)]
    if texts and not holds_cards and key != _ORDER_KEY:
        _warn_of_unread(source, key, texts[0])
    for item, own in ((each.item, each.pack) for each in packed):
        # Among texts, 42 is a card. Other lists of numbers say which cards are in a pack.
        is_text = isinstance(item, str) or (type(item) is int and len(texts) >= len(items) / 2)
        if holds_cards and is_text and not required:
            yield _Found(spec, {source.wording: as_text(item)}, own)
        elif holds_cards and is_text:
            for cells in required_cells(table, [as_text(item)] if item != "" else []):
                yield _Found(spec, cells, own)
        elif holds_cards and takes_blanks(table) and (text := _text_in_parts(item, key)):
            yield _Found(spec, {source.wording: text}, own)
        elif holds_cards and _is_row_of_numbers(item, len(required)):
            yield _Found(spec, dict(zip(required, map(as_text, item), strict=True)), own)
        else:
            yield from _cards(source, item, spec, key, own)


def _cards_under_keys(
    source: Source, fields: dict[str, Any], kind: TableSpec | None, key: str, pack: str
) -> Iterator[_Found]:
    holds_cards = is_key_of_cards(source, key)
    numbered = holds_cards and all(name.isdecimal() for name in fields)
    all_lists = all(isinstance(item, list) for item in fields.values())
    if holds_cards and fields and not numbered and not any(map(is_nested, fields.values())):
        _warn_of_unread(source, key, ", ".join(map(as_text, fields.values())))
    for name, item in with_packs(fields, source.specs).items():
        named = table_mentioned(name, source.specs)
        if numbered and isinstance(item, str):
            yield _Found(kind, {source.wording: as_text(item)}, pack)
        elif source.takes_any_columns and (cells := keyed_card(source, name, item)):
            yield _Found(None, cells, pack if holds_cards else key)
        elif kind and all_lists and not named:  # one kind of cards, pack by pack
            yield from _cards(
                source, item, kind, "", pack if is_key_of_cards(source, name) else name
            )
        else:
            # A key is a pack's name if it holds lists, and a card's if it holds that card's cells.
            inner = item.values() if isinstance(item, dict) else [item]
            is_pack = any(isinstance(each, list) for each in inner) and not is_key_of_cards(
                source, name
            )
            yield from _cards(source, item, named or kind, name, name if is_pack else pack)


def _text_in_parts(item: Any, key: str) -> str | None:
    """Many Decks spells a card as lines of texts and slots: [["I miss ", {}, "."]].

    Under `calls`, a list of texts alone is one card that is split at its blanks.
    """
    if not (isinstance(item, list) and item):
        return None
    is_call = folded(key) == "calls"
    if is_call and all(isinstance(part, str) for part in item):
        return BLANK.join(map(as_text, item))
    lines = item if all(isinstance(line, list) for line in item) else [item]
    parts = [part for line in lines for part in line]
    if not all(
        isinstance(p, str) or (isinstance(p, dict) and p.keys() <= _PART_KEYS) for p in parts
    ):
        return None
    has_slot = any(isinstance(part, dict) and "text" not in part for part in parts)
    if not (has_slot or (is_call and lines is item)):
        return None
    spelt = [
        "".join(as_text(p.get("text", BLANK) if isinstance(p, dict) else p) for p in line)
        for line in lines
    ]
    # The answer to a question has a slot on a line of its own.
    text = "\n".join(spelt)
    return text.removesuffix(f"\n{BLANK}") if text.count(BLANK) == 1 else text


def _is_row_of_numbers(item: Any, count: int) -> bool:
    return isinstance(item, list) and len(item) == count > 1 and all(type(n) is int for n in item)


def _warn_of_unread(source: Source, key: str, text: str) -> None:
    said = source.findings
    if len(said) < _MAX_WARNINGS and not any(each.column == (key or None) for each in said):
        message = _(
            "{value} and its like are not imported, since nothing says that they are cards. "
            "If they are, name their key with --column."
        )
        source.leave_out("column", key or as_text(text))
        source.warn("unread-column", message.format(value=quoted(as_text(text))), None, key or None)


def _cards_in_object(
    source: Source, fields: dict[str, Any], kind: TableSpec | None
) -> Iterator[tuple[TableSpec | None, dict[str, str]]]:
    """One card, or two where an object has both a question and an answer."""
    if source.takes_any_columns:
        if free := any_cells(source, fields):
            yield None, free
        return
    if cells := _card(source, fields, kind or source.asked or source.specs[0]):
        named = [spec for spec in source.specs if any(is_wording(n, spec) for n in fields)]
        if kind or not named or source.options.columns or _has_plain_text(source, fields):
            yield kind, cells
            return
    for spec in source.specs:
        others = [each for each in source.specs if each is not spec]
        own = {
            name: value
            for name, value in fields.items()
            if not (isinstance(value, str) and any(is_wording(name, each) for each in others))
        }
        if cells := _card(source, own, spec):
            yield spec, cells


def _has_plain_text(source: Source, fields: dict[str, Any]) -> bool:
    """Under a key such as text, which does not say what kind of card it is."""
    return any(all(is_wording(name, spec) for spec in source.specs) for name in fields)


def _card(source: Source, fields: dict[str, Any], spec: TableSpec) -> dict[str, str] | None:
    """An object's cells, if it is a card and not a pack of them."""
    chosen = [folded(name) for name in source.options.columns]
    # Beside a key called text, one called card or value is something else.
    stand_ins = () if any(is_wording(name, spec) for name in fields) else _TEXT_KEYS
    cells: dict[str, str] = {}
    for name, value in fields.items():
        is_text = folded(name) in (chosen or stand_ins) or column_key(name, spec) == source.wording
        # Beside a question, answers: 2 is its pick.
        is_text = is_text and not (type(value) is int and table_mentioned(name, source.specs))
        if is_nested(value) and _is_pack(source, name, value):
            return None
        if isinstance(value, dict) and is_text:
            languages = {LANGUAGE_OF.get(plain_words(word)): text for word, text in value.items()}
            cells |= {f"{source.wording}_{k}": as_text(text) for k, text in languages.items() if k}
        elif isinstance(value, dict):
            if any(isinstance(each, list | dict) for each in value.values()):
                continue
            cells |= {k: as_text(each) for k, each in value.items() if spec.open_columns}
        elif is_text and isinstance(value, list):
            # Some sites split a text at its blanks.
            cells[source.wording] = BLANK.join(map(as_text, value))
        elif is_text and (source.wording not in cells or folded(name) in chosen):
            cells[source.wording] = as_text(value)
        elif type(value) is int and table_mentioned(name, source.specs):
            cells[PICK] = str(value)
        elif not (is_text or name in _PLACE_KEYS or _says_kind(source, name, value)):
            cells[name] = as_text(value)
    keys = {column_key(name, spec) or "" for name, text in cells.items() if text.strip()}
    if not all(any(key.startswith(name) for key in keys) for name in spec.required):
        return None
    if spec.open_columns and "kind" in fields:
        cells.pop("copies", None)  # `list --json` gives every card one
    return cells


def _says_kind(source: Source, name: str, value: Any) -> bool:
    """Among faces, colour is a trait like any other."""
    return plain_words(name) in KIND_HEADERS and bool(table_of_kind(str(value), source.specs))


def _is_pack(source: Source, name: str, items: list[Any] | dict[str, Any]) -> bool:
    return folded(name) in LIST_KEYS or (
        bool(items) and table_mentioned(name, source.specs) is not None
    )
