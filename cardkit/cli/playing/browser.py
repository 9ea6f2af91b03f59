"""`play --browser`: the page, with the cards dealt at its table."""

import contextlib
from pathlib import Path
from typing import Any

import typer

from cardkit.cli.page import announce, keep_open
from cardkit.cli.shell import reporting
from cardkit.playing.table import Table
from cardkit.web.app import serving
from cardkit.web.tables import set_table
from cardkit.web.workspace import Workspace


def play_in_page(
    deck: str, humans: int, *, port: int | None, no_browser: bool, as_json: bool, **options: Any
) -> None:
    """Until Ctrl-C. `options` are those of `Table`."""
    with contextlib.ExitStack() as running:
        with reporting(as_json) as out:
            table = Table(out.load(deck), humans, **options)
            out.findings += table.game.findings
            workspace = Workspace(Path.cwd())
            set_table(workspace, workspace.open(deck), table)
            page = running.enter_context(serving(workspace, deck, port))
            table.start()
            announce(out, url := f"{page.url}/play", as_json)
        keep_open(page, url, no_browser)
    for warning in table.warnings:
        typer.echo(str(warning), err=True)
