"""What an expansion gets from its bases: the settings that it lacks, and one chain of cards."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cardkit.deck.config.reading import Config
from cardkit.deck.model import Deck
from cardkit.deck.settings import Rules
from cardkit.deck.table import Wording


class Settled(NamedTuple):
    """The settings that hold: the deck's own, or else its base's, or else the game's."""

    title: Wording
    players: tuple[int, int] | None
    rules: Rules


def settled(config: Config, base: Deck | None) -> Settled:
    if base is None:
        defaults = {setting.name: setting.default for setting in config.game.settings}
        return Settled(config.title, config.players, defaults | config.rules)
    players = config.players or base.declared_players
    return Settled(config.title or base.title, players, {**base.rules, **config.rules})


def joined(bases: Sequence[Deck]) -> Deck:
    """One base with the cards of all. A deck that is reached twice counts once.

    The rules, players, title and look are those of the first that can be played alone.
    """
    chain, *others = sorted(bases, key=lambda base: not base.playable_alone)
    for other in others:
        for deck in (*reversed(other.bases), other):
            if any(deck.folder.samefile(each.folder) for each in (chain, *chain.bases)):
                continue
            chain = replace(
                deck,
                base=chain,
                expansion=True,
                style={},
                languages=chain.languages,
                title=chain.title,
                declared_players=chain.declared_players,
                rules=chain.rules,
                words=(*chain.words, *deck.words),
                names=(*chain.names, *deck.names),
                game_keys={**deck.game_keys, **chain.game_keys},
                readable=chain.readable and deck.readable,
            )
    return chain
