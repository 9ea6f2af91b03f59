"""Reading xlsx and ods."""

import datetime
import io
from pathlib import Path

from cardkit.i18n import _
from cardkit.sheets.sheet import Sheet, check_row, unreadable


def read_workbook(path: Path, data: bytes, file: str) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        tabs = {
            n: book.get_sheet_by_name(n).to_python(skip_empty_area=False) for n in book.sheet_names
        }
    except CalamineError:
        raise unreadable(_("The workbook is damaged."), file) from None
    sheets = [
        Sheet(path, [[_text(v) for v in row] for row in rows], tab=n) for n, rows in tabs.items()
    ]
    for sheet in sheets:
        for number, row in enumerate(sheet.rows, start=1):
            check_row(row, file, number)
    return sheets


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    return value.isoformat() if isinstance(value, datetime.date) else str(value)
