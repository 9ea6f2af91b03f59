"""One TOML file that is being changed, with its comments and all its other lines kept."""

import codecs
import contextlib
import copy
import json
import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Array, InlineTable

from cardkit import limits
from cardkit.deck.config.toml import with_plain_spaces
from cardkit.findings import CardkitError, error
from cardkit.i18n import _

# Tables' keys, and places in lists.
KeyPath = Sequence[str | int]
_REMOVED = "cardkit-removes-this-line"
_REMOVED_LINE = re.compile(rf'^[^\n{{#]*= *"{_REMOVED}"[ \t]*(?:(#.*\n?)|\n|\Z)', re.MULTILINE)


def value_at(values: Any, path: KeyPath) -> Any:
    """None if nothing is written there."""
    try:
        for key in path:
            values = values[key]
    except (LookupError, TypeError):
        return None
    return values


class TomlFile:
    def __init__(self, name: str, source: str, original: bytes | None = None) -> None:
        self.name, self.original = name, original
        self.source = self._unchanged = with_plain_spaces(source)
        self.values: dict[str, Any] = tomllib.loads(self.source)

    @property
    def is_changed(self) -> bool:
        return self.original is None or self.source != self._unchanged

    def set(self, path: KeyPath, value: object) -> None:
        """None removes the setting. A place just past the end of [[tables]] adds one."""
        if value_at(self.values, path) == value:
            return
        wanted = copy.deepcopy(self.values)
        with contextlib.suppress(TOMLKitError, ValueError, TypeError, LookupError, AttributeError):
            _set_plain(wanted, path, value)
            source = self._without(path) if value is None else self._with(path, value)
            # Read back, since tomlkit can misplace a key among dotted or scattered tables.
            if _gist(values := tomllib.loads(source)) == _gist(wanted):
                self.source, self.values = source, values
                return
        message = _(
            "Change {name} in the file itself, or give [{table}] a line of its own. "
            "cardkit cannot change it safely the way the file is written."
        )
        text = message.format(name=path[-1], table=path[0])
        raise CardkitError(error("cannot-edit", text, self.name))

    def to_bytes(self) -> bytes:
        """In UTF-8, with the line ends that the file had."""
        old = self.original or b""
        data = self.source.replace("\n", "\r\n" if b"\r\n" in old else "\n").encode()
        if len(data) > limits.SETTINGS_BYTES:
            message = _("Write a shorter text. The file would be too large to be read again.")
            raise CardkitError(error("limit-exceeded", message, self.name))
        return codecs.BOM_UTF8 + data if old.startswith(codecs.BOM_UTF8) else data

    def _with(self, path: KeyPath, value: object) -> str:
        def put(table: Any, key: str | int) -> None:
            old = value_at(table, [key])
            if isinstance(old, Array) and isinstance(value, list) and len(old) == len(value):
                for place, each in enumerate(value):  # a list may have comments inside
                    old[place] = each
            elif isinstance(old, Array) and isinstance(value, list) and old == value[:-1]:
                old.append(_item(value[-1], inline=True))
            elif isinstance(key, int):
                table.append(_item(value, inline=isinstance(table, Array)))
            else:
                table[key] = _item(value, inline=True)

        return self._edited(path, put)

    def _without(self, path: KeyPath) -> str:
        # A comment at the end of the line stays, on a line of its own.
        source, found = _REMOVED_LINE.subn(r"\1", self._with(path, _REMOVED))
        return source if found else self._edited(path, lambda table, key: table.pop(key))

    def _edited(self, path: KeyPath, change: Callable[[Any, str | int], object]) -> str:
        document = tomlkit.parse(self.source.removesuffix("\n") + "\n")
        table: Any = document
        for depth, key in enumerate(path[:-1], start=1):
            if isinstance(key, str) and key not in table:
                if isinstance(path[depth], int):
                    table[key] = tomlkit.aot()
                elif isinstance(table, InlineTable):
                    table[key] = tomlkit.inline_table()
                else:
                    table[key] = tomlkit.table(is_super_table=depth < len(path) - 1)
            table = table[key]
        change(table, path[-1])
        return tomlkit.dumps(document)


def _item(value: object, inline: bool) -> Any:
    if isinstance(value, Mapping):
        table = tomlkit.inline_table() if inline else tomlkit.table()
        table.update({key: _item(each, inline=True) for key, each in value.items()})
        return table
    if isinstance(value, str):
        # JSON's escapes are TOML's too, but tomlkit's include one that tomllib does not read.
        return tomlkit.value(json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f"))
    return value


def _set_plain(values: Any, path: KeyPath, value: object) -> None:
    for depth, key in enumerate(path[:-1], start=1):
        empty: object = [] if isinstance(path[depth], int) else {}
        values = values[key] if isinstance(key, int) else values.setdefault(key, empty)
    if value is None:
        del values[path[-1]]
    elif isinstance(values, list):
        values.append(value)
    else:
        values[path[-1]] = value


def _gist(values: Any) -> Any:
    """The values without their empty tables, which say nothing."""
    if not isinstance(values, Mapping):
        return values
    return {key: gist for key, value in values.items() if (gist := _gist(value)) != {}}
