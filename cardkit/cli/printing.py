"""Putting a deck on paper: `print` and `calibrate`."""

import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import LazyLoader, find_spec, module_from_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardkit.blocks import Note
from cardkit.cli.shell import (
    Commands,
    DeckArgument,
    JsonOption,
    LangOption,
    OneSetOption,
    reporting,
)
from cardkit.findings import WrongCall, require_language
from cardkit.i18n import _

if TYPE_CHECKING:
    from cardkit.printing.presets import Preset

PresetOption = Annotated[
    str,
    typer.Option(
        metavar="NAME",
        help=_(
            "At home a4, a3, letter, fold, avery-c32011, avery-32015, avery-5371 or silhouette; "
            "for a shop press, drivethru, gamecrafter or mpc; png for pictures; tts for Tabletop "
            "Simulator; or a .toml file of your own."
        ),
    ),
]
BacksOption = Annotated[
    str,
    typer.Option(
        metavar="long-edge|short-edge|separate|none",
        help=_("The edge that the printer turns the sheet over, or backs apart, or none."),
    ),
]
OutOption = Annotated[Path, typer.Option(metavar="DIR", help=_("The folder to write in."))]
OffsetOption = Annotated[
    str | None,
    typer.Option(metavar="X,Y", help=_("Move the backs this many mm to the right and down.")),
]
MeasuredOption = Annotated[
    str | None,
    typer.Option(
        metavar="MM",
        help=_("For a printer that scales: the length of the test page's 100 mm lines."),
    ),
]
SaveOption = Annotated[
    bool,
    typer.Option("--save", help=_("Keep --offset and --measured for all prints on this paper.")),
]


def print_cards(
    deck: DeckArgument,
    lang: LangOption = None,
    preset: PresetOption = "a4",
    backs: BacksOption = "long-edge",
    out: OutOption = Path("output"),
    since: Annotated[
        Path | None,
        typer.Option(
            metavar="CODE|MANIFEST", help=_("Only cards that are new or changed since that print.")
        ),
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="ID,…", help=_("Only the cards with these ids."))
    ] = None,
    set_name: OneSetOption = None,
    blanks: Annotated[
        int, typer.Option(metavar="N", help=_("Add this many write-your-own cards of each kind."))
    ] = 0,
    size: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|WxH",
            help=_("The card size: poker, bridge, mini, or as 63x88, 6x9cm or 2.5x3.5in."),
        ),
    ] = None,
    bleed: Annotated[
        str | None,
        typer.Option(metavar="MM", help=_("Let colour run this far past each card's edge.")),
    ] = None,
    ink_saver: Annotated[
        bool, typer.Option("--ink-saver", help=_("Leave out large areas of colour."))
    ] = False,
    box: Annotated[bool, typer.Option("--box", help=_("Add a box that fits the deck."))] = False,
    thickness: Annotated[
        str | None,
        typer.Option(
            metavar="MM", help=_("For the box: the thickness of one card, if not 0.3 mm.")
        ),
    ] = None,
    offset: OffsetOption = None,
    measured: MeasuredOption = None,
    save: SaveOption = False,
    image_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help=_("For tts: the web folder where you put the pictures.")),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    load_reportlab_lightly()
    from cardkit.printing.job import print_deck

    _require_numbers(save, offset, measured)
    with reporting(as_json) as outcome:
        outcome.data["files"] = []
        printed = print_deck(
            outcome.load(deck),
            lang=lang,
            preset=preset,
            backs=backs,
            out=out,
            since=since,
            only=",".join(only) if only else None,
            set_name=set_name,
            blanks=blanks,
            size=size,
            bleed=bleed,
            offset=offset,
            ink_saver=ink_saver,
            image_url=image_url,
            box=box,
            thickness=thickness,
            measured=measured,
        )
        outcome.findings += printed.remarks
        outcome.data |= printed.to_json()
        outcome.show(*printed.blocks())
        if save:
            outcome.show(*_save(printed.request.preset, backs, offset, measured))


def calibrate(
    preset: Annotated[
        str, typer.Option(metavar="NAME", help=_("The paper: a4, a3, letter or your own preset."))
    ] = "a4",
    backs: Annotated[
        str,
        typer.Option(
            metavar="long-edge|short-edge",
            help=_("The edge that the printer turns the sheet over."),
        ),
    ] = "long-edge",
    offset: OffsetOption = None,
    measured: MeasuredOption = None,
    save: SaveOption = False,
    lang: Annotated[
        str | None, typer.Option(metavar="da|sv|en", help=_("The language of the test page."))
    ] = None,
    out: OutOption = Path("output"),
    as_json: JsonOption = False,
) -> None:
    from cardkit.printing import calibration, offsets, scaling
    from cardkit.printing.presets import load_preset
    from cardkit.printing.result import file_list

    _require_numbers(save, offset, measured)
    with reporting(as_json) as outcome:
        if lang is not None:
            require_language(lang)
        paper = load_preset(preset)
        calibration.require_two_sided(paper, backs)
        moved = (0.0, 0.0) if offset is None else offsets.parse_offset(offset)
        # An offset is read at true size, so a saved correction holds for this page too.
        lengths = (
            offsets.saved_measure(paper) if measured is None else scaling.parse_measured(measured)
        )
        file = calibration.write_test_page(paper, backs, moved, out, lang, lengths)
        outcome.findings += paper.findings
        outcome.data |= {
            "files": [file.to_json()],
            "offset": moved,
            "saved": save,
            "measured": lengths,
        }
        outcome.show(file_list([file]), Note(_("Print it on both sides, and do as it says.")))
        if offset is None and (kept := offsets.saved_offset(paper, backs)) and any(kept):
            message = _("The page does not use your saved offset, {offset}. Save what you read.")
            outcome.show(Note(message.format(offset=offsets.offset_text(kept))))
        if save:
            outcome.show(*_save(paper, backs, offset, measured))


def load_reportlab_lightly() -> None:
    """ReportLab loads HarfBuzz, which we never ask it to use, and Pillow, which few decks need.

    Hiding one and putting off the other is safe only here, where no other thread or program shares
    the process.
    """
    if "PIL.Image" not in sys.modules and (spec := find_spec("PIL.Image")) and spec.loader:
        spec.loader = LazyLoader(spec.loader)
        sys.modules[spec.name] = vars(sys.modules["PIL"])["Image"] = module_from_spec(spec)
        spec.loader.exec_module(sys.modules[spec.name])
    if "uharfbuzz" not in sys.modules:
        sys.modules["uharfbuzz"] = None  # type: ignore[assignment]
        try:
            import_module("reportlab.pdfbase.ttfonts")
        finally:
            del sys.modules["uharfbuzz"]


def _require_numbers(save: bool, offset: str | None, measured: str | None) -> None:
    if save and offset is None and measured is None:
        raise WrongCall(_("--save needs the numbers to keep: add --offset X,Y or --measured MM."))


def _save(preset: "Preset", backs: str, offset: str | None, measured: str | None) -> Iterator[str]:
    """Keep the numbers that were given, and say where."""
    from cardkit.printing import offsets, scaling

    if offset is not None:
        file = offsets.save_offset(preset, backs, offsets.parse_offset(offset))
        yield _("The offset is saved in {file}.").format(file=file)
    if measured is not None:
        file = offsets.save_measure(preset, scaling.parse_measured(measured))
        yield _("The lengths are saved in {file}.").format(file=file)


COMMANDS: Commands = {
    "print": (print_cards, _("Make the cards, the rules and the extras ready for printing.")),
    "calibrate": (
        calibrate,
        _("Make a test page that shows how far your printer moves the backs."),
    ),
}
