"""Opening xlsx and ods files.

The XML is streamed through expat, not handed to a workbook library. python-calamine 0.11 gives
#NAME? as an empty cell (a card lost in silence), 007 and 100% as 7 and 1, and asks for 2.5 GB when
a small file has one stray cell in row 400,001, aborting the process if it cannot have them.
openpyxl reads no ods.
"""

import io
import zipfile
import zlib
from pathlib import Path
from xml.parsers.expat import ExpatError

from cardkit import limits
from cardkit.i18n import _
from cardkit.sheets.ods import read_ods
from cardkit.sheets.sheet import Sheet, too_large_unpacked, unreadable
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
        raise too_large_unpacked(file)
