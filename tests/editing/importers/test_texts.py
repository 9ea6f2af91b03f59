"""Cards come in as they should read, or with a finding; and the findings' advice works."""

import pytest

from cardkit.deck.load import load_deck
from cardkit.editing.importers.job import import_cards
from cardkit.sheets.reading import Upload
from tests.editing.decks import codes, empty_party, files, party, texts, write, write_tabs

MARKUP = 'languages = ["en"]\n[style]\nmarkup = true'


def both(deck="deck"):
    return texts(deck, "point"), texts(deck, "answer")


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("See _The Wall_ with _.", "See The Wall with ___."),
        ("_s hat and _s coat", "___s hat and ___s coat"),
        ("_ and _, snake_case", "___ and ___, snake_case"),
        ("A __NOUN__ is __so__ good", "A ___ is so good"),
        (r"Why \_\_\_\_?", "Why ___?"),
        (r"Why \underline{\hspace{2cm}}\ldots", "Why ___…"),
        (r"\textbf{Bl{\aa} \emph{b\ae{}r}} \\ caf\'{e} \blank", "Blå bær\ncafé ___"),
        ("``Hi'' <b>_</b> <u></u>", "“Hi” ___ ___"),
        ('<p><a href="x"><i>Up</i></a> &amp;</p><p>_</p>', "Up &\n___"),
        (r"Fr\u00f8 \"_\"", 'Frø "___"'),
        (r"Open C:\new\_", r"Open C:\new\___"),
    ],
)
def test_markup_is_taken_off(cli, written, read):
    cli("import", empty_party(), write("a.txt", written), "--as", "points")
    assert texts("deck", "point") == [read]


def test_emphasis_is_kept_where_the_deck_prints_it(cli):
    write("a.md", "- _Up_ and <b>down</b>\n- \\emph{Jaws} ***now***, [here](https://x.example)\n")
    added = cli("import", party(settings=MARKUP), "a.md", "--json").json["added"]
    assert [card["text"]["en"] for card in added] == ["*Up* and **down**", "*Jaws* ***now***, here"]
    plain = cli("import", party("plain"), "a.md", "--json").json
    assert [(each["what"], each["text"]) for each in plain["left_out"]] == [
        ("emphasis", "Up and down")
    ]


FORMS = {
    "script": ("a.js", "const black = ['Why _?',];\nexport const white = [`Ham`, 'Jam'] // x"),
    "typed script": (
        "a.ts",
        "import {C} from './c';\nexport const BLACK_CARDS: C[] = [{text: 'Why _?'}];\n"
        "const whiteCards: C[] = [{text: 'Ham'}, {text: 'Jam'}];",
    ),
    "python": ("a.py", "# ours\nprompts = ['Why _?']\nanswers = [\n  'Ham',\n  'Jam',\n]"),
    "json5 as text": ("a.txt", "/* x */\n{\n white: ['Ham'], black: ['Why _?'], white: ['Jam']}"),
    "yaml as text": ("a.txt", 'black:\n- text: Why _?\n  pick: 1\nwhite:\n- "Ham"\n- Jam'),
    "yaml aliases": (
        "a.yml",
        "- &a {kind: white, text: Ham}\n- {<<: *a, text: Jam}\n---\nblack: ['Why _?']",
    ),
    "old mac line ends": ("a.json5", "// ours\r{black: ['Why _?'],\rwhite: ['Ham', 'Jam']}"),
    "unbreakable spaces": ("a.md", "# Black\n>\xa0Why _?\n# White\n-\xa0Ham\n-\xa0Jam"),
    "named blank": ("a.txt", "Black:\nWhy __NOUN__?\nWhite:\nHam\nJam"),
    "latex": ("a.tex", "\\blackcard{Why \\BLANK?}\n\\whitecard{Ham}\n\\whitecard{Jam}"),
    "markdown": (
        "a.md",
        "# Party\n**Black cards**\n- [ ] Why _?\n## White cards for May\n> Ham\n> Jam",
    ),
    "markdown table": ("a.txt", "| Black | White |\n|---|:-:|\n| Why _? | Ham |\n| | Jam |"),
    "flag for kind": ("a.csv", "text,isBlack\nHam,false\nWhy _?,true\nJam,false"),
    "number for kind": ("a.csv", "Card Type,Text\n2,Ham\n1,Why _?\n2,Jam"),
}


@pytest.mark.parametrize("form", FORMS)
def test_form(cli, form):
    assert codes(cli("import", empty_party(), write(*FORMS[form]), "--json")) == []
    assert both() == (["Why ___?"], ["Ham", "Jam"])


