"""`import`: cards from other people's files, or the changes in a workbook of our own."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cardkit.deck.model import Deck
from cardkit.deck.schema import TableSpec
from cardkit.deck.table import clean, column_key
from cardkit.deck.words import folded, quoted
from cardkit.editing.adding import NewCard, add_cards
from cardkit.editing.draft import Draft
from cardkit.editing.edit import Edit
from cardkit.editing.from_json import read_json
from cardkit.editing.from_lines import read_lines
from cardkit.editing.from_table import read_table, workbook_damage
from cardkit.editing.markup import plain_text
from cardkit.editing.naming import (
    table_asked_for,
    table_called,
    table_for_texts,
    table_mentioned,
    which_table,
)
from cardkit.editing.outcome import Outcome
from cardkit.editing.returning import take_back
from cardkit.editing.saving import carry_out
from cardkit.editing.sources import Batch, Source, Wishes
from cardkit.editing.stamp import Stamp, read_stamp
from cardkit.findings import CardkitError, Finding, WrongCall, error, warning
from cardkit.i18n import _, listed
from cardkit.sheets import SUFFIXES, Sheet
from cardkit.sheets.delimited import read_delimited, read_plain_lines
from cardkit.sheets.encoding import decode
from cardkit.sheets.reading import is_lock_file, is_workbook, read_bytes, read_sheets

_JSON_START = re.compile(r'\s*(\{\s*"|\[\s*(["{\]]|\[\s*\d))')


def import_cards(
    deck: Deck, paths: Sequence[Path], wishes: Wishes, *, force: bool, dry_run: bool
) -> Outcome:
    """All of the files or none, as one step that can be undone."""
    specs = deck.game.tables
    asked = table_asked_for(wishes.table, specs) or (specs[0] if len(specs) == 1 else None)
    sources = [Source(p, specs, wishes, asked) for p in dict.fromkeys(paths) if not is_lock_file(p)]
    returned: list[tuple[Source, Stamp, list[Sheet]]] = []
    faults: list[Finding] = []
    for source in sources:
        try:
            if workbook := _read(source, deck):
                returned.append((source, *workbook))
        except CardkitError as problem:
            faults += problem.findings
    if faults:
        raise CardkitError(*faults)
    if len(returned) > 1:
        raise WrongCall(
            _("Import one exported workbook at a time: each replaces the deck's cards.")
        )

    def plan(edit: Edit) -> None:
        for source, stamp, sheets in returned:
            take_back(edit, source, stamp, sheets)
        for source in sources:
            edit.outcome.notes += source.notes
            edit.outcome.findings += source.findings
            for batch in source.batches:
                assert batch.spec is not None
                _add(edit, edit.drafts[batch.spec.name], source, batch.cards)

    return carry_out(deck, plan, dry_run=dry_run, force=force)


def _read(source: Source, deck: Deck) -> tuple[Stamp, list[Sheet]] | None:
    """Fill in the source's batches, unless it is a workbook exported from this deck."""
    data, suffix = read_bytes(source.path, source.file), source.path.suffix.lower()
    stamp = None
    if is_workbook(data):
        sheets = read_sheets(source.path, data, source.file, bool)
        stamp = read_stamp(sheets, source.file)
        if stamp and stamp.game != deck.game.name:
            message = _("The workbook is for the game {game}. Import it into a deck of that game.")
            raise CardkitError(error("unknown-value", message.format(game=stamp.game), source.file))
        if stamp and stamp.is_of(deck) and not (source.wishes.table or source.wishes.columns):
            return stamp, sheets
        _read_tabs(source, [sheet for sheet in sheets if not sheet.hidden and sheet.rows])
    elif suffix == ".json" or (suffix not in SUFFIXES and _is_json(data, source.file)):
        read_json(source, decode(data, source.file).text)
    else:
        _read_sheet(source, _text_sheet(source, data), None)
    _settle_tables(source, as_written=stamp is not None)
    return None


def _is_json(data: bytes, file: str) -> bool:
    return _JSON_START.match(decode(data, file).text) is not None


def _text_sheet(source: Source, data: bytes) -> Sheet:
    """A .csv may be a plain list, and a .txt a table: the content has the last word."""
    wanted = {folded(name) for name in source.wishes.columns}

    def is_header(cell: str) -> bool:
        if folded(cell) in wanted or table_called(cell, source.specs):
            return True
        return any(column_key(cell, spec) for spec in source.specs)

    is_csv = source.path.suffix.lower() in SUFFIXES
    try:
        sheet = read_delimited(source.path, data, source.file, is_header)
    except CardkitError as problem:
        if is_csv or problem.findings[0].code != "unreadable-file":
            raise
        return read_plain_lines(source.path, data, source.file)
    separator = sheet.dialect and sheet.dialect.separator
    filled = [row for row in sheet.rows if any(row) and not row[0].startswith("#")]
    if separator and any(
        len(row) > 1 and all(map(is_header, filter(None, row))) for row in filled[:1]
    ):
        return sheet
    # In running text a space follows each comma; between cells, none does.
    if separator and (separator == "\t" or any(_has_bare(line, separator) for line in sheet.lines)):
        is_headed = any(map(is_header, (cell for row in filled[:10] for cell in row)))
        if is_csv or separator == "\t" or is_headed or wanted:
            return sheet
    if is_csv:
        return read_delimited(source.path, data, source.file, is_header, one_column=True)
    return read_plain_lines(source.path, data, source.file)


