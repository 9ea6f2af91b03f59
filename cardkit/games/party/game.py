"""The party game as the rest of cardkit sees it."""

from collections.abc import Iterable

from cardkit.deck.model import Card, Deck, Game
from cardkit.deck.settings import Rules
from cardkit.deck.table import Table
from cardkit.findings import Finding
from cardkit.games.party import cards, checks, settings
from cardkit.i18n import _


class Party(Game):
    name = "party"
    tables = (cards.POINTS, cards.ANSWERS)
    player_limits = (settings.MIN_PEOPLE, settings.MAX_PEOPLE)
    settings = settings.SETTINGS
    prints_names = True
    proofreader = "text.proofreader"
    leaflet_minutes = (60,)

    def title(self) -> str:
        return _("The party game")

    def about(self) -> str:
        return _("Fill in the blanks with the funniest answer.")

    def default_players(self, rules: Rules) -> tuple[int, int]:
        fewest = settings.MIN_PEOPLE_IN_TEAMS if rules["teams"] == "on" else settings.MIN_PEOPLE
        return fewest, settings.MAX_PEOPLE_WITHOUT_TEAMS

    def read_cards(self, table: Table, findings: list[Finding]) -> Iterable[Card]:
        read = cards.read_points if table.spec is cards.POINTS else cards.read_answers
        return read(table, findings)

    def check(self, deck: Deck) -> Iterable[Finding]:
        return checks.check_deck(deck)

    def check_players(self, deck: Deck, players: int) -> Iterable[Finding]:
        return checks.check_seating(deck, players)


GAME = Party()
