import ast
import datetime
import string
from collections import defaultdict

import pytest

from cardkit import i18n
from scripts import catalogs

MESSAGES = catalogs.messages_by_area()


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name and " " not in name}


@pytest.mark.parametrize("lang", catalogs.LANGUAGES)
@pytest.mark.parametrize("area", sorted(MESSAGES))
def test_every_message_is_translated_with_its_placeholders(area, lang):
    catalog = catalogs.read_catalog(catalogs.catalog_path(lang, area))
    assert set(catalog) == set(MESSAGES[area]), "run scripts/catalogs.py"
    for (_context, text), message in catalog.items():
        wanted = [placeholders(form) for form in forms(text)]
        assert len(forms(message.string)) == len(wanted), text
        for translation in forms(message.string):
            assert translation, f"untranslated: {text}"
            assert placeholders(translation) in wanted, text


@pytest.mark.parametrize("lang", catalogs.LANGUAGES)
def test_a_message_has_one_translation_in_all_areas(lang):
    translations = defaultdict(set)
    for area in MESSAGES:
        for key, message in catalogs.read_catalog(catalogs.catalog_path(lang, area)).items():
            translations[catalogs.json_key(key)].add(message.string)
    assert {key: found for key, found in translations.items() if len(found) > 1} == {}


def test_no_message_hides_from_the_catalogs_in_an_f_string():
    def is_message(node):
        names = ("_", "ngettext", "pgettext", "N_")
        return isinstance(node, ast.Call) and getattr(node.func, "id", "") in names

    hidden = []
    for path in catalogs.PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.JoinedStr):
                calls = [inner for inner in ast.walk(node) if is_message(inner)]
                if any(isinstance(call.args[0], ast.Constant) for call in calls):
                    hidden.append((path.name, node.lineno))
            elif is_message(node) and isinstance(node.args[0], ast.JoinedStr):
                hidden.append((path.name, node.lineno))
    assert hidden == []


@pytest.mark.parametrize(
    ("lang", "figure", "day", "items", "plural"),
    [
        ("da", "12.345,7", "24. december 2026", "3, 4 og 5", "{n} advarsler"),
        ("sv", "12\xa0345,7", "24 december 2026", "3, 4 och 5", "{n} varningar"),
        ("en", "12,345.7", "24 December 2026", "3, 4 and 5", "{n} warnings"),
    ],
)
def test_numbers_dates_lists_and_plurals_follow_the_language(lang, figure, day, items, plural):
    with i18n.language(lang):
        assert i18n.number(12345.67, 1) == figure
        assert i18n.long_date(datetime.date(2026, 12, 24)) == day
        assert i18n.listed([3, 4, 5]) == items
        assert i18n.ngettext("{n} warning", "{n} warnings", 2) == plural


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"CARDKIT_LANG": "sv", "LANG": "da_DK.UTF-8"}, "sv"),
        ({"LANG": "da_DK.UTF-8"}, "da"),
        ({"LC_ALL": "C", "LANG": "da_DK.UTF-8"}, "en"),
        ({"LANGUAGE": "nb:sv"}, "sv"),
        ({"CARDKIT_LANG": "xx", "LANG": "de_DE"}, "en"),
    ],
)
def test_the_language_comes_from_cardkit_lang_then_the_system(monkeypatch, variables, expected):
    for name in ("CARDKIT_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert i18n.current_language() == expected
