from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardkit.sheets.delimited import read_delimited
from cardkit.sheets.sheet import Dialect
from cardkit.sheets.writing import csv_bytes

HEADER = ["id", "text", "note"]
CELLS = st.text("ab1æØä…Ł😀 ,;\t|\"'\r\n=+-@", max_size=8)
ENCODINGS = [
    *(("utf-8", False), ("utf-8", True), ("utf-16-le", True), ("utf-16-be", True)),
    *(("cp1252", False), ("mac-roman", False), ("cp850", False)),
]


def read(data):
    return read_delimited(Path("a.csv"), data, "a.csv", HEADER.__contains__)


@pytest.mark.parametrize("separator", ",;\t|")
@given(
    st.lists(st.lists(CELLS, min_size=3, max_size=3), max_size=4),
    st.sampled_from(ENCODINGS),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.booleans(),
)
def test_write_then_read_is_the_identity(separator, rows, encoding, newline, declared):
    data, used = csv_bytes([HEADER, *rows], Dialect(separator, *encoding, newline, declared))
    sheet = read(data)
    assert sheet.rows == [HEADER, *rows]
    assert (sheet.dialect.separator, sheet.dialect.newline) == (separator, newline)
    assert csv_bytes(sheet.rows, used, sheet)[0] == data


def test_a_formula_in_an_untouched_row_is_made_text_but_a_figure_is_not():
    sheet = read(b'id;text;note\na1;=1+1;-2,5\na2;"Ost";x\n')
    data, _dialect = csv_bytes(sheet.rows, sheet.dialect, sheet)
    assert data == b'id;text;note\na1;\'=1+1;-2,5\na2;"Ost";x\n'


def test_no_formula_shows_if_a_spreadsheet_splits_at_another_separator():
    data, _dialect = csv_bytes([["a,=1+1", "b\t=1+1"]], Dialect(";", bom=False))
    assert data == b'"a,=1+1";"b\t=1+1"\r\n'
