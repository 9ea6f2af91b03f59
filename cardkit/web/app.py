"""The page put together, and served."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.routing import BaseRoute, Match, WebSocketRoute
from starlette.types import Receive, Scope, Send

from cardkit.findings import CardkitError
from cardkit.web.assets import ASSET_ROUTES, Page
from cardkit.web.drawings import FONT_ROUTE
from cardkit.web.server import Server, listen
from cardkit.web.views import VIEWS
from cardkit.web.workspace import OpenDeck, Workspace

# A browser keeps unsaved text by port, so the same one is used when it is free.
USUAL_PORT = 8470
_PAGE = Page("main.js", "styles/results.css", "styles/shell.css")


class _View(BaseRoute):
    """A view's routes. They are imported only when no earlier view has the path."""

    def __init__(self, name: str) -> None:
        self._module = f"cardkit.web.views.{name}"

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        for route in import_module(self._module).ROUTES:
            match, found = route.matches(scope)
            if match is Match.FULL:
                return match, {**found, "view_route": route}
        return Match.NONE, {}

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        await scope["view_route"].handle(scope, receive, send)


def make_app(workspace: Workspace) -> Starlette:
    app = Starlette(
        routes=[
            _PAGE.route,
            *ASSET_ROUTES,
            FONT_ROUTE,
            WebSocketRoute("/notices", workspace.notices.serve),
            *map(_View, VIEWS),
        ]
    )
    app.state.workspace = workspace
    return app


@contextmanager
def serving(
    home: Path | Workspace, deck: str | Path | None = None, port: int | None = None
) -> Iterator[Server]:
    """Serve the decks in `home`. The server's `url` leads to `deck`, if one is named."""
    workspace = home if isinstance(home, Workspace) else Workspace(home)
    first = workspace.open(deck) if deck else None
    app = make_app(workspace)
    server = Server(app, listen(port, USUAL_PORT), _PAGE.script_hashes)
    if first:
        server.url += f"#/{quote(first.key, safe='')}"
    with server, workspace.watching():
        if first:
            threading.Thread(target=_read_ahead, args=(first,), daemon=True).start()
        yield server


def _read_ahead(opened: OpenDeck) -> None:
    """While the browser starts."""
    with suppress(CardkitError):
        opened.snapshot()
