"""The JSON files that cardkit keeps in a deck's .cardkit/, and the digests that stand in them."""

import hashlib
import json
from pathlib import Path

from cardkit.atomic import open_to_read, write_atomically
from cardkit.findings import CardkitError, Json, error
from cardkit.i18n import _

OWN_FOLDER = ".cardkit"
# What came from each address. It is written and undone with the tables.
ADDRESSES = f"{OWN_FOLDER}/addresses.json"
FORMAT = 1


def digest(data: bytes | None) -> str | None:
    return None if data is None else hashlib.sha256(data).hexdigest()


def content(path: Path) -> bytes | None:
    """A file's bytes, or None if there is no such file."""
    if not path.is_file():
        return None
    with open_to_read(path) as stream:
        return stream.read()


def read_record(folder: Path, path: Path) -> Json:
    """One of cardkit's own files; nothing if it is missing or damaged, as a deck needs none."""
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


def write_record(path: Path, record: Json) -> None:
    write_atomically(path, json.dumps({"format": FORMAT, **record}).encode())
