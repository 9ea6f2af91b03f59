"""Games and moves a CPU second in a whole playtest on one core: four random players."""

import json
import sys
import time

import cardkit

deck, games = cardkit.load_deck(sys.argv[1]), int(sys.argv[2])
cardkit.playtest(deck, players=4, games=10, bots=["random"])  # loads the compiled rules

began = time.process_time()
result = cardkit.playtest(deck, players=4, games=games, bots=["random"], jobs=1)
rate = games / (time.process_time() - began)
length = result.to_json()[0]["length"]["mean"]
print(json.dumps({"games": rate, "moves": rate * length}))
