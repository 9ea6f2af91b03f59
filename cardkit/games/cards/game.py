"""A deck with no rules, as the rest of cardkit sees it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from cardkit.deck.model import Card, Deck, Game, NewContent
from cardkit.deck.schema import TableSpec
from cardkit.deck.table import Table
from cardkit.findings import Finding
from cardkit.games.cards.cards import CARDS, read_cards
from cardkit.games.cards.checks import check_deck
from cardkit.i18n import _


class Cards(Game):
    name = "cards"
    tables = (CARDS,)
    settings = ()
    player_limits = (1, 99)

    def title(self) -> str:
        return _("Cards")

    def about(self) -> str:
        return _("Cards of your own kind, with no set rules.")

    def read_cards(self, table: Table, findings: list[Finding]) -> Iterable[Card]:
        return read_cards(table, findings)

    def check(self, deck: Deck) -> Iterable[Finding]:
        return check_deck(deck)

    def check_players(self, deck: Deck, players: int) -> Iterable[Finding]:
        return ()

    def new_content(self, options: Mapping[str, Any], languages: Sequence[str]) -> NewContent:
        from cardkit.editing.photo_folder import files_to_copy, read_photo_folder

        findings: list[Finding] = []
        photos = read_photo_folder(options["photos"], languages[0], findings, distinct=False)
        rows = [[photo.name, "", photo.cell, ""] for photo in photos]
        table = [["title", "text", "image", "focus"], *rows]
        return NewContent({CARDS.name: table}, files_to_copy(photos), findings)

    def empty_headers(self, spec: TableSpec, languages: Sequence[str]) -> list[str]:
        suffixes = [f"_{lang}" for lang in languages] if len(languages) > 1 else [""]
        texts = [name + suffix for name in ("title", "text") for suffix in suffixes]
        return ["id", *texts, "image", "pile", "copies", "set"]


GAME = Cards()
