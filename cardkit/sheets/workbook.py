"""Opening xlsx and ods files.

The XML is streamed, not handed to a workbook library: those return an error cell such as #NAME?
as an empty one, which would lose a card in silence, and one stray cell far down a sheet makes
them allocate every cell before it.
"""

import io
import zipfile
import zlib
from pathlib import Path
from xml.parsers.expat import ExpatError

from cardkit import limits
from cardkit.findings import CardkitError, error
from cardkit.i18n import _
from cardkit.sheets.ods import read_ods
from cardkit.sheets.sheet import Sheet, unreadable
from cardkit.sheets.xlsx import read_xlsx

# What zipfile and the parsers raise on damaged content. RuntimeError means encrypted.
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ExpatError,
    EOFError,
    OSError,
    LookupError,
    ValueError,
    ArithmeticError,
    RuntimeError,
)


def read_workbook(path: Path, data: bytes, file: str) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_size(archive, file)
            read = read_ods if "content.xml" in archive.namelist() else read_xlsx
            sheets = [tab.sheet(path) for tab in read(archive, file)]
    except _DAMAGE:
        sheets = []
    if not sheets:
        message = _(
            "The workbook is damaged, has a password or is of another kind. "
            "Open it in your spreadsheet and save it as .xlsx or .ods, with no password."
        )
        raise unreadable(message, file)
    return sheets


def _check_size(archive: zipfile.ZipFile, file: str) -> None:
    # zipfile never unpacks more of a deflated part than the size that it declares.
    parts = archive.infolist()
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise zipfile.BadZipFile
    if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
        message = _("Unpacked, the workbook is larger than {most} MB. Save the cards alone as CSV.")
        text = message.format(most=limits.UNPACKED_BYTES // 1_000_000)
        raise CardkitError(error("limit-exceeded", text, file))
