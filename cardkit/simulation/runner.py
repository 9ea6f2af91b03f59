"""Plays matches and measures them: alone, in pairs on the same deals, or one bot among others."""

from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace

import numpy as np

from cardkit.engine.batches import batches, default_jobs
from cardkit.engine.compile_cache import machine_hash
from cardkit.engine.kernel import Array
from cardkit.engine.match import Match
from cardkit.engine.recording import Recording, record
from cardkit.findings import WrongCall
from cardkit.i18n import _
from cardkit.progress import Advance
from cardkit.simulation.content.contract import Content
from cardkit.simulation.defaults import MAX_GAMES, MAX_JOBS, MAX_SEED, SEED
from cardkit.simulation.measures import Estimate, Measure
from cardkit.simulation.memory import Memory, measuring_key
from cardkit.simulation.metrics import metrics_of
from cardkit.simulation.run import Collector, Run, terms_of
from cardkit.simulation.standard_measures import STALLED, all_measures, win_share
from cardkit.simulation.statistics import ALPHA, Sums

MIN_SIDE_GAMES = 30

# The cards to measure beside a match's games, if any.
Cards = Content[Match] | None


@dataclass(frozen=True)
class Pair:
    """Two matches played on the same seeds."""

    old: Run
    new: Run
    # The measures that both matches have.
    measures: list[Measure]
    sums: Sums = field(repr=False)

    @property
    def identical(self) -> bool:
        return self.old.match.fingerprint == self.new.match.fingerprint

    def difference(self, key: str, alpha: float = ALPHA) -> Estimate | None:
        """New minus old. None if the measure never applied on one side."""
        keys = [measure.key for measure in self.measures]
        if key not in keys:
            return None
        place = keys.index(key)
        # Games that are the very same leave no doubt, however few they are.
        share = self.measures[place].share and not self.identical
        return self.sums.difference(place, share=share, alpha=alpha)


