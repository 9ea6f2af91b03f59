"""The benchmarks. Each runs in an empty folder and yields rows of the table."""

import csv
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import venv
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from benchmarks.measure import Command, run, side_by_side
from benchmarks.release import release_cardkit

HERE = Path(__file__).resolve().parent
PROGRAMS = HERE / "programs"
CARDKIT = Path(sys.executable).with_name("cardkit")
FONT = HERE.parent / "templates" / "fonts" / "Nunito-Bold.ttf"


@dataclass(frozen=True)
class Row:
    work: str
    figures: str
    value: float
    unit: str = "×"
    least: float | None = None
    most: float | None = None

    def verdict(self) -> tuple[str, str]:
        """The aim, and whether it holds. A row with no aim is only for information."""
        if not (self.least or self.most):
            return "", ""
        aim = f"≥ {self.least:g}" if self.least else f"≤ {self.most:g}"
        holds = (self.least or 0) <= self.value <= (self.most or float("inf"))
        return aim + self.unit, "yes" if holds else "**no**"


def peers_python() -> Path:
    folder = HERE / ".venv"
    python = folder / "bin" / "python"
    if not python.exists():
        venv.create(folder, with_pip=True)
    install = ["-m", "pip", "install", "-q", "--disable-pip-version-check", "-r"]
    subprocess.run([python, *install, HERE / "peers.txt"], check=True)
    return python


