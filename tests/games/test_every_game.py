"""What must hold for any game, on its starter deck at every player count and house rule."""

import os
import random
import subprocess
import sys
import zlib
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from cardkit.deck.checks.cards import playable_counts
from cardkit.deck.load import load_deck
from cardkit.deck.registry import PLAYED_GAMES
from cardkit.deck.settings import Choice, Flag
from cardkit.deck.table import Wording
from cardkit.engine.loop import RESUME, Engine
from cardkit.engine.match import match_class
from cardkit.engine.recording import Recording
from cardkit.paths import STARTER_DECKS
from cardkit.simulation.runner import Runner
from tests.games.go_fish.tables import quartets, threes
from tests.simulation import toy
from tests.support import ROOT

SEED = 7
# Settings that are numbers, and so are not tried by themselves: the players, and the rules.
NUMBERED_RULES = {
    "scout": [
        (6, {"hand_size": 7}),
        (2, {"hand_size": 8, "points_per_chip": 3}),
        (4, {"hand_size": 8, "points_per_card": 5, "points_per_chip": 0, "penalty_per_card": 0}),
    ]
}

every_game = pytest.mark.parametrize("game", [*PLAYED_GAMES, "toy"])


@cache
def starter(game):
    return toy.toy_deck() if game == "toy" else load_deck(STARTER_DECKS / game)


def other_decks(game, change):
    """Decks and player counts for a house rule that the starter deck's cards do not suit."""
    if (game, change) == ("go-fish", {"variant": "quartets"}):
        return [(quartets(), 2), (quartets(), 5), (quartets(5, 6), 3), (quartets(7, 2), 6)]
    return [(threes(), 4)] if (game, change) == ("go-fish", {"set_size": 3}) else []


def rule_changes(deck):
    for setting in deck.game.settings:
        if isinstance(setting, Choice | Flag):
            values = setting.values if isinstance(setting, Choice) else (True, False)
            yield from ({setting.name: v} for v in values if v != deck.rules[setting.name])


