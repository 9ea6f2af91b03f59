"""From a layout's file, and those that it extends, to a Layout."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from cardkit import limits
from cardkit.deck.config.toml import read_toml
from cardkit.findings import CardkitError, Finding, quoted, suggestion
from cardkit.i18n import _, listed, number
from cardkit.layout.design.files import keys
from cardkit.layout.design.files.model import (
    BAD_LAYOUT,
    FORMAT,
    Element,
    Layout,
    Place,
    Setting,
    Source,
)
from cardkit.layout.sizes import card_size
from cardkit.paths import TEMPLATES
from cardkit.sheets.deck_files import BadFile, find_in
from cardkit.strings import folded

BACK_SUFFIX = "-back"
_TABLES = ("colours", "ink_saver", "columns")
_TOP_KEYS = (
    "format",
    "game",
    "extends",
    "size",
    "background",
    "faces",
    "back",
    *_TABLES,
    "element",
)
_MAX_FACES = 8
_HEADER = re.compile(r"""\s*\[(\[)?\s*["']?([\w-]+)["']?(?:\.["']?([\w-]+))?["']?\s*\]""")
_KEY = re.compile(r"""\s*["']?([\w -]+?)["']?\s*[.=]""")


@cache
def bundled_layouts() -> dict[str, Path]:
    return {path.stem: path for path in sorted((TEMPLATES / "layouts").glob("*.toml"))}


def find_layout(folder: Path | None, name: str, prefix: str = "", side: str = "front") -> Source:
    """The file that a setting names, or BadFile. `prefix` is the folder's path from the deck."""
    bundled, plain = bundled_layouts(), folded(name)
    for each in (plain + BACK_SUFFIX, plain) if side == "back" else (plain,):
        if each in bundled:
            return Source(each, bundled[each], None)
    if folder is None or not re.search(r"[./\\]", name):
        message = _("There is no bundled layout {name}, and a file's name ends in .toml.")
        raise BadFile(f"{message.format(name=quoted(name))} {suggestion(name, bundled)}")
    path = find_in(folder, name)
    if path.suffix.lower() != ".toml":
        message = _("{name} is no layout. Name a .toml file, or a bundled layout.")
        raise BadFile(message.format(name=quoted(name)))
    inside = path.relative_to(folder.resolve()).as_posix()
    return Source(posixpath.join(prefix, inside), path, folder)


def read_layout(source: Source, prefix: str = "") -> Layout:
    """Raises CardkitError with every fault that shows without a deck."""
    faults: list[Finding] = []
    layout = _File(source, prefix, (), faults).read()
    if faults:
        raise CardkitError(*faults)
    return layout


class _File:
    def __init__(
        self, source: Source, prefix: str, extended_by: tuple[Source, ...], faults: list[Finding]
    ) -> None:
        self._source, self._prefix, self._faults = source, prefix, faults
        self._chain = (*extended_by, source)
        try:
            toml = read_toml(source.path, source.name)
        except CardkitError as problem:
            raise CardkitError(
                *(
                    replace(each, code=BAD_LAYOUT) if each.code == "unreadable-file" else each
                    for each in problem.findings
                )
            ) from None
        self._values = {keys.spelt(key): value for key, value in toml.values.items()}
        self._lines = _lines_of_keys(toml.source)

    def read(self) -> Layout:
        values = self._values
        version = values.get("format", FORMAT)
        if version != FORMAT or isinstance(version, bool):
            message = _("This cardkit reads layouts with format = {format}. Upgrade cardkit.")
            raise CardkitError(self._place("format").finding(message.format(format=FORMAT)))
        for key in values:
            if key not in _TOP_KEYS:
                is_elements = any(key in known for known in keys.KEYS.values())
                cure = _("Put a line with [[element]] above it.") if is_elements else ""
                self._unknown(key, _TOP_KEYS, self._place(key), cure)
        layout = self._parent()
        own = {key: Setting(values[key], self._place(key)) for key in values}
        layout = replace(
            layout,
            source=self._source,
            size=self._read("size", card_size) or layout.size,
            game=self._read("game", keys.text) or layout.game,
            faces=self._read("faces", keys.whole(1, _MAX_FACES)) or layout.faces,
            background=own.get("background", layout.background),
            back=own.get("back", layout.back),
            colours={**layout.colours, **self._table("colours")},
            ink_saver={**layout.ink_saver, **self._table("ink_saver")},
            columns={**layout.columns, **self._table("columns")},
        )
        return replace(layout, elements=self._elements(layout))

    def _place(self, *path: str | int) -> Place:
        lines = (self._lines.get(path[:length]) for length in range(len(path), 0, -1))
        return Place(self._source, next(filter(None, lines), 1))

    def _refuse(self, place: Place, message: str) -> None:
        self._faults.append(place.finding(message))

    def _unknown(self, key: str, known: Iterable[str], place: Place, cure: str = "") -> None:
        unknown = _("There is no setting {name} here.").format(name=quoted(key))
        self._refuse(place, f"{unknown} {cure or suggestion(key, known)}")

    def _read(self, key: str, reader: keys.Reader) -> Any:
        try:
            return reader(self._values[key]) if key in self._values else None
        except ValueError as problem:
            self._refuse(self._place(key), f"{key}: {problem}")
            return None

    def _table(self, name: str) -> dict[str, Setting]:
        table = self._values.get(name, {})
        if not isinstance(table, Mapping):
            message = _("Write [{name}] on a line of its own, with its settings below it.")
            self._refuse(self._place(name), message.format(name=name))
            return {}
        return {
            folded(key): Setting(value, self._place(name, keys.spelt(key)))
            for key, value in table.items()
        }

    def _parent(self) -> Layout:
        if not (name := self._read("extends", keys.text)):
            return Layout(self._source)
        place = self._place("extends")
        try:
            parent = self._beside(name) or find_layout(self._source.folder, name, self._prefix)
        except BadFile as problem:
            raise CardkitError(place.finding(str(problem))) from None
        if any(parent.path == each.path for each in self._chain):
            message = _("The layouts extend each other in a circle: {circle}. Remove one extends.")
            circle = " → ".join(each.name for each in (*self._chain, parent))
            raise CardkitError(place.finding(message.format(circle=circle)))
        if len(self._chain) >= limits.LAYOUT_FILES:
            message = _("At most {most} layouts can extend one another. Join some of them.")
            raise CardkitError(place.finding(message.format(most=limits.LAYOUT_FILES)))
        return _File(parent, self._prefix, self._chain, self._faults).read()

    def _beside(self, name: str) -> Source | None:
        """The layout of that name in this one's own folder."""
        folder, path = self._source.folder, self._source.path
        if folder is None or re.match(r"[/\\]|\w+:", name) or not name.lower().endswith(".toml"):
            return None
        try:
            inside = path.parent.relative_to(folder.resolve()).as_posix()
            return find_layout(folder, f"{inside}/{name}", self._prefix)
        except BadFile:
            return None

    def _elements(self, layout: Layout) -> tuple[Element, ...]:
        tables, elements = self._values.get("element", []), list(layout.elements)
        if not (isinstance(tables, list) and all(isinstance(each, Mapping) for each in tables)):
            message = _("Begin each element with a line that says [[element]], in double brackets.")
            self._refuse(self._place("element"), message)
            return ()
        if len(elements) + len(tables) > limits.LAYOUT_ELEMENTS:
            message = _("A layout can have at most {most} elements. Use fewer.")
            text = message.format(most=number(limits.LAYOUT_ELEMENTS))
            raise CardkitError(self._place("element").finding(text, "limit-exceeded"))
        inherited = {folded(each.name): at for at, each in enumerate(elements) if each.name}
        hidden = set()
        for index, table in enumerate(tables):
            settings = {
                keys.spelt(key): Setting(value, self._place("element", index, keys.spelt(key)))
                for key, value in table.items()
            }
            at = inherited.get(folded(str(table.get("name", ""))), len(elements))
            older = elements[at] if at < len(elements) else None
            if element := self._element(settings, index, older, layout):
                elements[at : at + 1] = [element]
                if self._is_hidden(settings):
                    hidden.add(at)
        return tuple(each for at, each in enumerate(elements) if at not in hidden)

    def _is_hidden(self, settings: Mapping[str, Setting]) -> bool:
        try:
            return "hide" in settings and keys.flag(settings["hide"].value)
        except ValueError as problem:
            self._refuse(settings["hide"].place, f"hide: {problem}")
            return False

    def _element(
        self, settings: dict[str, Setting], index: int, older: Element | None, layout: Layout
    ) -> Element | None:
        place = self._place("element", index)
        kinds = [key for key in settings if key in keys.KEYS]
        if older and kinds not in ([], [older.kind]):
            older = None  # Another kind of element takes its place.
        if len(kinds) > 1:
            message = _("One element cannot be both {kinds}. Put [[element]] above this line.")
            self._refuse(settings[kinds[1]].place, message.format(kinds=listed(kinds[:2])))
            return None
        if not (kinds or older):
            self._refuse_kindless(settings, place, layout)
            return None
        kind = older.kind if older else kinds[0]
        known = (*keys.KEYS[kind], *keys.FIXED_KEYS)
        for key, setting in settings.items():
            if key not in known:
                cure = _("Move it above the first line in [brackets].") if key in _TOP_KEYS else ""
                self._unknown(key, known, setting.place, cure)
        size = older.size if older and "box" not in settings else layout.size
        settings = {**older.settings, **settings} if older else settings
        if "box" not in settings and kind != "part":
            message = _("Say where the element goes, in millimetres: box = [x, y, width, height].")
            self._refuse(place, message)
        return Element(kind, settings, place, index, size)

    def _refuse_kindless(
        self, settings: Mapping[str, Setting], place: Place, layout: Layout
    ) -> None:
        names = [each.name for each in layout.elements if each.name]
        known = {*keys.FIXED_KEYS, *(key for each in keys.KEYS.values() for key in each)}
        if strange := next((key for key in settings if key not in known), None):
            cure = suggestion("picture" if strange == "image" else strange, keys.KEYS)
            self._unknown(strange, (), settings[strange].place, cure)
        elif "name" in settings and names:
            name = str(settings["name"].value)
            message = _("The extended layout has no element {name}.").format(name=quoted(name))
            self._refuse(settings["name"].place, f"{message} {suggestion(name, names)}")
        else:
            message = _("Say what the element is, with one of these: {kinds}.")
            self._refuse(place, message.format(kinds=listed(keys.KEYS, "or")))


def _lines_of_keys(source: str) -> dict[tuple[str | int, ...], int]:
    """By path, as ("size",), ("colours", "sky") or ("element", 2, "box")."""
    found: dict[tuple[str | int, ...], int] = {}
    section: tuple[str | int, ...] = ()
    elements, in_long_text = 0, False
    for row, line in enumerate(source.split("\n"), start=1):
        if in_long_text:
            pass
        elif match := _HEADER.match(line):
            section = (keys.spelt(match[2]),)
            found.setdefault(section, row)
            if section == ("element",):
                elements += bool(match[1])
                section = ("element", elements - 1, *([keys.spelt(match[3])] if match[3] else []))
                found.setdefault(section, row)
        elif match := _KEY.match(line):
            found.setdefault((*section, keys.spelt(match[1])), row)
        in_long_text ^= (line.count('"""') + line.count("'''")) % 2 == 1
    return found
