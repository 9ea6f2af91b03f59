"""`add`, `edit` and `remove`, and what every write keeps."""

import codecs
import csv
import io
import shutil
import tempfile

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from cardkit.deck.header import clean
from cardkit.deck.load import load_deck
from cardkit.editing.cards import add_card, add_typed_cards, change_cells, remove_cards
from cardkit.findings import CardkitError
from tests.editing.decks import ANSWERS, cards, codes, files, party, texts, write, write_tabs
from tests.support import INPUTS, write_deck


def test_add_tells_the_kind_from_the_text(cli):
    deck = party()
    cli("add", deck, "Ham", "E=mc² in a hat")
    cli("add", deck, "Who ate ___?", "bonus=byt", "--set", "Jul")
    cli("add", deck, "--as", "points", "Make a rhyme.", "pick=3")
    assert texts(deck, "answer")[3:] == ["Ham", "E=mc² in a hat"]
    added = [card for card in load_deck(deck).cards if card.kind == "point"][2:]
    assert [(c.bonus, c.set, c.pick) for c in added] == [("swap", "Jul", 1), (None, "", 3)]


@pytest.mark.parametrize(
    ("game", "words", "expected"),
    [
        ("party", ["text_da=Is", "text_sv=Glass"], {"text": {"da": "Is", "sv": "Glass"}}),
        ("party", ["Glass", "--lang", "sv"], {"text": {"sv": "Glass"}}),
        ("scout", ["12", "3"], {"low": 3, "high": 12}),
        ("scout", ["3-12", "skip_at=2 3"], {"low": 3, "high": 12, "skip_at": [2, 3]}),
        ("go-fish", ["Torsk", "antal=2"], {"copies": 2}),
        ("guess-who", ["Zenia", "hat=yes"], {"name": {"da": "Zenia", "sv": "Zenia"}}),
    ],
)
def test_add_and_remove_in_every_game(cli, game, words, expected):
    cli("new", game, "deck")
    before = set(cards("deck"))
    (card,) = cli("add", "deck", *words, "--json").json["added"]
    assert card | expected == card
    assert cli("remove", "deck", card["id"]).status == 0
    assert set(cards("deck")) == before


def test_one_name_matches_a_card_in_any_of_its_languages(cli):
    deck = write_deck("deck", "go-fish", ranks="name_da,name_sv\nHval,Val\n")
    result = cli("add", deck, "Val", "--json").json
    assert (len(result["skipped"]), result["written"]) == (1, [])


@pytest.mark.parametrize(
    ("words", "status", "hint"),
    [
        (["add", "Ham", "Why _?"], 2, "--as points"),
        (["add", "Ham", "--as", "answr"], 2, "answers"),
        (["add", "Why _?", "bonsu=swap"], 1, "bonus"),
        (["add", "How _?", "bonus=swop"], 1, "swap"),
        (["add", "--as", "answers", " "], 1, "blank"),
        (["add", "Bl\udce5"], 2, "UTF-8"),
        (["edit", "p1", "pick=2"], 1, "1 blank"),
        (["edit", "a1", "text="], 1, "blank"),
        (["edit", "a1", "id=a9"], 1, "never changes"),
        (["edit", "a1", "Ham"], 2, "COLUMN=VALUE"),
        (["edit", "a1", "mood=glad"], 1, "--new-column"),
        (["edit", "a1", "text=" + "x" * 2001], 1, "limit-exceeded"),
        (["remove", "a1", "A2"], 1, "a2"),
    ],
)
def test_bad_edit_says_why_and_changes_nothing(cli, words, status, hint):
    deck = party()
    before = files(deck)
    result = cli(words[0], deck, *words[1:])
    assert (result.status, files(deck)) == (status, before)
    assert hint in result.out + result.err


def test_faults_that_were_there_do_not_stop_an_edit(cli):
    deck = party(points="id,text,pick,bonus\np1,Why _?,2,swop\np2,Who _?,3,\n")
    assert cli("edit", deck, "p1", "pick=").status == 0
    assert cli("edit", deck, "p1", "bonus=swap").status == 0
    assert [finding.row for finding in load_deck(deck).findings] == [3]


def test_an_id_in_two_rows_is_not_guessed_at(cli):
    deck = party(answers=ANSWERS + "a1,Ham,\n")
    assert codes(cli("remove", deck, "a1", "--json")) == ["duplicate-id"]


def test_starter_deck_cannot_be_edited(cli):
    result = cli("add", "party", "Ham", "--json")
    assert codes(result) == ["cannot-edit"]


def test_an_id_made_from_content_is_stored_and_survives_a_new_text(cli):
    deck = party(answers="text\nCheese, old\nHam\n")
    ids = list(cards(deck))
    cli("edit", deck, ids[2], "text=Brie")
    assert list(cards(deck)) == ids
    assert files(deck)["answers.csv"].decode() == f"text,id\nBrie,{ids[2]}\nHam,{ids[3]}\n"


