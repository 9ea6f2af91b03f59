"""A deck of one table, for tests of how that table is read."""

import shutil

import cardkit
from tests.support import write_deck

GAME_OF = {
    "points": "party",
    "answers": "party",
    "faces": "guess-who",
    "pairs": "scout",
    "ranks": "go-fish",
}


def load_table(content, file="answers.csv", settings=""):
    shutil.rmtree("deck", ignore_errors=True)
    folder = write_deck("deck", GAME_OF[file.partition(".")[0]], f"expansion = true\n{settings}")
    (folder / file).write_bytes(content if isinstance(content, bytes) else content.encode())
    return cardkit.load_deck(folder)


def texts(deck):
    return [card.label("da") for card in deck.cards]


def found(deck):
    return sorted((f.row or 0, f.severity, f.code) for f in deck.findings)