def text_deck(cards: int) -> Path:
    """Danish texts of 10 to 160 characters, from the words of the starter deck."""
    with (HERE.parent / "decks/party/answers.csv").open(encoding="utf-8", newline="") as file:
        words = [word for row in csv.DictReader(file) for word in row["text_da"].lower().split()]
    chance, texts = random.Random(1), {}
    while len(texts) < cards:
        length = chance.randint(10, 160)
        text = " ".join(chance.choices(words, k=80))[: length + 1].rpartition(" ")[0].capitalize()
        if len(text) >= 10 and text[0].isalpha():
            texts[text] = None
    folder = Path(f"cards-{cards}").resolve()
    folder.mkdir(exist_ok=True)
    (folder / "deck.toml").write_text('game = "party"\nexpansion = true\n', encoding="utf-8")
    with (folder / "answers.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["text"], *([text] for text in texts)])
    return folder


def bare_script(deck: Path) -> Command:
    return [sys.executable, PROGRAMS / "bare_reportlab.py", deck / "answers.csv", FONT, "bare.pdf"]


def seconds(first: float, second: float) -> str:
    return f"{first:.2f} s against {second:.2f} s"


def printing() -> Iterator[Row]:
    deck = text_deck(600)
    os.environ["CARDS_CSV"] = str(deck / "answers.csv")
    options = ["--backs", "none", "--json"]
    ours, bare, peer, large = side_by_side(
        [CARDKIT, "print", deck, *options],
        bare_script(deck),
        [peers_python(), PROGRAMS / "protograf_cards.py", "-d", Path.cwd()],
        [CARDKIT, "print", text_deck(6_000), *options],
        rounds=5,
    )
    files = json.loads(ours.output)["files"]
    size = next(Path(file["path"]).stat().st_size for file in files if file["role"] == "cards")
    work = "`print`, 600 cards"
    yield Row(
        f"{work}: speed over protograf", seconds(ours.cpu, peer.cpu), peer.cpu / ours.cpu, least=10
    )
    yield Row(
        f"{work}: memory", f"protograf {peer.megabytes:.0f} MB", ours.megabytes, " MB", most=100
    )
    yield Row(f"{work}: the PDF", "", size / 1000, " kB", most=400)
    yield Row(
        f"{work}: time over a bare ReportLab script",
        seconds(ours.cpu, bare.cpu),
        ours.cpu / bare.cpu,
        most=3.5,
    )
    yield Row(
        "`print`, 6,000 cards: time over 600",
        seconds(large.cpu, ours.cpu),
        large.cpu / ours.cpu,
        most=10,
    )


def layouts() -> Iterator[Row]:
    party, folder = text_deck(600), Path("layout").resolve()
    folder.mkdir()
    shutil.copy(party / "answers.csv", folder / "cards.csv")
    Image.effect_mandelbrot((840, 1140), (-1, -1, 1, 1), 50).convert("RGB").save(
        folder / "ground.jpg"
    )
    (folder / "deck.toml").write_text('game = "cards"\n[style]\nfront = "front.toml"\n')
    elements = (
        'picture = "ground.jpg"\nbox = [0, 0, 63, 88]',
        'shape = "rectangle"\nbox = [4, 4, 55, 80]\nradius = 3\nfill = "white"',
        'text = "{text}"\nbox = [8, 8, 47, 68]\nsize = 17\nweight = "bold"',
        'part = "footer"\nbox = [8, 79, 47, 3]',
    )
    (folder / "front.toml").write_text("".join(f"[[element]]\n{each}\n" for each in elements))
    ours, plain = side_by_side(
        *([CARDKIT, "print", deck, "--json"] for deck in (folder, party)), rounds=5
    )
    pdf = next(f["path"] for f in json.loads(ours.output)["files"] if f["role"] == "cards")
    work = "`print`, 600 cards from a layout with a shared background"
    yield Row(
        f"{work}: time over party cards", seconds(ours.cpu, plain.cpu), ours.cpu / plain.cpu, most=2
    )
    yield Row(
        f"{work}: pictures in the PDF",
        "",
        Path(pdf).read_bytes().count(b"/Subtype /Image"),
        "",
        most=1,
    )


def playing() -> Iterator[Row]:
    ours = [sys.executable, PROGRAMS / "cardkit_random_play.py"]
    commands: list[Command] = [
        [peers_python(), PROGRAMS / "openspiel_go_fish.py", 40_000],
        [*ours, "go-fish", 400_000],
        [*ours, "scout", 40_000],
    ]
    turns = [[json.loads(run(command).output) for command in commands] for _ in range(3)]
    for work, column, unit, least in [("Go Fish", 1, "games", 10), ("Scout", 2, "moves", 6)]:
        peer, own = (statistics.median(turn[n][unit] for turn in turns) for n in (0, column))
        yield Row(
            f"{work}, 4 random players: {unit} a second over OpenSpiel's Go Fish",
            f"{own:,.0f} against {peer:,.0f}",
            own / peer,
            least=least,
        )


def threads() -> Iterator[Row]:
    playtest: Command = [CARDKIT, "playtest", "scout", "--players", 4, "--json", "--games"]
    run([*playtest, 10])
    games = 50_000
    while (one := run([*playtest, games, "--jobs", 1])).wall < 20:
        games *= 2
    two = run([*playtest, games, "--jobs", 2])
    if two.output != one.output:
        raise SystemExit("--jobs 2 printed other bytes than --jobs 1")
    yield Row(
        f"{games:,} games of Scout: speed of `--jobs 2` over `--jobs 1`",
        seconds(two.wall, one.wall) + " on the clock, the same bytes",
        one.wall / two.wall,
        least=1.7,
    )


def memory() -> Iterator[Row]:
    playtest: Command = [CARDKIT, "playtest", "go-fish", "--players", 4, "--json", "--games"]
    run([*playtest, 10])
    few, many = run([*playtest, 100_000]), run([*playtest, 1_000_000])
    yield Row(
        "A million games of Go Fish: memory over 100,000",
        f"{many.megabytes:.0f} MB against {few.megabytes:.0f} MB",
        many.megabytes / few.megabytes,
        most=1.5,
    )


def starting() -> Iterator[Row]:
    typer, usage, validate = side_by_side(
        [sys.executable, PROGRAMS / "one_line_typer.py"],
        [CARDKIT, "--help"],
        [CARDKIT, "validate", "party"],
        rounds=15,
    )
    for work, ours, most in [("`--help`", usage, 1.3), ("`validate party`", validate, 3)]:
        yield Row(
            f"{work}: time over a one-line Typer program",
            seconds(ours.cpu, typer.cpu),
            ours.cpu / typer.cpu,
            most=most,
        )
    for call in ("--help", "validate party", "print party --lang da"):
        yield _over_the_release(call)


def _over_the_release(call: str) -> Row:
    words = call.split()
    today: Command = ["env", sys.executable, "-m", "cardkit", *words]  # started as the release is
    # Pair by pair, since a machine's speed may drift by more than the two differ.
    pairs = [(run(today).cpu, run(release_cardkit(*words)).cpu) for _turn in range(62)][1:]
    ours, released = (statistics.median(each) * 1000 for each in zip(*pairs, strict=True))
    ratio = statistics.median(new / old for new, old in pairs)
    figures = f"{ours:.0f} ms against {released:.0f} ms"
    return Row(f"`{call}`: time over the release", figures, ratio, most=1)


def large() -> Iterator[Row]:
    deck = text_deck(48_900)
    shutil.copy(HERE.parent / "decks/party/points.csv", deck)
    (deck / "deck.toml").write_text('game = "party"\nlanguages = ["da"]\n', encoding="utf-8")
    # A cache of its own, which has no results from an earlier run.
    cardkit: Command = ["env", f"CARDKIT_CACHE={Path('large-cache').resolve()}", CARDKIT]
    run([*cardkit, "playtest", "party", "--games", 10, "--json"])
    built, printed = (run([*cardkit, command, deck, "--json"]) for command in ("build", "print"))
    yield Row(
        "`build`, 49,000 cards: time over `print`",
        seconds(built.cpu, printed.cpu),
        built.cpu / printed.cpu,
        most=3,
    )


def proofreading() -> Iterator[Row]:
    small, large = text_deck(5_000), text_deck(20_000)
    validate, read, more = side_by_side(
        [CARDKIT, "validate", small, "--json"],
        [CARDKIT, "proofread", small, "--json"],
        [CARDKIT, "proofread", large, "--json"],
        rounds=3,
    )
    yield Row(
        "`proofread`, 5,000 cards: time over `validate`",
        seconds(read.cpu, validate.cpu),
        read.cpu / validate.cpu,
        most=5,
    )
    yield Row(
        "`proofread`, 20,000 cards: time over 5,000",
        seconds(more.cpu, read.cpu),
        more.cpu / read.cpu,
        most=4,
    )


CASES = {
    case.__name__: case
    for case in (
        printing,
        layouts,
        playing,
        threads,
        memory,
        starting,
        proofreading,
        large,
    )
}