def test_an_id_is_never_given_again(cli):
    deck, seen = party(), set()
    for way in ("remove", "undo", "edit", "hand", "remove"):
        (card,) = cli("add", deck, "Ham", "--json").json["added"]
        assert card["id"] not in seen
        seen.add(card["id"])
        if way == "hand":
            write(deck / "answers.csv", ANSWERS)
        else:
            words = {"undo": [], "remove": [card["id"]], "edit": [card["id"], "text=Egg"]}[way]
            assert cli(way, deck, *words).status == 0


def test_a_used_id_can_come_back_only_with_its_own_card(cli):
    deck = party()
    cli("remove", deck, "a1", "a2")
    result = cli("import", deck, write("a.csv", "id,text\na1,Ham\na2,A wet dog\n"), "--json")
    assert [card["id"] in ("a1", "a2") for card in result.json["added"]] == [False, True]
    assert codes(result) == ["id-replaced"]


def test_a_new_card_takes_no_id_of_the_base(cli):
    party("box")
    deck = write_deck("deck", "party", 'base = "../box"')
    result = cli("import", deck, write("a.csv", "id,text\na1,Ham\n"), "--json").json
    assert result["added"][0]["id"] != "a1"


def test_keeps_titles_gaps_own_columns_and_deck_toml(cli):
    top = 'Jul 2025;;;\r\n\r\nID;Tekst;Fra;\r\n"a1";"Ost";"Bo";\r\n;;;\r\n'
    deck = party(settings="# min note", answers=f"{top}a2;Ål;Ida;x\r\n;;;\r\n".encode("cp1252"))
    before = files(deck)
    cli("edit", deck, "a2", "tekst=Røget ål")
    expected = f"{top}a2;Røget ål;Ida;x\r\n;;;\r\n".encode("cp1252")
    assert files(deck) == before | {"answers.csv": expected}


def test_a_new_column_goes_before_a_spreadsheets_empty_ones(cli):
    deck = party(answers="id;text;;\na1;Cheese;;\n")
    cli("edit", deck, "a1", "rating=4,5")
    assert files(deck)["answers.csv"] == b"id;text;rating;;\na1;Cheese;4,5;;\n"


@pytest.mark.parametrize(
    ("table", "text"), [("id;text\r\na1;Ål\r\n", "Łódź"), ("id;text\r\na1;Ost\r\n", "Blåbær")]
)
def test_says_so_when_a_new_letter_needs_utf8(cli, table, text):
    deck = party(answers=table.encode("cp1252"))
    assert codes(cli("add", deck, text, "--json")) == ["encoding-changed"]
    assert files(deck)["answers.csv"].startswith(codecs.BOM_UTF8 + table.encode())
    assert texts(deck, "answer")[-1] == text


@pytest.mark.parametrize("text", ["=1+1", "+45 i fart", "-30 grader", "@mor", "'=sådan"])
def test_no_text_is_written_as_a_formula(cli, text):
    deck = party()
    cli("add", deck, "--", text)
    assert f",'{text}," in files(deck)["answers.csv"].decode()
    assert texts(deck, "answer")[-1] == text


def test_a_workbook_that_stands_in_for_a_table_is_never_rewritten(cli):
    deck = party()
    (deck / "answers.csv").unlink()
    write_tabs(deck / "answers.xlsx", {"Ark1": [["id", "text"], ["a1", "Ost"]]})
    before = files(deck)
    for words in (["add", "Ham"], ["edit", "a1", "text=Ham"], ["remove", "a1"]):
        (finding,) = cli(words[0], deck, *words[1:], "--json").found("cannot-edit")
        assert "answers.csv" in finding["message"]
    assert files(deck) == before
    assert cli("export", deck, "out.xlsx", "--json").found("cannot-edit")
    assert cli("add", deck, "Who _?").status == 0


def test_a_linked_table_stays_a_link(cli, tmp_path):
    deck = party()
    (deck / "answers.csv").rename("shared.csv")
    try:
        (deck / "answers.csv").symlink_to(tmp_path / "shared.csv")
    except OSError:
        pytest.skip("this system makes no links")
    if not (deck / "answers.csv").is_symlink():  # Wine neither makes the link nor says so
        pytest.skip("this system makes no links")
    cli("add", deck, "Ham")
    assert b"Ham" in (tmp_path / "shared.csv").read_bytes()


