"""Mistakes in a layout, and cards that it cannot draw well."""

from pathlib import Path

import pytest
from PIL import Image

from cardkit import limits, load_deck, validate
from tests.layout.design.decks import NAME, designed, found, layout
from tests.support import write_deck

BOX = "box = [4, 4, 20, 9]"


@pytest.mark.parametrize(
    ("element", "line", "cure"),
    [
        (f'text = "{{nvan}}"\n{BOX}', 6, "“navn”"),
        (f'text = "{{navn"\n{BOX}', 6, "brace"),
        (f'text = "x"\n{BOX}\nsise = 9', 8, "“size”"),
        (f'text = "x"\n{BOX}\nsize = nan', 8, "number"),
        (f'text = "x"\n{BOX}\nalign = "rigth"', 8, "“right”"),
        (f'text = "x"\n{BOX}\ncolour = "#12"', 8, "not a colour"),
        (f'text = "x"\n{BOX}\nfont = "nope.ttf"', 8, "nope.ttf"),
        (f'text = "x"\n{BOX}\nwhen = {{ typ = "a" }}', 8, "“type”"),
        (f'text = "x"\n{BOX}\nwhen = "type == 1"', 8, "Write it as"),
        (f'text = {{ sv = "x" }}\n{BOX}', 6, "Danish"),
        ('text = "x"\nbox = [1, 2, 3]', 7, "not a box"),
        ('text = "x"', 5, "box = "),
        (f'text = "x\n{BOX}', 6, "straight quotes"),
        (f'txet = "x"\n{BOX}', 6, "“text”"),
        (f'text = "x"\n{BOX}\nshape = "star"', 8, "[[element]]"),
        (f'shape = "cirkle"\n{BOX}', 6, "“circle”"),
        (f'shape = "M0 0 L5"\n{BOX}', 6, "SVG path"),
        (f'icons = "star"\n{BOX}\ncount = 1000000', 8, "0 to 100"),
        ('part = "portrait"', 6, "standard"),
        (f'picture = "{{image}}"\n{BOX}', 6, "no column"),
        (f'picture = "../secret.png"\n{BOX}', 6, "outside"),
        (f'picture = "http://127.0.0.1:1/a.png"\n{BOX}', 6, "outside"),
    ],
)
def test_a_mistake_names_the_line_and_the_cure(element, line, cure):
    Image.new("RGB", (500, 500)).save("secret.png")
    (finding,) = validate(load_deck(designed(layout(NAME, element))))
    assert (finding.code, finding.file, finding.row) == ("bad-layout", "front.toml", line)
    assert finding.is_error and cure in finding.message


@pytest.mark.parametrize(
    ("extends", "said"),
    [("other.toml", "circle"), ("front.toml", "circle"), ("../out.toml", "outside")],
)
def test_what_cannot_be_extended(extends, said):
    Path("out.toml").write_text(layout(NAME))
    other = layout(top='extends = "front.toml"\n')
    (finding,) = validate(load_deck(designed(layout(top=f'extends = "{extends}"\n'), other=other)))
    assert (finding.code, finding.row) == ("bad-layout", 2) and said in finding.message


def test_limits_and_newer_formats():
    chain = {f"n{n}": layout(top=f'extends = "n{n + 1}.toml"\n') for n in range(30)}
    assert found(designed(chain["n0"], **chain))[0][:2] == ("bad-layout", "n9.toml")
    many = layout(*[NAME] * (limits.LAYOUT_ELEMENTS + 1))
    assert found(designed(many))[0][:2] == ("limit-exceeded", "front.toml")
    assert found(designed("format = 2\n")) == [("bad-layout", "front.toml", 1, None)]


def test_a_layout_saved_by_notepad_reads_alike():
    folder = designed("")
    text = layout(NAME, f'text = "Sjælden {{nvan}}"\n{BOX}').replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        (folder / "front.toml").write_bytes(text.encode(encoding))
        assert found(folder) == [("bad-layout", "front.toml", 6, None)]


def test_a_bad_cell_is_reported_at_the_cell():
    front = layout(
        f'{NAME}\nfill = "{{farve}}"',
        f'picture = "{{kunst}}"\n{BOX}',
        'icons = "star"\ncount = "{n}"\nbox = [4, 70, 20, 5]',
    )
    long = "ord " * 90
    cards = (
        f"navn,farve,kunst,n\nA,blaa,,\nB,,../x.png,\nC,,,to\n{long},,,\nE,,tiny.png,\n{long},,,1\n"
    )
    folder = designed(front, cards=cards)
    Image.new("RGB", (20, 20)).save(folder / "tiny.png")
    assert [(code, row, column) for code, _file, row, column in found(folder)] == [
        ("bad-value", 2, "farve"),
        ("bad-image", 3, "kunst"),
        ("bad-number", 4, "n"),
        ("text-overflow", 5, "navn"),
        ("low-resolution", 6, "kunst"),
        ("text-overflow", 7, "navn"),
    ]


