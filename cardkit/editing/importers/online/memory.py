"""`.cardkit/addresses.json`: which cards came from each address, and how they read there."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from cardkit.findings import CardkitError, error
from cardkit.i18n import _
from cardkit.sheets.records import ADDRESSES, content

FORMAT = 1
_OPTION_TYPES = {
    "table": str,
    "lang": str,
    "no_header": bool,
    "columns": list,
    "tabs": list,
    "blanks": list,
}


@dataclass(frozen=True)
class Entry:
    """A card that came from an address."""

    table: str
    id: str
    # The filled cells that were last taken from there, by the table's names for their columns.
    cells: dict[str, str]
    # The --tab and --column that it was read with. Another part of the file cannot miss it.
    part: str = ""


@dataclass(frozen=True)
class Memory:
    # The options that say how the file is read, by their names in ImportOptions.
    options: dict[str, Any] = field(default_factory=dict)
    cards: list[Entry] = field(default_factory=list)


def read_memories(folder: Path) -> dict[str, Memory]:
    """By address."""
    data = content(folder / ADDRESSES)
    return {} if data is None else parse_memories(data)


def parse_memories(data: bytes) -> dict[str, Memory]:
    """A damaged record is refused, since without it every reworded card would come twice."""
    try:
        record = json.loads(data)
        if record["format"] > FORMAT:
            message = _("A newer cardkit has edited this deck. Upgrade cardkit to edit it here.")
            raise CardkitError(error("unreadable-file", message, ADDRESSES))
        return {
            address: Memory(_options(own["options"]), [*map(_entry, own["cards"])])
            for address, own in record["addresses"].items()
        }
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        message = _(
            "The record of what came from each address is damaged. Delete the file to import "
            "all the same; cards that have been reworded there will then come in as new."
        )
        raise CardkitError(error("unreadable-file", message, ADDRESSES)) from None


def _options(fields: Mapping[str, Any]) -> dict[str, Any]:
    options = {name: fields[name] for name in _OPTION_TYPES if name in fields}
    for name, value in options.items():
        texts = value if isinstance(value, list) else []
        if not isinstance(value, _OPTION_TYPES[name]) or not all(isinstance(t, str) for t in texts):
            raise TypeError(name)
    return options


def _entry(fields: Mapping[str, Any]) -> Entry:
    cells = {name: str(text) for name, text in fields["cells"].items()}
    return Entry(str(fields["table"]), str(fields["id"]), cells, str(fields["part"]))


def to_bytes(memories: Mapping[str, Memory]) -> bytes:
    addresses = {address: asdict(memory) for address, memory in memories.items()}
    return json.dumps({"format": FORMAT, "addresses": addresses}).encode()
