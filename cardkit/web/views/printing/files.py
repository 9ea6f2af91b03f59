"""The print itself, and its files to download."""

import io
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from urllib.parse import quote

from starlette.responses import Response

from cardkit.drawing.backends.raster import first_page
from cardkit.findings import Json, WrongCall, has_errors
from cardkit.i18n import _
from cardkit.printing.earlier import manifests_in
from cardkit.printing.job import deck_folder, parse_thickness, print_deck
from cardkit.printing.output import OutputFile
from cardkit.printing.result import Printed
from cardkit.web.blocks import shown_blocks
from cardkit.web.calls import Call, read, shown
from cardkit.web.jobs import Jobs
from cardkit.web.views.printing.questions import output_of, preset_of

_MAX_FINDINGS = 20
_THUMBNAIL_PIXELS = 480


def _plan(call: Call) -> Callable[[], Printed]:
    deck, out, since = call.deck, output_of(call), call.get("since", str, "")
    manifests = manifests_in(deck_folder(deck, out)) if since else ()
    earlier = next(
        (p for p, each in manifests if (each.code, each.lang) == (since, call.lang)), None
    )
    if since and earlier is None:
        raise WrongCall(_("Choose an earlier print again. That one is no longer there."))
    typed = call.get("thickness", str, "")
    thickness = parse_thickness(typed, _("One card's thickness in mm")) if typed else None
    return partial(
        print_deck,
        deck,
        lang=call.lang if call.get("lang", str, "") else None,
        preset=preset_of(call),
        backs=call.get("backs", str, "long-edge"),
        out=out,
        since=earlier,
        set_name=call.get("set", str, "") or None,
        blanks=call.get("blanks", int, 0),
        ink_saver=call.get("inkSaver", bool, False),
        box=call.get("box", bool, False),
        thickness=thickness,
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
        return attachment(first.path.name, first.path.read_bytes())
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for file in files:
            archive.write(file.path, file.path.name)
    return attachment(f"{first.path.parent.name}.zip", data.getvalue())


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


def attachment(name: str, data: bytes) -> Response:
    named = f"attachment; filename*=UTF-8''{quote(name, errors='replace')}"
    return Response(data, 200, {"content-disposition": named}, "application/octet-stream")


ROUTES = [
    *_PRINTS.routes(),
    read("/decks/{deck}/print/file", download),
    read("/decks/{deck}/print/thumbnail", thumbnail),
]
