import json
import os
import shutil
from datetime import datetime
from pathlib import Path

import pytest
from PIL import Image

from cardkit import load_deck, print_deck
from cardkit.printing.manifest import read_manifest
from tests.printing.decks import GAMES, codes, party, paths, pictured, starter
from tests.printing.readback import pages_of, text_of
from tests.support import ROOT, write_deck

SAMPLE = Path(__file__).parent / "samples" / "manifest-1.json"


def on_paper(deck, **options):
    return paths(print_deck(deck, **options), "manifest")[0]


def change(printed):
    return sum(printed.counts.values()), {entry.id: entry.copies for entry in printed.take_out}


def test_editing_2_cards_of_450_gives_one_sheet_with_those_two(cli):
    shutil.copytree(ROOT / "decks" / "party", "deck")
    deck = load_deck("deck")
    whole, _rules, manifest = (file.path for file in print_deck(deck, lang="da").files)
    before = whole.read_bytes()
    assert len(deck.cards) == 450
    edited = [next(card for card in deck.cards if card.pick == 1), deck.cards[-3]]
    for card, text in zip(edited, ("Hvem tog ___?", "En helt ny ged"), strict=True):
        assert cli("edit", "deck", card.id, f"text_da={text}").status == 0

    answer = cli("print", "deck", "--since", manifest, "--json").json
    assert [file["role"] for file in answer["files"]] == ["cards", "manifest"]
    front, _back = pages_of(answer["files"][0]["path"])
    assert [card for card in deck.cards if front.find(card.id)] == edited
    assert front.find("ged") and front.find("tog")
    assert [card["id"] for card in answer["take_out"]] == [card.id for card in edited]
    assert whole.read_bytes() == before
    # The new manifest describes the box with those two in it.
    assert change(print_deck(load_deck("deck"), since=answer["files"][1]["path"])) == (0, {})


@pytest.mark.parametrize("game", GAMES)
def test_an_unchanged_deck_needs_nothing_even_on_other_paper(game, small_decks):
    deck = small_decks(game)
    printed = print_deck(deck, since=on_paper(deck, lang="sv"), preset="letter")
    assert change(printed) == (0, {})
    assert [(file.role, file.lang) for file in printed.files] == [("manifest", "sv")]


def answers(text):
    return load_deck(write_deck("deck", "party", "expansion = true", answers=text))


def test_added_removed_and_recounted_cards_and_not_sorted_ones(cli):
    manifest = on_paper(answers("id,text,copies\na,Abe,1\nb,Bi,3\nc,Ko,1\nd,Due,1\n"))
    deck = answers("id,text,copies\ne,Elg,1\nd,Due,1\nc,Ko,3\nb,Bi,2\n")
    printed = print_deck(deck, since=manifest)
    assert change(printed) == (3, {"a": 1, "b": 1})
    front = pages_of(printed.files[0].path)[0]
    assert [len(front.find(text)) for text in ("Elg", "Ko", "Bi", "Due")] == [1, 2, 0, 0]
    assert "Abe" in cli("print", "deck", "--since", manifest).out


@pytest.mark.parametrize(
    ("settings", "options"),
    [
        ('[style]\nanswer = "navy"', {}),
        ('[style]\nmark = "★"', {}),
        ('title = "Ny"', {}),
        ("", {"size": "bridge"}),
        ("", {"ink_saver": True}),
        ("", {"preset": "drivethru"}),
    ],
)
def test_another_look_changes_every_card_and_says_why(settings, options):
    manifest = on_paper(party(3))
    printed = print_deck(party(3, settings), since=manifest, **options)
    assert change(printed) == (3, {"a1": 1, "a2": 1, "a3": 1})
    assert codes(printed.findings) == ["other-look"]


def test_a_back_that_was_never_printed_cannot_change():
    manifest = on_paper(party(3), backs="none")
    printed = print_deck(party(4, 'title = "Ny"'), since=manifest, backs="none")
    assert (change(printed), printed.findings) == ((1, {}), [])
    printed = print_deck(party(4), since=manifest)
    assert (change(printed), codes(printed.findings)) == ((1, {}), ["other-look"])


def test_a_new_picture_under_the_old_name_or_a_new_crop_changes_the_card():
    deck = pictured("a.png", "b.png")
    for name in "ab":
        Image.new("RGB", (900, 700), "teal").save(deck.folder / f"{name}.png")
    manifest = on_paper(deck)
    Image.new("RGB", (900, 700), "pink").save(deck.folder / "b.png")
    assert change(print_deck(deck, since=manifest)) == (2, {deck.cards[1].id: 2})
    assert change(print_deck(pictured("a.png", "b.png", focus="left"), since=manifest))[0] == 4


