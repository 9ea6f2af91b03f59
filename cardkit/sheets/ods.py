"""The cells of an OpenDocument spreadsheet, as text."""

import zipfile

from cardkit import limits
from cardkit.sheets.sheet import CellKind
from cardkit.sheets.tabs import Attributes, Tab, local, plain_number, stream_xml

_CELLS = ("table-cell", "covered-table-cell")
_SPACES = {"s": " ", "tab": "\t", "line-break": "\n"}
# Comments, drawings and cached copies of other files hold paragraphs and tables of their own.
_NOT_CELL_TEXT = ("annotation", "frame", "custom-shape", "shapes", "dde-links", "tracked-changes")


def read_ods(archive: zipfile.ZipFile, file: str) -> list[Tab]:
    content = _Content(file)
    stream_xml(archive, "content.xml", content.start, content.end, content.text)
    return content.tabs


class _Content:
    def __init__(self, file: str) -> None:
        self.tabs: list[Tab] = []
        self._file = file
        self._style = ""
        self._hidden_styles: set[str] = set()
        self._skipping = 0
        self._row = self._row_count = self._index = 0
        self._row_cells: list[tuple[int, str, CellKind | None]] = []
        self._cell: Attributes = {}
        self._paragraphs: list[list[str]] = []
        self._listening = False

    def start(self, name: str, attributes: Attributes) -> None:
        tag = local(name)
        if self._skipping or tag in _NOT_CELL_TEXT:
            self._skipping += 1
            return
        # LibreOffice's own value-type comes after the standard one, and knows error cells.
        found = {local(key): value for key, value in attributes.items()}
        if tag in _CELLS:
            self._cell, self._paragraphs = found, []
        elif tag == "p":
            self._paragraphs.append([])
            self._listening = True
        elif tag in _SPACES:
            self.text(_SPACES[tag] * min(int(found.get("c", 1)), limits.CELL_CHARACTERS + 1))
        elif tag == "table-row":
            self._row_count = int(found.get("number-rows-repeated", 1))
            self._index, self._row_cells = 0, []
        elif tag == "table":
            hidden = found.get("style-name") in self._hidden_styles
            self.tabs.append(Tab(found.get("name", ""), self._file, hidden))
            self._row = 1
        elif tag == "style":
            self._style = found.get("name", "")
        elif tag == "table-properties" and found.get("display") == "false":
            self._hidden_styles.add(self._style)

    def text(self, piece: str) -> None:
        if self._listening and not self._skipping:
            self._paragraphs[-1].append(piece)

    def end(self, name: str) -> None:
        tag = local(name)
        if self._skipping:
            self._skipping -= 1
        elif tag == "p":
            self._listening = False
        elif tag in _CELLS:
            self._end_cell(covered=tag != "table-cell")
        elif tag == "table-row":
            for row in range(self._row, self._row + self._row_count) if self._row_cells else ():
                for cell in self._row_cells:
                    self.tabs[-1].put(row, *cell)
            self._row += self._row_count

    def _end_cell(self, covered: bool) -> None:
        count = int(self._cell.get("number-columns-repeated", 1))
        text, kind = self._value()
        if text and not covered:
            for index in range(self._index, self._index + count):
                self.tabs[-1].put(self._row, index, text, kind)
                self._row_cells.append((index, text, kind))
            if (spanned := int(self._cell.get("number-rows-spanned", 1))) > 1:
                self.tabs[-1].merge_down(self._row, self._index, self._row + spanned - 1)
        self._index += count

    def _value(self) -> tuple[str, CellKind | None]:
        cell = self._cell
        shown = "\n".join("".join(paragraph) for paragraph in self._paragraphs)
        match cell.get("value-type"):
            case "error":
                return shown or "#N/A", "error"
            case "date":
                return cell["date-value"].partition("T")[0], "date"
            case "time":
                return shown or cell["time-value"], "date"
            case "boolean":
                return shown or cell["boolean-value"].upper(), None
            case "float":
                return _number(float(cell["value"]), shown)
        return shown or cell.get("string-value", cell.get("value", "")), None


def _number(value: float, shown: str) -> tuple[str, CellKind | None]:
    """As shown, unless the format rounds the number or groups its digits."""
    try:
        if float(shown.replace(",", ".")) == value:
            return shown, None
    except ValueError:
        pass
    return plain_number(value), "value" if shown else None
