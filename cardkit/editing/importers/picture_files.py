"""Putting a workbook's pictures in the deck's folder, before the tables that name them."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from cardkit.editing.transaction.added_pictures import AddedPictures
from cardkit.editing.transaction.draft import Draft
from cardkit.editing.transaction.saving import explaining_failure


class PictureFiles:
    """The pictures of one import, by the names that its cards give them."""

    def __init__(self, folder: Path, pictures: Mapping[str, bytes]) -> None:
        self._folder, self._pictures = folder, pictures
        self.added = AddedPictures(folder)

    def named_in(self, drafts: Iterable[Draft]) -> list[str]:
        """Those that a card names, and that the folder lacks."""
        cells = (c for d in drafts if self._pictures for row in d.rows for c in row.cells)
        names = dict.fromkeys(cell for cell in cells if cell in self._pictures)
        return [
            name
            for name in names
            if name in self.added.digests or not (self._folder / name).exists()
        ]

    def write(self, names: Iterable[str]) -> None:
        with explaining_failure():
            for name in names:
                self.added.write(name, self._pictures[name])
