"""What is read from a table, and what is said where a card could be lost or misread."""

import pytest

from tests.deck.tables import found, load_table, texts


@pytest.mark.parametrize(
    ("content", "cards"),
    [
        ("Svar\ntext\nKaffe\nTe\n", ["Kaffe", "Te"]),
        ("Svar\ntext,copies\nKaffe,1\n", ["Kaffe"]),
        ("Bryllup\ntext\nKaffe\nTe\n", ["Kaffe", "Te"]),
        ("text\nSvar\nHvid\nText\n", ["Svar", "Hvid", "Text"]),
        ("text\nName, picture\nKaffe\n", ["Name, picture", "Kaffe"]),
        ('text\n"Ja" sagde han\nBlink ;)\n', ['"Ja" sagde han', "Blink ;)"]),
        ('id, text\na1, "Ja, tak"\na2, Nej\n', ["Ja, tak", "Nej"]),
        ("text\n'=1+1\n'- Hej\n''+45\n'Tis\n", ["=1+1", "- Hej", "'+45", "'Tis"]),
        ("text\n\u200bKaffe\xa0\n\ufeff\n", ["Kaffe"]),
        ("text,copies\nAgent 007,2\nTotal,1\n", ["Agent 007", "Total"]),
        ("id,text,copies\n1,Kaffe,1\n2,Sum,3\n", ["Kaffe", "Sum"]),
        (",text\n1,Kaffe\n2,Te\n", ["Kaffe", "Te"]),
        ("```csv\nid,text\na1,Kaffe\n```\n", ["Kaffe"]),
        ("| id | text |\n|---|:---|\n| a1 | Kaffe |\n| a2 | --- |\n", ["Kaffe", "---"]),
        # A comma file that a Danish Excel has opened in one column and saved again.
        ('id,text\na1,Kaffe\n"a2,""Ja, tak"""\n', ["Kaffe", "Ja, tak"]),
        ('text,copies\n"""Ja"", sagde han"\n', ['"Ja", sagde han']),
    ],
)
def test_a_table_with_one_meaning_is_read_with_no_finding(content, cards):
    deck = load_table(content)
    assert (texts(deck), deck.findings) == (cards, ())


@pytest.mark.parametrize(
    ("content", "row", "severity", "code", "words"),
    [
        ("Kaffe\nTe\n", 1, "error", "missing-column", "Put a row above"),
        ("id,txet\na1,Kaffe\n", 1, "error", "missing-column", "change it to text"),
        ("Dansk,Svenska\nKaffe,Kaffe\n", 1, "error", "missing-column", "text_da"),
        ('"id,text"\n"a1,Kaffe"\n', 1, "error", "missing-column", "Text to Columns"),
        ("text_da,text_sv;;\nTe,Te;;\n", 1, "error", "unread-column", "mixes separators"),
        ("text,tekst\nKaffe,Te\n", 1, "error", "duplicate-column", "A and B"),
        ("text,text_da\nKaffe,Te\n", 1, "error", "duplicate-column", "text_sv"),
        ("text,copys\nKaffe,2\n", 1, "warning", "unread-column", "copies"),
        ("text_da,txt_sv\nTe,Te\n", 1, "warning", "unread-column", "text_sv"),
        ("text,Svenska\nTe,Te\n", 1, "warning", "unread-column", "text_sv"),
        ("text,text_de\nTe,Tee\n", 1, "warning", "unread-column", "da, sv or en"),
        ("text,\nTe,\nØl til 1,50\n", 3, "warning", "unread-column", "“50”"),
        ("id,text\na1,Ja, tak\n", 2, "error", "extra-cells", "“tak”"),
        ("text,note\nSalt, peber\n", 2, "warning", "split-row", "“peber”"),
        ("text,copies\nTe\nØl til 1,50\n", 3, "warning", "split-row", "“50”"),
        ("text,copies\nTe,1\nKaffe;2\n", 3, "warning", "split-row", "one cell"),
        ("text;copies\nTe;1\nKaffe,2\n", 3, "warning", "split-row", "one cell"),
        ("text\nTe\nKaffe;;\n", 3, "warning", "split-row", "one cell"),
        ("text\nTe\nKaffe\tgod\n", 3, "warning", "split-row", "one cell"),
        ('id,text\na1,"Te\na2,Pizza på 12"\n', 2, "warning", "split-row", "swallowed"),
        ('text\n"Hej\nKaffe\nPizza på 12"\n', 2, "warning", "split-row", "swallowed"),
        ("id,text\na1,Te\nid,text\na2,Øl\n", 3, "warning", "unread-row", "repeats"),
        ("text,copies\nTe,1\nØl,2\nI alt:,3\n", 4, "warning", "unread-row", "sum"),
        ("a1,Te\nid,text\nz1,Øl\n", 1, "warning", "unread-row", "move row 2"),
        ("Abe\nKaffe\ntext\nUgle\n", 1, "warning", "unread-row", "move row 3"),
        ("Ugle\ntext\nKaffe\nBus\nAbe\n", 1, "warning", "unread-row", "move row 2"),
        ("text;copies\nTe;1.200\n", 2, "error", "bad-number", "thousands or a decimal"),
        ("text\nTe\nKaf\0fe\n", 3, "error", "unreadable-file", "Kaf"),
    ],
)
def test_a_doubtful_table_gets_one_finding_with_row_and_cause(content, row, severity, code, words):
    deck = load_table(content)
    assert found(deck) == [(row, severity, code)]
    assert words in deck.findings[0].message


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("ranks.csv", "name,copies\nHaj,4\nÅl,4\nTotal,8\nSæl,4\n"),
        ("faces.csv", "name,hat\nBo,1\nÅse,1\nSumma,2\nIb,0\n"),
        ("pairs.csv", "low,high\n1,2\n3,4\nSum,6\n5,6\n"),
    ],
)
def test_a_sum_is_no_card_even_when_cards_were_added_below_it(file, content):
    deck = load_table(content, file)
    assert [card.row for card in deck.cards] == [2, 3, 5]
    assert found(deck) == [(4, "warning", "unread-row")]


