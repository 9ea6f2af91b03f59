"""The page in the browser: `open`."""

import contextlib
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardkit.cli.shell import Commands, JsonOption, Outcome, reporting
from cardkit.i18n import _

if TYPE_CHECKING:
    from cardkit.web.server import Server

PortOption = Annotated[
    int | None, typer.Option(metavar="N", min=0, max=65535, help=_("The port to listen on."))
]
NoBrowserOption = Annotated[bool, typer.Option("--no-browser", help=_("Only print the address."))]


def open_page(
    deck: Annotated[
        str | None,
        typer.Argument(
            metavar="[DECK]", help=_("A deck's folder, its name under ./decks, or a starter deck.")
        ),
    ] = None,
    port: PortOption = None,
    no_browser: NoBrowserOption = False,
    shortcut: Annotated[
        bool,
        typer.Option("--shortcut", help=_("Make a launcher to double-click next time, and stop.")),
    ] = False,
    as_json: JsonOption = False,
) -> None:
    if shortcut:
        _make_shortcut(deck, port, as_json)
        return
    from cardkit.web.app import serving

    with contextlib.ExitStack() as running:
        with reporting(as_json) as out:
            server = running.enter_context(serving(Path.cwd(), deck, port))
            announce(out, server.url, as_json)
        keep_open(server, server.url, no_browser)


def _make_shortcut(deck: str | None, port: int | None, as_json: bool) -> None:
    from cardkit.deck.locate import find_deck
    from cardkit.web.shortcut import make_shortcut

    with reporting(as_json) as out:
        arguments = [] if port is None else ["--port", str(port)]
        if deck:
            folder, starter = find_deck(deck)
            arguments.append(deck if starter else str(folder.resolve()))
        path = make_shortcut(Path.cwd(), arguments)
        out.data["shortcut"] = str(path)
        message = _(
            "Double-click {file} to open cardkit next time. You can move it to your desktop."
        )
        out.show(message.format(file=path))


def announce(out: Outcome, url: str, as_json: bool) -> None:
    out.data["url"] = url
    out.show(_("cardkit is open at this address. Keep this window open; Ctrl-C stops it."))
    if not as_json:
        typer.echo(url)


def keep_open(server: "Server", url: str, no_browser: bool) -> None:
    """Show the address in the browser, and serve until Ctrl-C."""
    import webbrowser

    if not no_browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    with contextlib.suppress(KeyboardInterrupt):
        server.wait()


COMMANDS: Commands = {
    "open": (open_page, _("See and change your cards in the browser.")),
}
