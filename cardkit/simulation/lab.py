"""Plays matches and measures them: alone, in pairs on the same deals, or one bot among others."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass, field, replace

import numpy as np

from cardkit.progress import Advance
from cardkit.simulation.kernel import Array
from cardkit.simulation.match import Match
from cardkit.simulation.measures import Estimate, Measure
from cardkit.simulation.playing import batches, default_jobs
from cardkit.simulation.run import Collector, Run, terms_of
from cardkit.simulation.standard import STALLED, win_share
from cardkit.simulation.statistics import ALPHA, Sums

DEFAULT_SEED = 1
FEWEST_SIDE_GAMES = 20


@dataclass(frozen=True)
class Pair:
    """Two matches played on the same seeds."""

    old: Run
    new: Run
    # Those that both have.
    measures: list[Measure]
    sums: Sums = field(repr=False)

    def difference(self, key: str, alpha: float = ALPHA) -> Estimate | None:
        """New less old. None if the measure never applied on one side."""
        keys = [measure.key for measure in self.measures]
        return self.sums.difference(keys.index(key), alpha) if key in keys else None


@dataclass(frozen=True)
class Lab:
    """How many games to play, from which seed. Game K has the same deal in every experiment."""

    games: int
    seed: int = DEFAULT_SEED
    jobs: int = field(default_factory=default_jobs)
    advance: Advance = lambda steps: None

    def for_experiments(self, match: Match) -> "Lab":
        """Fewer games, so that side experiments stay cheap beside a huge or a slow playtest."""
        slowness = max(match.slow_bots.get(bot, 1) for bot in match.bots)
        games = min(self.games, max(match.side_games // slowness, FEWEST_SIDE_GAMES))
        return replace(self, games=games, advance=lambda steps: None)

    def play(self, match: Match, each_batch: Callable[[Array], None] = lambda rows: None) -> Run:
        collector = Collector(match, self.seed)
        with closing(self._batches(match, range(self.games))) as played:
            for rows in played:
                collector.add(rows)
                each_batch(rows)
                if collector.hopeless:
                    break
        return collector.run()

    def pair(self, old: Match, new: Match) -> Pair:
        before, after = Collector(old, self.seed), Collector(new, self.seed)
        old_places = {measure.key: place for place, measure in enumerate(before.measures)}
        shared = {
            place: measure
            for place, measure in enumerate(after.measures)
            if measure.key in old_places
        }
        places = [old_places[measure.key] for measure in shared.values()]
        sums = Sums(len(shared), terms=4)
        games = range(self.games)
        with closing(self._batches(old, games)) as olds, closing(self._batches(new, games)) as news:
            for old_rows, new_rows in zip(olds, news, strict=True):
                terms = (before.add(old_rows)[places], after.add(new_rows)[list(shared)])
                sums.add(np.concatenate(terms, axis=1))
                if before.hopeless or after.hopeless:
                    break
        return Pair(before.run(), after.run(), list(shared.values()), sums)

    def one_among(self, match: Match, bot: str, others: str) -> Estimate | None:
        """The bot's share of the seats' wins, taking each seat in turn. Even is 1 / seats.

        None if the games are too few to go round, or mostly stall.
        """
        seats = match.seats
        each = self.games // seats
        sums = Sums(1)
        for seat in range(seats):
            seated = match.varied(bots=[bot if at == seat else others for at in range(seats)])
            measure = _share_of_seat(seat, seats)
            with closing(self._batches(seated, range(seat * each, (seat + 1) * each))) as played:
                for rows in played:
                    if 2 * rows[STALLED].sum() > len(rows):
                        return None
                    sums.add(terms_of([measure], rows))
        return sums.estimate(0, share=True)

    def _batches(self, match: Match, games: range) -> Generator[Array, None, None]:
        return batches(match, self.seed, games, self.jobs, self.advance)


def _share_of_seat(seat: int, seats: int) -> Measure:
    return Measure(
        "", "", lambda rows: win_share(rows, seat), lambda rows: win_share(rows, 0, seats)
    )