@pytest.mark.parametrize("case", sorted(p.parent.name for p in INPUTS.glob("*/answers.csv")))
def test_add_keeps_the_cards_of_every_awkward_file(cli, case):
    deck = shutil.copytree(INPUTS / case, "deck")
    if not load_deck(deck).readable:
        assert cli("add", deck, "Blå ost").status == 1
        assert files(deck) == files(INPUTS / case)
        return
    before = cards(deck)
    (card,) = cli("add", deck, "Blå ost", "--json").json["added"]
    assert cards(deck) == before | {card["id"]: cards(deck)[card["id"]]}
    cli("undo", deck)
    assert files(deck) == files(INPUTS / case)


TEXTS = st.text("abæøÅ ,;\t|\"'\n=+-@", max_size=8).map(lambda text: clean(f"{text} ord"))
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252")


@given(
    st.lists(TEXTS, min_size=3, max_size=6, unique_by=lambda text: " ".join(text.split())),
    st.sampled_from(",;\t|"),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(ENCODINGS),
    st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
    st.data(),
)
def test_an_edit_changes_only_its_own_row(words, separator, newline, encoding, quoting, data):
    def line(*cells):
        stream = io.StringIO()
        guarded = ["'" * cell.lstrip("'").startswith(tuple("=+-@")) + cell for cell in cells]
        csv.writer(stream, delimiter=separator, quoting=quoting).writerow(guarded)
        return stream.getvalue().removesuffix("\r\n") + newline

    new, *old = words
    rows = [line(f"a{n}", text, "blåbær på ø") for n, text in enumerate(old)]
    top = line("Vores kort") + newline + line("id", "text", "note")
    with tempfile.TemporaryDirectory() as folder:
        party(folder, answers=(top + "".join(rows)).encode(encoding))
        deck = load_deck(folder)
        assume(not deck.findings)
        at = data.draw(st.integers(0, len(old) - 1))
        before, after = rows[:at], rows[at + 1 :]
        match data.draw(st.sampled_from(["edit", "remove", "add"])):
            case "edit":
                change_cells(deck, {f"a{at}": {"text": new}})
                old[at] = new
            case "remove":
                remove_cards(deck, [f"a{at}"])
                del old[at]
            case _:
                add_typed_cards(deck, [f"text={new}"], table="answers")
                before, after, old = rows, [], [*old, new]
        written = files(folder)["answers.csv"]
        assert written.startswith((top + "".join(before)).encode(encoding))
        assert written.decode(encoding).endswith("".join(after) or newline)
        assert texts(folder, "answer") == old


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('id,text\na1,Ost\n"a2", "Ham"', 'id,text\na1,Brie\n"a2", "Ham"'),
        ('"text";"x"\r\nOst;\r\n"Ham"; 1\n', '"text";"x";id\r\nBrie;;{}\r\n"Ham"; 1;{}\n'),
        ('text,x\nOst,1\n"""A, b"",2"\n', 'text,x,id\nBrie,1,{}\n"A, b",2,{}\n'),
    ],
)
def test_other_rows_keep_their_bytes_but_for_a_new_id(cli, before, after):
    deck = party(answers=before.encode())
    ids = [card["id"] for card in cli("list", deck, "--json").json["cards"][2:]]
    cli("edit", deck, ids[0], "text=Brie")
    assert files(deck)["answers.csv"].decode() == after.format(*ids)


def test_a_tsv_of_one_column_gets_tabs(cli):
    deck = party(answers="text\nOst\n")
    (deck / "answers.csv").rename(deck / "answers.tsv")
    cli("add", deck, "Ham")
    assert files(deck)["answers.tsv"].startswith(b"text\tid\nOst\ta-")


def test_a_finding_names_a_typed_card_once(cli):
    (finding,) = cli("add", party(), "03-apr", "--json").json["findings"]
    assert finding["message"].count("03-apr") == 1


@pytest.mark.parametrize(
    ("cells", "code", "column"),
    [
        ({"name": " \u200b"}, "empty-cell", None),
        ({"name": "ada"}, "duplicate", None),
        ({"name": "x" * 2001}, "limit-exceeded", "Navn"),
        ({"name": "Bo", "focus": "a bit to the left"}, "bad-value", "focus"),
    ],
)
def test_one_card_that_cannot_be_added_says_why(cells, code, column):
    before = files(folder := write_deck("deck", "guess-who", faces="Navn,hat\nAda,\n"))
    with pytest.raises(CardkitError) as refusal:
        add_card(load_deck(folder), "faces", cells)
    assert [(each.code, each.column) for each in refusal.value.findings] == [(code, column)]
    assert files(folder) == before


def test_cards_of_two_kinds_are_not_sent_to_one_table(cli):
    cli("new", "party", "blandet", "--empty", "--lang", "da")
    result = cli("add", "blandet", "En ged", "Jeg savner ___.")
    assert result.status == 2 and "each kind with a command of its own" in result.err
