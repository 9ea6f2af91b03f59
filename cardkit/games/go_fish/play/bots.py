"""The bots. They read their own hand, what lies in plain view and what memory.py has heard."""

from cardkit.engine.chance import below
from cardkit.engine.kernel import State, either, inlined_rule, rule
from cardkit.engine.loop import Data
from cardkit.games.go_fish.play.groups import group_of, held_of_group
from cardkit.games.go_fish.play.rules import (
    askable_at,
    askable_count,
    forced_move,
    left_of,
    target_at,
    target_count,
)
from cardkit.games.go_fish.play.state import FREE_TO_ASK, ask_move

BOT_NAMES = ("random", "sensible", "forgetful")
RANDOM, SENSIBLE, FORGETFUL = range(3)

# The asks that `forgetful` remembers.
SHORT_MEMORY = 4
_CERTAIN = 1.0
# A card that a seat is known to hold outweighs any number that it may hold.
_KNOWN = 1 << 20
# Between asks that are as likely to succeed, the one that gathers more cards is better.
_WORTH_OF_A_CARD = 0.001
# A chance of missing that is not worth working out further.
_NEGLIGIBLE = 0.01


@inlined_rule
def _random_ask(s: State) -> int:
    target = target_at(s, below(s.bot_rng, target_count(s)))
    return ask_move(target, askable_at(s, below(s.bot_rng, askable_count(s))))


@inlined_rule
def _recall(s: State, seat: int, rank: int, forgetful: bool) -> tuple[int, int]:
    """The seat's cards that are known to be of the rank, and the others that could be."""
    if forgetful and s.heard_at[seat, rank] <= s.length - SHORT_MEMORY:
        return 0, s.hand_sizes[seat]
    unknown = s.hand_sizes[seat] - (s.shown[seat, rank] if forgetful else s.shown_total[seat])
    return s.shown[seat, rank], min(unknown, s.draws[seat] - s.draws_when_none[seat, rank])


@inlined_rule
def _chance_of_any(cards: int, places: int, in_hand: int) -> float:
    """The chance that a hand holds at least one of some cards spread at random."""
    missing = 1.0
    for placed in range(min(cards, places)):
        missing *= (places - placed - in_hand) / (places - placed)
        if missing < _NEGLIGIBLE:
            return _CERTAIN - _NEGLIGIBLE
    return _CERTAIN - missing


