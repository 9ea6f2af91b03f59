"""Saving an edit safely, whatever other programs do to the deck meanwhile."""

import os
import stat
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from cardkit.deck.load import load_deck
from cardkit.deck.locate import table_files
from cardkit.deck.model import Deck
from cardkit.editing.transaction import history
from cardkit.editing.transaction.edit import Edit
from cardkit.editing.transaction.lock import locked
from cardkit.editing.transaction.result import EditResult
from cardkit.findings import CardkitError, Finding, error, warning
from cardkit.i18n import _
from cardkit.sheets.journal import Files, is_under_way, replace_together
from cardkit.sheets.records import content

Plan = Callable[[Edit], None]


def apply_edit(deck: Deck, plan: Plan, *, dry_run: bool = False, force: bool = False) -> EditResult:
    """Plan the edit, then lock and save. It is always planned on the files as they are now."""
    if not dry_run:
        refuse_starter(deck)
    edit = _planned(load_deck(deck.folder) if _is_stale(deck) else deck, plan, force)
    edit.result.dry_run = dry_run
    if dry_run or not (edit.files or is_under_way(deck.folder)):
        return edit.result
    with explaining_failure(), locked(deck.folder) as recovered:
        if _is_stale(edit.deck) or history.used_ids(deck.folder) != edit.remembered_ids:
            edit = _planned(load_deck(deck.folder), plan, force)
        if edit.files:
            _save(edit)
    edit.result.findings += recovered
    return edit.result


def _planned(deck: Deck, plan: Plan, force: bool) -> Edit:
    if not deck.readable:
        raise CardkitError(*deck.findings)
    edit = Edit(deck, force=force)
    plan(edit)
    edit.finish()
    return edit


def _is_stale(deck: Deck) -> bool:
    """Whether a table that can be written has changed since the deck was read."""
    for spec in deck.game.tables:
        sheet = deck.tables[spec.name].sheet if spec.name in deck.tables else None
        if table_files(deck.folder, spec) != ([sheet.path] if sheet else []):
            return True
        if sheet and sheet.dialect and content(sheet.path) != sheet.data:
            return True
    return False


def _save(edit: Edit) -> None:
    folder = edit.deck.folder
    refuse_protected(folder, edit.files)
    history.remember_ids(folder, edit.deck.cards, edit.result.removed)
    receipt = edit.receipt() if edit.receipt else None
    replace_as_step(folder, edit.originals, edit.files, receipt, edit.pictures)
    # The edit is made by now, and the next one remembers the ids if this fails.
    with suppress(OSError):
        history.remember_ids(folder, edit.result.added)
    edit.result.findings += open_file_warnings(folder, edit.files)


def replace_as_step(
    folder: Path,
    old: Files,
    new: Files,
    receipt: history.Receipt | None = None,
    pictures: Mapping[str, str | None] | None = None,
) -> None:
    """Write the files so that `undo` can bring the old ones back. The caller holds the lock."""
    step = history.record_step(folder, old, new, receipt, pictures or {})
    try:
        replace_together(folder, old, new)
    except BaseException:
        if not any(content(folder / name) == data for name, data in new.items()):
            step.forget()
        raise
    history.forget_oldest_steps(folder)


def refuse_starter(deck: Deck) -> None:
    if deck.starter:
        message = _(
            "A starter deck cannot be edited. Make a copy of your own with "
            "“cardkit new {game} FOLDER”, and edit that."
        )
        raise CardkitError(error("cannot-edit", message.format(game=deck.game.name)))


def refuse_protected(folder: Path, names: Iterable[str]) -> None:
    """Raise CardkitError for a write-protected file, which a rename would replace anyway."""
    for name in names:
        path = folder / name
        if path.exists() and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
            message = _("The file is write-protected. Allow writing to it, and try again.")
            raise CardkitError(error("cannot-edit", message, name))


def open_file_warnings(folder: Path, names: Iterable[str]) -> Iterator[Finding]:
    for name in names:
        if (folder / f".~lock.{name}#").exists() or (folder / f"~${name}").exists():
            message = _(
                "The file seems to be open in a spreadsheet. Reload it there before you save, "
                "or this change will be overwritten."
            )
            yield warning("file-open", message, name)


@contextmanager
def explaining_failure() -> Iterator[None]:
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
