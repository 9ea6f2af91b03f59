"""Playing a deck oneself: `play`."""

import sys
from contextlib import nullcontext, redirect_stdout
from typing import Annotated, Any

import typer

from cardkit.cli.page import NoBrowserOption, PortOption
from cardkit.cli.shell import Commands, DeckArgument, JsonOption, LangOption, reporting
from cardkit.cli.simulation import BotsOption, PlayerCountOption, RulesOption, house_rules
from cardkit.findings import WrongCall
from cardkit.i18n import _, listed


def play(
    deck: DeckArgument,
    players: PlayerCountOption = None,
    humans: Annotated[
        int,
        typer.Option(metavar="N", help=_("How many of the seats people take. Bots get the rest.")),
    ] = 1,
    names: Annotated[
        str | None, typer.Option(metavar="A[,B…]", help=_("The players' names, from seat 1 on."))
    ] = None,
    bots: BotsOption = None,
    rules: RulesOption = None,
    seed: Annotated[
        int | None,
        typer.Option(metavar="N", help=_("The same seed gives the same deal. The default is new.")),
    ] = None,
    lang: LangOption = None,
    browser: Annotated[
        bool, typer.Option("--browser", help=_("Play in the browser, with the printed cards."))
    ] = False,
    phones: Annotated[
        bool, typer.Option("--phones", help=_("Let friends play on their phones, over your Wi-Fi."))
    ] = False,
    poll: Annotated[
        bool, typer.Option("--poll", help=_("Let friends vote on the answers on their phones."))
    ] = False,
    collect: Annotated[
        bool, typer.Option("--collect", help=_("Let guests write cards on their phones."))
    ] = False,
    address: Annotated[
        str | None,
        typer.Option(
            metavar="IP", help=_("The address that phones use, if this computer has several.")
        ),
    ] = None,
    port: PortOption = None,
    no_browser: NoBrowserOption = False,
    as_json: JsonOption = False,
) -> None:
    ways = {"--browser": browser, "--phones": phones, "--poll": poll, "--collect": collect}
    if len(chosen := [way for way, given in ways.items() if given]) > 1:
        raise WrongCall(_("Choose only one of {options}.").format(options=listed(chosen)))
    way = chosen[0] if chosen else None
    for option, given, suited in [
        ("--address", address, ["--phones", "--poll", "--collect"]),
        ("--port", port is not None, list(ways)),
        ("--no-browser", no_browser, list(ways)),
    ]:
        if given and way not in suited:
            message = _("Leave out {option}, or give {others} with it.")
            raise WrongCall(message.format(option=option, others=listed(suited, "or")))
    if phones or poll or collect:
        from cardkit.cli.playing.phones import host

        of_a_game = {"--players": players, "--humans": humans != 1, "--bots": bots, "--rule": rules}
        for option, value in {"--names": names, **({} if phones else of_a_game)}.items():
            if value:
                message = _("Leave out {option}. It means nothing with {way}.")
                raise WrongCall(message.format(option=option, way=way))
        host(
            deck,
            "game" if phones else "poll" if poll else "collect",
            address=address,
            port=port,
            no_browser=no_browser,
            as_json=as_json,
            lang=lang,
            seed=seed,
            players=players,
            expected=None if humans == 1 else humans,
            rules=house_rules(rules),
            bots=bots,
        )
        return
    options: dict[str, Any] = {
        "players": players,
        "seed": seed,
        "rules": house_rules(rules),
        "bots": bots,
        "lang": lang,
        "names": names.split(",") if names else (),
    }
    if browser:
        from cardkit.cli.playing.browser import play_in_page

        play_in_page(deck, humans, port=port, no_browser=no_browser, as_json=as_json, **options)
        return
    with reporting(as_json) as out:
        loaded = out.load(deck)
        from cardkit.cli.playing.keyboard import Keyboard
        from cardkit.playing.start import start_among_bots

        game = start_among_bots(loaded, humans, **options)
        out.findings += game.findings
        # With --json, standard output is kept for the one object.
        with redirect_stdout(sys.stderr) if as_json else nullcontext():
            out.findings += Keyboard(game, humans).play()
        out.data |= {**game.to_json(), "humans": humans, "log": game.log()}


COMMANDS: Commands = {
    "play": (play, _("Play a deck yourself, against bots or with friends.")),
}