def test_only_text_that_lands_on_text_overlaps():
    left, right = f'{NAME}\nalign = "left"', 'text = "{n}"\nbox = [4, 46, 55, 10]\nalign = "right"'
    cards = "navn,n\nKort,12\nEt navn som når helt over på tallet,123456\n"
    assert found(designed(layout(left, right), cards=cards)) == [
        ("text-overlap", "cards.csv", 3, "n")
    ]
    assert found(designed(layout(left, f"{right}\noverlap = true"), cards=cards)) == []


@pytest.mark.parametrize(
    ("element", "code", "file"),
    [
        ('shape = "rectangle"\nbox = [0, 40, 63, 20]', "text-overlap", "cards.csv"),
        ('text = "Udenfor"\nbox = [55, 4, 20, 9]', "text-overflow", "front.toml"),
        (f'text = "Bleg"\n{BOX}\ncolour = "cream"', "low-contrast", "front.toml"),
        (f'text = "{"alt for lang " * 30}"\n{BOX}', "text-overflow", "front.toml"),
        ('text = "x"\nbox = [4, 60, 55, 9]\ncolour = "{farve}"', "low-contrast", "cards.csv"),
    ],
)
def test_text_that_cannot_be_read(element, code, file):
    assert {each[:2] for each in found(designed(layout(NAME, element)))} == {(code, file)}


def test_text_near_the_edge_gets_advice_and_fails_preflight(cli):
    folder = designed(layout('text = "{navn}"\nbox = [1, 40, 30, 9]\nalign = "left"'))
    assert "safe-zone" in [
        each["code"] for each in cli("validate", folder, "--json").json["advice"]
    ]
    assert cli("print", folder, "--preset", "drivethru", "--json").found("safe-zone")


def test_a_fault_in_a_bases_layout_stops_its_expansion():
    designed(layout('text = "{navn}"\nbox = 3'))
    folder = write_deck("more", "cards", 'base = "../deck"', cards="navn\nA\n")
    assert ("bad-layout", "../deck/front.toml", 4, None) in found(folder)


def test_advice_names_the_columns_that_no_layout_shows(cli):
    folder = designed(layout(NAME), cards="navn,regel,noter\nA,Træk et kort,husk\n")
    advice = cli("validate", folder, "--json").json["advice"]
    assert [(each["code"], each["column"]) for each in advice] == [("unprinted-column", "regel")]
    party = designed(
        layout('text = "{titel}"\nbox = [4, 4, 55, 9]'), "", "text,titel\nA,B\n", "party"
    )
    assert [each["code"] for each in cli("validate", party, "--json").json["advice"]] == [
        "left-off"
    ]


STAR = 'shape = "star"\nbox = [5, 5, 9, 9]'


@pytest.mark.parametrize(("game", "column"), [("cards", "navn"), ("party", "text")])
def test_a_card_that_the_conditions_leave_without_its_text(game, column):
    text = f'text = "{{{column}}}"\n{BOX}\nwhen = {{ type = "dyr" }}'
    folder = designed(layout(STAR, text), game=game, cards=f"{column},type\nKo,dyr\nGed,dry\n")
    assert [(code, row) for code, _file, row, _column in found(folder)] == [("left-off", 3)]


def test_a_card_that_has_elements_of_its_own_needs_no_text():
    name = f'{NAME}\nunless = {{ type = "joker" }}'
    joker = f'{STAR}\nwhen = {{ type = "joker" }}'
    assert found(designed(layout(name, joker), cards="navn,type\nKo,dyr\nJ,joker\n")) == []


@pytest.mark.parametrize(
    ("element", "codes"),
    [
        (f'text = "Med småt"\n{BOX}\nsize = 2', ["tiny-text"]),
        ('part = "standard"\nbox = [5, 5, 12, 16]', ["tiny-text"]),
        ('shape = "star"\nbox = [70, 4, 20, 20]', ["left-off"]),
        ('icons = "star"\ncount = 5\nbox = [40, 4, 40, 7]', ["left-off"]),
        ('icons = "star"\ncount = 2\nalign = "left"\nbox = [40, 4, 40, 7]', []),
        ('shape = "star"\nbox = [55, -5, 20, 20]', []),
    ],
)
def test_what_is_too_small_or_outside_the_card(element, codes):
    assert [each[0] for each in found(designed(layout(NAME, element)))] == codes


@pytest.mark.parametrize(
    "decoration",
    [
        'icons = "♥"\npattern = 9\nbox = [0, 0, 63, 30]',
        'text = "VAND"\nbox = [-9, 4, 90, 30]\nsize = 70\noverlap = true',
    ],
)
def test_decoration_may_run_over_the_edge_of_a_card_of_any_size(decoration):
    assert found(designed(layout(decoration, NAME), style='size = "mini"')) == []