def _has_bare(line: str, separator: str) -> bool:
    return re.search(rf"{re.escape(separator)}(?! )", line) is not None


def _read_tabs(source: Source, sheets: Sequence[Sheet]) -> None:
    """If any tab is named after a table, the others are notes."""
    named = [(sheet, table_mentioned(sheet.tab, source.specs)) for sheet in sheets]
    if source.wishes.columns:
        named = [(sheet, None) for sheet in sheets if _has_columns(source, sheet)] or named[:1]
    elif any(spec for _sheet, spec in named):
        named = [(sheet, spec) for sheet, spec in named if spec]
    for sheet in sheets:
        if not any(sheet is each for each, _spec in named):
            message = _(
                "The tab {tab} is not imported. If it holds cards, save it as a file of its own."
            )
            source.findings.append(
                warning("unread-tab", message.format(tab=quoted(sheet.tab)), source.file)
            )
    for sheet, spec in named:
        _read_sheet(source, sheet, spec if len(sheets) > 1 or not source.asked else None)


def _has_columns(source: Source, sheet: Sheet) -> bool:
    cells = [folded(cell) for row in sheet.rows[:10] for cell in row]
    return all(any(folded(name) in cell for cell in cells) for name in source.wishes.columns)


def _read_sheet(source: Source, sheet: Sheet, named: TableSpec | None) -> None:
    source.findings += sheet.findings
    used = {index for row in sheet.rows for index, cell in enumerate(row) if cell}
    if len(used) > 1 or (used and source.wishes.columns):
        read_table(source, sheet, named)
    elif used:
        (index,) = used
        read_lines(source, ["".join(row) for row in sheet.rows], named)
        for row, _index in sheet.kinds:
            source.findings += workbook_damage(source, sheet, row, [index])


def _settle_tables(source: Source, as_written: bool) -> None:
    """Give each batch its table. In a file of several kinds, --as picks; otherwise it decides."""
    batches = [batch for batch in source.batches if batch.cards]
    if not batches:
        message = _("No cards were found in this file. Check that it is the right one.")
        source.findings.append(warning("no-cards", message, source.file))
    if source.asked and len({batch.spec.name for batch in batches if batch.spec}) > 1:
        batches = [batch for batch in batches if batch.spec in (None, source.asked)]
    source.batches = []
    for batch in batches:
        spec = source.asked or batch.spec or _guess_table(source, batch.cards)
        cards = batch.cards if as_written else [_plain(card, spec) for card in batch.cards]
        source.batches.append(Batch(spec, cards))


def _guess_table(source: Source, cards: Sequence[NewCard]) -> TableSpec:
    headers = {header for card in cards for header in card.cells}
    known = {spec.name: sum(bool(column_key(h, spec)) for h in headers) for spec in source.specs}
    fitting = [spec for spec in source.specs if known[spec.name] == max(known.values())]
    wordings = {h for h in headers if (column_key(h, fitting[0]) or "").startswith(source.wording)}
    texts = [clean(text) for card in cards for h, text in card.cells.items() if h in wordings]
    spec = table_mentioned(source.path.stem, source.specs) or table_for_texts(texts, fitting)
    if spec is None:
        raise which_table(source.specs, source.file)
    return spec


def _plain(card: NewCard, spec: TableSpec) -> NewCard:
    return replace(card, cells={h: clean(plain_text(text, spec)) for h, text in card.cells.items()})


def _add(edit: Edit, draft: Draft, source: Source, cards: Sequence[NewCard]) -> None:
    """A sender's own columns stay out of the deck, since a form's may hold e-mail addresses."""
    spec, wishes = draft.spec, source.wishes
    filled = {header for card in cards for header, text in card.cells.items() if text}
    headers = dict.fromkeys(header for card in cards for header in card.cells if header in filled)
    own = [header for header in headers if not column_key(header, spec)]
    left_out = [] if spec.open_columns else [h for h in own if folded(h) not in draft.columns]
    if left_out:
        message = _("Not imported from {file}, since {table} has no such column: {columns}.")
        columns = listed(quoted(header, 30) for header in left_out)
        edit.outcome.notes.append(
            message.format(file=source.file, table=draft.path.name, columns=columns)
        )
    if spec.open_columns and own and not draft.cards and not edit.deck.game_keys:
        # The columns of an empty table were only suggestions, and the file brings its own.
        brought = set(map(folded, own))
        draft.drop_if_empty(
            n for n in draft.columns if n not in brought and not column_key(n, spec)
        )
    marked = {"set": wishes.set_name} if wishes.set_name else {}
    taken = set(headers) - set(left_out)
    kept = [
        replace(c, cells={h: t for h, t in c.cells.items() if h in taken} | marked) for c in cards
    ]
    add_cards(edit, draft, kept, wishes.lang)
