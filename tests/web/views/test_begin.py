import pytest
from playwright.sync_api import expect

from cardkit import load_deck
from cardkit.deck.registry import GAMES
from tests.support import write_deck

UNNAMED = """() => [...document.querySelectorAll("input, select, textarea, button, a")]
    .filter((each) => !each.hidden)
    .filter((each) => !(each.ariaLabel || each.labels?.length || each.textContent.trim()))
    .filter((each) => !each.querySelector("[aria-label]")).map((each) => each.outerHTML)"""


def test_a_deck_is_made_from_nothing_in_swedish_on_a_tablet(visit, site):
    page = visit(width=768)
    page.get_by_label("The language of the page").select_option("sv")
    page.get_by_role("radio", name="Helt egna kort").check()
    page.get_by_role("radio", name="Inga kort").check()
    assert page.evaluate(UNNAMED) == []
    page.get_by_label("Vad ska den heta?").fill("Mormor 80 år")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Inga kort än")).to_be_visible()

    page.get_by_role("button", name="Nytt kort").click()
    page.get_by_label("Titel").fill("Stugan")
    page.get_by_role("button", name="Nytt fält").click()
    page.keyboard.type("År\n")
    expect(page.get_by_label("År", exact=True)).to_be_focused()
    page.keyboard.type("1974")
    expect(page.locator(".previews svg")).to_contain_text("1974")
    assert page.evaluate(UNNAMED) == []
    assert page.evaluate("(d => d.scrollWidth <= d.clientWidth)(document.querySelector('dialog'))")
    page.get_by_role("button", name="Spara och stäng").click()
    expect(page.get_by_role("link", name="Stugan")).to_contain_text("1974")

    page.get_by_role("link", name="Dina kortlekar").click()
    expect(page.get_by_role("link", name="Mormor 80 år")).to_contain_text("1 kort")
    deck = load_deck(site.home / "decks" / "mormor-80-år")
    assert (deck.languages, deck.cards[0].details()["cells"]["År"]) == (("sv",), "1974")


@pytest.mark.parametrize("name", GAMES)
def test_each_starter_deck_can_be_had_in_the_languages_that_are_offered(site, name):
    game = next(each for each in site.get("games")["games"] if each["name"] == name)
    for lang in ("sv", "en"):
        made = site.post("decks", game=name, lang=lang, empty=False, title='Min "egen"')
        assert made["ok"] == (lang in game["written"])
    assert site.get("decks/min-egen")["title"] == 'Min "egen"'


def test_a_deck_that_cannot_be_read_is_listed_with_the_others(site):
    write_deck(site.home / "decks" / "fest", "cards", cards="navn\nKo\n")
    write_deck(site.home / "fest", "no such game")
    listed = [(deck["key"], deck["readable"]) for deck in site.get("decks")["decks"]]
    assert listed == [("fest", True), ("fest-2", False)]


def test_a_deck_gets_no_folder_that_windows_keeps_for_a_device(site):
    assert site.post("decks", game="cards", empty=True, title="Nul")["key"] == "nul-2"


def test_only_a_game_whose_cards_can_have_pictures_begins_with_photos(site):
    games = site.get("games")["games"]
    assert [game["name"] for game in games if not game["photos"]] == ["scout"]
    assert games[0]["about"] == "Fill in the blanks with the funniest answer."
