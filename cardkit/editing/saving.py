"""Carrying out an edit, or undoing one, so that nothing is lost whatever else is going on."""

import os
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from cardkit.deck.load import load_deck
from cardkit.deck.locate import table_files
from cardkit.deck.model import Deck
from cardkit.editing import history
from cardkit.editing.edit import Edit
from cardkit.editing.lock import locked
from cardkit.editing.outcome import Changed, Outcome
from cardkit.findings import CardkitError, Finding, error, warning
from cardkit.i18n import _, listed
from cardkit.sheets.atomic import write_atomically
from cardkit.sheets.journal import OWN_FOLDER, content, digest, replace_together

Plan = Callable[[Edit], None]


def carry_out(deck: Deck, plan: Plan, *, dry_run: bool = False, force: bool = False) -> Outcome:
    """The plan is made with no lock, and made again if the deck turns out to have changed."""
    if not dry_run:
        _refuse_starter(deck)
    edit = _planned(deck, plan, force)
    edit.outcome.dry_run = dry_run
    if dry_run or not edit.files:
        return edit.outcome
    with _explaining_failure(), locked(deck.folder):
        if _is_stale(edit):
            edit = _planned(load_deck(deck.folder), plan, force)
        if edit.files:
            _save(edit)
    return edit.outcome


def _planned(deck: Deck, plan: Plan, force: bool) -> Edit:
    if not deck.readable:
        raise CardkitError(*deck.findings)
    edit = Edit(deck, force=force)
    plan(edit)
    edit.finish()
    return edit


def _is_stale(edit: Edit) -> bool:
    folder = edit.deck.folder
    for draft in edit.drafts.values():
        sheet = draft.table and draft.table.sheet
        if table_files(folder, draft.spec) != ([sheet.path] if sheet else []):
            return True
        if sheet and sheet.dialect and content(sheet.path) != sheet.data:
            return True
    return history.used_ids(folder) != edit.remembered_ids


def _save(edit: Edit) -> None:
    folder = edit.deck.folder
    _refuse_protected(folder, edit.files)
    step = history.record_step(folder, edit.files)
    try:
        history.remember_ids(folder, edit.taken_ids)
        replace_together(folder, edit.files)
    except OSError:
        if all(content(folder / name) == data for name, data in step.before.items()):
            step.forget()
        raise
    history.forget_oldest_steps(folder)
    edit.outcome.findings += _open_elsewhere(folder, edit.files)


def undo(deck: Deck, *, force: bool = False) -> Outcome:
    """Bring back the files as they were before the last edit."""
    _refuse_starter(deck)
    folder = deck.folder
    message = _("There is nothing to undo. Only changes made by cardkit's commands can be undone.")
    nothing = CardkitError(error("nothing-to-undo", message))
    if not (folder / OWN_FOLDER).is_dir():
        raise nothing
    with _explaining_failure(), locked(folder):
        if (step := history.last_step(folder)) is None:
            raise nothing
        before = load_deck(folder)
        _refuse_protected(folder, step.before)
        kept = _set_aside_later_changes(folder, step, force)
        replace_together(folder, step.before)
        step.forget()
        outcome = _difference(before, load_deck(folder))
    outcome.written = list(step.before)
    outcome.notes = [_("The last edit of {files} is undone.").format(files=listed(step.before))]
    outcome.findings = [*kept, *_open_elsewhere(folder, step.before)]
    return outcome


def _set_aside_later_changes(folder: Path, step: history.Step, force: bool) -> list[Finding]:
    findings = []
    for name, after in step.after.items():
        data = content(folder / name)
        if data is None or digest(data) == after or data == step.before[name]:
            continue
        if not force:
            message = _(
                "The file has been changed since cardkit's last edit, and undoing would lose "
                "that change too. Add --force to undo all the same; a copy of the file is kept."
            )
            raise CardkitError(error("changed-meanwhile", message, name))
        copy = folder / OWN_FOLDER / f"replaced-{(digest(data) or '')[:8]}-{name}"
        write_atomically(copy, data)
        message = _("The file as you had changed it is kept as {copy}.").format(copy=copy)
        findings.append(warning("changed-meanwhile", message, name))
    return findings


def _difference(before: Deck, after: Deck) -> Outcome:
    old, new = ({card.id: card for card in deck.cards} for deck in (before, after))
    return Outcome(
        after.languages,
        added=[card for card in after.cards if card.id not in old],
        changed=[Changed(c) for c in after.cards if old.get(c.id, c).content() != c.content()],
        removed=[card for card in before.cards if card.id not in new],
    )


def _refuse_starter(deck: Deck) -> None:
    if deck.starter:
        message = _(
            "A starter deck cannot be edited. Make a copy of your own with "
            "“cardkit new {game} FOLDER”, and edit that."
        )
        raise CardkitError(error("cannot-edit", message.format(game=deck.game.name)))


def _refuse_protected(folder: Path, names: Iterable[str]) -> None:
    """Renaming over a file would get round its write protection."""
    for name in names:
        path = folder / name
        if path.exists() and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
            message = _("The file is write-protected. Allow writing to it, and try again.")
            raise CardkitError(error("cannot-edit", message, name))


def _open_elsewhere(folder: Path, names: Iterable[str]) -> Iterator[Finding]:
    for name in names:
        if (folder / f".~lock.{name}#").exists() or (folder / f"~${name}").exists():
            message = _(
                "The file seems to be open in a spreadsheet. Reload it there before you save, "
                "or this change will be overwritten."
            )
            yield warning("file-open", message, name)


@contextmanager
def _explaining_failure() -> Iterator[None]:
    try:
        yield
    except OSError as problem:
        message = _(
            "The deck could not be written ({cause}), and is as it was. Close its files in your "
            "spreadsheet, check that the disk has room and that you may write in the folder, "
            "and try again."
        )
        text = message.format(cause=problem.strerror or problem)
        raise CardkitError(error("file-error", text)) from None
