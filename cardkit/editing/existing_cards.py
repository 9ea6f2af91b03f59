"""Telling whether a table has a card already, and how the two differ."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cardkit.deck.header import column_key
from cardkit.deck.model import Card
from cardkit.editing.transaction.draft import Draft, Row, is_wording
from cardkit.i18n import LANGUAGES
from cardkit.strings import folded, yes_or_no

# Enough for any real deck, and keeps a file of near twins from taking quadratic time.
_MAX_CANDIDATES = 20


@dataclass
class Twin:
    """An existing card that matches a new one, with the cells in which they differ."""

    row: Row
    card: Card
    translations: dict[str, str] = field(default_factory=dict)
    differences: dict[str, str] = field(default_factory=dict)


class KnownCards:
    """Two cards are twins if they read the same in every language that both have.

    When `loose`, the same id or one language in common is enough. Where no column is required,
    twins are alike in every cell, or when `loose` have a first cell that no other card has.
    """

    def __init__(self, draft: Draft, coming: Sequence[Mapping[str, str]], *, loose: bool) -> None:
        self._draft, self._loose = draft, loose
        self._by_text: dict[tuple[str, str], list[tuple[Card, Row]]] = {}
        self._by_id = {row.card.id: (row.card, row) for row in draft.rows if row.card and loose}
        self._is_free = not draft.spec.required
        self._by_title: dict[str, list[tuple[Card, Row]]] = {}
        self._coming = Counter(map(self._title, coming))
        for row in draft.rows if self._is_free else ():
            if row.card:
                self._by_title.setdefault(self._title(draft.values(row)), []).append(
                    (row.card, row)
                )
        edited = [row for row in draft.rows if row.is_new or row.changes]
        previews = dict(zip(edited, draft.preview([*map(draft.values, edited)]), strict=True))
        for row in draft.rows:
            if card := previews.get(row, row.card):
                self.note(card, row)

    def note(self, card: Card, row: Row) -> None:
        for key in _texts(card).items():
            self._by_text.setdefault(key, []).append((card, row))

    def namesake(self, cells: Mapping[str, str]) -> Card | None:
        """The one card that these cells may be a new version of, where no column is required."""
        title = self._title(cells)
        found = self._by_title.get(title, [])
        return found[0][0] if title and len(found) == self._coming[title] == 1 else None

    def _title(self, cells: Mapping[str, str]) -> str:
        if not self._is_free:
            return ""
        own = (name for name in self._draft.columns if not column_key(name, self._draft.spec))
        return folded(cells.get(next(own, ""), ""))

    def find(self, card: Card, cells: Mapping[str, str]) -> Twin | None:
        """The twin that differs least."""
        if known := self._by_id.get(cells.get("id", "")):
            return self._compared(*known, card, cells)
        if self._loose and self.namesake(cells):
            return self._compared(*self._by_title[self._title(cells)][0], card, cells)
        texts = _texts(card)
        spec = self._draft.spec
        # A name with no language is put in every language's column, but matches any one.
        one_name = len(texts) > 1 and len(set(texts.values())) == 1
        if one_name := one_name and bool(spec.wording and spec.wording.serves_all_languages):
            cells = {name: text for name, text in cells.items() if not is_wording(name, spec)}
        twins = [
            self._compared(other, row, card, cells)
            for key in texts.items()
            for other, row in self._by_text.get(key, [])[-_MAX_CANDIDATES:]
            if one_name or (self._loose and not row.is_new) or _agree(texts, _texts(other))
            if not other.is_apart_from(card)
        ]
        # A family's list may well hold two Annas. Both come in, and `validate` asks for a nickname.
        twins = [t for t in twins if not (spec.open_columns and t.row.is_new and t.differences)]
        if self._is_free:
            twins = [t for t in twins if all(column_key(name, spec) for name in t.differences)]
        return min(twins, key=lambda twin: len(twin.differences), default=None)

    def _compared(self, known: Card, row: Row, card: Card, cells: Mapping[str, str]) -> Twin:
        draft, twin = self._draft, Twin(row, known)
        ours, theirs = known.to_json(()), card.to_json(())
        for name, text in cells.items():
            old = row.at(draft.columns.get(name))
            if name == "id" or text == old:
                continue
            if is_wording(name, draft.spec):
                lang = name.rpartition("_")[2]
                if text and not old and not known.wording.shared:
                    twin.translations[name] = text
                differs = self._loose and card.wording.get(lang) != known.wording.get(lang)
                differs = differs and bool(text)
            elif column_key(name, draft.spec):
                differs = bool(text) and ours.get(name, old) != theirs.get(name, text)
            elif self._is_free:
                differs = folded(text) != folded(old)
            elif draft.spec.open_columns:
                # Among traits an empty cell is an answer, and ja is the same as x.
                same_answer = yes_or_no(text) is not None and yes_or_no(text) == yes_or_no(old)
                differs = not same_answer and folded(text) != folded(old)
            else:
                differs = bool(text)
            if differs:
                twin.differences[name] = text
        return twin


def _texts(card: Card) -> dict[str, str]:
    if card.wording_key is None:
        return {"": card.identity()}
    return {lang: folded(text) for lang in LANGUAGES if (text := card.wording.get(lang))}


def _agree(texts: Mapping[str, str], others: Mapping[str, str]) -> bool:
    return all(others.get(lang, text) == text for lang, text in texts.items())
