"""Writing to a deck's logs: under its lock and whole, like an edit, but as no step to undo."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path

from cardkit.deck.model import Deck
from cardkit.editing.transaction.history import remember_ids, used_ids
from cardkit.editing.transaction.lock import locked
from cardkit.editing.transaction.saving import (
    explaining_failure,
    open_file_warnings,
    refuse_protected,
    refuse_starter,
)
from cardkit.findings import CardkitError, Finding, error
from cardkit.i18n import _
from cardkit.paths import STARTER_DECKS
from cardkit.playing.learning.contract import learns
from cardkit.sheets.journal import replace_together
from cardkit.sheets.logs import Cells, LogFile, LogFormat
from cardkit.sheets.records import content
from cardkit.sheets.sheet import Sheet


def is_starter(deck: Deck) -> bool:
    """Also when it is named by its path, as ./decks/party is in a checkout."""
    return deck.starter or deck.folder.resolve() == STARTER_DECKS / deck.game.name


def keeps_logs(deck: Deck) -> bool:
    """Whether what people play, vote and write with this deck is saved."""
    return learns(deck) and not is_starter(deck)


def require_own(deck: Deck) -> None:
    refuse_starter(replace(deck, starter=is_starter(deck)))


def today() -> str:
    return date.today().isoformat()


def open_log(folder: Path, log: LogFormat) -> LogFile:
    """The log's CSV, which is empty if there is none yet."""
    for path in log.paths(folder):
        if path.name.lower() == log.file:
            return log.read(path, path.name)
    return LogFile(log, log.file, Sheet(folder / log.file, []), 0, [])


class LogWriter:
    def __init__(self, folder: Path, log: LogFormat, findings: list[Finding]) -> None:
        self._folder = folder
        self.log = open_log(folder, log)
        self.findings = findings

    def save(self, added: Sequence[Cells] = (), changed: Mapping[int, Cells] | None = None) -> None:
        name, sheet = self.log.file, self.log.sheet
        if sheet.rows and not sheet.dialect:
            message = _("This is a workbook with a CSV's name. Rename it to end in .xlsx or .ods.")
            raise CardkitError(error("cannot-edit", message, name))
        refuse_protected(self._folder, [name])
        old = sheet.data if sheet.rows else content(sheet.path)
        new = self.log.rewritten(added, changed or {})
        replace_together(self._folder, {name: old}, {name: new})
        self.findings += open_file_warnings(self._folder, [name])


@contextmanager
def writing(deck: Deck, log: LogFormat) -> Iterator[LogWriter]:
    """The log as it is now, held for one `save`. Every failure is a CardkitError."""
    require_own(deck)
    with explaining_failure(), locked(deck.folder) as recovered:
        # So that a card whose row is deleted later can be told from a typo in the log.
        known = used_ids(deck.folder)
        remember_ids(deck.folder, (card for card in deck.cards if card.id not in known))
        yield LogWriter(deck.folder, log, list(recovered))
