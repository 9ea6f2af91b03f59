"""Guess Who, as the rest of cardkit sees it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from cardkit.deck.model import Card, Deck
from cardkit.deck.settings import Choice, Whole
from cardkit.deck.table import Table
from cardkit.findings import Finding
from cardkit.games.guess_who import checks
from cardkit.games.guess_who.cards import FACES, read_faces
from cardkit.games.protocol import Game
from cardkit.i18n import _

if TYPE_CHECKING:
    from cardkit.printing.artwork import Artwork
    from cardkit.simulation.match import Match


class GuessWho(Game):
    name = "guess-who"
    tables = (FACES,)
    settings = (
        Whole("wins", 5, 1, 100),
        Choice("starter", "youngest", ("youngest", "alternate")),
        Choice("secrets", "one-pile", ("one-pile", "independent")),
    )
    player_limits = (2, 2)
    deck_keys = ("traits",)

    def title(self) -> str:
        return _("Who Is Who?")

    def read_cards(self, table: Table, findings: list[Finding]) -> Iterable[Card]:
        return read_faces(table, findings)

    def check(self, deck: Deck) -> Iterable[Finding]:
        return checks.check_cast(deck)

    def check_players(self, deck: Deck, players: int) -> Iterable[Finding]:
        return checks.check_size(deck)

    def match_type(self) -> type["Match"]:
        from cardkit.games.guess_who.match import GuessWhoMatch

        return GuessWhoMatch

    def artwork(self) -> type["Artwork"]:
        from cardkit.games.guess_who.artwork import GuessWhoArtwork

        return GuessWhoArtwork


GAME = GuessWho()
