"""`cardkit layout`."""

import pytest

from tests.layout.design.decks import pieces
from tests.support import write_deck

CARDS = "spørgsmål,svar,pile\nHvem?,Mig,Let\nHvor?,Her,Svær\n"


def looks(folder):
    return [(piece.front.digest(), piece.back.digest()) for piece in pieces(folder)]


def test_a_copy_draws_what_the_bundled_layout_did(cli):
    folder = write_deck("deck", "cards", '# mine\n[style]\nfront = "question"', cards=CARDS)
    before = looks(folder)
    assert cli("layout", folder, "--json").json["written"] == [
        "front.toml",
        "back.toml",
        "deck.toml",
    ]
    assert looks(folder) == before
    assert "# mine" in (folder / "deck.toml").read_text()
    assert cli("layout", folder, "--json").json["written"] == []
    (folder / "back.toml").write_text((folder / "back.toml").read_text().replace('"!"', '"="'))
    assert looks(folder) != before


@pytest.mark.parametrize(
    "style", ["", "style = { ids = false }", "style.ids = false", "[style.piles.let]\nids = false"]
)
def test_a_layout_for_one_pile(cli, style):
    folder = write_deck("deck", "cards", style, cards=CARDS)
    before = looks(folder)
    assert cli("layout", folder, "picture", "--pile", "LET").status == 0
    assert [a == b for a, b in zip(before, looks(folder), strict=True)] == [False, True]


def test_no_file_is_replaced(cli):
    folder = write_deck("deck", "cards", cards=CARDS)
    (folder / "Front.toml").write_text("mine")
    assert cli("layout", folder, "figures", "--json").json["layouts"] == {"front": "front-2.toml"}
    assert (folder / "Front.toml").read_text() == "mine"


def test_what_is_refused(cli):
    folder = write_deck("deck", "cards", cards=CARDS)
    assert "“question”" in cli("layout", folder, "qestion").err
    assert cli("layout", folder, "poster").status == 2
    assert cli("layout", "party", "poster", "--json").found("cannot-edit")
    assert not list(folder.glob("front*"))


def test_an_expansion_is_told_which_layouts_are_its_bases(cli):
    cli("new", "party", "box")
    assert "base's cards" not in cli("layout", "box", "wedding").out + cli("layout", "box").out
    write_deck("more", "party", 'base = "../box"', answers="text\nEn ged\n")
    said = " ".join(cli("layout", "more").out.split())
    assert "A change in ../box/front.toml or ../box/back.toml changes the base's cards" in said
    assert "A change in ../box/front.toml changes" in cli("layout", "more", "pattern").out
    assert "base's cards" not in cli("layout", "more", "poster").out
