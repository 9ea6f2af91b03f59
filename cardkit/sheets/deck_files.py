"""Finding the files that a deck names, inside its folder and nowhere else."""

import re
from pathlib import Path

from cardkit.findings import quoted
from cardkit.i18n import _
from cardkit.strings import folded


class BadFile(Exception):
    """A picture or font cannot be used. The message is for the user."""

    def __init__(self, message: str, code: str = "bad-image") -> None:
        super().__init__(message)
        self.code = code


def find_in(folder: Path, name: str) -> Path:
    """The file, whatever the letter case, Unicode form or kind of slash in its name."""
    outside = _(
        "{name} lies outside the deck's folder. Copy the file into the folder and name it there."
    )
    if re.match(r"[/\\]|[A-Za-z]+:[/\\]", name):
        raise BadFile(outside.format(name=quoted(name)))
    try:
        path = root = folder.resolve()
        for part in re.split(r"[/\\]+", name):
            path = (path / part if part in ("", ".", "..") else _entry(path, part, name)).resolve()
            if not path.is_relative_to(root):
                raise BadFile(outside.format(name=quoted(name)))
        if path.is_file():
            return path
    except (OSError, RuntimeError):  # RuntimeError is a loop of links
        pass
    raise BadFile(_not_there(name))


def _entry(folder: Path, part: str, name: str) -> Path:
    entries = sorted(entry.name for entry in folder.iterdir())
    if part in entries:
        return folder / part
    alike = [entry for entry in entries if folded(entry) == folded(part)]
    if len(alike) == 1:
        return folder / alike[0]
    import difflib

    hint = ""
    if close := alike or difflib.get_close_matches(part, entries, n=1):
        hint = " " + _("Did you mean “{word}”?").format(word=close[0])
    raise BadFile(_not_there(name) + hint)


def _not_there(name: str) -> str:
    message = _("There is no file {name} in the deck's folder. Put it there, or correct the name.")
    return message.format(name=quoted(name))
