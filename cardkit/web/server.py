"""A guarded web server on a thread of its own, so that Ctrl-C never waits for a request."""

import asyncio
import logging
import os
import socket
import threading
from collections.abc import Sequence
from typing import Self

import uvicorn
from starlette.types import ASGIApp

from cardkit.findings import CardkitError, error
from cardkit.i18n import _
from cardkit.web.guard import Guard, new_secret

LOOPBACK = "127.0.0.1"
_MAX_SOCKET_MESSAGE = 65_536
# Long enough for WebSockets to close by themselves.
_CLOSING_SECONDS = 0.2


def listen(port: int | None, usual: int = 0) -> socket.socket:
    """On the loopback address. With no `port` it is the usual one, or any if that is taken."""
    try:
        listener = socket.create_server((LOOPBACK, usual if port is None else port))
    except OSError as problem:
        if port is None and usual:
            return listen(0)
        message = _("Choose another --port, or leave it out. Port {port} cannot be used ({cause}).")
        cause = os.strerror(problem.errno) if problem.errno else problem
        raise CardkitError(error("cannot-listen", message.format(port=port, cause=cause))) from None
    # Connections inherit this. Without it an answer's body can wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class _Uvicorn(uvicorn.Server):
    """From Python 3.12 on, asyncio would wait for open requests even at a forced exit."""

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().call_later(_CLOSING_SECONDS, self._cancel_requests)
        await super().shutdown(sockets)

    def _cancel_requests(self) -> None:
        for task in self.server_state.tasks:
            task.cancel()


def _is_fault(record: logging.LogRecord) -> bool:
    """A request that is cut off when the server stops is none, and needs no traceback."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))


logging.getLogger("uvicorn.error").addFilter(_is_fault)


class Server:
    """Serves `app` behind a Guard inside a `with` block. `url` has the secret."""

    def __init__(
        self,
        app: ASGIApp,
        listener: socket.socket,
        scripts: Sequence[str] = (),
        *,
        protocol: type[asyncio.Protocol] | None = None,
        max_message: int = _MAX_SOCKET_MESSAGE,
    ) -> None:
        address, port = listener.getsockname()[:2]
        names = [address, "localhost"] if address == LOOPBACK else [address]
        hosts = [f"{name}:{port}" for name in names] + (names if port == 80 else [])
        secret = new_secret()
        self.url = f"http://{address}:{port}/{secret}/"
        config = uvicorn.Config(
            Guard(app, secret, hosts, scripts),
            http=protocol or "h11",
            ws="wsproto",
            loop="asyncio",
            lifespan="off",
            ws_max_size=max_message,
            ws_per_message_deflate=False,
            log_config=None,
            log_level="error",
            access_log=False,
            proxy_headers=False,
            server_header=False,
        )
        self._server = _Uvicorn(config)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_problem: object) -> None:
        self.stop()

    def stop(self) -> None:
        """Open requests are not waited for."""
        self._server.should_exit = self._server.force_exit = True
        self._thread.join(0.5)

    def wait(self) -> None:
        """Until Ctrl-C, which on Windows does not break a wait that has no timeout."""
        while self._thread.is_alive():
            self._thread.join(0.2)
