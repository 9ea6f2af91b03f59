import math

import numpy as np
import pytest

from cardkit.engine import chance
from cardkit.engine.kernel import ONE, note_standing, records, rule, settle, state_type
from cardkit.engine.loop import Engine

STATE = state_type(whole={}, tallies={"draws": 12})


def seeded(seed=1, game=0):
    s = records(STATE)[0]
    chance.seed_streams(s, seed, game)
    return s


def test_the_generator_is_splitmix64():
    stream = np.array([1234567], np.int64)
    published = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert [chance._next_bits(stream) for _word in published] == [word >> 1 for word in published]


@rule
def draw_everything(s, data):
    for index in range(8):
        s.draws[index] = index
    chance.shuffle(s.deal, s.draws, 8)
    s.draws[8] = chance.below(s.deal, 2**31 - 1)
    s.draws[9] = int(chance.normal(s.deal) * 2.0**52)
    s.draws[10] = int(chance.gumbel(s.bot_rng) * 2.0**52)
    s.draws[11] = int(chance.uniform(s.bot_rng) * 2.0**52)
    return 0


@rule
def no_move(s, data, move):
    pass


@pytest.mark.parametrize("seed", [0, 2**63 - 1])
def test_random_numbers_are_equal_compiled_and_uncompiled(seed):
    engine = Engine("draws", STATE, draw_everything, draw_everything, no_move, draw_everything)
    plain, fast = np.zeros((2, 200), engine.row)
    for drive, rows in ((engine.uncompiled, plain), (engine.driver(()), fast)):
        drive(*engine.arguments(records(STATE), (), seed, 0, rows))
    assert (plain == fast).all()
    assert len(set(fast["draws"][:, 8])) == 200


def test_neighbouring_seeds_and_games_share_no_stream():
    states = [seeded(seed, game) for seed in range(30) for game in range(30)]
    assert len({int(stream[0]) for s in states for stream in (s.deal, s.bot_rng)}) == 1800


@pytest.mark.parametrize(
    ("draw", "mean", "deviation"),
    [
        (chance.normal, 0, 1),
        (chance.gumbel, np.euler_gamma, math.pi / math.sqrt(6)),
        (lambda stream: chance.below(stream, 6), 2.5, math.sqrt(35 / 12)),
        (chance.uniform, 0.5, math.sqrt(1 / 12)),
    ],
)
def test_distributions(draw, mean, deviation):
    stream = seeded().deal
    values = [draw(stream) for _draw in range(10_000)]
    assert np.mean(values) == pytest.approx(mean, abs=0.04 * deviation)
    assert np.std(values) == pytest.approx(deviation, rel=0.04)


def test_a_shuffle_gives_every_order_equally_often():
    stream, orders = seeded().deal, []
    for _shuffle in range(6_000):
        cards = [0, 1, 2, 3]
        chance.shuffle(stream, cards, 3)
        orders.append(cards)
    kinds, counts = np.unique(orders, axis=0, return_counts=True)
    assert len(kinds) == 6 and (kinds[:, 3] == 3).all()
    assert abs(counts - 1_000).max() < 120


def test_a_field_may_not_hide_an_attribute_of_the_record():
    with pytest.raises(TypeError, match="size"):
        state_type(whole={"size": ONE}, tallies={})


@pytest.mark.parametrize(
    ("standings", "lead_changes", "comeback", "margin", "winners"),
    [
        ([(1, 0, 0), (2, 0, 0), (3, 1, 0), (4, 1, 2)], 0, 0, 2, 0b001),
        ([(1, 0, 0), (1, 1, 0), (2, 1, 0), (3, 1, 0)], 0, 0, 2, 0b001),  # a tie is no change
        ([(1, 0, 0), (1, 2, 0), (1, 3, 0), (1, 4, 0)], 1, 0, 3, 0b010),  # behind only early
        ([(1, 0, 0), (1, 0, 0), (1, 0, 2), (1, 3, 2)], 2, 1, 1, 0b010),
        ([(1, 0, 0), (2, 0, 0), (2, 1, 0), (2, 2, 0)], 0, 0, 0, 0b011),
        ([(-3, -1, -7)], 0, 0, 2, 0b010),
    ],
)
def test_the_course_of_a_game(standings, lead_changes, comeback, margin, winners):
    s = records(STATE)[0]
    s.sides, s.leader = 3, -1
    for scores in standings:
        s.length += 1
        s.scores[:3] = scores
        note_standing(s)
    settle(s)
    assert (s.lead_changes, s.comeback) == (lead_changes, comeback)
    assert (s.margin, s.winners) == (margin, winners)
