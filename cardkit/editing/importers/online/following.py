"""Importing an address again: its new rows, and the cards that have changed or gone there.

Three versions of a card are compared: the file's now, the deck's, and the file's when it was last
taken. So a correction made in the deck stands, and a card removed from the deck stays out.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from cardkit.deck.header import clean, column_key
from cardkit.editing.adding import NewCard, in_columns
from cardkit.editing.importers.online.matching import match_rows
from cardkit.editing.importers.online.memory import (
    Entry,
    Memory,
    parse_memories,
    read_memories,
    to_bytes,
)
from cardkit.editing.importers.result import ImportResult
from cardkit.editing.importers.sources import LeftOut, Source
from cardkit.editing.transaction.draft import Draft, Origin, Row, is_wording, placed
from cardkit.editing.transaction.edit import Edit
from cardkit.editing.transaction.result import Changed
from cardkit.findings import quoted, warning
from cardkit.i18n import _
from cardkit.sheets.records import ADDRESSES
from cardkit.strings import folded

# The options that say how a file is read, and their flags.
_FLAGS = {
    "table": "--as",
    "columns": "--column",
    "tabs": "--tab",
    "no_header": "--no-header",
    "lang": "--lang",
    "blanks": "--blank",
}


def as_last_time(source: Source) -> None:
    """Give the source the options that it was last read with, unless another part is asked for."""
    memory = read_memories(source.deck.folder).get(source.address, Memory())
    given = {name: value for name in _FLAGS if (value := getattr(source.options, name))}
    parts = given.keys() & {"columns", "tabs"}
    has_many_parts = len({entry.part for entry in memory.cards}) > 1
    if any(list(given[name]) != memory.options.get(name) for name in parts) or (
        has_many_parts and not parts
    ):
        return
    if kept := {n: value for n, value in memory.options.items() if n not in given}:
        source.options = replace(source.options, **kept)
        flags = " ".join(_spelt(_FLAGS[name], value) for name, value in kept.items())
        source.notes.append(
            _("The address is read as last time, with {options}.").format(options=flags)
        )


def _spelt(flag: str, value: Any) -> str:
    if isinstance(value, list):
        return " ".join(f'{flag} "{each}"' for each in value)
    return flag if value is True else f"{flag} {value}"


class Follower:
    """Follows one address through one edit."""

    def __init__(self, edit: Edit, result: ImportResult, source: Source) -> None:
        self._edit, self._result, self._source = edit, result, source
        options = source.options
        self._part = "\n".join(sorted(map(folded, (*options.tabs, *options.columns))))
        self._before = read_memories(edit.deck.folder).get(source.address, Memory()).cards
        # By table, in the file's order. A new card's row stands in until it has an id.
        self._after: dict[str, list[tuple[Entry, Row | None]]] = {}
        self._unseen: list[int] = []

    def unseen(self, draft: Draft, cards: Sequence[NewCard]) -> list[NewCard]:
        """Deal with the cards that came from the address before, and give the others."""
        name, source = draft.spec.name, self._source
        if source.asked not in (None, draft.spec):
            return []
        values, made = in_columns(draft, cards, source.options.lang)
        values = [{column: clean(text) for column, text in cells.items()} for cells in values]
        entries = [entry for entry in self._before if entry.table == name]
        rows = {row.id: row for row in draft.rows if row.card}
        pairs = self._pairs(draft, entries, values)
        after = self._after[name] = []
        for place, (card, cells) in enumerate(zip(cards, values, strict=True)):
            entry = Entry(name, "", _filled(cells), self._part)
            if place in pairs:
                old = entries[pairs[place]]
                taken = self._follow(draft, rows.get(old.id), old, cells, card.origin)
                entry = replace(entry, id=old.id, cells=taken)
            after.append((entry, None))
        matched, gone = set(pairs.values()), []
        for entry in (entry for place, entry in enumerate(entries) if place not in matched):
            row = rows.get(entry.id)
            if entry.part == self._part and row and self._is_to_go(draft, row, entry):
                gone.append(row)
            elif row or entry.part != self._part:
                after.append((entry, None))
        draft.remove(gone)
        draft.drop_if_empty(made)
        self._unseen = [place for place in range(len(cards)) if place not in pairs]
        return [cards[place] for place in self._unseen]

    def note_added(self, draft: Draft, rows: Sequence[Row | None]) -> None:
        """`rows` are what became of the cards that `unseen` gave."""
        after = self._after[draft.spec.name]
        for place, row in zip(self._unseen, rows, strict=True):
            after[place] = after[place][0], row

    def remember(self) -> None:
        """Have the record written with the tables, and so undone with them."""
        edit, source = self._edit, self._source
        options = {name: value for name in _FLAGS if (value := getattr(source.options, name))}
        if source.takes_one_kind:
            del options["table"]
        # Of an address earlier in this import.
        earlier = edit.records.get(ADDRESSES)

        def record() -> bytes:
            cards = [entry for entry in self._before if entry.table not in self._after]
            for name, after in self._after.items():
                stored_id = edit.drafts[name].stored_id
                cards += [
                    replace(e, id=stored_id(row)) if row else e for e, row in after if row or e.id
                ]
            memories = parse_memories(earlier()) if earlier else read_memories(edit.deck.folder)
            return to_bytes(memories | {source.address: Memory(options, cards)})

        edit.records[ADDRESSES] = record

    def _pairs(
        self, draft: Draft, entries: Sequence[Entry], values: Sequence[Mapping[str, str]]
    ) -> dict[int, int]:
        """A row of another part of the file is no new version of a card, however alike."""
        places = [place for place, entry in enumerate(entries) if entry.part == self._part]
        names = [name for name in draft.columns if is_wording(name, draft.spec)]
        if self._source.takes_any_columns:
            names = [name for name in draft.columns if not column_key(name, draft.spec)][:1]
        pairs = match_rows([entries[place].cells for place in places], values, names)
        pairs = {new: places[old] for new, old in pairs.items()}
        others = {
            frozenset(entry.cells.items()): place
            for place, entry in enumerate(entries)
            if entry.part != self._part
        }
        for place, cells in enumerate(values if others else ()):
            if place not in pairs and (key := frozenset(_filled(cells).items())) in others:
                pairs[place] = others.pop(key)
        return pairs

    def _follow(
        self, draft: Draft, row: Row | None, entry: Entry, cells: Mapping[str, str], origin: Origin
    ) -> dict[str, str]:
        """Take or list what has changed in one card, and give the cells to remember."""
        options = self._source.options
        if not (row and row.card):
            text = next((text for name, text in cells.items() if text and name != "id"), "")
            self._source.left_out.append(LeftOut("card", text, origin.file or "", origin.row))
            return _filled(cells)
        seen, waiting, clashes = dict(entry.cells), {}, []
        for name, text in {**dict.fromkeys(entry.cells, ""), **cells}.items():
            last, own = seen.get(name, ""), row.at(draft.columns.get(name))
            if name != "id" and text not in (last, own):
                is_asked_for = options.new_columns and not own and not column_key(name, draft.spec)
                may_take = own == last or self._edit.force
                if not (is_asked_for or (options.update and may_take)):
                    waiting[draft.header_of(name)] = own, text
                    clashes += [name] * (own != last)
                    continue
                row.origin = origin
                draft.set(row, name, text)
            seen[name] = text
        if waiting:
            self._result.reworded.append(Changed(row.card, waiting))
        if clashes:
            message = _(
                "{card} has been changed both at the address and in the deck, and stays as it is "
                "in the deck. To let the address win, import with --update --force."
            )
            self._warn(message, row, origin)
        if not (waiting or row.changes):
            self._edit.skips.append((row, origin))
        return _filled(seen)

    def _is_to_go(self, draft: Draft, row: Row, entry: Entry) -> bool:
        """Whether to remove a card that the file no longer has. If not, it is listed."""
        is_edited = any(
            row.at(draft.columns.get(name)) != text
            for name, text in entry.cells.items()
            if name not in ("id", "set")
        )
        if self._source.options.update and (self._edit.force or not is_edited):
            return True
        self._result.deleted += [row.card] if row.card else []
        if is_edited:
            message = _(
                "{card} is gone from the address, but has been changed in the deck, and so stays. "
                "To take it out, use “cardkit remove”."
            )
            self._warn(message, row, Origin(self._source.file))
        return False

    def _warn(self, message: str, row: Row, origin: Origin) -> None:
        label = row.card.label(self._edit.deck.languages[0]) if row.card else ""
        finding = warning("changed-meanwhile", message.format(card=f"{quoted(label)} ({row.id})"))
        self._source.findings.append(placed(finding, origin))


def _filled(cells: Mapping[str, str]) -> dict[str, str]:
    return {name: text for name, text in cells.items() if text}
