"""Hunspell, or its port to Python on the systems for which Hunspell has no wheel."""

import gc
import threading
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from cardkit.paths import TEMPLATES

FOLDER = TEMPLATES / "dictionaries"
# A word is right if any of its language's dictionaries has it.
DICTIONARIES = {"da": ("da",), "sv": ("sv",), "en": ("en_GB", "en_US")}


class Speller:
    def __init__(self, knows: Callable[[str], bool]) -> None:
        self._knows = knows
        # Hunspell keeps state between calls, and a web page asks from several threads.
        self._lock = threading.Lock()

    def knows(self, word: str) -> bool:
        with self._lock:
            return bool(self._knows(word))


@cache
def speller(name: str) -> Speller:
    with suppress(ImportError):
        return native_speller(name)
    return python_speller(name)


def native_speller(name: str) -> Speller:
    from hunspell import Hunspell

    hunspell = Hunspell(name, hunspell_data_dir=str(FOLDER), system_encoding="UTF-8")
    return Speller(hunspell.spell)


def python_speller(name: str) -> Speller:
    from spylls.hunspell import Dictionary

    # spylls leaves its files for the collector to close.
    with warnings.catch_warnings(action="ignore", category=ResourceWarning):
        dictionary = Dictionary.from_files(str(FOLDER / name))
        gc.collect()
    return Speller(dictionary.lookup)
