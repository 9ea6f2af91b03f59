"""Retake the manual's screenshots, and the pictures of the cards in its examples.

python scripts/manual_pictures.py [SCENE…]

It needs Chromium. A scene is one of the functions marked @scene; the default is all.
"""

import io
import os
import random
import shutil
import sys
import tempfile
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Locator, Page, sync_playwright

from cardkit import load_deck
from cardkit.cli.main import run
from cardkit.playing.learning.collecting import collect_card
from cardkit.web.app import serving

PICTURES = Path(__file__).resolve().parent.parent / "docs/pictures"
GROUND, GAP = "#e9e6df", 16


class Studio:
    """A browser, and the page of an empty folder."""

    def __init__(self, browser: Browser, url: str) -> None:
        self.browser, self.url = browser, url

    def visit(self, place: str, lang: str = "en", height: int = 720) -> Page:
        size = {"width": 1280, "height": height}
        page = self.browser.new_page(viewport=size, locale=lang, reduced_motion="reduce")
        page.add_init_script(f"localStorage.setItem('cardkit-1:language', '\"{lang}\"')")
        page.goto(f"{self.url}#/{place}")
        page.wait_for_selector("html[data-loaded]", state="attached")
        return page

    def phone(self, host: Page) -> Page:
        page = self.browser.new_page(viewport={"width": 390, "height": 720})
        page.goto(host.locator(".invitation code").inner_text())
        return page


Scene = Callable[[Studio], None]
SCENES: dict[str, Scene] = {}


def scene(function: Scene) -> Scene:
    SCENES[function.__name__] = function
    return function


def cardkit(*arguments: str) -> None:
    if run(list(arguments)):
        sys.exit(f"cardkit {' '.join(arguments)} failed.")


def new(game: str, *options: str) -> None:
    cardkit("new", game, "spil", "--lang", "da", *options)


def settings(text: str) -> None:
    Path("spil/deck.toml").write_text(text, encoding="utf-8")


def keep_rows(table: str, count: int) -> None:
    file = Path(f"spil/{table}.csv")
    file.write_bytes(b"".join(file.read_bytes().splitlines(keepends=True)[: count + 1]))


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name).first.click()


def shot(part: Page | Locator) -> Image.Image:
    page = part if isinstance(part, Page) else part.page
    page.mouse.move(0, 0)
    page.wait_for_timeout(2500)  # cards are drawn, and marked, a moment after their view
    return Image.open(io.BytesIO(part.screenshot())).convert("RGB")


def few_colours(picture: Image.Image) -> Image.Image:
    """The commonest colours stay exact, since an octree alone merges white with pale grounds."""
    counted = sorted(picture.getcolors(picture.width * picture.height), reverse=True)
    common = [part for _count, colour in counted[:32] for part in colour]
    others = picture.quantize(224, Image.Quantize.FASTOCTREE).getpalette()[: 3 * 224]
    palette = Image.new("P", (1, 1))
    palette.putpalette(common + others)
    return picture.quantize(palette=palette, dither=Image.Dither.NONE)


def save(name: str, *parts: Image.Image) -> None:
    """Side by side, and in 256 colours to keep the file small."""
    gap = GAP if len(parts) > 1 else 0
    width, height = sum(part.width + gap for part in parts), max(part.height for part in parts)
    whole, left = Image.new("RGB", (width + gap, height + 2 * gap), GROUND), gap
    for part in parts:
        whole.paste(part, (left, gap))
        left += part.width + gap
    few_colours(whole).save(PICTURES / f"{name}.png", optimize=True)


def printed(*options: str) -> list[Image.Image]:
    """The deck's cards, and then their backs."""
    out = tempfile.mkdtemp(dir=".")
    cardkit("print", "spil", "--preset", "png", "--out", out, *options)
    files = sorted(Path(out).rglob("*.png"), key=lambda file: ("back" in file.name, file.name))
    return [Image.open(file).convert("RGB").reduce(4) for file in files]


def print_files(page: Page, button: str) -> None:
    press(page, button)
    page.locator(".printed img").first.wait_for()
    # The temporary folder's name means nothing to a reader.
    page.locator("aside code").evaluate_all(
        "all => all.forEach((name) => name.parentNode.remove())"
    )
    page.evaluate("scrollTo(0, 0)")


