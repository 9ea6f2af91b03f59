"""Shares the games out among threads, and hands their rows back in order, a batch at a time."""

import os
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import Any

import numpy as np

from cardkit.engine.kernel import Array
from cardkit.engine.loop import PLAYED, STOP
from cardkit.engine.match import Match
from cardkit.engine.observer import Observation
from cardkit.progress import Advance, stop_if_asked

# Batches begin small, so that a deck that only stalls is seen through early. Their sizes never
# depend on the threads or the clock: sums of floats come out the same only in the same order.
FIRST_BATCH = 128
LARGEST_BATCH = 8_192
_GLANCE_SECONDS = 0.1

_idle_pools: dict[tuple[int, int], list[ThreadPoolExecutor]] = {}


def default_jobs() -> int:
    cores = getattr(os, "sched_getaffinity", None)
    return len(cores(0)) if cores else os.cpu_count() or 1


class _Batch:
    """Games under way. They run off the main thread, which alone can hear Ctrl-C."""

    def __init__(self, rows: Array) -> None:
        self.rows = rows
        self.parts: list[Future[None]] = []
        self.signals: list[Array] = []

    def wait(self, advance: Advance) -> Array:
        told = 0
        while told < len(self.rows):
            stop_if_asked()
            for part in wait(self.parts, _GLANCE_SECONDS).done:
                part.result()
            played = sum(int(signals[PLAYED]) for signals in self.signals)
            advance(played - told)
            told = played
        wait(self.parts)
        return self.rows

    def stop(self) -> None:
        for signals in self.signals:
            signals[STOP] = 1


@contextmanager
def _threads(jobs: int) -> Iterator[tuple[ThreadPoolExecutor, list[_Batch]]]:
    """A pool, and a list of batches that are stopped when the block is left.

    The pool is then left for the next block, since a playtest has hundreds of short ones.
    """
    under_way: list[_Batch] = []
    # By process too: a forked one has none of the threads.
    idle = _idle_pools.setdefault((os.getpid(), jobs), [])
    try:
        pool = idle.pop()
    except IndexError:
        pool = ThreadPoolExecutor(jobs)
    is_sound = True
    try:
        yield pool, under_way
    except BaseException as reason:
        is_sound = isinstance(reason, GeneratorExit)
        raise
    finally:
        for batch in under_way:
            batch.stop()
        if is_sound:
            wait([part for batch in under_way for part in batch.parts])
            idle.append(pool)
        else:
            # Ctrl-C can make a pool lose track of a new thread, which would keep the program open.
            pool.shutdown()


def batches(
    match: Match,
    seed: int,
    games: range,
    jobs: int,
    advance: Advance = lambda steps: None,
    observation: Observation | None = None,
) -> Generator[Array, None, None]:
    """The rows of these games. The next batch is played while the caller works on the last."""
    engine, prepared = match.engine, match.prepared
    drive = engine.driver(match.own_data())
    row = observation.row_type(engine.row) if observation else engine.row

    def play(first: int, rows: Array, signals: Array) -> None:
        data = match.own_data()
        drive(*engine.arguments(prepared, data, seed, first, rows, None, signals, observation))

    with _threads(jobs) as (pool, under_way):
        for indexes in _batch_ranges(games):
            batch = _Batch(np.zeros(len(indexes), row))
            under_way.append(batch)
            share = -(-len(indexes) // jobs)
            for start in range(0, len(indexes), share):
                batch.signals.append(signals := _signals())
                rows = batch.rows[start : start + share]
                batch.parts.append(pool.submit(play, indexes[start], rows, signals))
            if len(under_way) > 1:
                yield under_way[0].wait(advance)
                del under_way[0]
        if under_way:
            yield under_way[0].wait(advance)


def play_one(match: Match, arguments: tuple[Any, ...]) -> None:
    """Call the compiled driver for one game, in a way that Ctrl-C can stop."""
    drive: Callable[..., None] = match.engine.driver(match.own_data())
    *_others, rows, _moves, signals = arguments
    with _threads(1) as (pool, under_way):
        under_way.append(batch := _Batch(rows))
        batch.signals.append(signals)
        batch.parts.append(pool.submit(drive, *arguments))
        batch.wait(lambda steps: None)


def _signals() -> Array:
    # With room around them, so that two threads never write to one cache line.
    return np.zeros(32, np.int64)[16:18]


def _batch_ranges(games: range) -> Iterator[range]:
    start, size = 0, FIRST_BATCH
    while start < len(games):
        yield games[start : start + size]
        start += size
        size = min(4 * size, LARGEST_BATCH)
