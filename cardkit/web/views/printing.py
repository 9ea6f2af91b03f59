"""Printing: the answers to choose from, the print itself, and its files."""

import io
import zipfile
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from urllib.parse import quote

from starlette.responses import Response

from cardkit.drawing.backends.raster import first_page
from cardkit.findings import CardkitError, Json, WrongCall, has_errors, require_language
from cardkit.i18n import _, long_date
from cardkit.printing import calibration, offsets
from cardkit.printing.earlier import manifests_in
from cardkit.printing.job import deck_folder, parse_thickness, print_deck
from cardkit.printing.output import OutputFile
from cardkit.printing.presets import Preset, load_preset, own_presets
from cardkit.printing.result import Printed
from cardkit.web.blocks import shown_blocks
from cardkit.web.calls import Call, ask, misunderstood, read, shown
from cardkit.web.jobs import Jobs

_MAX_EARLIER = 30
_MAX_FINDINGS = 20
_THUMBNAIL_PIXELS = 480


def _titles() -> dict[str, tuple[str, str]]:
    """The bundled presets, each with a title and a hint."""
    precut = _("{name}, pre-cut")
    return {
        "a4": ("A4", ""),
        "a3": ("A3", ""),
        "letter": ("US Letter", ""),
        "fold": ("", ""),
        "avery-c32011": (precut.format(name="Avery C32011"), ""),
        "avery-32015": (precut.format(name="Avery 32015"), ""),
        "avery-5371": (precut.format(name="Avery 5371"), ""),
        "silhouette": (_("A4, for a Silhouette cutter"), ""),
        "press": (_("A local print shop"), _("A print-ready PDF, one card to a page.")),
        "drivethru": ("DriveThruCards", _("A PDF in their poker size.")),
        "gamecrafter": ("The Game Crafter", _("Pictures in their poker size.")),
        "mpc": ("MakePlayingCards", _("Pictures in their poker size.")),
        "png": (_("Pictures"), _("One PNG file for each card.")),
        "tts": ("Tabletop Simulator", _("Decks to play with on a screen.")),
    }


def questions(call: Call) -> Json:
    deck = call.deck
    titles = {name: (name, "") for name in own_presets(deck.folder)}
    presets = []
    for name, (title, hint) in (_titles() | titles).items():
        try:
            preset = load_preset(name, deck.folder)
        except (CardkitError, WrongCall):
            continue
        presets.append({"value": name, "title": title, "hint": hint, **_traits(preset)})
    return {
        "presets": presets,
        "sets": list(dict.fromkeys(card.set for card in deck.cards if card.set and card.copies)),
        "earlier": _earlier(call),
    }


def _traits(preset: Preset) -> Json:
    is_for_screens = preset.kind == "tts" or not preset.each_copy
    return {
        "where": "home" if preset.kind == "sheets" else "screen" if is_for_screens else "shop",
        "twoSided": preset.two_sided,
        "thickness": preset.thickness,
    }


def _earlier(call: Call) -> list[Json]:
    """The prints that have been made, the newest first, each once."""
    prints: dict[tuple[str, str], Json] = {}
    for path, each in manifests_in(deck_folder(call.deck, _out(call))):
        made = datetime.fromtimestamp(path.stat().st_mtime)
        facts = {"code": each.code, "lang": each.lang, "preset": each.preset}
        facts |= {"when": f"{long_date(made.date())}, {made:%H:%M}"}
        if each.lang in call.deck.languages:
            looks = {"inkSaver": each.ink_saver, "backs": each.backs}
            prints.setdefault((each.code, each.lang), facts | looks)
        if len(prints) == _MAX_EARLIER:
            break
    return list(prints.values())


def _out(call: Call) -> Path:
    """The commands' own output folder, unless two decks of one name would share it."""
    output = call.opened.output
    return output.parent if output.name == call.deck.name else output


def _preset(call: Call) -> str:
    """A name from the list, and never a path."""
    if (name := call.get("preset", str)) not in (*_titles(), *own_presets(call.deck.folder)):
        raise misunderstood()
    return name


