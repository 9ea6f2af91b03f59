import re
import subprocess
import sys
from importlib.util import find_spec

import pytest

from cardkit.cli.main import all_commands
from cardkit.deck.registry import GAMES, game_commands
from tests.support import run_process, write_deck


@pytest.mark.parametrize("command", all_commands())
def test_every_command_has_help_and_json(cli, command):
    result = cli(command, "--help")
    assert result.status == 0
    assert result.out.startswith(f"Usage: cardkit {command}")
    assert "--json" in result.out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("valdiate", "Did you mean “validate”?"),
        ("validate", "DECK is missing."),
        ("validate party --strcit", "--strict"),
        ("validate party --lang", "--lang needs a value"),
        ("validate party --strict=1", "--strict takes no value"),
        ("validate party scout", "“scout” is more"),
        ("validate party --lang de", "da, sv or en"),
        ("playtest party --games many", "--games must be a number"),
        ("add deck -30", "put -- before it"),
        ("list party --sort size", "--sort must be row or text."),
        ("playtest scout --players 9", "2 to 6 players"),
    ],
)
def test_a_wrong_call_is_explained_and_exits_with_2(cli, arguments, words):
    result = cli(*arguments.split())
    assert result.status == 2
    assert words in result.err
    assert [line for line in result.out.splitlines() if not line.startswith("Starter deck:")] == []


def test_a_missing_deck_is_still_one_json_object(cli):
    result = cli("validate", "nowhere", "--json")
    assert (result.status, result.json["ok"]) == (1, False)
    assert result.found("unreadable-file")


def test_a_fault_of_our_own_is_no_traceback(cli, monkeypatch):
    monkeypatch.delenv("CARDKIT_DEBUG")
    monkeypatch.setattr("cardkit.validation.check", lambda *args, **options: 1 / 0)
    result = cli("validate", "party", "--json")
    assert result.status == 1
    assert "ZeroDivisionError" in result.found("internal-error")[0]["message"]


@pytest.mark.parametrize(
    ("lang", "usage", "missing"),
    [("da", "Brug: cardkit list", "DECK mangler."), ("sv", "Användning:", "DECK saknas.")],
)
def test_help_and_usage_errors_are_translated(lang, usage, missing):
    assert run_process("list", "--help", CARDKIT_LANG=lang).out.startswith(usage)
    assert missing in run_process("list", CARDKIT_LANG=lang).err


@pytest.mark.parametrize(
    ("lang", "first"), [("en", "Begin here"), ("da", "Begynd her"), ("sv", "Börja här")]
)
def test_help_lists_each_command_once_under_its_task(lang, first):
    sections = run_process("--help", CARDKIT_LANG=lang).out.split("\n\n")[2:-1]
    tasks = {
        section.partition(":")[0]: re.findall(r"^  (\w+)", section, re.MULTILINE)
        for section in sections
    }
    assert tasks[first] == ["open", "new", "build"]
    assert sorted(name for names in tasks.values() for name in names) == sorted(all_commands())
    of_one_game = [name for game in GAMES for name in game_commands(game).COMMANDS]
    assert list(tasks.values())[-1] == of_one_game


def test_json_survives_a_console_that_is_not_utf_8():
    deck = write_deck("deck", "party", "expansion = true", answers="text\nRød grød ♥\n")
    result = run_process("list", deck, "--json", PYTHONIOENCODING="cp1252")
    assert result.json["cards"][0]["text"] == {"da": "Rød grød ♥"}


def test_commands_work_without_typers_private_conversion(cli, monkeypatch):
    arguments = ("list", "party", "--lang", "sv", "--json")
    expected = cli(*arguments).json
    monkeypatch.delattr("typer._coercion.RuntimeParam")
    assert cli(*arguments).json == expected
    assert cli("playtest", "party", "--games", "many").status == 2


@pytest.mark.parametrize(
    "arguments", ["--help", "validate party", "print party --lang da", "print scout --lang da"]
)
def test_quick_commands_load_no_heavy_library_web_server_or_dictionary(arguments):
    unwanted = {
        *("numba", "numpy", "pandas", "pydantic", "uharfbuzz", "PIL._imaging"),
        *("cardkit.web", "starlette", "uvicorn"),
        *("cardkit.proofreading.words.lexicon", "cardkit.proofreading.words.word_list", "pyphen"),
        *("cardkit.games.party.feedback.plays", "cardkit.layout.design.painter"),
    }
    assert all(map(find_spec, unwanted))
    program = (
        "import sys; from cardkit.cli.main import run; status = run(sys.argv[1:]);"
        f"sys.exit(status or ' '.join({unwanted} & set(sys.modules)) or 0)"
    )
    done = subprocess.run([sys.executable, "-c", program, *arguments.split()], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("usage", ["open [DECK]", "compare OLD [NEW]", "build [DECK…]"])
def test_an_argument_that_can_be_left_out_has_one_pair_of_brackets(cli, usage):
    assert cli(usage.split()[0], "--help").out.startswith(f"Usage: cardkit {usage} [OPTIONS]")
