"""The looked-up worth of a changed hand is that of splitting it anew."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from cardkit.games.scout.cards import HIGHEST_NUMBER
from cardkit.games.scout.play import hand_worth
from cardkit.games.scout.play.sets import card_of
from cardkit.games.scout.play.weights import FITTED as W

numbers = st.integers(1, 4) | st.sampled_from([1, HIGHEST_NUMBER])


def plain_worth(hand):
    sets = []
    for number in hand:
        last = sets[-1] if sets else [-9]
        step = number - last[-1]
        if abs(step) <= 1 and (len(last) == 1 or step == last[1] - last[0]):
            last.append(number)
        else:
            sets.append([number])
    return sum(
        W.lone
        + W.lone_number * first
        + sum([W.second, W.third, *[W.later] * len(others)][: len(others)])
        + W.matches * others.count(first)
        for first, *others in sets
    )


@given(st.lists(numbers, min_size=1, max_size=12), numbers)
def test_every_show_and_every_place_for_a_scouted_card(hand, scouted):
    rows = np.full((hand_worth.FREE_ROW, 16), 999)
    hand_worth.note_weights(W, rows)
    worth = hand_worth.study(W, [card_of(number, 7) for number in hand], len(hand), rows)
    assert worth == plain_worth(hand)
    for start in range(len(hand) + 1):
        gain = hand_worth.gain_with(W, scouted, start, rows)
        assert worth + gain == plain_worth([*hand[:start], scouted, *hand[start:]])
        for stop in range(start + 1, len(hand) + 1):
            gain = hand_worth.gain_without(W, start, stop, rows)
            assert worth + gain == plain_worth(hand[:start] + hand[stop:])