@scene
def start(studio: Studio) -> None:
    words = {
        "da": ("Mormor fylder 80", "Lav kortsættet", "Udskriv", "Lav filerne"),
        "sv": ("Mormor fyller 80", "Skapa kortleken", "Skriv ut", "Skapa filerna"),
    }
    save("page-begin", shot(studio.visit("", height=762)))
    for lang, (title, make, tab, make_files) in words.items():
        page = studio.visit("", lang, height=645)
        page.get_by_placeholder("Mormor").fill(title)
        press(page, make)
        page.locator(".card svg").first.wait_for()
        save(f"start-{lang}-cards", shot(page))
        page.get_by_role("link", name=tab).click()
        print_files(page, make_files)
        save(f"start-{lang}-print", shot(page))


@scene
def cards(studio: Studio) -> None:
    cardkit("new", "party", "spil")
    save("page-cards", shot(studio.visit("spil/cards", height=645)))
    misspelt = "Der er revet en side ud af mormors dagbgo. Den handlede om ___."
    cardkit("edit", "spil", "p001", f"text_da={misspelt}")
    page = studio.visit("spil/cards/card/p001", height=800)
    page.get_by_role("button", name="dagbog").wait_for()
    save("page-editor", shot(page.get_by_role("dialog")))


@scene
def examples(_studio: Studio) -> None:
    new("party", "--empty")
    settings('game = "party"\nlanguages = ["da"]\nexpansion = true\n')
    cardkit("add", "spil", "Mormors hat", "En våd hund", "--set", "Jul")
    cardkit("add", "spil", "Hvem har spist ___?", "bonus=byt")
    cardkit("add", "spil", "--as", "points", "Lav et rim.", "pick=3")
    cardkit("add", "spil", "--", "-30 grader")
    save("editing-cards", *printed("--backs", "none"))

    shutil.rmtree("spil")
    new("party")
    cardkit("add", "spil", "Bryllupsrejsen blev reddet af ___.", "--set", "bryllup")
    answers = ("Brudens onkel på dansegulvet", "En tale på 40 minutter", "Gommens dansetrin")
    cardkit("add", "spil", *answers, "Den anden bryllupskage", "--set", "bryllup")
    save("first-deck-cards", *printed("--set", "bryllup", "--backs", "none"))

    guide = (PICTURES.parent / "design.md").read_text(encoding="utf-8")
    settings('game = "party"\n' + guide.split("```toml\n")[1].split("```")[0])
    save("design-style", *printed("--only", "p001,p005,a001"))


@scene
def intake(studio: Studio) -> None:
    new("party", "--empty")
    page = studio.visit("spil/add", height=620)
    page.get_by_role("radio", name="Pasted lines").check()
    lines = ["Brudens hemmelige våben er ___.", "Hvad glemte gommen i kirken?", "En sur svane"]
    lines += ["Mormors dansetrin", "En tale på tre timer", "Kagen, der væltede"]
    page.get_by_label("Your lines").fill("\n".join(lines))
    page.get_by_role("button", name="Accept").wait_for()
    save("page-import", shot(page))


@scene
def traits(studio: Studio) -> None:
    new("guess-who")
    table = Path("spil/faces.csv")
    rows = [line.split(",") for line in table.read_text(encoding="utf-8-sig").splitlines()[:13]]
    # Too few traits to tell everyone apart: name, gender, hair colour and glasses.
    kept = (",".join(row[column] for column in (0, 1, 3, 6)) for row in rows)
    table.write_text("\n".join(kept), encoding="utf-8")
    page = studio.visit("spil/traits", height=500)
    page.get_by_role("radio", name="Briller").check()
    save("page-traits", shot(page))


@scene
def design(studio: Studio) -> None:
    new("party")
    page = studio.visit("spil/look")
    page.get_by_role("group", name="Front").get_by_role("radio", name="Wedding").check()
    save("page-look", shot(page))
    cardkit("new", "cards", "bordet", "--lang", "da")
    page = studio.visit("bordet/look", height=760)
    page.get_by_role("link", name="Move the boxes").first.click()
    page.get_by_role("radio", name="Front").check()
    page.get_by_role("application", name="Første gang").focus()
    page.evaluate("scrollTo(0, 0)")
    save("page-boxes", shot(page))


@scene
def rules(studio: Studio) -> None:
    new("go-fish")
    settings('game = "go-fish"\nlanguages = ["da"]\ngreeting = "Til Mor og Far, fra os alle."\n')
    save("page-rules", shot(studio.visit("spil/rules", height=800)))


@scene
def printing(studio: Studio) -> None:
    new("guess-who")
    page = studio.visit("spil/print")
    print_files(page, "Make the files")
    save("page-print", shot(page))
    cardkit("edit", "spil", "Aksel", "name=Morfar")
    page.get_by_text("the deck has changed since").wait_for()
    page.get_by_label("Only what has changed").check()
    print_files(page, "Make the files")
    page.get_by_label("Only what has changed").evaluate(
        "it => it.scrollIntoView({block: 'center'})"
    )
    save("page-print-changed", shot(page))