@cache
def tables(game):
    """Short games, with the bots that are not slow taking the seats in turn."""
    match_type = match_class(starter(game).game)
    deck = starter(game).with_rules({match_type.pace_setting: 20 if game == "toy" else 3})
    least, most = deck.game.player_limits
    numbered = [(deck.with_rules(rules), n) for n, rules in NUMBERED_RULES.get(game, ())]
    limits = {least, most} - {players for _varied, players in numbered}
    chosen = [(deck, players) for players in {*playable_counts(deck), *limits}] + numbered
    for change in rule_changes(deck):
        if others := other_decks(game, change):
            chosen += [(other.with_rules({match_type.pace_setting: 3}), n) for other, n in others]
            continue
        varied = deck.with_rules(change)
        counts = playable_counts(varied)
        chosen.append((varied, counts[len(counts) // 2]))
    bots = [bot for bot in match_type.bot_names if bot not in match_type.slow_bots]
    matches = []
    for turn, (varied, players) in enumerate(chosen):
        seats = range(match_type(varied, players).seats)
        matches.append(match_type(varied, players, [bots[(turn + s) % len(bots)] for s in seats]))
    return matches


def all_rows(match, games, jobs=1):
    return np.concatenate(list(Runner(games, SEED, jobs).rows(match)))


def position(match, state, data, bot):
    """Copies of a state and its side arrays, with this bot in every seat."""
    states = match.prepared.copy()
    states[0] = state
    states[0].bots[:] = match.bot_names.index(bot)
    arrays = with_bot(match, bot).own_data()
    scratch = {name: getattr(data, name).copy() for name in match.scratch}
    return states[0], arrays._replace(**scratch) if scratch else arrays


@cache
def with_bot(match, bot):
    return match.varied(bots=[bot])


def next_move(match, drive, state, data):
    prepared = match.prepared.copy()
    prepared[0] = state
    prepared[0].move_cap = state.moves + 1
    moves, rows = np.zeros(state.moves + 1, np.int64), np.zeros(1, match.engine.row)
    drive(*match.engine.arguments(prepared, data, 0, RESUME, rows, moves))
    return moves[-1]


def check_games_end(match):
    for bot in set(match.bots):
        rows = all_rows(with_bot(match, bot), 50)
        assert not rows["stalled"].any(), ("stalls", match.players, match.deck.rules, bot)
        assert (rows["endings"].sum(axis=1) >= 1).all()
        assert (rows["winners"] > 0).all()


def check_cards_and_replay(match):
    recording = Recording(match, SEED, 3)
    last = recording.opening
    cards = sorted(match.all_cards(last, recording.data))
    assert cards
    for step in recording.steps():
        last = step.after
        assert sorted(match.all_cards(last, recording.data)) == cards, "cards changed"
    assert last.over
    match.engine.finish(last, recording.data)
    played = all_rows(match, 4)[3]
    assert recording.result == played
    assert (last.length, *last.scores) == (played["length"], *played["scores"])


def check_hidden_cards(match, drive, bots):
    rng = random.Random(SEED)
    recording = Recording(match, SEED, 1)
    moments = set(rng.sample(range(len(recording.moves)), min(len(recording.moves), 12)))
    for moment, step in enumerate(recording.steps()):
        if moment not in moments or step.after.over:
            continue
        for bot in bots:
            plain, other = (position(match, step.after, recording.data, bot) for _both in range(2))
            match.disguise(*other, rng)
            other[0].deal[0] = rng.getrandbits(62)  # the shuffles to come are hidden too
            moves = {next_move(match, drive, *seen) for seen in (plain, other)}
            assert len(moves) == 1, (f"{bot} cheats", match.players, match.deck.rules)


def choosing_by(engine, choose):
    """An uncompiled driver with other bots."""
    rules = (engine.start, choose, engine.apply, engine.finish)
    return Engine("planted", engine.state, *rules).uncompiled


@every_game
def test_games_end(game):
    for match in tables(game):
        check_games_end(match)


@every_game
def test_cards_are_conserved_and_a_replay_is_the_game_played(game):
    for match in tables(game):
        check_cards_and_replay(match)


@every_game
def test_compiled_equals_uncompiled(game):
    """Plain Python also checks every index, which compiled code does not."""
    for match in tables(game):
        rows = np.zeros(1, match.engine.row)
        arguments = match.engine.arguments(match.prepared, match.own_data(), SEED, 0, rows)
        match.engine.uncompiled(*arguments)
        assert rows == all_rows(match, 1), (match.players, match.deck.rules, match.bots)


def test_no_rule_reaches_outside_an_array_or_counts_from_its_end():
    """Plain Python lets a negative index pass, where compiled code would read other memory."""
    script = (
        "from tests.games.test_every_game import *\n"
        "for match in (match for game in PLAYED_GAMES for match in tables(game)):\n"
        "    all_rows(match, 200)\n"
        "    for bot in match.slow_bots:\n"
        "        all_rows(with_bot(match, bot), 1)\n"
    )
    settings = os.environ | {"NUMBA_BOUNDSCHECK": "1"}
    subprocess.run([sys.executable, "-c", script], env=settings, cwd=ROOT, check=True)


@every_game
def test_slow_bots_choose_alike_compiled_and_uncompiled(game):
    match = tables(game)[0]
    recording = Recording(match, SEED, 0)
    # Near the end, where looking ahead is cheapest.
    state = [step.before for step in recording.steps()][-1]
    for bot in match.bot_names:
        drivers = (match.engine.uncompiled, match.engine.driver(recording.data))
        moves = [
            next_move(match, drive, *position(match, state, recording.data, bot))
            for drive in drivers
        ]
        assert moves[0] == moves[1], bot


@every_game
def test_hidden_cards_change_no_decision(game):
    for match in tables(game):
        check_hidden_cards(match, match.engine.driver(match.own_data()), match.bot_names)


@every_game
def test_a_bot_swayed_by_hidden_cards_is_caught(game):
    """This also shows that each game's `disguise` changes something."""
    engine = tables(game)[0].engine

    def swayed(s, data):
        table = np.array([s], engine.state)
        table["deal"] = 0
        s.bot_rng[0] = zlib.crc32(table.tobytes())
        return engine.choose(s, data)

    with pytest.raises(AssertionError, match="random cheats"):
        for match in tables(game):
            check_hidden_cards(match, choosing_by(engine, swayed), ["random"])


def test_a_bot_that_peeks_at_the_next_hand_is_caught():
    def peeking(s, data):
        return 1 if s.hands[(s.mover + 1) % s.seats, 0] > 3 else 0

    match = tables("toy")[0]
    check_hidden_cards(match, choosing_by(match.engine, toy.choose), ["sensible"])
    with pytest.raises(AssertionError, match="sensible cheats"):
        check_hidden_cards(match, choosing_by(match.engine, peeking), ["sensible"])


def test_a_card_that_changes_is_caught(monkeypatch):
    def forging(s, data, move):
        toy.apply(s, data, move)
        s.hands[0, 0] += 1

    monkeypatch.setattr(toy.ToyMatch.engine, "apply", forging)
    with pytest.raises(AssertionError, match="cards changed"):
        check_cards_and_replay(tables("toy")[0])


def test_a_game_that_never_ends_is_caught():
    with pytest.raises(AssertionError, match="stalls"):
        check_games_end(toy.ToyMatch(toy.toy_deck([0], recycle=True), 2))


@every_game
def test_a_game_does_not_depend_on_those_before_it(game):
    for match in tables(game):
        together = all_rows(match, 24)
        assert (all_rows(match, 24, jobs=24) == together).all()


@every_game
def test_row_order_and_wording_change_no_game(game):
    match = tables(game)[0]
    cards = [
        replace(card, row=row, id=f"x{row}", wording=card.wording and Wording(shared=f"t{row}"))
        for row, card in enumerate(reversed(match.deck.cards), 2)
    ]
    edited = type(match)(replace(match.deck, cards=tuple(cards)), match.players, match.bots)
    assert edited.fingerprint == match.fingerprint
    shorter = match.varied({match.pace_setting: 1})
    assert shorter.fingerprint != match.fingerprint
