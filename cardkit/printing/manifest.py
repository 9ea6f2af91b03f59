"""The record of what a print put on paper, and what has changed since."""

import glob
import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from cardkit.drawing.shapes import fingerprint
from cardkit.findings import CardkitError, error
from cardkit.i18n import LANGUAGES, _
from cardkit.sheets.reading import newer_format, read_small

FORMAT = 1
# The folder, beside the manifests, for those that later prints have replaced.
EARLIER = "earlier"


class Entry(NamedTuple):
    """A card and its number of copies. `look` is a fingerprint of all that is printed on them."""

    id: str
    group: str
    set: str
    label: str
    look: str
    copies: int


@dataclass(frozen=True)
class Manifest:
    game: str
    deck: str
    lang: str
    preset: str
    ink_saver: bool
    # Whether the cards were printed with backs. If not, their looks are of the fronts alone.
    backs: bool
    # Fingerprints of the leaflet and the extras; empty if they were not printed.
    rules: str
    extras: str
    cards: Sequence[Entry]

    @cached_property
    def code(self) -> str:
        """A short fingerprint of the cards, printed on each sheet to match paper to manifest."""
        return fingerprint(sorted(f"{entry.look} {entry.copies}" for entry in self.cards))[:6]

    def to_bytes(self) -> bytes:
        """JSON with a line for each card."""
        head = {"format": FORMAT, "code": self.code} | {
            key: getattr(self, key) for key in _HEAD_TYPES
        }
        encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
        cards = ",\n".join(
            encode({key: value for key, value in entry._asdict().items() if value})
            for entry in self.cards
        )
        return f'{encode(head)[:-1]},"cards":[\n{cards}\n]}}\n'.encode(errors="replace")


_HEAD_TYPES = {
    **dict.fromkeys(("game", "deck", "lang", "preset", "rules", "extras"), str),
    **dict.fromkeys(("ink_saver", "backs"), bool),
}


def short_label(label: str, longest: int = 60) -> str:
    line = " ".join(label.split())
    return line if len(line) <= longest else line[: longest - 1] + "…"


def read_manifest(path: Path) -> Manifest:
    text = read_small(path)
    try:
        stored = json.loads(text)
        if _typed(stored["format"], int) > FORMAT:
            raise CardkitError(newer_format(path))
        head = {key: _typed(stored[key], kind) for key, kind in _HEAD_TYPES.items()}
        cards = [_entry(card) for card in _typed(stored["cards"], list)]
        if head["lang"] in LANGUAGES:
            return Manifest(**head, cards=cards)
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    message = _(
        "This is not a manifest from cardkit, or it is damaged. Name the file that ends in "
        "manifest.json, from the print that you have on paper."
    )
    raise CardkitError(error("unreadable-file", message, str(path)))


def replaced_by(path: Path) -> Path | None:
    """The newest of the manifests that have had this path before."""
    kept = (path.parent / EARLIER).glob(f"*-{glob.escape(path.name)}")
    return max(kept, key=lambda each: each.stat().st_mtime_ns, default=None)


def surplus(entries: Iterable[Entry], others: Iterable[Entry]) -> list[Entry]:
    """The entries, less the copies that look the same among the others."""
    matched: Counter[str] = Counter()
    for other in others:
        matched[other.look] += other.copies
    left = []
    for entry in entries:
        taken = min(entry.copies, matched[entry.look])
        matched[entry.look] -= taken
        if entry.copies > taken:
            left.append(entry._replace(copies=entry.copies - taken))
    return left


def _entry(card: Any) -> Entry:
    texts = [
        _typed(_typed(card, dict).get(key, ""), str) for key in ("id", "group", "set", "label")
    ]
    if not re.fullmatch("[0-9a-f]+", card["look"]) or _typed(card["copies"], int) < 1:
        raise ValueError
    return Entry(*texts, card["look"], card["copies"])  # type: ignore[call-arg]


def _typed(value: Any, kind: type) -> Any:
    if not isinstance(value, kind):
        raise TypeError
    return value
