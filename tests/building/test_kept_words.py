import pytest

import cardkit
from cardkit.building import kept_words
from cardkit.proofreading.words import lexicon as lexicons
from cardkit.proofreading.words.word_list import WordList
from tests.support import write_deck


@pytest.fixture
def asked(monkeypatch):
    """The words that a dictionary has been asked about."""
    words, speller, is_plain = [], lexicons.speller, WordList.is_plain_word

    class Watched:
        def __init__(self, name):
            self.knows = lambda word: words.append(word) or speller(name).knows(word)

    def watched(self, word):
        return words.append(word) or is_plain(self, word)

    monkeypatch.setattr(lexicons, "speller", Watched)
    monkeypatch.setattr(WordList, "is_plain_word", watched)
    return words


def marks(text):
    """As a new process finds them."""
    for lang in ("da", "sv", "en"):
        lexicons.lexicon(lang).answers.clear()
    deck = write_deck("deck", "cards", 'languages = ["da"]', cards=f"text\nEn rød cykkel\n{text}\n")
    return cardkit.build(cardkit.load_deck(deck)).marks


def test_only_new_words_are_looked_up_and_the_marks_are_the_same(asked):
    first = marks("En gul banan")
    assert "cykkel" in asked and [mark.code for mark in first] == ["spelling"]
    asked.clear()
    assert marks("En gul citron") == first
    assert asked == ["citron"]


def test_another_dictionary_is_asked_anew(asked, monkeypatch):
    marks("En gul banan")
    asked.clear()
    monkeypatch.setattr(kept_words, "files_hash", lambda *arguments: "other words")
    marks("En gul banan")
    assert "banan" in asked


def test_too_many_answers_are_not_kept(asked, monkeypatch):
    monkeypatch.setattr(kept_words, "MAX_ANSWERS", 2)
    marks("En gul banan")
    asked.clear()
    marks("En gul banan")
    assert "banan" in asked
