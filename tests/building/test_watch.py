import os
import shutil
import time
from dataclasses import replace
from pathlib import Path

import pytest

from cardkit.building import watch as watching
from cardkit.building.job import BuildOptions
from cardkit.paths import TEMPLATES
from tests.support import write_deck

OPTIONS = BuildOptions("da", "a4", "none", "output", False, games=200, seed=1, jobs=1)
POINTS = "text,copies\nBag ___?,20\n"


class NothingSaved(Exception):
    pass


@pytest.fixture
def next_build(monkeypatch):
    """The next build of a watch, or NothingSaved once it has looked ten times in vain."""
    looks = []

    def sleep(seconds):
        looks.append(seconds)
        if len(looks) > 10:
            raise NothingSaved

    monkeypatch.setattr(watching, "sleep", sleep)

    def wait(builds):
        looks.clear()
        (result,) = next(builds)
        return result

    return wait


def save(path, text):
    """As a spreadsheet does: a new file, moved over the old one."""
    fresh = path.with_suffix(".tmp")
    fresh.write_text(text, encoding="utf-8")
    os.utime(fresh, ns=(time.time_ns(), time.time_ns()))
    fresh.replace(path)


def test_a_watch_outlives_broken_saves_and_plays_only_when_it_must(next_build):
    deck = write_deck(
        "deck", "party", "players = 4", points=POINTS, answers="text,copies\nSok,99\n"
    )
    builds = watching.watch([deck], OPTIONS)
    assert not next_build(builds).playtest.reused

    save(deck / "answers.csv", 'text,copies\n"Halvt ge')
    assert next_build(builds).findings[0].code == "unreadable-file"
    save(deck / "deck.toml", "game = ")
    broken = next_build(builds)
    assert "deck.toml" in broken.files[0].path.read_text(encoding="utf-8")
    shutil.rmtree(deck)
    assert not next_build(builds).ok

    write_deck(deck, "party", "players = 4", points=POINTS, answers="text,copies\nStrømpe,99\n")
    reworded = next_build(builds)
    assert reworded.playtest.reused
    assert "Strømpe" in reworded.files[-1].path.read_text(encoding="utf-8")

    save(deck / "answers.csv", "text,copies\nStrømpe,70\n")
    assert not next_build(builds).playtest.reused


def test_a_save_in_the_base_rebuilds_its_expansion(next_build):
    box = write_deck("box", "party", "players = 4", points=POINTS, answers="text,copies\nSok,99\n")
    more = write_deck("more", "party", 'base = "../box"', answers="text\nMorfar\n")
    builds = watching.watch([more], OPTIONS)
    next_build(builds)
    save(box / "answers.csv", "text,copies\nSok,99\nMorfar,1\n")
    assert "duplicate" in [finding.code for finding in next_build(builds).findings]
    with pytest.raises(NothingSaved):
        next_build(builds)


def test_lock_files_and_the_builds_own_files_start_no_build(next_build, tmp_path):
    write_deck(tmp_path, "party", "expansion = true", answers="text\nSok\n")
    builds = watching.watch(["."], OPTIONS)
    assert next_build(builds).ok
    for name in (".~lock.answers.csv#", "~$answers.xlsx"):
        (tmp_path / name).touch()
    with pytest.raises(NothingSaved):
        next_build(builds)


def test_a_watch_outlives_a_preset_that_is_being_saved_and_its_report_says_so(next_build):
    deck = write_deck("deck", "party", "expansion = true", answers="text\nSok\n")
    shutil.copy(TEMPLATES / "presets" / "a4.toml", deck / "mine.toml")
    builds = watching.watch([deck], replace(OPTIONS, preset="deck/mine.toml"))
    report = next_build(builds).files[-1].path
    assert "Ready to print" in report.read_text(encoding="utf-8")

    (deck / "mine.toml").rename("elsewhere.toml")
    assert not next_build(builds).ok
    assert "Nothing was printed" in report.read_text(encoding="utf-8")
    Path("elsewhere.toml").rename(deck / "mine.toml")
    assert next_build(builds).ok


def test_a_wrong_call_stops_a_watch_at_once(cli):
    assert cli("build", "scout", "--watch", "--preset", "a44").status == 2
