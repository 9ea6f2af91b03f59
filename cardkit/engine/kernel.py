"""What a game's rules are written with: the `rule` decorator and the state record.

A rule runs both compiled and as plain Python, with equal results. So keep to whole numbers, floats,
tuples and loops over the state's arrays. A rule cannot allocate (no lists, `np.zeros` or
`a[:] = b`) or return a slice. When compiled it checks no index, and only a constant may be a
negative one: NUMBA_BOUNDSCHECK=1 finds both faults.
"""

from collections.abc import Callable, Mapping
from functools import cache
from operator import itemgetter, setitem
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np

# One record of a `state_type`, with its fields as attributes.
State: TypeAlias = Any
# An array field of a state, or a row of one.
Array: TypeAlias = Any
Shape = int | tuple[int, ...]
Function = TypeVar("Function", bound=Callable[..., Any])

ONE: Shape = ()
MAX_SIDES = 17
MAX_ENDINGS = 4

_WORKING: dict[str, Shape] = {
    "seats": ONE,
    "sides": ONE,  # all that can score: the seats, then any side that no bot plays
    "bots": MAX_SIDES,  # by seat, an index into Match.bot_names
    "mover": ONE,  # the seat whose bot chooses next
    "over": ONE,
    "move_cap": ONE,
    "deal": 1,  # random numbers for `start` and `apply`: shuffles and other chance
    "bot_rng": 1,  # random numbers for `choose`
    "leader": ONE,  # the last side to lead alone, or -1
    "trailing": ONE,  # a bit for each side that was behind when last noted
    "behind_until": MAX_SIDES,
}
_RESULTS: dict[str, Shape] = {
    "length": ONE,
    "scores": MAX_SIDES,
    "endings": MAX_ENDINGS,  # counts, in the order of Match.endings
    "moves": ONE,
    "stalled": ONE,
    "winners": ONE,  # a bit for each side with the highest score
    "margin": ONE,
    "lead_changes": ONE,
    "comeback": ONE,
    "decisions": ONE,
    "options": ONE,
    "forced": ONE,
}
FIRST_RESULT = "length"


class Rule(NamedTuple):
    function: Callable[..., Any]
    # What is compiled in its place: most often the function itself.
    compiled_as: Callable[..., Any]
    is_inlined: bool = False


# Numba is told of these only when there is something to compile, since it is slow to load.
RULES: dict[Callable[..., Any], Rule] = {}


def rule(function: Function) -> Function:
    """Let compiled code call this function. From Python it stays a plain function."""
    RULES[function] = Rule(function, function)
    return function


def inlined_rule(function: Function) -> Function:
    """A rule that is copied into its callers: faster for a small, hot helper."""
    RULES[function] = Rule(function, function, is_inlined=True)
    return function


def compiled_form_of(function: Callable[..., Any]) -> Callable[[Function], Function]:
    """For a rule that must be written in another way for the compiler."""

    def note(other: Function) -> Function:
        RULES[function] = Rule(function, other)
        return other

    return note


def state_type(
    *,
    whole: Mapping[str, Shape],
    tallies: Mapping[str, Shape],
    real: Mapping[str, Shape] | None = None,
) -> np.dtype[np.void]:
    """The common fields and a game's own: int64, float64 for `real`. Tallies outlive the game."""
    groups = [(_WORKING, "i8"), (_RESULTS, "i8"), (tallies, "i8"), (whole, "i8"), (real, "f8")]
    fields = [
        (name, kind, shape) for group, kind in groups for name, shape in (group or {}).items()
    ]
    if taken := [name for name, _kind, _shape in fields if hasattr(np.record, name)]:
        raise TypeError(f"NumPy records already have attributes named {taken}")
    return np.dtype(fields, metadata={"results": (*_RESULTS, *tallies)})


def records(dtype: np.dtype[np.void]) -> Array:
    """An array of one zeroed state, whose fields are attributes."""
    return np.zeros(1, _with_attributes(dtype))


@cache
def _with_attributes(dtype: np.dtype[np.void]) -> np.dtype[np.void]:
    """As `np.record` gives, which would make uncompiled rules several times slower."""

    def field(name: str) -> property:
        return property(itemgetter(name), lambda state, value: setitem(state, name, value))

    fields = {name: field(name) for name in dtype.names or ()}
    return np.dtype((type("State", (np.void,), {"__slots__": (), **fields}), dtype))


@rule
def end_game(s: State, ending: int) -> None:
    s.endings[ending] += 1
    s.over = 1


@rule
def note_choices(s: State, options: int) -> None:
    """Count a turn on which the mover had this many different legal moves."""
    s.decisions += 1
    s.options += options
    if options <= 1:
        s.forced += 1


@rule
def note_standing(s: State) -> None:
    """Call when the scores have changed, to follow the lead. The driver does at the end."""
    best = _best_score(s)
    trailing = leaders = leader = 0
    for side in range(s.sides):
        s.behind_until[side] = either(s.trailing >> side & 1, s.length, s.behind_until[side])
        leads = int(s.scores[side] == best)
        trailing |= (1 - leads) << side
        leaders += leads
        leader = either(leads, side, leader)
    s.trailing = trailing
    if leaders == 1 and leader != s.leader:
        if s.leader >= 0:
            s.lead_changes += 1
        s.leader = leader


@rule
def settle(s: State) -> None:
    """The highest score wins, by its margin over the next: none in a tie."""
    note_standing(s)
    best = _best_score(s)
    winners = 0
    margin = -1
    for side in range(s.sides):
        gap = best - s.scores[side]
        if gap == 0:
            s.winners |= 1 << side
            winners += 1
        elif margin < 0 or gap < margin:
            margin = gap
    if winners == 1:
        s.margin = max(margin, 0)
        if 2 * s.behind_until[s.leader] > s.length:
            s.comeback = 1


@inlined_rule
def either(condition: int, if_so: int, if_not: int) -> int:
    """For a condition of 0 or 1. Quicker than `if` where chance decides, as nothing is guessed."""
    return if_not + condition * (if_so - if_not)


@rule
def has_bit(bits: int, index: int) -> bool:
    return (bits >> index) & 1 == 1


@rule
def _best_score(s: State) -> int:
    best: int = s.scores[0]
    for side in range(1, s.sides):
        best = max(best, s.scores[side])
    return best
