"""A layout bound to one deck and language: its names looked up, and its fixed values read."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from cardkit.drawing.colours import mix
from cardkit.drawing.photos import open_photo
from cardkit.drawing.shapes import Photo
from cardkit.findings import Finding, quoted, suggestion
from cardkit.i18n import _
from cardkit.layout.design.contract import Designable
from cardkit.layout.design.figures import FIGURES
from cardkit.layout.design.files import keys
from cardkit.layout.design.files.model import AUTO, BAD_LAYOUT, Element, Layout, Setting
from cardkit.layout.style import in_language, parse_colour
from cardkit.sheets.deck_files import BadFile
from cardkit.strings import folded

# In a condition: anything but an empty cell.
FILLED = "*"
_PIECES = re.compile(r"(\{\{|\}\}|\{[^{}]*\})")
_TINT = re.compile(r"(.+?) (\d{1,3}) ?%")
_HEADING = ".heading"
# In [columns]: the next of the user's columns that no other name has taken.
_ANY = {"any text": 0, "any number": 1}


class Name(NamedTuple):
    """What stands in braces: a column, or else one of the artwork's values, which have a dot."""

    name: str
    is_column: bool = True
    lang: str | None = None
    is_heading: bool = False


# A name from [columns] for which the deck has no column.
ABSENT = Name("")
Template = tuple[str | Name, ...]


class Condition(NamedTuple):
    name: Name
    # Folded words of which the cell must be one, or whether it must say yes.
    wanted: frozenset[str] | bool


@dataclass
class Bound:
    """An element's values: those that are the same on every card, and those that vary."""

    element: Element
    fixed: dict[str, Any] = field(default_factory=dict)
    varying: dict[str, Template] = field(default_factory=dict)
    when: list[Condition] = field(default_factory=list)
    unless: list[Condition] = field(default_factory=list)

    @property
    def names(self) -> Iterator[Name]:
        """All that the element shows or asks about."""
        pieces = (piece for template in self.varying.values() for piece in template)
        yield from (piece for piece in pieces if isinstance(piece, Name))
        yield from (condition.name for condition in (*self.when, *self.unless))


