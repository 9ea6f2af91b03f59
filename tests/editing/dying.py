"""Run a command in copies of a deck, killed at its first, second, … change to the disk.

    python -m tests.editing.dying DECK COMMAND [ARGUMENT...]

leaves DECK-1, DECK-2, …, and prints the number of the copy in which the command ran to its end.
"""

import contextlib
import io
import itertools
import os
import shutil
import signal
import sys

from cardkit.cli.main import run


def die_at(step):
    steps = itertools.count(1)

    def hook(event, arguments):
        writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        changes = writes or event in ("os.rename", "os.remove", "os.mkdir", "os.rmdir")
        if changes and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    def half_written(descriptor):
        if next(steps) == step:
            with contextlib.suppress(OSError):  # a folder has no half
                os.ftruncate(descriptor, os.fstat(descriptor).st_size // 2)
            os.kill(os.getpid(), signal.SIGKILL)

    os.fsync = half_written
    sys.addaudithook(hook)


def main(deck, command, *arguments):
    with contextlib.redirect_stdout(io.StringIO()):
        # Once unharmed, so that each child finds everything imported.
        assert run([command, shutil.copytree(deck, f"{deck}-0"), *arguments]) == 0
        for step in itertools.count(1):
            copy = shutil.copytree(deck, f"{deck}-{step}")
            if (child := os.fork()) == 0:
                die_at(step)
                os._exit(run([command, copy, *arguments]))
            if (status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) != -signal.SIGKILL:
                break
    print(step)
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
