"""`new --photos FOLDER`, for any game: the folder's pictures, each with a name from its file."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from cardkit.deck.collation import sort_key
from cardkit.deck.header import clean
from cardkit.drawing.photos import SUFFIXES
from cardkit.editing.transaction.added_pictures import PHOTO_FOLDER
from cardkit.findings import CardkitError, Finding, error, quoted, warning
from cardkit.i18n import _, listed
from cardkit.strings import folded

# A PDF in a folder of photos is seldom one of them.
TAKEN = (*SUFFIXES, ".svg")
# Pictures that cardkit cannot print.
_OTHER_PICTURES = {".gif", ".bmp", ".tif", ".tiff", ".avif", ".jfif", ".dng", ".cr2", ".nef"}
_FROM_A_CAMERA = re.compile(r".*\d{4}.*|\d+")


class NamedPhoto(NamedTuple):
    name: str
    # Its path in the new deck, for the `image` cell.
    cell: str
    source: Path


def read_photo_folder(
    folder: Path, lang: str, findings: list[Finding], *, distinct: bool = True
) -> list[NamedPhoto]:
    """The pictures in `lang`'s order of their names. Raises CardkitError if there are none.

    What is passed over is added to `findings`, as are two pictures of one name if `distinct`.
    """
    if not folder.is_dir():
        message = _("This is not a folder. Name the folder that the photos are in.")
        raise CardkitError(error("unreadable-file", message, str(folder)))
    entries = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    findings += _left_out(entries)
    photos = [
        NamedPhoto(name_of(path), f"{PHOTO_FOLDER}/{_file_name(path)}", path)
        for path in _pictures_in(folder)
    ]
    if not photos:
        message = _("There are no photos in this folder. Their names must end in {suffixes}.")
        text = message.format(suffixes=listed(TAKEN, "or"))
        raise CardkitError(*findings, error("bad-image", text, str(folder)))
    if numbered := [photo for photo in photos if is_camera_name(photo.name)]:
        message = _(
            "Type the real names in the table. The cards are named after their files, as {name} is."
        )
        text = message.format(name=quoted(numbered[0].name))
        findings.append(warning("unnamed-face", text, str(folder)))
    photos.sort(key=lambda photo: (sort_key(photo.name, lang), photo.source.name))
    findings += _namesakes(photos, distinct)
    return photos


def read_photo_groups(
    folder: Path, lang: str, findings: list[Finding]
) -> dict[str, list[NamedPhoto]]:
    """The pictures in each folder inside this one, by its name. Nothing if it has no such."""
    entries = (
        sorted(folder.iterdir(), key=lambda path: sort_key(_file_name(path), lang))
        if folder.is_dir()
        else []
    )
    groups: dict[str, list[NamedPhoto]] = {}
    for inner in entries:
        if inner.is_dir() and not inner.name.startswith((".", "__")) and _pictures_in(inner):
            name = _file_name(inner)
            groups[name] = [
                photo._replace(cell=f"{PHOTO_FOLDER}/{name}/{_file_name(photo.source)}")
                for photo in read_photo_folder(inner, lang, findings)
            ]
    if groups and (loose := _pictures_in(folder)):
        message = _("Move these photos into a group's folder, or they get no card: {names}.")
        text = message.format(names=listed(quoted(_file_name(path)) for path in loose))
        findings.append(warning("unread-file", text, str(folder)))
    return groups


def _pictures_in(folder: Path) -> list[Path]:
    shown = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    return [path for path in shown if path.suffix.lower() in TAKEN and path.is_file()]


def files_to_copy(photos: Iterable[NamedPhoto]) -> dict[str, Path]:
    """The photos as `NewContent.files`."""
    return {photo.cell: photo.source for photo in photos}


def name_key(name: str) -> str:
    """The same for a person's name and for a file that is named after them."""
    return folded(re.sub(r"[_-]", " ", name))


def is_camera_name(name: str) -> bool:
    """Whether a name is one such as IMG 2041."""
    return _FROM_A_CAMERA.fullmatch(name) is not None


def _namesakes(photos: Sequence[NamedPhoto], distinct: bool) -> Iterator[Finding]:
    """Files that differ only in letter case always clash: a deck finds its pictures in any."""
    firsts: dict[str, NamedPhoto] = {}
    for photo in photos:
        first = firsts.setdefault(name_key(photo.name) if distinct else folded(photo.cell), photo)
        if first is not photo:
            message = _(
                "{first} and {second} would give two cards one name. Rename one of the photos, "
                "or move it out of the folder."
            )
            one, other = (quoted(_file_name(each.source)) for each in (first, photo))
            text = message.format(first=one, second=other)
            yield error("duplicate", text, str(photo.source.parent))


def _left_out(entries: Sequence[Path]) -> Iterator[Finding]:
    for path in entries:
        if path.is_dir():
            message = _("The folder {name} is not searched. Move any photos in it up one level.")
        elif path.suffix.lower() in _OTHER_PICTURES:
            message = _("{name} gets no card, since its format cannot be used. Save it as JPEG.")
        else:
            continue
        text = message.format(name=quoted(_file_name(path)))
        yield warning("unread-file", text, str(path.parent))


def _file_name(path: Path) -> str:
    """The file's name as valid text. Old Windows zip files leave names that are not UTF-8."""
    stored = os.fsencode(path.name)
    try:
        return clean(stored.decode())
    except UnicodeDecodeError:
        return clean(stored.decode("cp1252", "replace"))


def name_of(photo: Path) -> str:
    """anne_marie.jpg is Anne Marie. A name with capitals of its own keeps them."""
    file = _file_name(photo)
    name = " ".join(Path(file).stem.replace("_", " ").split()) or file
    return re.sub(r"(?<![^ -])\w", lambda first: first[0].upper(), name) if name.islower() else name
