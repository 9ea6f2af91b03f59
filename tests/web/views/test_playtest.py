"""The playtest, in a browser."""

import re
import time

from playwright.sync_api import expect

from cardkit.deck.load import load_deck
from tests.editing.decks import party


def small(site, answers):
    points = "text\n" + "".join(f"Question {n}: ___.\n" for n in range(40))
    rows = "text\n" + "".join(f"Answer {n}\n" for n in range(answers))
    return party(
        site.home / "fest", 'languages = ["en"]\nplayers = [4, 4]', points=points, answers=rows
    )


def test_from_errors_to_a_verdict_and_its_cure(visit, site):
    small(site, 5)
    page = visit("fest/playtest", width=768)
    page.get_by_label("Games for each").select_option("1000")
    page.get_by_role("button", name="Start the playtest").press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Mend this first")

    folder = small(site, 70)
    page.keyboard.press("Enter")
    verdict = page.locator(".verdict")
    expect(verdict).to_contain_text("the game does not work yet", timeout=120_000)
    expect(page.get_by_role("figure").filter(has_text="4 players").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    cure = page.locator(".cures li").filter(has_text="Shuffle used answers back in")
    cure.get_by_role("button", name="Do it for me").click()
    expect(verdict).to_contain_text("Ready to print")
    assert load_deck(folder).rules["reshuffle"]
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_text("the deck has changed since this verdict")).to_be_visible()


def test_a_problem_with_one_card_leads_to_that_card(visit, site):
    folder = small(site, 0)
    things = ["sock", "dog", "hat", "cake", "map", "tent", "bus", "cow", "shoe", "book"]
    with (folder / "answers.csv").open("a", encoding="utf-8") as answers:
        answers.writelines(f"A wet {thing}\n" for thing in things)
        answers.writelines(f"{1900 + n}\n" for n in range(60))
    site.post("decks/fest/playtest", games=100)
    page = visit("fest/playtest")
    link = page.locator(".mend a", has_text="A wet")
    name = link.text_content(timeout=40_000)
    link.dispatch_event("click")
    expect(page.locator(".editor textarea")).to_have_value(name)
    expect(page.locator(".editor")).to_contain_text("10 cards open with", timeout=20_000)


def test_a_playtest_shows_its_progress_in_any_tab_and_stops(visit, site):
    small(site, 200)
    site.post("decks/fest/playtest", games=1_000_000_000)
    page = visit("fest/playtest", lang="da")
    playing = page.get_by_role("progressbar", name="Playing")
    expect(playing).to_have_attribute("value", re.compile(r"[1-9]"), timeout=120_000)
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_text("Spiltesten er stoppet")).to_be_visible()
    assert site.get("decks/fest/playtest")["result"] is None


def test_a_reworded_deck_gets_its_verdict_with_no_game_played(site, monkeypatch):
    def verdict():
        site.post("decks/fest/playtest", games=200)
        for _glance in range(2_400):
            if result := site.get("decks/fest/playtest")["result"]:
                return result["verdict"]
            time.sleep(0.05)
        raise TimeoutError

    answers = small(site, 200) / "answers.csv"
    first = verdict()
    answers.write_text(answers.read_text("utf-8").replace("Answer 7\n", "Answer 777\n"), "utf-8")
    played = []
    monkeypatch.setattr("cardkit.simulation.runner.batches", lambda *given: played.append(given))
    assert verdict()["play_time"] == first["play_time"]
    assert not played


def test_the_bars_span_the_headline_and_a_logged_round_outdates_nothing(visit, site):
    folder = small(site, 400)
    (folder / "deck.toml").write_text('game = "party"\nlanguages = ["en"]\nplayers = [3, 6]\n')
    site.post("decks/fest/playtest", games=200)
    page = visit("fest/playtest")
    headline = page.locator(".play-time").text_content(timeout=120_000)
    bars = sorted(map(int, page.locator(".minutes b").all_text_contents()))
    assert headline == f"About {bars[0]} to {bars[-1]} minutes"

    def is_outdated_by(file, text):
        version = site.get("decks/fest")["version"]
        (folder / file).write_text(text)
        while site.get("decks/fest")["version"] == version:
            time.sleep(0.05)
        return site.get("decks/fest/playtest")["outdated"]

    assert not is_outdated_by("plays.csv", "answers,winner\nAnswer 1;Answer 2,1\n")
    assert is_outdated_by("points.csv", "text\nWhy ___?\n")
    assert is_outdated_by("polls.csv", "answers,best\n")
