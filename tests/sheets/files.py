"""Files as spreadsheets save them, written with none of cardkit's own code."""

import csv
import io
import zipfile
from xml.sax.saxutils import escape, quoteattr

import xlsxwriter


def csv_file(rows, separator=",", encoding="utf-8", newline="\r\n", quoting=csv.QUOTE_MINIMAL):
    lines = []
    for row in rows:
        line = io.StringIO()
        csv.writer(line, delimiter=separator, quoting=quoting).writerow(row)
        lines.append(line.getvalue().removesuffix("\r\n") + newline)
    return "".join(lines).encode(encoding)


def xlsx_made_by(fill):
    """`fill` is handed an XlsxWriter workbook."""
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        fill(book)
    return data.getvalue()


def xlsx_file(**tabs):
    def fill(book):
        for name, rows in tabs.items():
            sheet = book.add_worksheet(name)
            for row, cells in enumerate(rows):
                for index, cell in enumerate(cells):
                    write = sheet.write_string if isinstance(cell, str) else sheet.write_number
                    write(row, index, cell)

    return xlsx_made_by(fill)


def ods_cell(cell, attributes=""):
    lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in str(cell).split("\n"))
    kind = '"string"' if isinstance(cell, str) else f'"float" office:value="{cell}"'
    return f"<table:table-cell office:value-type={kind} {attributes}>{lines}</table:table-cell>"


def ods_row(cells, attributes=""):
    return f"<table:table-row {attributes}>{cells}</table:table-row>"


def ods_file(**tabs):
    """A tab is its rows, or the XML for them."""
    tables = ""
    for name, rows in tabs.items():
        if not isinstance(rows, str):
            rows = "".join(ods_row("".join(map(ods_cell, row))) for row in rows)
        tables += f"<table:table table:name={quoteattr(name)}>{rows}</table:table>"
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    content = f"<office:document-content {spaces}>{body}</office:document-content>"
    return zipped({"content.xml": content})


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