@dataclass(frozen=True)
class Runner:
    """How many games to play, from which seed. Game K has the same deal in every experiment."""

    games: int
    seed: int = SEED
    # Threads; None is one for each core.
    jobs: int | None = None
    advance: Advance = lambda steps: None
    memory: Memory = field(default_factory=Memory, repr=False)

    def __post_init__(self) -> None:
        require_within("--games", self.games, 1, MAX_GAMES)
        require_within("--seed", self.seed, 0, MAX_SEED)
        if self.jobs is not None:
            require_within("--jobs", self.jobs, 1, MAX_JOBS)

    def for_experiments(self, match: Match, bots: Sequence[str] = ()) -> "Runner":
        """A runner with fewer games, so that side experiments stay cheap in a large playtest."""
        slowness = max(match.slow_bots.get(bot, 1) for bot in bots or match.bots)
        games = min(self.games, max(metrics_of(match).side_games // slowness, MIN_SIDE_GAMES))
        return replace(self, games=games, advance=lambda steps: None)

    def play(
        self, match: Match, each_batch: Callable[[Array], None] | None = None, content: Cards = None
    ) -> Run:
        """`each_batch` is given the games' rows, in order."""
        if each_batch:
            self.memory.played_anew = True
            return self._play(match, each_batch, content).of(match, content)

        def play() -> Run:
            return self._play(match, None, content).without_match()

        key = self._key("play", measuring_key(match, content))
        return self.memory.recall(key, play).of(match, content)

    def pair(self, old: Match, new: Match, contents: tuple[Cards, Cards] = (None, None)) -> Pair:
        # By label too: the fourth side may be a seat at one table and not at the other.
        places = {(each.key, each.label): place for place, each in enumerate(all_measures(old))}
        measures = all_measures(new)
        shared = [
            (places[measure.key, measure.label], place)
            for place, measure in enumerate(measures)
            if (measure.key, measure.label) in places
        ]
        key = self._key("pair", shared, *map(measuring_key, (old, new), contents))
        before, after, sums = self.memory.recall(
            key, lambda: self._pair(old, new, contents, shared)
        )
        runs = before.of(old, contents[0]), after.of(new, contents[1])
        return Pair(*runs, [measures[place] for _old, place in shared], sums)

    def one_among(self, match: Match, bot: str, others: str) -> Estimate | None:
        """The bot's share of the seats' wins, taking each seat in turn. Even is 1 / seats.

        None if the games are too few to go round, or mostly stall.
        """
        sums = self.rotation([match], bot, others)
        return sums.estimate(0, share=True) if sums else None

    def rotation(self, matches: Sequence[Match], bot: str, others: str) -> Sums | None:
        """The sums behind `one_among`, for matches with as many seats, on the same deals."""
        seats = range(matches[0].seats)
        seatings = [[bot if at == seat else others for at in seats] for seat in seats]
        tables = [[match.varied(bots=bots) for match in matches] for bots in seatings]
        key = self._key("among", *([match.fingerprint for match in each] for each in tables))
        return self.memory.recall(key, lambda: self._rotate(tables))

    def recording(self, match: Match, index: int) -> Recording:
        key = self._key("record", match.fingerprint, index)
        known = self.memory.recall(key, lambda: record(match, self.seed, index))
        return Recording(match, self.seed, index, known)

    def rows(
        self, match: Match, games: range | None = None, content: Cards = None
    ) -> Generator[Array, None, None]:
        """Batches of rows, one row a game."""
        indexes = range(self.games) if games is None else games
        jobs, observation = self.jobs or default_jobs(), content.observation if content else None
        return batches(match, self.seed, indexes, jobs, self.advance, observation)

    def _key(self, kind: str, *tables: object) -> str:
        return repr((kind, machine_hash(), self.games, self.seed, tables))

    def _play(
        self, match: Match, each_batch: Callable[[Array], None] | None, content: Cards
    ) -> Run:
        collector = Collector(match, self.seed, content)
        with closing(self.rows(match, content=content)) as played:
            for rows in played:
                collector.add(rows)
                if each_batch:
                    each_batch(rows)
                if collector.hopeless:
                    break
        return collector.run()

    def _pair(
        self, old: Match, new: Match, contents: tuple[Cards, Cards], shared: list[tuple[int, int]]
    ) -> tuple[Run, Run, Sums]:
        """`shared` has the old and new place of each measure that both matches have."""
        old_cards, new_cards = contents
        before, after = Collector(old, self.seed, old_cards), Collector(new, self.seed, new_cards)
        old_places, new_places = map(list, zip(*shared, strict=True))
        sums = Sums(len(shared), sides=2)
        with (
            closing(self.rows(old, content=old_cards)) as olds,
            closing(self.rows(new, content=new_cards)) as news,
        ):
            for old_rows, new_rows in zip(olds, news, strict=True):
                terms = (before.add(old_rows)[old_places], after.add(new_rows)[new_places])
                sums.add(np.concatenate(terms, axis=1))
                if before.hopeless or after.hopeless:
                    break
        return before.run().without_match(), after.run().without_match(), sums

    def _rotate(self, tables: list[list[Match]]) -> Sums | None:
        each = self.games // len(tables)
        sums = Sums(1, sides=len(tables[0]))
        for seat, matches in enumerate(tables):
            measures = [_share_of_seat(seat, len(tables))]
            games = range(seat * each, (seat + 1) * each)
            with ExitStack() as stack:
                played = [stack.enter_context(closing(self.rows(m, games))) for m in matches]
                for batch in zip(*played, strict=True):
                    if any(2 * rows[STALLED].sum() > len(rows) for rows in batch):
                        return None
                    sums.add(np.concatenate([terms_of(measures, rows) for rows in batch], axis=1))
        return sums


def require_within(option: str, value: int, least: int, most: int) -> None:
    if not isinstance(value, int | np.integer) or not least <= value <= most:
        message = _("{option} cannot be {value}. Use a whole number from {least} to {most}.")
        raise WrongCall(message.format(option=option, value=value, least=least, most=most))


def _share_of_seat(seat: int, seats: int) -> Measure:
    return Measure(
        "", "", lambda rows: win_share(rows, seat), lambda rows: win_share(rows, 0, seats)
    )
