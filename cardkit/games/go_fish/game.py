"""Go Fish, as the rest of cardkit sees it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from cardkit.deck.model import Card, Deck
from cardkit.deck.settings import Rules
from cardkit.deck.table import Table
from cardkit.findings import Finding
from cardkit.games.go_fish.cards import RANKS, read_ranks
from cardkit.games.go_fish.checks import check_deal, check_deck
from cardkit.games.go_fish.settings import FEWEST_PLAYERS, MOST_PLAYERS, SETTINGS
from cardkit.games.protocol import Game
from cardkit.i18n import _

if TYPE_CHECKING:
    from cardkit.printing.artwork import Artwork
    from cardkit.simulation.match import Match


class GoFish(Game):
    name = "go-fish"
    tables = (RANKS,)
    settings = SETTINGS
    player_limits = (FEWEST_PLAYERS, MOST_PLAYERS)

    def title(self) -> str:
        return _("Go Fish")

    def default_players(self, rules: Rules) -> tuple[int, int]:
        # At ten cards each, 52 cards serve five.
        return (FEWEST_PLAYERS, 5) if rules["variant"] == "quick" else self.player_limits

    def read_cards(self, table: Table, findings: list[Finding]) -> Iterable[Card]:
        return read_ranks(table, findings)

    def check(self, deck: Deck) -> Iterable[Finding]:
        return check_deck(deck)

    def check_players(self, deck: Deck, players: int) -> Iterable[Finding]:
        return check_deal(deck, players)

    def match_type(self) -> type["Match"]:
        from cardkit.games.go_fish.match import GoFishMatch

        return GoFishMatch

    def artwork(self) -> type["Artwork"]:
        from cardkit.games.go_fish.artwork import GoFishArtwork

        return GoFishArtwork


GAME = GoFish()
