"""The manual's examples run, and what it names exists."""

import io
import json
import re
import shlex
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from PIL import Image

from cardkit.cli.main import all_commands
from cardkit.web.server import Server
from tests.support import ROOT, write_deck

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SHEET_CODE = "3fa9c1"  # stands for the code on the reader's own sheets
# What a page's commands must leave behind.
RESULTS = {
    "README.md": "output/fest/fest-da-a4.pdf",
    "docs/first-deck.md": "output/bryllup/bryllup-da-a4-since-*.pdf",
    "docs/design.md": "fest/front.toml",
    "docs/games/cards.md": "output/quiz/quiz-da-a4.pdf",
    "docs/printing.md": "output/scout/scout-da-drivethru.pdf",
    "docs/report.md": "output/fest/report.html",
    "docs/start-da.md": "cardkit.*",
    "docs/start-sv.md": "cardkit.*",
}
WITHOUT_WARNINGS = {"README.md", "docs/first-deck.md", "docs/design.md", "docs/games/cards.md"}
PROGRAMS = ("cardkit", "mkdir", "cd")
# How the commands that no test here can run begin, and why.
NOT_RUN = {
    ("make run", "make test"): "the one installs, and the other is this test run",
    ("pipx install", "uv tool install", "pip install"): "scripts/check-wheel.sh tries installing",
    ("powershell ", "curl "): "they fetch uv's installer from the internet",
}
SHELLS, FILES = {"sh", "zsh", "powershell", "console"}, {"toml", "csv", "json", "text", "python"}


def name_of(page):
    return page.relative_to(ROOT).as_posix()


each_page = pytest.mark.parametrize("page", PAGES, ids=name_of)


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", text_of(page), re.DOTALL | re.MULTILINE)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def fenced(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", text_of(page), re.DOTALL | re.MULTILINE)


def typed(page):
    """The words of each command in a page's blocks, with the output that is shown under it."""
    lines = []
    for kind, block in fenced(page):
        if kind == "console":
            lines += re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block)
        elif kind in SHELLS:
            lines += [(line, "") for line in block.splitlines()]
    return [
        (shlex.split(line.removeprefix(".venv/bin/"), comments=True), shown)
        for line, shown in lines
    ]


def commands(page):
    return [(words, shown) for words, shown in typed(page) if words[0] in PROGRAMS]


def missing(shown, said):
    """The parts of the shown output that were not said in that order. … stands for anything."""
    rest, lacking = " ".join(said.split()), []
    for part in filter(None, (" ".join(part.split()) for part in shown.split("…"))):
        _before, found, after = rest.partition(part)
        lacking, rest = (lacking, after) if found else ([*lacking, part], rest)
    return lacking


def provide(name, page, cli):
    """Make a file or deck that the page takes the reader to have."""
    texts = {
        "mormor.txt": "Mormors hat\nEn våd hund\n",
        "formular.csv": "Navn,Dit kort\nBo,En glad gris\n",
        "navne.txt": "Emma, pige\nNoah, dreng\nIda, pige\nBo, dreng\n",
    }
    if name in texts:
        Path(name).write_text(texts[name], encoding="utf-8")
    elif name in ("gæster.txt", "point.csv"):
        shown = blocks(page, "text" if name.endswith(".txt") else "csv")[0]
        Path(name).write_text(shown, encoding="utf-8")
    elif name in ("family", "billeder"):
        Path(name).mkdir()
        for shade, person in enumerate(("anne_marie", "bo", "jul")):
            Image.new("RGB", (900, 900), (80 * shade, 90, 120)).save(f"{name}/{person}.jpg")
    elif name == "fest":
        cli("new", "party", name, "--lang", "da")
        added = ("En ged i regnfrakke", "Et træt julemand", "Danser om juletræet")
        cli("add", name, *added, "--set", "Jul")
    elif name == "gift":
        cli("new", "party", "hele", "--lang", "da")
        tables = {
            table: b"".join(Path(f"hele/{table}.csv").read_bytes().splitlines(True)[: count + 1])
            for table, count in (("points", 9), ("answers", 76))
        }
        write_deck(name, "party", "players = 5", **tables)


