"""A whole playtest: every player count, with its side experiments and findings."""

from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from cardkit import progress
from cardkit.deck.model import Deck
from cardkit.findings import Finding, Json
from cardkit.i18n import _
from cardkit.simulation import defaults, game_rows, judging, showing
from cardkit.simulation.lab import Lab, Memory
from cardkit.simulation.match import Match
from cardkit.simulation.measures import Chart
from cardkit.simulation.run import Run
from cardkit.simulation.seating import Bots, HouseRules, checked, player_counts, seat
from cardkit.summary import Block

if TYPE_CHECKING:
    import pandas


@dataclass(frozen=True)
class Playtest:
    """Every text is made when it is asked for, in the language then in force."""

    deck: Deck = field(repr=False)
    # One for each player count.
    runs: list[Run]
    # What validation had to say.
    warnings: list[Finding]
    lab: Lab = field(repr=False)

    @property
    def findings(self) -> list[Finding]:
        """The deck's warnings, then what the games showed."""
        return [*self.warnings, *judging.findings(self.runs)]

    @property
    def reused(self) -> bool:
        """True if `previous` had every result, so that no game was played."""
        return not self.lab.memory.played_anew

    def to_json(self) -> list[Json]:
        """The value of "runs"."""
        return [run.to_json() for run in self.runs]

    def verdict(self) -> list[str]:
        return judging.verdict(self.runs)

    def blocks(self) -> list[Block]:
        return showing.blocks(self.runs)

    def charts(self) -> list[Chart]:
        return showing.charts(self.runs)

    def assumptions(self) -> list[str]:
        return judging.assumptions(self.runs, self.lab.games)

    def to_frame(self) -> "pandas.DataFrame":
        """A row for each game, as `--csv` writes them."""
        return game_rows.frame(self.runs, self.lab.jobs)


def playtest(
    deck: Deck,
    *,
    players: int | None = None,
    games: int = defaults.GAMES,
    seed: int = defaults.SEED,
    bots: Bots = None,
    rules: HouseRules = None,
    jobs: int | None = None,
    experiments: bool = True,
    csv: str | PathLike[str] | None = None,
) -> Playtest:
    """Validate a deck, then let bots play it at each of its player counts, or at `players`.

    `bots` is one name for all seats or one for each, and `rules` changes the deck's settings.
    `experiments=False` leaves out the games under other rules and bots. `csv` names a file to
    write a row a game to.

    Raises CardkitError if the deck has errors, and ValueError for an argument that makes no sense.
    """
    lab = Lab(games, seed, jobs)
    deck, warnings = checked(deck, players, rules)
    matches = seat(deck, player_counts(deck, players), bots)
    return Playtest(deck, _runs(matches, lab, experiments=experiments, csv=csv), warnings, lab)


def playtest_valid(
    deck: Deck, *, games: int, seed: int, jobs: int | None, previous: Playtest | None = None
) -> Playtest:
    """For a deck just found free of errors. What its edits cannot affect comes from `previous`."""
    lab = Lab(games, seed, jobs, memory=Memory(previous.lab.memory if previous else None))
    matches = seat(deck, player_counts(deck, None), None)
    return Playtest(deck, _runs(matches, lab, experiments=True, csv=None), [], lab)


def _runs(
    matches: list[Match], lab: Lab, *, experiments: bool, csv: str | PathLike[str] | None
) -> list[Run]:
    runs = []
    with (
        nullcontext() if csv is None else game_rows.csv_file(Path(csv), matches) as writer,
        progress.task(_("Playing"), lab.games * len(matches)) as advance,
    ):
        watched = replace(lab, advance=advance)
        for match in matches:
            run = watched.play(match, partial(writer.write, match) if writer else None)
            runs.append(_with_experiments(run, lab) if experiments else run)
    return runs


def _with_experiments(run: Run, lab: Lab) -> Run:
    match = run.match
    side, skilled = lab.for_experiments(match), lab.for_experiments(match, match.skill_bots)
    figures = match.experiments(run, side)
    return replace(
        run,
        experiments=figures,
        skill=skilled.one_among(match, *match.skill_bots),
        side_games=side.games if figures else skilled.games,
    )
