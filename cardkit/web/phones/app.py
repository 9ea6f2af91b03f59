"""The phones' server: their page, cardkit's own scripts and lettering, and the WebSocket."""

import threading
import time

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from cardkit.findings import Finding, Json
from cardkit.i18n import language, translations
from cardkit.web.assets import ASSET_ROUTES, Page
from cardkit.web.drawings import FONT_ROUTE
from cardkit.web.phones import traffic
from cardkit.web.phones.address import listen_for_phones
from cardkit.web.phones.connection import Connection
from cardkit.web.phones.qr import qr_code
from cardkit.web.phones.room import Room
from cardkit.web.server import Server

_PAGE = Page("phone/main.js", "phone/phone.css")
_TICK_SECONDS = 0.5
# For the phones to be told that the room has closed.
_FAREWELL_SECONDS = 0.2


def make_app(room: Room) -> Starlette:
    def messages(request: Request) -> Response:
        with language(room.language):
            return JSONResponse({"language": room.language, "messages": translations("web")})

    def font(request: Request) -> Response:
        if request.path_params["key"] not in room.fonts:
            return Response(status_code=404)
        found: Response = FONT_ROUTE.endpoint(request)
        return found

    async def connect(socket: WebSocket) -> None:
        await Connection(room, socket).serve()

    return Starlette(
        routes=[
            _PAGE.route,
            *ASSET_ROUTES,
            Route("/messages", messages),
            Route(FONT_ROUTE.path, font),
            WebSocketRoute("/socket", connect),
        ]
    )


class PhoneServer:
    """Serves one room from when it is made until `close`.

    It has a port and a secret of its own. `address` is by default the likeliest local one.
    """

    def __init__(self, room: Room, address: str | None = None) -> None:
        self.room = room
        listener = listen_for_phones(address)
        self.address: str = listener.getsockname()[0]
        self._server = Server(
            make_app(room),
            listener,
            _PAGE.script_hashes,
            protocol=traffic.CountedConnection,
            max_message=traffic.MAX_MESSAGE_BYTES,
        )
        self.url = self._server.url
        self._code = qr_code(self.url)
        self._server.__enter__()
        threading.Thread(target=self._keep_time, daemon=True).start()

    def invitation(self) -> Json:
        return {"url": self.url, "address": self.address, "code": self._code}

    def close(self) -> list[Finding]:
        """Gives warnings of what could not be saved."""
        findings = self.room.close()
        if any(guest.present for guest in self.room.guests):
            time.sleep(_FAREWELL_SECONDS)
        self._server.__exit__()
        return findings

    def _keep_time(self) -> None:
        while not self.room.closed:
            self.room.tick()
            time.sleep(_TICK_SECONDS)
