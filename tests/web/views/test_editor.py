import re

import pytest
from playwright.sync_api import expect

from cardkit import load_deck
from cardkit.web.app import serving
from tests.support import write_deck
from tests.web.site import Site

ANSWERS = "id,text_da,text_sv\na1,En sur svane,En arg svan\na2,En glad hest,\na3,En lille ko,\n"


@pytest.fixture
def answers(site):
    settings = '# Til festen\nlanguages = ["da", "sv"]\nexpansion = true'
    return write_deck(site.home / "fest", "party", settings, answers=ANSWERS) / "answers.csv"


def texts(answers, lang="da"):
    return [card.wording.get(lang) for card in load_deck(answers.parent).cards]


def field(page, language="Danish"):
    return page.get_by_label(f"Text · {language}")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def closed(page):
    """Wait until the editor is gone and all is saved."""
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.includes('drafts'))")


def test_a_card_redraws_while_typing_and_is_proofread_beside_its_field(visit, answers):
    page = visit("fest")
    page.get_by_role("link", name="En sur svane").click()
    expect(field(page)).to_be_focused()
    field(page).fill("En sur elefnat")
    expect(page.locator(".previews svg").first).to_contain_text("elefnat")
    assert answers.read_text("utf-8") == ANSWERS
    page.locator(".field", has=field(page)).get_by_role(
        "button", name="elefant", exact=True
    ).click()
    expect(field(page)).to_have_value("En sur elefant")

    field(page).fill("En sur blorfgnu")
    expect(page.get_by_text("“blorfgnu” is not in the dictionary.")).to_be_visible()
    button(page, "The word is right").click()
    expect(page.get_by_text("not in the dictionary")).to_have_count(0)
    field(page).fill("Et sur svane")
    page.get_by_label("meant as it stands").click()
    expect(page.get_by_label("meant as it stands")).to_be_checked()
    expect(page.locator(".editor .findings")).to_have_count(0)
    deck = load_deck(answers.parent)
    assert (deck.words, deck.meant, texts(answers)[0]) == (("blorfgnu",), {"a1"}, "Et sur svane")
    assert "# Til festen" in (answers.parent / "deck.toml").read_text("utf-8")


def test_cards_are_translated_written_removed_and_brought_back_from_the_keyboard(visit, answers):
    page = visit("fest/cards/card/a2")
    expect(field(page)).to_be_focused()
    # No key waits for the server.
    page.keyboard.press("Tab")
    page.keyboard.type("En glad get\nEn liten ko\n")
    closed(page)
    assert texts(answers, "sv") == ["En arg svan", "En glad get", "En liten ko"]

    button(page, "New card").press("Enter")
    expect(field(page)).to_be_focused()
    page.keyboard.type("En mus\nEn mus\nEn and\nEn anka\nEn ugle")
    page.keyboard.press("Escape")
    closed(page)
    assert texts(answers)[3:] == ["En mus", "En and", "En ugle"]

    page.get_by_role("link", name="En and").press("ArrowRight")
    page.keyboard.press("Enter")
    expect(field(page)).to_have_value("En ugle")
    button(page, "Remove").press("Enter")
    expect(field(page)).to_have_value("En and")
    assert "En ugle" not in texts(answers)
    page.get_by_role("dialog").get_by_role("button", name="Undo").press("Enter")
    expect(page.locator(".grid a")).to_have_count(6)
    assert texts(answers)[-1] == "En ugle"


def test_a_cell_that_changed_meanwhile_is_a_conflict_and_is_not_overwritten(visit, answers):
    page, other = visit("fest/cards/card/a1"), visit("fest/cards/card/a1")
    field(page).fill("Min svane")
    field(other).fill("Din svane")
    button(other, "Save and close").click()
    expect(page.locator(".conflict")).to_contain_text("Din svane")
    button(page, "Save and close").click()
    expect(page.get_by_text("1 card is not saved")).to_be_visible()
    assert texts(answers)[0] == "Din svane"

    button(page, "Open the card").click()
    answers.write_text(ANSWERS.replace("En sur svane,En arg", "Arkets svane,En vit"), "utf-8")
    expect(page.locator(".conflict")).to_contain_text("Arkets svane")
    expect(field(page, "Swedish")).to_have_value("En vit svan")
    button(page, "Keep mine").click()
    button(page, "Save and close").click()
    closed(page)
    assert (texts(answers)[0], texts(answers, "sv")[0]) == ("Min svane", "En vit svan")


