"""The pictures, fonts and layouts in a deck's folder that its style can name."""

import contextlib
import re
from collections.abc import Sequence
from pathlib import Path

from cardkit.atomic import write_atomically
from cardkit.deck.model import SETTINGS_FILE, Deck
from cardkit.drawing.photos import ART_SUFFIXES, SUFFIXES
from cardkit.editing.settings.changes import Change, change_settings
from cardkit.editing.settings.files import FileEdit
from cardkit.editing.transaction.saving import explaining_failure, refuse_starter
from cardkit.findings import CardkitError, error, quoted
from cardkit.i18n import _, listed
from cardkit.layout.font_settings import FONT_KEYS
from cardkit.paths import new_names
from cardkit.sheets.records import content
from cardkit.strings import folded

FONT_SUFFIXES = (".ttf", ".otf")
PICTURE_SUFFIXES = (*SUFFIXES, *ART_SUFFIXES)


def files_in(deck: Deck, suffixes: Sequence[str]) -> list[str]:
    """The names of such files at the top of the deck's folder."""
    paths = (path for path in deck.folder.iterdir() if path.suffix.lower() in suffixes)
    names = (path.name for path in paths if path.is_file() and path.name.isprintable())
    return sorted(name for name in names if name != SETTINGS_FILE and not name.startswith("."))


def use_file(deck: Deck, change: Change, data: bytes) -> FileEdit:
    """Put a picture or font in the deck's folder, named after the change's value, and use it.

    No file is replaced, and one that cannot be used is not kept. `undo` leaves the file.
    """
    refuse_starter(deck)
    given = Path(change.value)
    suffixes = FONT_SUFFIXES if change.key.name in FONT_KEYS else PICTURE_SUFFIXES
    if given.suffix.lower() not in suffixes:
        message = _("Choose a file that ends in {suffixes}. {name} cannot be used here.")
        text = message.format(suffixes=listed(suffixes, "or"), name=quoted(given.name))
        raise CardkitError(error("bad-value", text))
    with explaining_failure():
        path = _place(deck.folder, given, data)
        if is_new := not path.exists():
            write_atomically(path, data)
    try:
        return change_settings(deck, [change._replace(value=path.name)])
    except BaseException:
        if is_new:
            with contextlib.suppress(OSError):
                path.unlink()
        raise


def _place(folder: Path, given: Path, data: bytes) -> Path:
    """A name that is free on every system, or that holds these very bytes."""
    stem = re.sub(r"[^\w-]+", "-", given.stem)[:50].strip("-") or "file"
    taken = {folded(path.name): path for path in folder.iterdir()}
    names = (each + given.suffix.lower() for each in new_names(stem))
    name = next(n for n in names if folded(n) not in taken or content(taken[folded(n)]) == data)
    return taken.get(folded(name), folder / name)
