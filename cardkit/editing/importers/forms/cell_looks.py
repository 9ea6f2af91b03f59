"""Giving cards the italics, bold and pictures of their cells, or saying that they are lost."""

import hashlib
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from cardkit.deck.config.style_template import style_keys
from cardkit.deck.header import clean, column_key
from cardkit.deck.schema import IMAGE
from cardkit.drawing.photos import SUFFIXES
from cardkit.editing.adding import NewCard
from cardkit.editing.importers.plain_text import BOLD, ITALIC, marked
from cardkit.editing.importers.sources import Batch, Source
from cardkit.editing.table_choice import table_called
from cardkit.editing.transaction.added_pictures import PICTURE_FOLDER
from cardkit.editing.transaction.draft import is_wording
from cardkit.findings import CardkitError, quoted, some_of
from cardkit.i18n import _, ngettext, number
from cardkit.sheets.sheet import CellPicture, Run, Sheet, column_letter

# Of a list's mark, such as "12. ", before a card's text in its cell.
_LONGEST_MARK = 4
# Fewer cards than this may all be meant to have italics.
_FEWEST_FOR_A_STYLE = 3

# A card, by its batch and its place there.
_Place = tuple[Batch, int]


def take_looks(source: Source, sheet: Sheet, batches: Sequence[Batch]) -> None:
    """`batches` hold the cards that were read from the sheet."""
    looks = sheet.formatting
    if not (looks.emphasis or looks.pictures or looks.other_pictures):
        return
    places: dict[int, list[_Place]] = {}
    for batch in batches:
        for position, card in enumerate(batch.cards):
            places.setdefault(card.origin.row or 0, []).append((batch, position))
    _take_emphasis(source, sheet, places)
    _take_pictures(source, sheet, places)


def report_looks(source: Source, sheets: Sequence[Sheet]) -> None:
    """For an exported workbook, whose cells are taken back as they are typed."""
    for sheet in (sheet for sheet in sheets if table_called(sheet.tab, source.specs)):
        source.tab, looks = sheet.tab, sheet.formatting
        # The first row is the header, which the export made bold.
        if rows := sorted({row for row, _index in looks.emphasis if row > 1}):
            source.leave_out("emphasis", sheet.tab, rows[0])
            message = _(
                "Italics and bold are not taken from an exported workbook. Type *italics* or "
                "**bold** in the cell, with markup = true under [style] in deck.toml."
            )
            source.warn("unread-emphasis", message, rows[0])
        _report_unreadable(
            source, sheet, looks.other_pictures + sum(map(len, looks.pictures.values()))
        )
    source.tab = ""


def _take_emphasis(source: Source, sheet: Sheet, places: dict[int, list[_Place]]) -> None:
    styles = _column_styles(sheet, places)
    lost: dict[int, str] = {}
    for (row, index), written in sorted(sheet.formatting.emphasis.items()):
        italic, bold = styles.get(index, (False, False))
        runs = [
            Run(unicodedata.normalize("NFC", r.text), r.italic and not italic, r.bold and not bold)
            for r in written
        ]
        for batch, position in places.get(row, ()):
            card = batch.cards[position]
            for header, text in _printed_cells(source, card):
                if (with_marks := _with_marks(text, runs)) == text:
                    continue
                if source.has_markup:
                    card = replace(card, cells={**card.cells, header: with_marks})
                else:
                    lost.setdefault(row, text)
            batch.cards[position] = card
    if lost:
        row, text = next(iter(lost.items()))
        source.leave_out("emphasis", text, row)
        message = ngettext(
            "To keep the italics or bold in row {rows}, write markup = true under [style] in "
            "deck.toml. Now {text} comes in as plain text.",
            "To keep the italics or bold in rows {rows}, write markup = true under [style] in "
            "deck.toml. Now {text} and the others come in as plain text.",
            len(lost),
        )
        said = message.format(rows=some_of(list(lost), 10), text=quoted(text))
        source.warn("lost-emphasis", said, row)


