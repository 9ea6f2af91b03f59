"""Which cards are dealt at each player count, and full ranges of pairs that deal evenly."""

from collections.abc import Sequence
from itertools import combinations

from cardkit.deck.model import Deck
from cardkit.games.scout.cards import HIGH, LOW, PLAYER_COUNTS, SKIP_AT, Pair

# What each of two players starts a round with.
DUEL_CHIPS = 3


def hands_dealt(players: int) -> int:
    """Two players get two hands each, one for each of two rounds."""
    return 4 if players == 2 else players


def standard_skips(low: int, high: int, highest: int) -> tuple[int, ...]:
    """The player counts that leave a pair out of a deck with no skip_at column."""
    if high != highest:
        return ()
    return (2, 3, 4) if low == highest - 1 else (3,)


class Pack:
    """The cards that are played together: a deck's own and those of its base."""

    def __init__(self, deck: Deck) -> None:
        self.pairs = [pair for pair in deck.played(Pair) if pair.copies]
        self.highest = max((max(pair.numbers) for pair in self.pairs), default=0)
        self.has_skip_column = any(pair.skip_at is not None for pair in deck.played(Pair))
        # An expansion with no base does not know the highest number in the pack.
        self._standard = deck.playable_alone and not self.has_skip_column
        self._counts = deck.player_counts

    def skips(self, pair: Pair) -> tuple[int, ...]:
        if self._standard:
            return standard_skips(pair.low, pair.high, self.highest)
        return pair.skip_at or ()

    def marks(self, pair: Pair) -> tuple[int, ...]:
        """The counts printed on a card: those that leave it out, of the ones the deck is for."""
        return tuple(count for count in self.skips(pair) if count in self._counts)

    def dealt(self, players: int) -> list[Pair]:
        return [pair for pair in self.pairs if players not in self.skips(pair)]

    def left_out(self, players: int) -> list[Pair]:
        return [pair for pair in self.pairs if players in self.skips(pair)]

    def hand_size(self, players: int) -> int:
        return count_cards(self.dealt(players)) // hands_dealt(players)


def wrongly_marked(deck: Deck) -> list[Pair]:
    """The base's cards that this expansion leaves out at other counts than their marks say."""
    if deck.base is None:
        return []
    before, now = Pack(deck.base), Pack(deck)
    return [pair for pair in before.pairs if before.skips(pair) != now.skips(pair)]


def count_cards(pairs: Sequence[Pair]) -> int:
    return sum(pair.copies for pair in pairs)


def full_range(highest: int) -> list[list[str]]:
    """A table of every pair from 1 to `highest`, with skip_at if the standard rule deals unevenly.

    That column leaves out as few cards as it can, and the highest ones.
    """
    pairs = list(combinations(range(1, highest + 1), 2))
    header, rows = [LOW.name, HIGH.name], [[str(low), str(high)] for low, high in pairs]
    if all(
        sum(players not in standard_skips(*pair, highest) for pair in pairs) % hands_dealt(players)
        == 0
        for players in PLAYER_COUNTS
    ):
        return [header, *rows]
    highest_first = sorted(pairs, key=lambda pair: pair[::-1], reverse=True)
    left_out = {
        players: highest_first[: len(pairs) % hands_dealt(players)]
        for players in PLAYER_COUNTS
        if len(pairs) >= hands_dealt(players)
    }
    for pair, row in zip(pairs, rows, strict=True):
        row.append(" ".join(str(players) for players, out in left_out.items() if pair in out))
    return [[*header, SKIP_AT.name], *rows]


def rounds_at(deck: Deck, players: int) -> int:
    rounds: int = deck.rules["rounds"] or players
    return rounds


def tiles_at(deck: Deck, players: int) -> int:
    """The Scout & Shows that each player has in a round."""
    tiles: int = 0 if players == 2 else deck.rules["scout_and_show"]
    return tiles
