"""Compiling games' rules in other processes, while a build gets on with its checks and PDFs.

They hand the code over through the cache. Where one fails, the build compiles those rules itself.
They run this module, and not the caller's script, which therefore needs no `__main__` guard.
"""

import contextlib
import gc
import os
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from time import sleep

from cardkit import progress
from cardkit.deck.load import load_deck
from cardkit.deck.model import Deck
from cardkit.deck.registry import PLAYED_GAMES, get_game
from cardkit.i18n import _
from cardkit.paths import STARTER_DECKS, cache_folder

_GLANCE_SECONDS = 0.05


class Compilers:
    """The processes, by the names of the games that they compile."""

    def __init__(self) -> None:
        self.processes: dict[str, subprocess.Popen[bytes]] = {}

    def is_busy_with(self, game: str) -> bool:
        process = self.processes.get(game)
        return process is not None and process.poll() is None and _needs_compiling(game)

    def wait_for(self, game: str) -> None:
        if self.is_busy_with(game):
            notice = _("Compiling this game's rules. That is only needed the first time.")
            with progress.task(notice) as advance:
                while self.is_busy_with(game):
                    advance(0)
                    sleep(_GLANCE_SECONDS)


@contextlib.contextmanager
def compiling(decks: Iterable[Deck], jobs: int | None) -> Iterator[Compilers]:
    """Start on the rules that these decks lack, in their order. No process outlives the block."""
    compilers = Compilers()
    playable = (deck.game.name for deck in decks if deck.readable and deck.playable_alone)
    games = [game for game in dict.fromkeys(playable) if game in PLAYED_GAMES]
    try:
        if games and (cores := _cores(jobs)) > 1:
            games = list(filter(_needs_compiling, games))
            for share in filter(None, (games[first::cores] for first in range(cores))):
                with contextlib.suppress(OSError):
                    compilers.processes |= dict.fromkeys(share, _start(share))
        yield compilers
    finally:
        for process in compilers.processes.values():
            process.kill()
            process.wait()


def _cores(jobs: int | None) -> int:
    from cardkit.engine.batches import default_jobs

    if not sys.executable or getattr(sys, "frozen", False):  # there is no Python to start
        return 1
    return min(jobs, default_jobs()) if isinstance(jobs, int) else default_jobs()


def _needs_compiling(game: str) -> bool:
    from cardkit.engine.match import match_class

    return match_class(get_game(game)).engine.needs_compiling()


def _start(games: Sequence[str]) -> "subprocess.Popen[bytes]":
    # With this process's own path, and -P, it finds the same cardkit wherever it is run.
    settings = {
        "PYTHONPATH": os.pathsep.join(map(str, sys.path)),
        "CARDKIT_CACHE": str(cache_folder()),
        "OPENBLAS_NUM_THREADS": "1",
    }
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, *games],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=os.environ | settings,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _compile(game: str) -> None:
    """With the starter deck, since the machine code is the same for every deck."""
    from cardkit.engine.match import match_class

    deck = load_deck(STARTER_DECKS / game)
    match = match_class(deck.game)(deck, deck.player_counts[0])
    match.engine.driver(match.own_data())


if __name__ == "__main__":
    # The compiler makes millions of objects, and looking among them for cycles is slow.
    gc.disable()
    from cardkit.engine.numba_internals import CAN_STORE

    for name in sys.argv[1:] if CAN_STORE else ():
        _compile(name)
    os._exit(0)
