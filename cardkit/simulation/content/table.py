"""The cards' figures at all player counts, as one table and a few sentences."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from cardkit.blocks import Block, Grid, Note
from cardkit.deck.model import Card
from cardkit.engine.match import Match
from cardkit.i18n import _, number
from cardkit.simulation.content.contract import CardColumn, CardFigures, Content, RunContent
from cardkit.simulation.measures import Estimate, Measure
from cardkit.simulation.tables import fitted

# A table of more cards than MAX_ROWS shows only its FIRST_ROWS.
MAX_ROWS, FIRST_ROWS = 50, 15
_LABEL_WIDTH = 44
# More cards than this share one row if their figures are the same.
_FEW = 3


@dataclass(frozen=True)
class CardTable:
    """Every text is made when it is asked for, in the language then in force."""

    # One for each player count, with the same cards in the same order.
    runs: Sequence[RunContent]

    @property
    def lang(self) -> str:
        """The language of the cards' texts."""
        return self._content.lang

    @property
    def cards(self) -> list[Card]:
        """In the order that suits the game, such as the highest worth first."""

        def order(same: Sequence[CardFigures]) -> float:
            known = [self._content.order(each) for each in same if each.figures]
            return sum(known) / max(len(known), 1)

        by_run = zip(*(run.cards for run in self.runs), strict=True)
        return [same[0].card for same in sorted(by_run, key=order)]

    def summary(self) -> list[str]:
        """What the figures come to, in a sentence or three."""
        return list(self._content.summary(self.runs))

    def method(self) -> list[str]:
        return list(self._content.method())

    def figures(self, card: Card) -> list[tuple[str, str]]:
        """A card's figures as labels and texts, for showing beside its picture."""
        return [
            (self._label(column, at), self._cell(card, column, at))
            for column, at in self._columns()
            if column.key in self._of(card, at).figures
        ]

    def standing_out(self, card: Card) -> str:
        """Why the card stands out in play, at the count where it does most; or nothing."""
        found = [at for at in range(len(self.runs)) if self._of(card, at).stands_out]
        if not found:
            return ""
        at = max(found, key=lambda at: abs(self._content.order(self._of(card, at))))
        return self._content.standing_out(self._of(card, at), self.runs[at].players)

    def deck_grids(self) -> list[Grid]:
        """The figures of the deck as a whole, with the player counts side by side."""
        header = [_("Players"), *(str(run.players) for run in self.runs)]
        rows = [[measure.heading, *self.cells(measure)] for measure in self.measures()]
        return fitted(header, rows, _("The cards in play"))

    def measures(self) -> list[Measure]:
        known = {key for run in self.runs for key in run.figures}
        return [measure for measure in self._content.measures() if measure.key in known]

    def cells(self, measure: Measure) -> list[str]:
        """A figure that was counted, not estimated, has no ±."""
        figures = (run.figures.get(measure.key) for run in self.runs)
        return [
            _exact_text(measure, figure) if figure and not figure.reach else measure.text(figure)
            for figure in figures
        ]

    def card_blocks(self, cards: Sequence[Card], *, everything: bool = False) -> list[Block]:
        """A row for each of these cards. Nothing if the game has no figure for a card."""
        columns = self._columns()
        limit = len(cards) if everything or len(cards) <= MAX_ROWS else FIRST_ROWS
        if not columns or not cards:
            return []
        header = [_("Card"), *(self._label(column, at, "\n") for column, at in columns)]
        rows = [
            [self._name(card), *(self._cell(card, column, at) for column, at in columns)]
            for card in cards[:limit]
        ]
        if len(cards) > _FEW and not everything and self._all_alike(cards, columns):
            each = _("Each of the {count} cards").format(count=number(len(cards)))
            return [Grid(header, [[each, *rows[0][1:]]], _("Card by card"))]
        blocks: list[Block] = [Grid(header, rows, _("Card by card"))]
        if len(cards) > limit:
            more = _("… and {count} more; --all lists them.")
            blocks.append(more.format(count=number(len(cards) - limit)))
        return blocks

    def blocks(
        self, cards: Sequence[Card] | None = None, *, everything: bool = False
    ) -> list[Block]:
        """All of it, for these cards or for every card."""
        cards = self.cards if cards is None else cards
        return [
            *self.summary(),
            *self.deck_grids(),
            *self.card_blocks(cards, everything=everything),
            *map(Note, self.method()),
        ]

    @property
    def _content(self) -> Content[Match]:
        return self.runs[0].source

    @cached_property
    def _places(self) -> dict[int, int]:
        # By identity, since a box and its expansion may use the same ids.
        return {id(each.card): place for place, each in enumerate(self.runs[0].cards)}

    def _of(self, card: Card, run: int) -> CardFigures:
        place = self._places.get(id(card))
        return CardFigures(card) if place is None else self.runs[run].cards[place]

    def _columns(self) -> list[tuple[CardColumn, int]]:
        """Each column, with the index of the run that fills it."""
        counts = [run.players for run in self.runs]
        return [
            (column, counts.index(players))
            for column in self._content.columns()
            for players in (column.counts(counts) if column.counts else counts[:1])
        ]

    def _label(self, column: CardColumn, run: int, gap: str = " ") -> str:
        if column.counts is None or len(self.runs) == 1:
            return column.label
        players = _("{count} players").format(count=self.runs[run].players)
        return f"{column.label},{gap}{players}"

    def _cell(self, card: Card, column: CardColumn, run: int) -> str:
        figure = self._of(card, run).figures.get(column.key)
        return "–" if figure is None else column.text(figure)

    def _all_alike(self, cards: Sequence[Card], columns: list[tuple[CardColumn, int]]) -> bool:
        first = [self._of(cards[0], at).figures for _column, at in columns]
        return all(
            [self._of(card, at).figures for _column, at in columns] == first for card in cards
        )

    def _name(self, card: Card) -> str:
        name = " ".join(card.label(self.lang).split())
        name = name if len(name) <= _LABEL_WIDTH else name[: _LABEL_WIDTH - 1] + "…"
        return f"{name} *" if self.standing_out(card) else name


def _exact_text(measure: Measure, figure: Estimate) -> str:
    """A share is rounded down, as in the sentences, so that 100 means every one."""
    if not measure.share:
        return number(figure.value, measure.decimals)
    steps = 10**measure.decimals
    return number(math.floor(figure.value * 100 * steps + 1e-9) / steps, measure.decimals)


@dataclass(frozen=True)
class NoFigures(CardTable):
    """Stands in where nothing is played, and so there are no runs."""

    language: str

    @property
    def lang(self) -> str:
        return self.language
