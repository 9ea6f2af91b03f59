import math
from xml.etree import ElementTree

import pytest

from cardkit.drawing.backends import pdf
from cardkit.drawing.backends.svg import to_svg
from cardkit.drawing.outlines import segments
from cardkit.drawing.shapes import Box, Drawing
from cardkit.drawing.text.fitting import TextStyle, set_text
from tests.printing.readback import objects_of, pixels_of


@pytest.mark.parametrize(
    ("short", "plain"),
    [
        ("m1 2 3 0v4h-3z l1 1", "M1 2L4 2L4 6L1 6ZL2 3"),
        ("M0 0c1 1 2 1 3 0s2-1 3 0", "M0 0C1 1 2 1 3 0C4 -1 5 -1 6 0"),
        ("M0 0q3 3 6 0t6 0", "M0 0C2 2 4 2 6 0C8 -2 10 -2 12 0"),
    ],
)
def test_short_path_commands_mean_what_they_do_in_svg(short, plain):
    assert list(segments(short)) == list(segments(plain))


@pytest.mark.parametrize(
    ("path", "area"),
    [
        ("M10 50A40 20 0 0 1 90 50Z", math.pi * 400),
        ("M50 50H80A30 30 0 1 1 50 20Z", math.pi * 675),
        ("M50 50H80A30 30 0 0 0 50 20Z", math.pi * 225),
        ("M10 50A1 1 0 0 0 90 50Z", math.pi * 800),
    ],
)
def test_arcs_enclose_their_true_area(path, area, tmp_path):
    page = Drawing(100, 100)
    page.path(path, fill="#000")
    (tmp_path / "arc.pdf").write_bytes(pdf.render([page]))
    dark = (255 - pixels_of(tmp_path / "arc.pdf", dpi=127)[..., 0]) / 255
    assert dark.sum() / 25 == pytest.approx(area, rel=0.015)


def test_a_part_with_no_text_is_stored_once_and_lists_no_fonts(tmp_path):
    part, page = Drawing(), Drawing(100, 100)
    part.circle(0, 0, 4, fill="#000")
    part.circle(0, 0, 2, fill="#fff")
    for x in (20, 50, 80):
        page.place(part, x, 50)
    (tmp_path / "parts.pdf").write_bytes(pdf.render([page]))
    streams = (o["stream"]["dict"] for o in objects_of("parts.pdf").values() if "stream" in o)
    assert [keys["/Resources"] for keys in streams if keys.get("/Subtype") == "/Form"] == [{}]
    assert pixels_of("parts.pdf", dpi=127)[250, [115, 265, 415]].max() == 0


def test_svg_keeps_a_cards_text_as_text():
    card = Drawing(63, 88)
    set_text(card, "<script>&amp;", Box(0, 0, 63, 10), TextStyle(), "en")
    svg = ElementTree.fromstring(to_svg(card))
    assert "".join(svg.itertext()) == "<script>&amp;"
