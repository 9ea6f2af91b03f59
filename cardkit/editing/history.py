"""What a deck's .cardkit/ remembers: the ids that have been used, and the steps to undo."""

import contextlib
import json
import shutil
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from cardkit.findings import CardkitError, Json, error
from cardkit.i18n import _
from cardkit.sheets import SUFFIXES
from cardkit.sheets.atomic import write_atomically
from cardkit.sheets.journal import FORMAT, OWN_FOLDER, content, digest

_MOST_STEPS = 30
_IDS = "ids.json"
_STEP = "step.json"


def used_ids(folder: Path) -> set[str]:
    ids = _read(folder, folder / OWN_FOLDER / _IDS).get("ids")
    return set(map(str, ids)) if isinstance(ids, list) else set()


def remember_ids(folder: Path, ids: Iterable[str]) -> None:
    _write(folder / OWN_FOLDER / _IDS, {"ids": sorted(used_ids(folder).union(ids))})


@dataclass(frozen=True)
class Step:
    """One edit: for each file, its bytes before (None if it was new) and its digest after."""

    path: Path
    before: Mapping[str, bytes | None]
    after: Mapping[str, str | None]

    def forget(self) -> None:
        with contextlib.suppress(OSError):
            (self.path / _STEP).unlink()
        shutil.rmtree(self.path, ignore_errors=True)


def record_step(folder: Path, files: Mapping[str, bytes]) -> Step:
    """Keep the files that are about to be replaced."""
    last_step(folder)
    paths = _step_paths(folder)
    path = folder / OWN_FOLDER / "undo" / f"{int(paths[-1].name) + 1 if paths else 1:06}"
    before = {name: content(folder / name) for name in files}
    step = Step(path, before, {name: digest(data) for name, data in files.items()})
    path.mkdir(parents=True)
    try:
        for name, data in before.items():
            if data is not None:
                write_atomically(path / name, data)
        digests = {
            name: {"before": digest(before[name]), "after": step.after[name]} for name in files
        }
        _write(path / _STEP, {"files": digests})
    except BaseException:
        step.forget()
        raise
    return step


def forget_oldest_steps(folder: Path) -> None:
    for path in _step_paths(folder)[:-_MOST_STEPS]:
        shutil.rmtree(path, ignore_errors=True)


def last_step(folder: Path) -> Step | None:
    """The newest edit that took effect. Those above it were cut off or undone, and are dropped."""
    for path in reversed(_step_paths(folder)):
        if not (path / _STEP).exists():
            shutil.rmtree(path, ignore_errors=True)
        elif (step := _load_step(folder, path)) is None:
            return None  # damaged: older steps cannot be trusted to follow on
        elif any(content(folder / name) != data for name, data in step.before.items()):
            return step
        else:
            step.forget()
    return None


def _step_paths(folder: Path) -> list[Path]:
    paths = (folder / OWN_FOLDER / "undo").glob("*")
    return sorted((path for path in paths if path.name.isdecimal()), key=lambda p: int(p.name))


def _load_step(folder: Path, path: Path) -> Step | None:
    try:
        files = _read(folder, path / _STEP)["files"]
        # A deck may come from someone else, so a step can name nothing but a table.
        if not all(Path(name).name == name and name.lower().endswith(SUFFIXES) for name in files):
            return None
        before = {name: content(path / name) for name in files}
        if any(digest(before[name]) != files[name]["before"] for name in files):
            return None
        return Step(path, before, {name: files[name]["after"] for name in files})
    except (LookupError, TypeError, ValueError):
        return None


def _read(folder: Path, path: Path) -> Json:
    """A record, or nothing if it is missing or damaged: a deck works without them."""
    try:
        record = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    if not isinstance(record, dict) or not isinstance(record.get("format"), int):
        return {}
    if record["format"] > FORMAT:
        message = _("A newer cardkit has edited this deck. Upgrade cardkit to edit it here.")
        raise CardkitError(error("unreadable-file", message, path.relative_to(folder).as_posix()))
    return record


def _write(path: Path, record: Json) -> None:
    write_atomically(path, json.dumps({"format": FORMAT, **record}).encode())
