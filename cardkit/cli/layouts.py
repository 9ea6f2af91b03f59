"""Changing a deck's look: `layout`."""

from typing import Annotated

import typer

from cardkit.blocks import Note
from cardkit.cli.shell import Commands, DeckArgument, JsonOption, reporting
from cardkit.i18n import _, listed


def layout(
    deck: DeckArgument,
    name: Annotated[
        str | None,
        typer.Argument(
            metavar="[NAME]", help=_("A bundled layout. By default, the look that the deck has.")
        ),
    ] = None,
    pile: Annotated[
        str | None, typer.Option(metavar="NAME", help=_("Use the layout for this pile alone."))
    ] = None,
    as_json: JsonOption = False,
) -> None:
    from cardkit.editing.layouts import copy_layout, layouts_for

    with reporting(as_json) as out:
        loaded = out.load(deck)
        result, bundled = copy_layout(loaded, name, pile), layouts_for(loaded)
        out.data |= {"written": result.written, "layouts": result.files, "bundled": bundled}
        message = _(
            "Edit {files} in a text editor, and see the cards with “cardkit build {folder}”."
        )
        out.show(message.format(files=listed(result.files.values()), folder=deck))
        if result.shared:
            message = _(
                "A change in {files} changes the base's cards too. For a look of the expansion's "
                "own, put a copy in its folder, and name that under [style] in its deck.toml."
            )
            out.show(message.format(files=listed(result.shared, "or")))
        out.show(Note(_("Layouts to begin from: {names}.").format(names=", ".join(bundled))))


COMMANDS: Commands = {
    "layout": (layout, _("Copy a layout into a deck, to give its cards a design of your own.")),
}
