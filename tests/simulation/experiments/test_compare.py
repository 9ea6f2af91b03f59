from dataclasses import replace

import pytest

from cardkit.blocks import Grid
from cardkit.deck.load import load_deck
from cardkit.findings import CardkitError
from cardkit.simulation.experiments.changes import changes
from cardkit.simulation.experiments.compare import compare
from cardkit.simulation.runner import Runner
from tests.simulation.toy import ToyMatch, toy_deck
from tests.support import write_deck


def test_a_rule_applies_to_the_new_deck_alone():
    deck = toy_deck()
    answer = compare(deck, deck, players=2, games=500, rules={"target": 30}).to_json()
    assert answer["settings"] == [{"name": "target", "old": 20, "new": 30}]
    length = next(found for found in answer["differences"] if found["measure"] == "length")
    change = length["new"]["value"] - length["old"]["value"]
    assert 0 < length["difference"]["low"] < change < length["difference"]["high"]
    assert "stalled" not in [found["measure"] for found in answer["differences"]]


def test_skill_is_compared_too():
    """Where all cards are alike, choosing well gains nothing."""
    result = compare(toy_deck(), toy_deck([3], copies=48), players=2, games=1_000)
    skill = next(found for found in result.differences if found.measure.key == "skill")
    assert skill.old.low > 0.5 == skill.new.value


def test_the_table_is_brief_unless_all_is_asked_for():
    deck = toy_deck()
    result = compare(deck, deck, games=300, rules={"target": 21})

    def rows(**options):
        return next(block for block in result.blocks(**options) if isinstance(block, Grid)).rows

    assert all(row[-1] == "*" for row in rows())
    assert len(rows()) == len(result.differences) < len(rows(everything=True))
    assert "Games get longer with 2, 3 and 4 players." in result.verdict()


def test_the_verdict_and_the_note_count_the_figures_that_all_shows():
    deck = toy_deck()
    result = compare(deck, deck, players=2, games=300, rules={"target": 30})
    blocks = result.blocks(everything=True)
    shown = len(next(block for block in blocks if isinstance(block, Grid)).rows)
    assert shown < len(result.measures)
    assert f"of {shown} changed measurably" in str(blocks)
    assert f"even when {shown} figures are compared" in str(blocks)


def test_the_same_seeds_make_the_interval_narrower():
    match = ToyMatch(toy_deck(), 2)
    pair = Runner(2_000).pair(match, match.varied({"target": 21}))
    assert pair.difference("length").reach < 0.7 * pair.old["length"].reach


def test_false_alarms_are_rare_however_many_measures_there_are(monkeypatch):
    """Piles stacked in another order are shuffled into other games of the very same kind."""
    stack = ToyMatch.side_arrays

    def side_arrays(match):
        data = stack(match)
        return data._replace(cards=data.cards[::-1].copy()) if match.deck.starter else data

    monkeypatch.setattr(ToyMatch, "side_arrays", side_arrays)
    old, new = toy_deck(), replace(toy_deck(), starter=True)
    results = [compare(old, new, games=128, seed=seed, jobs=1) for seed in range(40)]
    unguarded = [any(d.change.low * d.change.high > 0 for d in r.measures) for r in results]
    assert sum(unguarded) > 15
    assert sum(bool(result.differences) for result in results) <= 4
    quiet = next(result for result in results if not result.differences)
    assert "still possible" in next(quiet.verdict())


def test_a_share_that_never_differed_is_not_called_equal():
    match = ToyMatch(toy_deck(), 2)
    assert Runner(100).pair(match, match).difference("stalled").high == 0
    other = Runner(100).pair(match, match.varied({"target": 21}))
    assert other.difference("stalled").high == pytest.approx(0.03, abs=0.001)


def test_player_counts_that_only_one_deck_has_are_named():
    result = compare(toy_deck(copies=1), toy_deck(), games=20)
    assert [pair.new.players for pair in result.pairs] == [2, 3]
    assert "Only the new deck is played with 4 players." in result.verdict()


def test_errors_in_both_decks_come_in_one_run():
    with pytest.raises(CardkitError) as raised:
        compare(toy_deck([1], copies=1), toy_deck([2], copies=1), players=2)
    assert [finding.file for finding in raised.value.findings] == ["toy/deck.toml", "deck.toml"]


def test_cards_added_changed_and_removed():
    def deck(name, *rows):
        answers = "\n".join(["id,text,copies", *rows])
        return load_deck(write_deck(name, "party", points="text\nHvad?", answers=answers))

    old = deck("old", "a1,Sild,", "a2,Rugbrød,", ",Mormors frikadeler,", ",Regn,", ",Sne,", ",Is,")
    new = deck("new", ",Is,", ",Sne,2", "a9,Sild,", "a2,Kage,", ",Mormors frikadeller,", ",Sol,")
    found = changes(old, new).to_json()
    assert [card["text"]["da"] for card in found["added"]] == ["Sol"]
    assert [card["text"]["da"] for card in found["removed"]] == ["Regn"]
    assert [(card["old"]["text"]["da"], card["fields"]) for card in found["changed"]] == [
        ("Sne", ["copies"]),
        ("Rugbrød", ["text"]),
        ("Mormors frikadeler", ["text"]),
    ]
    assert "  answers.csv row 5: “Kage” (text_da: “Rugbrød” → “Kage”)" in changes(old, new).blocks()


def test_a_dropped_language_or_an_empty_column_is_no_change_of_every_card():
    points = "text_da,text_sv\nHvad?,Vad?"
    both = write_deck(
        "both", "party", points=points, answers="text_da,text_sv\nSild,Sill\nIs,Glass"
    )
    one = write_deck("one", "party", points="text\nHvad?", answers="text\nIs\nSild")
    assert changes(load_deck(both), load_deck(one)).to_json() == {
        **{key: [] for key in ("added", "changed", "removed")},
        "settings": [{"name": "languages", "old": ["da", "sv"], "new": ["da"]}],
    }
    plain = write_deck("plain", "scout", pairs="low,high\n1,2\n1,3")
    marked = write_deck("marked", "scout", pairs="low,high,skip_at\n1,2,\n1,3,4")
    found = changes(load_deck(plain), load_deck(marked)).changed
    assert [new.numbers for _old, new in found] == [(1, 3)]
