"""Fonts and their measurements, and the fallback from one to the next."""

import contextlib
import json
import os
import re
import unicodedata
import zlib
from functools import cache, cached_property, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Literal

from cardkit.paths import TEMPLATES, cache_folder

Weight = Literal["regular", "bold", "black"]

FONTS = TEMPLATES / "fonts"
# Stands for a blank in text that is being set. No font is asked for it.
BLANK = "\N{OBJECT REPLACEMENT CHARACTER}"
BLANK_WIDTH = 3.4
_FALLBACKS = ("Inter-SemiBold", "NotoEmoji-SemiBold", "NotoSansSymbols2-Regular")

_INVISIBLE = re.compile(
    "[\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff\ufffc]"
)
_SKIN_TONE = "[\U0001f3fb-\U0001f3ff]"
_EMOJI_SEQUENCE = re.compile(
    f"[\U0001f1e6-\U0001f1ff]{{1,2}}|.?(?:{_SKIN_TONE}|\u20e3|[\U000e0020-\U000e007f]|\u200d.?)+"
)
# Scripts whose letters join, change places or run from right to left: they need a shaping engine.
_SHAPED = re.compile("[\u0590-\u0dff\u0f00-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc]")


class Font:
    """A TrueType file. Measurements are shares of the font size."""

    def __init__(self, path: Path) -> None:
        """Raises ValueError if the file is no font that a PDF can carry."""
        self.path = path
        self.key = f"f{zlib.crc32(path.read_bytes()):08x}"
        characters, widths, self.cap_height = _measurements(path, self.key)
        self.widths = dict(zip(characters, widths, strict=True))

    def width(self, text: str) -> float:
        return sum(map(self.widths.__getitem__, text))


class Typeface(dict[str, float]):
    """The width of any character, in the first of a row of fonts that has it."""

    def __init__(self, *paths: Path) -> None:
        super().__init__({BLANK: BLANK_WIDTH})
        self._paths = (*paths, *(FONTS / f"{name}.ttf" for name in _FALLBACKS))
        self.main = load_font(paths[0])

    def __missing__(self, character: str) -> float:
        font = self.font_for(character)
        self[character] = font.widths[character] if font else 0.0
        return self[character]

    @cached_property
    def _main_characters(self) -> frozenset[str]:
        return frozenset(self.main.widths) - {BLANK}

    def font_for(self, character: str) -> Font | None:
        return next((f for f in map(load_font, self._paths) if character in f.widths), None)

    def width(self, text: str) -> float:
        return sum(map(self.__getitem__, text))

    def runs(self, text: str) -> list[tuple[str, Font | None]]:
        """The text in stretches of one font. Blanks and missing characters have none."""
        if self._main_characters.issuperset(text):
            return [(text, self.main)]
        stretches = groupby(text, lambda c: None if c == BLANK else self.font_for(c))
        return [("".join(characters), font) for font, characters in stretches]

    def missing(self, text: str) -> list[str]:
        """The characters and emoji sequences that would not come out as they were typed."""
        if text.isascii() and self._main_characters.issuperset(text):
            return []
        found = _EMOJI_SEQUENCE.findall(text)
        rest = _EMOJI_SEQUENCE.sub("", text)
        found += _SHAPED.findall(rest)
        unusual = set(rest) - self._main_characters - {BLANK, "\n", "\N{SOFT HYPHEN}"}
        found += sorted((c for c in unusual if not self.font_for(c)), key=rest.index)
        return list(dict.fromkeys(found))


def cleaned(text: str) -> str:
    """In NFC, with plain line breaks and none of the marks that pasting leaves unseen."""
    visible = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return "\n".join(visible.replace("\t", " ").strip().splitlines())


def typeface(weight: Weight, own: Path | None = None) -> Typeface:
    """The bundled face of that weight, behind the user's own font if there is one."""
    if own:
        own_font(own)
    return _typeface(weight, own, _stamps.get(own))


def own_font(path: Path) -> Font:
    """A user's font, read again if the file has changed, as it may under `build --watch`."""
    status = path.stat()
    _stamps[path] = (status.st_mtime_ns, status.st_size)
    return load_font(path)


def load_font(path: Path) -> Font:
    return _font(path, _stamps.get(path))


_stamps: dict[Path | None, tuple[int, int]] = {}


@lru_cache(maxsize=32)
def _typeface(weight: Weight, own: Path | None, _stamp: object) -> Typeface:
    bundled = FONTS / f"Nunito-{weight.title()}.ttf"
    return Typeface(own, bundled) if own else Typeface(bundled)


@cache
def _font(path: Path, _stamp: object) -> Font:
    return Font(path)


def _measurements(path: Path, key: str) -> tuple[str, list[float], float]:
    """Kept in the cache, so that checking a deck need not import ReportLab."""
    stored = cache_folder() / f"font-1-{key}.json"
    with contextlib.suppress(OSError, ValueError, TypeError):
        characters, widths, cap_height = json.loads(stored.read_bytes())
        return characters, widths, cap_height
    measured = _measure(path)
    with contextlib.suppress(OSError):
        partial = stored.with_suffix(f".{os.getpid()}")
        partial.write_text(json.dumps(measured), encoding="ascii")
        partial.replace(stored)
    return measured


def _measure(path: Path) -> tuple[str, list[float], float]:
    import io

    from reportlab.pdfbase.ttfonts import TTFontFile

    try:
        file = TTFontFile(io.BytesIO(path.read_bytes()))
        codes = [code for code, glyph in file.charToGlyph.items() if glyph and code >= 32]
        widths = [file.charWidths[code] / 1000 for code in codes]
        file.makeSubset(codes[:200])
    except Exception as problem:  # a damaged file can fail anywhere in the parser
        raise ValueError(str(problem)) from problem
    return "".join(map(chr, codes)), widths, min(max(file.capHeight / 1000, 0.6), 0.8)
