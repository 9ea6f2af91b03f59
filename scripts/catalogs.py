"""Bring the message catalogs up to date with the source, and print what is untranslated.

    python scripts/catalogs.py [AREA [TRANSLATIONS.json]]

An area is a game's folder, a package of cardkit, or `core` for the modules at its top;
each has one .po file a language. Edit those, or give a JSON file of translations:

    {"English": ["dansk", "svenska"],
     "{n} card": [["{n} kort", "{n} kort"], ["{n} kort", "{n} kort"]],
     "context|English": ["dansk", "svenska"]}

The catalogs are merged when cardkit runs, so a message has one translation in all areas.
"""

import json
import re
import sys
from collections import defaultdict
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parent.parent / "cardkit"
REPORT_PAGES = PACKAGE.parent / "templates" / "report"
LANGUAGES = ("da", "sv")
PLURALS = "nplurals=2; plural=(n != 1);"

SCRIPTS = PACKAGE / "web" / "static"
# Babel's reader of JavaScript loses its way in nested template strings.
_TEXT = r'"(?:[^"\\\n]|\\.)*"'
_CALL = re.compile(rf"(?<![\w.])(_|N_|ngettext)\(\s*({_TEXT})(?:,\s*({_TEXT}))?")

Key = tuple[str | None, str | tuple[str, ...]]


def area_of(source: Path) -> str:
    parts = source.relative_to(PACKAGE).with_suffix("").parts
    if parts[0] == "games" and len(parts) > 2:
        return parts[1]
    return parts[0] if len(parts) > 1 else "core"


def messages_by_area() -> dict[str, list[Key]]:
    sources = [(area_of(path), "python", path) for path in sorted(PACKAGE.rglob("*.py"))]
    pages = sorted(REPORT_PAGES.glob("*.html"))
    sources += [("building", "jinja2.ext:babel_extract", path) for path in pages]
    found: dict[str, dict[Key, None]] = defaultdict(dict)
    for area, method, path in sources:
        for _line, text, _comments, context in extract_from_file(method, path, DEFAULT_KEYWORDS):
            found[area][context, text] = None
    for path in sorted(SCRIPTS.rglob("*.js")):
        if path.parent.name != "vendor":
            found["web"] |= dict.fromkeys(script_messages(path.read_text(encoding="utf-8")))
    return {area: list(keys) for area, keys in found.items()}


def script_messages(source: str) -> list[Key]:
    keys: list[Key] = []
    for function, *literals in _CALL.findall(source):
        first, second = (json.loads(each or '""') for each in literals)
        keys.append((None, (first, second) if function == "ngettext" else first))
    return keys


def catalog_path(lang: str, area: str) -> Path:
    return PACKAGE / "locale" / lang / f"{area}.po"


def read_catalog(path: Path) -> dict[Key, Message]:
    if not path.exists():
        return {}
    with path.open("rb") as file:
        return {(message.context, message.id): message for message in read_po(file) if message.id}


def json_key(key: Key) -> str:
    context, text = key
    singular = text if isinstance(text, str) else text[0]
    return f"{context}|{singular}" if context else singular


def update(lang: str, area: str, keys: list[Key], given: dict[str, list]) -> list[Key]:
    """Rewrite one catalog, and return what it still lacks."""
    path = catalog_path(lang, area)
    own = read_catalog(path)
    elsewhere = {
        key: message.string
        for other in sorted(path.parent.glob("*.po"))
        if other != path
        for key, message in read_catalog(other).items()
        if message.string and all(message.string)
    }
    catalog, lacking = Catalog(locale=lang, fuzzy=False), []
    for key in keys:
        string = elsewhere.get(key) or (own[key].string if key in own else "")
        if json_key(key) in given and key not in elsewhere:
            string = given[json_key(key)][LANGUAGES.index(lang)]
        if not string or not all(string):
            lacking.append(key)
        message = catalog.add(key[1], string or None, context=key[0])
        message.flags.clear()
    with path.open("wb") as file:
        header = f"Language: {lang}", "Content-Type: text/plain; charset=utf-8"
        lines = "".join(f'"{line}\\n"\n' for line in (*header, f"Plural-Forms: {PLURALS}"))
        file.write(f'msgid ""\nmsgstr ""\n{lines}\n'.encode())
        write_po(file, catalog, width=100, omit_header=True, no_location=True)
    return lacking


def main(area: str | None = None, translations: str | None = None) -> None:
    given = json.loads(Path(translations).read_text(encoding="utf-8")) if translations else {}
    for name, keys in messages_by_area().items():
        if area in (None, name):
            lacking = [key for lang in LANGUAGES for key in update(lang, name, keys, given)]
            for key in dict.fromkeys(lacking):
                plural = "" if isinstance(key[1], str) else f"  (plural: {key[1][1]})"
                print(f"{name}: {json.dumps(json_key(key), ensure_ascii=False)}{plural}")


if __name__ == "__main__":
    main(*sys.argv[1:])
