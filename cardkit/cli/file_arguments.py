"""`~` and `*` in the arguments that name files, which no shell expands on Windows.

Only those arguments are touched: in a card's text, `*` and `?` stay as typed.
"""

import glob
import os
import re
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, get_args, get_type_hints

from cardkit.cli.shell import reporting
from cardkit.findings import CardkitError, error
from cardkit.i18n import _
from cardkit.paths import is_device_name

# What the help calls an argument that is a path, though its type is text.
_PATH_WORDS = re.compile(r"\[?(DECK|OLD|NEW|FILE|DIR|FOLDER|MANIFEST)\b")
_HOME = re.compile(r"~($|[/\\])")


def with_paths_expanded(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def expanding(**arguments: Any) -> None:
        hints = get_type_hints(command, include_extras=True)
        for name, value in arguments.items():
            if value and (isinstance(value, Path) or _names_paths(hints.get(name))):
                arguments[name] = _expanded(value)
                if sys.platform == "win32":
                    _refuse_devices(arguments[name], bool(arguments.get("as_json")))
        command(**arguments)

    return expanding


def _names_paths(hint: object) -> bool:
    return any(_PATH_WORDS.match(getattr(each, "metavar", None) or "") for each in get_args(hint))


def _expanded(value: Any) -> Any:
    """Patterns are matched only where several paths may stand, so never for a file to write."""
    if isinstance(value, list | tuple):
        return [type(each)(name) for each in value for name in _matches(_at_home(str(each)))]
    return type(value)(_at_home(str(value))) if isinstance(value, str | Path) else value


def _at_home(name: str) -> str:
    # Excel's ~$cards.xlsx is no user's home.
    return os.path.expanduser(name) if _HOME.match(name) else name  # noqa: PTH111 - no home


def _matches(name: str) -> list[str]:
    """A name that is there, or that matches nothing, stands for itself. Brackets are no pattern."""
    if not re.search(r"[*?]", name) or "://" in name or os.path.lexists(name):
        return [name]
    return sorted(glob.glob(name.replace("[", "[[]"))) or [name]  # noqa: PTH207 - may be absolute


def _refuse_devices(value: Any, as_json: bool) -> None:
    for name in map(str, value if isinstance(value, list) else [value]):
        if part := device_in(name):
            message = _(
                "Choose another name than {name}. Windows keeps it for a device, so no file or "
                "folder can have it."
            )
            with reporting(as_json):
                raise CardkitError(error("reserved-name", message.format(name=part), name))


def device_in(name: str) -> str | None:
    """The part of a path that Windows takes for a device, such as CON or aux.csv."""
    if "://" in name:
        return None
    for part in re.finditer(r"[^/\\]+", name):
        # Windows 11 allows some of these names, so one that is there is no device.
        so_far = name[: part.end()]
        if is_device_name(part[0]) and not _is_listed(Path(so_far)):
            return part[0]
    return None


def _is_listed(path: Path) -> bool:
    try:
        return path.name.lower() in (entry.name.lower() for entry in path.parent.iterdir())
    except OSError:
        return False
