"""What a hand is worth to the sensible bot, and what a Show or a Scout would change.

A hand is split from the left into the fewest sets, and a card's worth goes by its role in them.
`study` notes how the hand stands before and after every place, so that a change is weighed by
looking up. Most of a playtest's time goes here, and tests or loops would double it.
"""

import numpy as np

from cardkit.engine.kernel import Array, either, inlined_rule, rule
from cardkit.games.scout.cards import HIGHEST_NUMBER
from cardkit.games.scout.play.sets import NO_NUMBER, upper
from cardkit.games.scout.play.weights import Weights

# A role is 0 for the first card of a set. For the others it is 4 for each card before it in the
# set, counting at most three, plus 1, plus the set's step: -1, 0 or 1.
_BEGINS = 0
_ROLES = 16
# A card after the last, which is next to no other. So no place needs a test for the hand's end.
_END = NO_NUMBER - 2
_LONGEST_STEP = HIGHEST_NUMBER - _END

# The first rows of Notes.rows. By role, a card's worth.
_WORTH = 0
# By place in the hand last studied: the number and the role of the card before it, and the worth
# of all cards before it.
_LAST, _ROLE, _BEFORE = range(1, 4)
# Four rows: the worth of the cards from the place on, with none to three before it in its set.
_FROM = 4
FREE_ROW = _FROM + 4


def _role_after(role: int, step: int) -> int:
    before, own_step = role // 4, role % 4 - 1
    joins = abs(step) <= 1 and (role == _BEGINS or step == own_step)
    return 4 * min(before + 1, 3) + 1 + step if joins else _BEGINS


_STEPS = range(-_LONGEST_STEP, _LONGEST_STEP + 1)
_ROLE_AFTER = np.array([[_role_after(role, step) for role in range(_ROLES)] for step in _STEPS])


@inlined_rule
def _next_role(role: int, step: int) -> int:
    following: int = _ROLE_AFTER[_LONGEST_STEP + step, role]
    return following


@rule
def note_weights(w: Weights, rows: Array) -> None:
    rows[_WORTH, _BEGINS] = w.lone
    for step in range(3):
        matches = w.matches if step == 1 else 0
        rows[_WORTH, 4 + step] = w.second + matches
        rows[_WORTH, 8 + step] = w.third + matches
        rows[_WORTH, 12 + step] = w.later + matches


@inlined_rule
def _card_worth(w: Weights, role: int, number: int, rows: Array) -> int:
    return int(rows[_WORTH, role] + w.lone_number * number * (role == _BEGINS))


@rule
def study(w: Weights, hand: Array, held: int, rows: Array) -> int:
    """Gives the hand's worth."""
    worth, role, last = 0, _BEGINS, NO_NUMBER
    for place in range(held):
        rows[_LAST, place], rows[_ROLE, place], rows[_BEFORE, place] = last, role, worth
        number = upper(hand[place])
        role, last = _next_role(role, number - last), number
        worth += _card_worth(w, role, number, rows)
    rows[_LAST, held], rows[_ROLE, held], rows[_BEFORE, held] = last, role, worth
    rows[_LAST, held + 1], rows[_LAST, held + 2] = _END, NO_NUMBER
    _study_backwards(w, held, rows)
    return worth


@inlined_rule
def _study_backwards(w: Weights, held: int, rows: Array) -> None:
    first = second = third = later = rows[_FROM, held] = 0
    # What follows the end card makes up for its worth.
    rows[_FROM, held + 1] = -_card_worth(w, _BEGINS, _END, rows)
    ahead = _END
    for place in range(held - 1, -1, -1):
        number = rows[_LAST, place + 1]
        step = number - rows[_LAST, place]
        matches, goes_on = w.matches * (step == 0), int(step == ahead)
        after_first = either(int(abs(ahead) <= 1), second, first)
        after_second = matches + either(goes_on, third, first)
        after_more = matches + either(goes_on, later, first)
        first, second = w.lone + w.lone_number * number + after_first, w.second + after_second
        third, later, ahead = w.third + after_more, w.later + after_more, step
        rows[_FROM, place], rows[_FROM + 1, place] = first, second
        rows[_FROM + 2, place], rows[_FROM + 3, place] = third, later


@inlined_rule
def _worth_from(w: Weights, place: int, role: int, last: int, rows: Array) -> int:
    """The worth of the cards from the place on, after a card with this role and number."""
    number = rows[_LAST, place + 1]
    role = _next_role(role, number - last)
    following = _next_role(role, rows[_LAST, place + 2] - number)
    return _card_worth(w, role, number, rows) + int(rows[_FROM + following // 4, place + 1])


@inlined_rule
def gain_without(w: Weights, start: int, stop: int, rows: Array) -> int:
    """What the hand last studied gains if the cards from `start` to `stop` leave it."""
    rest = _worth_from(w, stop, rows[_ROLE, start], rows[_LAST, start], rows)
    return int(rows[_BEFORE, start] + rest - rows[_FROM, 0])


@inlined_rule
def gain_with(w: Weights, number: int, place: int, rows: Array) -> int:
    """What the hand last studied gains if this number is put in."""
    role = _next_role(rows[_ROLE, place], number - rows[_LAST, place])
    rest = _card_worth(w, role, number, rows) + _worth_from(w, place, role, number, rows)
    return int(rows[_BEFORE, place] + rest - rows[_FROM, 0])


@inlined_rule
def is_near(number: int, place: int, rows: Array) -> int:
    """1 if the number makes a set with the card before the place."""
    return int(abs(rows[_LAST, place] - number) <= 1)
