import pytest

from tests.support import write_deck

ANSWERS = """id,text_da,text_sv,set
a1,Ål i gelé,Ål i gelé,jul
a2,Æbleskiver,Äppelmunkar,Jul
a3,En zebra,,
"""


@pytest.fixture
def deck():
    return write_deck(
        "deck", "party", points="id,text_da,text_sv\np1,Bag _?,Bak _?", answers=ANSWERS
    )


@pytest.mark.parametrize(
    ("options", "ids"),
    [
        ([], "p1 a1 a2 a3"),
        (["--search", "äPPEL"], "a2"),
        (["--set", "JUL"], "a1 a2"),
        (["--missing", "sv"], "a3"),
        (["--sort", "text"], "p1 a3 a2 a1"),
        (["--sort", "text", "--lang", "sv"], "p1 a3 a1 a2"),
    ],
)
def test_list_picks_and_orders_the_cards_of_a_deck_too_small_to_play(cli, deck, options, ids):
    result = cli("list", deck, "--json", *options)
    assert (result.status, result.json["ok"]) == (0, True)
    assert [card["id"] for card in result.json["cards"]] == ids.split()


def test_list_gives_the_documented_keys(cli, deck):
    expected = {"kind": "point", "id": "p1", "file": "points.csv", "row": 2, "copies": 1}
    expected |= {"text": {"da": "Bag ___?", "sv": "Bak ___?"}, "pick": 1, "bonus": None}
    assert cli("list", deck, "--json").json["cards"][0].items() >= expected.items()


def test_strict_fails_on_a_warning(cli):
    deck = write_deck("deck", "party", "expansion = true", answers=ANSWERS)
    assert cli("validate", deck).status == 0
    result = cli("validate", deck, "--strict", "--json")
    assert (result.status, result.json["ok"]) == (1, False)


def test_a_card_cannot_steer_the_terminal(cli):
    deck = write_deck("deck", "party", "expansion = true", answers="text\n[red]A\x1b[2J\n")
    printed = cli("list", deck).out
    assert "[red]A" in printed
    assert "\x1b" not in printed


def test_reading_commands_write_nothing_in_the_deck(cli, deck):
    before = {path: path.read_bytes() for path in deck.iterdir()}
    for command in ("list", "validate", "playtest", "print", "build"):
        cli(command, deck)
    assert {path: path.read_bytes() for path in deck.iterdir()} == before


def test_an_unknown_set_lists_nothing_and_names_those_that_exist(cli, deck):
    result = cli("list", deck, "--set", "nope", "--json")
    assert (result.status, result.json["cards"]) == (0, [])
    assert result.found("unknown-set")[0]["message"].endswith("these sets: “jul”.")
    assert not cli("list", deck, "--set", "JUL", "--json").found("unknown-set")
