"""Print presets: TOML files in the deck's presets/, the user's own folder or templates/presets."""

import tomllib
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, Literal

from cardkit.deck.settings import Choice, Decimal, Flag, Setting, Whole
from cardkit.drawing.outlines import Point
from cardkit.drawing.shapes import BLEED, Size
from cardkit.findings import (
    CardkitError,
    Finding,
    WrongCall,
    error,
    has_errors,
    quoted,
    suggestion,
    warning,
)
from cardkit.i18n import _
from cardkit.layout.sizes import card_size, millimetres
from cardkit.paths import TEMPLATES, config_folder
from cardkit.sheets.reading import newer_format, read_small
from cardkit.strings import folded

FORMAT = 1
BUNDLED = TEMPLATES / "presets"
A4 = Size(210, 297)
THICKNESS = (0.05, 3)
_PAPER_SIDES = (100, 1500)


@dataclass(frozen=True)
class Preset:
    name: str
    kind: Literal["sheets", "pages", "images", "tts"] = "sheets"
    paper: Size = A4
    leaflet_paper: Size | None = None
    margin: float = 5
    fold: bool = False
    card: Size | None = None
    bleed: float = 0
    safe: float = 3
    cmyk: bool = False
    ink_limit: int = 300
    rich_black: tuple[int, ...] = (0, 0, 0, 100)
    back_first: bool = False
    dpi: int = 300
    columns: int = 10
    rows: int = 7
    most_pixels: int = 4096
    findings: tuple[Finding, ...] = ()
    profile: str = "fogra39"
    pdfx: int = 2001
    each_copy: bool = True
    # Of pre-cut paper: its columns and rows, its first card's corner, and the step to the next.
    grid: Point | None = None
    corner: Point = (0, 0)
    pitch: Point | None = None
    cutter: bool = False
    radius: float = 3
    # Of one card, for the box.
    thickness: float = 0.3
    die_line: bool = False

    @property
    def has_fixed_places(self) -> bool:
        """Whether the paper's maker or a cutter, and not a pair of scissors, cuts the cards."""
        return bool(self.grid or self.cutter)

    @property
    def two_sided(self) -> bool:
        """Whether the user's own printer puts the backs behind the fronts."""
        return self.kind == "sheets" and not self.fold


_SETTINGS: dict[str, Setting] = {
    setting.name: setting
    for setting in (
        Choice("kind", None, ("sheets", "pages", "images", "tts")),
        Decimal("margin", None, 0, 40),
        Decimal("bleed", None, 0, BLEED),
        Decimal("safe", None, 0, 10),
        Flag("fold", None),
        Flag("cmyk", None),
        Flag("back_first", None),
        Flag("each_copy", None),
        Flag("cutter", None),
        Flag("die_line", None),
        Choice("profile", None, ("fogra39", "swop")),
        Choice("pdfx", None, (2001, 2003)),
        Decimal("radius", None, 0, 10),
        Decimal("thickness", None, *THICKNESS),
        Whole("ink_limit", None, 150, 400),
        Whole("dpi", None, 72, 600),
        Whole("columns", None, 2, 10),
        Whole("rows", None, 2, 7),
        Whole("most_pixels", None, 512, 8192),
    )
}
_KEYS = [field.name for field in fields(Preset) if field.name not in ("name", "findings")]


def load_preset(name: str | Path, deck_folder: Path | None = None) -> Preset:
    """By name, or by the path of a .toml file."""
    folders = [config_folder() / "presets", BUNDLED]
    if deck_folder:
        folders.insert(0, deck_folder / "presets")
    path = Path(name) if str(name).lower().endswith(".toml") else _find(str(name), folders, [])
    if path is None:
        raise WrongCall(_no_such(str(name), folders))
    preset = _read(path, folders, [])
    if has_errors(preset.findings):
        raise CardkitError(*preset.findings)
    if fault := _fault_in_places(preset):
        raise CardkitError(error("bad-value", fault, str(path)))
    return preset


