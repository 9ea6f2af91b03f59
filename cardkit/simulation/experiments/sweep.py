"""`tune --vary`: the same deck under each value of a setting, at each player count."""

import itertools
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from cardkit import progress
from cardkit.blocks import Block, Note
from cardkit.deck.checks.cards import with_shortages_as_one
from cardkit.deck.model import Deck
from cardkit.deck.settings import Choice, Flag
from cardkit.engine.match import Match
from cardkit.findings import CardkitError, Finding, Json, WrongCall, has_errors, quoted, suggestion
from cardkit.i18n import _
from cardkit.simulation import defaults
from cardkit.simulation.experiments.changes import setting_text
from cardkit.simulation.measures import Measure
from cardkit.simulation.overview import worth_showing
from cardkit.simulation.run import Run
from cardkit.simulation.runner import Runner
from cardkit.simulation.seating import Bots, HouseRules, checked, require_free, require_rules, seat
from cardkit.simulation.standard_measures import (
    STALLED,
    all_measures,
    ending_key,
    minutes_key,
    win_key,
)
from cardkit.simulation.tables import fitted
from cardkit.simulation.verdict import grounds, stalling
from cardkit.strings import decimal_number
from cardkit.validation import check

MAX_VALUES = 100


@dataclass(frozen=True)
class Sweep:
    names: list[str]
    runs: list[Run]
    # The keys of the measures that the tables show.
    shown: list[str]
    findings: list[Finding]

    def to_json(self) -> Json:
        return {"varied": self.names, "runs": [run.to_json() for run in self.runs]}

    def blocks(self) -> list[Block]:
        measures = _measures_by_key(run.match for run in self.runs)
        counts = sorted({run.players for run in self.runs})
        rows: dict[str, dict[int, Run]] = {}
        for run in self.runs:
            values = (setting_text(run.match.deck.rules[name]) for name in self.names)
            rows.setdefault(", ".join(values), {})[run.players] = run
        header = [
            ", ".join(self.names),
            *(_("{players} players").format(players=n) for n in counts),
        ]
        blocks: list[Block] = []
        for measure in (measures[key] for key in self.shown):
            cells = [
                [
                    label,
                    *(measure.text(at[n].get(measure.key) if n in at else None) for n in counts),
                ]
                for label, at in rows.items()
            ]
            blocks += fitted(header, cells, measure.heading)
        others = _("--measure shows any of these: {names}.").format(names=", ".join(measures))
        paces = dict.fromkeys(map(grounds.pace, self.runs))
        # Where the pace is what is varied, the table itself gives it.
        notes = [grounds.method(self.runs), *(paces if len(paces) == 1 else ()), others]
        if any(len(at) < len(counts) for at in rows.values()):
            notes.insert(0, _("A dash means that the deck is not played that way."))
        return [*blocks, *map(Note, notes)]


def variations(deck: Deck, texts: Iterable[str]) -> dict[str, list[object]]:
    """The values to try, by setting, from what `--vary` was given."""
    found: dict[str, list[object]] = {}
    for name, values in (_variation(deck, text) for text in texts):
        found.setdefault(name, []).extend(values)
    return found


def _variation(deck: Deck, text: str) -> tuple[str, list[object]]:
    """NAME=3..8, NAME=0..1:0.25 or NAME=a,b; a NAME with few values may stand alone."""
    name, _equals, listing = (part.strip() for part in text.partition("="))
    setting = next((each for each in deck.game.settings if each.name == name), None)
    if setting is None:
        deck.with_rules({name: listing})  # which refuses the name, with a suggestion
    if not listing and isinstance(setting, Choice | Flag):
        return name, list(setting.values if isinstance(setting, Choice) else (True, False))
    return name, [value for item in listing.split(",") for value in _values(name, item.strip())]


def _values(name: str, item: str) -> list[object]:
    if item and ".." not in item:
        return [item]
    bounds, _colon, step_text = item.partition(":")
    first, last = map(decimal_number, bounds.partition("..")[::2])
    step = decimal_number(step_text or "1")
    if first is None or last is None or not step or step < 0 or last < first:
        message = _(
            "--vary needs values after {name}=, as a list (3,5,8), a range (3..8) or a range "
            "with a step (0..1:0.25). Write decimals with a point."
        )
        raise WrongCall(message.format(name=name))
    count = math.floor(round((last - first) / step, 9)) + 1
    _require_few(count)
    return [f"{first + index * step:.12g}" for index in range(count)]


def _require_few(count: int) -> None:
    if count > MAX_VALUES:
        message = _("That is more than {most} values to try. Give --vary fewer.")
        raise WrongCall(message.format(most=MAX_VALUES))


