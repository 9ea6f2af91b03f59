"""Adding cards to a table, but not those that it has already."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from cardkit.deck.model import Card
from cardkit.deck.schema import TableSpec
from cardkit.deck.words import folded, quoted
from cardkit.editing.draft import Draft, Origin, Row
from cardkit.editing.edit import Edit
from cardkit.findings import warning
from cardkit.i18n import LANGUAGES, _


@dataclass(frozen=True)
class NewCard:
    # By header, in any spelling that the table understands.
    cells: Mapping[str, str]
    origin: Origin = field(default_factory=Origin)


def required_cells(spec: TableSpec, texts: Sequence[str]) -> list[dict[str, str]]:
    """A card for each text; where a card is several numbers, 3 7 and 3-7 both make one."""
    names = [column.name for column in spec.columns if column.required]
    if len(names) > 1:
        texts = [part for text in texts for part in re.split(r"(?<=\d) ?[-–/,; ] ?(?=\d)", text)]
    starts = range(0, len(texts), len(names))
    return [dict(zip(names, texts[start : start + len(names)], strict=False)) for start in starts]


def add_cards(edit: Edit, draft: Draft, cards: Sequence[NewCard], lang: str | None) -> None:
    """`lang` is the language of a text whose column names none."""
    written = dict.fromkeys(header for card in cards for header in card.cells)
    names = {header: draft.names_for(header, lang) for header in written}
    lacking = {name: h for h in written for name in names[h] if name not in draft.columns}
    for name, header in lacking.items():
        draft.add_column(name, header)
    values = [
        {name: text for header, text in card.cells.items() if text for name in names[header]}
        for card in cards
    ]
    known = _KnownCards(draft)
    for card, cells, preview in zip(cards, values, draft.preview(values), strict=True):
        if preview and (twin := known.find(preview)):
            if not _fill_in_languages(draft, twin, cells, card.origin):
                edit.skips.append((twin, card.origin.file, card.origin.row))
            continue
        row = add_row(edit, draft, cells, card.origin)
        if preview:
            known.note(preview, row)
    draft.drop_if_empty(lacking)


def add_row(edit: Edit, draft: Draft, cells: Mapping[str, str], origin: Origin) -> Row:
    """Add a card under the id that it brings, or under a new one if that has been used."""
    if (wanted := cells.get("id")) and not edit.claim_id(wanted):
        message = _("The id {id} has been used before, so this card gets a new one.")
        text = message.format(id=quoted(wanted))
        edit.outcome.findings.append(warning("id-replaced", text, origin.file, origin.row))
        cells = {**cells, "id": ""}
    return draft.add(cells, origin)


def _fill_in_languages(draft: Draft, row: Row, cells: Mapping[str, str], origin: Origin) -> bool:
    """Give a card that is there the translations that it lacks."""
    wording = draft.spec.wording
    names = [f"{wording.name}_{lang}" for lang in LANGUAGES] if wording else []
    lacking = [name for name in names if name in cells and not row.at(draft.columns.get(name))]
    if not lacking or (wording and row.at(draft.columns.get(wording.name))):
        return False
    row.origin = origin
    for name in lacking:
        draft.set(row, name, cells[name])
    return True


class _KnownCards:
    """Two cards are the same if they read the same in every language that both have."""

    def __init__(self, draft: Draft) -> None:
        self._by_text: dict[tuple[str, str], list[tuple[dict[str, str], Row]]] = {}
        edited = [row for row in draft.rows if row.is_new or row.changes]
        previews = dict(zip(edited, draft.preview([*map(draft.values, edited)]), strict=True))
        for row in draft.rows:
            if card := previews.get(row, row.card):
                self.note(card, row)

    def note(self, card: Card, row: Row) -> None:
        texts = dict(_texts(card))
        for key in texts.items():
            self._by_text.setdefault(key, []).append((texts, row))

    def find(self, card: Card) -> Row | None:
        texts = dict(_texts(card))
        for key in texts.items():
            # The newest few will do, and keep a file of near twins from taking quadratic time.
            for others, row in self._by_text.get(key, [])[-20:]:
                if all(others.get(lang, text) == text for lang, text in texts.items()):
                    return row
        return None


def _texts(card: Card) -> Iterator[tuple[str, str]]:
    if card.wording_key is None:
        yield "", card.identity()
    for lang in LANGUAGES:
        if text := card.wording.get(lang):
            yield lang, folded(text)
