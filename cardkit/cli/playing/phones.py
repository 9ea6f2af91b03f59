"""`play --phones`, `--poll` and `--collect`: the host's page, with a room open to the network."""

import contextlib
from pathlib import Path
from typing import Any

import typer

from cardkit.cli.page import keep_open
from cardkit.cli.shell import reporting
from cardkit.i18n import _
from cardkit.web.app import serving
from cardkit.web.phones.hosting import close_room, open_room
from cardkit.web.phones.purposes import room_for
from cardkit.web.workspace import Workspace


def host(
    deck: str,
    purpose: str,
    *,
    address: str | None,
    port: int | None,
    no_browser: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Until Ctrl-C. `options` are those of `room_for`."""
    with contextlib.ExitStack() as running:
        with reporting(as_json) as out:
            room = room_for(purpose, out.load(deck), **options)
            workspace = Workspace(Path.cwd())
            page = running.enter_context(serving(workspace, deck, port))
            phones = open_room(workspace, workspace.open(deck), room, address)
            out.data |= {"url": (url := f"{page.url}/phones"), "join_url": phones.url}
            if not as_json:
                out.show(_("Your own screen, with the QR code, is here:"))
                typer.echo(url)
                out.show(_("The code leads phones on the same Wi-Fi here:"))
                typer.echo(phones.url)
                out.show(_("Use a network that you trust. Keep this window open; Ctrl-C stops it."))
        keep_open(page, url, no_browser)
        for warning in close_room(workspace):
            typer.echo(str(warning), err=True)
