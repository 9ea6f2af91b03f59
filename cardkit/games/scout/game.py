"""Scout, as the rest of cardkit sees it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from cardkit.deck.model import Deck, Game, NewContent
from cardkit.deck.schema import COPIES, TableSpec
from cardkit.deck.settings import Rules
from cardkit.deck.table import Table
from cardkit.findings import Finding
from cardkit.games.scout.cards import (
    HIGH,
    LOW,
    MAX_PLAYERS,
    PAIRS,
    PLAYER_COUNTS,
    Pair,
    read_pairs,
)
from cardkit.games.scout.checks import check_deal, check_deck
from cardkit.games.scout.new_deck import new_content
from cardkit.games.scout.settings import SETTINGS
from cardkit.i18n import _


class Scout(Game):
    name = "scout"
    tables = (PAIRS,)
    settings = SETTINGS
    player_limits = (PLAYER_COUNTS[0], MAX_PLAYERS)

    def title(self) -> str:
        return "Scout"

    def about(self) -> str:
        return _("Outplay the others with a hand that you may not sort.")

    def default_players(self, rules: Rules) -> tuple[int, int]:
        return PLAYER_COUNTS[0], PLAYER_COUNTS[-1]

    def read_cards(self, table: Table, findings: list[Finding]) -> Iterable[Pair]:
        return read_pairs(table, findings)

    def check(self, deck: Deck) -> Iterable[Finding]:
        return check_deck(deck)

    def check_players(self, deck: Deck, players: int) -> Iterable[Finding]:
        return check_deal(deck, players)

    def new_content(self, options: Mapping[str, Any], languages: Sequence[str]) -> NewContent:
        return new_content(options.get("highest"), options.get("hand_size"))

    def empty_headers(self, spec: TableSpec, languages: Sequence[str]) -> list[str]:
        # Even an empty skip_at column would switch the standard rule off.
        return [LOW.name, HIGH.name, COPIES.name]


GAME = Scout()