def own_presets(deck_folder: Path) -> list[str]:
    """The names of the presets that the user has made, for this deck or for all."""
    paths = _files([deck_folder / "presets", config_folder() / "presets"])
    return list(dict.fromkeys(path.stem for path in paths))


def _fault_in_places(preset: Preset) -> str:
    if preset.has_fixed_places and (not preset.two_sided or (preset.grid and preset.cutter)):
        return _('Use one of grid, cutter and fold at a time, and only with kind = "sheets".')
    if not preset.grid:
        return ""
    card = preset.card or preset.paper
    axes = zip(preset.grid, preset.corner, preset.pitch or card, card, preset.paper, strict=True)
    if preset.card and all(
        pitch >= side and start + (count - 1) * pitch + side <= paper + 1e-6
        for count, start, pitch, side, paper in axes
    ):
        return ""
    return _("Check card, grid, corner and pitch: the cards must lie apart, and on the paper.")


def _files(folders: list[Path]) -> list[Path]:
    return [path for folder in folders for path in sorted(folder.glob("*.toml"))]


def _find(name: str, folders: list[Path], skipped: list[Path]) -> Path | None:
    matches = (path for path in _files(folders) if folded(path.stem) == folded(name))
    return next((path for path in matches if path not in skipped), None)


def _no_such(name: str, folders: list[Path]) -> str:
    known = dict.fromkeys(path.stem for path in _files(folders))
    message = _("There is no preset {name}.").format(name=quoted(name))
    return f"{message} {suggestion(name, known)}"


def _read(path: Path, folders: list[Path], above: list[Path]) -> Preset:
    file = str(path)
    try:
        keys = tomllib.loads(read_small(path))
    except (ValueError, RecursionError) as problem:
        message = _("The preset is not valid TOML ({cause}). Correct that line.")
        raise CardkitError(error("unreadable-file", message.format(cause=problem), file)) from None
    if keys.pop("format", FORMAT) != FORMAT:
        raise CardkitError(newer_format(path))
    preset = Preset(path.stem)
    if (base := keys.pop("based_on", None)) is not None:
        # Leaving out the files on the way lets an a4.toml build on the bundled one, and ends loops.
        chain = [*above, path]
        found = _find(str(base), [BUNDLED] if path.parent == BUNDLED else folders, chain)
        if found is None:
            raise CardkitError(error("bad-value", _no_such(str(base), folders), file))
        preset = replace(_read(found, folders, chain), name=path.stem)
    findings = list(preset.findings)
    changes: dict[str, Any] = {}
    for key, value in keys.items():
        if key not in _KEYS:
            message = _("A preset has no setting {name}.").format(name=quoted(key))
            hint = suggestion(key, [*_KEYS, "based_on"])
            findings.append(warning("unknown-setting", f"{message} {hint}", file))
            continue
        try:
            changes[key] = _parsed(key, value)
        except ValueError as problem:
            findings.append(error("bad-value", str(problem), file))
    return replace(preset, **changes, findings=tuple(findings))


def _parsed(key: str, value: object) -> object:
    if key in _SETTINGS:
        return _SETTINGS[key].parse(value)
    if key == "card":
        return card_size(value)
    if key in ("grid", "corner", "pitch"):
        if not isinstance(value, list) or len(value) != 2:
            raise ValueError(_("{name} must be two numbers, across and down.").format(name=key))
        setting = Whole(key, None, 1, 50) if key == "grid" else Decimal(key, None, 0, 1500)
        return tuple(setting.parse(part) for part in value)
    if key == "rich_black":
        if not isinstance(value, list) or len(value) != 4:
            raise ValueError(_("rich_black must be four percentages, as [60, 40, 40, 100]."))
        return tuple(Whole(key, None, 0, 100).parse(share) for share in value)
    least, most = _PAPER_SIDES
    size = millimetres(value)
    if size is None or min(size) < least or max(size) > most:
        message = _("{name} must be a width and a height of {least} to {most} mm, as [210, 297].")
        raise ValueError(message.format(name=key, least=least, most=most))
    # Always upright, so that the long and the short edge mean one thing.
    return Size(*sorted(size))
