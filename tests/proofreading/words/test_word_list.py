import random

import pytest

from cardkit.proofreading.words.lexicon import lexicon
from cardkit.proofreading.words.speller import speller
from cardkit.proofreading.words.word_list import word_list


@pytest.mark.parametrize("lang", ["da", "sv"])
def test_a_plain_word_is_one_that_hunspell_accepts(lang):
    words, chance = word_list(lang), random.Random(1)
    stems = chance.sample(words.with_initial("s"), 1_000)
    endings = ["", "s", "e", "en", "et", "er", "erne", "arna", "de", "t"]
    tried = [stem + twice + end for stem in stems for twice in ("", stem[-1]) for end in endings]
    tried += [word.title() for word in tried[::3]]
    plain = [word for word in tried if word.isalpha() and words.is_plain_word(word)]
    assert len(plain) > 2_000
    assert [word for word in plain if not speller(lang).knows(word)] == []


@pytest.mark.parametrize(
    ("lang", "word", "is_plain"),
    [
        ("da", "katten", True),
        ("da", "Katten", True),
        ("da", "kAtten", False),
        ("da", "katt", False),  # it needs another suffix
        ("da", "sprintts", False),
        ("da", "ẞ", False),
        ("sv", "Filipinernas", False),
        ("sv", "massvisa", False),  # the dictionary forbids it
    ],
)
def test_what_only_looks_like_a_form_is_not_plain(lang, word, is_plain):
    assert word_list(lang).is_plain_word(word) == is_plain


def test_a_word_is_not_taken_for_one_that_begins_like_it():
    words = word_list("da")
    assert {stem.word for stem in words.stems("kat")} == {"kat"}
    assert (words.stems("katapul"), words.begins_a_stem("katapul")) == ([], True)
    assert not words.begins_a_stem("katzq")


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("da", "kattn nøglerene bøgerne træeernes fødselsdagskagen sommerfugleen"),
        ("sv", "flikorna böckrna hästens ögonn födelsedagstårtan"),
    ],
)
def test_the_quick_sieve_loses_no_listed_word(lang, text):
    words = lexicon(lang)
    slips = [slip for word in text.split() for slip in words.slips(word)]
    listed = set(filter(words.words.has, map("".join, slips)))
    possible = words.words.possible(slips)
    assert len(listed) > 5 and listed <= set(possible)
    assert len(possible) < len(slips) / 2
