"""Which layout or picture each side gets, the games' own parts, and the bundled layouts."""

import shutil

import pytest
from PIL import Image, ImageChops

from cardkit import load_deck, validate
from cardkit.deck.registry import PLAYED_GAMES
from cardkit.drawing.backends import pdf, raster
from cardkit.layout.design.runs import runs_of
from tests.layout.design.decks import (
    NAME,
    designed,
    found,
    layout,
    middle_of,
    pictures,
    pieces,
    shapes,
    words,
)
from tests.support import ROOT, write_deck


def restyled(deck, style, **layouts):
    with (deck.folder / "deck.toml").open("a", encoding="utf-8") as file:
        file.write(f"[style]\n{style}\n")
    for name, text in layouts.items():
        (deck.folder / f"{name}.toml").write_text(text, encoding="utf-8")
    return deck.folder


def pixels(side):
    return next(raster.images(pdf.render([side]), [raster.pixels_of(side, 40)]))


def pictured(folder, *names):
    for name in names:
        Image.new("RGB", (1800, 2400), "teal").save(folder / name)
    return folder


@pytest.mark.parametrize("game", PLAYED_GAMES)
def test_the_standard_part_looks_as_the_game_does(small_decks, game):
    deck = small_decks(game)
    before = pieces(deck.folder)
    after = pieces(restyled(deck, 'front = "standard"'))
    assert [piece.group for piece in after] == [piece.group for piece in before]
    assert after[-1].back.digest() == before[-1].back.digest()
    assert not ImageChops.difference(pixels(after[-1].front), pixels(before[-1].front)).getbbox()


@pytest.mark.parametrize(
    ("game", "part"),
    [("party", "bonus"), ("guess-who", "portrait"), ("scout", "halves"), ("go-fish", "figure")],
)
def test_a_games_own_part(small_decks, game, part):
    front = layout(f'part = "{part}"\nbox = [5, 5, 28, 40]')
    folder = restyled(small_decks(game), 'front = "f.toml"', f=front)
    assert max(len(shapes(piece.front)) for piece in pieces(folder)) > 2


def test_a_decoration_that_lands_on_the_standard_text_is_reported(small_decks):
    front = layout(
        'text = "© 2026 Forlaget Kortet"\nbox = [30, 81.5, 29, 3]\nsize = 6\nalign = "right"',
        top='extends = "standard"\n',
    )
    folder = restyled(small_decks("party"), 'front = "f.toml"', f=front)
    assert ("text-overlap", "f.toml", 3, None) in found(folder)


def test_a_poker_layout_scales_to_a_game_with_smaller_cards(small_decks):
    folder = restyled(small_decks("guess-who"), 'front = "f.toml"', f=layout(NAME))
    assert middle_of(next(runs_of(pieces(folder)[0].front)))[0] == pytest.approx(19)


def test_each_pile_and_language_has_its_own():
    style = """back = "all.png"
    [style.piles.hold]
    front = "other.toml"
    back = { da = "bag.png", sv = "bak.png" }
    size = "mini"
    """
    other = layout('text = { da = "Hold {navn}", sv = "Lag {navn}" }\nbox = [4, 4, 55, 20]')
    cards, languages = "navn,pile\nA,\nB,Hold\nC,HOLD\n", 'languages = ["da", "sv"]\n'
    folder = designed(layout(NAME), style, cards, settings=languages, other=other)
    pictured(folder, "all.png", "bag.png", "bak.png")
    assert [
        (p.group, words(p.front), pictures(p.back)[0].photo.path.name, p.back.width)
        for p in pieces(folder, "sv")
    ] == [("card", "A", "all.png", 63), *[("Hold", f"Lag {n}", "bak.png", 44) for n in "BC"]]
    assert found(folder) == []


def test_a_style_for_no_pile_is_reported():
    folder = designed(layout(NAME), '[style.piles.crad]\nback = "pattern"')
    (finding,) = validate(load_deck(folder))
    assert finding.code == "unknown-setting" and "“card”" in finding.message


def test_backs_differ_by_card_only_where_their_cells_do():
    cards = "navn,bag\nA,a.png\nB,b.png\nC,a.png\nD,\n"
    folder = pictured(designed(layout(NAME), 'back = "{bag}"', cards), "a.png", "b.png")
    first, second, third, plain = (piece.back for piece in pieces(folder))
    assert first is third and pictures(second)[0].photo.path.name == "b.png"
    assert (pictures(plain), words(plain)) == ([], "Kort")


