"""Bytes to rows of text and back: encodings, separators, workbooks, safe writes. Knows no game."""

from cardkit.sheets.reading import SUFFIXES, read_sheet
from cardkit.sheets.sheet import Sheet

__all__ = ["SUFFIXES", "Sheet", "read_sheet"]
