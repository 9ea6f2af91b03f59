"""A workbook's italics and pictures come in, or are named."""

import io
import os

import pytest
import xlsxwriter
from PIL import Image

from tests.editing.decks import codes, files, party, write
from tests.support import write_deck

STYLE = 'languages = ["en"]\n[style]\n{} = true'


def with_italics():
    with xlsxwriter.Workbook("a.xlsx") as book:
        sheet = book.add_worksheet()
        italic, bold = book.add_format({"italic": True}), book.add_format({"bold": True})
        sheet.write_row(0, 0, ["Answers", "Notes"], bold)
        sheet.write_rich_string(1, 0, "Reading ", italic, "Emma ", "aloud")
        sheet.write(2, 0, "Jaws", bold)
        sheet.write_rich_string(3, 0, "- Tea\n- ", italic, "Up")
        sheet.write(4, 0, "Ham")
        sheet.write(4, 1, "Ham is good", italic)
    return "a.xlsx"


def with_pictures(rows, at):
    with xlsxwriter.Workbook("a.xlsx") as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
        for shade, cell in enumerate(at):
            Image.new("RGB", (8, 8), (shade, 0, 0)).save(data := io.BytesIO(), "PNG")
            place = sheet.embed_image if shade % 2 else sheet.insert_image
            place(cell, "a.png", {"image_data": data})
    return "a.xlsx"


def test_italics_come_in_with_markup(cli):
    added = cli("import", party(settings=STYLE.format("markup")), with_italics(), "--json").json
    assert [card["text"]["en"] for card in added["added"]] == [
        *("Reading *Emma* aloud", "**Jaws**", "Tea", "*Up*", "Ham")
    ]


def test_italics_are_named_without_it(cli):
    (finding,) = cli("import", party(), with_italics(), "--json").found("lost-emphasis")
    assert all(words in finding["message"] for words in ("rows 2, 3 and 4", "markup = true"))


def test_a_column_all_in_bold_is_the_sheets_own_look(cli):
    with xlsxwriter.Workbook("a.xlsx") as book:
        bold = book.add_format({"bold": True})
        book.add_worksheet().write_column(0, 0, ["Ham", "Jam", "Tea"], bold)
    assert codes(cli("import", party(), "a.xlsx", "--json")) == []


def test_faces_get_their_pictures_once(cli):
    deck = write_deck("deck", "guess-who", faces="name\n")
    name = with_pictures([["Name", "Foto", "hat"], ["Ada", "", "x"], ["Bo"]], ["B2", "B3"])
    dry = cli("import", deck, name, "--dry-run", "--json").json
    assert (len(dry["pictures"]), (deck / "pictures").exists()) == (2, False)
    result = cli("import", deck, name, "--json").json
    assert result["findings"] == []
    shades = [Image.open(deck / card["image"]).getpixel((0, 0))[0] for card in result["added"]]
    assert shades == [0, 1]
    again = cli("import", deck, name, "--json").json
    assert again["written"] == again["pictures"] == again["findings"] == []
    assert cli("undo", deck, "--json").json["ok"]
    assert not (deck / "pictures").exists()


def test_a_party_deck_takes_pictures_when_the_advice_is_followed(cli):
    deck, name = party(), with_pictures([["Ham"], ["Jam"]], ["B1"])
    (finding,) = cli("import", deck, name, "--json").json["findings"]
    assert "pictures = true" in finding["message"]
    write(deck / "deck.toml", files(deck)["deck.toml"] + b"\n[style]\npictures = true\n")
    (changed,) = cli("import", deck, name, "--json").json["changed"]
    assert (changed["text"]["en"], (deck / changed["image"]).is_file()) == ("Ham", True)


@pytest.mark.parametrize(("at", "cell"), [(["B1", "C1"], "C1"), (["A9"], "A9")])
def test_a_picture_with_no_card_of_its_own_is_named(cli, at, cell):
    deck = party(settings=STYLE.format("pictures"))
    (finding,) = cli("import", deck, with_pictures([["Ham"]], at), "--json").json["findings"]
    assert (finding["code"], cell in finding["message"]) == ("unread-picture", True)


def test_a_refused_import_leaves_no_picture(cli):
    deck = party(settings=STYLE.format("pictures"))
    name = with_pictures([["text", "pick"], ["Who _?", 2]], ["C2"])
    assert cli("import", deck, name).status == 1
    assert not (deck / "pictures").exists()


@pytest.mark.skipif(os.name == "nt", reason="making a link takes special rights")
def test_no_picture_is_written_through_a_link_out_of_the_deck(cli, tmp_path):
    deck = party(settings=STYLE.format("pictures"))
    (outside := tmp_path / "outside").mkdir()
    (deck / "pictures").symlink_to(outside)
    assert codes(cli("import", deck, with_pictures([["Ham"]], ["B1"]), "--json")) == ["cannot-edit"]
    assert not list(outside.iterdir())
