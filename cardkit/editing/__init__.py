"""Changing a deck's files: new decks, single cards, import, the workbook round and undo."""

from cardkit.editing.cards import change_cells

__all__ = ["change_cells"]