def sweep(
    deck: Deck,
    vary: Mapping[str, Sequence[object]],
    *,
    measures: Sequence[str] = (),
    players: int | None = None,
    games: int = defaults.TUNING_GAMES,
    seed: int = defaults.SEED,
    bots: Bots = None,
    rules: HouseRules = None,
    jobs: int | None = None,
) -> Sweep:
    """Play each combination of values. One that cannot be played is skipped, with a warning."""
    require_rules(deck)
    runner = Runner(games, seed, jobs)
    _require_few(math.prod(len(values) for values in vary.values()))
    for name in vary:
        require_free(name, rules)
    ruled = deck.with_rules(rules or {})
    combinations = (
        dict(zip(vary, each, strict=True)) for each in itertools.product(*vary.values())
    )
    variants = {repr(each.rules): each for each in map(ruled.with_rules, combinations)}
    matches: list[Match] = []
    refusals: list[Finding] = []
    cautions: list[tuple[Deck, list[Finding]]] = []
    for variant in variants.values():
        counts, found = _playable(variant, players)
        refusals += _labelled([each for each in found if each.is_error], variant, vary)
        if counts:
            cautions.append((variant, [each for each in found if not each.is_error]))
        matches += seat(variant, counts, bots)
    if not matches:
        checked(next(iter(variants.values())), players, None)
        raise CardkitError(*refusals)
    # The deck's own value may be the very fault that the user is tuning away.
    _deck, first = checked(matches[0].deck, matches[0].players, None)
    warnings = _warnings(first, cautions, vary)
    known = _measures_by_key(matches)
    for key in measures:
        if key not in known:
            unknown = _("This game has no measure {name}.").format(name=quoted(key))
            raise WrongCall(f"{unknown} {suggestion(key, known)}")
    with progress.task(_("Playing"), games * len(matches)) as advance:
        runs = list(map(replace(runner, advance=advance).play, matches))
    for run in runs:
        refusals += _labelled(stalling.stalls([run]), run.match.deck, vary)
    warnings += (replace(finding, severity="warning") for finding in refusals)
    return Sweep(list(vary), runs, list(measures) or _default_measures(known, runs), warnings)


def _playable(deck: Deck, players: int | None) -> tuple[list[int], list[Finding]]:
    """The player counts that can be played, with the warnings and what rules out the others."""
    findings = check(deck, players=players, layout=False)
    if not deck.readable or not deck.playable_alone:
        return [], findings
    counts = deck.player_counts if players is None else [players]
    by_count = {count: list(deck.game.check_players(deck, count)) for count in counts}
    of_counts = [finding for finding in with_shortages_as_one(by_count) if finding.is_error]
    messages = {finding.message for finding in of_counts}
    general = [finding for finding in findings if finding.message not in messages]
    if has_errors(general):
        return [], general
    return [count for count in counts if not has_errors(by_count[count])], of_counts + general


def _warnings(
    first: list[Finding], cautions: list[tuple[Deck, list[Finding]]], names: Iterable[str]
) -> list[Finding]:
    """Warnings that all the values share, once, and the others labelled with their value.

    `first` is from a full check of one value, which alone has looked at the layout.
    """
    seen = Counter(finding for _deck, found in cautions for finding in set(found))
    varying = {finding for finding, times in seen.items() if times < len(cautions)}
    warnings = [each for each in dict.fromkeys(first + cautions[0][1]) if each not in varying]
    for deck, found in cautions:
        warnings += _labelled([each for each in found if each in varying], deck, names)
    return warnings


def _labelled(findings: Iterable[Finding], deck: Deck, names: Iterable[str]) -> Iterator[Finding]:
    """The findings with the values named, and only the first card for each kind of fault."""
    values = ", ".join(f"{name}={setting_text(deck.rules[name])}" for name in names)
    told = set()
    for finding in findings:
        if finding.row is None or finding.code not in told:
            told.add(finding.code)
            yield replace(finding, message=f"{values}: {finding.message}")


def _measures_by_key(matches: Iterable[Match]) -> dict[str, Measure]:
    return {each.key: each for match in matches for each in all_measures(match) if each.label}


def _default_measures(known: Mapping[str, Measure], runs: Sequence[Run]) -> list[str]:
    """The default measures. The first ending is left out, since the others imply it."""
    endings = [ending_key(ending) for ending in runs[0].match.endings][1:]
    keys = ["length", minutes_key(runs[0].match), *endings, STALLED, win_key(0)]
    return [key for key in keys if worth_showing(known[key], runs)]
