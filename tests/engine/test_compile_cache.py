import importlib.util
import os
import signal
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest

from cardkit import progress
from cardkit.engine import numba_internals
from cardkit.engine.compile_cache import KEPT_FILES, source_hash
from cardkit.engine.compiler import compiled

RULES = """
from cardkit.engine.kernel import rule

STEP = 1

@rule
def helper(value):
    return value + STEP

def driver(value):
    return helper(value)
"""


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDKIT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "rules"


def load(tmp_path, source=RULES):
    file = tmp_path / f"rules{len(list(tmp_path.glob('*.py')))}.py"
    file.write_text(source, encoding="utf-8")
    spec = importlib.util.spec_from_file_location(file.stem, file)
    module = importlib.util.module_from_spec(spec)
    sys.modules[file.stem] = module  # where a cached driver looks for its globals
    spec.loader.exec_module(module)
    return module


def answer(module):
    """What the compiled driver gives for 1, and whether it was said to be compiling."""
    said = []
    with progress.shown_by(lambda text, total: said.append(total) or nullcontext()):
        return compiled(module.driver, "tiny", source_hash(module.driver), (1,))(1), said == [None]


def test_only_the_first_run_compiles_and_says_so(tmp_path, cache):
    module = load(tmp_path)
    assert [answer(module), answer(module)] == [(2, True), (2, False)]


def test_an_edit_to_a_called_rule_or_to_a_constant_compiles_again(tmp_path, cache):
    answer(load(tmp_path))
    assert answer(load(tmp_path, RULES.replace("value + STEP", "value - STEP"))) == (0, True)
    module = load(tmp_path)
    module.STEP = 5  # as if imported from a file with no rule in it
    assert answer(module) == (6, True)


def test_only_the_code_that_is_loaded_decides_the_key(tmp_path):
    def key(source):
        return source_hash(load(tmp_path, source).driver)

    assert key(RULES) == key(f"# A remark\n{RULES}")
    numpy = "import numpy as np\n" + RULES
    steps = ["np.int64(1)", "np.int64(2)", "np.arange(2000)", "np.arange(2000) % 1000", "(1, 2)"]
    assert len({key(numpy.replace("STEP = 1", f"STEP = {step}")) for step in steps}) == len(steps)

    module = load(tmp_path)
    Path(module.__file__).write_text(RULES.replace("+", "-"), encoding="utf-8")
    assert source_hash(module.driver) == key(RULES)


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-900] + bytes(900)])
def test_a_damaged_file_is_compiled_again(tmp_path, cache, damage):
    module = load(tmp_path)
    answer(module)
    (file,) = cache.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert [answer(module), answer(module)] == [(2, True), (2, False)]


def test_the_oldest_files_are_dropped(tmp_path, cache):
    cache.mkdir(parents=True)
    for age, name in enumerate([*(f"tiny-{n}.bin" for n in range(9)), "other-0.bin"]):
        (cache / name).touch()
        os.utime(cache / name, (1_000 - age, 1_000 - age))
    answer(load(tmp_path))
    kept = {file.name for file in cache.iterdir()}
    assert len(kept) == KEPT_FILES + 1
    assert {"tiny-0.bin", "other-0.bin"} < kept


def test_a_cache_that_cannot_be_written_only_costs_time(tmp_path, cache):
    cache.parent.mkdir()
    cache.touch()
    assert answer(load(tmp_path)) == (2, True)


def test_ctrl_c_stops_the_compiler_and_does_no_harm(tmp_path, cache, monkeypatch):
    module = load(tmp_path)
    begin = numba_internals.RuleCompiler.define_pipelines
    begun = []

    def press_ctrl_c(compiler):
        begun.append(compiler)
        signal.raise_signal(signal.SIGINT)
        return begin(compiler)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(numba_internals.RuleCompiler, "define_pipelines", press_ctrl_c)
            answer(module)
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    finally:
        signal.signal(signal.SIGINT, before)
    assert len(begun) == 1 and not cache.exists()
    assert answer(module) == (2, True)


def test_two_processes_may_compile_at_once(tmp_path, cache, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    module = load(tmp_path)
    script = (
        "from rules0 import driver; from cardkit.engine.compile_cache import source_hash;"
        "from cardkit.engine.compiler import compiled;"
        "print(compiled(driver, 'tiny', source_hash(driver), (1,))(1))"
    )
    command = [sys.executable, "-c", script]
    processes = [subprocess.Popen(command, stdout=subprocess.PIPE) for _both in range(2)]
    assert [process.communicate()[0].strip() for process in processes] == [b"2", b"2"]
    assert len(list(cache.iterdir())) == 1
    assert answer(module) == (2, False)


@pytest.mark.parametrize("missing", ["", "JITCodeLibrary", "CompileResult"])
def test_rules_compile_the_public_way_without_numbas_private_parts(tmp_path, cache, missing):
    load(tmp_path)
    script = f"""
import pkgutil, sys, numba
resolve = pkgutil.resolve_name
pkgutil.resolve_name = lambda name: resolve(name + "_gone" if {missing!r} in name else name)
sys.path.append({str(tmp_path)!r})
from rules0 import driver
from cardkit.engine.compiler import compiled, numba_internals
print(compiled(driver, "tiny", "", (1,))(1), "pipeline_class" in numba_internals.RULE_OPTIONS)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert printed == ["2", str(missing == "CompileResult")]
    assert cache.exists() == (missing == "JITCodeLibrary")
