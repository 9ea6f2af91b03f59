"""The decks that the page may touch, each read again whenever its files are saved."""

import contextlib
import threading
from collections.abc import Callable, Hashable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from cardkit.building.stamps import Stamp, stamp_of
from cardkit.deck.load import load_deck
from cardkit.deck.locate import OWN_DECKS, find_deck
from cardkit.deck.model import SETTINGS_FILE, Deck
from cardkit.findings import CardkitError, error
from cardkit.i18n import _, current_language
from cardkit.paths import new_names, numbered
from cardkit.sheets.sheet import LOG_NAMES, SUFFIXES
from cardkit.web.notices import Notices

T = TypeVar("T")
_OUTPUT = "output"
# Sooner than `build --watch`, since reading half a save here costs only a moment's notice.
_POLL_SECONDS = 0.125


class Snapshot:
    """A deck as it was at one version, with its messages in one language."""

    def __init__(self, deck: Deck, version: int) -> None:
        self.deck, self.version = deck, version
        self._kept: dict[Hashable, Any] = {}
        self._locks: dict[Hashable, threading.Lock] = {}

    def keep(self, key: Hashable, make: Callable[[], T]) -> T:
        """What `make` gives, worked out once for this version however many ask."""
        with self._locks.setdefault(key, threading.Lock()):
            if key not in self._kept:
                self._kept[key] = make()
        kept: T = self._kept[key]
        return kept


class OpenDeck:
    def __init__(self, key: str, folder: Path, output: Path, notices: Notices, starter: bool):
        self.key, self.folder, self.starter = key, folder, starter
        # Where its prints and reports go.
        self.output = output / key
        self.version = 1
        # The last version that was more than new rows in a log.
        self.edited = 1
        self._ignored, self._notices = (output, output.parent / OWN_DECKS), notices
        self._folders = [folder]
        self._snapshots: dict[str, Snapshot] = {}
        # The files when they were read, and at the last poll. None until someone looks.
        self._read: Stamp | None = None
        self._seen: Stamp = {}
        self._lock = threading.RLock()

    def snapshot(self) -> Snapshot:
        """The deck now. CardkitError if its deck.toml cannot be read."""
        with self._lock:
            if (lang := current_language()) not in self._snapshots:
                self._snapshots[lang] = Snapshot(self._load(), self.version)
            return self._snapshots[lang]

    def refresh(self) -> None:
        """Have it read anew, and tell the pages."""
        with self._lock:
            before, self._snapshots, self._read = self._read or {}, {}, self._stamp()
            self.version += 1
            saved = [path for path, _stamp in before.items() ^ self._read.items()]
            if not (saved and all(map(self._is_log, saved))):
                self.edited = self.version
        self._notices.send("changed", deck=self.key, version=self.version)

    def poll(self, *, at_once: bool = False) -> None:
        """A change counts once two polls agree, since a spreadsheet saves in several steps."""
        with self._lock:
            if self._read is not None:
                before, self._seen = self._seen, self._stamp()
                if self._read != self._seen and (at_once or self._seen == before):
                    self.refresh()

    def _load(self) -> Deck:
        if self._read is None:
            self._read = self._stamp()
        deck = load_deck(self.folder.name if self.starter else self.folder)
        bases = [base.folder.resolve() for base in deck.bases]
        if new := [folder for folder in bases if folder not in self._folders]:
            self._folders += new
            self._read |= stamp_of(new, self._ignored)
        return deck

    def _is_log(self, path: Path) -> bool:
        is_table = path.parent in self._folders and path.suffix.lower() in SUFFIXES
        return is_table and path.stem.lower() in LOG_NAMES

    def _stamp(self) -> Stamp:
        return stamp_of(self._folders, self._ignored)


class Workspace:
    """The decks in the folder `home` and in its decks/, and any that is opened by name."""

    def __init__(self, home: Path) -> None:
        self.home = home.resolve()
        self.notices = Notices()
        # Set when the server stops. A long job must look at it.
        self.stopping = threading.Event()
        # Called when the server stops, to save what still waits.
        self.on_stop: list[Callable[[], object]] = []
        # Held while a request writes files.
        self.writing = threading.RLock()
        self._decks: dict[str, OpenDeck] = {}
        self._lock = threading.RLock()

    def open(self, name: str | Path) -> OpenDeck:
        """A deck as a command names it. Never pass it what a request has sent."""
        folder, starter = find_deck(name)
        return self._add(folder.resolve(), starter)

    def decks(self) -> list[OpenDeck]:
        for folder in self._found():
            self._add(folder, starter=False)
        return [each for each in list(self._decks.values()) if _is_deck(each.folder)]

    def deck(self, key: str) -> OpenDeck:
        if key not in self._decks:
            self.decks()
        if key not in self._decks:
            message = _("This deck is not here any more. Choose one from the list of your decks.")
            raise CardkitError(error("unknown-deck", message))
        return self._decks[key]

    def new_folder(self, title: str) -> Path:
        """An unused folder under decks/, named after a title."""
        words = "".join(c if c.isalnum() else " " for c in title.lower()).split()
        stem = "-".join(words)[:40].strip("-") or "deck"
        folders = (self.home / OWN_DECKS / name for name in new_names(stem))
        return next(each for each in folders if not (each.exists() or each.is_symlink()))

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        threading.Thread(target=self._watch, daemon=True).start()
        try:
            yield
        finally:
            self.stopping.set()
            for stop in self.on_stop:
                stop()
            # A write that is under way gets a moment to end.
            if self.writing.acquire(timeout=2):
                self.writing.release()

    def _watch(self) -> None:
        while not self.stopping.wait(_POLL_SECONDS):
            for each in list(self._decks.values()):
                each.poll()

    def _found(self) -> Iterator[Path]:
        folders = [self.home]
        for parent in (self.home / OWN_DECKS, self.home):
            with contextlib.suppress(OSError):
                folders += sorted(parent.iterdir())
        for folder in filter(_is_deck, folders):
            if folder.resolve().is_relative_to(self.home):
                yield folder.resolve()

    def _add(self, folder: Path, starter: bool) -> OpenDeck:
        with self._lock:
            if known := [each for each in self._decks.values() if each.folder == folder]:
                return known[0]
            stem = folder.name.encode(errors="replace").decode().replace("?", "-") or "deck"
            key = next(name for name in numbered(stem) if name not in self._decks)
            self._decks[key] = OpenDeck(key, folder, self.home / _OUTPUT, self.notices, starter)
            return self._decks[key]


def _is_deck(folder: Path) -> bool:
    try:
        return (folder / SETTINGS_FILE).is_file()
    except OSError:
        return False
