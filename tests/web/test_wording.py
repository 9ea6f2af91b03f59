import ast
import re

from cardkit import validation
from cardkit.deck.load import load_deck
from cardkit.i18n import CATALOGS, _, language, reworded, translations
from cardkit.paths import PACKAGE
from cardkit.web.wording import IMPORT_WORDING, PAGE_WORDING
from tests.editing.decks import party


def test_each_rewording_is_of_a_message_in_use_and_names_nothing_to_type():
    with language("da"):
        in_use = {key for po in CATALOGS.glob("da/*.po") for key in translations(po.stem)}
    assert set(PAGE_WORDING) <= in_use
    for message, other in PAGE_WORDING.items():
        assert set(re.findall(r"{\w+}", other)) <= set(re.findall(r"{\w+}", message))
        assert not re.search(r"--|cardkit|_", other)


def test_the_page_names_its_own_control_where_a_command_names_a_key(site):
    folder = party(site.home / "fest", 'languages = ["en"]', answers="text\nA cow\n")
    on_page = " ".join(each["message"] for each in site.get("decks/fest/cards/review")["deck"])
    assert "lower “Cards in hand at the start”" in on_page
    assert "hand_total" not in on_page
    assert any("hand_total" in each.message for each in validation.check(load_deck(folder)))


TO_TYPE = re.compile(r"--[a-z]|[“”»]cardkit |cardkit layout")
# The page has no way to these files' messages, or to those that begin so.
NOT_IN_THE_PAGE = {
    "cli/": "",
    "commands.py": "",
    "new_deck.py": "",
    "games/guess_who/casting/": "",
    "simulation/experiments/": "",
    "simulation/game_rows.py": "",
    "building/result.py": "Nothing was printed",
    "deck/listing.py": "No card here has the id",
    "deck/locate.py": "{first} and {second} have the same name",
    "editing/cards.py": "To make the column",
    "editing/importers/job.py": ("To import it anew", "Import one exported"),
    "editing/naming.py": "No card in this deck",
    "editing/new.py": ("For the cards' look", "The starter deck has no"),
    "editing/transaction/result.py": "With no --dry-run",
    "editing/workbook/export.py": "This file holds",
    "games/guess_who/game.py": "Run",
    "games/party/feedback/tally.py": "Add --set-aside",
    "games/party/text/sample.py": "These cards were drawn",
    "printing/earlier.py": ("Add --lang", "This manifest", "No print here"),
    "printing/job.py": ("--thickness sets", "--offset moves"),
    "printing/request.py": ("The deck has no card to", "--only and", "--backs cannot"),
    "printing/result.py": ("If your sheets", "If ten of yours"),
    "printing/scaling.py": "{value} is not a length",
    "simulation/content/": ("… and {count} more", "The deck is not in"),
    "simulation/seating.py": "{name} is the setting being tuned",
    "web/server.py": "Choose another --port",
    # The page asks with a dialog of its own.
    "editing/transaction/undo.py": "The file has been changed",
}
OF_THE_IMPORT = ("editing/importers/", "editing/workbook/", "editing/adding.py", "/edit.py")


def messages_to_type():
    """Each message that names a flag or a command and can reach the page, with its file."""
    for path in PACKAGE.rglob("*.py"):
        file, source = path.relative_to(PACKAGE).as_posix(), path.read_text(encoding="utf-8")
        apart = [start for part, start in NOT_IN_THE_PAGE.items() if part in file]
        for call in ast.walk(ast.parse(source)) if "--" in source or "cardkit " in source else ():
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("_", "ngettext"):
                text = getattr(call.args[0], "value", "")
                if TO_TYPE.search(str(text)) and not any(map(text.startswith, apart)):
                    yield file, text


def test_no_message_that_reaches_the_page_names_a_flag_or_a_command(visit, site):
    found = list(messages_to_type())
    imported = [text for file, text in found if any(part in file for part in OF_THE_IMPORT)]
    assert {text for _file, text in found} - {*imported, *PAGE_WORDING} == set()
    party(site.home / "fest")
    for lang in ("en", "da", "sv"):
        with language(lang), reworded(IMPORT_WORDING):
            said = [*map(_, imported)]
        shown = visit("fest/cards", lang=lang).evaluate(
            """async (said) => {
                const main = document.querySelector("script[type=module]").src;
                const { inPageWords } = await import(new URL("views/intake/choices.js", main));
                return said.map((message) => inPageWords(message, { tables: [] }));
            }""",
            said,
        )
        assert len(shown) > 20
        assert [*filter(TO_TYPE.search, shown)] == []


def test_a_wrong_thickness_is_called_what_its_field_is(site):
    party(site.home / "fest", answers="text\nA cow\n")
    [finding] = site.post("decks/fest/print", preset="a4", box=True, thickness="9")["findings"]
    assert finding["message"].startswith("One card's thickness in mm")
