"""`tune --minutes`: the setting that gives a play time, and the cards that such a game needs."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial

from cardkit import progress
from cardkit.blocks import Block, Grid, Note
from cardkit.deck.model import Deck
from cardkit.deck.settings import Whole
from cardkit.engine.match import Match
from cardkit.findings import Finding, Json, has_errors, warning
from cardkit.i18n import _, current_language, listed, ngettext, number
from cardkit.simulation import defaults
from cardkit.simulation.figures import figures_of
from cardkit.simulation.kept import Kept
from cardkit.simulation.measures import Estimate
from cardkit.simulation.memory import Memory
from cardkit.simulation.metrics import metrics_of
from cardkit.simulation.run import Run
from cardkit.simulation.runner import Runner, require_within
from cardkit.simulation.seating import Bots, HouseRules, checked, player_counts, require_free, seat
from cardkit.simulation.standard_measures import FLAT_MINUTES, minutes_key
from cardkit.simulation.tables import fitted
from cardkit.simulation.verdict import grounds, stalling

# The search for the value takes few games; only the nearest values get them all.
SEARCH_GAMES = 128
# A play time further than this part from the one asked for is said to be out of reach.
NEAR_ENOUGH = 0.25
# A leaflet does not offer a game of a single point or round.
_LEAST_WORTH_PRINTING = 2


@dataclass(frozen=True)
class Pace:
    """The setting that comes nearest to a play time at one player count, given enough cards."""

    wanted: int
    value: int
    run: Run
    # By table: the cards that let 99 % of games finish. Empty if no number of cards would.
    needed: Mapping[str, int]
    minutes: Estimate
    # The same table with the deck's own piles.
    match: Match

    def to_json(self) -> Json:
        run = self.run
        return {
            "players": run.players,
            "target_minutes": self.wanted,
            "value": self.value,
            "minutes": self.minutes.to_json(),
            "length": {"unit": metrics_of(run.match).unit, **run["length"].to_json()},
            "cards_needed": dict(self.needed),
            "games": run.games,
        }


@dataclass(frozen=True)
class Pacing:
    """Every text is made when it is asked for, in the language then in force."""

    deck: Deck
    setting: str
    paces: list[Pace]
    warnings: list[Finding]
    runner: Runner

    @property
    def findings(self) -> list[Finding]:
        return [*self.warnings, *self._shortfalls(), *stalling.stalls([p.run for p in self.paces])]

    @cached_property
    def cards_in_deck(self) -> dict[str, int]:
        """The number of cards in each table that can run out."""
        return {
            table.name: sum(
                card.copies for card in self.deck.played_cards if card.kind == table.kind
            )
            for table in self.deck.game.tables
            if any(table.name in pace.needed for pace in self.paces)
        }

    def to_json(self) -> Json:
        return {
            "setting": self.setting,
            "bots": list(dict.fromkeys(self.paces[0].run.match.bots)),
            "seed": self.runner.seed,
            "cards_in_deck": self.cards_in_deck,
            "paces": [self._pace_json(pace) for pace in self.paces],
        }

    def _pace_json(self, pace: Pace) -> Json:
        """The keys at the top go by the flat pace, and `advised` by the pace that is shown."""
        flat = _nearest(pace.match, pace.wanted, self.runner, FLAT_MINUTES)
        return flat.to_json() | {"advised": pace.to_json()}

    def blocks(self) -> list[Block]:
        runs = [pace.run for pace in self.paces]
        notes = [*self._card_notes(), Note(grounds.method(runs)), Note(grounds.pace(runs[0]))]
        how = _("To use a value, write it under [rules] in deck.toml: {setting} = {value}")
        example = how.format(setting=self.setting, value=self.paces[0].value)
        return [*self._tables(), example, *notes]

    def leaflet_blocks(self) -> list[Block]:
        """For players: whole minutes, and only values that the cards in the box last to."""
        tables = [
            grid
            for wanted, paces in self._by_time().items()
            for grid in self._in_the_box(wanted, paces)
        ]
        return [*tables, Note(grounds.pace(self.paces[0].run))] if tables else []

    def _by_time(self) -> dict[int, list[Pace]]:
        times = dict.fromkeys(pace.wanted for pace in self.paces)
        return {time: [pace for pace in self.paces if pace.wanted == time] for time in times}

    def _in_the_box(self, wanted: int, paces: Sequence[Pace]) -> list[Grid]:
        runs = [run for pace in paces if (run := _longest_that_lasts(pace, self.runner))]
        if not runs:
            return []
        values = [run.match.deck.rules[self.setting] for run in runs]
        minutes = [run[minutes_key(run.match)].value for run in runs]
        title = _title(wanted)
        if min(minutes) < (1 - NEAR_ENOUGH) * wanted:
            title = _("A long game, as far as the cards last")
        rows = [
            [metrics_of(runs[0].match).pace_label(), *map(str, values)],
            [_("Minutes"), *map(number, minutes)],
        ]
        return fitted([_("Players"), *(str(run.players) for run in runs)], rows, title)

    def _tables(self) -> Iterator[Grid]:
        match = self.paces[0].run.match
        for wanted, paces in self._by_time().items():
            rows = [
                [self.setting, *(str(pace.value) for pace in paces)],
                [_("Minutes"), *(pace.minutes.text(decimals=0) for pace in paces)],
            ]
            for table in self.cards_in_deck:
                cells = (number(p.needed[table]) if p.needed else "–" for p in paces)
                rows.append([figures_of(match).table_label(table), *cells])
            header = [_("Players"), *(str(pace.run.players) for pace in paces)]
            yield from fitted(header, rows, _title(wanted))

    def _card_notes(self) -> Iterator[Note]:
        if held := self.cards_in_deck:
            label = figures_of(self.paces[0].run.match).table_label
            cards = listed(
                f"{number(count)} {label(table).lower()}" for table, count in held.items()
            )
            message = _("With that many cards, about 99 games in 100 finish. The deck has {cards}.")
            yield Note(message.format(cards=cards))

    def _shortfalls(self) -> Iterator[Finding]:
        for pace in self.paces:
            run = pace.run
            place = {"players": run.players, "setting": self.setting, "value": pace.value}
            slack = NEAR_ENOUGH * pace.wanted
            if pace.minutes.low > pace.wanted + slack or pace.minutes.high < pace.wanted - slack:
                message = _(
                    "With {players} players, the nearest to {wanted} minutes is {minutes}, at "
                    "{setting}={value}. Change another setting too, or plan for that time."
                )
                minutes = number(pace.minutes.value)
                yield warning(
                    "out-of-reach", message.format(wanted=pace.wanted, minutes=minutes, **place)
                )
            for table, held in self.cards_in_deck.items():
                if held < pace.needed.get(table, 0):
                    message = _(
                        "With {players} players and {setting}={value}, 99 games in 100 need up to "
                        "about {needed} {cards}, {bots}. Add {more}, or play a shorter game."
                    )
                    text = message.format(
                        needed=number(pace.needed[table]),
                        cards=figures_of(run.match).table_label(table).lower(),
                        bots=run.bots_text(),
                        more=number(pace.needed[table] - held),
                        **place,
                    )
                    yield warning("runs-out", text)


def pacing(
    deck: Deck,
    minutes: Sequence[int] = (60,),
    *,
    players: int | None = None,
    games: int = defaults.TUNING_GAMES,
    seed: int = defaults.SEED,
    bots: Bots = None,
    rules: HouseRules = None,
    jobs: int | None = None,
    validated: bool = False,
    previous: Pacing | None = None,
    kept: Kept | None = None,
) -> Pacing:
    """For each play time and player count, the value whose mean play time comes nearest."""
    memory = Memory(previous.runner.memory if previous else None, kept)
    runner = Runner(games, seed, jobs, memory=memory)
    for wanted in minutes:
        require_within("--minutes", wanted, 1, defaults.MAX_MINUTES)
    deck, warnings = checked(deck, players, rules, validated=validated)
    matches = seat(deck, player_counts(deck, players), bots)
    name = matches[0].pace_setting
    require_free(name, rules)
    paces = []
    targets = [(wanted, match) for wanted in dict.fromkeys(minutes) for match in matches]
    with progress.task(_("Playing"), len(targets)) as advance:
        for wanted, match in targets:
            paces.append(_nearest(match, wanted, runner, minutes_key(match)))
            advance(1)
    return Pacing(deck, name, paces, warnings, runner)


def _title(minutes: int) -> str:
    title = ngettext("A game of about {n} minute", "A game of about {n} minutes", minutes)
    return title.format(n=number(minutes))


def _allowed_values(match: Match) -> range:
    """The pace setting's values, up to the last that the other settings and the cards allow."""
    setting = next(each for each in match.deck.game.settings if each.name == match.pace_setting)
    assert isinstance(setting, Whole)

    def refused(value: int) -> bool:
        varied = match.varied({setting.name: value})
        dealing = varied.deck.game.check_players(varied.deck, match.players)
        return has_errors(varied.check_rules()) or has_errors(dealing)

    values = range(setting.least, setting.most + 1)
    if not refused(setting.most):
        return values
    return values[: max(bisect_left(values, True, key=refused), 1)]


