"""Guess Who, as the rest of cardkit sees it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from cardkit.deck.model import Card, Deck, Game, NewContent
from cardkit.deck.schema import TableSpec
from cardkit.deck.table import Table
from cardkit.findings import Finding
from cardkit.games.guess_who import checks
from cardkit.games.guess_who.appearance.meanings import offered_words
from cardkit.games.guess_who.cards import FACES, read_faces, trait_columns
from cardkit.games.guess_who.questions.traits import read_trait
from cardkit.games.guess_who.settings import SETTINGS
from cardkit.i18n import _


class GuessWho(Game):
    name = "guess-who"
    tables = (FACES,)
    settings = SETTINGS
    player_limits = (2, 2)
    deck_keys = ("traits",)
    trait_reader = "casting.trait_sheet"

    def title(self) -> str:
        return _("Who Is Who?")

    def about(self) -> str:
        return _("Find the secret face, with your own people.")

    def read_cards(self, table: Table, findings: list[Finding]) -> Iterable[Card]:
        return read_faces(table, findings)

    def check(self, deck: Deck) -> Iterable[Finding]:
        return checks.check_deck(deck)

    def check_players(self, deck: Deck, players: int) -> Iterable[Finding]:
        return checks.check_enough_faces(deck)

    def check_playtest(self, deck: Deck) -> Iterable[Finding]:
        return checks.check_playtest(deck)

    def after_new(self, options: Mapping[str, Any]) -> str:
        message = _(
            "Run “cardkit build {folder}” to print the game. The names are in {files}. To fit a "
            "board that you own, run “cardkit outlines” first."
        )
        return message if options.get("photos") else ""

    def new_content(self, options: Mapping[str, Any], languages: Sequence[str]) -> NewContent:
        from cardkit.games.guess_who.casting.new_deck import new_content

        return new_content(options.get("names"), options.get("photos"), languages[0])

    def starter_rows(self, rows: list[list[str]], lang: str) -> list[list[str]]:
        from cardkit.games.guess_who.casting.new_deck import translated_table

        return translated_table(rows, lang)

    def empty_headers(self, spec: TableSpec, languages: Sequence[str]) -> list[str]:
        from cardkit.games.guess_who.casting.new_deck import usual_header

        return usual_header(languages[0])

    def cell_choices(self, deck: Deck, table: Table) -> Mapping[int, Sequence[str]]:
        traits = {
            index: read_trait(header, [record.at(index) for record in table.records])
            for index, header in trait_columns(table, []).items()
        }
        return {
            index: offered_words(trait, deck.languages[0])
            for index, trait in traits.items()
            if not trait.looks_like_comment
        }


GAME = GuessWho()
