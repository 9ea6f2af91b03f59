"""What each Scout pair is worth to the player who is dealt it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import numpy as np

from cardkit.engine.kernel import Array
from cardkit.engine.match import Match
from cardkit.engine.observer import LEDGER, Observation
from cardkit.findings import some_of
from cardkit.games.scout.cards import Pack
from cardkit.games.scout.play.observer import observation_of
from cardkit.i18n import _, number
from cardkit.simulation.content.contract import (
    HIGH,
    LOW,
    CardColumn,
    CardFigures,
    Content,
    RunContent,
)
from cardkit.simulation.measures import Estimate
from cardkit.simulation.statistics import ALPHA, Sums

# A pair stands out if it surely gains or costs this many points a round: about half a point a game.
NOTABLE_WORTH = 0.15
_MAX_NAMED = 6


class ScoutContent(Content[Match]):
    @cached_property
    def _pack(self) -> Pack:
        return Pack(self.match.deck)

    @cached_property
    def _pairs(self) -> list[tuple[int, int]]:
        """The pairs in the stock. Rows with the same numbers are one card to the players."""
        return sorted({pair.numbers for pair in self._pack.dealt(self.match.players)})

    @cached_property
    def observation(self) -> Observation:
        return observation_of(self._pairs)

    def terms(self, rows: Array) -> Array:
        """For each pair: the points and the hands without it, then those with it."""
        hands, points = np.split(rows[LEDGER].T, 2)
        all_hands = rows["rounds_played"] * self.match.seats
        all_points = rows["scores"].sum(axis=1)
        terms = np.empty((len(hands), 4, len(rows)))
        terms[:, 2], terms[:, 3] = points, hands
        np.subtract(all_points.astype(float), terms[:, 2], out=terms[:, 0])
        np.subtract(all_hands.astype(float), terms[:, 3], out=terms[:, 1])
        return terms

    def game_columns(self, rows: Array) -> Mapping[str, Array]:
        hands, points = np.split(rows[LEDGER].T, 2)
        found = {}
        for place, (low, high) in enumerate(self._pairs):
            found[f"hands_with_{low}_{high}"] = hands[place]
            found[f"points_with_{low}_{high}"] = points[place]
        return found

    def cards(self, sums: Sums) -> Iterator[CardFigures]:
        places = {numbers: place for place, numbers in enumerate(self._pairs)}
        for pair in self._pack.pairs:
            dealt = self.match.players not in self._pack.skips(pair)
            worth = sums.difference(places[pair.numbers], share=False) if dealt else None
            if worth is None:
                yield CardFigures(pair)
                continue
            # Wider, since the most extreme of many pairs is picked out.
            sure = sums.difference(places[pair.numbers], share=False, alpha=ALPHA / len(places))
            yield CardFigures(pair, {"worth": worth}, _side(sure or worth))

    def columns(self) -> Sequence[CardColumn]:
        return [CardColumn("worth", _("Worth"), _signed, counts=list)]

    def order(self, card: CardFigures) -> float:
        worth = card.figures["worth"]
        assert isinstance(worth, Estimate)
        return -worth.value

    def summary(self, runs: Sequence[RunContent]) -> Iterator[str]:
        cards = sorted((c for run in runs for c in run.cards if c.stands_out), key=self.order)
        for side, ranked, message in (
            (HIGH, cards, _("The best pairs to be dealt: {pairs}.")),
            (LOW, cards[::-1], _("The worst pairs to be dealt: {pairs}.")),
        ):
            names = dict.fromkeys(c.card.label(self.lang) for c in ranked if c.stands_out == side)
            if names:
                yield message.format(pairs=some_of(list(names), _MAX_NAMED))
        if not cards:
            yield _(
                "The games show none of these pairs to gain or cost as much as {points} points a "
                "round."
            ).format(points=number(NOTABLE_WORTH, 2))

    def standing_out(self, card: CardFigures, players: int) -> str:
        worth = card.figures["worth"]
        assert isinstance(worth, Estimate)
        if card.stands_out == HIGH:
            message = _("With {players} players, being dealt it gains {points} points a round.")
        else:
            message = _("With {players} players, being dealt it costs {points} points a round.")
        points = worth.scaled(card.stands_out).text(decimals=2)
        return message.format(players=players, points=points)

    def method(self) -> Iterator[str]:
        yield _(
            "A pair's worth is the points a round of the hands that were dealt it, less those of "
            "the hands that were not. It holds for these bots. A * marks a pair that surely "
            "gains or costs {points} points or more, and a dash one that is left out."
        ).format(points=number(NOTABLE_WORTH, 2))


def _side(worth: Estimate) -> int:
    return HIGH if worth.low > NOTABLE_WORTH else LOW if worth.high < -NOTABLE_WORTH else 0


def _signed(worth: Estimate) -> str:
    return ("+" if round(worth.value, 2) > 0 else "") + worth.text(decimals=2)


CONTENT = ScoutContent
