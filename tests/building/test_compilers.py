import os
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest

import cardkit
from cardkit import progress
from cardkit.building import compilers
from cardkit.building.job import BuildOptions, build_all
from cardkit.building.watch import watch
from tests.support import ROOT


@pytest.fixture
def started(monkeypatch):
    """Two cores and an empty cache, with processes that compile nothing and wait to be ended."""
    processes = {}

    def start(games):
        command = [sys.executable, "-c", "import time; time.sleep(60)"]
        processes[tuple(games)] = subprocess.Popen(command)
        return processes[tuple(games)]

    monkeypatch.setattr("cardkit.engine.batches.default_jobs", lambda: 2)
    monkeypatch.setattr(compilers, "_needs_compiling", lambda game: True)
    monkeypatch.setattr(compilers, "_start", start)
    return processes


def build(*names, jobs=None, strict=False):
    options = BuildOptions("da", "a4", "long-edge", "output", strict, 50, 1, jobs)
    return list(build_all(names, options))


def test_the_games_are_shared_out_among_the_cores_and_one_job_starts_no_process(started):
    decks = [cardkit.load_deck(name) for name in ("party", "cards", "scout", "go-fish", "party")]
    with compilers.compiling(decks, 1):
        assert not started
    with compilers.compiling(decks, 8):
        assert list(started) == [("party", "go-fish"), ("scout",)]


def test_a_watch_starts_on_all_its_decks_at_once(started, monkeypatch):
    seen = []

    def give_up(seconds):
        seen.append(list(started))
        for process in started.values():
            process.kill()

    monkeypatch.setattr(compilers, "sleep", give_up)
    options = BuildOptions("da", "a4", "none", "output", False, 50, 1, None)
    builds = next(watch(["go-fish", "scout"], options))
    assert [each.ok for each in builds] == [True, True]
    assert seen[0] == list(started) == [("go-fish",), ("scout",)]


@pytest.mark.parametrize("strict", [False, True])
def test_pdfs_come_while_the_rules_compile_and_ctrl_c_leaves_no_process(
    started, monkeypatch, strict
):
    def press_ctrl_c(seconds):
        raise KeyboardInterrupt

    said = []
    monkeypatch.setattr(compilers, "sleep", press_ctrl_c)
    with (
        progress.shown_by(lambda text, total: said.append(text) or nullcontext()),
        pytest.raises(KeyboardInterrupt),
    ):
        build("go-fish", strict=strict)
    # Under --strict, the playtest may yet forbid the print.
    assert Path("output/go-fish/go-fish-da-a4.pdf").exists() != strict
    assert any("PDFs are ready" in text for text in said) != strict
    assert [process.poll() is None for process in started.values()] == [False]


def test_when_a_process_dies_the_build_goes_on_and_gives_the_same_files(started, monkeypatch):
    def written(builds):
        return [(file.path, file.path.read_bytes()) for file in builds[0].files]

    alone = written(build("go-fish", jobs=1))
    monkeypatch.setattr(compilers, "sleep", lambda seconds: started["go-fish",].kill())
    assert written(build("go-fish")) == alone
    assert started


def test_a_deck_that_is_ready_is_built_while_an_earlier_one_waits_and_is_told_in_its_turn(
    started, monkeypatch
):
    reports_while_waiting = []

    def give_up(seconds):
        reports_while_waiting.extend(Path("output").glob("*/report.html"))
        started["go-fish",].kill()
        started["go-fish",].wait()

    monkeypatch.setattr(compilers, "_needs_compiling", lambda game: game == "go-fish")
    monkeypatch.setattr(compilers, "sleep", give_up)
    builds = build("go-fish", "guess-who")
    assert reports_while_waiting == [Path("output/guess-who/report.html")]
    assert [each.folder.name for each in builds] == ["go-fish", "guess-who"]
    assert [file.path.name for file in builds[1].files].count("report.html") == 1


def test_a_script_with_no_main_guard_runs_once_and_gets_its_rules_from_another_process(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import cardkit\n"
        "from cardkit.engine import batches, numba_internals\n"
        "batches.default_jobs = lambda: 2\n"
        "numba_internals.RuleCompiler.compile_extra = None\n"
        "print('begun', flush=True)\n"
        "print(cardkit.build(cardkit.load_deck('guess-who'), games=30).playtest.reused)\n"
    )
    settings = os.environ | {"CARDKIT_CACHE": str(tmp_path / "cache"), "PYTHONPATH": str(ROOT)}
    printed = subprocess.check_output([sys.executable, script], env=settings, text=True)
    assert printed.split() == ["begun", "False"]


def test_a_build_whose_games_are_known_does_not_load_the_compiler():
    script = (
        "import pathlib, sys, cardkit, cardkit.simulation.kept\n"
        "cardkit.simulation.kept.results_folder = lambda: pathlib.Path('results')\n"
        "cardkit.build(cardkit.load_deck('scout'), games=30, lang='da')\n"
        "print('numba' in sys.modules)\n"
    )
    command, settings = [sys.executable, "-c", script], os.environ | {"PYTHONPATH": str(ROOT)}
    runs = [subprocess.check_output(command, env=settings, text=True) for _twice in range(2)]
    assert [printed.strip() for printed in runs] == ["True", "False"]
