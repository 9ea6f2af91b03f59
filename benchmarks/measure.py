"""Running programs side by side and taking their time and memory."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | int | Path]

_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Usage:
    cpu: float
    wall: float
    megabytes: float
    output: bytes


def run(command: Command) -> Usage:
    with tempfile.TemporaryFile() as output:
        began = time.perf_counter()
        with subprocess.Popen([str(word) for word in command], stdout=output) as process:
            _pid, status, used = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        wall = time.perf_counter() - began
        output.seek(0)
        printed = output.read()
    if process.returncode:
        raise SystemExit(f"{command} failed:\n{printed.decode(errors='replace')[-2000:]}")
    return Usage(used.ru_utime + used.ru_stime, wall, used.ru_maxrss * _RSS_UNIT / 1e6, printed)


def side_by_side(*commands: Command, rounds: int) -> list[Usage]:
    """Each command's medians. They take turns, after one round that fills the caches."""
    turns = [[run(command) for command in commands] for _ in range(rounds + 1)][1:]
    return [
        Usage(
            statistics.median(usage.cpu for usage in usages),
            statistics.median(usage.wall for usage in usages),
            statistics.median(usage.megabytes for usage in usages),
            usages[-1].output,
        )
        for usages in zip(*turns, strict=True)
    ]
