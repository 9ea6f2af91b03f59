"""Adding cards to a table, but not those that it has already."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from cardkit import limits
from cardkit.deck.schema import TEXT, TableSpec
from cardkit.editing.existing_cards import KnownCards, Twin
from cardkit.editing.transaction.draft import Draft, Origin, Row, placed
from cardkit.editing.transaction.edit import Edit
from cardkit.findings import CardkitError, error, quoted, warning
from cardkit.i18n import _, listed
from cardkit.sheets.sheet import too_long_cell


@dataclass(frozen=True)
class NewCard:
    # By header, in any spelling that the table understands.
    cells: Mapping[str, str]
    origin: Origin = field(default_factory=Origin)
    # The set that it goes in if it is new, and neither its cells nor --set name one.
    pack: str = ""


def required_cells(spec: TableSpec, texts: Sequence[str]) -> list[dict[str, str]]:
    """A card for each text; where a card is several numbers, 3 7 and 3-7 both make one."""
    names = spec.required
    if not names:
        return [{TEXT.name: text} for text in texts]
    if len(names) > 1:
        texts = [part for text in texts for part in re.split(r"(?<=\d)[-–/,;\s]+(?=\d)", text)]
    starts = range(0, len(texts), len(names))
    return [dict(zip(names, texts[start : start + len(names)], strict=False)) for start in starts]


def add_cards(
    edit: Edit,
    draft: Draft,
    cards: Sequence[NewCard],
    *,
    lang: str | None,
    set_name: str | None,
    update: bool = False,
    fill: Collection[str] = (),
) -> list[Row | None]:
    """Give the row that each card got, or None where the table had the card.

    `lang` is that of a text whose column names none. `update` lets a twin take new cells, and
    `fill` names the columns where it takes those that it has empty.
    """
    values, lacking = in_columns(draft, cards, lang)
    marked = {"set": set_name} if set_name else {}
    known = KnownCards(draft, values, loose=update)
    rows: list[Row | None] = []
    for card, cells, preview in zip(cards, values, draft.preview(values), strict=True):
        if preview and (twin := known.find(preview, cells)):
            _merge_into_twin(edit, draft, twin, card.origin, update, fill)
            rows.append(None)
            continue
        if namesake := known.namesake(cells):
            message = _(
                "{card} is added beside another card of that name. "
                "To change that card instead, import with --update."
            )
            text = message.format(card=quoted(namesake.label(draft.deck.languages[0])))
            if card.origin.file:
                edit.result.findings.append(placed(warning("same-name", text), card.origin))
        pack = {"set": card.pack} if card.pack and not cells.get("set") else {}
        rows.append(row := draft.add(cells | pack | marked, card.origin))
        if preview:
            known.note(preview, row)
    draft.drop_if_empty(lacking)
    return rows


def in_columns(
    draft: Draft, cards: Sequence[NewCard], lang: str | None
) -> tuple[list[dict[str, str]], list[str]]:
    """Each card's cells by the table's names for them, and the columns that had to be made."""
    written = dict.fromkeys(header for card in cards for header in card.cells)
    names = {header: draft.names_for(header, lang) for header in written}
    lacking = {name: h for h in written for name in names[h] if name not in draft.columns}
    for name, header in lacking.items():
        draft.add_column(name, header)
    return [_by_column(card, names) for card in cards], list(lacking)


def _by_column(card: NewCard, names: Mapping[str, Sequence[str]]) -> dict[str, str]:
    cells: dict[str, str] = {}
    headers: dict[str, str] = {}
    for header, text in card.cells.items():
        for name in names[header]:
            if not cells.get(name):
                cells[name], headers[name] = text, header
            elif text and text != cells[name]:
                message = _(
                    "{first} and {second} both stand for {name}, and only one can be kept. "
                    "Rename one of them, or name the language with --lang."
                )
                text = message.format(first=quoted(headers[name]), second=quoted(header), name=name)
                origin = card.origin
                raise CardkitError(error("duplicate-column", text, origin.file, origin.row, header))
    return cells


def _merge_into_twin(
    edit: Edit, draft: Draft, twin: Twin, origin: Origin, update: bool, fill: Collection[str]
) -> None:
    """Give an existing card the translations that it lacks, and report what else differs."""
    taken = twin.translations | {
        name: text
        for name, text in twin.differences.items()
        if update or (name in fill and not twin.row.at(draft.columns.get(name)))
    }
    if taken:
        twin.row.origin = origin
    else:
        edit.skips.append((twin.row, origin))
    for name, text in taken.items():
        draft.set(twin.row, name, text)
    if refused := {name: text for name, text in twin.differences.items() if name not in taken}:
        message = _(
            "{card} is in the deck already, and does not get these cells: {cells}. "
            "To change it, use “cardkit edit” or “cardkit import --update”."
        )
        text = message.format(
            card=quoted(twin.card.label(draft.deck.languages[0])),
            cells=listed(f"{name} {quoted(text)}" for name, text in refused.items()),
        )
        edit.result.findings.append(warning("card-differs", text, origin.file, origin.row))


def refuse_long_cell(draft: Draft, name: str, text: str, row: int | None = None) -> None:
    if len(text) > limits.CELL_CHARACTERS:
        raise too_long_cell(draft.path.name, row, draft.header_of(name))
