import pytest

import cardkit
from cardkit.deck.checks.cards import playable_counts
from cardkit.findings import for_people
from cardkit.verdict import verdict_on
from tests.support import write_deck


def expansion(answers):
    return cardkit.load_deck(write_deck("deck", "party", "expansion = true", answers=answers))


def sized(answers, settings=""):
    tables = {"points": "text,copies\nBag ___?,50\n", "answers": f"text,copies\nSok,{answers}\n"}
    return cardkit.load_deck(write_deck("deck", "party", settings, **tables))


def summary(findings):
    return [(f.severity, f.code, f.row, f.column) for f in findings]


def test_a_missing_translation_is_an_error_only_for_the_language_being_printed():
    deck = expansion("Tekst_da,Tekst_sv\nEn sok,En strumpa\nKold kaffe,\n")
    at_the_cell = ("missing-translation", 3, "Tekst_sv")
    assert summary(cardkit.validate(deck)) == [("warning", *at_the_cell)]
    assert summary(cardkit.validate(deck, lang="da")) == [("warning", *at_the_cell)]
    assert summary(cardkit.validate(deck, lang="sv")) == [("error", *at_the_cell)]


def test_a_language_with_no_column_is_one_finding_at_the_header():
    findings = cardkit.validate(expansion("text\nEn sok\nKold kaffe\n"), lang="sv")
    assert summary(findings) == [("error", "missing-translation", 1, "text_sv")]


def test_a_row_with_an_id_and_no_text_would_print_blank():
    findings = cardkit.validate(expansion("id,text\na1,En sok\na2,\n"))
    assert summary(findings) == [("error", "empty-cell", 3, "text")]


def test_a_repeated_id_stands_at_its_last_row_and_names_all():
    (finding,) = cardkit.validate(expansion("id,text\nx,En sok\ny,Morfar\nx,Kold kaffe\n"))
    assert (finding.code, finding.row) == ("duplicate-id", 4)
    assert "2 and 4" in finding.message


def test_too_few_cards_only_warns_at_a_count_that_nobody_named():
    def severities(deck, **options):
        findings = cardkit.validate(deck, **options)
        return {finding.severity for finding in findings if finding.code == "too-few-cards"}

    assert severities(sized(75)) == {"warning"}
    assert playable_counts(sized(75)) == [3, 4, 5]
    assert severities(sized(75), players=4) == set()
    assert severities(sized(75), players=7) == {"error"}
    assert severities(sized(75, "players = [3, 7]")) == {"error"}
    assert severities(sized(10)) == {"error"}


@pytest.mark.parametrize("name", ["party", "guess-who", "scout", "go-fish"])
def test_each_starter_deck_validates_with_no_warnings(name):
    assert cardkit.validate(cardkit.load_deck(name)) == []


@pytest.mark.parametrize(("encoding", "rows"), [("cp1252", [2, 3]), ("utf-8", [])])
def test_a_loose_question_mark_is_a_lost_emoji_only_in_an_old_encoding(encoding, rows):
    answers = "text\nSkål ?\n?? på bordet\nRødgrød? Ja, tak\nHvad så??\n".encode(encoding)
    deck = cardkit.load_deck(write_deck("deck", "party", "expansion = true", answers=answers))
    assert [f.row for f in cardkit.validate(deck) if f.code == "damaged-cell"] == rows


def test_a_card_that_is_only_a_dash_gets_a_warning():
    answers = "text\n-\n-30 grader\n___\n🎄\n"
    deck = cardkit.load_deck(write_deck("deck", "party", "expansion = true", answers=answers))
    assert [(f.severity, f.code, f.row) for f in cardkit.validate(deck)] == [
        ("warning", "empty-cell", 2)
    ]


def test_people_read_of_too_few_cards_once_and_programs_for_each_count(cli):
    deck = sized(75, "players = [3, 10]")
    found = cli("validate", deck.folder, "--json").found("too-few-cards")
    assert [finding["lacking"] for finding in found] == [3, 16]
    assert found[0]["message"].startswith("6 players need 78 answer cards")
    told = "There are too few cards for 6 and 7 players. 7 players need 91 answer cards"
    text = cli("validate", deck.folder).out
    assert (text.count("[too-few-cards]"), told in text, "1 error." in text) == (1, True, True)
    [problem] = verdict_on(cardkit.validate(deck)).problems
    assert (problem.text.startswith(told), problem.more) == (True, 0)


def test_too_few_cards_is_told_once_for_each_language_that_has_cards_of_its_own():
    tables = {
        "points": "text_da,text_sv\nBag ___?,Bakom ___?\n",
        "answers": "text_da,text_sv,copies,only_in\nSok,Strumpa,60,\nHygge,,10,da\n",
    }
    deck = cardkit.load_deck(write_deck("deck", "party", **tables))
    assert [f.message.partition(".")[0] for f in for_people(cardkit.validate(deck))] == [
        "In Danish: There are too few cards for 6 and 7 players",
        "In Swedish: There are too few cards for 5, 6 and 7 players",
    ]


def test_tune_tells_of_too_few_cards_once_for_each_value(cli):
    text = cli("tune", sized(50).folder, "--vary", "point_limit=3,4", "--games", "10").out
    assert text.count("[too-few-cards]") == text.count("for 4, 5, 6 and 7 players") == 2
