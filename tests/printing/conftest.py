import pytest

from cardkit import load_deck
from tests.support import ROOT, write_deck

# Few enough to leave a sheet lopsided on every paper.
_ROWS = {
    "party": ("points", 5),
    "guess-who": ("faces", 3),
    "scout": ("pairs", 5),
    "go-fish": ("ranks", 1),
}


@pytest.fixture
def small_decks(tmp_path):
    """The first cards of a game's starter deck."""

    def make(game):
        name, count = _ROWS[game]
        rows = (ROOT / "decks" / game / f"{name}.csv").read_bytes().splitlines(keepends=True)
        tables = {name: b"".join(rows[: count + 1])}
        settings = 'expansion = true\nlanguages = ["da", "sv"]'
        if game == "go-fish":
            tables, settings = {name: "name,copies\nHval,2\n"}, settings + "\nrules.set_size = 2"
        return load_deck(write_deck(tmp_path / game, game, settings, **tables))

    return make
