"""Photos that have been dropped on the page, and wait in .cardkit/ until a card takes them."""

import re
import shutil
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path, PurePosixPath

from cardkit import limits
from cardkit.atomic import write_atomically
from cardkit.deck.header import clean
from cardkit.deck.model import Deck
from cardkit.drawing.photos import open_photo
from cardkit.drawing.shapes import Photo
from cardkit.editing.photo_folder import TAKEN
from cardkit.editing.transaction.added_pictures import PHOTO_FOLDER, AddedPictures, path_to_write
from cardkit.editing.transaction.saving import explaining_failure, refuse_starter
from cardkit.findings import CardkitError, error, quoted
from cardkit.i18n import _
from cardkit.paths import is_device_name, numbered
from cardkit.sheets.deck_files import BadFile, find_in
from cardkit.sheets.reading import Upload
from cardkit.sheets.records import OWN_FOLDER
from cardkit.strings import folded

# Inside the deck, so that a card can be drawn with a photo before it is added.
_INCOMING = f"{OWN_FOLDER}/incoming"
_KEPT_SECONDS = 24 * 3600
_MAX_STEM = 60
# What Windows does not allow in a file's name.
_FORBIDDEN = re.compile(r'[<>:"|?*\x00-\x1f\x7f\ud800-\udfff]')


def receive_photo(deck: Deck, upload: Upload) -> str:
    """Check the photo and keep it for a day. Gives its path in the deck, as for an `image` cell."""
    refuse_starter(deck)
    name = _safe_name(upload.name)
    if Path(name).suffix.lower() not in TAKEN:
        message = _("{name} gets no card, since its format cannot be used. Save it as JPEG.")
        raise CardkitError(error("bad-image", message.format(name=quoted(name))))
    if len(upload.data) > limits.UPLOAD_BYTES:
        message = _("{name} is larger than {most} MB. Save a smaller copy and use that.")
        text = message.format(name=quoted(name), most=limits.UPLOAD_BYTES // 1_000_000)
        raise CardkitError(error("limit-exceeded", text))
    cell = f"{_INCOMING}/{sha256(upload.data).hexdigest()[:16]}/{name}"
    path = path_to_write(deck.folder, cell)
    with explaining_failure():
        _make_room(deck.folder / _INCOMING, len(upload.data))
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, upload.data)
    try:
        open_photo(deck.folder, cell)
    except BadFile as problem:
        shutil.rmtree(path.parent, ignore_errors=True)
        text = str(problem).replace(quoted(cell), quoted(name))
        raise CardkitError(error(problem.code, text)) from None
    return cell


def photo_in(folder: Path, image: str) -> Photo:
    """The picture that a cell names, or one that waits. CardkitError if it cannot be used."""
    try:
        return open_photo(folder, image)
    except BadFile as problem:
        gone = _("The photo is no longer here. Drop it in again.")
        text = gone if _is_incoming(image) else str(problem)
        raise CardkitError(error(problem.code, text)) from None


class PhotoFiles:
    """The photos of one edit, copied into photos/ before the table that names them is written."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        # By the cell that each gets: the file that waits.
        self._waiting: dict[str, Path] = {}
        self.added = AddedPictures(folder)

    def cell_for(self, image: str) -> str:
        """Where the picture will be. No file is replaced, and one photo is never stored twice."""
        source = photo_in(self._folder, image).path
        if not _is_incoming(image):
            return image
        for stem in numbered(source.stem):
            cell = f"{PHOTO_FOLDER}/{stem}{source.suffix}"
            cell = next((each for each in self._waiting if folded(each) == folded(cell)), cell)
            holder = self._waiting.get(cell) or self._stored(cell)
            if holder is None:
                self._waiting[cell] = source
                break
            if holder == source or holder.read_bytes() == source.read_bytes():
                break
        return cell

    def _stored(self, cell: str) -> Path | None:
        try:
            return find_in(self._folder, cell)
        except BadFile:
            return None

    def write(self) -> None:
        with explaining_failure():
            for cell, source in self._waiting.items():
                self.added.write(cell, source.read_bytes())

    def forget_incoming(self) -> None:
        """Once the edit is saved, the copies in photos/ are the only ones needed."""
        for source in self._waiting.values():
            with suppress(OSError):
                source.unlink()
                source.parent.rmdir()


def _is_incoming(image: str) -> bool:
    return image.startswith(f"{_INCOMING}/")


def _safe_name(given: str) -> str:
    """The file's own name, as every system can store it."""
    last = clean(_FORBIDDEN.sub(" ", re.split(r"[/\\]", given)[-1]))
    path = PurePosixPath(last or "photo")
    stem = " ".join(path.stem[:_MAX_STEM].split()).strip(". ") or "photo"
    return f"{stem}{'_' if is_device_name(stem) else ''}{path.suffix[:10]}"


def _make_room(incoming: Path, size: int) -> None:
    """Drop what nobody came back for, and refuse a photo that would fill the disk."""
    for old in incoming.glob("*"):
        with suppress(OSError):
            if time.time() - old.stat().st_mtime > _KEPT_SECONDS:
                shutil.rmtree(old)
    if size + sum(path.stat().st_size for path in incoming.glob("*/*")) > limits.INCOMING_BYTES:
        message = _("Add the photos that are waiting first. At most {most} MB can wait at a time.")
        text = message.format(most=limits.INCOMING_BYTES // 1_000_000)
        raise CardkitError(error("limit-exceeded", text))
