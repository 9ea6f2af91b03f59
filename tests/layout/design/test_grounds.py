"""Text that lies only partly on a ground that it can be read on."""

import pytest
from PIL import Image

from cardkit.drawing.colours import contrast
from cardkit.layout.design.runs import runs_of
from tests.layout.design.decks import designed, found, layout, pieces

TEXT = 'text = "{navn}"\nbox = [4, 40, 55, 10]\ncolour = "black"\nalign = "left"\nsize = 12'
FRAME = 'shape = "rectangle"\nbox = [42, 9, 20, 70]\noutline = "black"\noutline_width = 4'
CARDS = "navn\nUgle\nEn meget lang titel til kortet\n"
FAINT, HIDDEN = ("low-contrast", "cards.csv", 3, "navn"), ("text-overlap", "cards.csv", 3, "navn")


def dark(box, shape="rectangle"):
    return f'shape = "{shape}"\nbox = {box}\nfill = "#101030"'


@pytest.mark.parametrize(
    ("elements", "faults"),
    [
        ([dark([42, 0, 21, 88]), TEXT], [FAINT]),
        ([dark([40, 35, 20, 20], "ellipse"), TEXT], [FAINT]),
        ([dark([20, 45, 43, 20]), TEXT], [FAINT]),
        (['picture = "half.png"\nbox = [0, 0, 63, 88]', TEXT], [FAINT]),
        (
            [
                FRAME,
                TEXT,
            ],
            [FAINT],
        ),
        ([TEXT, dark([42, 0, 21, 88])], [HIDDEN]),
        ([dark([0, 48, 63, 20]), TEXT], []),
        ([dark([30, 0, 0.3, 88]), TEXT], []),
        ([dark([42, 0, 21, 88]), f'{TEXT}\nfill = "white"'], []),
        ([dark([42, 0, 21, 88]), f"{TEXT}\noverlap = true"], []),
    ],
)
def test_the_card_whose_text_reaches_a_dark_shape_is_named(elements, faults):
    folder = designed(layout(*elements), cards=CARDS)
    half = Image.new("RGB", (900, 1257), "white")
    half.paste("black", (600, 0, 900, 1257))
    half.save(folder / "half.png")
    assert found(folder) == faults


def test_text_that_runs_onto_a_dark_shape_of_the_standard_front():
    def faults(x):
        text = f'text = "Bryllup i Aarhus 2026"\nbox = [{x}, 60, 55, 6]\nalign = "left"'
        front = layout('part = "standard"', text)
        folder = designed(front, game="cards", cards="titel\nKo\n")
        return [fault[0] for fault in found(folder)]

    assert faults(5) == []
    assert faults(0.5) == ["low-contrast"]


def test_a_footer_follows_the_ground_that_it_is_on_or_is_reported():
    strip = dark([0, 76, 63, 12])
    folder = designed(layout(TEXT, strip, 'part = "footer"'), cards=CARDS)
    *_name, card_id = runs_of(pieces(folder)[0].front)
    assert (found(folder), contrast(card_id.text.colour, "#101030") > 4.5) == ([], True)
    folder = designed(layout(TEXT, strip, 'part = "footer"\ncolour = "black"'), cards=CARDS)
    assert [fault[0] for fault in found(folder)] == ["low-contrast"]
