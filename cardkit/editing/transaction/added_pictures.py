"""Pictures that an edit puts in the deck's folder, and that go again if it fails or is undone."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from cardkit.atomic import write_atomically
from cardkit.deck.model import Deck
from cardkit.findings import CardkitError, error, quoted
from cardkit.i18n import _
from cardkit.sheets.records import OWN_FOLDER, content, digest
from cardkit.strings import folded

# Where dropped photos go, and where a workbook's pictures do.
PHOTO_FOLDER, PICTURE_FOLDER = "photos", "pictures"
# A layout that builds a file's name from cells, as in picture = "photos/{name}.jpg".
_BUILT_NAME = re.compile(r"""(picture|icons|back)["']?\s*=\s*["'](?!\{[^{}]*\}["'])[^"'\n]*\{""")


class AddedPictures:
    """Written before the tables that name them."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        # By each one's path in the deck.
        self.digests: dict[str, str | None] = {}

    def write(self, name: str, data: bytes) -> None:
        if name not in self.digests:
            path = path_to_write(self._folder, name)
            path.parent.mkdir(exist_ok=True)
            write_atomically(path, data)
            self.digests[name] = digest(data)

    def take_back(self) -> None:
        for name in self.digests:
            with suppress(OSError):
                _remove(self._folder / name)


def path_to_write(folder: Path, cell: str) -> Path:
    """CardkitError if a link would lead it out of the deck."""
    if not (folder / cell).resolve().is_relative_to(folder.resolve()):
        message = _("{name} is a link to a place outside the deck. Make it an ordinary folder.")
        raise CardkitError(error("cannot-edit", message.format(name=quoted(cell.split("/")[0]))))
    return folder / cell


def remove_unused(deck: Deck, digests: Mapping[str, object]) -> None:
    """Remove those that are as they were written, and that nothing in the deck may name."""
    if not (digests and deck.readable):
        return
    try:
        written = folded("\n".join(_all_written(deck)))
    except OSError:
        return
    if _BUILT_NAME.search(written):
        return
    for name, stored in digests.items():
        path = deck.folder.resolve() / name
        is_named = re.search(rf"(?<!\w){re.escape(folded(path.name))}", written)
        with suppress(OSError, ValueError):
            if not is_named and _is_our_place(deck, path) and digest(content(path)) == stored:
                _remove(path)


def _all_written(deck: Deck) -> Iterator[str]:
    """Every cell, setting and layout, whether it is printed today or not."""
    for table in deck.tables.values():
        yield from (cell for row in table.sheet.rows for cell in row)
    for path in deck.folder.rglob("*.[tT][oO][mM][lL]"):
        if OWN_FOLDER not in path.relative_to(deck.folder).parts:
            yield path.read_text(encoding="utf-8", errors="replace")


def _is_our_place(deck: Deck, path: Path) -> bool:
    """Whether cardkit can have put it there: a step from elsewhere is not trusted."""
    places = (deck.folder.resolve() / name for name in (PHOTO_FOLDER, PICTURE_FOLDER))
    return path.resolve() == path and path.parent in places


def _remove(path: Path) -> None:
    """Its folder too, if that is then empty."""
    path.unlink()
    path.parent.rmdir()
