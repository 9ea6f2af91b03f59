"""An edit of a deck's TOML files, saved under the deck's lock as one step to undo."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from cardkit.deck.config.toml import read_toml
from cardkit.deck.model import SETTINGS_FILE, Deck
from cardkit.editing.settings.toml_file import TomlFile
from cardkit.editing.transaction.lock import locked
from cardkit.editing.transaction.saving import (
    explaining_failure,
    refuse_protected,
    refuse_starter,
    replace_as_step,
)
from cardkit.findings import CardkitError, Finding
from cardkit.sheets.records import content


def open_toml(folder: Path, name: str) -> TomlFile:
    # The bytes first: a save between the two reads then shows when the file is replaced.
    original = content(folder / name)
    return TomlFile(name, read_toml(folder / name, name).source, original)


class FileEdit:
    def __init__(self, folder: Path, findings: list[Finding]) -> None:
        self.folder, self.findings = folder, findings
        self.written: list[str] = []
        self._files: dict[str, TomlFile] = {}

    def file(self, name: str) -> TomlFile:
        """By its path from the deck's folder."""
        if name not in self._files:
            self._files[name] = open_toml(self.folder, name)
        return self._files[name]

    def new(self, name: str, source: str) -> TomlFile:
        self._files[name] = TomlFile(name, source)
        return self._files[name]

    def save(self) -> None:
        # deck.toml goes last, so that it never names a file that is not there.
        files = sorted(self._files.values(), key=lambda file: file.name == SETTINGS_FILE)
        new = {file.name: file.to_bytes() for file in files if file.is_changed}
        old = {name: self._files[name].original for name in new}
        if not new:
            return
        refuse_protected(self.folder, new)
        for name in (name for name, data in old.items() if data is not None):
            # Written in UTF-8, letters that were guessed wrongly would stay wrong.
            if doubts := read_toml(self.folder / name, name).findings:
                raise CardkitError(*(replace(doubt, severity="error") for doubt in doubts))
        replace_as_step(self.folder, old, new)
        self.written = list(new)


@contextmanager
def editing_files(deck: Deck) -> Iterator[FileEdit]:
    """The files as they are now. What the block changes is saved, unless it raises."""
    refuse_starter(deck)
    with explaining_failure(), locked(deck.folder) as recovered:
        edit = FileEdit(deck.folder, recovered)
        yield edit
        edit.save()
