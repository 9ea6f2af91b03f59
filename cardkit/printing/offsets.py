"""What is saved about a printer: how far its backs must be moved, and how it scales."""

import json
import re
from pathlib import Path

from cardkit.atomic import write_atomically
from cardkit.drawing.outlines import Point
from cardkit.findings import CardkitError, WrongCall, error, quoted
from cardkit.i18n import _
from cardkit.paths import config_folder
from cardkit.printing.presets import Preset
from cardkit.printing.scaling import TRUE, parse_measured
from cardkit.sheets.reading import newer_format, read_small
from cardkit.strings import decimal_number

FORMAT = 1
MAX_OFFSET = 10


def parse_offset(value: str | Point) -> Point:
    """From "1.5,-2", or with decimal commas "1,5;-2" or "1,5 -2"."""
    text = value if isinstance(value, str) else ";".join(f"{part:f}" for part in value)
    parts = re.split(r"\s*;\s*|,?\s+", text.replace("−", "-").replace("mm", "").strip())
    numbers = [decimal_number(part) for part in (parts if len(parts) > 1 else parts[0].split(","))]
    match numbers:
        case [float(x), float(y)] if max(abs(x), abs(y)) <= MAX_OFFSET:
            return x, y
    message = _(
        "{value} is not an offset. Give two numbers of at most {most} mm, to the right and down, "
        "with a point for decimals: 1.5,-2."
    )
    raise WrongCall(message.format(value=quoted(text), most=MAX_OFFSET))


def offset_text(offset: Point) -> str:
    return f"{offset[0]:g},{offset[1]:g}"


def saved_offset(preset: Preset, backs: str) -> Point | None:
    return _stored("offsets").get(_key(preset, backs))


def save_offset(preset: Preset, backs: str, offset: Point) -> Path:
    return _save("offsets", _key(preset, backs), offset)


def saved_measure(preset: Preset) -> Point:
    return _stored("scales").get(_paper(preset), TRUE)


def save_measure(preset: Preset, measured: Point) -> Path:
    return _save("scales", _paper(preset), measured)


def _save(kind: str, key: str, value: Point) -> Path:
    stored = {"format": FORMAT, kind: _stored(kind) | {key: value}}
    _file(kind).parent.mkdir(parents=True, exist_ok=True)
    write_atomically(_file(kind), json.dumps(stored, indent=1).encode())
    return _file(kind)


def _file(kind: str) -> Path:
    return config_folder() / f"{kind}.json"


def _paper(preset: Preset) -> str:
    return f"{preset.paper.width:g}x{preset.paper.height:g}"


def _key(preset: Preset, backs: str) -> str:
    """A printer errs differently with other paper, and when it turns the sheet the other way."""
    return f"{_paper(preset)} {'short-edge' if backs == 'short-edge' else 'long-edge'}"


def _stored(kind: str) -> dict[str, Point]:
    file, parse = _file(kind), parse_offset if kind == "offsets" else parse_measured
    if not file.exists():
        return {}
    try:
        stored = json.loads(read_small(file))
        if stored["format"] != FORMAT:
            raise CardkitError(newer_format(file))
        return {key: parse(value) for key, value in stored[kind].items()}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        message = _("The saved offsets are damaged. Delete the file, and save your offset again.")
        if kind == "scales":
            message = _("The saved lengths are damaged. Delete the file, and save yours again.")
        raise CardkitError(error("unreadable-file", message, str(file))) from None
