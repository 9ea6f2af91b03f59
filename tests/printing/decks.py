"""Small decks to print."""

import csv
import io
from functools import cache

from cardkit import load_deck, print_deck
from tests.support import write_deck

GAMES = ("party", "guess-who", "scout", "go-fish")


def table(*rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def party(answers, settings="", folder="deck", points=()):
    """An expansion, which may have any size. A count gives the answers Svar1 to SvarN."""
    texts = [f"Svar{n + 1}" for n in range(answers)] if isinstance(answers, int) else answers
    tables = {"answers": table(["id", "text"], *((f"a{n}", t) for n, t in enumerate(texts, 1)))}
    if points:
        tables["points"] = table(["id", "text"], *((f"p{n}", t) for n, t in enumerate(points, 1)))
    return load_deck(write_deck(folder, "party", f"expansion = true\n{settings}", **tables))


def pictured(*images, focus=""):
    """A Go Fish expansion with a pair of cards for each picture."""
    rows = [(f"Fisk{n}", 2, image, focus) for n, image in enumerate(images)]
    ranks = table(["name", "copies", "image", "focus"], *rows)
    return load_deck(
        write_deck("deck", "go-fish", "expansion = true\nrules.set_size = 2", ranks=ranks)
    )


@cache
def starter(game):
    return load_deck(game)


def some_ids(game):
    """The first card and the last, which in the party game are of different piles."""
    cards = starter(game).cards
    return [cards[0].id, cards[-1].id]


def paths(printed, role):
    return [file.path for file in printed.files if file.role == role]


def cards_pdf(deck, **options):
    [path] = paths(print_deck(deck, **options), "cards")
    return path


def codes(findings):
    return [finding.code for finding in findings]