def test_yaml_as_it_is_typed(cli):
    write("a.yaml", "white:\n- News: it rains\n- 1.50\n- null\n- 12\n- Best #1 dad\n- Tea # ours\n")
    result = cli("import", empty_party(), "a.yaml", "--json")
    assert texts("deck", "answer") == ["News: it rains", "1.50", "null", "12", "Best", "Tea"]
    assert [(f["code"], f["row"]) for f in result.json["findings"]] == [("cut-short", 6)]


@pytest.mark.parametrize(
    "content",
    [
        "5/3/26, 7:02\u202fPM - Bo added Ida\n5/3/26, 7:03 PM - Bo: Ham\nNote: jam\n"
        "5/3/26, 7:04 PM - Ida: This message was deleted",
        "[03.05.2026, 19.02.11] Bo: Ham <This message was edited>\n"
        "\u200e[03.05.2026, 19.02.12] Bo: \u200ebillede udeladt\n"
        "[03.05.2026, 19.03.00] Ida: Note: jam",
        "2026-05-03 19:02 - Bo: Ham\n2026-05-03 19:02 - Ida: Note: jam",
        "[19:02] <bo> Ham\n[19:03] <ida> Note: jam",
    ],
)
def test_chat(cli, content):
    result = cli("import", empty_party(), write("a.txt", content), "--json").json
    assert (both(), result["findings"]) == (([], ["Ham", "Note: jam"]), [])
    assert [tip["code"] for tip in result["advice"]] == ["chat"]


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.csv", "Text,Pack,Count\nHam,X,2\nJam,Y,1", [("X", 2), ("Y", 1)]),
        ("a.csv", "Type,Text,Qty\nPrompt,Why _?,1\nResponse,Ham,3", [("", 1), ("", 3)]),
        ("a.json", {"black": [{"text": "_ and _", "count": 2}]}, [("", 2)]),
        ("a.txt", "2x Ham\n1 × Jam", [("", 2), ("", 1)]),
        ("a.json", [{"text": "Ham", "deck": "X", "qty": 2}], [("X", 2)]),
        ("a.json", {"X": {"white": ["Ham"]}, "Y": {"white": ["Jam", "Ham"]}}, [("X", 1), ("Y", 1)]),
        ("a.json", {"white": {"X": ["Ham"], "Y": ["Jam"]}}, [("X", 1), ("Y", 1)]),
        (
            "a.json",
            {"white": ["Ham", "Jam"], "packs": [{"name": "X", "white": [1]}], "Y": {"white": [0]}},
            [("Y", 1), ("X", 1)],
        ),
    ],
)
def test_packs_and_quantities(cli, name, content, expected):
    assert codes(cli("import", empty_party(), write(name, content), "--json")) == []
    assert [(card.set, card.copies) for card in load_deck("deck").cards] == expected


@pytest.mark.parametrize(
    "line",
    [
        *('cards.push("Ham");', '"Ham",', "};", "text = 'Ham'", "def deal(cards):", "<card>"),
        *("INSERT INTO cards VALUES (1)", "(1, 'Ham'),", r"\begin{document}", '{"text": "Ham"}'),
        *("2026-05-03 19:02:11 INFO started", "[INFO] started", "Bo — Today at 19:02"),
        *("[b]Ham[/b]", r"Ham\SymbReg", "![Ham](a.png)", "~~Ham~~", "[[G]] Ham", "Ham <img src=x>"),
    ],
)
@pytest.mark.parametrize("form", ["a.txt", "a.json", "a.xlsx"])
def test_code_markup_and_logs_never_come_in_unremarked(form, line):
    lines = ["Tea", "Figs", "Jam", line]
    if form == "a.xlsx":
        write_tabs(form, {"Ark1": [[each] for each in lines]})
    else:
        write(form, lines if form == "a.json" else "\n".join(lines))
    result = import_cards(load_deck(empty_party()), [form], dry_run=True)
    assert {finding.code for finding in result.findings} & {"not-cards", "markup"}


def test_a_file_of_code_is_refused_unless_forced(cli):
    write("a.txt", "function deal() {\n  cards.push('Ham');\n  return 1\n}\n")
    result = cli("import", empty_party(), "a.txt", "--json")
    assert (result.status, codes(result), both()) == (1, ["not-cards", "not-imported"], ([], []))
    assert len(cli("import", "deck", "a.txt", "--force", "--json").json["added"]) == 4


