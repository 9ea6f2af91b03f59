"""What a layout's elements draw."""

import pytest
from PIL import Image

from cardkit import load_deck
from cardkit.drawing.backends import pdf
from cardkit.drawing.shapes import BLEED, SAFE, Box, Size
from cardkit.layout.design.geometry import Scale
from cardkit.layout.design.preview import preview_card
from cardkit.layout.design.runs import runs_of
from tests.layout.design.decks import (
    NAME,
    colour_at,
    designed,
    found,
    layout,
    middle_of,
    pictures,
    pieces,
    shapes,
    words,
)

# Frozen: a layout of format 1 must keep drawing this.
FORMAT_1 = """format = 1
[[element]]
picture = "{image}"
box = [0, 0, 63, 44]
[[element]]
shape = "rectangle"
box = [4, 46, 55, 10]
fill = "{farve}"
[[element]]
text = "{navn}"
box = [4, 46, 55, 10]
size = 14
[[element]]
text = "Sjælden"
box = [4, 78, 55, 6]
when = { type = "sjælden" }
"""


def test_a_layout_of_format_1():
    cards = "navn_da,navn_sv,farve,type,billede\nRæv,Räv,#ffe0a0,SJÆLDEN,a.png\nUgle,Uggla,navy,,\n"
    folder = designed(FORMAT_1, cards=cards)
    Image.new("RGB", (900, 900), "red").save(folder / "a.png")
    fox, owl = (piece.front for piece in pieces(folder, "sv"))
    assert (words(fox), words(owl), found(folder)) == ("Räv Sjælden", "Uggla", [])
    assert pictures(fox)[0].box == (-BLEED, -BLEED, 63 + 2 * BLEED, 44 + BLEED)
    assert pictures(owl) == []
    assert [colour_at(fox, x, 47) for x in (3.9, 4.1, 58.9, 59.1)] == [None, *["#ffe0a0"] * 2, None]
    name = next(runs_of(owl))
    assert (name.text.size, name.text.colour) == (14, "#ffffff")
    assert middle_of(name) == pytest.approx((31.5, 51), abs=0.6)


@pytest.mark.parametrize(
    ("condition", "shown"),
    [
        ('when = { n = "Rare" }', "A"),
        ('when = { n = ["rare", 2] }', "AB"),
        ('when = "n"', "ABC"),
        ("when = { n = true }", "AB"),
        ('when = { n = "" }', "D"),
        ('unless = { n = "rare" }', "BCD"),
        ('when = { n = "rare", navn = "B" }', ""),
    ],
)
def test_conditions(condition, shown):
    front = layout('shape = "star"\nbox = [9, 9, 9, 9]', f"{NAME}\n{condition}")
    folder = designed(front, cards='navn,n\nA,RARE\nB,"2,0"\nC,0\nD,\n')
    assert "".join(words(piece.front) for piece in pieces(folder)) == shown


def test_any_value_comes_from_a_column():
    text = 'text = "{{{navn}}}"\nbox = [4, "{y}", 55, 10]\nsize = "{pt}"\nalign = "{side}"'
    folder = designed(layout(text), cards='navn,y,pt,side\nA,"20,5",18,right\nB,60,,left\n')
    first, second = (next(runs_of(piece.front)) for piece in pieces(folder))
    assert (first.text.text, first.text.size, second.text.size) == ("{A}", 18, 10)
    assert (first.bounds[2], second.bounds[0]) == pytest.approx((59, 4))
    assert (middle_of(first)[1], middle_of(second)[1]) == pytest.approx((25.5, 65), abs=0.3)


def test_the_image_is_cropped_as_its_focus_says():
    folder = designed(
        layout('picture = "{image}"\nbox = [4, 4, 9, 9]'), cards="foto,fokus\na.png,top 2x\n"
    )
    Image.new("RGB", (400, 400)).save(folder / "a.png")
    (picture,) = pictures(pieces(folder)[0].front)
    assert (picture.focus, picture.zoom, found(folder)) == ((0.5, 0), 2, [])


def test_the_ink_saver_and_write_your_own_cards(cli):
    top = 'background = "navy"\n[ink_saver]\nbackground = "white"\n'
    folder = designed(layout(NAME, top=top))
    sides = [pieces(folder, ink_saver=saving)[0].front for saving in (False, True)]
    assert [(side.background, next(runs_of(side)).text.colour) for side in sides] == [
        ("#14285a", "#ffffff"),
        ("#ffffff", "#000000"),
    ]
    assert cli("print", folder, "--blanks", "2", "--json").json["printed"] == {"da": 4}