@pytest.mark.parametrize(
    "content",
    [
        "name,hair,hat\nBo, rød ,ja\nÅse,rød,nej\n",
        ",hair,hat\nBo,rød,ja\nÅse,rød,nej\n",
        "Navn:,Mette\n\nname,hair,hat\nBo,rød,ja\nÅse,rød,nej\n",
    ],
)
def test_faces_are_found_under_their_real_header(content):
    deck = load_table(content, "faces.csv")
    assert (texts(deck), deck.findings) == (["Bo", "Åse"], ())
    assert deck.cards[0].traits == {"hair": "rød", "hat": True}


def test_a_misspelt_keyword_gets_a_suggestion_in_its_own_language():
    (finding,) = load_table("text,answer,bonus\nHvad?,Te,stjel\n", "points.csv").findings
    assert (finding.code, finding.column) == ("unknown-value", "bonus")
    assert "Did you mean “stj" in finding.message


def garbled(text, saved_as, opened_as):
    return text.encode(saved_as).decode(opened_as)


@pytest.mark.parametrize(
    ("cell", "severity", "words"),
    [
        ("#NAME?", "error", "apostrophe"),
        ("#NAVN?", "error", "apostrophe"),
        ("#VÄRDEFEL!", "error", "apostrophe"),
        ("Err:509", "error", "apostrophe"),
        (garbled("Rødgrød", "utf-8", "cp1252"), "error", "“Rødgrød”"),
        (garbled("Räkor på", "utf-8", "mac-roman"), "error", "“Räkor på”"),
        (garbled("Æbler", "utf-8", "cp850"), "error", "“Æbler”"),
        (garbled("Jonas’ tale", "utf-8", "cp1252"), "error", "“Jonas’ tale”"),
        (garbled("Rødgrød", "cp1252", "mac-roman"), "warning", "“Rødgrød”"),
        (garbled("Blåbær", "mac-roman", "cp1252"), "warning", "“Blåbær”"),
        ("R\ufffddgr\ufffdd", "error", "was lost"),
        ("R?dgr?d", "warning", "question mark"),
        ("03-apr", "warning", "date"),
        ("04.03.2026", "warning", "date"),
        ("4,51E+11", "warning", "number"),
        ("SAND", "warning", "format to Text"),
    ],
)
def test_a_damaged_cell_is_named_with_its_row_and_column(cell, severity, words):
    deck = load_table(f"id;Tekst\na1;Kaffe\na2;{cell}\n")
    assert found(deck) == [(3, severity, "damaged-cell")]
    assert deck.findings[0].column == "Tekst"
    assert words in deck.findings[0].message


@pytest.mark.parametrize(
    "cell",
    ["#metoo", "#1!", "¿Qué?", "1,2‰", "SÃO PAULO", "CRÊPE", "Škoda", "1¾ kop", "Sand", "17. maj"],
)
def test_an_unusual_text_is_not_taken_for_damage(cell):
    deck = load_table(f"id;text\na1;{cell}\n")
    assert (texts(deck), deck.findings) == ([cell], ())


def test_damage_matters_only_in_a_column_that_is_read():
    content = "name,hair,løn\nBo,rÃ¸d,#DIV/0!\n"
    assert [f.column for f in load_table(content, "faces.csv").findings] == ["hair", "løn"]
    listed = load_table(content, "faces.csv", 'traits = ["Hair"]')
    assert [finding.column for finding in listed.findings] == ["hair"]
