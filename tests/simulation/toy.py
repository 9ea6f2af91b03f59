"""The smallest game that uses the whole contract.

Each seat holds two cards. In turn it plays one, scores its number and draws another. The game ends
when a seat reaches the target, or when a card must be drawn from an empty pile.
"""

from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import ClassVar, NamedTuple

import numpy as np

from cardkit.deck.model import Card, Deck, Game
from cardkit.deck.schema import TableSpec
from cardkit.deck.settings import Flag, Whole
from cardkit.deck.table import Wording
from cardkit.engine.chance import below, shuffle
from cardkit.engine.kernel import (
    ONE,
    end_game,
    note_choices,
    note_standing,
    rule,
    state_type,
)
from cardkit.engine.loop import Engine
from cardkit.engine.match import Match
from cardkit.findings import error, warning
from cardkit.i18n import N_
from cardkit.simulation.content.contract import CardFigures, Content
from cardkit.simulation.figures import Figures
from cardkit.simulation.measures import Measure
from cardkit.simulation.metrics import Metrics
from cardkit.simulation.tables import by_players

RANDOM, SENSIBLE = range(2)
TARGET, PILE_OUT = range(2)

STATE = state_type(
    whole={"target": ONE, "recycle": ONE, "hands": (4, 2), "left": ONE},
    tallies={"sixes": ONE, "drawn": ONE},
)


class Data(NamedTuple):
    cards: np.ndarray
    pile: np.ndarray  # scratch


@rule
def draw(s, data):
    s.left -= 1
    s.drawn += 1
    return data.pile[s.left]


@rule
def start(s, data):
    s.left = len(data.cards)
    for index in range(s.left):
        data.pile[index] = data.cards[index]
    shuffle(s.deal, data.pile, s.left)
    for seat in range(s.seats):
        for place in range(2):
            s.hands[seat, place] = draw(s, data)


@rule
def choose(s, data):
    if s.bots[s.mover] == RANDOM:
        return below(s.bot_rng, 2)
    return 1 if s.hands[s.mover, 1] > s.hands[s.mover, 0] else 0


@rule
def apply(s, data, move):
    hand = s.hands[s.mover]
    note_choices(s, 1 if hand[0] == hand[1] else 2)
    s.length += 1
    s.scores[s.mover] += hand[move]
    if hand[move] == 6:
        s.sixes += 1
    note_standing(s)
    if s.scores[s.mover] >= s.target:
        end_game(s, TARGET)
    elif s.left == 0:
        end_game(s, PILE_OUT)
    elif not s.recycle:
        hand[move], data.pile[s.left - 1] = data.pile[s.left - 1], hand[move]
        draw(s, data)
    s.mover = (s.mover + 1) % s.seats


@rule
def finish(s, data):
    pass


class ToyMatch(Match):
    engine = Engine("toy", STATE, start, choose, apply, finish)
    bot_names = ("random", "sensible")
    endings: ClassVar = {"target": N_("Target reached"), "pile_out": N_("Pile runs out")}
    scratch = ("pile",)
    pace_setting = "target"
    move_cap = 1_000

    def prepare(self, s):
        s.target, s.recycle = self.deck.rules["target"], self.deck.rules["recycle"]

    def side_arrays(self):
        numbers = [card.number for card in self.deck.played(Number) for _ in range(card.copies)]
        return Data(np.array(sorted(numbers), np.int64), np.zeros(len(numbers), np.int64))

    def with_plenty(self):
        return type(self)(toy_deck(copies=100, **self.deck.rules), self.players, self.bots)

    def all_cards(self, s, data):
        return [*data.pile[: len(data.pile) - 2 * s.seats], *s.hands[: s.seats].flat]

    def disguise(self, s, data, rng):
        for seat in range(s.seats):
            if seat != s.mover and s.left:
                other = rng.randrange(s.left)
                s.hands[seat, 0], data.pile[other] = data.pile[other], s.hands[seat, 0]


class ToyMetrics(Metrics):
    unit = "turns"
    unit_label = N_("Turns")
    minutes_per_unit = 0.5
    distributions = ("drawn",)

    def length_text(self, length):
        return f"{length} turns"

    def measures(self):
        yield Measure("sixes", "Sixes among cards played", "sixes", per="length", share=True)

    def pace_label(self):
        return "target"


class ToyContent(Content):
    def cards(self, sums):
        return map(CardFigures, sorted(self.match.deck.played_cards, key=lambda card: card.id))

    def summary(self, runs):
        return ()


def experiments(run, runner):
    pair = runner.pair(run.match, run.match.varied({"recycle": True}))
    return {"recycle_length": pair.difference("length")}


def cards_needed(match, runner):
    return {"numbers": runner.play(match.with_plenty()).quantile("drawn", 0.99)}


def findings(runs):
    for run in runs:
        if run["ending_pile_out"].low > 0.05:
            yield warning("runs-out", f"The pile runs out {run.bots_text()}.")


def blocks(runs):
    runs = [run for run in runs if run.experiments]
    row = ("Turns gained", lambda run: run.experiments["recycle_length"].text())
    return by_players(runs, [row], "Keeping the card played") if runs else []


def narrate(game, lang):
    for step in game.steps():
        seat = step.before.mover
        yield f"{game.match.side_name(seat)} plays {step.before.hands[seat, step.move]}."


FIGURES = Figures(experiments, cards_needed, findings=findings, blocks=blocks)


@dataclass(frozen=True, kw_only=True)
class Number(Card):
    kind = "number"
    number: int

    def identity(self):
        return str(self.number)


class Toy(Game):
    name = "toy"
    tables = (TableSpec("numbers", "number", ()),)
    settings = (Whole("target", 20, 1, 500), Flag("recycle", False))
    player_limits = (2, 4)

    def title(self):
        return "Toy"

    def about(self):
        return "A game to test the engine with."

    def read_cards(self, table, findings):
        return ()

    def check(self, deck):
        return ()

    def check_players(self, deck, players):
        if sum(card.copies for card in deck.played_cards) < 2 * players:
            yield error("too-few-cards", f"Too few cards for {players}.")

    def part(self, module):
        return SimpleNamespace(
            MATCH=ToyMatch, METRICS=ToyMetrics, FIGURES=FIGURES, CONTENT=ToyContent, narrate=narrate
        )


def toy_deck(numbers=range(1, 7), copies=8, **rules):
    game = Toy()
    cards = tuple(
        Number(
            id=f"n{number}",
            file="numbers.csv",
            row=row,
            copies=copies,
            number=number,
            wording=Wording(shared=str(number)),
        )
        for row, number in enumerate(numbers, 2)
    )
    return Deck(
        folder=Path("toy"),
        game=game,
        languages=("en",),
        title=Wording(),
        declared_players=None,
        expansion=False,
        base=None,
        rules={setting.name: setting.default for setting in game.settings} | rules,
        style={},
        game_keys={},
        tables={},
        cards=cards,
        findings=(),
        readable=True,
        starter=False,
    )