def test_ordinary_cards_give_no_finding(cli):
    lines = [
        "Tea",
        "E = mc²",
        "3 < 4 > 2",
        "Kl. 19.30",
        "(Silence)",
        '"Hello"',
        "Wait... what",
        r"\o/",
    ]
    lines += [
        "50% off",
        "$5 and $6",
        ":-(",
        "f*ck and sh*t",
        "Note: run",
        "import duty",
        "> 100 kr.",
    ]
    result = cli("import", empty_party(), write("a.txt", "\n".join(lines)), "--json")
    assert (codes(result), texts("deck", "answer")) == ([], lines)


@pytest.mark.parametrize(
    ("name", "content", "warnings", "answers"),
    [
        ("a.txt", "Your best ideas\nHam", ["maybe-title"], ["Your best ideas", "Ham"]),
        ("a.md", "# Ours\nMade in May\n## White cards\nHam", ["unread-row"], ["Ham"]),
        ("a.csv", "Typ;Text\nW;Ham\nS;Make a rhyme.", ["unknown-kind"], ["Ham"]),
        ("a.csv", "Qty\n3\n1", ["maybe-title"], ["Qty", "3", "1"]),
        ("a.csv", "Text,Qty\nHam,2\nJam,many", ["bad-number", "not-imported"], []),
        ("a.txt", "[[2]] Make a rhyme.\nWhy _?", [], []),
    ],
)
def test_what_is_no_answer_is_left_out_or_named(cli, name, content, warnings, answers):
    result = cli("import", empty_party(), write(name, content), "--json")
    assert (codes(result), texts("deck", "answer")) == (warnings, answers)


def test_new_column_works_on_the_second_run(cli):
    deck = party()
    write("a.csv", "text,mood,from\nHam,glad,\nCheese,sad,Kaj\n")
    assert "--new-column" in cli("import", deck, "a.csv").out + cli("import", deck, "a.csv").err
    assert codes(cli("import", deck, "a.csv", "--new-column", "--json")) == ["card-differs"]
    lines = files(deck)["answers.csv"].decode().splitlines()
    assert (lines[1], lines[-1].partition(",")[2]) == ("a1,Cheese,Bo,sad", "Ham,,glad")


@pytest.mark.parametrize(
    ("content", "options", "expected"),
    [
        ("Only xxx for Maxxx.", ["--blank=xxx"], (["Only ___ for Maxxx."], [])),
        ("Ham\nWho?", ["--as", "answers"], ([], ["Ham", "Who?"])),
    ],
)
def test_advice_that_needs_undo_says_so_and_works(cli, content, options, expected):
    deck, name = empty_party(), write("a.txt", content)
    (dry,) = cli("import", deck, name, "--dry-run", "--json").json["findings"]
    (real,) = cli("import", deck, name, "--json").json["findings"]
    assert ("undo" in dry["message"], "undo" in real["message"]) == (False, True)
    assert options[0].partition("=")[0] in real["message"]
    cli("undo", deck)
    assert (codes(cli("import", deck, name, *options, "--json")), both()) == ([], expected)


def test_advice_for_what_was_left_out_works(cli):
    deck = empty_party()
    write_tabs("a.xlsx", {"White": [["Ham"]], "More": [["Jam"]]})
    assert '--tab "More"' in cli("import", deck, "a.xlsx", "--json").json["findings"][0]["message"]
    assert codes(cli("import", deck, "a.xlsx", "--tab", "more", "--json")) == []
    assert cli("import", deck, "a.xlsx", "--tab", "None").status == 2
    write("a.json", {"white": ["Ham"], "red": ["Tea"]})
    assert codes(cli("import", deck, "a.json", "--column", "red", "--json")) == []
    assert texts(deck, "answer") == ["Ham", "Jam", "Tea"]


def test_it_ends_with_some_cards_and_what_was_left_out(cli):
    rows = "".join(f"Card {n},1,Bo\n" for n in range(50))
    write("a.csv", f'Ours\ntext,qty,by\n"Two\nlines of it",3,Bo\n{rows}')
    ending = cli("import", empty_party(), "a.csv").out.partition("as they will read")[2]
    assert [line.strip() for line in ending.splitlines() if line.strip()] == [
        *("• Two", "lines of it   (answers.csv, 3 ×)"),
        *("• Card 24   (answers.csv)", "• Card 49   (answers.csv)"),
        *("Left out", "the column “by”", "row 1: “Ours”"),
    ]


def test_pasted_lines_need_no_file():
    deck = load_deck(empty_party())
    result = import_cards(deck, [Upload("pasted", b"# ours\nHam\n")], dry_run=True)
    assert [card.label("en") for card in result.samples] == ["Ham"]
    assert [(each.text, each.file) for each in result.left_out] == [("# ours", "pasted")]
    assert both() == ([], [])
