"""What a change of cards or rules did to the game, from both decks played on the same seeds."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from cardkit import progress
from cardkit.blocks import Block, Grid, Heading, Note
from cardkit.deck.model import Deck
from cardkit.deck.registry import RULELESS_GAMES
from cardkit.findings import CardkitError, Finding, Json, WrongCall, error, has_errors
from cardkit.i18n import _, listed, ngettext, number
from cardkit.simulation import defaults
from cardkit.simulation.content.contract import are_apart, content_of, in_play
from cardkit.simulation.content.review import Review, require_deck_language, review
from cardkit.simulation.content.table import CardTable, NoFigures
from cardkit.simulation.experiments.changes import Changes, changes
from cardkit.simulation.experiments.differences import (
    Difference,
    difference_table,
    differences_in,
    measures_of,
    skill_of,
)
from cardkit.simulation.overview import worth_showing
from cardkit.simulation.run import Run
from cardkit.simulation.runner import Pair, Runner
from cardkit.simulation.seating import Bots, HouseRules, checked, player_counts, seat
from cardkit.simulation.statistics import MIN_GAMES
from cardkit.simulation.tables import fitted
from cardkit.simulation.verdict import answers, grounds
from cardkit.validation import require_valid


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
    # The added and changed cards.
    review: Review

    @property
    def differences(self) -> list[Difference]:
        return [difference for difference in self.measures if difference.measurable]

    def to_json(self) -> Json:
        return {
            **self.changes.to_json(),
            **self.review.to_json(),
            "differences": [difference.to_json() for difference in self.differences],
            "measures": [difference.to_json() for difference in self.measures],
            "players": {"only_old": self.only_old, "only_new": self.only_new},
            "old_runs": [pair.old.to_json() for pair in self.pairs],
            "new_runs": [pair.new.to_json() for pair in self.pairs],
        }

    def _worth_showing(self) -> list[Difference]:
        runs = [run for pair in self.pairs for run in (pair.old, pair.new)]
        return [found for found in self.measures if worth_showing(found.measure, runs)]

    def verdict(self) -> Iterator[str]:
        if self.review.cards:
            yield self.review.headline()
        if not self.pairs:
            yield _("Only the cards are compared: these decks have no rules to play.")
            return
        yield from self._content_changes()
        if self.only_old:
            message = _("Only the old deck is played with {players} players.")
            yield message.format(players=listed(self.only_old, "or"))
        if self.only_new:
            message = _("Only the new deck is played with {players} players.")
            yield message.format(players=listed(self.only_new, "or"))
        lengths = [found for found in self.differences if found.measure.key == "length"]
        if longer := [found.players for found in lengths if found.change.value > 0]:
            yield _("Games get longer with {players} players.").format(players=listed(longer))
        if shorter := [found.players for found in lengths if found.change.value < 0]:
            yield _("Games get shorter with {players} players.").format(players=listed(shorter))
        if count := sum(found.measurable for found in self._worth_showing()):
            message = ngettext(
                "{count} figure of {total} changed measurably. It is marked * above.",
                "{count} figures of {total} changed measurably. They are marked * above.",
                count,
            )
            yield message.format(count=count, total=number(len(self._worth_showing())))
        elif all(pair.identical for pair in self.pairs) and self.review.cards:
            yield _(
                "The course of a game is as before: the bots play the very same games with both."
            )
        elif all(pair.identical for pair in self.pairs):
            yield _("Nothing measurable changed: the bots play the very same games with both.")
        elif all(pair.new.games < MIN_GAMES for pair in self.pairs):
            yield _("These games are too few to show a difference. Play more with --games.")
        elif self.review.cards:
            yield _(
                "The course of a game did not change measurably. A difference too small for this "
                "many games to show is still possible."
            )
        else:
            yield _(
                "Nothing measurable changed. A difference too small for this many games to show "
                "is still possible."
            )

    def blocks(self, *, everything: bool = False) -> list[Block]:
        """With several player counts, only the length and what changed, unless `everything`."""
        if not self.pairs:
            lead = self.review.lead(everything=everything) if self.review.cards else []
            return [*lead, *self.changes.blocks(), Heading(_("Verdict")), *self.verdict()]
        applying = self._worth_showing()
        identical = all(pair.identical for pair in self.pairs)
        brief = not everything and (identical or len(self.pairs) > 1)
        shown = [
            found
            for found in applying
            if not brief or found.measurable or found.measure.key == "length"
        ]
        notes = [
            grounds.method([pair.new for pair in self.pairs]),
            _(
                "Both decks met the same seeds. A difference is measurable if it is too large to "
                "be chance, even when {count} figures are compared."
            ).format(count=number(len(applying))),
        ]
        if len(shown) < len(applying):
            notes.append(_("--all also shows the figures with no measurable change."))
        summary: list[Block] = [Heading(_("Verdict")), *self.verdict(), ""]
        if self.review.cards:
            notes += self.review.table.method()
        return [
            *self._card_blocks(everything),
            *difference_table(shown),
            *summary,
            *map(Note, notes),
        ]

    def _card_blocks(self, everything: bool) -> list[Block]:
        """What is wrong with the new cards, what changed, and what the cards do in play."""
        found, table = self.review, self.review.table
        if not found.cards:
            return [*self.changes.blocks(), *self._content_grids(everything)]
        return [
            *found.lead(everything=everything),
            *self.changes.blocks(),
            *(table.card_blocks(found.in_order(), everything=everything) or ["", *table.summary()]),
            *self._content_grids(everything),
        ]

    def _content_grids(self, everything: bool) -> list[Grid]:
        """The figures of the deck as a whole: those that have moved, unless `everything`."""
        before, after = _card_table(pair.old for pair in self.pairs), self.review.table
        rows = []
        for measure in after.measures():
            cells = zip(self.pairs, before.cells(measure), after.cells(measure), strict=True)
            if everything or any(_has_moved(pair, measure.key) for pair in self.pairs):
                rows += [
                    [
                        measure.heading if pair is self.pairs[0] else "",
                        str(pair.new.players),
                        *sides,
                    ]
                    for pair, *sides in cells
                ]
        return fitted(["", _("Players"), _("Before"), _("After")], rows, _("The cards in play"))

    def _content_changes(self) -> Iterable[str]:
        old, new = self.pairs[0].old.content, self.pairs[0].new.content
        return new.source.changes(old, new) if old and new else ()


def _has_moved(pair: Pair, key: str) -> bool:
    old, new = (run.content and run.content.figures.get(key) for run in (pair.old, pair.new))
    return bool(old and new and are_apart(old, new))


def _card_table(runs: Iterable[Run]) -> CardTable:
    return CardTable([run.content for run in runs if run.content])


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
    lang: str | None = None,
) -> Comparison:
    """Play both decks at the player counts that they share. `rules` apply to `new` alone.

    The added and changed cards are proofread, and all are measured with their text in `lang`.
    """
    runner = Runner(games, seed, jobs)
    if old.game.name != new.game.name:
        message = _("One deck is for {old} and the other for {new}. Name two decks of one game.")
        raise WrongCall(message.format(old=old.game.name, new=new.game.name))
    if new.game.name in RULELESS_GAMES:
        return _cards_alone(old, new.with_rules(rules or {}), lang)
    new, findings = _both_checked(old, new, players, rules)
    require_deck_language(new, lang)
    spoken = lang or new.languages[0]
    old_counts, new_counts = player_counts(old, players), player_counts(new, players)
    counts = [count for count in new_counts if count in old_counts]
    if not counts:
        message = _("The decks have no player count in common. Choose one with --players.")
        raise CardkitError(*findings, error("no-common-players", message))
    news, old_in_play = seat(in_play(new, spoken), counts, bots), in_play(old, spoken)
    olds = [seat(old_in_play, [match.players], bots)[0] for match in news]
    with progress.task(_("Playing"), 2 * games * len(news)) as advance:
        pairs, compared = [], []
        for before, after in zip(olds, news, strict=True):
            contents = content_of(before, spoken), content_of(after, spoken)
            pairs.append(pair := replace(runner, advance=advance).pair(before, after, contents))
            compared += [*measures_of(pair), *skill_of(pair, runner)]
    changed = changes(old, new)
    return Comparison(
        changed,
        pairs,
        differences_in(compared),
        findings + answers.findings([pair.new for pair in pairs]),
        [count for count in old_counts if count not in counts],
        [count for count in new_counts if count not in counts],
        _review_of(changed, _card_table(pair.new for pair in pairs), lang, findings),
    )


def _cards_alone(old: Deck, new: Deck, lang: str | None) -> Comparison:
    if not old.readable:
        raise CardkitError(*_errors_in(old, old.findings))
    findings = require_valid(new)
    require_deck_language(new, lang)
    changed = changes(old, new)
    found = _review_of(changed, NoFigures((), lang or new.languages[0]), lang, findings)
    return Comparison(changed, [], [], findings, [], [], found)


def _review_of(
    changed: Changes, table: CardTable, lang: str | None, warnings: list[Finding]
) -> Review:
    cards = [*changed.added, *(after for _before, after in changed.changed)]
    edits = [*changed.changed, *changed.half_rewritten()]
    found = review(changed.new, cards, table, lang=lang, warnings=warnings, edits=edits)
    return replace(found, new=len(changed.added))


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
