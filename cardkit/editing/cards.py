"""Adding, changing and removing single cards."""

import re
from collections.abc import Iterable, Mapping, Sequence

from cardkit.deck.fields import field_name, split_language, text_heading
from cardkit.deck.header import clean, column_key
from cardkit.deck.model import Deck
from cardkit.deck.schema import FOCUS
from cardkit.editing.adding import NewCard, add_cards, refuse_long_cell, required_cells
from cardkit.editing.table_choice import table_asked_for, table_for_texts, which_table
from cardkit.editing.transaction.conflicts import Cells, refuse_changed_cards, refuse_changed_cells
from cardkit.editing.transaction.draft import Draft, Row, is_wording
from cardkit.editing.transaction.edit import Edit
from cardkit.editing.transaction.result import EditResult
from cardkit.editing.transaction.saving import apply_edit
from cardkit.findings import CardkitError, Finding, WrongCall, error, quoted, suggestion
from cardkit.i18n import _, listed
from cardkit.sheets.deck_files import BadFile
from cardkit.strings import folded

_ASSIGNMENT = re.compile(r"([^\W\d][\w -]{0,59})=(.*)", re.DOTALL)


def change_cells(
    deck: Deck,
    changes: Cells,
    *,
    seen: Cells | None = None,
    new_columns: bool = False,
    dry_run: bool = False,
) -> EditResult:
    """Set cells, by card id and then by column, as one step that can be undone.

    `seen` has the cells as the editor last saw them, in the same form; the default is as `deck`
    has them. If one has changed since, nothing is written, and the error is `edit-conflict`.
    """

    def plan(edit: Edit) -> None:
        if seen or edit.deck is not deck:
            refuse_changed_cells(deck, edit.drafts.values(), changes, seen or {})
        for card_id, (draft, row) in _find_rows(edit, changes).items():
            for header, text in changes[card_id].items():
                if column_key(header, draft.spec) == "id":
                    message = _(
                        "An id never changes. To get a new one, remove the card and add it."
                    )
                    raise CardkitError(error("cannot-edit", message, draft.path.name))
                if not (new_columns or _has_column(draft, header)):
                    raise _unknown_column(draft, header)
                for name in draft.names_for(header):
                    _refuse_bad_cell(draft, name, text, row)
                    draft.set(row, name, text, header)

    return apply_edit(deck, plan, dry_run=dry_run)


def remove_cards(
    deck: Deck, ids: Sequence[str], *, seen: Cells | None = None, dry_run: bool = False
) -> EditResult:
    """Remove cards, unless one has changed since it was seen: see `change_cells`."""

    def plan(edit: Edit) -> None:
        if seen or edit.deck is not deck:
            refuse_changed_cards(deck, edit.drafts.values(), ids, seen or {})
        found = _find_rows(edit, ids).values()
        for draft in edit.drafts.values():
            draft.remove(row for _draft, row in found)

    return apply_edit(deck, plan, dry_run=dry_run)


def add_card(deck: Deck, table: str, cells: Mapping[str, str]) -> EditResult:
    """Add one card to the table of that name. CardkitError if it is empty, or there already."""
    filled = {header: clean(text) for header, text in cells.items() if clean(text)}
    if not filled:
        raise CardkitError(error("empty-cell", _("Write something on the card first.")))

    def plan(edit: Edit) -> None:
        draft = edit.drafts[table]
        for header, text in filled.items():
            _refuse_bad_cell(draft, draft.names_for(header)[0], text)
        add_cards(edit, draft, [NewCard(filled)], lang=None, set_name=None)

    result = apply_edit(deck, plan)
    if result.skipped:
        message = _(
            "Write another card, or give the first more copies. The deck has {card} already."
        )
        label = result.skipped[0].card.label(deck.languages[0])
        raise CardkitError(error("duplicate", message.format(card=quoted(label))))
    return result


def add_typed_cards(
    deck: Deck,
    words: Sequence[str],
    *,
    table: str | None = None,
    lang: str | None = None,
    set_name: str | None = None,
    new_columns: bool = False,
    dry_run: bool = False,
) -> EditResult:
    """Each of `words` is a card's text, or COLUMN=VALUE for all of those cards."""
    specs = deck.game.tables
    asked = table_asked_for(table, specs)

    def plan(edit: Edit) -> None:
        drafts = [edit.drafts[spec.name] for spec in ([asked] if asked else specs)]
        texts, cells = _texts_and_cells(words, drafts, new_columns)
        drafts = [d for d in drafts if all(_has_column(d, header) for header in cells)] or drafts
        worded = [text for header, text in cells.items() if is_wording(header, drafts[0].spec)]
        if not (spec := table_for_texts([*texts, *worded], [draft.spec for draft in drafts])):
            raise which_table(specs, several=len(texts) > 1)
        draft = edit.drafts[spec.name]
        for header in cells:
            if not (new_columns or _has_column(draft, header)):
                raise _unknown_column(draft, header)
            _refuse_bad_cell(draft, draft.names_for(header)[0], cells[header])
        if spec.any_language:
            each_own = [{text_heading(draft.table): text} for text in texts]
        else:
            each_own = required_cells(spec, texts)
        cards = [NewCard(own | cells) for own in each_own or [{}]]
        add_cards(edit, draft, cards, lang=lang, set_name=set_name and _typed(set_name))

    return apply_edit(deck, plan, dry_run=dry_run)


