"""`cardkit new guess-who` with --names, --photos or both."""

import re
from collections.abc import Sequence
from pathlib import Path

from cardkit.deck.collation import sort_key
from cardkit.deck.table import clean, column_key
from cardkit.deck.words import folded, quoted, whole_number
from cardkit.findings import CardkitError, Finding, error, warning
from cardkit.games.guess_who.cards import FACES, MOST_FACES
from cardkit.games.guess_who.casting import Person, cast_for
from cardkit.games.guess_who.meanings import gender_in
from cardkit.games.guess_who.words import word
from cardkit.games.protocol import NewContent
from cardkit.i18n import _, listed
from cardkit.printing.photos import SUFFIXES
from cardkit.sheets import read_sheet

_PHOTO_FOLDER = "photos"
_LIST_HEADERS = {"names", "navne", "fornavn", "förnamn", "first name"}
_USUAL_TRAITS = (
    *("gender", "hair-colour", "hair-length", "eye-colour"),
    *("glasses", "hat", "beard", "earrings"),
)


def new_content(names: Path | None, photos: Path | None, lang: str) -> NewContent:
    findings: list[Finding] = []
    people = _read_names(names, findings) if names else []
    if photos:
        return _with_photos(people, photos, lang, findings)
    _require_size(len(people), str(names))
    return NewContent({FACES.name: cast_for(people, lang)}, findings=findings)


def usual_header(lang: str) -> list[str]:
    return [word(key).written(lang) for key in ("name", "image", "focus", *_USUAL_TRAITS)]


def _read_names(path: Path, findings: list[Finding]) -> list[Person]:
    """A name a row, perhaps with a gender beside it; or all the names in one row."""
    file = str(path)
    sheet = read_sheet(path, file, _is_name_header)
    findings += sheet.findings
    rows = {n: [clean(cell) for cell in row] for n, row in enumerate(sheet.rows, 1) if any(row)}
    header = next((n for n, row in rows.items() if any(map(_is_name_header, row))), None)
    if header is not None:
        column = next(i for i, cell in enumerate(rows[header]) if _is_name_header(cell))
        lines = [
            (n, [*row[column : column + 1], *row[:column], *row[column + 1 :]])
            for n, row in rows.items()
            if n > header and any(row[column : column + 1])
        ]
    else:
        lines = [(n, cells) for n, row in rows.items() if (cells := _unnumbered(row))]
        if len(lines) == 1:
            lines = [(n, [name]) for n, cells in lines for name in _in_one_row(cells)]
    _require_size(len(lines), file, least=0)

    people: dict[str, Person] = {}
    for row, cells in lines:
        person = _person(cells, whole_row=header is None)
        if folded(person.name) in people:
            message = _(
                "{name} is in the list more than once. A guess is made by name, so add an "
                "initial or use a nickname."
            )
            findings.append(error("duplicate", message.format(name=quoted(person.name)), file, row))
        people[folded(person.name)] = person
    return list(people.values())


def _is_name_header(cell: str) -> bool:
    return (column_key(cell, FACES) or "").startswith("name") or folded(cell) in _LIST_HEADERS


def _unnumbered(row: Sequence[str]) -> list[str]:
    return [cell for cell in row if cell and whole_number(cell) is None]


def _in_one_row(cells: Sequence[str]) -> list[str]:
    return [name.strip() for cell in cells for name in re.split(r"[,;\t]", cell) if name.strip()]


def _person(cells: Sequence[str], *, whole_row: bool) -> Person:
    """With no header, whatever is not a gender belongs to the name: “Anna, the elder”."""
    name, *rest = cells
    before, *after = re.split(r"\s*[,;\t]\s*(?=[^,;\t]*$)", name)
    if after and gender_in(after[0]):  # the sheet was read as one column
        name, rest = before, after
    gender = next(filter(None, map(gender_in, rest)), "")
    parts = [name, *(cell for cell in rest if whole_row and not gender_in(cell))]
    return Person(" ".join(", ".join(parts).split()), gender)


def _require_size(count: int, file: str, least: int = 2) -> None:
    if count > MOST_FACES:
        message = _("A deck can have at most {most} faces, and here are {count}. Use fewer.")
        text = message.format(most=MOST_FACES, count=count)
        raise CardkitError(error("limit-exceeded", text, file))
    if count < least:
        message = _("The game needs at least two names. Write one on each line of the file.")
        raise CardkitError(error("too-few-cards", message, file))


def _with_photos(
    people: Sequence[Person], folder: Path, lang: str, findings: list[Finding]
) -> NewContent:
    """Real people's traits cannot be made up, so they are left for the author to fill in."""
    photos = _photos_by_name(folder, lang, findings)
    everybody = {_name_key(person.name): person for person in people}
    for key, person in everybody.items():
        if key not in photos:
            message = _(
                "No photo is named after {name}, who gets a drawn portrait. To use a photo, "
                "write its path in the column for pictures."
            )
            findings.append(
                warning("no-photo", message.format(name=quoted(person.name)), str(folder))
            )
    for key, photo in photos.items():
        everybody.setdefault(key, Person(_name_of(photo)))
    _require_size(len(everybody), str(folder), least=0)

    paths = {key: f"{_PHOTO_FOLDER}/{clean(photo.name)}" for key, photo in photos.items()}
    header = usual_header(lang)
    rows = [
        [person.name, paths.get(key, ""), "", person.gender and word(person.gender).written(lang)]
        for key, person in everybody.items()
    ]
    table = [header, *(row + [""] * (len(header) - len(row)) for row in rows)]
    return NewContent({FACES.name: table}, {paths[key]: photos[key] for key in photos}, findings)


def _photos_by_name(folder: Path, lang: str, findings: list[Finding]) -> dict[str, Path]:
    if not folder.is_dir():
        message = _("This is not a folder. Name the folder that the photos are in.")
        raise CardkitError(error("unreadable-file", message, str(folder)))
    found = [
        path
        for path in folder.iterdir()
        if path.suffix.lower() in SUFFIXES and path.is_file() and not path.name.startswith(".")
    ]
    if not found:
        message = _("There are no photos in this folder. Their names must end in {suffixes}.")
        text = message.format(suffixes=listed(SUFFIXES, "or"))
        raise CardkitError(error("bad-image", text, str(folder)))
    photos: dict[str, Path] = {}
    for path in sorted(found, key=lambda path: (sort_key(_name_of(path), lang), path.name)):
        first = photos.setdefault(_name_key(path.stem), path)
        if first is not path:
            message = _(
                "{first} and {second} would give two faces one name. Rename one of the photos, "
                "or move it out of the folder."
            )
            text = message.format(first=quoted(first.name), second=quoted(path.name))
            findings.append(error("duplicate", text, str(path)))
    return photos


def _name_of(photo: Path) -> str:
    """anne_marie.jpg is Anne Marie. A name with capitals of its own keeps them."""
    name = " ".join(clean(photo.stem).replace("_", " ").split()) or photo.name
    return name.title() if name.islower() else name


def _name_key(name: str) -> str:
    return folded(re.sub(r"[_-]", " ", name))
