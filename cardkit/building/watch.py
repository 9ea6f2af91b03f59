"""Building decks again whenever their files are saved."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from time import sleep

from cardkit.building.compilers import Compilers
from cardkit.building.job import BuildOptions, build_named, compiling_for
from cardkit.building.report.page import write_report
from cardkit.building.result import Build
from cardkit.building.stamps import POLL_SECONDS, Stamp, stamp_of
from cardkit.deck.locate import find_deck
from cardkit.deck.model import Deck
from cardkit.findings import WrongCall, as_findings


@dataclass
class _Watched:
    # The deck's own folder, then its bases'.
    folders: list[Path]
    output: Path
    built: Stamp | None = None
    seen: Stamp = field(default_factory=dict)
    # The last build that got as far as a playtest; a broken save in between does not lose it.
    played: Build | None = None

    def is_due(self) -> bool:
        before, self.seen = self.seen, self._stamp(self.folders)
        return self.built is None or self.built != self.seen == before

    def build(self, options: BuildOptions, compilers: Compilers | None = None) -> Build:
        first, self.built = self.built is None, self.seen
        try:
            result = build_named(
                self.folders[0], options, previous=self.played, live=True, compilers=compilers
            )
        except Exception as problem:
            # A call that was right at first goes wrong if, say, its preset's file is being saved.
            if first and isinstance(problem, WrongCall):
                raise
            stopped = Build(self.folders[0], self.output, remarks=as_findings(problem))
            with contextlib.suppress(OSError):
                stopped.files.append(write_report(stopped, live=True))
            return stopped
        if result.playtest:
            self.played = result
        if deck := result.deck:
            bases = list(_base_folders(deck))
            self.built = self.seen | self._stamp([new for new in bases if new not in self.folders])
            self.folders[1:] = bases
        return result

    def _stamp(self, folders: Sequence[Path]) -> Stamp:
        return stamp_of(folders, [self.output])


def _base_folders(deck: Deck) -> Iterator[Path]:
    if deck.base:
        yield deck.base.folder.resolve()
        yield from _base_folders(deck.base)


def watch(names: Sequence[str | Path], options: BuildOptions) -> Iterator[list[Build]]:
    """Build each deck, and then for ever those that have been saved."""
    # By absolute path, so that a starter deck of the same name never steps in during a save.
    folders = [find_deck(name)[0].resolve() for name in names]
    decks = [_Watched([folder], Path(options.out, folder.name).resolve()) for folder in folders]
    with compiling_for(folders, options) as compilers:
        first = [deck.build(options, compilers) for deck in decks if deck.is_due()]
    yield first
    while True:
        sleep(POLL_SECONDS)
        if due := [deck for deck in decks if deck.is_due()]:
            yield [deck.build(options) for deck in due]
