"""Small decks to edit, and ways to see what became of them."""

import io
import json
from pathlib import Path

import xlsxwriter

from cardkit.deck.load import load_deck
from cardkit.sheets.reading import read_sheets
from tests.support import write_deck

POINTS = "id,text,bonus\np1,Why ___?,\np2,I miss ___.,swap\n"
ANSWERS = "id,text,from\na1,Cheese,Bo\na2,A wet dog,\na3,Mondays,Ida\n"


def party(folder="deck", settings='languages = ["en"]', **tables):
    return write_deck(folder, "party", settings, **{"points": POINTS, "answers": ANSWERS} | tables)


def empty_party(folder="deck"):
    return party(folder, points="id,text\n", answers="id,text\n")


def texts(folder, kind, lang=None):
    deck = load_deck(folder)
    return [card.label(lang or deck.languages[0]) for card in deck.cards if card.kind == kind]


def cards(folder):
    deck = load_deck(folder)
    assert deck.readable, deck.findings
    return {card.id: card.content() for card in deck.cards}


def files(folder):
    """Every file beside deck.toml, hidden ones too."""
    return {path.name: path.read_bytes() for path in Path(folder).iterdir() if path.is_file()}


def write(name, content):
    if not isinstance(content, str | bytes):
        content = json.dumps(content)
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def codes(result):
    return sorted(finding["code"] for finding in result.json["findings"])


def read_tabs(path):
    sheets = read_sheets(Path(path), Path(path).read_bytes(), str(path), bool)
    return {sheet.tab: [list(row) for row in sheet.rows] for sheet in sheets}


def write_tabs(path, tabs, struck=(), hidden=()):
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"in_memory": True, "strings_to_formulas": False}) as book:
        for name, rows in tabs.items():
            sheet = book.add_worksheet(name)
            if name.startswith("cardkit"):
                sheet.hide()
            for number, row in enumerate(rows):
                style = book.add_format({"font_strikeout": True}) if row in struck else None
                sheet.write_row(number, 0, row, style)
                if row in hidden:
                    sheet.set_row(number, options={"hidden": True})
    return write(path, stream.getvalue())
