"""What a change of cards or rules did to the game, from both decks played on the same seeds."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from cardkit import progress
from cardkit.deck.model import Deck
from cardkit.findings import CardkitError, Finding, Json, WrongCall, error, has_errors
from cardkit.i18n import _, listed, ngettext, number
from cardkit.simulation import defaults, judging
from cardkit.simulation.changes import Changes, changes
from cardkit.simulation.lab import Lab, Pair
from cardkit.simulation.measures import Estimate, Measure
from cardkit.simulation.seating import Bots, HouseRules, checked, player_counts, seat
from cardkit.simulation.showing import worth_showing
from cardkit.simulation.statistics import ALPHA
from cardkit.simulation.tables import fitted
from cardkit.summary import Block, Heading, Note

_ROUNDING = 1e-9


@dataclass(frozen=True)
class Difference:
    players: int
    measure: Measure
    old: Estimate
    new: Estimate
    # New less old, with its own 95 % interval.
    change: Estimate
    # Still clear of zero when the interval is widened for the number of measures compared.
    measurable: bool

    def to_json(self) -> Json:
        return {
            "players": self.players,
            "measure": self.measure.key,
            "old": self.old.to_json(),
            "new": self.new.to_json(),
            "difference": self.change.to_json(),
            "measurable": self.measurable,
        }

    def cells(self) -> list[str]:
        measure = self.measure
        factor = 100 if measure.share else 1
        change = abs(self.change.value) * factor
        if self.measurable and change < 10**-measure.decimals:  # it would read as no change
            measure = replace(measure, decimals=-math.floor(math.log10(change)))
        sign = "+" if round(self.change.value * factor, measure.decimals) > 0 else ""
        return [
            measure.heading,
            *(measure.text(side) for side in (self.old, self.new)),
            sign + measure.text(self.change),
            "*" if self.measurable else "",
        ]


@dataclass(frozen=True)
class Comparison:
    changes: Changes
    pairs: list[Pair]
    measures: list[Difference]
    # The new deck's.
    findings: list[Finding]
    # The player counts at which only one of the decks can be played.
    only_old: list[int]
    only_new: list[int]

    @property
    def differences(self) -> list[Difference]:
        return [difference for difference in self.measures if difference.measurable]

    def to_json(self) -> Json:
        return {
            **self.changes.to_json(),
            "differences": [difference.to_json() for difference in self.differences],
            "measures": [difference.to_json() for difference in self.measures],
            "players": {"only_old": self.only_old, "only_new": self.only_new},
            "old_runs": [pair.old.to_json() for pair in self.pairs],
            "new_runs": [pair.new.to_json() for pair in self.pairs],
        }

    def verdict(self) -> Iterator[str]:
        if self.only_old:
            message = _("Only the old deck is played with {players} players.")
            yield message.format(players=listed(self.only_old, "or"))
        if self.only_new:
            message = _("Only the new deck is played with {players} players.")
            yield message.format(players=listed(self.only_new, "or"))
        if count := len(self.differences):
            message = ngettext(
                "{count} figure changed measurably, marked * above: {names}.",
                "{count} figures changed measurably, marked * above: {names}.",
                count,
            )
            names = dict.fromkeys(difference.measure.label for difference in self.differences)
            yield message.format(count=count, names="; ".join(names))
        elif all(pair.identical for pair in self.pairs):
            yield _("Nothing measurable changed: the bots play the very same games with both.")
        else:
            yield _(
                "Nothing measurable changed. A difference too small for this many games to show "
                "is still possible."
            )

    def blocks(self) -> list[Block]:
        blocks = self.changes.blocks()
        header = ["", _("Before"), _("After"), _("Difference"), ""]
        for pair in self.pairs:
            rows = [
                difference.cells()
                for difference in self.measures
                if difference.players == pair.new.players
                and worth_showing(difference.measure, [pair.old, pair.new])
            ]
            if not pair.identical or self._measurable_at(pair.new.players):
                blocks += fitted(
                    header, rows, _("{players} players").format(players=pair.new.players)
                )
        method = _(
            "Both decks met the same seeds. * marks a difference that holds even though {count} "
            "figures were compared."
        ).format(count=number(len(self.measures)))
        runs = [pair.new for pair in self.pairs]
        notes = [Note(judging.method(runs)), Note(method)]
        return [*blocks, Heading(_("Verdict")), *self.verdict(), *notes]

    def _measurable_at(self, players: int) -> bool:
        return any(difference.players == players for difference in self.differences)


def compare(
    old: Deck,
    new: Deck,
    *,
    players: int | None = None,
    games: int = defaults.GAMES,
    seed: int = defaults.SEED,
    bots: Bots = None,
    rules: HouseRules = None,
    jobs: int | None = None,
) -> Comparison:
    """Play both decks at the player counts that they share. `rules` apply to `new` alone."""
    lab = Lab(games, seed, jobs)
    if old.game.name != new.game.name:
        message = _("One deck is for {old} and the other for {new}. Name two decks of one game.")
        raise WrongCall(message.format(old=old.game.name, new=new.game.name))
    new, findings = _both_checked(old, new, players, rules)
    old_counts, new_counts = player_counts(old, players), player_counts(new, players)
    counts = [count for count in new_counts if count in old_counts]
    if not counts:
        message = _("The decks have no player count in common. Choose one with --players.")
        raise CardkitError(*findings, error("no-common-players", message))
    news = seat(new, counts, bots)
    olds = [seat(old, [match.players], bots)[0] for match in news]
    with progress.task(_("Playing"), 2 * games * len(news)) as advance:
        pairs = list(map(replace(lab, advance=advance).pair, olds, news))
    return Comparison(
        changes(old, new),
        pairs,
        _differences(pairs),
        findings + judging.findings([pair.new for pair in pairs]),
        [count for count in old_counts if count not in counts],
        [count for count in new_counts if count not in counts],
    )


def _both_checked(
    old: Deck, new: Deck, players: int | None, rules: HouseRules
) -> tuple[Deck, list[Finding]]:
    """The new deck and its warnings; or the errors of both, with the old deck's folder named."""
    try:
        ruled, findings = checked(new, players, rules)
    except CardkitError as problem:
        ruled, findings = new, problem.findings
    try:
        if old is not new or rules:
            checked(old, players, None)
    except CardkitError as problem:
        findings = [*_errors_in(old, problem.findings), *findings]
    if has_errors(findings):
        raise CardkitError(*findings)
    return ruled, findings


def _errors_in(deck: Deck, findings: Iterable[Finding]) -> Iterator[Finding]:
    for finding in findings:
        if finding.is_error:
            yield replace(finding, file=(deck.folder / (finding.file or "")).as_posix())


def _differences(pairs: list[Pair]) -> list[Difference]:
    """By Bonferroni's rule, any false alarm at all has a chance of at most ALPHA."""
    compared = [
        (pair, measure, change)
        for pair in pairs
        for measure in pair.measures
        if measure.label and (change := pair.difference(measure.key))
    ]
    differences = []
    for pair, measure, change in compared:
        strict = pair.difference(measure.key, ALPHA / len(compared)) or change
        measurable = strict.low > _ROUNDING or strict.high < -_ROUNDING
        old, new = pair.old[measure.key], pair.new[measure.key]
        differences.append(Difference(pair.new.players, measure, old, new, change, measurable))
    return differences