@inlined_rule
def _best_target(s: State, rank: int, first: int, only: bool, forgetful: bool) -> tuple[int, float]:
    """Whom to ask for the rank, and what that ask is worth. A tie goes to the seat `first`."""
    own = s.hands[s.mover, rank]
    unseen, places = s.unlaid[rank] - own, s.pond_size
    # With `either`, since the processor could not foresee a test.
    target, best = first, 0
    seat = first
    for step in range(s.seats - 1):
        known, possible = _recall(s, seat, rank, forgetful)
        unseen -= known
        places += possible
        appeal = either(int(known > 0), known * _KNOWN, possible) * ((step == 0) | (not only))
        target, best = either(int(appeal > best), seat, target), max(appeal, best)
        seat = left_of(s, seat)
        seat = either(int(seat == s.mover), left_of(s, seat), seat)
    if best >= _KNOWN:
        return target, _CERTAIN + _WORTH_OF_A_CARD * (own + best // _KNOWN)
    chance = _chance_of_any(unseen, places, best)
    if s.seats == 2:
        # A lone opponent takes back what is not laid down, so nearly full sets come first. Going
        # by the chance alone does no better than asking at random.
        return target, chance * (own / s.set_size) ** 2
    return target, chance * (1 + _WORTH_OF_A_CARD * own)


@rule
def _within_reach(s: State, rank: int, first: int, only: bool, forgetful: bool) -> bool:
    """Whether those who may be asked are known to hold a whole set between them."""
    known = 0
    for seat in range(s.seats):
        if seat == first or not only:
            known += _recall(s, seat, rank, forgetful)[0]
    whole_set: bool = known >= s.set_size
    return whole_set


@inlined_rule
def _in_a_rut(s: State, best_worth: float) -> bool:
    """Forgetting a miss makes the same guess look best again, so then any guess is tried."""
    stuck: bool = best_worth < _CERTAIN and s.length - s.last_progress > SHORT_MEMORY
    return stuck


@rule
def _likeliest_ask(s: State, forgetful: bool) -> int:
    targets = target_count(s)
    first = target_at(s, below(s.bot_rng, targets))
    # A rank that is not held is worth asking for only if a whole set can be gathered in this turn.
    # Else the cards are just taken back, and two players could keep that up for ever.
    raiding = s.ask_unheld and s.asks_again
    count = s.open_count if raiding else s.held_count[s.mover]
    place = below(s.bot_rng, count)
    best, best_worth = 0, -1.0
    for _step in range(count):
        place = place + 1 if place + 1 < count else 0
        rank = s.open_ranks[place] if raiding else s.held[s.mover, place]
        if s.hands[s.mover, rank] > 0 or _within_reach(s, rank, first, targets == 1, forgetful):
            target, worth = _best_target(s, rank, first, targets == 1, forgetful)
            if worth > best_worth:
                best, best_worth = ask_move(target, rank), worth
    if forgetful and _in_a_rut(s, best_worth):
        return ask_move(first, s.held[s.mover, below(s.bot_rng, s.held_count[s.mover])])
    return best


@rule
def _holder_chance(s: State, target: int, card: int, forgetful: bool) -> float:
    """In quartets, the chance that the target holds a card that the mover lacks."""
    places = s.pond_size
    for seat in range(s.seats):
        if seat != s.mover:
            known, possible = _recall(s, seat, card, forgetful)
            if known:
                return _CERTAIN if seat == target else 0.0
            places += possible
    possible = _recall(s, target, card, forgetful)[1]
    if possible == 0:
        return 0.0
    chance: float = possible / places
    heard_at = s.group_heard_at[target, card // s.set_size]
    if heard_at > (max(s.length - SHORT_MEMORY, 0) if forgetful else 0):
        chance += (_CERTAIN - chance) / _candidates(s, target, group_of(s, card), forgetful)
    return chance


@rule
def _candidates(s: State, target: int, group: int, forgetful: bool) -> int:
    """How many cards of a group could be the one that let the target ask for it."""
    count = 0
    for card in range(group, group + s.set_size):
        placed = s.hands[s.mover, card]
        for seat in range(s.seats):
            placed += _recall(s, seat, card, forgetful)[0]
        if placed == 0 and _recall(s, target, card, forgetful)[1] > 0:
            count += 1
    return max(count, 1)


@rule
def _likeliest_card(s: State, forgetful: bool) -> int:
    """In quartets, the ask that is likeliest to succeed. Chance settles a tie."""
    best, best_worth, tied = 0, -1.0, 0
    for place in range(askable_count(s)):
        card = askable_at(s, place)
        own = held_of_group(s, s.mover, group_of(s, card))
        for target in range(s.seats):
            if target == s.mover or s.hand_sizes[target] == 0:
                continue
            worth = _holder_chance(s, target, card, forgetful) * (1 + _WORTH_OF_A_CARD * own)
            if worth > best_worth:
                best, best_worth, tied = ask_move(target, card), worth, 1
            elif worth == best_worth:
                tied += 1
                if below(s.bot_rng, tied) == 0:
                    best = ask_move(target, card)
    return _random_ask(s) if forgetful and _in_a_rut(s, best_worth) else best


@rule
def choose(s: State, data: Data) -> int:
    move = forced_move(s)
    if move != FREE_TO_ASK:
        return move
    bot = s.bots[s.mover]
    if bot == RANDOM:
        return _random_ask(s)
    if s.quartets:
        return _likeliest_card(s, bot == FORGETFUL)
    return _likeliest_ask(s, bot == FORGETFUL)