def _plan(call: Call) -> Callable[[], Printed]:
    deck, out, since = call.deck, _out(call), call.get("since", str, "")
    manifests = manifests_in(deck_folder(deck, out)) if since else ()
    earlier = next(
        (p for p, each in manifests if (each.code, each.lang) == (since, call.lang)), None
    )
    if since and earlier is None:
        raise WrongCall(_("Choose an earlier print again. That one is no longer there."))
    thickness = call.get("thickness", str, "")
    return partial(
        print_deck,
        deck,
        lang=call.lang if call.get("lang", str, "") else None,
        preset=_preset(call),
        backs=call.get("backs", str, "long-edge"),
        out=out,
        since=earlier,
        set_name=call.get("set", str, "") or None,
        blanks=call.get("blanks", int, 0),
        ink_saver=call.get("inkSaver", bool, False),
        box=call.get("box", bool, False),
        thickness=parse_thickness(thickness, _("One card's thickness in mm"))
        if thickness
        else None,
    )


def _show(printed: Printed) -> Json:
    files: dict[Path, Json] = {}
    for file in (each for each in printed.files if each.role != "manifest"):
        path = file.path.parent if file.role == "image" else file.path
        name = path.relative_to(printed.folder).as_posix()
        facts = {"name": name, "role": file.role, "title": file.title, "lang": file.lang}
        files.setdefault(path, facts | {"pages": file.pages, "count": 0})["count"] += 1
    findings = sorted(printed.findings, key=lambda finding: not finding.is_error)
    return {
        "folder": str(printed.folder),
        "files": list(files.values()),
        "made": max(
            (file.path.stat().st_mtime for file in printed.files if file.path.exists()), default=0
        ),
        "instructions": shown_blocks(printed.instructions(options=False)),
        "faulty": has_errors(findings),
        "findings": shown(findings[:_MAX_FINDINGS]),
        "moreFindings": len(findings[_MAX_FINDINGS:]),
    }


_PRINTS = Jobs("print", _plan, _show)


def _files(call: Call) -> list[OutputFile]:
    """The file or the folder's pictures that the request names, among the latest print's."""
    if (printed := _PRINTS.result(call)) is None:
        return []
    path = printed.folder / call.get("file", str)
    pictures = [f for f in printed.files if f.role == "image" and f.path.parent == path]
    files = pictures or [file for file in printed.files if file.path == path]
    return files if all(file.path.is_file() for file in files) else []


def download(call: Call) -> Response:
    if not (files := _files(call)):
        # A browser would save a refusal as if it were the file.
        return Response(status_code=404)
    first = files[0]
    if first.role != "image":
        return _attachment(first.path.name, first.path.read_bytes())
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for file in files:
            archive.write(file.path, file.path.name)
    return _attachment(f"{first.path.parent.name}.zip", data.getvalue())


def thumbnail(call: Call) -> Response:
    from PIL import Image

    if not (files := _files(call)):
        return Response(status_code=404)
    path = files[0].path
    is_pdf = path.suffix == ".pdf"
    with first_page(path.read_bytes(), _THUMBNAIL_PIXELS) if is_pdf else Image.open(path) as image:
        image.thumbnail((_THUMBNAIL_PIXELS, _THUMBNAIL_PIXELS))
        image.save(data := io.BytesIO(), "PNG")
    return Response(data.getvalue(), media_type="image/png")


def _attachment(name: str, data: bytes) -> Response:
    named = f"attachment; filename*=UTF-8''{quote(name, errors='replace')}"
    return Response(data, 200, {"content-disposition": named}, "application/octet-stream")


def _printer(call: Call) -> tuple[Preset, str]:
    preset, backs = load_preset(_preset(call), call.deck.folder), call.get("backs", str)
    calibration.require_two_sided(preset, backs)
    return preset, backs


def test_page(call: Call) -> Response:
    preset, backs = _printer(call)
    lengths = offsets.saved_measure(preset)
    # A link sends no header with the page's language.
    require_language(lang := call.get("reader", str))
    file = calibration.write_test_page(preset, backs, (0, 0), _out(call), lang, lengths)
    return _attachment(file.path.name, file.path.read_bytes())


def printer_offset(call: Call) -> Json:
    """What is saved for this paper, after saving the request's `offset` if it has one."""
    preset, backs = _printer(call)
    if offset := call.get("offset", str, ""):
        offsets.save_offset(preset, backs, offsets.parse_offset(offset))
    return {"offset": offsets.saved_offset(preset, backs) or (0, 0)}


ROUTES = [
    *_PRINTS.routes(),
    read("/decks/{deck}/print/questions", questions),
    read("/decks/{deck}/print/file", download),
    read("/decks/{deck}/print/thumbnail", thumbnail),
    read("/decks/{deck}/print/test-page", test_page),
    ask("/decks/{deck}/print/offset", printer_offset),
]
