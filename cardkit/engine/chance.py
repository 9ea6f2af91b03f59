"""Random numbers for rules: SplitMix64, on a stream that is `s.deal` or `s.bot_rng`.

Each game seeds both from (seed, game index), so any game can be played alone, threads change
nothing, and other bots or settings meet the same deals.
"""

import math

import numpy as np

from cardkit.engine.kernel import Array, State, compiled_form_of, rule

_STEP = 0x9E3779B97F4A7C15
_FIRST = 0xBF58476D1CE4E5B9
_SECOND = 0x94D049BB133111EB
_WORD = 2**64
_HALF = 2**63


def _next_bits(stream: Array) -> int:
    """63 random bits. Python's integers stand in for unsigned words, whose overflow would warn."""
    word = (int(stream[0]) + _STEP) % _WORD
    stream[0] = (word + _HALF) % _WORD - _HALF
    word = (word ^ word >> 30) * _FIRST % _WORD
    word = (word ^ word >> 27) * _SECOND % _WORD
    return (word ^ word >> 31) >> 1


@compiled_form_of(_next_bits)
def _compiled_next_bits(stream: Array) -> np.int64:
    word = np.uint64(stream[0]) + np.uint64(_STEP)
    stream[0] = np.int64(word)
    word = (word ^ word >> np.uint64(30)) * np.uint64(_FIRST)
    word = (word ^ word >> np.uint64(27)) * np.uint64(_SECOND)
    return np.int64((word ^ word >> np.uint64(31)) >> np.uint64(1))


@rule
def seed_streams(s: State, seed: int, game: int) -> None:
    s.deal[0] = seed
    s.deal[0] = _next_bits(s.deal) ^ game
    s.deal[0] = _next_bits(s.deal)
    s.bot_rng[0] = _next_bits(s.deal)


@rule
def below(stream: Array, count: int) -> int:
    """One of 0 to count - 1, for a count under 2**31."""
    return ((_next_bits(stream) >> 31) * count) >> 32


@rule
def uniform(stream: Array) -> float:
    """Between 0 and 1, and never either."""
    return ((_next_bits(stream) >> 11) + 0.5) / 2.0**52


@rule
def normal(stream: Array) -> float:
    radius = math.sqrt(-2.0 * math.log(uniform(stream)))
    return radius * math.cos(2.0 * math.pi * uniform(stream))


@rule
def gumbel(stream: Array) -> float:
    return -math.log(-math.log(uniform(stream)))


@rule
def shuffle(stream: Array, cards: Array, count: int) -> None:
    """Shuffle the first `count` of the cards."""
    for last in range(count - 1, 0, -1):
        other = below(stream, last + 1)
        cards[last], cards[other] = cards[other], cards[last]
