"""Go Fish, as the rest of cardkit sees it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from cardkit.deck.model import Card, Deck, Game, NewContent
from cardkit.deck.settings import Rules
from cardkit.deck.table import Table
from cardkit.findings import Finding
from cardkit.games.go_fish.cards import RANKS, is_quartets, read_ranks, under_rules
from cardkit.games.go_fish.checks import check_deal, check_deck
from cardkit.games.go_fish.settings import MAX_PLAYERS, MIN_PLAYERS, SETTINGS
from cardkit.i18n import _


class GoFish(Game):
    name = "go-fish"
    tables = (RANKS,)
    settings = SETTINGS
    player_limits = (MIN_PLAYERS, MAX_PLAYERS)
    empty_style: ClassVar = {"whole_names": True}

    def title(self) -> str:
        return _("Go Fish")

    def about(self) -> str:
        return _("Ask for cards and collect sets. Good for children.")

    def title_under(self, rules: Rules) -> str:
        return _("Quartets") if is_quartets(rules) else self.title()

    def default_players(self, rules: Rules) -> tuple[int, int]:
        # At ten cards each, 52 cards serve five.
        return (MIN_PLAYERS, 5) if rules["variant"] == "quick" else self.player_limits

    def read_cards(self, table: Table, findings: list[Finding]) -> Iterable[Card]:
        return read_ranks(table, findings)

    def cards_under(self, cards: tuple[Card, ...], rules: Rules) -> tuple[Card, ...]:
        return tuple(under_rules(card, rules) for card in cards)

    def check(self, deck: Deck) -> Iterable[Finding]:
        return check_deck(deck)

    def check_players(self, deck: Deck, players: int) -> Iterable[Finding]:
        return check_deal(deck, players)

    def new_content(self, options: Mapping[str, Any], languages: Sequence[str]) -> NewContent:
        from cardkit.games.go_fish.new_deck import new_content

        return new_content(languages, **options)


GAME = GoFish()
