"""Letting bots play a deck: `playtest`, `replay`, `compare` and `tune`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from cardkit.blocks import Heading, Note
from cardkit.cli.shell import Commands, DeckArgument, JsonOption, LangOption, reporting
from cardkit.findings import WrongCall, quoted
from cardkit.i18n import _
from cardkit.simulation.defaults import GAMES, SEED, TUNING_GAMES
from cardkit.strings import whole_number

PlayersOption = Annotated[
    int | None,
    typer.Option(metavar="N", help=_("Only this many players, not each count that the deck has.")),
]
PlayerCountOption = Annotated[
    int | None,
    typer.Option(metavar="N", help=_("How many play. The default is the deck's fewest.")),
]
GamesOption = Annotated[int, typer.Option(metavar="N", help=_("Games at each player count."))]
SeedOption = Annotated[
    int, typer.Option(metavar="N", help=_("The same seed gives the same games."))
]
BotsOption = Annotated[
    str | None, typer.Option(metavar="A[,B…]", help=_("One bot for all, or one for each seat."))
]
RulesOption = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME=VALUE", help=_("Change a setting. May be repeated.")),
]
JobsOption = Annotated[
    int | None,
    typer.Option(metavar="N", help=_("How many processor cores to use. The default is all.")),
]


def playtest(
    deck: DeckArgument,
    players: PlayersOption = None,
    games: GamesOption = GAMES,
    seed: SeedOption = SEED,
    bots: BotsOption = None,
    rules: RulesOption = None,
    jobs: JobsOption = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help=_("Write a row for each game to this file."))
    ] = None,
    no_experiments: Annotated[
        bool,
        typer.Option("--no-experiments", help=_("Leave out games under other rules and bots.")),
    ] = False,
    cards: Annotated[
        bool, typer.Option("--cards", help=_("Also proofread and measure each card."))
    ] = False,
    set_name: Annotated[
        str | None,
        typer.Option("--set", metavar="NAME", help=_("As --cards, for the cards of this set.")),
    ] = None,
    lang: LangOption = None,
    everything: Annotated[
        bool, typer.Option("--all", help=_("With --cards, list every card, however many."))
    ] = False,
    as_json: JsonOption = False,
) -> None:
    with reporting(as_json) as out:
        out.data["runs"] = []
        loaded = out.load(deck)
        from cardkit.simulation.playtest import playtest

        result = playtest(
            loaded,
            players=players,
            games=games,
            seed=seed,
            bots=bots,
            rules=house_rules(rules),
            jobs=jobs,
            csv=csv,
            experiments=not no_experiments,
            cards=cards,
            set_name=set_name,
            lang=lang,
        )
        out.findings += result.remarks
        out.data["runs"] = result.to_json()
        out.data["verdict"] = (summary := result.summary()).to_json()
        out.data |= result.review.to_json() if result.review else {}
        if not as_json:
            out.show(*result.card_blocks(everything=everything))
            out.show_verdict(summary)
            out.show(*result.blocks(), Heading(_("What the games showed")), *result.verdict(), "")
            out.show(*map(Note, result.assumptions()))
        if csv:
            out.data["csv"] = str(csv)
            out.show(_("A row for each game is in {file}.").format(file=csv))


def replay(
    deck: DeckArgument,
    game: Annotated[
        int, typer.Option(metavar="K", help=_("Which game of the playtest, counting from 1."))
    ] = 1,
    players: PlayerCountOption = None,
    seed: SeedOption = SEED,
    bots: BotsOption = None,
    rules: RulesOption = None,
    lang: LangOption = None,
    # Accepted so that a playtest's command line can be used again. No game depends on them.
    games: Annotated[int | None, typer.Option(hidden=True)] = None,
    jobs: Annotated[int | None, typer.Option(hidden=True)] = None,
    as_json: JsonOption = False,
) -> None:
    with reporting(as_json) as out:
        loaded = out.load(deck)
        from cardkit.simulation.replay import replay
        from cardkit.simulation.runner import require_within

        if games is not None:
            require_within("--game", game, 1, max(games, 1))
        result = replay(
            loaded,
            game=game,
            players=players,
            seed=seed,
            bots=bots,
            rules=house_rules(rules),
            lang=lang,
        )
        out.findings += result.findings
        out.data |= result.to_json()
        out.show(*result.blocks())


def compare(
    old: Annotated[str, typer.Argument(metavar="OLD", help=_("The deck as it was."))],
    new: Annotated[
        str | None,
        typer.Argument(metavar="[NEW]", help=_("The deck as it is now. The default is OLD.")),
    ] = None,
    players: PlayersOption = None,
    games: GamesOption = GAMES,
    seed: SeedOption = SEED,
    bots: BotsOption = None,
    rules: Annotated[
        list[str] | None,
        typer.Option(
            "--rule", metavar="NAME=VALUE", help=_("Change a setting for NEW. May be repeated.")
        ),
    ] = None,
    jobs: JobsOption = None,
    lang: LangOption = None,
    everything: Annotated[
        bool, typer.Option("--all", help=_("Show every figure and card, not only the main ones."))
    ] = False,
    as_json: JsonOption = False,
) -> None:
    if new is None and not rules:
        raise WrongCall(_("Name a second deck, or a --rule, to compare with."))
    with reporting(as_json) as out:
        before = out.load(old)
        after = before if new in (None, old) else out.load(new or "")
        out.data |= {"folder": str(after.folder), "old_folder": str(before.folder)}
        from cardkit.simulation.experiments.compare import compare

        result = compare(
            before,
            after,
            players=players,
            games=games,
            seed=seed,
            bots=bots,
            rules=house_rules(rules),
            jobs=jobs,
            lang=lang,
        )
        out.findings += result.findings
        out.data |= result.to_json()
        if not as_json:
            out.show(*result.blocks(everything=everything))


def tune(
    deck: DeckArgument,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=VALUES",
            help=_("Try a setting at each value: 3..8, 3,5,8 or 2..10:2. May be repeated."),
        ),
    ] = None,
    measure: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help=_("With --vary, a measure to show. May be repeated.")),
    ] = None,
    minutes: Annotated[
        str | None,
        typer.Option(metavar="N[,M…]", help=_("Find the setting that gives this play time.")),
    ] = None,
    players: PlayersOption = None,
    games: GamesOption = TUNING_GAMES,
    seed: SeedOption = SEED,
    bots: BotsOption = None,
    rules: RulesOption = None,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    if bool(vary) == (minutes is not None) or (measure and not vary):
        raise WrongCall(_("Give either --minutes, or --vary with any --measure."))
    with reporting(as_json) as out:
        loaded = out.load(deck)
        from cardkit.simulation.experiments.pacing import Pacing, pacing
        from cardkit.simulation.experiments.sweep import Sweep, sweep, variations

        if minutes is None:
            work: Callable[..., Sweep | Pacing] = partial(
                sweep, loaded, variations(loaded, vary or ()), measures=measure or ()
            )
        else:
            work = partial(pacing, loaded, _play_times(minutes))
        result = work(
            players=players, games=games, seed=seed, bots=bots, rules=house_rules(rules), jobs=jobs
        )
        out.findings += result.findings
        out.data |= result.to_json()
        out.show(*result.blocks())


def house_rules(rules: list[str] | None) -> dict[str, str]:
    for rule in rules or ():
        if "=" not in rule:
            message = _("--rule takes a name, an equals sign and a value, not {rule}.")
            raise WrongCall(message.format(rule=quoted(rule)))
    pairs = (rule.split("=", 1) for rule in rules or ())
    return {name.strip(): value.strip() for name, value in pairs}


def _play_times(text: str) -> list[int]:
    times = [whole_number(part) for part in text.split(",")]
    if None in times:
        message = _("--minutes takes whole minutes, such as 60 or 30,60,90, not {minutes}.")
        raise WrongCall(message.format(minutes=quoted(text)))
    return [time for time in times if time is not None]


COMMANDS: Commands = {
    "playtest": (playtest, _("Let bots play a deck, and show how its games go.")),
    "replay": (replay, _("Show one game of a playtest, move by move.")),
    "compare": (compare, _("Show what changed cards or rules did to the game.")),
    "tune": (tune, _("Try the values of a setting, or find the one for a play time.")),
}
