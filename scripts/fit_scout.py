"""Fit the weights of Scout's sensible bot by self-play, and print them for scout/weights.py.

    python scripts/fit_scout.py

The method is SPSA (simultaneous perturbation). Each step nudges every weight up or down at random.
Every other seat plays with the nudge and the rest with its opposite; then they change places on
the same deals, with two to five players. The weights move towards the side that scored more, and
the answer is their mean over the last half of the steps. It takes about two CPU minutes.
"""

import numba
import numpy as np

import cardkit
from cardkit.engine.chance import seed_streams
from cardkit.engine.compiler import introduce_rules
from cardkit.engine.kernel import Array
from cardkit.engine.numba_internals import COMPILER_OPTIONS
from cardkit.games.scout.play import rules
from cardkit.games.scout.play.match import ScoutMatch
from cardkit.games.scout.play.sensible import sensible_move
from cardkit.games.scout.play.state import Notes
from cardkit.games.scout.play.weights import Weights
from cardkit.paths import STARTER_DECKS

# Step N plays from seed FIRST_SEED + N. Measure strength on seeds below it.
FIRST_SEED = 1_000_000
STEPS, DEALS_A_STEP = 3_000, 150
# How far the weights move, in nudges, for a lead of one point a round.
RATE = 0.35

# For each weight, a first guess and the size of a nudge.
GUESSES = {
    "lone": (-150, 30),
    "lone_number": (0, 4),
    "second": (0, 30),
    "third": (50, 40),
    "later": (50, 50),
    "matches": (0, 25),
    "shown": (0, 25),
    "shown_alone": (0, 40),
    "going_out": (500, 150),
    "chip_given": (-50, 40),
    "last_scout": (-200, 100),
    "last_scout_card": (-50, 20),
    "tile": (-250, 80),
    "hurry": (20, 12),
    "hurry_tile": (20, 25),
    "chip_spent": (-150, 80),
    "no_show_yet": (0, 80),
}


@numba.njit(**COMPILER_OPTIONS)  # type: ignore[untyped-decorator]
def lead(
    prepared: Array, state: Array, notes: Notes, one: Weights, other: Weights, seed: int
) -> float:
    """The points a round by which a seat does better with `one` than with `other`."""
    total = 0
    for game in range(2 * DEALS_A_STEP):
        state[0] = prepared[0]
        s = state[0]
        seed_streams(s, seed, game // 2)
        rules.start(s, notes)
        while not s.over and s.length < s.move_cap:
            weights = one if (s.mover + game) % 2 else other
            rules.apply(s, notes, sensible_move(weights, s, notes.rows))
        for seat in range(s.seats):
            total += s.scores[seat] if (seat + game) % 2 else -s.scores[seat]
    return float(total / (DEALS_A_STEP * prepared[0].seats))


def whole(weights: Array) -> Weights:
    return Weights(**{name: round(value) for name, value in zip(GUESSES, weights, strict=True)})


def fit() -> Weights:
    introduce_rules()
    deck = cardkit.load_deck(STARTER_DECKS / "scout").with_rules({"rounds": 1})
    matches = [ScoutMatch(deck, players) for players in deck.player_counts]
    weights, sizes = np.array(list(GUESSES.values()), float).T
    coin, path = np.random.default_rng(FIRST_SEED), []
    for step in range(STEPS):
        nudge = sizes * coin.choice((-1, 1), len(sizes))
        sides = whole(weights + nudge), whole(weights - nudge)
        leads = [
            lead(match.prepared, match.prepared.copy(), match.own_data(), *sides, FIRST_SEED + step)
            for match in matches
        ]
        weights = weights + RATE * np.mean(leads) * nudge
        path.append(weights)
    return whole(np.mean(path[STEPS // 2 :], axis=0))


if __name__ == "__main__":
    print(f"FITTED = {fit()!r}")
