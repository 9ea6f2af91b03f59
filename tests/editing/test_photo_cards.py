import os

import pytest

from cardkit import limits
from cardkit.deck.load import load_deck
from cardkit.editing.card_form import CardForm
from cardkit.editing.incoming_photos import receive_photo
from cardkit.editing.photo_cards import (
    PhotoCard,
    add_photos,
    keep_photo,
    suggested_name,
    turn_pictures_on,
)
from cardkit.editing.photo_preview import preview_photo
from cardkit.editing.transaction.undo import undo_last_edit
from cardkit.findings import CardkitError
from cardkit.sheets.reading import Upload
from tests.photos import photo
from tests.support import write_deck

RED, BLUE = photo((200, 0, 0)), photo((0, 0, 200))


@pytest.fixture
def family(tmp_path):
    return write_deck(tmp_path / "deck", "guess-who", faces="navn,briller\nAnne Marie,ja\n")


def received(folder, name, data=RED):
    return receive_photo(load_deck(folder), Upload(name, data))


def stored(folder):
    return sorted(path.name for path in folder.glob("photos/*"))


def refusal(call, *arguments, **named):
    with pytest.raises(CardkitError) as raised:
        call(*arguments, **named)
    return raised.value.findings


@pytest.mark.parametrize(
    ("game", "settings", "tables", "table"),
    [
        ("guess-who", "", {"faces": "name\n"}, None),
        ("go-fish", "", {"ranks": "navn,billede\n"}, None),
        ("cards", "", {"cards": "titel,tekst\n"}, None),
        ("party", "[style]\npictures = true", {"answers": "text,billede\n"}, "answers"),
    ],
)
def test_photos_and_their_rows_are_one_step(tmp_path, game, settings, tables, table):
    folder = write_deck(tmp_path / "deck", game, settings, **tables)
    file = folder / f"{next(iter(tables))}.csv"
    before, image = file.read_bytes(), received(folder, "os.jpg")
    cards = [PhotoCard(image, "20 50 2x", "Ea"), PhotoCard(image, "80 50 2x", "Ib")]
    deck = load_deck(folder)
    form = CardForm(deck, deck.game.tables[-1])
    assert preview_photo(form, cards[0], deck.languages[0], None, {}).frame.photo.width == 600

    added = add_photos(deck, cards, table=table).added
    assert [(c.label("da"), c.details()["image"]) for c in added] == [
        ("Ea", "photos/os.jpg"),
        ("Ib", "photos/os.jpg"),
    ]
    assert "80 50 2x" in file.read_text()
    assert ("image" in file.read_text()) == ("billede" not in file.read_text())
    assert (folder / "photos/os.jpg").read_bytes() == RED
    assert not (folder / image).exists()
    undo_last_edit(load_deck(folder))
    assert file.read_bytes() == before
    assert not (folder / "photos").exists()


def test_a_card_that_waits_for_a_picture_gets_the_photo_of_its_name(family):
    image = received(family, "anne_marie.JPG")
    name = suggested_name(load_deck(family), image)
    result = add_photos(load_deck(family), [PhotoCard(image, name=name)])
    assert not result.added
    assert [(c.image, c.traits) for c in load_deck(family).cards] == [
        ("photos/anne_marie.JPG", {"briller": True})
    ]
    again = add_photos(
        load_deck(family), [PhotoCard(received(family, "anne_marie.JPG"), name=name)]
    )
    assert (len(again.skipped), again.written) == (1, [])
    assert suggested_name(load_deck(family), received(family, "IMG_2041.jpg")) == ""


def test_no_file_is_replaced_whatever_its_letter_case(family):
    add_photos(load_deck(family), [PhotoCard(received(family, "x.jpg"), name="Ea")])
    cards = [
        PhotoCard(received(family, "X.jpg", BLUE), name="Ib"),
        PhotoCard(received(family, "x.jpg", photo()), name="Bo"),
    ]
    add_photos(load_deck(family), cards)
    assert stored(family) == ["X-2.jpg", "x-3.jpg", "x.jpg"]
    assert (family / "photos/x.jpg").read_bytes() == RED


