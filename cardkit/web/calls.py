"""How a view's functions become routes. Each takes a Call, runs on a thread and returns JSON.

    ROUTES = [read("/decks/{deck}/things", things), write("/decks/{deck}/things", add_thing)]

What a function raises reaches the script as a Refusal with findings.
"""

import asyncio
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import PureWindowsPath
from typing import Any, TypeVar

import anyio.to_thread
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from cardkit import limits
from cardkit.deck.model import Deck
from cardkit.findings import CardkitError, Finding, Json, WrongCall, as_findings, error, for_people
from cardkit.i18n import LANGUAGES, _, current_language, language, number, reworded
from cardkit.sheets.reading import Upload
from cardkit.web.wording import PAGE_WORDING
from cardkit.web.workspace import OpenDeck, Snapshot, Workspace

T = TypeVar("T")
_REQUIRED: Any = object()


@dataclass
class Call:
    workspace: Workspace
    # From the path, the query and a JSON body.
    values: Json
    # Its name has no folder.
    file: Upload

    def get(self, name: str, kind: type[T], default: T = _REQUIRED) -> T:
        """One value, of the right type. Those in a path or a query are text."""
        value = self.values.get(name)
        if value is None and default is not _REQUIRED:
            return default
        if not isinstance(value, kind):
            raise misunderstood()
        return value

    def texts(self, name: str) -> dict[str, str]:
        """An object whose values are all text, such as a card's cells."""
        cells = self.get(name, dict, {})
        if not all(isinstance(text, str) for text in cells.values()):
            raise misunderstood()
        return cells

    def names(self, name: str) -> list[str]:
        """A list whose items are all text, such as ids."""
        items = self.get(name, list)
        if not all(isinstance(each, str) for each in items):
            raise misunderstood()
        return items

    @property
    def side(self) -> str:
        return "back" if self.get("side", str) == "back" else "front"

    @cached_property
    def opened(self) -> OpenDeck:
        return self.workspace.deck(self.get("deck", str))

    @cached_property
    def snapshot(self) -> Snapshot:
        return self.opened.snapshot()

    @property
    def deck(self) -> Deck:
        """The deck in the path. CardkitError if one of its files cannot be read."""
        if not self.snapshot.deck.readable:
            raise CardkitError(*self.snapshot.deck.findings)
        return self.snapshot.deck

    @property
    def lang(self) -> str:
        """The language of the cards: `lang`, or else the deck's first."""
        lang = self.get("lang", str, "")
        return lang if lang in self.deck.languages else self.deck.languages[0]


Handler = Callable[[Call], Json | Response]


def read(path: str, handler: Handler) -> Route:
    """A GET. The function may also return a Response, such as a file."""
    return _route("GET", path, handler)


def ask(path: str, handler: Handler) -> Route:
    """A POST that changes no deck, such as a preview."""
    return _route("POST", path, handler)


def write(path: str, handler: Handler) -> Route:
    """A POST that changes files. One runs at a time, and the pages are told at once."""
    return _route("POST", path, _writing(handler))


def upload(
    path: str, handler: Handler, *, limit: int = limits.UPLOAD_BYTES, writes: bool = False
) -> Route:
    """A PUT of one file, which is `call.file`."""
    return _route("PUT", path, _writing(handler) if writes else handler, limit)


def shown(findings: Iterable[Finding]) -> list[Json]:
    """Findings as the scripts' `Findings` shows them."""
    return [f.to_json() | {"place": f.place, "advice": f.is_advice} for f in for_people(findings)]


def misunderstood() -> WrongCall:
    return WrongCall(_("Reload the page, and try again. cardkit did not understand the request."))


def _writing(handler: Handler) -> Handler:
    def run(call: Call) -> Json | Response:
        with call.workspace.writing:
            if "deck" not in call.values:
                return handler(call)
            call.opened.poll(at_once=True)
            try:
                answer = handler(call)
            finally:
                call.opened.refresh()
            return (
                {"version": call.opened.version, **answer} if isinstance(answer, dict) else answer
            )

    return run


def _route(method: str, path: str, handler: Handler, limit: int = limits.REQUEST_BYTES) -> Route:
    async def endpoint(request: Request) -> Response:
        asked = request.headers.get("cardkit-language", "")
        with language(asked if asked in LANGUAGES else current_language()), reworded(PAGE_WORDING):
            try:
                body = await _body(request, limit)
            except ClientDisconnect:
                return Response(status_code=400)
            if body is None:
                message = _("Choose a smaller file. The page takes at most {most} MB at a time.")
                text = message.format(most=number(limit // 1_000_000))
                return _refusal([error("limit-exceeded", text)], 413)
            try:
                return await anyio.to_thread.run_sync(
                    _answer, handler, request, body, abandon_on_cancel=True
                )
            except asyncio.CancelledError:
                # The server is stopping, which is no fault of its own.
                return Response(status_code=503)

    return Route(f"/api{path}", endpoint, methods=[method])


async def _body(request: Request, limit: int) -> bytes | None:
    """None if it is over the limit, whatever length it claims."""
    if int(request.headers.get("content-length", 0)) > limit:
        return None
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            return None
    return bytes(body)


def _answer(handler: Handler, request: Request, body: bytes) -> Response:
    try:
        sent = parsed(body) if request.method == "POST" else {}
        values = {**request.query_params, **sent, **request.path_params}
        name = PureWindowsPath(request.query_params.get("name", "")).name
        file = Upload("" if name == ".." else name, body if request.method == "PUT" else b"")
        answer = handler(Call(request.app.state.workspace, values, file))
        return answer if isinstance(answer, Response) else _json({"ok": True, **answer})
    except Exception as problem:
        # A fault in a deck is an answer like any other, and no failure of the request.
        return _refusal(as_findings(problem), 200)


def parsed(body: bytes) -> Json:
    """A JSON object. WrongCall for anything else."""
    try:
        sent = json.loads(body or b"{}")
        # Half of a surrogate pair is valid JSON, but can be written in no file.
        json.dumps(sent, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        raise misunderstood() from None
    if not isinstance(sent, dict):
        raise misunderstood()
    return sent


def _refusal(findings: Iterable[Finding], status: int) -> Response:
    return _json({"ok": False, "findings": shown(findings)}, status)


def _json(answer: Json, status: int = 200) -> Response:
    text = json.dumps(answer, separators=(",", ":"), allow_nan=False)
    return Response(text, status, media_type="application/json")
