"""Whatever a reader is given, it answers with cards or a finding."""

import contextlib
import json
import random

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from cardkit.deck.load import load_deck
from cardkit.editing.importers.forms.json_syntax import parse_json
from cardkit.editing.importers.job import import_cards
from cardkit.editing.importers.online.addresses import parse_address
from cardkit.findings import CardkitError, WrongCall
from cardkit.sheets.reading import Upload
from tests.editing.decks import codes, empty_party, write
from tests.editing.importers.test_texts import FORMS
from tests.support import IMPORT_SAMPLES

SAMPLES = {
    name: (name, (IMPORT_SAMPLES / "imports" / name).read_text(encoding="utf-8"))
    for name in (
        "comments.json5",
        "lists.yaml",
        "chat.txt",
        "latex.txt",
        "quoted-lines.md",
        "packs.json",
    )
} | FORMS
PIECES = [
    *"[]{}:,-'\"`\\|>#&*!?_=\n\t \0\x85é",
    "&a ",
    "*a",
    "<<: ",
    "---\n",
    "/*",
    "\\u",
    "\\ud800",
]


def damaged(text, rng):
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice([0, 0, 1, 5, len(text)])
        text = text[:start] + rng.choice([*PIECES, "", text[start // 2 : start]]) + text[end:]
    return text


@pytest.mark.parametrize("sample", SAMPLES)
def test_damaged_file_gives_cards_or_a_finding(sample):
    name, text = SAMPLES[sample]
    deck, rng = load_deck(empty_party()), random.Random(sample)
    for _ in range(40):
        try:
            result = import_cards(deck, [Upload(name, damaged(text, rng).encode())], dry_run=True)
        except CardkitError as problem:
            assert any(finding.is_error for finding in problem.findings)
        except WrongCall as problem:
            assert "--column" in str(problem)
        else:
            assert result.added


TEXTS = st.text(st.characters(exclude_categories=["Cs"]), max_size=12)
VALUES = st.recursive(
    TEXTS | st.integers(0, 99) | st.booleans() | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=8,
)


@given(VALUES, st.booleans())
def test_json_reads_the_same_as_json5(value, in_ascii):
    text = json.dumps([value], ensure_ascii=in_ascii)
    (read,) = parse_json(f"// ours\n{text[:-1]}, /* end */ ]", "a.json5")
    assert read == [value]


def test_written_yaml_gives_its_texts():
    rng = random.Random(1)
    lines = ["".join(["a", *rng.choices("aæ1 :#'\"-", k=8), str(n)]) for n in range(300)]
    data = yaml.safe_dump({"white": lines}, allow_unicode=True).encode()
    result = import_cards(load_deck(empty_party()), [Upload("a.yaml", data)], force=True)
    assert [card.label("en") for card in result.added] == lines


@given(st.text("/:@[]%?#.é \0a1", max_size=12))
def test_any_address_is_parsed_or_refused(rest):
    with contextlib.suppress(CardkitError):
        assert parse_address(f"http://{rest}").url.isascii()


def laughs(form):
    lines = [form.format(n=n, item=f"*a{n - 1}") for n in range(1, 40)]
    return "\n".join(["a0: &a0 {text: Ham}", *lines])


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("a.json", "[" * 60 + "]" * 60, "unreadable-file"),
        ("a.json5", "// x\n" + "{a:" * 20_000, "unreadable-file"),
        ("a.json5", "/*" * 100_000 + "x", "unreadable-file"),
        ("a.json5", "[" + "/* " * 100_000, "unreadable-file"),
        ("a.yaml", "[" * 1_000_000, "unreadable-file"),
        ("a.yaml", "- " * 1_000_000, "unreadable-file"),
        ("a.yaml", "&a [*a]", "unreadable-file"),
        ("a.yaml", laughs("a{n}: &a{n} [[[{item}]]]"), "unreadable-file"),
        ("a.yaml", laughs("a{n}: &a{n} [{item}, {item}, {item}]"), "limit-exceeded"),
        ("a.yaml", laughs("a{n}: &a{n} {{<<: [{item}, {item}]}}"), "limit-exceeded"),
        ("a.yaml", laughs("a{n}: &a{n} {{k: [{item}], k: [{item}]}}"), "limit-exceeded"),
    ],
    ids=lambda value: value[:24],
)
def test_deep_or_multiplying_file_is_refused(cli, name, content, code):
    assert codes(cli("import", empty_party(), write(name, content), "--json")) == [code]
