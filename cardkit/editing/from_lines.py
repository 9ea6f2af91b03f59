"""Importing a list with one card a line."""

import re
from collections.abc import Sequence

from cardkit.deck.damage import damage
from cardkit.deck.schema import TableSpec
from cardkit.deck.table import clean, column_key
from cardkit.deck.words import quoted
from cardkit.editing.adding import NewCard, required_cells
from cardkit.editing.draft import Origin
from cardkit.editing.naming import table_called
from cardkit.editing.sources import Batch, Source
from cardkit.findings import warning
from cardkit.i18n import _

_HEADING = re.compile(r"#+ *(.+?):?|\[(.+)\]|(.+):|=+ *(.+?) *=+")
_BULLET = re.compile(r"[-*•–] +")
_NUMBER = re.compile(r"(\d+)[.)] +")
_HASHTAG = re.compile(r"#\w+|#\d+ .*")


def read_lines(source: Source, lines: Sequence[str], spec: TableSpec | None = None) -> None:
    """`# White cards`, `[white]` or `White cards:` begins a part; other # lines are comments."""
    parts: list[tuple[TableSpec | None, list[tuple[int, str]]]] = [(spec, [])]
    column, at_top = source.wording, not source.wishes.no_header
    for row, line in enumerate(map(clean, lines), start=1):
        if not line:
            continue
        if named := _heading(line, source.specs):
            parts.append((named, []))
        elif line.startswith("#") and not damage(line, None):
            if _HASHTAG.fullmatch(line):
                message = _("{line} is taken for a comment. If it is a card, use “cardkit add”.")
                text = message.format(line=quoted(line))
                source.findings.append(warning("unread-row", text, source.file, row))
        elif at_top and (key := _column_called(line, source.specs)) is not None:
            column, at_top = key or column, False
            parts.append((table_called(line, source.specs) or parts[-1][0], []))
            note_header(source, row, line)
        else:
            parts[-1][1].append((row, line))
            at_top = False
    for named, numbered in parts:
        texts = _without_list_marks([text for _row, text in numbered])
        table = named or source.asked or source.specs[0]
        cards = [
            NewCard(cells, Origin(source.file, row))
            for (row, _line), text in zip(numbered, texts, strict=True)
            for cells in ([{column: text}] if table.wording else required_cells(table, [text]))
        ]
        source.batches.append(Batch(named, cards))


def note_header(source: Source, row: int, text: str) -> None:
    message = _(
        "Row {row} of {file}, {text}, is taken for a header. If it is a card, use --no-header."
    )
    source.notes.append(message.format(row=row, file=source.file, text=quoted(text)))


def _heading(line: str, specs: Sequence[TableSpec]) -> TableSpec | None:
    match = _HEADING.fullmatch(line) if len(line) < 100 else None
    return table_called(match[match.lastindex or 0], specs) if match else None


def _column_called(line: str, specs: Sequence[TableSpec]) -> str | None:
    """The wording column that a line names; empty if it names a table, None if it is a card."""
    for spec in specs:
        key = column_key(line, spec)
        if key and spec.wording and key.startswith(spec.wording.name):
            return key
    return "" if table_called(line, specs) else None


def _without_list_marks(texts: list[str]) -> list[str]:
    """Bullets or running numbers, if every line has them. Alone, `1. maj` is a card."""
    numbers = [int(match[1][:9]) for text in texts if (match := _NUMBER.match(text))]
    if len(texts) > 1 and numbers == list(range(1, len(texts) + 1)):
        return [_NUMBER.sub("", text, count=1) for text in texts]
    if len(texts) > 1 and all(map(_BULLET.match, texts)):
        return [_BULLET.sub("", text, count=1) for text in texts]
    return texts