def _column_styles(sheet: Sheet, places: dict[int, list[_Place]]) -> dict[int, tuple[bool, bool]]:
    """By column, whether all its cards are italic or bold, which is only the sheet's look."""
    emphasis, styles = sheet.formatting.emphasis, {}
    for index in {index for _row, index in emphasis}:
        rows = [row for row in places if "".join(sheet.rows[row - 1][index : index + 1]).strip()]
        runs = [run for row in rows for run in emphasis.get((row, index), [Run("")])]
        if len(rows) >= _FEWEST_FOR_A_STYLE:
            styles[index] = all(run.italic for run in runs), all(run.bold for run in runs)
    return styles


def _printed_cells(source: Source, card: NewCard) -> Iterator[tuple[str, str]]:
    for header, text in card.cells.items():
        is_own = source.takes_any_columns and not column_key(header, source.specs[0])
        if text and (is_own or any(is_wording(header, spec) for spec in source.specs)):
            yield header, text


def _with_marks(text: str, runs: Sequence[Run]) -> str:
    """The text with its emphasis, if it is that of the cell or of an item in the cell's list."""
    whole = "".join(run.text for run in runs)
    start, end = 0, len(whole)
    if clean(whole) != text:
        for line in whole.split("\n"):
            if line.strip().endswith(text) and len(line.strip()) - len(text) <= _LONGEST_MARK:
                start += line.rindex(text)
                break
            start += len(line) + 1
        else:
            return text
        end = start + len(text)
    parts, at = [], 0
    for run in runs:
        parts.append(run._replace(text=run.text[max(start - at, 0) : max(end - at, 0)]))
        at += len(run.text)
    # Stars of two runs that are written alike would meet, and read as another style.
    spelt = "".join(marked(r.text, BOLD * r.bold + ITALIC * r.italic) for r in parts)
    for mark in (ITALIC, BOLD):
        spelt = spelt.replace(mark + mark, "")
    return clean(spelt)


def _take_pictures(source: Source, sheet: Sheet, places: dict[int, list[_Place]]) -> None:
    lost = []
    for (row, index), pictures in sorted(sheet.formatting.pictures.items()):
        for picture in pictures:
            if not (source.takes_pictures and _give_picture(source, picture, places.get(row, []))):
                lost.append((row, f"{column_letter(index)}{row}"))
                source.leave_out("picture", lost[-1][1], row)
    if lost:
        message = _(
            "Pictures are not imported from {cells}. A picture comes along if it is a JPEG or PNG "
            "and stands alone in the row of one card."
        )
        if not source.takes_pictures and "pictures" in style_keys(source.deck.game.name):
            message = _(
                "To import the pictures in {cells}, write pictures = true under [style] in "
                "deck.toml, and import again."
            )
        elif not source.takes_pictures:
            message = _(
                "Pictures are not imported from {cells}, since this game's cards have none."
            )
        cells = some_of(list(dict.fromkeys(cell for _row, cell in lost)), 10)
        source.warn("unread-picture", message.format(cells=cells), lost[0][0])
    _report_unreadable(source, sheet, sheet.formatting.other_pictures)


def _report_unreadable(source: Source, sheet: Sheet, count: int) -> None:
    if count:
        source.leave_out("picture", sheet.tab)
        message = ngettext(
            "{n} picture cannot be read from this workbook. If it belongs on a card, put it in "
            "the deck's folder, and its name in the column image.",
            "{n} pictures cannot be read from this workbook. If they belong on cards, put them in "
            "the deck's folder, and their names in the column image.",
            count,
        )
        source.warn("unread-picture", message.format(n=number(count)))


def _give_picture(source: Source, picture: CellPicture, places: Sequence[_Place]) -> bool:
    suffix = PurePosixPath(picture.name).suffix.lower()
    if len(places) != 1 or suffix not in SUFFIXES:
        return False
    ((batch, position),) = places
    card = batch.cards[position]
    names = (IMAGE.name, *IMAGE.aliases)
    header = next((h for h in card.cells if h.casefold() in names), IMAGE.name)
    if card.cells.get(header):
        return False
    try:
        data = picture.read()
    except CardkitError:
        return False
    # Named by its content, so that importing it again changes nothing and overwrites nothing.
    name = f"{PICTURE_FOLDER}/{hashlib.sha256(data).hexdigest()[:12]}{suffix}"
    source.pictures[name] = data
    batch.cards[position] = replace(card, cells={**card.cells, header: name})
    return True
