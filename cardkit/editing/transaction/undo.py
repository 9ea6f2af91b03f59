"""`undo`: bringing back the files as they were before the last edit."""

from contextlib import suppress

from cardkit.deck.load import load_deck
from cardkit.deck.model import Card, Deck
from cardkit.editing.transaction import history
from cardkit.editing.transaction.added_pictures import remove_unused
from cardkit.editing.transaction.draft import Draft
from cardkit.editing.transaction.lock import locked
from cardkit.editing.transaction.result import Changed, EditResult
from cardkit.editing.transaction.saving import (
    explaining_failure,
    open_file_warnings,
    refuse_protected,
    refuse_starter,
)
from cardkit.findings import CardkitError, Finding, error, warning
from cardkit.i18n import _, listed
from cardkit.sheets.journal import Files, replace_together, set_aside
from cardkit.sheets.records import ADDRESSES, OWN_FOLDER, content, digest


def undo_last_edit(deck: Deck, *, force: bool = False) -> EditResult:
    refuse_starter(deck)
    folder = deck.folder
    message = _("There is nothing to undo. Only changes made by cardkit's commands can be undone.")
    nothing = error("nothing-to-undo", message)
    if not (folder / OWN_FOLDER).is_dir():
        raise CardkitError(nothing)
    with explaining_failure(), locked(folder) as recovered:
        if (step := history.last_step(folder)) is None:
            raise CardkitError(nothing)
        before = load_deck(folder)
        refuse_protected(folder, step.before)
        now = {name: content(folder / name) for name in step.before}
        kept = _set_aside_later_changes(before, step, now, force)
        history.remember_ids(folder, before.cards)
        replace_together(folder, now, step.before)
        step.forget()
        outcome = _difference(before, after := load_deck(folder))
        if not kept:  # or the user's version, which is set aside, may name them
            remove_unused(after, step.pictures)
        with suppress(OSError):  # the step is undone by now
            history.remember_ids(folder, (), outcome.removed)
    outcome.written = [name for name in step.before if name != ADDRESSES]
    outcome.notes = [_("The last edit of {files} is undone.").format(files=listed(outcome.written))]
    outcome.findings = [*recovered, *kept, *open_file_warnings(folder, step.before)]
    return outcome


def _set_aside_later_changes(
    deck: Deck, step: history.Step, now: Files, force: bool
) -> list[Finding]:
    findings = []
    for name, data in now.items():
        if name == ADDRESSES or digest(data) == step.after[name] or data == step.before[name]:
            continue
        if not force:
            message = _(
                "The file has been changed since cardkit's last edit, and undoing would lose "
                "that change too. Add --force to undo all the same; a copy of the file is kept."
            )
            raise CardkitError(error("changed-meanwhile", message, name))
        if data is not None:
            copy = set_aside(deck.folder, name, data)
            message = _("The file as you had changed it is kept as {copy}.").format(copy=copy)
            findings.append(warning("changed-meanwhile", message, name))
    return findings


def _difference(before: Deck, after: Deck) -> EditResult:
    old, new = _cells_by_id(before), _cells_by_id(after)
    outcome = EditResult(after.languages)
    outcome.removed = [card for card in before.cards if card.id not in new]
    outcome.added = [card for card in after.cards if card.id not in old]
    for card_id, (card, cells) in new.items():
        if card_id in old and (was := old[card_id][1]) != cells:
            pairs = {name: (was.get(name, ""), cells.get(name, "")) for name in was | cells}
            outcome.changed.append(Changed(card, {n: p for n, p in pairs.items() if p[0] != p[1]}))
    return outcome


def _cells_by_id(deck: Deck) -> dict[str, tuple[Card, dict[str, str]]]:
    drafts = [Draft(deck, spec) for spec in deck.game.tables]
    return {
        row.id: (row.card, {draft.header_of(n): text for n, text in draft.values(row).items()})
        for draft in drafts
        for row in draft.rows
        if row.card
    }
