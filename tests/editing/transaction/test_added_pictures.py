import json
from hashlib import sha256

import pytest

from cardkit.deck.load import load_deck
from cardkit.editing.incoming_photos import receive_photo
from cardkit.editing.photo_cards import PhotoCard, add_photos
from cardkit.editing.transaction.undo import undo_last_edit
from cardkit.sheets.reading import Upload
from tests.photos import photo
from tests.support import write_deck

RED, BLUE = photo((200, 0, 0)), photo((0, 0, 200))


def with_photos(folder, faces="name,image\nIb,\n"):
    deck = load_deck(write_deck(folder, "guess-who", faces=faces))
    photos = {"Ib": RED, "Ea": BLUE}
    cells = {name: receive_photo(deck, Upload(f"{name}.jpg", d)) for name, d in photos.items()}
    add_photos(deck, [PhotoCard(cell, name=name) for name, cell in cells.items()])
    return folder


def left_by_undo(folder, **options):
    undo_last_edit(load_deck(folder), **options)
    return sorted(path.name for path in folder.glob("photos/*"))


def test_only_what_the_step_wrote_is_removed(tmp_path):
    (tmp_path / "photos").mkdir()
    (tmp_path / "photos/Ib.jpg").write_bytes(RED)
    (tmp_path / "photos/other.jpg").write_bytes(BLUE)
    assert left_by_undo(with_photos(tmp_path)) == ["Ib.jpg", "other.jpg"]


def test_a_photo_that_has_been_retouched_stays(tmp_path):
    (with_photos(tmp_path) / "photos/Ea.jpg").write_bytes(RED)
    assert left_by_undo(tmp_path) == ["Ea.jpg"]


def test_a_photo_that_an_older_card_names_stays(tmp_path):
    with_photos(tmp_path, "name,image\nIb,\nBo,PHOTOS\\ea.JPG\n")
    assert left_by_undo(tmp_path) == ["Ea.jpg"]


@pytest.mark.parametrize(
    ("file", "line", "left"),
    [
        ("deck.toml", '[style]\nlogo = "photos/Ea.jpg"', ["Ea.jpg"]),
        ("front.toml", 'picture = "photos/{name}.jpg"', ["Ea.jpg", "Ib.jpg"]),
        ("front.toml", 'picture = "{image}"', []),
    ],
)
def test_a_photo_that_a_setting_or_a_layout_may_name_stays(tmp_path, file, line, left):
    with (with_photos(tmp_path) / file).open("a") as stream:
        stream.write(f"\n{line}\n")
    assert left_by_undo(tmp_path) == left


def test_photos_stay_with_a_table_that_is_set_aside(tmp_path):
    with (with_photos(tmp_path) / "faces.csv").open("a") as stream:
        stream.write("Bo,photos/Ea.jpg\n")
    assert left_by_undo(tmp_path, force=True) == ["Ea.jpg", "Ib.jpg"]


def test_a_step_removes_nothing_outside_the_decks_picture_folders(tmp_path):
    folder = with_photos(tmp_path / "deck")
    files = [tmp_path / "mine.jpg", folder / "mine.jpg"]
    for file in files:
        file.write_bytes(RED)
    (folder / "photos/link.jpg").symlink_to(files[0])
    names = ["../mine.jpg", str(files[0]), "mine.jpg", "photos/../mine.jpg", "photos/link.jpg"]
    step = folder / ".cardkit/undo/000001/step.json"
    pictures = dict.fromkeys([*names, "photos/Ib.jpg"], sha256(RED).hexdigest())
    step.write_text(json.dumps(json.loads(step.read_text()) | {"pictures": pictures}))
    assert left_by_undo(folder) == ["Ea.jpg", "link.jpg"]
    assert all(file.exists() for file in files)