def test_only_the_manifests_language_counts(cli):
    manifest = on_paper(answers("id,text_da,text_sv\na,Abe,Apa\nb,Bi,Bi!\n"), lang="da")
    deck = answers("id,text_da,text_sv\na,Abe,Gorilla\nb,Bi,Bi!\n")
    assert print_deck(deck, since=manifest).counts == {"da": 0}
    result = cli("print", "deck", "--since", manifest, "--lang", "sv", "--json")
    assert result.status == 1 and result.found("wrong-manifest")
    assert cli("print", "scout", "--since", manifest, "--json").found("wrong-manifest")


def test_changed_rules_give_a_new_leaflet_and_no_cards():
    manifest = on_paper(starter("go-fish"), lang="da")
    printed = print_deck(starter("go-fish").with_rules({"ask": "left"}), since=manifest)
    assert (printed.counts, len(paths(printed, "rules"))) == ({"da": 0}, 1)


def test_printing_some_of_the_changes_leaves_the_rest_for_later():
    manifest = on_paper(party(["Abe", "Bi", "Ko"]))
    deck = party(["Aben", "Bien", "Ko"])
    first = print_deck(deck, since=manifest, only="a1")
    assert change(first) == (1, {"a1": 1})
    assert change(print_deck(deck, since=paths(first, "manifest")[0])) == (1, {"a2": 1})


def test_a_card_that_has_changed_set_belongs_to_its_new_one():
    manifest = on_paper(answers("id,text,set\na,Abe,jul\nb,Bi,jul\nc,Ko,jul\nd,Due,fest\n"))
    deck = answers("id,text,set\na,Abe,fest\nb,Bi,jul\nd,Due,fest\n")
    assert change(print_deck(deck, since=manifest, set_name="fest")) == (1, {"a": 1})
    assert change(print_deck(deck, since=manifest, set_name="jul")) == (0, {"c": 1})


def test_an_expansion_never_takes_its_base_out_of_the_box(cli):
    manifest = on_paper(party(3, folder="box"))
    write_deck("more", "party", 'expansion = true\nbase = "../box"', answers="text\nElg\n")
    result = cli("print", "more", "--since", manifest, "--json")
    assert result.status == 1 and result.found("wrong-manifest")


def test_the_first_cards_after_a_print_of_blanks_are_no_other_look():
    manifest = on_paper(party(0), blanks=1)
    printed = print_deck(party(2), since=manifest)
    assert change(printed) == (2, {}) and "other-look" not in codes(printed.findings)


def test_a_new_title_gives_a_new_leaflet():
    manifest = on_paper(party(3), backs="none")
    [rules] = paths(print_deck(party(3, 'title = "Julehygge"'), since=manifest), "rules")
    assert "Julehygge" in text_of(rules)


def test_a_later_print_keeps_the_manifest_that_it_replaces_and_since_points_to_it(cli):
    printed = print_deck(party(["Abe", "Bi"]))
    [manifest] = paths(printed, "manifest")
    code = read_manifest(manifest).code
    assert code in text_of(printed.files[0].path)
    print_deck(party(["Abe", "Bien"]))
    kept = manifest.parent / "earlier" / f"{code}-{manifest.name}"
    os.utime(kept, (0, datetime(2026, 12, 24, 12).timestamp()))
    assert (
        f"24 December 2026, that is --since {kept}" in cli("print", "deck", "--since", manifest).out
    )
    assert change(print_deck(load_deck("deck"), since=kept)) == (1, {"a2": 1})


def test_a_manifest_in_format_1_still_opens():
    manifest = read_manifest(SAMPLE)
    assert manifest.code == json.loads(SAMPLE.read_bytes())["code"]
    assert [
        (card.id, card.group, card.set, card.label, card.copies) for card in manifest.cards
    ] == [
        ("p1", "point", "", "Hvem tog ___?", 1),
        ("a1", "answer", "jul", "Æbleskiver", 2),
    ]
    assert change(print_deck(party(["Ko"]), since=SAMPLE)) == (1, {"p1": 1, "a1": 2})


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda text: text.replace('"format":1', '"format":2'), "Upgrade"),
        (lambda text: text[:-20], "damaged"),
        (lambda text: text.replace('"copies":2', '"copies":"2"'), "damaged"),
        (lambda text: "[]", "not a manifest"),
    ],
)
def test_a_newer_or_damaged_manifest_is_refused(cli, spoil, said):
    party(1)
    Path("m.json").write_text(spoil(SAMPLE.read_text(encoding="utf-8")), encoding="utf-8")
    [finding] = cli("print", "deck", "--since", "m.json", "--json").found("unreadable-file")
    assert said in finding["message"]
