"""Replacing several files of a folder as one step.

Every new file is first staged beside the old one. Putting the first of them in place is the moment
of change: if the process dies before it, the folder is the old one; after it, the journal lets
readers find the files that are still staged, and the next writer puts them in place.
"""

import contextlib
import os
import time
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from cardkit.atomic import PARTIAL, rename_over, write_atomically, write_to_disk
from cardkit.findings import CardkitError, Finding, Json, error, warning
from cardkit.i18n import _
from cardkit.sheets.records import (
    OWN_FOLDER,
    content,
    digest,
    read_record,
    write_record,
)
from cardkit.sheets.sheet import SUFFIXES

_JOURNAL = "journal.json"
_STAGED = ".cardkit-staged"
_WRITER_PAUSE_SECONDS = 0.1

# By name: a file's bytes, or None for no file.
Files = Mapping[str, bytes | None]


class _Pending(NamedTuple):
    # Whether the write makes the file, or else deletes it.
    exists: bool
    # A file that a person has saved since is theirs.
    saved_since: bool


def current_version(path: Path) -> Path:
    """The file to read for `path`: itself, unless a write was cut off halfway."""
    return _staged(path) if _staged_replacements(path.parent).get(path.name) else path


def current_files(folder: Path) -> list[Path]:
    """What the folder holds, counting a write that was cut off halfway as finished."""
    names = {path.name: True for path in folder.iterdir()} | _staged_replacements(folder)
    return [folder / name for name, exists in names.items() if exists]


def replace_together(folder: Path, old: Files, new: Files) -> None:
    """Go from `old` to `new`. On an error the old files are back."""
    try:
        for name, data in new.items():
            if data is not None:
                _staged(folder / name).unlink(missing_ok=True)
                write_to_disk(_staged(folder / name), data, like=folder / name)
        if len(new) > 1:
            files = [{"name": n, "before": digest(old[n]), "after": digest(new[n])} for n in new]
            write_record(folder / OWN_FOLDER / _JOURNAL, {"files": files})
        # Spreadsheets know nothing of our lock, so look once more at the last moment.
        for name in (name for name in new if content(folder / name) != old[name]):
            message = _("Another program saved the file just now, so nothing was written. Retry.")
            raise CardkitError(error("changed-meanwhile", message, name))
        for name, data in new.items():
            _put_in_place(folder / name, exists=data is not None)
    except BaseException:
        _clear(folder, new)
        for name in (name for name in new if content(folder / name) == new[name] != old[name]):
            if (data := old[name]) is None:
                (folder / name).unlink()
            else:
                write_atomically(folder / name, data)
        raise
    with contextlib.suppress(OSError):
        _clear(folder, new)


def is_under_way(folder: Path) -> bool:
    return (folder / OWN_FOLDER / _JOURNAL).exists()


def cut_off_writes(folder: Path) -> list[Finding]:
    """A warning for each file that a spreadsheet would show without the last edit."""
    findings = []
    for name, pending in _abandoned(folder).items():
        if not pending.saved_since:
            message = _(
                "A command was cut off before it had written this file, so a spreadsheet shows "
                "the old cards. Run the command again before you open the file."
            )
            findings.append(warning("unfinished-write", message, name))
        elif pending.exists:
            findings.append(_overtaken(name, _staged(folder / name)))
    return findings


def recover(folder: Path) -> list[Finding]:
    """Finish or drop a write that was cut off. Only for a writer that holds the folder's lock."""
    findings = []
    for name, pending in _unfinished(folder).items():
        if not pending.saved_since:
            _put_in_place(folder / name, pending.exists)
        elif pending.exists:
            data = _staged(folder / name).read_bytes()
            findings.append(_overtaken(name, set_aside(folder, name, data)))
    _clear(folder, [path.name[1:].removesuffix(_STAGED) for path in folder.glob(f".*{_STAGED}")])
    for path in (folder / OWN_FOLDER).glob(f".*{PARTIAL}"):
        path.unlink()
    return findings


def set_aside(folder: Path, name: str, data: bytes) -> Path:
    """Keep a version of a file that has to give way to another."""
    copy = folder / OWN_FOLDER / f"replaced-{str(digest(data))[:8]}-{Path(name).name}"
    write_atomically(copy, data)
    return copy


def _overtaken(name: str, copy: Path) -> Finding:
    message = _(
        "A command was cut off before it had written this file, and the file has since been "
        "saved without that command's changes. Run the command again, or find them in {copy}."
    )
    return warning("unfinished-write", message.format(copy=copy), name)


def _staged(path: Path) -> Path:
    target = Path(os.path.realpath(path))
    name = f".{target.name}{_STAGED}"
    if (folder := Path(os.path.realpath(path.parent))) != target.parent:
        # A linked table: other decks stage and tidy up in its folder too.
        name += f"-{str(digest(os.fsencode(folder)))[:8]}"
    return target.with_name(name)


def _put_in_place(path: Path, exists: bool) -> None:
    if exists:
        rename_over(_staged(path), Path(os.path.realpath(path)))
    else:
        path.unlink(missing_ok=True)


def _clear(folder: Path, names: Iterable[str]) -> None:
    # The journal goes first: with it there, a missing staged file would mean a renamed one.
    (folder / OWN_FOLDER / _JOURNAL).unlink(missing_ok=True)
    for name in names:
        with contextlib.suppress(OSError):
            _staged(folder / name).unlink()


def _staged_replacements(folder: Path) -> dict[str, bool]:
    return {
        name: pending.exists
        for name, pending in _abandoned(folder).items()
        if not pending.saved_since
    }


def _abandoned(folder: Path) -> dict[str, _Pending]:
    if not _unfinished(folder):
        return {}
    # A writer that is alive would take the staged file from under its reader.
    time.sleep(_WRITER_PAUSE_SECONDS)
    return _unfinished(folder)


def _unfinished(folder: Path) -> dict[str, _Pending]:
    """The files that an interrupted write has not yet put in place."""

    def is_waiting(file: Json) -> bool:
        path = folder / file["name"]
        return (_staged(path) if file["after"] else path).is_file()

    try:
        first, *rest = read_record(folder, folder / OWN_FOLDER / _JOURNAL)["files"]
        return {
            file["name"]: _Pending(
                exists=file["after"] is not None,
                saved_since=digest(content(folder / file["name"])) != file["before"],
            )
            for file in ([] if is_waiting(first) else rest)
            if is_table_name(file["name"]) and is_waiting(file)
        }
    except (OSError, ValueError, LookupError, TypeError):
        return {}


def is_table_name(name: str) -> bool:
    """Whether the name is a table's, with no folder: a journal from elsewhere is not trusted."""
    return Path(name).name == name and name.lower().endswith(SUFFIXES)