class Binding:
    """An element with a fault is left out, and the fault is in `faults`."""

    def __init__(self, layout: Layout, art: Designable) -> None:
        self.layout, self._art = layout, art
        self.faults: list[Finding] = []
        self._colours = dict(art.colours)
        for table in (layout.colours, layout.ink_saver if art.ink_saver else {}):
            self._add_colours(table)
        self._aliases = self._find_columns()
        self.elements = list(filter(None, map(self._bound, layout.elements)))
        self.background = None
        saving = layout.ink_saver.get("background") if art.ink_saver else None
        if setting := saving or layout.background:
            settings = {"fill": setting}
            self.background = self._bound(Element("shape", settings, setting.place, -1))

    @property
    def names(self) -> Iterator[Name]:
        """All that the layout shows or asks about."""
        for bound in filter(None, (self.background, *self.elements)):
            yield from bound.names

    def read(self, kind: str, key: str, value: object, folder: Path | None) -> Any:
        """A value as the painter needs it. Raises ValueError, or BadFile for a picture."""
        value = keys.KEYS[kind][key](value)
        if key in keys.COLOUR_KEYS:
            return self._colour(value)
        if key == "part":
            return keys.choice(*self._art.parts())(value)
        if key == "font":
            return self._font(value)
        if key == "icons" and keys.spelt(value) in FIGURES:
            return keys.spelt(value)
        if key == "picture" or (key == "icons" and re.search(r"\w\.[A-Za-z]{3,4}$|/", value)):
            return self._photo(value, folder)
        if key == "icons":
            return self._sign(value)
        return value

    def _photo(self, name: str, folder: Path | None) -> Photo:
        return open_photo(folder or self._art.deck.folder, name)

    def _sign(self, value: str) -> str:
        if re.fullmatch(r"[\w -]{3,}", value):
            return str(keys.choice(*FIGURES)(value))
        return value

    def _font(self, name: str) -> str:
        self._art.fonts.face(name, "regular", False)
        return name

    def _colour(self, written: str) -> str | None:
        name = folded(written)
        if name in (AUTO, "none"):
            return AUTO if name == AUTO else None
        if tint := _TINT.fullmatch(name):
            colour, share = self._solid(tint[1]), min(int(tint[2]), 200) / 100
            # Past 100 % it darkens.
            return mix(colour, "#ffffff" if share < 1 else "#000000", abs(1 - share))
        return self._solid(name)

    def _solid(self, name: str) -> str:
        if colour := self._colours.get(name) or self._colours.get(name.replace("-", "_")):
            return colour
        try:
            return parse_colour(name, self._art.deck.game.name)
        except ValueError as problem:
            own = suggestion(name, self.layout.colours) if self.layout.colours else ""
            raise ValueError(f"{problem} {own}".strip()) from None

    def _add_colours(self, table: Mapping[str, Setting]) -> None:
        for name, (value, place) in table.items():
            try:
                colour = self._colour(keys.text(value))
                self._colours[name] = colour if colour and colour != AUTO else self._solid(value)
            except ValueError as problem:
                self.faults.append(place.finding(f"{name}: {problem}"))
                self._colours[name] = "#808080"

    def _find_columns(self) -> dict[str, Name]:
        cells, found = self._art.cells, {}
        wishes = {
            alias: [folded(str(each)) for each in (value if isinstance(value, list) else [value])]
            for alias, (value, _place) in self.layout.columns.items()
        }
        for alias, headers in wishes.items():
            columns = (cells.name_of(each) for each in (alias, *headers) if each not in _ANY)
            if column := next(filter(None, columns), None):
                found[alias] = Name(column[0], lang=column[1])
        for alias, headers in wishes.items():
            taken = {name.name for name in found.values()}
            free = (n for h in headers if h in _ANY for n in cells.own_names[_ANY[h]])
            found.setdefault(alias, next((Name(n) for n in free if n not in taken), ABSENT))
        return found

    def _name(self, written: str) -> Name:
        plain, cells = folded(written), self._art.cells
        if plain in self._aliases:
            return self._aliases[plain]
        if keys.spelt(plain).replace(".color", ".colour") in self._art.values():
            return Name(keys.spelt(plain).replace(".color", ".colour"), is_column=False)
        if column := cells.name_of(written.strip()):
            return Name(column[0], lang=column[1])
        if plain.endswith(_HEADING):
            return self._name(plain.removesuffix(_HEADING))._replace(is_heading=True)
        known = self._art.values() if "." in plain else [*cells.known.values(), *self._aliases]
        unknown = _("There is no column {name}.").format(name=quoted(written))
        raise ValueError(f"{unknown} {suggestion(plain, map(folded, known))}")

    def _template(self, value: object) -> Template:
        if isinstance(value, list) and any("{" in str(each) for each in value):
            value = "; ".join(map(str, value))
        if not isinstance(value, str):
            return ()
        pieces: list[str | Name] = []
        for at, piece in enumerate(_PIECES.split(value)):
            if at % 2:
                pieces.append(piece[0] if piece in ("{{", "}}") else self._name(piece[1:-1]))
            elif "{" in piece or "}" in piece:
                message = _(
                    "A brace lacks its partner. Write {{column}}, or double it to print it."
                )
                raise ValueError(message.format())
            else:
                pieces.append(piece)
        return tuple(filter(None, pieces))

    def _conditions(self, value: object) -> list[Condition]:
        table = {value.strip("{}"): FILLED} if isinstance(value, str) else value
        conditions = []
        if isinstance(value, str) and re.search("[=<>]", value):
            table = None
        for name, wanted in table.items() if isinstance(table, Mapping) else ():
            if isinstance(wanted, Mapping):  # TOML reads pile.name = … as a table in a table.
                conditions += self._conditions({f"{name}.{k}": v for k, v in wanted.items()})
                continue
            words = wanted if isinstance(wanted, list) else [wanted]
            folded_words = frozenset(folded(str(word)) for word in words)
            conditions.append(
                Condition(self._name(name), wanted if isinstance(wanted, bool) else folded_words)
            )
        if not conditions:
            raise ValueError(_('Write it as { type = "rare" }, or { type = "*" } for any value.'))
        return conditions

    def _bound(self, element: Element) -> Bound | None:
        bound, before = Bound(element), len(self.faults)
        for key, (value, place) in element.settings.items():
            try:
                if key in ("when", "unless"):
                    setattr(bound, key, self._conditions(value))
                elif key not in keys.FIXED_KEYS:
                    self._bind(bound, key, in_language(value, self._art.lang), place.source.folder)
            except (ValueError, BadFile) as problem:
                is_limit = getattr(problem, "code", "") == "limit-exceeded"
                code = "limit-exceeded" if is_limit else BAD_LAYOUT
                self.faults.append(place.finding(f"{key}: {problem}", code))
        if bound.varying.get("picture") == (Name("image"),) and "focus" not in element.settings:
            bound.varying["focus"] = (Name("focus"),)
        return bound if len(self.faults) == before else None

    def _bind(self, bound: Bound, key: str, value: object, folder: Path | None) -> None:
        template = self._template(value)
        texts = [piece for piece in template if isinstance(piece, str)]
        if len(texts) < len(template):
            bound.varying[key] = template
        else:
            value = "".join(texts) if template else value
            bound.fixed[key] = self.read(bound.element.kind, key, value, folder)
