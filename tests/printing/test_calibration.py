import json
import os
import shutil
from pathlib import Path

import numpy as np
import pytest

from cardkit import WrongCall
from cardkit.printing.offsets import parse_offset
from tests.printing.decks import cards_pdf, party
from tests.printing.readback import fonts_embedded, pages_of, pixels_of, text_of

SAMPLES = Path(__file__).parent / "samples"


def moves(**options):
    """How far an option, or a saved offset, moves a front and a back."""
    deck = party(1)
    moved, still = (pages_of(cards_pdf(deck, **options | o)) for o in ({}, {"offset": "0,0"}))
    return [
        (one.find(text)[0].x - other.find(text)[0].x, one.find(text)[0].y - other.find(text)[0].y)
        for one, other, text in zip(moved, still, ("Svar1", "SVARKORT"), strict=True)
    ]


def offsets_file():
    return Path(os.environ["CARDKIT_CONFIG"]) / "offsets.json"


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
def test_an_offset_moves_only_the_backs(backs):
    front, back = moves(offset="1.5,-2", backs=backs)
    assert front == (0, 0)
    assert back == pytest.approx((1.5, -2), abs=0.02)


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
@pytest.mark.parametrize("lang", ["da", "sv"])
def test_the_scales_read_the_offset_that_undoes_a_printers_error(cli, backs, lang):
    pdf = cli("calibrate", "--backs", backs, "--lang", lang, "--json").json["files"][0]["path"]
    assert fonts_embedded(pdf)
    assert "--offset X,Y --save" in text_of(pdf)
    dark = pixels_of(pdf, dpi=127)[..., 0] < 128
    cross = (dark.sum(0).argmax() / 5, dark.sum(1).argmax() / 5)
    assert cross == pytest.approx((105, 148.5), abs=0.3)
    # A printer that puts the back 5 mm too far left and up shows the cross at +5 on every scale.
    fives = np.array([word[1:] for word in pages_of(pdf)[1].find("+5")]) - 5
    on_cross = np.abs(fives - (105, 148.5)) < 0.2
    assert on_cross.sum(0).tolist() == [2, 2]


def test_a_saved_offset_serves_that_paper_and_edge_alone(cli):
    assert cli("calibrate", "--offset", "-1,2.5", "--save").status == 0
    assert moves()[1] == pytest.approx((-1, 2.5), abs=0.02)
    assert moves(preset="letter")[1] == moves(backs="short-edge")[1] == (0, 0)
    assert "X = -1.0 mm and Y = 2.5 mm" in cli("print", "deck").out
    assert "-1,2.5" in cli("calibrate").out


def test_print_saves_an_offset_too_and_keeps_the_others(cli):
    party(1)
    shutil.copy(SAMPLES / "offsets-1.json", offsets_file())
    assert cli("print", "deck", "--preset", "a3", "--offset", "1,1", "--save").status == 0
    assert len(json.loads(offsets_file().read_text())["offsets"]) == 3


def test_offsets_saved_in_format_1_still_work():
    shutil.copy(SAMPLES / "offsets-1.json", offsets_file())
    assert moves()[1] == pytest.approx((1.5, -2), abs=0.02)
    assert moves(preset="letter", backs="short-edge")[1] == pytest.approx((0, 0.5), abs=0.02)


@pytest.mark.parametrize(
    ("stored", "said"),
    [('{"format": 2}', "Upgrade"), ("{", "damaged"), ('{"format":1,"offsets":{"a":7}}', "damaged")],
)
def test_newer_or_damaged_offsets_are_refused(cli, stored, said):
    party(1)
    offsets_file().write_text(stored)
    [finding] = cli("print", "deck", "--json").found("unreadable-file")
    assert said in finding["message"]


@pytest.mark.parametrize("text", ["1.5,-2", "1,5;-2", "1,5 -2", "+1.5, −2 mm"])
def test_an_offset_is_read_as_people_write_it(text):
    assert parse_offset(text) == (1.5, -2)


@pytest.mark.parametrize("text", ["1", "1,5,2", "11,0", "a,b", "nan,0", ""])
def test_what_is_no_offset_is_refused(text):
    with pytest.raises(WrongCall):
        parse_offset(text)


@pytest.mark.parametrize("words", [["--save"], ["--preset", "fold"], ["--backs", "none"]])
def test_calibrate_refuses_what_makes_no_sense(cli, words):
    assert cli("calibrate", *words).status == 2


def test_calibrate_asks_for_a_paper_when_the_preset_has_no_second_side(cli):
    [finding] = cli("calibrate", "--preset", "fold", "--json").found("wrong-call")
    assert "Name your paper" in finding["message"]
