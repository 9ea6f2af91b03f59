"""How long a game lasts."""

from collections.abc import Iterator, Sequence

from cardkit.i18n import _, ngettext, number
from cardkit.simulation.metrics import metrics_of
from cardkit.simulation.run import Run
from cardkit.simulation.standard_measures import STALLED, minutes_per_unit
from cardkit.simulation.statistics import MIN_GAMES
from cardkit.simulation.verdict.stalling import mostly_stalled
from cardkit.verdict import PlayTime, round_minutes


def play_time(runs: Sequence[Run]) -> PlayTime | None:
    if not (runs := [run for run in runs if not mostly_stalled(run)]):
        return None
    if any(run.games < MIN_GAMES or _length_is_unsure(run) for run in runs):
        return PlayTime(_("Not known yet"), next(length_verdict(runs)), {})
    minutes = {run.players: _typical_minutes(run) for run in runs}
    least, most = (round_minutes(pick(minutes.values())) for pick in (min, max))
    headline = ngettext("About {n} minute", "About {n} minutes", most).format(n=number(most))
    if least < most:
        headline = _("About {least} to {most} minutes").format(
            least=number(least), most=number(most)
        )
    short, long = min(runs, key=_typical_length), max(runs, key=_typical_length)
    detail = _("A game is about {length}.").format(length=_length(short))
    if _length(short) != _length(long):
        detail = _("A game is about {short} with {few} players, and {long} with {many}.").format(
            short=_length(short), few=short.players, long=_length(long), many=long.players
        )
    return PlayTime(headline, detail + " " + _("The minutes are an estimate."), minutes)


def length_verdict(runs: Sequence[Run]) -> Iterator[str]:
    if not runs:
        return
    short, long = min(runs, key=_typical_length), max(runs, key=_typical_length)
    timed = metrics_of(short.match).timed_units
    if any(run.games < MIN_GAMES or _length_is_unsure(run) for run in runs):
        yield _("These games are too few to say how long a game takes. Play more with --games.")
    elif _length(short) == _length(long):
        message = _("A game takes about {length}: some {minutes} minutes at the assumed pace.")
        if timed:
            message = _("A game takes about {length}: some {minutes} minutes at the timed pace.")
        yield message.format(length=_length(short), minutes=_minutes(short))
    else:
        message = _(
            "A game takes from about {short} with {few} players to {long} with {many}: some "
            "{least} to {most} minutes at the assumed pace."
        )
        if timed:
            message = _(
                "A game takes from about {short} with {few} players to {long} with {many}: some "
                "{least} to {most} minutes at the timed pace."
            )
        yield message.format(
            short=_length(short),
            few=short.players,
            long=_length(long),
            many=long.players,
            least=_minutes(short),
            most=_minutes(long),
        )


def _typical_length(run: Run) -> float:
    """The mean length, or the median if any game stalled, since those distort the mean."""
    return run.quantile("length", 0.5) if run.totals[STALLED] else run["length"].value


def _length_is_unsure(run: Run) -> bool:
    return not run.totals[STALLED] and run["length"].reach > run["length"].value / 4


def _length(run: Run) -> str:
    return metrics_of(run.match).length_text(round(_typical_length(run)))


def _typical_minutes(run: Run) -> float:
    return _typical_length(run) * minutes_per_unit(run.match)


def _minutes(run: Run) -> str:
    minutes = _typical_minutes(run)
    return number(minutes, 0 if minutes >= 1.5 else 1)