def test_what_was_typed_outlives_the_server(visit, site, answers):
    page = visit("fest/cards/card/a2")
    field(page).fill("En glad pony")
    expect(page.locator(".previews svg").first).to_contain_text("pony")
    site.stop()
    expect(page.get_by_role("dialog").get_by_text("cardkit has stopped.")).to_be_visible()
    expect(field(page)).to_have_value("En glad pony")
    page.close()
    # Chromium itself logs each try to reach a server that is not there.
    site.noise[:] = [line for line in site.noise if not re.search("net::ERR_|status of 503", line)]

    with serving(site.home, port=site.port) as again:
        site.url = again.url
        page = visit("fest")
        button(page, "Open the card").click()
        button(page, "Save and close").click()
        closed(page)
        page.close()
    assert texts(answers)[1] == "En glad pony"


def test_the_server_refuses_a_write_over_a_save_that_it_has_not_noticed_yet(site, answers):
    assert site.get("decks/fest/editor")["cards"]["a1"]["cells"]["text_da"] == "En sur svane"
    answers.write_text(changed := ANSWERS.replace("sur", "hvid"), "utf-8")
    card = {"key": "a1", "table": "answers", "seen": {"text_da": "En sur svane"}}
    for route in ("change", "remove"):
        answer = site.post(f"decks/fest/editor/{route}", cells={"text_da": "Min"}, **card)
        assert answer["findings"][0]["code"] == "edit-conflict"
    assert answers.read_text("utf-8") == changed


@pytest.mark.parametrize(
    ("cells", "code"),
    [
        ({"text_da": "En sur svane"}, "duplicate"),
        ({"text_da": " "}, "empty-cell"),
        ({"text_da": "En ged", "copies": "mange"}, "bad-number"),
        ({"text_da": "x" * 2001}, "limit-exceeded"),
        ({"text_da": "En ged", "ukendt": "x"}, "wrong-call"),
    ],
)
def test_a_card_that_cannot_be_added_says_why(site, answers, cells, code):
    answer = site.post("decks/fest/editor/add", table="answers", cells=cells)
    assert [finding["code"] for finding in answer["findings"]] == [code]
    assert answers.read_text("utf-8") == ANSWERS


@pytest.mark.parametrize("game", ["party", "guess-who", "scout", "go-fish", "cards"])
def test_any_half_typed_card_gets_a_preview_or_a_finding(site, game):
    key = site.post("decks", game=game, empty=True, lang="da")["key"]
    for table in site.get(f"decks/{key}/editor")["tables"]:
        columns = [each["column"] for each in table["fields"]]
        for text in ("", "7", "ø\n<b>\x01"):
            for cells in (dict.fromkeys(columns, text), {columns[0]: text}):
                asked = {"table": table["name"], "cells": cells}
                preview = site.post(f"decks/{key}/editor/preview", **asked)
                assert preview["fronts"] or preview["findings"], cells
                assert site.post(f"decks/{key}/editor/check", **asked)["ok"]


def test_a_card_that_is_removed_meanwhile_can_be_added_again(visit, answers):
    page = visit("fest/cards/card/a3")
    field(page, "Swedish").fill("En liten ko")
    answers.write_text(ANSWERS.replace("a3,En lille ko,\n", ""), "utf-8")
    button(page, "Add mine as a new card").click()
    closed(page)
    assert (texts(answers)[2], texts(answers, "sv")[2]) == ("En lille ko", "En liten ko")

    answers.write_text(later := answers.read_text("utf-8") + "a9,En ræv,En räv\n", "utf-8")
    page.get_by_role("link", name="En ræv").press("Control+z")
    expect(page.get_by_role("dialog")).to_contain_text("changed outside cardkit")
    assert answers.read_text("utf-8") == later
    page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    expect(page.locator(".grid a")).to_have_count(2)


def test_a_translation_that_is_left_behind_is_marked_before_saving(site, answers):
    asked = {"table": "answers", "key": "a1", "cells": {"text_da": "En cykel uden hjul"}}
    marks = site.post("decks/fest/editor/check", **asked)["findings"]
    assert ("stale-translation", "text_sv") in [(each["code"], each["column"]) for each in marks]


def test_a_starter_deck_is_not_changed(tmp_path):
    with serving(tmp_path, "scout", port=0) as server:
        site = Site(tmp_path, server)
        key = next(iter(site.get("decks/scout/editor")["cards"]))
        for route in ("change", "meant"):
            asked = {"table": "pairs", "cells": {"set": "x"}, "seen": {"set": ""}, "meant": True}
            answer = site.post(f"decks/scout/editor/{route}", key=key, **asked)
            assert answer["findings"][0]["code"] == "cannot-edit"


def test_a_games_columns_and_keywords_are_named_in_the_language_of_the_page(visit, site):
    write_deck(site.home / "hav", "go-fish", ranks="id,name,creature\nr1,Titanic,submarine\n")
    chosen = visit("hav/cards/card/r1", lang="da").get_by_label("Havdyr").locator("option:checked")
    expect(chosen).to_have_text("Ubåd")