def as_run(arguments, shown):
    """With a sheet's real code, and few games unless their figures are shown."""
    if SHEET_CODE in arguments:
        manifest = next(Path("output", arguments[1]).glob("*-da-a4-manifest.json"))
        code = json.loads(manifest.read_text(encoding="utf-8"))["code"]
        return [code if word == SHEET_CODE else word for word in arguments]
    plays = arguments[0] in ("build", "playtest", "compare", "tune")
    return [*arguments, "--games", "100"] if plays and not shown else arguments


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)], ids=name_of)
def test_a_pages_commands_run(cli, monkeypatch, page):
    # A server stops as soon as it listens, and a game in the terminal at its first question.
    monkeypatch.setattr(Server, "wait", lambda _server: None)
    monkeypatch.setattr("webbrowser.open", lambda _url: True)
    monkeypatch.setattr("sys.stdin", io.StringIO("q\n" * 20))
    for (program, *arguments), shown in commands(page):
        if program != "cardkit":
            {"mkdir": Path.mkdir, "cd": monkeypatch.chdir}[program](Path(*arguments))
            continue
        for word in arguments[3 if arguments[0] == "new" else 1 :]:
            if not Path(word).exists():
                provide(word, page, cli)
        result = cli(*as_run(arguments, shown))
        said = f"{shlex.join(arguments)}\n{result.out}{result.err}"
        assert result.status == 0, said
        assert missing(shown, result.out) == [], said
        assert name_of(page) not in WITHOUT_WARNINGS or "Warning" not in result.out, said
    assert name_of(page) not in RESULTS or list(Path().glob(RESULTS[name_of(page)]))


@each_page
def test_no_command_is_passed_over_without_a_reason(page):
    assert {kind for kind, _block in fenced(page)} <= SHELLS | FILES
    excused = tuple(start for starts in NOT_RUN for start in starts)
    others = [" ".join(words) for words, _shown in typed(page) if words[0] not in PROGRAMS]
    assert [line for line in others if not line.startswith(excused)] == []


@pytest.mark.parametrize("page", ["first-deck", "design", "proofreading"])
def test_a_guides_settings_work(cli, page):
    examples = blocks(f"docs/{page}.md", "toml")
    cli("new", "party", "fest")
    assert examples
    for example in examples:
        result = cli("validate", write_deck("fest", "party", example), "--json")
        assert result.json["findings"] == [], example


def test_the_readmes_make_targets_exist():
    targets = re.findall(r"^\$ make (\w+)", text_of("README.md"), re.MULTILINE)
    assert targets == ["run", "test"]
    assert all(f"\n{target}:" in text_of("Makefile") for target in targets)


def test_the_api_example_runs(capsys):
    (example,) = blocks("docs/api.md", "python")
    exec(example, {})
    assert " asks (" in capsys.readouterr().out


def test_the_api_page_has_every_public_name():
    import cardkit

    assert set(cardkit.__all__) <= set(re.findall(r"(?m)^\| `(\w+)", text_of("docs/api.md")))


def test_the_bot_of_ten_lines_plays_a_game(capsys):
    (example,) = blocks("docs/reference/playing.md", "python")
    exec(example, {})
    assert len(example.splitlines()) <= 10
    assert re.fullmatch(r"\[\d+(, \d+){3}\] after \d+ asks\n", capsys.readouterr().out)


@each_page
def test_links_lead_to_a_file_and_a_heading(page):
    for link in re.findall(r"\]\((?!http)([^)]+)\)", text_of(page)):
        file, _hash, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_leads_to_every_page_and_every_picture_is_shown():
    assert [page for page in PAGES[1:] if f"({name_of(page)})" not in text_of("README.md")] == []
    manual = "".join(map(text_of, PAGES))
    pictures = (ROOT / "docs/pictures").iterdir()
    assert [file.name for file in pictures if f"pictures/{file.name})" not in manual] == []


def test_pages_that_the_code_names_exist():
    folders = ("cardkit", "benchmarks", "decks", "examples", "scripts", "templates", "tests")
    named = {
        path
        for folder in folders
        for file in (ROOT / folder).rglob("*")
        if file.suffix in (".py", ".js", ".toml", ".po", ".sh", ".md", ".txt", ".html")
        # `make bench` keeps its peers and the release in hidden folders.
        and not any(part.startswith(".") for part in file.relative_to(ROOT).parts)
        for path in re.findall(rb"\bdocs/[\w/-]+\.md", file.read_bytes())
    }
    assert named
    assert [path for path in named if not (ROOT / path.decode()).exists()] == []


@pytest.mark.parametrize(
    ("lang", "not_buttons"),
    [
        ("da", {"Windows:", "Mac:", "vent med at trykke på Enter"}),
        ("sv", {"Windows:", "Mac:", "vänta med att trycka på Enter"}),
    ],
)
def test_a_start_page_calls_the_buttons_what_the_page_does(lang, not_buttons):
    labels = {"Dansk", "Svenska"}
    for catalog in (ROOT / "cardkit/locale" / lang).glob("*.po"):
        with catalog.open("rb") as file:
            labels |= {message.string for message in read_po(file)}
    bold = set(re.findall(r"\*\*(.+?)\*\*", text_of(f"docs/start-{lang}.md")))
    assert bold - labels == not_buttons


@each_page
def test_commands_are_shown_with_options_that_they_have(cli, page):
    for command, rest in re.findall(r"cardkit ([a-z]+) ([^`\n#]*--[^`\n#]*)", text_of(page)):
        if command in all_commands():
            offered = re.findall(r"--[a-z-]+", cli(command, "--help").out)
            assert set(re.findall(r"--[a-z-]+", rest)) <= set(offered), f"{command} {rest}"
