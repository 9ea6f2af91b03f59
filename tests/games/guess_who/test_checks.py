import pytest

from cardkit.deck.load import load_deck
from cardkit.games.guess_who.cards import Cast
from tests.games.guess_who.casts import (
    deck_of,
    findings,
    folder_of,
    random_columns,
)
from tests.support import write_deck

EIGHT = {"hat": "x,x,x,x,,,,", "glasses": "x,x,,,x,x,,", "freckles": "x,,x,,x,,x,"}


def places(deck):
    return [(each.severity, each.code, each.row, each.column) for each in findings(deck)]


def test_the_starter_deck_has_24_faces_and_no_warnings(cli):
    result = cli("validate", "guess-who", "--strict", "--json")
    assert (result.status, result.json["findings"]) == (0, [])
    assert len(Cast.of(load_deck("guess-who")).faces) == 24


def test_a_sound_cast_has_no_findings():
    assert places(deck_of(EIGHT)) == []


def test_lookalikes_are_named_as_groups_at_their_last_row():
    deck = deck_of({"hat": "x,,x,,x"}, names=["Ada", "Bo", "Cy", "Di", "Ed"])
    pair, three = findings(deck, "indistinguishable")
    assert (pair.row, three.row, pair.is_error) == (5, 6, True)
    assert "“Bo” and “Di”" in pair.message
    assert "“Ada”, “Cy” and “Ed”" in three.message


def test_names_alone_tell_nobody_apart():
    (found,) = findings(deck_of("name\nAda\nBo\n"))
    assert (found.code, "Fill in columns" in found.message) == ("indistinguishable", True)


def test_the_same_name_twice():
    assert places(deck_of({"hat": "x,"}, names=["Åse", " åSE"])) == [
        ("error", "duplicate", 3, "name")
    ]
    faces = "name_da,name_sv,hat\nMor,Mamma,x\nMutter,Mamma,\n"
    in_swedish = load_deck(write_deck("two", "guess-who", faces=faces))
    assert places(in_swedish) == [("error", "duplicate", 3, "name_sv")]


@pytest.mark.parametrize("faces", ["name,hat\n", "name,hat\nAda,x\n"])
def test_fewer_than_two_faces(faces):
    assert [(each.code, each.is_error) for each in findings(deck_of(faces))] == [
        ("too-few-cards", True)
    ]


def test_more_than_64_faces():
    assert findings(deck_of(random_columns(1, 65, 7)), "limit-exceeded")
    assert not findings(deck_of(random_columns(1, 64, 7)), "limit-exceeded")


@pytest.mark.parametrize("cell", ["yes", "no", ""])
def test_a_trait_that_all_or_none_have(cell):
    assert places(deck_of(EIGHT | {"scarf": [cell] * 8})) == [
        ("warning", "useless-trait", 1, "scarf")
    ]


def test_an_empty_column_is_told_what_to_hold():
    (found,) = findings(deck_of(EIGHT | {"eye colour": [""] * 8}))
    assert "“brown”, “blue”, “green” or “grey”" in found.message


def test_a_column_that_looks_like_a_comment_gives_nobody_away():
    deck = deck_of(EIGHT | {"about": [f"likes {thing}" for thing in "abcdefgg"]})
    assert {each.code for each in findings(deck)} == {"unlikely-trait", "undrawn-trait"}


@pytest.mark.parametrize("cells", [",,x,,,,,", "x,x,,x,x,x,x,x"])
def test_a_face_that_one_question_gives_away(cells):
    assert places(deck_of(EIGHT | {"scarf": cells})) == [("warning", "uneven-face", 4, "scarf")]


def test_a_face_that_takes_far_more_or_fewer_questions():
    """Ten pairs have a column each; a pair that has them all is found much sooner."""
    ring = {f"t{n}": ["x" * ((row - n) % 20 < 2) for row in range(20)] for n in range(0, 20, 2)}
    deck = deck_of(ring | {"odd": ["x" * (row % 2) for row in range(20)]})
    assert not findings(deck, "uneven-face")  # by symmetry, all are equally hard
    few = {f"t{n}": ["x" * (row // 2 == n or row >= 20) for row in range(22)] for n in range(10)}
    odd = {"odd": ["x" * (row % 2) for row in range(22)]}
    uneven = findings(deck_of(few | odd), "uneven-face")
    assert [each.row for each in uneven] == [22, 23]
    assert "“Face 21” takes 3.0 questions to find" in uneven[0].message


def test_an_empty_cell_among_categories():
    assert places(deck_of(EIGHT | {"hair": "red,red,red,,black,black,black,black"})) == [
        ("warning", "empty-cell", 5, "hair")
    ]


def test_an_empty_cell_beside_none_counts_as_none_and_says_so():
    deck = deck_of({"hair": "red,none,"})
    assert [each.row for each in findings(deck, "indistinguishable")] == [4]
    assert "counts as “none”" in findings(deck, "empty-cell")[0].message


def test_a_typing_slip_among_yes_and_no():
    (found,) = findings(deck_of({"hat": "yes,no,yse"}), "mixed-trait")
    assert (found.row, found.column) == (4, "hat")


@pytest.mark.parametrize(("header", "cells"), [("hår", "rød,rødt,sort"), ("køn", "kvinde,K,mand")])
def test_photos_told_apart_by_a_spelling_alone(header, cells):
    deck = deck_of({"image": "a.jpg,b.jpg,c.jpg", header: cells})
    assert places(deck) == [("warning", "mixed-trait", 3, header)]


def test_a_lone_girl_among_women_is_told_that_the_words_differ():
    deck = deck_of({"kön": "kvinna,kvinna,kvinna,tjej,man,man,man"})
    (found,) = findings(deck, "uneven-face")
    assert found.row == 5
    assert "“tjej” and “kvinna” count as different answers" in found.message


def test_two_columns_of_one_name_and_one_of_none():
    deck = deck_of("name,Hat,hat,,scarf\nAda,x,,a,\nBo,,x,b,x\n")
    assert {each.code for each in findings(deck)} == {"duplicate-column", "unnamed-column"}


def test_a_photo_that_is_missing_broken_or_outside_the_deck(cli, tmp_path):
    folder = folder_of({"image": "gone.jpg,broken.jpg,../out.jpg", "hair": "red,black,brown"})
    (folder / "broken.jpg").write_text("no picture")
    (tmp_path / "out.jpg").write_text("no picture")
    result = cli("validate", folder, "--json")
    assert (result.status, [each["row"] for each in result.found("bad-image")]) == (1, [2, 3, 4])


def test_an_expansion_is_checked_on_the_board_of_its_base():
    base = folder_of(EIGHT)
    faces = "name,Hat,GLASSES,freckles,scarf\nNew,x,x,x,\nFace 2,,,,x\n"
    found = {each.code: each for each in findings(deck_of(faces, f'base = "../{base.name}"'))}
    assert "“Face 1” and “New”" in found["indistinguishable"].message
    assert found["duplicate"].row == 3
    assert "The base has no column “scarf”" in found["empty-cell"].message


def test_an_expansion_alone_needs_no_size():
    assert places(deck_of({"hat": ["x"]}, "expansion = true")) == []
