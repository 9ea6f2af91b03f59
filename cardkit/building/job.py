"""Building a deck."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cardkit import progress
from cardkit.blocks import Block
from cardkit.building.compilers import Compilers, compiling
from cardkit.building.kept_words import keeping_words
from cardkit.building.report.page import write_report
from cardkit.building.result import Build
from cardkit.deck.checks.cards import playable_counts
from cardkit.deck.load import load_deck
from cardkit.deck.locate import find_deck
from cardkit.deck.model import Deck
from cardkit.findings import CardkitError, as_findings, in_order
from cardkit.i18n import LANGUAGES, _, current_language, language
from cardkit.layout.checks import check_editions
from cardkit.printing.job import deck_folder, default_request, lay_out_for, print_editions
from cardkit.printing.result import Printed
from cardkit.proofreading.job import proofread
from cardkit.simulation import defaults
from cardkit.simulation.content.votes import votes_of
from cardkit.simulation.kept import Kept
from cardkit.validation import check

# The findings of a deck that are told while the compilers work. The rest come with its verdict.
_TOLD_EARLY = 5


@dataclass(frozen=True)
class BuildOptions:
    lang: str | None
    preset: str | Path
    backs: str
    out: str | Path
    strict: bool
    games: int
    seed: int
    jobs: int | None


def build(
    deck: Deck,
    *,
    lang: str | None = None,
    preset: str | Path = "a4",
    backs: str = "long-edge",
    out: str | Path = "output",
    strict: bool = False,
    games: int = defaults.GAMES,
    seed: int = defaults.SEED,
    jobs: int | None = None,
) -> Build:
    """Validate, playtest, print and write the report, as `cardkit build` does.

    A deck with errors gets a report of them and nothing else: look at the result's `ok`.
    """
    options = BuildOptions(lang, preset, backs, out, strict, games, seed, jobs)
    (result,) = _finished([_Job(_empty_result(deck, options), options)], options)
    return result


def build_named(
    name: str | Path,
    options: BuildOptions,
    *,
    previous: Build | None = None,
    live: bool = False,
    compilers: Compilers | None = None,
) -> Build:
    """Load and build a deck, reusing `previous` playtest results. A `live` report self-reloads."""
    (result,) = _finished(
        [_Job(_loaded(name, options), options, previous, live)], options, compilers
    )
    return result


def compiling_for(
    names: Sequence[str | Path], options: BuildOptions
) -> AbstractContextManager[Compilers]:
    """Compilers for decks that are then built one by one, with `build_named`."""
    decks = (_loaded(name, options).deck for name in names)
    return compiling(filter(None, decks), options.jobs)


def build_all(names: Sequence[str | Path], options: BuildOptions) -> Generator[Build, None, None]:
    """Each deck's build in turn. Close it to stop early."""
    return _finished([_Job(_loaded(name, options), options) for name in names], options)


def _empty_result(deck: Deck, options: BuildOptions) -> Build:
    return Build(deck.folder, deck_folder(deck, options.out), options.strict, deck)


def _loaded(name: str | Path, options: BuildOptions) -> Build:
    folder, _starter = find_deck(name)
    try:
        return _empty_result(load_deck(name), options)
    except (CardkitError, OSError) as problem:
        output = Path(options.out) / folder.resolve().name
        return Build(folder, output, remarks=as_findings(problem))


def _finished(
    jobs: list["_Job"], options: BuildOptions, started: Compilers | None = None
) -> Generator[Build, None, None]:
    decks = [job.result.deck for job in jobs if job.result.deck]
    kept = Kept()
    with (
        nullcontext(started) if started else compiling(decks, options.jobs) as compilers,
        keeping_words(LANGUAGES, kept),
    ):
        if compilers.processes:
            with language(current_language()):
                for job in jobs:
                    job.begin_early()
        while jobs:
            for later in jobs[1:]:
                if jobs[0].waits_for(compilers) and not later.waits_for(compilers):
                    later.finish(compilers, kept)
            yield jobs.pop(0).finish(compilers, kept)


