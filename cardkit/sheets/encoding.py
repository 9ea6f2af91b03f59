"""Telling which encoding a text file has, from how plausible its words are in each."""

import codecs
import re
from collections.abc import Sequence
from typing import NamedTuple

from cardkit.findings import quoted
from cardkit.i18n import _
from cardkit.sheets.sheet import unreadable

# The 32-bit marks come first: one of them begins like a 16-bit mark.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# Windows, old Macs and Excel's "CSV (MS-DOS)". The first wins a tie.
_OLD_ENCODINGS = ("cp1252", "mac-roman", "cp850")
_SAMPLE_BYTES = 200_000
_CLEAR_LEAD = 2

_USUAL_LETTERS = "æøåäöéüÆØÅÄÖÉÜ"
_RARE_LETTERS = "àáâãçèêëíîïðñóôõúýþß"
_USUAL_SIGNS = "‘’“”„…–—«»€£§°½¼¾×·•©®™´²³\N{NO-BREAK SPACE}"
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


class Decoded(NamedTuple):
    text: str
    encoding: str
    bom: bool = False
    # Where in the text the first letter stands that may have been read wrongly.
    doubt: int | None = None


def decode(data: bytes, file: str) -> Decoded:
    try:
        decoded = _decode(data)
    except UnicodeDecodeError:
        decoded = None
    if decoded is None or _is_binary(decoded.text):
        message = _(
            "This is not a text file, or it is damaged. "
            "Open it in your spreadsheet and save it as CSV UTF-8."
        )
        raise unreadable(message, file)
    if "\0" in decoded.text:
        before = decoded.text.partition("\0")[0]
        message = _(
            "The file is damaged: an invisible zero character stands after {text}. "
            "Check that nothing is missing there, and save the file again from your spreadsheet."
        )
        lines = LINE.findall(f"{before} ")
        raise unreadable(message.format(text=quoted(before[-40:])), file, len(lines))
    return decoded


def _is_binary(text: str) -> bool:
    # A stray control character comes with pasted text; many of them mean another kind of file.
    sample = text[:_SAMPLE_BYTES]
    return len(_BINARY.findall(sample)) > max(3, len(sample) // 50)


def _decode(data: bytes) -> Decoded:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            body = data[len(mark) :]
            if encoding == "utf-8":
                return _decode_bytewise(body, bom=True)
            return Decoded(body.decode(encoding), encoding, bom=True)
    for encoding, high_bytes in (("utf-16-le", data[1:400:2]), ("utf-16-be", data[:400:2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return Decoded(data.decode(encoding), encoding)
    return _decode_bytewise(data, bom=False)


def _decode_bytewise(data: bytes, bom: bool) -> Decoded:
    try:
        return Decoded(data.decode("utf-8"), "utf-8", bom)
    except UnicodeDecodeError:
        pass
    lines = data.splitlines(keepends=True)
    is_old = [not _is_utf8(line) for line in lines]
    old_lines = [line for line, old in zip(lines, is_old, strict=True) if old]
    encoding, sure = _likeliest(b"".join(old_lines)[:_SAMPLE_BYTES])
    if bom or _has_utf8_letters(lines, is_old):
        # Rows were added by a program that saves in another encoding.
        texts = [
            line.decode(encoding if old else "utf-8", "replace")
            for line, old in zip(lines, is_old, strict=True)
        ]
        return Decoded("".join(texts), "utf-8", bom, sum(map(len, texts[: is_old.index(True)])))
    text = data.decode(encoding, "replace")
    first = _NOT_ASCII.search(text)
    return Decoded(text, encoding, doubt=first.start() if first and not sure else None)


def _is_utf8(line: bytes) -> bool:
    return line.isascii() or line.decode("utf-8", "ignore").encode("utf-8") == line


def _has_utf8_letters(lines: Sequence[bytes], is_old: Sequence[bool]) -> bool:
    # C3 and E2 80 begin the UTF-8 forms of our letters and quotes; other pairs can be chance.
    return any(
        not old and (b"\xc3" in line or b"\xe2\x80" in line)
        for line, old in zip(lines, is_old, strict=True)
    )


def _likeliest(sample: bytes) -> tuple[str, bool]:
    """The old encoding that gives the fewest oddities, and whether that settles it."""
    texts = {encoding: sample.decode(encoding, "replace") for encoding in _OLD_ENCODINGS}
    oddities = {encoding: _oddities(text) for encoding, text in texts.items()}
    windows = _OLD_ENCODINGS[0]
    if oddities[windows] == 0:
        return windows, True
    best = windows if oddities[windows] < _CLEAR_LEAD else min(oddities, key=oddities.__getitem__)
    lead = min(oddities[other] for other in oddities if other != best) - oddities[best]
    return best, lead >= _CLEAR_LEAD and oddities[best] < len(_NOT_ASCII.findall(texts[best]))


def _oddities(text: str) -> int:
    total = 0
    for line in LINE.findall(text):
        padded = f" {line} "
        for match in _NOT_ASCII.finditer(padded):
            at = match.start()
            total += _oddness(padded[at - 1], padded[at], padded[at + 1])
        total += 2 * (len(re.findall(r"(?<!\d)[“”„]", line)) % 2)
        total += 2 * ("‘" in line and "’" not in line and "‚" not in line)
    return total


def _oddness(before: str, sign: str, after: str) -> int:
    """0 for a character that could stand so in Danish, Swedish or English; up to 3."""
    if sign in _USUAL_LETTERS or sign.lower() in _RARE_LETTERS:
        misplaced = before.islower() if sign.isupper() else before.isupper() and after.isupper()
        return (sign not in _USUAL_LETTERS) + 2 * (misplaced or before.isdigit())
    if sign == "\N{SOFT HYPHEN}":
        return 0
    if sign not in _USUAL_SIGNS:
        return 3
    if sign == "’":
        return 2 * (after.isalpha() and not before.isalnum())
    if sign in "½¼¾":
        return 2 * (before.isalpha() or after.isalpha())
    if sign in "©®™²³°§£€":
        return 2 * after.islower() or int(after.isupper() and sign in "©®")
    if sign == "…":
        return int(after.islower() and not before.isalpha())
    if sign in "‘“”„«»":
        return 2 * (before.isalpha() and after.isalpha())
    return 0
