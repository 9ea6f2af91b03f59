"""Keeping the dictionaries' answers between builds, so that only a new word needs one loaded."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec

from cardkit import paths
from cardkit.proofreading.words.lexicon import lexicon
from cardkit.proofreading.words.speller import FOLDER
from cardkit.simulation.kept import Kept, files_hash

# A language's answers start afresh past this, since reading them must be the quicker way.
MAX_ANSWERS = 100_000


@contextmanager
def keeping_words(languages: Sequence[str], kept: Kept) -> Iterator[None]:
    dictionaries = files_hash(FOLDER, (".dic", ".aff"), paths.LOADED_AT)
    known = {}
    for lang in languages if dictionaries else ():
        key, words = repr(("words", lang, dictionaries, bool(find_spec("hunspell")))), lexicon(lang)
        (answers,) = kept.find(key) or ({},)
        words.answers.update(answers)
        known[key] = words, len(answers)
    yield
    for key, (words, count) in known.items():
        if len(answers := words.answers.copy()) > count:
            kept.keep(key, answers if len(answers) <= MAX_ANSWERS else {})
