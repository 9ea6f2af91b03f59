"""Replacing several files of a folder as one step.

Every new file is first staged beside the old one. Renaming the first of them is the moment of
change: if the process dies before it, the folder is the old one; after it, the journal lets readers
find the files that are still staged, and the next writer renames them.
"""

import contextlib
import hashlib
import json
import os
from collections.abc import Mapping
from pathlib import Path

from cardkit.sheets.atomic import write_atomically, write_to_disk

OWN_FOLDER = ".cardkit"
FORMAT = 1
_JOURNAL = "journal.json"
_STAGED = ".cardkit-staged"


def digest(data: bytes | None) -> str | None:
    return None if data is None else hashlib.sha256(data).hexdigest()


def content(path: Path) -> bytes | None:
    """A file's bytes, or None if there is no such file."""
    return path.read_bytes() if path.is_file() else None


def current_version(path: Path) -> Path:
    """The file to read for `path`: itself, unless a write was cut off halfway."""
    return _staged(path) if path.name in _unfinished(path.parent) else path


def replace_together(folder: Path, files: Mapping[str, bytes | None]) -> None:
    """Write files, or delete those that are None. On an error the old ones are back."""
    old = {name: content(folder / name) for name in files}
    # A reader looks for no file that is not there, so new files go first.
    written = sorted(
        (name for name in files if files[name] is not None), key=lambda n: bool(old[n])
    )
    try:
        _clear(folder, written)
        for name in written:
            write_to_disk(_staged(folder / name), files[name] or b"", like=folder / name)
        if len(written) > 1:
            journal = {"format": FORMAT, "files": [[name, digest(old[name])] for name in written]}
            write_atomically(folder / OWN_FOLDER / _JOURNAL, json.dumps(journal).encode())
        for name in written:
            _put_in_place(folder / name)
        for name in files.keys() - written:
            (folder / name).unlink(missing_ok=True)
    except BaseException:
        _clear(folder, written)
        for name, data in old.items():
            if data is None:
                (folder / name).unlink(missing_ok=True)
            elif content(folder / name) != data:
                write_atomically(folder / name, data)
        raise
    _clear(folder, written)


def recover(folder: Path) -> None:
    """Finish or drop a write that was cut off. Only for a writer that holds the folder's lock."""
    for name in _unfinished(folder):
        _put_in_place(folder / name)
    _clear(folder, [path.name[1:].removesuffix(_STAGED) for path in folder.glob(f".*{_STAGED}")])


def _staged(path: Path) -> Path:
    target = Path(os.path.realpath(path))
    return target.with_name(f".{target.name}{_STAGED}")


def _put_in_place(path: Path) -> None:
    _staged(path).replace(os.path.realpath(path))


def _clear(folder: Path, names: list[str]) -> None:
    # The journal goes first: with it there, a missing staged file would mean a renamed one.
    (folder / OWN_FOLDER / _JOURNAL).unlink(missing_ok=True)
    for name in names:
        with contextlib.suppress(OSError):
            _staged(folder / name).unlink()


def _unfinished(folder: Path) -> list[str]:
    """The files that a cut-off write still owes. One that a person has saved since is theirs."""
    try:
        journal = json.loads((folder / OWN_FOLDER / _JOURNAL).read_bytes())
        (first, _digest), *rest = journal["files"]
        if journal["format"] != FORMAT or _staged(folder / first).exists():
            return []
        return [
            name
            for name, old in rest
            if name == Path(name).name
            and _staged(folder / name).is_file()
            and digest(content(folder / name)) == old
        ]
    except (OSError, ValueError, LookupError, TypeError):
        return []
