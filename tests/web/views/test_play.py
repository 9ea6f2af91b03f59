import json
import re
import shutil
import subprocess
import sys
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from cardkit.paths import STARTER_DECKS
from tests.support import write_deck
from tests.web.views.person import FREE, play_to_the_end, press

RANKS = "name\n" + "\n".join(["Ko", "Gris", "Hest", "Ged", "Kat"])
QUARTETS = "group,name\n" + "".join(f"Gruppe {g},Dyr {g}{n}\n" for g in "ABCD" for n in range(4))


def starter(site, game, rules=""):
    settings = shutil.copytree(STARTER_DECKS / game, site.home / "spil") / "deck.toml"
    kept = settings.read_text("utf-8").partition("[rules]")[0]
    settings.write_text(f"{kept}\n[rules]\n{rules}\n", "utf-8")


def begin(site, players, names=("Ida",)):
    options = {"players": players, "names": names, "pace": "instant", "seed": 3}
    answer = site.post("decks/spil/play/begin", **options)
    assert answer["ok"], answer


def sit_down(visit, **options):
    page = visit("spil/play", **options)
    page.emulate_media(reduced_motion="reduce")
    return page


def finish(page, site):
    pressed = play_to_the_end(page)
    view = site.get("decks/spil/play")["view"]
    assert view["over"]
    expect(page.locator(".outcome")).to_contain_text(view["status"])
    # No card has fallen back on its bare text.
    expect(page.locator(".felt .card.blank")).to_have_count(0)
    return set(pressed)


def test_a_party_game_is_played_to_its_end_and_logged(visit, site):
    starter(site, "party", "point_limit = 2")
    begin(site, 3, ["<i>Ida</i>"])
    page = sit_down(visit)
    page.get_by_role("button", name="Mark a card").click()
    page.get_by_role("button", name="Misprint").first.click()
    expect(page.get_by_role("button", name="Misprint", pressed=True)).to_have_count(1)
    page.keyboard.press("Escape")
    assert finish(page, site) >= {"answer", "judge"}
    expect(page.locator(".outcome ol")).to_contain_text("<i>Ida</i>")
    assert "misprint" in (site.home / "spil/marks.csv").read_text("utf-8")
    assert len((site.home / "spil/plays.csv").read_text("utf-8").splitlines()) > 1


def test_blank_cards_bets_and_bonuses_are_played(visit, site):
    points = "text,bonus\n" + "".join(
        f"Nr. {n}: ___.,{('swap', 'steal')[n % 2]}\n" for n in range(30)
    )
    write_deck(
        site.home / "spil",
        "party",
        'players = 3\n[rules]\npoint_limit = 3\nguest = "off"',
        points=points,
        answers="text,copies\n___,90\nEn ko,1\n",
    )
    begin(site, 3)
    page = sit_down(visit)
    assert finish(page, site) >= {"answer", "bet", "swap", "done", "steal"}
    expect(page.get_by_role("log")).to_contain_text("<b>Mit</b> svar")


def test_guess_who_is_played_to_its_end_and_again(visit, site):
    starter(site, "guess-who", "wins = 1")
    begin(site, 2)
    page = sit_down(visit)
    page.locator(".questions button").first.click()
    lit = page.locator(".face-board > .yes").count()
    press(page, page.locator("[data-move=ask]"))
    assert 24 - page.locator(".face-board > .down").count() in (lit, 23 - lit)
    finish(page, site)
    page.get_by_role("button", name="Play again").click()
    expect(page.locator(".face-board > :not(.down)")).to_have_count(23)


def test_scout_is_played_to_its_end(visit, site):
    starter(site, "scout", "rounds = 1")
    begin(site, 3)
    assert finish(sit_down(visit), site) >= {"turn", "scout", "place", "show"}


@pytest.mark.parametrize(
    ("settings", "ranks"),
    [("", RANKS), ('variant = "quartets"', QUARTETS)],
    ids=["fish", "quartets"],
)
def test_go_fish_is_played_to_its_end_at_a_phones_width(visit, site, settings, ranks):
    write_deck(site.home / "spil", "go-fish", f"players = 2\n[rules]\n{settings}", ranks=ranks)
    begin(site, 2)
    page = sit_down(visit, width=390)
    assert finish(page, site) == {"ask"}
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_two_people_share_the_screen_and_see_only_their_own_hands(visit, site):
    starter(site, "go-fish")
    page = sit_down(visit)
    page.get_by_role("button", name="One more person").click()
    page.get_by_role("textbox", name="Player 2").fill("Bo")
    page.get_by_role("radio", name="2", exact=True).check()
    page.get_by_role("button", name="Deal the cards").click()
    owner = page.get_by_role("button", name=re.compile("^I am"))
    first = owner.inner_text()
    expect(page.locator(".hand")).to_have_count(0)
    owner.click()
    page.get_by_role("button", name="Rules", exact=True).click()
    expect(page.get_by_role("dialog")).to_contain_text("Fisk")
    page.keyboard.press("Escape")
    while site.get("decks/spil/play")["view"]["waiting"] == [1 + (first == "I am Bo")]:
        page.locator(f".hand {FREE}").first.click()
        press(page, page.locator("[data-move=ask]"))
    expect(owner).not_to_have_text(first)
    expect(page.locator(".hand")).to_have_count(0)
    page.get_by_role("button", name="Seats and pace").click()
    page.get_by_role("group", name="Bo", exact=True).get_by_role("button").click()
    expect(page.locator(".hand")).to_have_count(1)
    page.get_by_role("button", name="End the game").click()
    expect(page.get_by_role("button", name="Deal the cards")).to_be_visible()


def test_a_bots_hand_is_neither_shown_nor_played(site):
    starter(site, "party")
    begin(site, 3, ["Ida", "Bo"])
    assert site.get("decks/spil/play?seat=3")["view"]["own"] is None
    card = site.get("decks/spil/play?seat=2")["view"]["own"]["hand"][0] | {"look": 0}
    assert site.post("decks/spil/play/drawings", seat=2, wanted=[card])["drawings"][0]["svg"]
    for seat, wanted in [(1, [card]), (99, [card]), (2, [7]), (2, [card] * 99)]:
        refused = site.post("decks/spil/play/drawings", seat=seat, wanted=wanted)
        assert refused["findings"][0]["code"] == "wrong-call"


def test_play_with_browser_deals_and_prints_the_address(tmp_path):
    options = "play scout --browser --no-browser --port 0 --json --players 3 --names Ida"
    command = [sys.executable, "-m", "cardkit", *options.split()]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            page, _, place = json.loads(server.stdout.readline())["url"].partition("#")
            with urlopen(f"{page}api/decks/scout/play") as answer:
                view = json.load(answer)["view"]
        finally:
            server.terminate()
    assert place == "/scout/play"
    assert [seat["holder"] for seat in view["seats"]] == ["screen", "bot", "bot"]
    assert view["seats"][0]["name"] == "Ida"


def test_the_heading_keeps_a_rounds_number_while_its_result_is_shown(visit, site):
    starter(site, "guess-who", "wins = 2")
    begin(site, 2)
    page = sit_down(visit)
    heading = page.locator(".seat-bar h2")
    page.locator(f".face-board {FREE}").first.click()
    page.locator(".prompt .primary").click()
    page.wait_for_selector("[data-move=go-on]")
    assert heading.text_content().startswith("Round 1 ")
    page.locator("[data-move=go-on]").click()
    expect(heading).to_contain_text("Round 2 ")
