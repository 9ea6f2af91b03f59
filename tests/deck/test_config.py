import codecs

import pytest

import cardkit
from tests.support import write_deck

TABLES = {"points": "text\nBag ___?\n", "answers": "text\nEn sok\n"}


def load(settings, **tables):
    return cardkit.load_deck(write_deck("deck", "party", settings, **(tables or TABLES)))


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("mac-roman"),
        lambda text: text.replace(" = ", "\xa0=\xa0").encode(),
        lambda text: text.replace("å", "a\u030a").replace("\n", "\r").encode(),
    ],
)
def test_deck_toml_opens_however_it_was_saved(saved):
    folder = write_deck("deck", "party", **TABLES)
    (folder / "deck.toml").write_bytes(saved('game = "party"\ntitle = "Påske på Ærø"\n'))
    deck = cardkit.load_deck(folder)
    assert (deck.title_in("da"), deck.findings) == ("Påske på Ærø", ())


@pytest.mark.parametrize(
    ("settings", "row", "advice"),
    [
        ("playrs = [3, 4]", 2, "“players”"),
        ("[rules]\npoint_limt = 3", 3, "“point_limit”"),
        ("spillere = [3, 4]", 2, "“players”"),
        ("players = 4\n[rules]\nplayers = 5", 4, "above"),
        ("rules.point_limt = 3", 2, "“point_limit”"),
        ("rules = { point_limt = 3 }", 2, "“point_limit”"),
        ("point_limit = 3", 2, "[rules]"),
        ("[rules]\nplayers = [3, 4]", 3, "above"),
        ("[style]\nexpansion = true", 3, "above"),
    ],
)
def test_a_misspelt_or_misplaced_setting_gets_advice(settings, row, advice):
    (finding,) = load(settings).findings
    assert (finding.code, finding.file, finding.row) == ("unknown-setting", "deck.toml", row)
    assert advice in finding.message


def test_every_bad_value_is_named_with_its_line():
    deck = load(
        'players = [9, 3]\nlanguages = ["norsk"]\ntitle = 3\nexpansion = "ja"\n'
        '[rules]\npoint_limit = 0\nguest = "maybe"\nbetting = 7\njudge_spread = nan'
    )
    assert [finding.row for finding in deck.findings] == [2, 3, 4, 5, 7, 8, 9, 10]
    assert {(finding.severity, finding.code) for finding in deck.findings} == {
        ("error", "unknown-value")
    }


def test_settings_are_read_as_people_write_them():
    deck = load('players = 4\n[rules]\nguest = false\nbetting = "nej"\njudge_spread = "0,3"')
    assert list(deck.player_counts) == [4]
    assert [deck.rules[name] for name in ("guest", "betting", "judge_spread")] == [
        "off",
        False,
        0.3,
    ]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ('game = "party"\nformat = 2\nnew_key = 1', "Upgrade"),
        ('game = "party"\ntitle = “Fest”', "row 2"),
        ('game = "partie"', "“party”"),
        ('game = "party"\nbase = "..\\spil"', "no backslash"),
        ("{\\rtf1\\ansi game}", "plain text"),
        pytest.param("# notes\n" * 20_000, "too large", id="huge"),
        ("", "does not name its game"),
    ],
)
def test_a_deck_toml_that_cannot_be_understood_is_refused(source, words):
    folder = write_deck("deck", "party", **TABLES)
    (folder / "deck.toml").write_text(source, encoding="utf-8")
    with pytest.raises(cardkit.CardkitError, match=words):
        cardkit.load_deck(folder)


def test_languages_may_go_by_their_names_or_countries():
    deck = load('languages = ["Dansk", "se"]\ntitle = { dk = "Jul", svenska = "Julbord" }')
    assert (deck.languages, deck.title_in("sv"), deck.findings) == (("da", "sv"), "Julbord", ())


def test_a_garbled_title_is_not_printed():
    (finding,) = load('title = "PÃ¥ske"').findings
    assert (finding.severity, finding.code, finding.row) == ("error", "damaged-cell", 2)
    assert "“Påske”" in finding.message


def test_a_deck_toml_that_notepad_renamed_is_pointed_out():
    folder = write_deck("deck", "party", **TABLES)
    (folder / "deck.toml").rename(folder / "deck.toml.txt")
    with pytest.raises(cardkit.CardkitError, match=r"Rename “deck\.toml\.txt”"):
        cardkit.load_deck(folder)


def test_house_rules_leave_the_deck_as_it_was():
    deck = load("")
    assert deck.with_rules({"point_limit": "3"}).rules["point_limit"] == 3
    assert deck.rules["point_limit"] == 5
    with pytest.raises(cardkit.WrongCall, match="point_limit"):
        deck.with_rules({"pointlimit": 3})


@pytest.mark.parametrize(
    ("settings", "row", "advice"),
    [
        ('logo = "a.png"', 2, "says [style]"),
        ('[rules]\naccent = "red"', 3, "says [style]"),
        ('[style.colours]\naccent = "navy"\npoint_limit = 6', 4, "says [rules]"),
        ('[style.colours]\ntitle = "Fest"', 3, "above the first line"),
    ],
)
def test_a_setting_in_the_wrong_section_is_told_where_it_belongs(settings, row, advice):
    (finding,) = [f for f in cardkit.validate(load(settings)) if f.code == "unknown-setting"]
    assert finding.row == row
    assert advice in finding.message


@pytest.mark.parametrize(
    "settings", ["[rules]\nbetting = true\nbetting = true", "[rules]\n\n[rules]"]
)
def test_a_repeated_setting_or_section_is_called_that(settings):
    with pytest.raises(cardkit.CardkitError, match=r"row 4: .* repeats"):
        load(settings)


@pytest.mark.parametrize(
    ("first", "second", "cure"),
    [
        ("[style]\nids = false", '[style]  # a\\b\nsize = "mini"', "move the settings under"),
        ('style.size = "mini"', "[style]\nids = false", "move the settings under"),
        ('[style]\ncolours = { text = "red" }', "[style.colours]", "move the settings under"),
        ('words = ["a"]', 'words = ["b"]', "move what you want to keep"),
        ('words = ["a"]', 'words = [\n  "b",\n]', "move what you want to keep"),
        ('title = { da = "A" }', 'title.sv = "B"', "move what you want to keep"),
        ('greeting = "A"', "greeting = '''\nB\nC'''", "move what you want to keep"),
        ('title = "A"', 'title = "B"', "Keep the one with the value"),
        ("[[element]]", "[element]", "double brackets"),
    ],
)
def test_the_cure_for_a_repeat_loses_no_setting(first, second, cure):
    with pytest.raises(cardkit.CardkitError) as raised:
        load(f"{first}\n{second}")
    (finding,) = raised.value.findings
    assert finding.row == 3 + first.count("\n")
    assert second.split("\n")[0].split()[0] in finding.message and cure in finding.message