def test_a_quarter_turn_keeps_to_its_box():
    folder = designed(layout('text = "{navn} på højkant"\nbox = [4, 10, 6, 60]\nrotate = 90'))
    left, top, right, bottom = next(runs_of(pieces(folder)[0].front)).bounds
    assert 4 < left < right < 10 < top < top + 20 < bottom < 70


def test_a_row_of_icons_counts():
    row = 'icons = "heart"\nbox = [4, 4, 55, 6]\ncount = "{liv}"\nof = 5\ncolour = "red"'
    folder = designed(layout(row), cards="liv\n3\n0\n7\n")
    fills = [[shape.fill == "#c62828" for shape in shapes(p.front)] for p in pieces(folder)]
    assert [(sum(each), len(each)) for each in fills] == [(3, 5), (0, 5), (7, 7)]


def test_a_layout_extends_another():
    base = layout(
        'name = "band"\nshape = "rectangle"\nbox = [4, 4, 55, 9]\nfill = "sky"',
        'name = "legal"\ntext = "Old"\nbox = [4, 78, 55, 6]',
        f'name = "title"\n{NAME}',
        top='[colours]\nsky = "#0000ff"\n',
    )
    front = layout(
        'name = "legal"\nhide = true',
        'name = "title"\nsize = 20',
        'text = "New"\nbox = [4, 70, 55, 6]',
        top='extends = "base.toml"\n[colours]\nsky = "#00ff00"\n',
    )
    card = pieces(designed(front, base=base))[0].front
    assert (words(card), next(runs_of(card)).text.size) == ("Ræv New", 20)
    assert colour_at(card, 9, 9) == "#00ff00"


@pytest.mark.parametrize(("size", "width", "height"), [("tarot", 70, 120), ("mini", 44, 63)])
def test_a_poker_layout_scales(size, width, height):
    half = 'shape = "rectangle"\nbox = [0, 0, 63, 44]\nfill = "gold"'
    corner = 'text = "{navn}"\nbox = [4, 74, 55, 10]\nalign = "right"\nvalign = "bottom"'
    card = pieces(designed(layout(half, corner), f'size = "{size}"'))[0].front
    middle = height / 2
    assert colour_at(card, width + 3, middle - 0.1) and not colour_at(card, 9, middle + 0.1)
    assert SAFE <= width - next(runs_of(card)).bounds[2] < 4.5


def test_a_layout_that_only_fits_the_decks_own_size_is_for_that():
    folder = designed(layout('shape = "rectangle"\nbox = [70, 5, 10, 10]'), 'size = "85x54"')
    assert [bool(colour_at(pieces(folder)[0].front, x, 9)) for x in (69, 71, 79, 81)] == [
        0,
        1,
        1,
        0,
    ]


def test_text_on_a_dark_picture_is_light_or_reported():
    photo = 'picture = "night.png"\nbox = [0, 0, 63, 88]'
    folder = designed(layout(photo, NAME, 'text = "x"\nbox = [4, 4, 9, 9]\ncolour = "black"'))
    Image.new("RGB", (900, 1200), "#101020").save(folder / "night.png")
    assert next(runs_of(pieces(folder)[0].front)).text.colour == "#ffffff"
    assert found(folder) == [("low-contrast", "front.toml", 8, None)]


def test_a_shared_background_is_stored_once():
    cards = "navn\n" + "".join(f"Kort {n}\n" for n in range(20))
    folder = designed(layout('picture = "b.jpg"\nbox = [0, 0, 63, 88]', NAME), cards=cards)
    Image.new("RGB", (900, 1200), "ivory").save(folder / "b.jpg")
    assert pdf.render([piece.front for piece in pieces(folder)]).count(b"/Subtype /Image") == 1


def test_a_preview_has_each_elements_box_and_place():
    front = layout(NAME, f'{NAME}\nwhen = {{ type = "x" }}', top='extends = "standard"\n')
    deck = load_deck(designed(front, 'size = "126x176"'))
    preview = preview_card(deck, deck.cards[0], "da")
    assert [(e.file, e.index, e.line, e.is_shown) for e in preview.front.elements][1:] == [
        ("front.toml", 0, 3, True),
        ("front.toml", 1, 6, False),
    ]
    standard, name, _hidden = preview.front.elements
    assert (standard.file, name.box, preview.back.elements) == (None, (8, 92, 110, 20), [])
    assert name.scale.written_box(name.box) == (4, 46, 55, 10)


def test_a_dragged_box_is_written_so_that_it_lands_there():
    scale, box = Scale(Size(63, 88), Size(44, 120)), Box(2, 30, 41, 50)
    assert scale.box(scale.written_box(box)) == pytest.approx(box)
