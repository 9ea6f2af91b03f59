"""However a table is saved and laid out, it gives the same cards and no finding."""

import csv
from functools import partial

import pytest

from tests.deck.tables import load_table
from tests.sheets.files import csv_file, ods_file, xlsx_file

TABLES = {
    "points": [
        ["id", "text_da", "text_sv", "bonus", "pick"],
        ["p1", "Rødgrød, ___ og ___.", "Räksmörgås; ___ och ___.", "swap", 2],
        ["p2", 'Hvad lå på "Ærø"?', "Vad låg\npå Öland?", "", ""],
    ],
    "answers": [
        ["text", "copies", "rating"],
        ["Rødgrød, men lunken", 2, 3.5],
        ["007", "", 4],
        ["Æbleskiver på Ærø", 1, ""],
    ],
    "faces": [
        ["name", "hair", "hat"],
        ["Åse Sørensen", "rød", "ja"],
        ["Märta", "grå", ""],
        ["Søren", "rød", ""],
    ],
    "pairs": [["low", "high", "copies", "skip_at"], [1, 2, "", ""], [10, 3, 2, "2 3"]],
    "ranks": [["name_da", "name_sv", "copies"], ["Søhest", "Sjöhäst", ""], ["Blå sæl", "Säl", 6]],
}
# Each header in Danish and in Swedish.
HEADERS = {
    "text": ("Tekst", "Text"),
    "text_da": ("Tekst (dansk)", "Dansk text"),
    "text_sv": ("tekst-SV", "Text på svenska"),
    "name": ("Navn", "Namn"),
    "name_da": ("Navn DK", "namn_da"),
    "name_sv": ("Navn (svensk)", "Namn SE"),
    "copies": ("Antal", "Kopior"),
    "rating": ("Karakter", "Betyg"),
    "pick": ("Vælg", "Välj"),
    "low": ("Lav", "Låg"),
    "high": ("Høj", "Hög"),
    "skip_at": ("Udelad ved", "Utelämna vid"),
}


def renamed(rows, rename):
    traits = ("hair", "hat")
    return [[name if name in traits else rename(name) for name in rows[0]], *rows[1:]]


def each_cell(rows, kinds, change):
    return [[change(cell) if isinstance(cell, kinds) else cell for cell in row] for row in rows]


LAYOUTS = {
    "plain": lambda rows: rows,
    "capitals": lambda rows: renamed(rows, lambda name: f" {name.upper()} "),
    "danish": lambda rows: renamed(rows, lambda name: HEADERS.get(name, [name] * 2)[0]),
    "swedish": lambda rows: renamed(rows, lambda name: HEADERS.get(name, [name] * 2)[1]),
    "titles": lambda rows: [["Vores spil, 2. udgave"], ["Af:", "Mette"], [], *rows],
    "empty rows": lambda rows: [each for row in rows for each in (row, [], [""] * len(row))],
    "trailing columns": lambda rows: [[*row, "", ""] for row in rows],
    "offset": lambda rows: [[], *(["", *row] for row in rows)],
    "own column": lambda rows: [[*rows[0], "Kommentar"], *([*row, "god"] for row in rows[1:])],
    "decimal commas": lambda rows: each_cell(
        rows, int | float, lambda value: f"{value:.2f}".replace(".", ",")
    ),
    "checkboxes": lambda rows: [
        *(["OK" if row is rows[0] else "FALSK", *row] for row in rows),
        ["FALSK"],
        ["FALSK"],
    ],
}
FILES = {
    "comma.csv": csv_file,
    "excel.csv": partial(csv_file, separator=";", encoding="utf-8-sig"),
    "windows.csv": partial(csv_file, separator=";", encoding="cp1252"),
    "dos.csv": partial(csv_file, separator=";", encoding="cp850"),
    "mac.csv": partial(csv_file, encoding="mac-roman", newline="\r"),
    "quoted.csv": partial(csv_file, quoting=csv.QUOTE_ALL, newline="\n"),
    "unicode.tsv": partial(csv_file, separator="\t", encoding="utf-16"),
    "book.xlsx": lambda rows: xlsx_file(Noter=[["Husk kage"]], Ark1=rows),
    "book.ods": lambda rows: ods_file(Noter=[["Husk kage"]], Blad1=rows),
}
# What the plain tables mean, so that the forms cannot all be wrong alike.
LAST_CARDS = {
    "points": {"id": "p2", "text": {"da": 'Hvad lå på "Ærø"?', "sv": "Vad låg\npå Öland?"}},
    "answers": {"text": {"da": "Æbleskiver på Ærø"}, "copies": 1, "rating": None},
    "faces": {"name": {"da": "Søren"}, "traits": {"hair": "rød", "hat": False}},
    "pairs": {"low": 3, "high": 10, "copies": 2, "skip_at": [2, 3]},
    "ranks": {"name": {"da": "Blå sæl", "sv": "Säl"}, "copies": 6},
}


def read(table, form, layout):
    data = FILES[form](LAYOUTS[layout](TABLES[table]))
    settings = 'traits = ["hair", "hat"]' if (table, layout) == ("faces", "checkboxes") else ""
    deck = load_table(data, f"{table}.{form.partition('.')[2]}", settings)
    cards = [card.to_json(deck.languages) | {"file": "", "row": 0} for card in deck.cards]
    return cards, [finding.code for finding in deck.findings]


@pytest.mark.parametrize("form", FILES)
@pytest.mark.parametrize("table", TABLES)
def test_every_form_of_a_table_gives_the_same_cards(table, form):
    cards, _findings = read(table, "comma.csv", "plain")
    assert len(cards) == len(TABLES[table]) - 1
    assert LAST_CARDS[table].items() <= cards[-1].items()
    for layout in LAYOUTS:
        # The one ø of Høj is too little to tell MS-DOS from an old Mac.
        unsure = (table, form, layout) == ("pairs", "dos.csv", "danish")
        assert read(table, form, layout) == (cards, ["encoding-unsure"] * unsure), layout
