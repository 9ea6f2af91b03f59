"""Messages, plurals, numbers and dates in Danish, Swedish and English.

Messages are translated where they are made, into the language in force: the user's by default,
and the cards' inside `with language(lang)`.
"""

import contextlib
import io
import marshal
import os
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from cardkit import desktop
from cardkit.paths import PACKAGE, cache_folder

if TYPE_CHECKING:
    import datetime

LANGUAGES = ("da", "sv", "en")
_JOINING_WORDS = {
    "standard": {"da": "og", "sv": "och", "en": "and"},
    "or": {"da": "eller", "sv": "eller", "en": "or"},
}
CATALOGS = PACKAGE / "locale"
# In a catalog, a message with this after it is the key of its plural.
_MANY = "\0"

_chosen: ContextVar[str | None] = ContextVar("language", default=None)
_rewording: ContextVar[Mapping[str, str] | None] = ContextVar("rewording", default=None)


def current_language() -> str:
    return _chosen.get() or _user_language()


def preferred_language(languages: Sequence[str]) -> str:
    """The language in force if it is one of these, or else the first of them."""
    return current_language() if current_language() in languages else languages[0]


@contextlib.contextmanager
def language(lang: str) -> Iterator[None]:
    token = _chosen.set(lang)
    try:
        yield
    finally:
        _chosen.reset(token)


@contextlib.contextmanager
def reworded(others: Mapping[str, str]) -> Iterator[None]:
    """Have `_` say other messages in place of some, both given in English."""
    token = _rewording.set(others)
    try:
        yield
    finally:
        _rewording.reset(token)


def _(message: str) -> str:
    if others := _rewording.get():
        message = others.get(message, message)
    return _catalog(current_language()).get(message, message)


def ngettext(one: str, many: str, count: int) -> str:
    """Each of the languages has one form for 1, and one for every other count."""
    return _(one) if count == 1 else _catalog(current_language()).get(one + _MANY, many)


def pgettext(context: str, message: str) -> str:
    """For an English word that needs different translations in different places."""
    return _catalog(current_language()).get(f"{context}|{message}", message)


def N_(message: str) -> str:
    """Mark a message for the catalogs, to be translated later with `_`."""
    return message


def number(value: float, decimals: int = 0) -> str:
    # Adding zero turns the -0.0 that rounding can give into 0.0.
    rounded = round(float(value), decimals) + 0.0
    if not decimals and 0 <= rounded < 1000:  # the same in every language, and Babel loads slowly
        return str(int(rounded))
    return _formatted(rounded, decimals, _locale())


def percent(share: float, decimals: int = 0) -> str:
    return f"{number(100 * share, decimals)}\N{NO-BREAK SPACE}%"


def long_date(day: "datetime.date") -> str:
    from babel.dates import format_date

    return format_date(day, "long", locale=_locale())


def listed(items: Iterable[object], style: Literal["standard", "or"] = "standard") -> str:
    """The items as running text: 3, 4 and 5."""
    # Not Babel's format_list: every `validate` makes lists, and would have to load its locales.
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {_JOINING_WORDS[style][current_language()]} {words[-1]}"


def language_name(lang: str) -> str:
    return {"da": _("Danish"), "sv": _("Swedish"), "en": _("English")}[lang]


def translations(area: str) -> dict[str, str | list[str]]:
    """One area's messages in the language in force, by their English singular: for scripts."""
    return _area(CATALOGS / current_language() / f"{area}.po")


@cache
def _area(source: Path) -> dict[str, str | list[str]]:
    from babel.messages.pofile import read_po

    found: dict[str, str | list[str]] = {}
    for message in read_po(io.BytesIO(source.read_bytes())) if source.exists() else ():
        if message.id and message.string and all(message.string):
            key = message.id if isinstance(message.id, str) else message.id[0]
            key = f"{message.context}|{key}" if message.context else key
            found[key] = message.string if isinstance(message.string, str) else [*message.string]
    return found


@lru_cache(maxsize=10_000)
def _formatted(value: float, decimals: int, locale: str) -> str:
    from babel.numbers import format_decimal

    return format_decimal(value, "#,##0" + ("." + "0" * decimals if decimals else ""), locale)


def _locale() -> str:
    return {"en": "en_GB"}.get(current_language(), current_language())


def _user_language() -> str:
    if (asked := os.environ.get("CARDKIT_LANG", "")[:2].lower()) in LANGUAGES:
        return asked
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        setting = os.environ.get(variable)
        # A terminal may set LANG to C.UTF-8 only to name an encoding.
        if setting and (variable, setting) != ("LANG", "C.UTF-8"):
            return _first_known(wish[:2].lower() for wish in setting.split(":"))
    return _desktop_language()


@cache
def _desktop_language() -> str:
    return _first_known(desktop.languages())


def _first_known(wishes: Iterable[str]) -> str:
    return next((wish for wish in wishes if wish in LANGUAGES), "en")


@cache
def _catalog(lang: str) -> dict[str, str]:
    """A language's .po files as one table, stored on first use: parsing them is slow."""
    sources = sorted((CATALOGS / lang).glob("*.po"))
    if not sources:
        return {}
    checksum = zlib.crc32(b"".join(source.read_bytes() for source in sources))
    stored = cache_folder() / f"messages-{lang}-{checksum:08x}.bin"
    with contextlib.suppress(Exception):  # missing or damaged: make it again
        if isinstance(found := marshal.loads(stored.read_bytes()), dict):
            return found
    catalog: dict[str, str] = {}
    for source in sources:
        for key, text in _area(source).items():
            if isinstance(text, str):
                catalog.setdefault(key, text)
            else:
                catalog[key], catalog[key + _MANY] = text
    from cardkit.atomic import write_atomically

    with contextlib.suppress(OSError):
        write_atomically(stored, marshal.dumps(catalog))
    return catalog