@scene
def play(studio: Studio) -> None:
    new("scout")
    page = studio.visit("spil/play", height=800)
    begin = {"players": 3, "names": ["Ida"], "pace": "instant", "seed": 3}
    page.request.post(f"{studio.url}api/decks/spil/play/begin", data=begin)
    page.reload()
    page.locator("[data-move=keep]").click()
    page.locator(".hand .pick[aria-disabled=false]").first.click()
    page.locator("[data-move=show]").click()
    page.locator(".shown-set .pick[aria-disabled=false]").first.click()
    page.locator("[data-move=scout]").first.click()
    save("page-play", shot(page))


@scene
def playtest(studio: Studio) -> None:
    new("party")
    keep_rows("answers", 170)
    page = studio.visit("spil/playtest")
    page.get_by_label("Games for each").select_option("1000")
    press(page, "Start the playtest")
    page.locator(".cures").first.wait_for(timeout=120_000)
    save("page-playtest", shot(page))


@scene
def report(studio: Studio) -> None:
    def take(name: str, height: int) -> None:
        cardkit("build", "spil")
        page = studio.browser.new_page(viewport={"width": 1080, "height": height})
        page.goto(Path("output/spil/report.html").resolve().as_uri())
        save(name, shot(page))

    new("party")
    take("report", 1100)
    settings('game = "party"\nplayers = 5\ntitle = "Til Mette og Jonas"\n')
    keep_rows("points", 9)
    keep_rows("answers", 76)
    cardkit("edit", "spil", "a001", "text=Et måge med en plan")
    take("report-not-ready", 1000)


@scene
def votes(studio: Studio) -> None:
    new("party")
    chance = random.Random(1)
    quality = {f"a{number:03}": chance.gauss(0, 0.8) for number in range(1, 361)}
    rows = ["answers,best,worst"]
    for _vote in range(1200):
        shown = chance.sample(list(quality), 5)
        liked = sorted(shown, key=lambda card: chance.gauss(quality[card], 1.2))
        rows.append(f"{';'.join(shown)},{liked[-1]},{liked[0]}")
    Path("spil/polls.csv").write_text("\n".join(rows), encoding="utf-8")
    for text in ("Onkel Bents alt for lange tale", "Svigermors nye hat"):
        collect_card(load_deck("spil"), "answer", text)
    save("votes", shot(studio.visit("spil/votes", height=760)))


@scene
def phones(studio: Studio) -> None:
    new("party")

    def open_table(purpose: str) -> Page:
        host = studio.visit("spil/phones")
        host.get_by_role("radio", name=purpose).check()
        press(host, "Open the table")
        return host

    host = open_table("Play together")
    guests = {name: studio.phone(host) for name in ("Ida", "Bo", "Liv")}
    for name, guest in guests.items():
        guest.get_by_label("Your name").fill(name)
        press(guest, "Join")
        host.locator(".guests strong", has_text=name).wait_for()
    press(host, "Start the game")
    guests["Bo"].locator(".hand [aria-disabled=false]").first.click()
    host.set_viewport_size({"width": 900, "height": 720})
    save("phones", shot(host), shot(guests["Bo"]))
    host.request.post(f"{studio.url}api/phones/close", data={})

    host = open_table("Vote on the cards")
    press(voter := studio.phone(host), "Begin")
    voter.locator(".ballot .text").nth(1).click()
    voter.locator(".ballot .text").nth(3).click()
    ballot = shot(voter)
    press(host, "Close the table")
    press(writer := studio.phone(open_table("Write new cards")), "Begin")
    writer.get_by_role("textbox").fill("Svigermors nye hat")
    save("phones-poll", *(part.crop((0, 0, 390, 580)) for part in (ballot, shot(writer))))


if __name__ == "__main__":
    # The phones' table stays on this computer.
    os.environ.update(CARDKIT_LANG="en", CARDKIT_ADDRESS="127.0.0.1")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with sync_playwright() as playwright:
        for name in sys.argv[1:] or SCENES:
            with (
                tempfile.TemporaryDirectory() as home,
                chdir(home),
                serving(Path(home), port=0) as server,
                playwright.chromium.launch(
                    executable_path=shutil.which("chromium"), args=quiet
                ) as browser,
            ):
                SCENES[name](Studio(browser, server.url.partition("#")[0]))
