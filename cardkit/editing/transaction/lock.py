"""One writer at a time in a deck. The system lets go of the lock when its holder dies."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from cardkit.findings import CardkitError, Finding, error
from cardkit.i18n import _
from cardkit.sheets.journal import is_table_name, recover
from cardkit.sheets.records import OWN_FOLDER

_PATIENCE_SECONDS = 60


@contextmanager
def locked(folder: Path) -> Iterator[list[Finding]]:
    """Hold the deck's lock and finish any interrupted write; yields the findings about that."""
    with ExitStack() as held:
        # All take the locks in one order, so no two wait for each other.
        for each in sorted({Path(os.path.realpath(folder)), *_shared_folders(folder)}):
            held.callback(_acquired(each).release)
        recovered: list[Finding] = []
        try:
            yield (recovered := recover(folder))
        except CardkitError as problem:
            if recovered:  # said only this once, so also by a command that fails
                raise CardkitError(*recovered, *problem.findings) from None
            raise


def _shared_folders(folder: Path) -> Iterator[Path]:
    """Where the tables lie that the deck only links to, and that other decks may write too."""
    links = (path for path in folder.iterdir() if is_table_name(path.name) and path.is_symlink())
    folders = (Path(os.path.realpath(link)).parent for link in links)
    # Where we cannot make a lock, we cannot replace the table either.
    return (each for each in folders if os.access(each, os.W_OK))


def _acquired(folder: Path) -> FileLock:
    (folder / OWN_FOLDER).mkdir(exist_ok=True)
    # The file stays in place, so that every writer, of any version, locks the same one.
    lock = FileLock(folder / OWN_FOLDER / "lock", preserve_lock_file=True)
    try:
        lock.acquire(_PATIENCE_SECONDS, poll_interval=0.02)
    except Timeout:
        message = _("Another cardkit command is changing this deck. Try again when it ends.")
        raise CardkitError(error("deck-busy", message)) from None
    return lock