def assignments(words: Iterable[str]) -> dict[str, str]:
    """COLUMN=VALUE arguments."""
    cells = {}
    for word in map(_typed, words):
        header, equals, text = word.partition("=")
        if not (equals and header.strip()):
            message = _("{word} does not say which column to change. Write COLUMN=VALUE.")
            raise WrongCall(message.format(word=quoted(word)))
        cells[header] = text
    return cells


def _texts_and_cells(
    words: Sequence[str], drafts: Sequence[Draft], new_columns: bool
) -> tuple[list[str], dict[str, str]]:
    """Part the arguments into card texts and COLUMN=VALUE cells. A lone Love=work is a text."""
    texts, cells = [], {}
    for position, word in enumerate(map(_typed, words)):
        match = _ASSIGNMENT.fullmatch(word)
        known = match and any(_has_column(draft, match[1]) for draft in drafts)
        like_a_column = match and (new_columns or (len(match[1]) > 2 and " " not in match[1]))
        if match and (known or (position and like_a_column)):
            cells[match[1]] = clean(match[2])
        else:
            texts.append(word)
    return texts, cells


def _has_column(draft: Draft, header: str) -> bool:
    if (draft.spec.any_language and draft.columns_of(header)) or draft.switched_names(header):
        return True
    return bool(column_key(header, draft.spec)) or folded(header) in draft.columns


def _refuse_bad_cell(draft: Draft, name: str, text: str, row: Row | None = None) -> None:
    """The rest is checked by reading the table back, but `focus` is read only when drawn."""
    place = row.card.row if row and row.card else None
    refuse_long_cell(draft, name, clean(text), place)
    has_pictures = draft.table and "pictures" in draft.table.switches
    if field_name(split_language(name)[0], draft.spec) != FOCUS.name or not (
        has_pictures or draft.spec.column(FOCUS.name)
    ):
        return
    from cardkit.drawing.photos import parse_focus

    try:
        parse_focus(clean(text))
    except BadFile as problem:
        column = draft.header_of(name)
        raise CardkitError(
            error(problem.code, str(problem), draft.path.name, place, column)
        ) from None


def _typed(text: str) -> str:
    """The argument, refused if a terminal in the wrong encoding has garbled it."""
    if re.search("[\0\ud800-\udfff]", text):
        raise WrongCall(
            _("Your terminal sent letters that cannot be read. Set it to UTF-8, or import a file.")
        )
    return clean(text)


def _unknown_column(draft: Draft, header: str) -> CardkitError:
    known = dict.fromkeys([*draft.columns, *(column.name for column in draft.spec.columns)])
    sentences = (
        _("There is no column {name}.").format(name=quoted(header)),
        suggestion(header, (name for name in known if name != "id")),
        _("To make the column, add --new-column."),
    )
    return CardkitError(error("missing-column", " ".join(sentences), draft.path.name))


def _find_rows(edit: Edit, ids: Iterable[str]) -> dict[str, tuple[Draft, Row]]:
    holders: dict[str, list[tuple[Draft, Row]]] = {}
    for draft in edit.drafts.values():
        for row in draft.rows:
            if row.card:
                holders.setdefault(row.card.id, []).append((draft, row))
    faults = [
        _not_one_card(each, holders) for each in ids if len(holders.get(clean(each), ())) != 1
    ]
    if faults:
        raise CardkitError(*faults)
    return {card_id: holders[clean(card_id)][0] for card_id in ids}


def _not_one_card(card_id: str, holders: Mapping[str, list[tuple[Draft, Row]]]) -> Finding:
    if cards := [row.card for _draft, row in holders.get(clean(card_id), ()) if row.card]:
        message = _(
            "The id {id} is in rows {rows}, so it does not say which card is meant. "
            "Give each its own id in your spreadsheet."
        )
        text = message.format(id=quoted(card_id), rows=listed(card.row for card in cards))
        return cards[-1].error("duplicate-id", text, "id")
    message = _("No card in this deck has the id {id}. “cardkit list” shows the ids.")
    return error("unknown-id", message.format(id=quoted(card_id)))