def _nearest(match: Match, wanted: int, runner: Runner, measure: str) -> Pace:
    @cache
    def at(value: int) -> Match:
        return match.varied({match.pace_setting: value})

    def excess(value: int, runner: Runner) -> float:
        return runner.play(at(value).with_plenty())[measure].value - wanted

    values = _allowed_values(match)
    search = replace(runner, games=min(runner.games, SEARCH_GAMES))
    # From below, since long games are the slow ones to play.
    reach = 1
    while reach < len(values) and excess(values[reach - 1], search) < 0:
        reach *= 2
    last = min(reach, len(values)) - 1
    value = values[bisect_left(values, 0.0, reach // 2, last, key=partial(excess, runner=search))]
    step = 1 if excess(value, runner) < 0 else -1
    # Once past the time that is wanted, a further step can only lead away from it.
    while value + step in values and step * (off := excess(value, runner)) < 0:
        if abs(excess(value + step, runner)) >= abs(off):
            break
        value += step
    # What one game in a hundred needs cannot be told from a few.
    thorough = replace(runner, games=max(runner.games, defaults.TUNING_GAMES))
    needed = figures_of(match).cards_needed(at(value), thorough)
    run = runner.play(at(value).with_plenty())
    return Pace(wanted, value, run, needed, run[measure], match)


def _longest_that_lasts(pace: Pace, runner: Runner) -> Run | None:
    """Games with the deck's own piles, at the pace's value or the nearest below that they reach."""
    deck, lang = pace.match.deck, current_language()
    # A leaflet is made in its own language, whose piles may be smaller.
    deck = deck.in_language(lang if lang in deck.languages else None)
    match = type(pace.match)(deck, pace.match.players, pace.match.bots)
    values = range(_allowed_values(match).start, pace.value + 1)

    def played(value: int) -> Run:
        return runner.play(match.varied({match.pace_setting: value}))

    def runs_out(value: int) -> bool:
        return not figures_of(match).lasts(played(value))

    lasting = values[: bisect_left(values, True, key=runs_out)] if runs_out(pace.value) else values
    return (
        played(lasting[-1])
        if lasting and lasting[-1] >= min(_LEAST_WORTH_PRINTING, pace.value)
        else None
    )