class _Job:
    """One deck's steps. Those that need no game can be taken while its rules are compiled."""

    def __init__(
        self,
        result: Build,
        options: BuildOptions,
        previous: Build | None = None,
        live: bool = False,
    ) -> None:
        self.result, self.options, self.previous, self.live = result, options, previous, live
        self._checked = self._finished = False
        self._print: Callable[[], Printed] | None = None
        self._printed_early: Printed | None = None

    def begin_early(self) -> None:
        result, deck = self.result, self.result.deck
        with self._noting_faults():
            self._check()
        lines = [str(finding) for finding in in_order(result.findings)[:_TOLD_EARLY]]
        # A playtest's warnings stop a strict print, and some leaflets have its figures in them.
        if deck and self._print and result.ok and not (result.strict or deck.game.leaflet_minutes):
            with suppress(CardkitError, OSError):  # it is tried again, and told, in its turn
                self._printed_early = self._print()
                lines.append(_("The PDFs are ready in {folder}.").format(folder=result.folder))
        for line in lines:
            with progress.task(f"{result.folder.name}: {line}"):
                pass

    def waits_for(self, compilers: Compilers) -> bool:
        return bool(self.result.deck and compilers.is_busy_with(self.result.deck.game.name))

    def finish(self, compilers: Compilers, kept: Kept) -> Build:
        result, deck = self.result, self.result.deck
        if self._finished:
            return result
        self._finished = True
        # Fixing the language spares each message from looking it up in the environment.
        with language(current_language()):
            with self._noting_faults():
                self._check()
                if deck and result.ok and _can_be_played(deck):
                    compilers.wait_for(deck.game.name)
                    _play(result, deck, self.options, self.previous, kept)
                if self._print and result.ok:
                    result.printed = self._printed_early or self._print()
                    result.remarks += result.printed.remarks
                    result.files += result.printed.files
            result.remarks = in_order(result.remarks)
            result.files.append(write_report(result, live=self.live))
        return result

    def _check(self) -> None:
        result, options = self.result, self.options
        if self._checked or not (deck := result.deck):
            return
        self._checked = True
        languages = [options.lang] if options.lang else deck.languages
        # A wrong preset or --backs should not wait for the playtest.
        request = default_request(deck, options.preset, options.backs)
        # A print shop's card size replaces the deck's own, which then needs a check of its own.
        resized = request.preset.card is not None
        result.remarks = check(deck, printing=languages, layout=resized)
        editions = lay_out_for(deck, request, languages)
        if not resized:
            result.remarks += check_editions(editions)
        if deck.readable:
            result.proofreading = proofread(deck, lang=options.lang)
            result.votes = votes_of(deck)
        pace_table = partial(_pace_table, result)
        self._print = partial(print_editions, editions, request, options.out, (), pace_table)

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        try:
            yield
        except (CardkitError, OSError) as problem:
            self.result.remarks += as_findings(problem)


def _can_be_played(deck: Deck) -> bool:
    return bool(playable_counts(deck)) and not any(deck.game.check_playtest(deck))


def _play(
    result: Build, deck: Deck, options: BuildOptions, previous: Build | None, kept: Kept
) -> None:
    from cardkit.simulation.experiments.pacing import pacing
    from cardkit.simulation.playtest import playtest_valid

    result.playtest = playtest_valid(
        deck,
        games=options.games,
        seed=options.seed,
        jobs=options.jobs,
        previous=previous.playtest if previous else None,
        lang=options.lang,
        kept=kept,
    )
    result.remarks += result.playtest.remarks
    if deck.game.leaflet_minutes:
        result.pacing = pacing(
            deck,
            deck.game.leaflet_minutes,
            seed=options.seed,
            jobs=options.jobs,
            validated=True,
            previous=previous.pacing if previous else None,
            kept=kept,
        )


def _pace_table(result: Build, lang: str) -> list[Block]:
    with language(lang):
        return result.pacing.leaflet_blocks() if result.pacing else []
