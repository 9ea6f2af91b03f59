"""Opening a file within the size limit, and finding the table in one of any kind."""

import stat
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardkit import limits
from cardkit.atomic import open_to_read
from cardkit.findings import CardkitError, Finding, error, quoted, warning
from cardkit.i18n import _
from cardkit.sheets.delimited import IsHeader, best_header, read_delimited, unguarded
from cardkit.sheets.journal import current_version
from cardkit.sheets.sheet import OLD_OFFICE_START, ZIP_START, Sheet, unreadable
from cardkit.strings import folded

_HEADER_ROWS = 200


@dataclass(frozen=True)
class Upload:
    """A file that is not on the disk: dropped on a page, or pasted. `name` may say its kind."""

    name: str
    data: bytes = field(repr=False)


def read_sheet(
    path: Path,
    file: str,
    is_header: IsHeader,
    *,
    names: Collection[str] = (),
    other_names: Collection[str] = (),
) -> Sheet:
    """The table in a file. `file` is its name in findings; `is_header` knows the column names.

    A workbook's tab may go by the file's name or one of `names`; `other_names` are other tables.
    """
    sheets = read_sheets(path, read_bytes(current_version(path), file), file, is_header)
    if sheets[0].dialect:
        return sheets[0]
    shown = [sheet for sheet in sheets if not sheet.hidden] or sheets
    own = [sheet for sheet in shown if folded(sheet.tab) not in other_names] or shown
    sheet = _choose_tab(own, {folded(path.stem), *names}, file, is_header)
    # A CSV's apostrophes stay in the cells when a spreadsheet saves it as a workbook.
    for cells in filter(None, sheet.rows):
        cells[:] = map(unguarded, cells)
    return sheet


def _choose_tab(tabs: list[Sheet], names: set[str], file: str, is_header: IsHeader) -> Sheet:
    """The tab that has the table's name, or else the first with the most column names."""
    counts = [best_header(tab.rows[:_HEADER_ROWS], is_header)[0] for tab in tabs]
    headed = [tab for tab, count in zip(tabs, counts, strict=True) if count]
    named = (tab for tab in headed if folded(tab.tab) in names)
    chosen = next(named, tabs[counts.index(max(counts))])
    chosen.require_whole()
    message = _(
        "Only the tab {chosen} is read. If {other} holds cards for this table too, move them there."
    )
    findings = [
        warning("unread-tab", message.format(chosen=quoted(chosen.tab), other=quoted(t.tab)), file)
        for t in headed
        if t is not chosen
    ]
    return replace(chosen, findings=findings)


def read_sheets(path: Path, data: bytes, file: str, is_header: IsHeader) -> list[Sheet]:
    """Every tab of a workbook, or a text file's one table. The content decides, not the name.

    A tab that is past a limit is cut short, and has the error in its `findings`.
    """
    if is_workbook(data):
        from cardkit.sheets.workbooks.opening import read_workbook

        return read_workbook(path, data, file)
    return [read_delimited(path, data, file, is_header)]


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP_START, OLD_OFFICE_START))


def is_lock_file(path: Path) -> bool:
    """Whether this is the marker that Excel or LibreOffice puts beside an open file."""
    return path.name.startswith(("~$", ".~lock."))


def read_bytes(path: Path, file: str) -> bytes:
    try:
        # Opening a pipe would wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise unreadable(_("This is a folder or a device. Name a file instead."), file)
        with open_to_read(path) as stream:
            data = stream.read(limits.FILE_BYTES + 1)
    except FileNotFoundError:
        raise unreadable(_("There is no such file. Check its name and folder."), file) from None
    except OSError as problem:
        message = _(
            "The file cannot be opened ({reason}). "
            "Close it in other programs, and check that you are allowed to read it."
        )
        raise unreadable(message.format(reason=problem.strerror), file) from None
    if len(data) > limits.FILE_BYTES:
        raise too_large(file)
    return data


def too_large(file: str) -> CardkitError:
    message = _("The file is larger than {most} MB. Remove what the deck does not need.")
    text = message.format(most=limits.FILE_BYTES // 1_000_000)
    return CardkitError(error("limit-exceeded", text, file))


def read_small(path: Path) -> str:
    """The text of a preset, a manifest or the like, or CardkitError."""
    return read_bytes(path, str(path)).decode("utf-8-sig", errors="replace")


def newer_format(path: Path) -> Finding:
    message = _("The file is in a format that this cardkit does not know. Upgrade cardkit.")
    return error("unreadable-file", message, str(path))
