"""Printing a deck, from the call to the files."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from cardkit.blocks import Block
from cardkit.deck.model import SETTINGS_FILE, Deck
from cardkit.deck.settings import Decimal
from cardkit.drawing.outlines import Point
from cardkit.drawing.shapes import BLEED, Size
from cardkit.findings import (
    CardkitError,
    Finding,
    WrongCall,
    error,
    has_errors,
    in_order,
    warning,
)
from cardkit.i18n import _
from cardkit.layout.edition import Edition, lay_out
from cardkit.layout.sizes import card_size, in_millimetres, size_text
from cardkit.layout.style import load_style
from cardkit.layout.typesetter import Options
from cardkit.printing.earlier import earlier_print, manifest_path
from cardkit.printing.language_print import LanguagePrint
from cardkit.printing.manifest import replaced_by
from cardkit.printing.offsets import parse_offset, saved_measure, saved_offset
from cardkit.printing.output import StagedFiles
from cardkit.printing.presets import THICKNESS, Preset, load_preset
from cardkit.printing.request import Request, unsupported
from cardkit.printing.result import Printed
from cardkit.printing.scaling import TRUE, parse_measured
from cardkit.validation import check


def print_deck(
    deck: Deck,
    *,
    lang: str | None = None,
    preset: str | Path = "a4",
    backs: str = "long-edge",
    out: str | Path = "output",
    since: str | Path | None = None,
    only: str | Iterable[str] | None = None,
    set_name: str | None = None,
    blanks: int = 0,
    size: str | None = None,
    bleed: float | str | None = None,
    offset: Point | str | None = None,
    ink_saver: bool = False,
    image_url: str | None = None,
    box: bool = False,
    thickness: float | str | None = None,
    measured: Point | float | str | None = None,
) -> Printed:
    """Check the deck, and write its files in `out`/<deck name>/, by default in each language.

    The options are those of `cardkit print`. A deck with errors raises CardkitError, and then no
    file is written.
    """
    chosen = _with_bleed(load_preset(preset, deck.folder), bleed)
    chosen = _with_thickness(chosen, thickness, box)
    if since is not None:
        since = manifest_path(since, deck_folder(deck, out), lang, chosen.name)
    earlier = None if since is None else earlier_print(Path(since), deck, lang)
    ids = only.split(",") if isinstance(only, str) else only
    request = Request(
        preset=chosen,
        backs=backs,
        offset=_offset(chosen, backs, offset),
        ink_saver=ink_saver,
        blanks=blanks,
        only=None if ids is None else frozenset(filter(None, map(str.strip, ids))),
        set_name=set_name,
        since=earlier,
        image_url=image_url,
        box=box,
        measured=_measured(chosen, measured),
    )
    deck = _with_size(deck, chosen, size)
    languages = [earlier.lang] if earlier else list(deck.languages if lang is None else [lang])
    findings = check(deck, printing=languages, layout=False)
    printed = print_editions(lay_out_for(deck, request, languages), request, out, findings)
    printed.earlier = None if since is None else replaced_by(Path(since))
    return printed


def default_request(deck: Deck, preset: str | Path, backs: str) -> Request:
    """The request for a print with no other options."""
    chosen = load_preset(preset, deck.folder)
    return Request(chosen, backs, _offset(chosen, backs, None), measured=_measured(chosen, None))


def lay_out_for(deck: Deck, request: Request, languages: Iterable[str]) -> list[Edition]:
    card = request.preset.card
    if card and request.preset.grid:
        # A card lies on its side in a pre-cut place, unless the deck's own cards are wide.
        own = load_style(deck)["size"]
        card = Size(*sorted(card, reverse=own.width > own.height))
    options = Options(request.ink_saver, size=card)
    return [lay_out(deck, lang, options) for lang in languages]


def print_editions(
    editions: Sequence[Edition],
    request: Request,
    out: str | Path,
    findings: Iterable[Finding] = (),
    after_rules: Callable[[str], Sequence[Block]] = lambda lang: (),
) -> Printed:
    """Write the files of a laid-out deck, or raise CardkitError if it or `findings` has errors.

    `after_rules` gives the blocks that end the leaflet in a language.
    """
    deck, findings = editions[0].artwork.deck, [*request.preset.findings, *findings]
    runs = [
        LanguagePrint(edition, request, after_rules(edition.artwork.lang)) for edition in editions
    ]
    findings += [finding for run in runs for finding in run.findings]
    if not has_errors(findings):
        request.check_selection(deck)
        findings += _request_findings(runs[0], request)
    if has_errors(findings):
        raise CardkitError(*in_order(findings))

    printed = Printed(deck_folder(deck, out), request)
    with StagedFiles() as output:
        for run in runs:
            findings += run.write(output, printed)
    printed.files, printed.remarks = output.files, in_order(findings)
    return printed


def deck_folder(deck: Deck, out: str | Path) -> Path:
    return Path(out) / (deck.name or deck.game.name)


def _with_bleed(preset: Preset, bleed: float | str | None) -> Preset:
    if bleed is None:
        return preset
    if preset.card or preset.kind == "tts":
        raise unsupported(preset, "--bleed")
    try:
        return replace(preset, bleed=Decimal("--bleed", 0, 0, BLEED).parse(in_millimetres(bleed)))
    except ValueError as problem:
        raise WrongCall(str(problem)) from None


def _with_thickness(preset: Preset, thickness: float | str | None, box: bool) -> Preset:
    if thickness is None:
        return preset
    if not box:
        raise WrongCall(_("--thickness sets the depth of the box: add --box."))
    return replace(preset, thickness=parse_thickness(thickness))


def parse_thickness(given: float | str, called: str = "--thickness") -> float:
    try:
        return float(Decimal(called, 0, *THICKNESS).parse(in_millimetres(given)))
    except ValueError as problem:
        raise WrongCall(str(problem)) from None


def _measured(preset: Preset, measured: Point | float | str | None) -> Point:
    if preset.kind != "sheets":
        if measured is not None:
            raise unsupported(preset, "--measured")
        return TRUE
    return saved_measure(preset) if measured is None else parse_measured(measured)


def _with_size(deck: Deck, preset: Preset, size: str | None) -> Deck:
    if size is None:
        return deck
    if preset.card:
        raise unsupported(preset, "--size")
    try:
        card_size(size, deck.game.name)
    except ValueError as problem:
        raise WrongCall(str(problem)) from None
    others = {key: value for key, value in deck.style.items() if key != "size"}
    return replace(deck, style={**others, "size": size})


def _offset(preset: Preset, backs: str, offset: Point | str | None) -> Point:
    if offset is None:
        is_used = preset.two_sided and backs != "none"
        return (saved_offset(preset, backs) if is_used else None) or (0, 0)
    if not preset.two_sided:
        raise unsupported(preset, "--offset")
    if backs == "none":
        raise WrongCall(_("--offset moves the backs, and --backs none has none. Leave one out."))
    return parse_offset(offset)


def _request_findings(run: LanguagePrint, request: Request) -> Iterator[Finding]:
    """Findings about an empty deck, an ignored card size or a mismatch with --since."""
    style, card = run.edition.artwork.style, request.preset.card
    if not run.edition.items and not request.blanks and not request.since:
        message = _("The deck has no cards to print. Add some, or print blank ones with --blanks.")
        yield error("too-few-cards", message, SETTINGS_FILE)
    turn = sorted if request.preset.grid else list
    if card and any(math.dist(turn(own), turn(card)) > 1.5 for own in style.own_sizes):
        message = _(
            "The preset {preset} makes all cards {size}, not the size under [style]. "
            "Use the preset press to keep your size."
        ).format(preset=request.preset.name, size=size_text(card))
        yield warning("size-ignored", message, SETTINGS_FILE)
    since = request.since
    if since and (since.ink_saver != request.ink_saver or run.replaces_all):
        message = _(
            "This print does not look like the one in the manifest (deck {deck}, preset {preset}), "
            "so many cards count as changed. If you did not expect that, use the same size, style "
            "and --ink-saver as then."
        )
        yield warning("other-look", message.format(deck=since.deck, preset=since.preset))
    if since and since.backs != (request.backs != "none"):
        message = _(
            "Only one of this print and the one in the manifest has backs, so the new cards can be "
            "told from the old. Use the same --backs as then."
        )
        yield warning("other-look", message)
