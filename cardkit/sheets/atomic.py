"""Writing a file so that it is, at every moment, either wholly old or wholly new."""

import contextlib
import os
import shutil
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Replace or make a file. On OSError the old one is untouched and nothing is left behind."""
    target = Path(os.path.realpath(path))  # a link stays a link
    partial = target.with_name(f".{target.name[:50]}.{os.urandom(4).hex()}.partial")
    try:
        write_to_disk(partial, data, like=target)
        partial.replace(target)
    except BaseException:
        with contextlib.suppress(OSError):
            partial.unlink()
        raise


def write_to_disk(path: Path, data: bytes, like: Path) -> None:
    """Make a new file with the permissions of another, and wait until the disk has it."""
    with path.open("xb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    with contextlib.suppress(OSError):
        shutil.copymode(like, path)
