"""Rows among the cards that are no cards: sums, and the markup around a pasted table."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardkit.deck.words import decimal_number

if TYPE_CHECKING:
    from cardkit.deck.table import Record

_TOTAL = re.compile(r"(grand |sub)?total[st]?:?|(sum|summa|i ?alt|samlet|sammanlagt):?", re.I)
_FENCE = re.compile(r"```\w*")
_RULE = re.compile(r":?-{3,}:?")


def is_markup(cells: Sequence[str]) -> bool:
    """Markdown's ``` around a table, and its |---|---| under the header."""
    filled = [cell for cell in cells if cell]
    if len(filled) == 1:
        return _FENCE.fullmatch(filled[0]) is not None
    return all(map(_RULE.fullmatch, filled))


def total_rows(records: Sequence["Record"], id_index: int | None) -> list[int]:
    """Rows with a word such as Total and otherwise numbers, one larger than all above it."""
    labelled = {record.row for record in records if _is_labelled(record, id_index)}
    totals: list[int] = []
    largest: dict[int, float] = {}
    for record in records if labelled else ():
        numbers = [(i, value) for i, c in enumerate(record.cells) if (value := decimal_number(c))]
        if record.row not in labelled:
            largest |= {i: max(value, largest.get(i, 1)) for i, value in numbers}
        elif record is not records[0] and any(value > largest.get(i, 1) for i, value in numbers):
            totals.append(record.row)
    return totals


def _is_labelled(record: "Record", id_index: int | None) -> bool:
    label, *rest = filter(None, record.cells)
    return (
        _TOTAL.fullmatch(label) is not None
        and record.at(id_index) in ("", label)
        and all(decimal_number(cell) is not None for cell in rest)
    )
