"""Taking back an exported workbook: additions, changes and removals, by id."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field

from cardkit.deck.table import Table, find_header
from cardkit.deck.words import folded, quoted
from cardkit.editing.draft import Draft, Origin, Row, named_columns
from cardkit.editing.edit import Edit
from cardkit.editing.naming import table_called
from cardkit.editing.sources import Source, unread_tab
from cardkit.editing.stamp import TAB, Stamp, fingerprint
from cardkit.findings import CardkitError, Finding, error, warning
from cardkit.i18n import _
from cardkit.sheets import Sheet
from cardkit.sheets.sheet import column_letter


@dataclass(frozen=True, eq=False)
class Line:
    """A row of the workbook."""

    row: int
    id: str
    values: dict[str, str]
    fingerprint: str


@dataclass
class Comparison:
    """One tab beside the table as it is now."""

    draft: Draft
    table: Table
    # Each card's id and fingerprint when the workbook was made.
    exported: set[tuple[str, str]]
    pairs: dict[Row, Line] = field(default_factory=dict)
    only_in_deck: list[Row] = field(default_factory=list)
    only_in_workbook: list[Line] = field(default_factory=list)

    @property
    def differs(self) -> bool:
        return bool(self.only_in_deck or self.only_in_workbook) or any(
            self.draft.values(row) != line.values for row, line in self.pairs.items()
        )

    def keep_only_workbook_edits(self) -> None:
        """Leave out what differs only because the deck has changed since the export."""
        ids = {card_id for card_id, _print in self.exported}

        def is_edited(line: Line) -> bool:
            return (line.id, line.fingerprint) not in self.exported

        self.pairs = {row: line for row, line in self.pairs.items() if is_edited(line)}
        self.only_in_deck = [row for row in self.only_in_deck if _id(row) in ids]
        self.only_in_workbook = [*filter(is_edited, self.only_in_workbook)]


def take_back(edit: Edit, source: Source, stamp: Stamp, sheets: Sequence[Sheet]) -> None:
    findings = edit.outcome.findings
    comparisons = list(compare(edit, source.file, stamp, sheets, findings))
    for comparison in comparisons:
        if source.wishes.merge:
            comparison.keep_only_workbook_edits()
        findings += _would_be_lost(comparison)
    if any(finding.code == "changed-meanwhile" for finding in findings) and not edit.force:
        message = _(
            "The deck has changed since this workbook was exported, so nothing is imported. Add "
            "--merge to take the workbook's edits and keep the deck's, or --force to let the "
            "workbook win."
        )
        if source.wishes.merge:
            message = _(
                "These cards have been changed both in the deck and in the workbook, so nothing "
                "is imported. Make them alike, or add --force to let the workbook win for them."
            )
        raise CardkitError(*findings, error("changed-meanwhile", message, source.file))
    for comparison in comparisons:
        _apply(edit, comparison, source, stamp)
    if any(draft.touched for draft in edit.drafts.values()):
        edit.outcome.notes.append(_("To go on editing in a workbook, export the deck again."))


def compare(
    edit: Edit, file: str, stamp: Stamp, sheets: Sequence[Sheet], findings: list[Finding]
) -> Iterator[Comparison]:
    specs = edit.deck.game.tables
    tabs: dict[str, Sheet] = {}
    for sheet in sorted(sheets, key=lambda sheet: folded(sheet.tab) not in edit.drafts):
        if (spec := table_called(sheet.tab, specs)) and spec.name not in tabs:
            tabs[spec.name] = sheet
        elif sheet.rows and not sheet.tab.startswith(TAB):
            findings.append(unread_tab(sheet.tab, file))
    for name, draft in edit.drafts.items():
        if name not in tabs:
            message = _("The workbook has no tab called {tab}, so those cards stay as they are.")
            findings.append(warning("unread-tab", message.format(tab=name), file))
            continue
        place = f"{file} ({tabs[name].tab})"
        table = draft.as_table(tabs[name], find_header(tabs[name], draft.spec, place), place)
        if "id" not in table.indexes:
            message = _("The column id is gone, so the cards cannot be told apart. Put it back.")
            raise CardkitError(error("missing-column", message, place, table.header.row))
        comparison = Comparison(draft, table, set(stamp.cards.get(name, ())))
        _pair(comparison)
        findings += _unread_columns(table)
        yield comparison


def _unread_columns(table: Table) -> Iterator[Finding]:
    read = set(named_columns(table).values())
    filled = {i: r for r in reversed(table.records) for i, cell in enumerate(r.cells) if cell}
    for index in sorted(filled.keys() - read):
        message = _(
            "{value} is not imported, since its column has no name of its own. "
            "Give the column one, and import again."
        )
        text = message.format(value=quoted(filled[index].at(index)))
        yield filled[index].warning("unread-column", text, column_letter(index))


def _id(row: Row) -> str:
    return row.card.id if row.card else ""


def _pair(comparison: Comparison) -> None:
    draft, columns = comparison.draft, named_columns(comparison.table)
    lines = []
    for record in comparison.table.records:
        values = {
            name: text for name, i in columns.items() if name != "id" and (text := record.at(i))
        }
        line = Line(record.row, record.get("id"), values, fingerprint(values))
        # Emptying a row's cells, all but the id, is a way to remove the card.
        if values or (line.id, line.fingerprint) in comparison.exported:
            lines.append(line)
    rows = {row: (_id(row), fingerprint(draft.values(row))) for row in draft.cards}
    # A copied row brings its id along, so the unchanged one is paired first. A row with no id
    # that reads like a card of the deck has been imported before.
    ways: tuple[Callable[[str, str], Hashable], ...] = (
        lambda card_id, content: (card_id, content),
        lambda card_id, _content: card_id,
        lambda _card_id, content: content,
    )
    for key in ways:
        waiting: dict[Hashable, list[Row]] = {}
        for row, known in reversed(rows.items()):
            waiting.setdefault(key(*known), []).append(row)
        unpaired = []
        for line in lines:
            if candidates := waiting.get(key(line.id, line.fingerprint)):
                row = candidates.pop()
                comparison.pairs[row] = line
                del rows[row]
            else:
                unpaired.append(line)
        lines = unpaired
    comparison.only_in_deck, comparison.only_in_workbook = list(rows), lines


def _would_be_lost(comparison: Comparison) -> Iterator[Finding]:
    draft, exported = comparison.draft, comparison.exported
    lang = draft.deck.languages[0]
    exported_ids = {card_id for card_id, _print in exported}
    for row in (*comparison.pairs, *comparison.only_in_deck):
        values, line = draft.values(row), comparison.pairs.get(row)
        if (
            not row.card
            or (_id(row), fingerprint(values)) in exported
            or (line and line.values == values)
        ):
            continue
        message = _("{card} ({id}) has been added since the export, and would be lost.")
        if row.card.id in exported_ids:
            message = _("{card} ({id}) has been changed since the export; that would be lost.")
        text = message.format(card=quoted(row.card.label(lang)), id=row.card.id)
        yield row.card.error("changed-meanwhile", text)
    gone = exported_ids - set(map(_id, draft.cards))
    back = [line for line in comparison.only_in_workbook if line.id in gone]
    for line, card in zip(back, draft.preview([line.values for line in back]), strict=True):
        message = _("{card} ({id}) has left the deck since the export, and would come back.")
        text = message.format(card=quoted(card.label(lang) if card else ""), id=line.id)
        yield error("changed-meanwhile", text, comparison.table.file, line.row)


def _apply(edit: Edit, comparison: Comparison, source: Source, stamp: Stamp) -> None:
    draft, table = comparison.draft, comparison.table
    columns = named_columns(table)
    headers = {name: table.header.cells[index] or name for name, index in columns.items()}
    lines = [*comparison.pairs.values(), *comparison.only_in_workbook]
    filled = {name for line in lines for name in line.values}
    for name in (name for name in columns if name in filled and name not in draft.columns):
        draft.add_column(name, headers[name])
    edited = set()
    for row, line in comparison.pairs.items():
        row.origin = Origin(table.file, line.row)
        if line.id and line.id != _id(row):
            message = _("An id never changes, so this card keeps {id}.").format(id=_id(row))
            edit.outcome.findings.append(warning("id-kept", message, table.file, line.row))
        if draft.values(row) != line.values:
            edited.add(line.row)
            for name in [name for name in draft.columns if name != "id"]:
                draft.set(row, name, line.values.get(name, ""))
    copied = set(map(_id, draft.cards)) - set(map(_id, comparison.only_in_deck))
    draft.remove(comparison.only_in_deck)
    exported = stamp.columns.get(draft.spec.name, ())
    gone = [name for name in draft.columns if name in exported and name not in columns]
    for name in draft.drop_if_empty(gone, asked_for=True):
        message = _("The column {name} is gone from the workbook, and so from {file}.")
        edit.outcome.notes.append(message.format(name=quoted(name), file=draft.path.name))
    marked = {"set": source.wishes.set_name} if source.wishes.set_name else {}
    for line in comparison.only_in_workbook:
        edited.add(line.row)
        cells = marked | line.values | {"id": "" if line.id in copied else line.id}
        draft.add(cells, Origin(table.file, line.row))
    # A row that is as it was exported brings nothing new, whatever may be wrong with it.
    # A line through it is new, though, and likely meant to remove the card.
    untouched = {record.row for record in table.records} - edited
    edit.outcome.findings += [
        finding
        for finding in table.findings
        if finding.row not in untouched or finding.code == "struck-cell"
        if not _is_about_unnamed_column(finding, table)
    ]


def _is_about_unnamed_column(finding: Finding, table: Table) -> bool:
    return finding.code == "unread-column" and finding.row != table.header.row
