"""Games and moves a CPU second in OpenSpiel's C++ loop: Go Fish, four random players."""

import json
import sys
import time

import pyspiel

games = int(sys.argv[1])
game = pyspiel.load_game("go_fish", {"players": 4, "initial_cards": 5})
bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]

began = time.process_time()
for seed in range(games):
    pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
rate = games / (time.process_time() - began)

# Counted apart, so that reading the history is not timed. A card dealt or drawn is no move.
SAMPLE = 2_000
moves = 0
for seed in range(SAMPLE):
    state = game.new_initial_state()
    pyspiel.evaluate_bots(state, bots, seed)
    moves += sum(action.player >= 0 for action in state.full_history())
print(json.dumps({"games": rate, "moves": rate * moves / SAMPLE}))