def test_a_backs_crop_and_logo(small_decks, cli):
    deck = small_decks("party")
    folder = pictured(restyled(deck, 'back = "b.png"\nlogo = "l.png"'), "b.png", "l.png")
    assert len(pictures(pieces(folder)[0].back)) == 1
    assert "logo_on_back" in cli("validate", folder, "--json").json["advice"][0]["message"]
    with (folder / "deck.toml").open("a") as file:
        file.write('logo_on_back = true\nback_focus = "top left 2x"\n')
    back, logo = pictures(pieces(folder)[0].back)
    assert (back.focus, back.zoom, logo.photo.path.name) == ((0, 0), 2, "l.png")


def test_the_id_can_be_left_off(small_decks):
    deck = small_decks("party")
    assert "p001" in words(pieces(deck.folder)[0].front)
    assert "p001" not in words(pieces(restyled(deck, "ids = false"))[0].front)


def test_a_dedication_is_one_more_card(small_decks, cli):
    deck = small_decks("party")
    arguments = "print", deck.folder, "--lang", "sv", "--json"
    cli(*arguments)
    manifest = shutil.copy("output/party/party-sv-a4-manifest.json", "old.json")
    folder = restyled(deck, 'dedication = { da = "Til Ib", sv = "Till Ib" }')
    assert words(pieces(folder, "sv")[-1].front) == "Till Ib"
    assert cli(*arguments, "--since", manifest).json["printed"] == {"sv": 1}


ANIMALS = """titel,tekst,vægt,fart,image,pile
Ræv,Jager i skumringen og sover hele dagen.,7 kg,50,a.png,Dyr
Ugle,,2 kg,0,,Fugle
"""


@pytest.mark.parametrize("size", ["poker", "mini", "tarot", "square"])
@pytest.mark.parametrize("name", ["picture", "question", "memory", "figures", "poster", "wedding"])
def test_bundled_layouts_are_sound_at_every_size(name, size):
    style = f'title = "Vores spil"\nexpansion = true\n[style]\nfront = "{name}"\nsize = "{size}"'
    if name in ("poster", "wedding"):
        points = "text,bonus\nFørst ___ og så ___.,fallit\n"
        folder = write_deck("deck", "party", style, points=points, answers="text\nEn ged\n___\n")
    else:
        folder = pictured(write_deck("deck", "cards", style, cards=ANIMALS), "a.png")
    assert found(folder) == []
    for saving in (False, True):
        for piece in pieces(folder, ink_saver=saving):
            assert all(min(run.bounds) > 3 for run in runs_of(piece.front))


def test_bundled_layouts_find_their_columns():
    def sides(name, cards):
        folder = write_deck("deck", "cards", f'[style]\nfront = "{name}"\nids = false', cards=cards)
        return [(words(piece.front), words(piece.back)) for piece in pieces(folder)]

    assert sides("question", "Svar,Hvad\nJa,Går det?\n") == [("KORT ? Går det?", "! Ja")]
    assert [front for front, _back in sides("memory", "a,b\n2 + 2,fire\n")] == ["2 + 2", "fire"]
    assert sides("figures", "Fart,Dyr\n0,Snegl\n")[0][0] == "Snegl FART 0"


def test_a_memory_pair_of_twins_is_two_copies(cli):
    folder = write_deck("deck", "cards", '[style]\nfront = "memory"', cards="ord\nRæv\nUgle\n")
    assert cli("print", folder, "--json").json["printed"] == {"da": 4}


@pytest.mark.parametrize(
    ("name", "count", "sample"),
    [("forest", 54, "e1"), ("quiz", 12, None), ("party-night", 18, None)],
)
def test_the_examples_pass_preflight(cli, name, count, sample):
    deck = load_deck(ROOT / "examples" / name)
    assert (sum(card.copies for card in deck.cards), validate(deck, advice=True)) == (count, [])
    only = ["--only", sample] if sample else []  # See-through art is slow to flatten for CMYK.
    options = "--preset", "drivethru", "--lang", deck.languages[-1], *only, "--json"
    assert cli("print", deck.folder, *options).json["findings"] == []
