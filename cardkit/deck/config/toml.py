"""Reading a TOML file as editors save it, and finding a setting's line in it."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cardkit import limits
from cardkit.findings import CardkitError, Finding, error, quoted, warning
from cardkit.i18n import _
from cardkit.sheets.encoding import decode
from cardkit.sheets.reading import read_bytes
from cardkit.sheets.sheet import unreadable

_SECTION = re.compile(r"""\s*+\[\s*+["']?([\w-]+)""")
_KEY = re.compile(r"""\s*+["']?([\w -]++)["']?(?:\.["']?([\w-]++))?[^=]*+=""")
_HEADER = re.compile(r"\s*+\[++\s*+([^\]]*+)\]")
# The first line of a table or a setting.
_OPENING = re.compile(r"""\s*+\[++[^\],]++\]++\s*+(?:#|$)|[\w\s."'-]++=""")
_QUOTED_OR_ODD_SPACE = re.compile(r"""("[^"\n]*"|'[^'\n]*')|[\xa0\u202f]""")


class Toml(NamedTuple):
    values: dict[str, Any]
    # By section and key. A section is itself a key of the section "".
    lines: Mapping[tuple[str, str], int]
    findings: Sequence[Finding]
    source: str

    def line_of(self, key: str, section: str = "") -> int | None:
        return self.lines.get((section, key)) or self.lines.get(("", section))


def read_toml(path: Path, file: str) -> Toml:
    data = read_bytes(path, file)
    if len(data) > limits.SETTINGS_BYTES:
        message = _("The file is far too large to be a deck's settings. Is it the right file?")
        raise CardkitError(error("limit-exceeded", message, file))
    try:
        decoded = decode(data, file)
    except CardkitError:
        decoded = None
    if decoded is None or decoded.text.startswith("{\\rtf"):
        raise unreadable(_("This is not plain text. Save it as plain text, in UTF-8."), file)
    source = re.sub("\r\n?", "\n", unicodedata.normalize("NFC", decoded.text)).lstrip("\ufeff")
    lines, findings = source.split("\n"), []
    if decoded.doubt is not None:
        row = len(re.findall("\r\n?|\n", decoded.text[: decoded.doubt])) + 1
        message = _(
            "It is not certain how the file stores letters such as æ, ø and å. This line "
            "was read as {text}. If that is wrong, save the file in UTF-8."
        )
        text = message.format(text=quoted(lines[row - 1]))
        findings.append(warning("encoding-unsure", text, file, row))
    return parse_toml(source, file)._replace(findings=findings)


def parse_toml(source: str, file: str) -> Toml:
    return Toml(_parse(source, file), _lines_of_keys(source.split("\n")), (), source)


def with_plain_spaces(source: str) -> str:
    """No-break spaces come with lines copied from a web page, and look like any other."""
    return _QUOTED_OR_ODD_SPACE.sub(lambda match: match[1] or " ", source)


def _parse(source: str, file: str) -> dict[str, Any]:
    source = with_plain_spaces(source)
    try:
        return tomllib.loads(source)
    except (ValueError, RecursionError) as problem:
        place = re.search(r"at line (\d+)", str(problem))
        row = int(place[1]) if place else source.rstrip().count("\n") + 1
        lines = source.split("\n")
        is_repeat = re.search("overwrite|twice|redefine|immutable", str(problem))
        if is_repeat:  # it is noticed where its value ends, which may be lines further down
            row = next((n for n in range(row, 0, -1) if _OPENING.match(lines[n - 1])), row)
        line = lines[row - 1]
        if is_repeat:
            message = _cure_for_repeat(line)
        elif "\\" in line:
            message = _("{line} cannot be read as a setting. In a path, use / and no backslash.")
        else:
            message = _(
                "{line} cannot be read as a setting. Write each setting once, as name = value, "
                'with text in straight quotes ("like this") and a point in decimals (2.5).'
            )
        raise unreadable(message.format(line=quoted(line)), file, row) from None


def _cure_for_repeat(line: str) -> str:
    """What to do about a name that stands twice, so that nothing under it is lost."""
    name, _sign, value = (part.strip() for part in line.partition("="))
    if header := _HEADER.match(line):
        if header[1] == "element":  # a layout has many of these
            return _("{line} must have double brackets, here and everywhere: [[like this]].")
        return _(
            "{line} repeats an earlier line's name. Merge the two: move the settings under this "
            "line to the earlier one, and then delete this line."
        )
    if value.startswith(("[", "{", '"""', "'''")) or "." in name:
        return _(
            "{line} repeats an earlier line's name. Merge the two: move what you want to keep to "
            "the earlier one, and then delete this one."
        )
    return _("{line} repeats an earlier line's name. Keep the one with the value that you want.")


def _lines_of_keys(lines: Sequence[str]) -> dict[tuple[str, str], int]:
    found: dict[tuple[str, str], int] = {}
    section = ""
    for number, line in enumerate(lines, start=1):
        if match := _SECTION.match(line):
            section = match[1]
            found.setdefault(("", section), number)
        elif match := _KEY.match(line):
            found.setdefault((section, match[1].strip()), number)
            if match[2] and not section:
                found.setdefault((match[1], match[2]), number)
    return found
