"""The default bot: it weighs the Shows that its hand still needs against points won and given.

It looks at its own hand, the table, and how many cards and chips each player has.
"""

from cardkit.engine.kernel import Array, State, either, rule
from cardkit.games.scout.play.hand_worth import (
    FREE_ROW,
    gain_with,
    gain_without,
    is_near,
    note_weights,
    study,
)
from cardkit.games.scout.play.moves import (
    FLIP,
    KEEP_HAND,
    TURN_HAND,
    count_picks,
    picked_card,
    scout_move,
    scout_of,
    show_move,
    show_of,
    sketch_scout,
    strength_left,
)
from cardkit.games.scout.play.rules import is_duel
from cardkit.games.scout.play.sets import NO_NUMBER, extended, flipped, shows_ending_at, upper
from cardkit.games.scout.play.weights import CAPTURE, Weights

# More rows of Notes.rows. MOVES and VALUES are the shortlist.
SKETCH, MOVES, VALUES = range(FREE_ROW, FREE_ROW + 3)
NO_MOVE = -1_000_000

# The round seems near its end when another player has fewer cards than this.
_SHORT_HAND = 6


@rule
def sensible_move(w: Weights, s: State, rows: Array) -> int:
    best = 0
    for index in range(1, weigh_moves(w, s, rows)):
        if rows[VALUES, index] > rows[VALUES, best]:
            best = index
    move: int = rows[MOVES, best]
    return move


@rule
def weigh_moves(w: Weights, s: State, rows: Array) -> int:
    """Write the moves worth a thought into the shortlist, and give their count."""
    hand, held = s.hands[s.mover], s.held[s.mover]
    note_weights(w, rows)
    if s.undecided:
        for place in range(held):
            rows[SKETCH, place] = flipped(hand[held - 1 - place])
        _note(rows, 0, KEEP_HAND, study(w, hand, held, rows))
        return _note(rows, 1, TURN_HAND, study(w, rows[SKETCH], held, rows))

    hurry = _hurry(s)
    study(w, hand, held, rows)
    noted = _note_shows(hand, held, s.to_beat, rows, 0)
    _weigh_shows(w, held, _capture(s) * s.on_table, hurry, rows, 0, noted)
    first_scout, picks = noted, count_picks(s)
    for pick in range(picks):
        place, gain = _best_place(w, held, upper(picked_card(s, pick)), rows)
        noted = _note(rows, noted, scout_move(pick, place), gain - hurry * w.hurry)
    if is_duel(s) or s.tiles[s.mover]:
        for pick in range(0, picks, 2):
            scout = first_scout + pick
            if rows[VALUES, scout + FLIP] > rows[VALUES, scout]:
                scout += FLIP
            noted = _follow_with_show(w, s, scout, hurry, rows, noted)
    cost = _chip(w, s) + (w.no_show_yet if is_duel(s) else 0)
    if not is_duel(s) and s.scouts_in_a_row == s.seats - 2:
        cost += w.last_scout + w.last_scout_card * held * s.penalty_weight // 100
    for scout in range(first_scout, first_scout + picks):
        rows[VALUES, scout] += cost
    return noted


@rule
def _capture(s: State) -> int:
    """What a captured card is worth under the scoring in force."""
    return int(CAPTURE * s.card_weight // 100)


@rule
def _chip(w: Weights, s: State) -> int:
    """What the chip that a Scout spends or gives away is worth under the scoring in force."""
    return int((w.chip_spent if is_duel(s) else w.chip_given) * s.chip_weight // 100)


@rule
def _note(rows: Array, noted: int, move: int, value: int) -> int:
    rows[MOVES, noted], rows[VALUES, noted] = move, value
    return noted + 1


@rule
def _hurry(s: State) -> int:
    """How near the round's end seems. It also grows in a round that drags, so that it ends."""
    shortest = _SHORT_HAND
    for seat in range(s.seats):
        if seat != s.mover:
            shortest = min(shortest, s.held[seat])
    dragging: int = max(s.turns - 2 * s.cards, 0)
    return _SHORT_HAND - shortest + dragging


@rule
def _follow_with_show(w: Weights, s: State, scout: int, hurry: int, rows: Array, noted: int) -> int:
    """Weigh a noted Scout with the best Show after it: a Scout & Show, or a duel's next turn."""
    pick, place = scout_of(rows[MOVES, scout])
    sketch, held = rows[SKETCH], s.held[s.mover] + 1
    sketch_scout(s, sketch, pick, place)
    end = _note_shows(sketch, held, strength_left(s, pick), rows, noted)
    if end == noted:
        return noted
    study(w, sketch, held, rows)
    best = _weigh_shows(w, held, _capture(s) * (s.on_table - 1), hurry, rows, noted, end)
    if is_duel(s):
        rows[VALUES, scout] += max(rows[VALUES, best] - w.no_show_yet, 0)
        return noted
    value = rows[VALUES, scout] + rows[VALUES, best] + _chip(w, s) + w.tile + hurry * w.hurry_tile
    return _note(rows, noted, rows[MOVES, scout] | rows[MOVES, best], value)


@rule
def _note_shows(hand: Array, held: int, to_beat: int, rows: Array, noted: int) -> int:
    """Note the hand's legal Shows. At each card, only the two longest.

    Each is written down, and kept only if it wins: a test for that could not be foreseen.
    """
    end, longest, step = noted, 0, 0
    last = NO_NUMBER
    for place in range(held):
        number = upper(hand[place])
        longest, step, last = extended(longest, step, number - last), number - last, number
        move = show_move(place + 1 - longest, longest)
        rows[MOVES, end], rows[MOVES, end + 1] = move, show_move(place + 2 - longest, longest - 1)
        end += min(shows_ending_at(number, longest, step, to_beat), 2)
    return end


@rule
def _weigh_shows(
    w: Weights, held: int, gain: int, hurry: int, rows: Array, start: int, end: int
) -> int:
    """Weigh these noted Shows of the hand last studied, and give the place of the best."""
    best, best_value = start, NO_MOVE
    for index in range(start, end):
        first, count = show_of(rows[MOVES, index])
        value = gain + (w.shown + hurry * w.hurry) * count
        value += w.shown_alone * (count == 1) + w.going_out * (count == held)
        value += gain_without(w, first, first + count, rows)
        rows[VALUES, index] = value
        best, best_value = index if value > best_value else best, max(value, best_value)
    return best


@rule
def _best_place(w: Weights, held: int, number: int, rows: Array) -> tuple[int, int]:
    """Where a scouted number does the hand last studied most good: by a card it fits, or last."""
    best, best_gain = held, NO_MOVE
    for place in range(held + 1):
        fits = is_near(number, place, rows) | is_near(number, place + 1, rows) | (place == held)
        gain = either(fits, gain_with(w, number, place, rows), NO_MOVE)
        best, best_gain = either(int(gain > best_gain), place, best), max(gain, best_gain)
    return best, best_gain
