"""What must hold for any game, on its starter deck at every player count and house rule."""

import random
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from cardkit.deck.load import load_deck
from cardkit.deck.model import Wording
from cardkit.deck.settings import Choice, Flag
from cardkit.deck.validation import playable_counts
from cardkit.games import GAMES
from cardkit.paths import STARTER_DECKS
from cardkit.simulation.engine import RESUME
from cardkit.simulation.lab import Lab
from cardkit.simulation.recording import Recording
from tests.simulation.toy import toy_deck

SEED = 7

every_game = pytest.mark.parametrize("game", [*GAMES, "toy"])


@cache
def starter(game):
    return toy_deck() if game == "toy" else load_deck(STARTER_DECKS / game)


def rule_changes(deck):
    for setting in deck.game.settings:
        if isinstance(setting, Choice | Flag):
            values = setting.values if isinstance(setting, Choice) else (True, False)
            yield from ({setting.name: v} for v in values if v != deck.rules[setting.name])


@cache
def tables(game):
    """Short games, with the bots that are not slow taking the seats in turn."""
    match_type = starter(game).game.match_type()
    deck = starter(game).with_rules({match_type.pace_setting: 20 if game == "toy" else 3})
    least, most = deck.game.player_limits
    chosen = [(deck, players) for players in {*playable_counts(deck), least, most}]
    for change in rule_changes(deck):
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
    return np.concatenate(list(Lab(games, SEED, jobs).rows(match)))


def next_move(match, drive, state, data):
    prepared = match.prepared.copy()
    prepared[0] = state
    prepared[0].move_cap = state.moves + 1
    moves, rows = np.zeros(state.moves + 1, np.int64), np.zeros(1, match.engine.row)
    drive(*match.engine.arguments(prepared, copied(match, data), 0, RESUME, rows, moves))
    return moves[-1]


def copied(match, data):
    copies = {name: getattr(data, name).copy() for name in match.scratch}
    return data._replace(**copies) if copies else data


def seated_with(match, state, bot):
    states = match.prepared.copy()
    states[0] = state
    states[0].bots[:] = match.bot_names.index(bot)
    return states[0]


@every_game
def test_games_end(game):
    for match in tables(game):
        for bot in set(match.bots):
            rows = all_rows(match.varied(bots=[bot]), 50)
            assert not rows["stalled"].any(), (match.players, match.deck.rules, bot)
            assert (rows["endings"].sum(axis=1) >= 1).all()
            assert (rows["winners"] > 0).all()


@every_game
def test_cards_are_conserved_and_a_replay_is_the_game_played(game):
    for match in tables(game):
        recording = Recording(match, SEED, 3)
        last = recording.opening
        cards = sorted(match.all_cards(last, recording.data))
        assert cards
        for step in recording.steps():
            last = step.after
            assert sorted(match.all_cards(last, recording.data)) == cards
        assert last.over
        match.engine.finish(last, recording.data)
        played = all_rows(match, 4)[3]
        assert recording.result == played
        assert (last.length, *last.scores) == (played["length"], *played["scores"])


@every_game
def test_compiled_equals_uncompiled(game):
    """Plain Python also checks every index, which compiled code does not."""
    for match in tables(game):
        rows = np.zeros(1, match.engine.row)
        arguments = match.engine.arguments(match.prepared, match.own_data(), SEED, 0, rows)
        match.engine.uncompiled(*arguments)
        assert rows == all_rows(match, 1), (match.players, match.deck.rules, match.bots)


@every_game
def test_slow_bots_choose_alike_compiled_and_uncompiled(game):
    match = tables(game)[0]
    recording = Recording(match, SEED, 0)
    # Near the end, where looking ahead is cheapest.
    state = [step.before for step in recording.steps()][-1]
    for bot in match.bot_names:
        seated = seated_with(match, state, bot)
        drivers = (match.engine.uncompiled, match.engine.driver(recording.data))
        assert len({next_move(match, drive, seated, recording.data) for drive in drivers}) == 1


@every_game
def test_hidden_cards_change_no_decision(game):
    rng = random.Random(SEED)
    disguised = 0
    for match in tables(game):
        recording = Recording(match, SEED, 1)
        drive = match.engine.driver(recording.data)
        moments = set(rng.sample(range(len(recording.moves)), min(len(recording.moves), 12)))
        for moment, step in enumerate(recording.steps()):
            if moment not in moments or step.after.over:
                continue
            for bot in match.bot_names:
                plain, other = (seated_with(match, step.after, bot) for _twice in range(2))
                data = copied(match, recording.data)
                match.disguise(other, data, rng)
                disguised += other != plain or not all(map(np.array_equal, data, recording.data))
                other.deal[0] = rng.getrandbits(62)  # the shuffles to come are hidden too
                expected = next_move(match, drive, plain, recording.data)
                assert next_move(match, drive, other, data) == expected, (bot, match.deck.rules)
    assert disguised > 20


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
