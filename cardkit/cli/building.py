"""The main job: `build`."""

import contextlib
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardkit.blocks import Heading, Note
from cardkit.cli.printing import (
    BacksOption,
    OutOption,
    PresetOption,
    load_reportlab_lightly,
)
from cardkit.cli.shell import (
    Commands,
    JsonOption,
    LangOption,
    Outcome,
    StrictOption,
    findings_json,
    reporting,
)
from cardkit.cli.simulation import GamesOption, JobsOption, SeedOption
from cardkit.i18n import _, current_language
from cardkit.simulation.defaults import GAMES, SEED

if TYPE_CHECKING:
    from cardkit.building.job import BuildOptions
    from cardkit.building.result import Build


def build(
    decks: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="DECK", help=_("With none: each deck under ./decks, or else the starter decks.")
        ),
    ] = None,
    lang: LangOption = None,
    preset: PresetOption = "a4",
    backs: BacksOption = "long-edge",
    out: OutOption = Path("output"),
    watch: Annotated[
        bool, typer.Option("--watch", help=_("Build again whenever a deck's file is saved."))
    ] = False,
    strict: StrictOption = False,
    games: GamesOption = GAMES,
    seed: SeedOption = SEED,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    load_reportlab_lightly()
    from cardkit.building.job import BuildOptions, build_all
    from cardkit.deck.locate import default_decks, distinct_decks

    with reporting(as_json, strict=strict) as outcome:
        _record(outcome, [])
        names = distinct_decks(decks or default_decks())
        options = BuildOptions(lang, preset, backs, out, strict, games, seed, jobs)
        if watch:
            _watch(outcome, names, options)
            return
        builds = []
        with contextlib.closing(build_all(names, options)) as results:
            try:
                for result in results:
                    builds.append(result)
                    _show(outcome, result)
            finally:  # the decks that were built are told of, also if a later one fails
                _record(outcome, builds)


def _watch(outcome: Outcome, names: Sequence[str | Path], options: "BuildOptions") -> None:
    from cardkit.building.watch import watch

    latest: dict[Path, Build] = {}
    with contextlib.suppress(KeyboardInterrupt):
        for builds in watch(names, options):
            for result in builds:
                latest[result.folder] = result
                _show(outcome, result)
            _record(outcome, list(latest.values()))
            waiting = _(
                "Waiting for the next save. Open the report now, and it will follow by itself. "
                "Ctrl-C stops."
            )
            outcome.show("", Note(waiting))


def _show(outcome: Outcome, result: "Build") -> None:
    from cardkit.printing.result import file_list

    deck = result.deck
    outcome.show(Heading(deck.title_in(current_language()) if deck else result.folder.name))
    outcome.show_folder(result.deck_folder, starter=bool(deck and deck.starter))
    outcome.show_verdict(result.summary())
    if result.playtest and result.playtest.reused:
        outcome.show(Note(_("Nothing new can affect the playtest, so no game was played anew.")))
    outcome.show_findings(result.remarks)
    if result.marks:
        outcome.show(
            "", Note(_("The report shows the marked cards, and so does “cardkit proofread”."))
        )
    if result.files:
        outcome.show("", file_list(result.files))


def _record(outcome: Outcome, builds: Sequence["Build"]) -> None:
    outcome.findings = [finding for result in builds for finding in result.remarks]
    outcome.data = {
        "files": [file.to_json() for result in builds for file in result.files],
        "runs": [run for result in builds if result.playtest for run in result.playtest.to_json()],
        "proofreading": [mark for result in builds for mark in _marks(result)],
        "decks": [
            {
                "deck": result.folder.name,
                "folder": str(result.deck_folder),
                "ok": result.ok,
                "verdict": result.summary().to_json(),
                **findings_json(result.remarks),
                "proofreading": _marks(result),
            }
            for result in builds
        ],
    }


def _marks(result: "Build") -> list[dict[str, object]]:
    return [mark.to_json() for mark in result.marks]


COMMANDS: Commands = {
    "build": (build, _("Validate, playtest and print in one go, with a report to open.")),
}