def test_each_fault_names_its_photo_and_nothing_is_written(family):
    image, before = received(family, "a.jpg"), (family / "faces.csv").read_bytes()
    cards = [
        PhotoCard(image, name="Ea"),
        PhotoCard(image, "top", "ea"),
        PhotoCard(image),
        PhotoCard(image, "somewhere", "Ib"),
        PhotoCard("../deck.jpg", name="Bo"),
    ]
    (family.parent / "deck.jpg").write_bytes(RED)
    assert [
        (f.details["photo"], f.code) for f in refusal(add_photos, load_deck(family), cards)
    ] == [
        (1, "duplicate"),
        (2, "empty-cell"),
        (3, "bad-value"),
        (4, "bad-image"),
    ]
    too_many = [PhotoCard(image, name=f"Ea {n}") for n in range(64)]
    assert refusal(add_photos, load_deck(family), too_many)[0].code == "limit-exceeded"
    assert ((family / "faces.csv").read_bytes(), stored(family)) == (before, [])
    assert (family / image).exists()


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("../../up.jpg", "up.jpg"),
        ("C:\\Users\\Ea\\Søren.jpg", "Søren.jpg"),
        ('who: "me"?.png', "who me.png"),
        ("con.jpg", "con_.jpg"),
        ("..hidden.jpg", "hidden.jpg"),
        ("å" * 300 + ".jpg", "å" * 60 + ".jpg"),
    ],
)
def test_any_name_becomes_a_plain_file_in_photos(family, given, kept):
    assert keep_photo(load_deck(family), received(family, given)) == f"photos/{kept}"
    assert stored(family) == [kept]


@pytest.mark.parametrize(
    ("name", "data"), [("a.gif", RED), ("a.jpg", RED[:900]), ("a.png", b""), ("deck.toml", b"x")]
)
def test_what_is_no_usable_picture_is_refused_by_its_own_name(family, name, data):
    (finding,) = refusal(received, family, name, data)
    assert finding.code == "bad-image"
    assert finding.message.startswith(f"“{name}”")
    assert not list(family.glob(".cardkit/incoming/*"))


def test_the_limits_of_one_photo_and_of_all_that_wait(family, monkeypatch):
    first = family / received(family, "a.jpg")
    monkeypatch.setattr(limits, "INCOMING_BYTES", len(RED) + len(BLUE) - 1)
    assert refusal(received, family, "b.jpg", BLUE)[0].code == "limit-exceeded"
    os.utime(first.parent, (0, 0))
    received(family, "b.jpg", BLUE)
    assert not first.exists()
    monkeypatch.setattr(limits, "UPLOAD_BYTES", 10)
    assert "is larger than" in refusal(received, family, "c.jpg")[0].message


@pytest.mark.skipif(os.name == "nt", reason="making a link takes special rights")
@pytest.mark.parametrize("link", ["photos", ".cardkit"])
def test_no_photo_is_written_through_a_link_out_of_the_deck(family, link):
    (outside := family.parent / "outside").mkdir()
    (family / link).symlink_to(outside)
    found = refusal(lambda: keep_photo(load_deck(family), received(family, "a.jpg")))
    assert found[0].code == "cannot-edit"
    assert not list(outside.iterdir())


def test_a_party_deck_needs_its_setting_first(tmp_path):
    folder = write_deck(tmp_path / "deck", "party", answers="text\nEn ko\n")
    cards = [PhotoCard(received(folder, "ko.jpg"))]
    assert suggested_name(load_deck(folder), cards[0].image) == ""
    assert refusal(add_photos, load_deck(folder), cards, table="answers")[0].code == "pictures-off"
    turn_pictures_on(load_deck(folder))
    (card,) = add_photos(load_deck(folder), cards, table="answers").added
    assert card.picture.image == "photos/ko.jpg"
