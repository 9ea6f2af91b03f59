"""The page's own files: its HTML, scripts, styles and lettering."""

import base64
import hashlib
import re
from pathlib import Path
from string import Template

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from cardkit.findings import WrongCall
from cardkit.paths import TEMPLATES
from cardkit.web.guard import inside

STATIC = Path(__file__).parent / "static"
# Windows may call a script plain text, so the system is not asked.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".ttf": "font/ttf"}


class Page:
    """index.html with its own script and stylesheets, by their paths under static/."""

    def __init__(self, script: str, *styles: str) -> None:
        links = "".join(f'<link rel="stylesheet" href="static/{each}">' for each in styles)
        template = Template((STATIC / "index.html").read_text(encoding="utf-8"))
        html = template.substitute(script=script, styles=links)
        self.route = Route("/", lambda request: HTMLResponse(html))
        # For the content security policy: an import map can only stand inline.
        maps = re.findall(r'<script type="importmap">(.*?)</script>', html, re.S)
        digests = (hashlib.sha256(each.encode()).digest() for each in maps)
        self.script_hashes = [f"sha256-{base64.b64encode(digest).decode()}" for digest in digests]


def _files(prefix: str, folder: Path) -> Route:
    async def endpoint(request: Request) -> Response:
        try:
            path = inside(folder, request.path_params["name"])
            return Response(path.read_bytes(), media_type=_TYPES[path.suffix])
        except (WrongCall, KeyError, OSError):
            return Response(status_code=404)

    return Route(f"/{prefix}/{{name:path}}", endpoint)


ASSET_ROUTES = [_files("static", STATIC), _files("lettering", TEMPLATES / "fonts")]
