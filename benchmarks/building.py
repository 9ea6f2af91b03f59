"""The benchmarks of `build`: the first one, one after an edit, and a full one."""

import csv
import shutil
import statistics
from collections.abc import Iterator
from pathlib import Path

from benchmarks.cases import CARDKIT, HERE, Row, bare_script, seconds, text_deck
from benchmarks.measure import Command, Usage, run
from benchmarks.release import release_cardkit

GAMES = ("party", "guess-who", "scout", "go-fish")
# A round each. Every one has words that the deck has not.
NEW_TEXTS = ("En pelikan med en madpakke", "En hejre med en kikkert", "En stork med en rygsæk")


def building() -> Iterator[Row]:
    decks = [shutil.copytree(HERE.parent / "decks" / game, Path("edited", game)) for game in GAMES]

    def ours(out: str, count: int = len(GAMES)) -> Usage:
        return run(_with_cache("cache", [CARDKIT, "build", *decks[:count], "--json", "--out", out]))

    def release(count: int = len(GAMES)) -> Usage:
        # Its own starter decks, since it knows nothing of newer settings.
        command = release_cardkit("build", *GAMES[:count], "--json", "--out", "old")
        return run(_with_cache("release-cache", command))

    def first_builds(count: int) -> tuple[list[Usage], list[Usage]]:
        for cache in ("cache", "release-cache"):
            shutil.rmtree(cache, ignore_errors=True)
        return [ours("kept", count)], [release(count)]

    yield _over_release("The first `build` of the party deck alone", *first_builds(1))
    edited, released = [], []
    for text in NEW_TEXTS:
        _reword(decks[0] / "answers.csv", text)
        edited.append(ours("kept", 1))
        released.append(release(1))
    yield _over_release("`build` of the party deck alone, after an edit", edited, released)

    work = "The first `build` of the four game decks, with an empty cache"
    shutil.copy(HERE.parent / "decks" / GAMES[0] / "answers.csv", decks[0])
    yield _over_release(work, *first_builds(len(GAMES)), 0.6)

    edited, released, full, bare = [], [], [], []
    script = bare_script(text_deck(600))
    for text in NEW_TEXTS:
        _reword(decks[0] / "answers.csv", text)
        edited.append(ours("kept"))
        released.append(release())
        shutil.rmtree("cache/results")
        full.append(ours("fresh"))
        bare += [run(script) for _turn in range(3)]
        if _files(Path("kept")) != _files(Path("fresh")):
            raise SystemExit("A build with kept results wrote other files than a fresh one")
    yield _over_release("`build` after one card's text is changed", edited, released, 0.33)

    own, least, old = (statistics.median(u.cpu for u in each) for each in (full, bare, released))
    yield Row(
        "`build` of the four game decks, with only compiled code kept: time over the bare "
        "ReportLab script",
        f"{seconds(own, least)}; the release takes {old / least:.0f}×",
        own / least,
        most=45,
    )


def _with_cache(folder: str, command: Command) -> Command:
    return ["env", f"CARDKIT_CACHE={Path(folder).resolve()}", *command]


def _over_release(
    work: str, ours: list[Usage], release: list[Usage], most: float | None = None
) -> Row:
    own, old = (statistics.median(usage.wall for usage in each) for each in (ours, release))
    cpu = (statistics.median(usage.cpu for usage in each) for each in (ours, release))
    figures = f"{seconds(own, old)} on the clock ({seconds(*cpu)} of CPU)"
    return Row(f"{work}: time over the release", figures, own / old, most=most)


def _reword(table: Path, text: str) -> None:
    with table.open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file))
    rows[1][rows[0].index("text_da")] = text
    with table.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def _files(folder: Path) -> dict[Path, bytes]:
    return {file.relative_to(folder): file.read_bytes() for file in folder.glob("*/*.*")}
