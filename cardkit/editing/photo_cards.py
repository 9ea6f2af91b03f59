"""Making cards of photos, as one step that can be undone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from cardkit.deck.config.style_template import prints_pictures, style_keys
from cardkit.deck.fields import text_heading
from cardkit.deck.header import clean
from cardkit.deck.model import SETTINGS_FILE, Deck
from cardkit.deck.schema import FOCUS, IMAGE, NAME, TEXT, Column, TableSpec
from cardkit.drawing.photos import parse_focus
from cardkit.editing.incoming_photos import PhotoFiles
from cardkit.editing.photo_folder import is_camera_name, name_key, name_of
from cardkit.editing.settings.changes import Change, change_settings
from cardkit.editing.settings.keys import Key
from cardkit.editing.table_choice import table_asked_for, which_table
from cardkit.editing.transaction.draft import Draft, Origin, Row
from cardkit.editing.transaction.edit import Edit
from cardkit.editing.transaction.result import EditResult
from cardkit.editing.transaction.saving import apply_edit, refuse_starter
from cardkit.findings import CardkitError, Finding, error, quoted
from cardkit.i18n import _
from cardkit.sheets.deck_files import BadFile


@dataclass(frozen=True)
class PhotoCard:
    # A picture in the deck's folder, or one from `receive_photo`. Several cards may share it.
    image: str
    focus: str = ""
    # A name, a title or a caption, as the game has it.
    name: str = ""


class PhotoColumns(NamedTuple):
    """What a table calls the cells of a PhotoCard."""

    image: str
    focus: str
    name: str


def can_have_photos(deck: Deck) -> bool:
    """Whether the game's cards can show a picture, if need be with a setting."""
    return bool(deck.game.tables[0].column(IMAGE.name)) or "pictures" in style_keys(deck.game.name)


def photos_refused(deck: Deck) -> Finding | None:
    """Why a photo would not be printed on this deck's cards, if it would not."""
    if not can_have_photos(deck):
        return error("cannot-edit", _("The cards of this game have no pictures."))
    if prints_pictures(deck):
        return None
    message = _("Turn pictures on first, with pictures = true under [style].")
    return error("pictures-off", message, SETTINGS_FILE)


def needs_names(deck: Deck) -> bool:
    """Whether each card must have a name of its own, as one that is asked for by name must."""
    return deck.game.tables[0].column(NAME.name) is not None


def photo_columns(draft: Draft, lang: str | None = None) -> PhotoColumns:
    def called(column: Column) -> str:
        if draft.spec.column(column.name):
            return draft.names_for(column.name, lang)[0]
        spellings = (column.name, *column.aliases)
        return next((name for name in spellings if name in draft.columns), column.name)

    wording = draft.spec.wording
    return PhotoColumns(
        called(IMAGE), called(FOCUS), wording.name if wording else text_heading(draft.table)
    )


def add_photos(
    deck: Deck, photos: Sequence[PhotoCard], *, table: str | None = None, lang: str | None = None
) -> EditResult:
    """A new card for each photo, unless a card of that name is waiting for a picture.

    All are added or none. A fault in one has its place in the list as `photo` in its details.
    """
    spec, files = _table(deck, table), PhotoFiles(deck.folder)

    def plan(edit: Edit) -> None:
        if refusal := photos_refused(edit.deck):
            raise CardkitError(refusal)
        adder, faults = _Adder(edit, edit.drafts[spec.name], lang), []
        for index, photo in enumerate(photos):
            try:
                adder.add(_stored(photo, files))
            except CardkitError as problem:
                faults += [replace(each, details={"photo": index}) for each in problem.findings]
        if faults:
            raise CardkitError(*faults)
        files.write()
        edit.pictures = files.added.digests

    try:
        result = apply_edit(deck, plan)
    except CardkitError:
        files.added.take_back()
        raise
    files.forget_incoming()
    return result


def _table(deck: Deck, name: str | None) -> TableSpec:
    specs = deck.game.tables
    if spec := table_asked_for(name, specs) or (specs[0] if len(specs) == 1 else None):
        return spec
    raise which_table(specs)


def photo_cells(draft: Draft, photo: PhotoCard, lang: str | None) -> dict[str, str]:
    """A new row for the photo, by the table's names for its columns."""
    columns = photo_columns(draft, lang)
    names = draft.names_for(columns.name, None if needs_names(draft.deck) else lang)
    return dict.fromkeys(names, photo.name) | {
        columns.image: photo.image,
        columns.focus: photo.focus,
    }


def suggested_name(deck: Deck, image: str) -> str:
    """From the file's name, unless a camera made that up. A party card's picture needs no text."""
    name = name_of(Path(image))
    return "" if is_camera_name(name) or deck.game.tables[0].column(TEXT.name) else name


def keep_photo(deck: Deck, image: str) -> str:
    """Move a photo from `receive_photo` into the deck's photos/, and give its `image` cell."""
    refuse_starter(deck)
    files = PhotoFiles(deck.folder)
    cell = files.cell_for(image)
    files.write()
    files.forget_incoming()
    return cell


def turn_pictures_on(deck: Deck) -> None:
    change_settings(deck, [Change(Key("style", "pictures"), True)])


def _stored(photo: PhotoCard, files: PhotoFiles) -> PhotoCard:
    try:
        parse_focus(photo.focus)
    except BadFile as problem:
        raise CardkitError(error(problem.code, str(problem))) from None
    return PhotoCard(files.cell_for(photo.image), clean(photo.focus), clean(photo.name))


class _Adder:
    def __init__(self, edit: Edit, draft: Draft, lang: str | None) -> None:
        self._edit, self._draft, self._lang = edit, draft, lang
        self._columns = photo_columns(draft, lang)
        names = photo_cells(draft, PhotoCard(""), lang).keys() - self._columns[:2]
        self._by_name: dict[str, list[Row]] = {}
        for row in draft.cards:
            for key in {name_key(self._cell(row, name)) for name in names}:
                self._by_name.setdefault(key, []).append(row)

    def _cell(self, row: Row, name: str) -> str:
        return row.at(self._draft.columns.get(name))

    def add(self, photo: PhotoCard) -> None:
        draft, (image, focus, _name) = self._draft, self._columns
        namesakes = self._by_name.setdefault(name_key(photo.name), [])
        cells = {image: photo.image, focus: photo.focus}
        for row in namesakes:
            if all(self._cell(row, name) == text for name, text in cells.items()):
                self._edit.skips.append((row, Origin()))
                return
        waiting = [row for row in namesakes if photo.name and not self._cell(row, image)]
        if waiting:
            for name, text in cells.items():
                draft.set(waiting[0], name, text)
            return
        if needs_names(self._edit.deck):
            _require_own_name(photo.name, is_taken=bool(namesakes))
        namesakes.append(draft.add(photo_cells(draft, photo, self._lang), Origin()))


def _require_own_name(name: str, *, is_taken: bool) -> None:
    if not name:
        raise CardkitError(error("empty-cell", _("Type the name that the card is to have.")))
    if is_taken:
        message = _("Add an initial or use a nickname. Another photo is called {name} already.")
        raise CardkitError(error("duplicate", message.format(name=quoted(name))))
