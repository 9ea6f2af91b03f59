"""Bringing cards in from a file, pasted lines or an address, and first showing what would come."""

from collections.abc import Sequence

from cardkit import limits
from cardkit.deck.model import Card, Deck
from cardkit.editing.importers.job import Input, import_cards
from cardkit.editing.importers.online.addresses import parse_address
from cardkit.editing.importers.result import ImportResult, left_out_lines
from cardkit.editing.importers.sources import ImportOptions
from cardkit.editing.photo_cards import can_have_photos, needs_names, photos_refused
from cardkit.editing.transaction.draft import Draft
from cardkit.editing.transaction.edit import kept_in_workbook
from cardkit.editing.transaction.result import Changed
from cardkit.findings import Json
from cardkit.i18n import current_language, reworded
from cardkit.layout.edition import artwork_of, is_printed
from cardkit.layout.typesetter import Options
from cardkit.sheets.reading import Upload
from cardkit.web.calls import Call, ask, read, shown, upload, write
from cardkit.web.drawings import drawn
from cardkit.web.wording import IMPORT_WORDING

_MAX_DRAWN = 12
_MAX_LISTED = 200


def takes(call: Call) -> Json:
    deck = call.deck
    art, refusal = artwork_of(deck, call.lang, Options()), photos_refused(deck)
    locked = (kept_in_workbook(Draft(deck, spec)) for spec in deck.game.tables)
    return {
        "locked": shown(filter(None, locked)),
        "tables": [{"name": t.name, "title": art.group_title(t.kind)} for t in deck.game.tables],
        "photos": can_have_photos(deck),
        "picturesOff": refusal is not None,
        "needsNames": needs_names(deck),
        "fileBytes": limits.FILE_BYTES,
    }


def preview(call: Call) -> Json:
    result = _imported(call, dry_run=True)
    lister = _Lister(call.deck, call.get("lang", str, "") or current_language())
    return {
        "changesDeck": bool(result.written),
        "fingerprint": result.fingerprint,
        "samples": _samples(result, call.lang),
        "added": lister.cards(result.added, _MAX_LISTED),
        "skipped": lister.cards([each.card for each in result.skipped], _MAX_LISTED),
        # What would be changed or removed is never cut short.
        "changed": lister.changes(result.changed),
        "removed": lister.cards(result.removed),
        "reworded": lister.changes(result.reworded),
        "deleted": lister.cards(result.deleted),
        "leftOut": [line.strip() for line in left_out_lines(result.left_out)],
        "notes": [*result.notes, *result.waiting_advice()],
        "findings": shown(result.findings),
    }


def accept(call: Call) -> Json:
    result = _imported(call, seen=call.get("seen", str))
    # The rest was shown before it was accepted.
    unseen = [finding for finding in result.findings if finding.code == "file-open"]
    return {"added": len(result.added), "findings": shown(unseen)}


def _imported(call: Call, *, dry_run: bool = False, seen: str | None = None) -> ImportResult:
    """The values are named as the flags of `import` are."""

    def text(name: str) -> str | None:
        return call.get(name, str, "").strip() or None

    def texts(name: str) -> list[str]:
        return [given] if (given := text(name)) else []

    source: Input = Upload(call.file.name or "file", call.file.data)
    if "address" in call.values:
        # Any other text would be taken for the path of a file.
        source = parse_address(call.get("address", str)).shown
    options = ImportOptions(
        table=text("as"),
        columns=texts("column"),
        tabs=texts("tab"),
        blanks=texts("blank"),
        no_header=bool(text("no-header")),
        set_name=text("set"),
        lang=call.lang if text("lang") else None,
        new_columns=bool(text("new-column")),
        update=bool(text("update")),
        merge=bool(text("merge")),
    )
    force = bool(text("force"))
    with reworded(IMPORT_WORDING):
        return import_cards(call.deck, [source], options, force=force, dry_run=dry_run, seen=seen)


def _samples(result: ImportResult, lang: str) -> list[Json]:
    """The cards where a misreading shows, and then the first."""
    if not (result.added and result.deck_after):
        return []
    deck = result.deck_after()
    wanted = [*dict.fromkeys(c.id for c in (*result.samples, *result.added[:_MAX_DRAWN]))]
    chosen, art = set(wanted[:_MAX_DRAWN]), artwork_of(deck, lang, Options())
    return [
        {"label": card.label(lang), "copies": card.copies, "drawn": drawn(piece.front)}
        for card in deck.cards
        if card.id in chosen and is_printed(card, lang)
        for piece in art.draw(card)[:1]
    ]


class _Lister:
    def __init__(self, deck: Deck, lang: str) -> None:
        self._lang = lang if lang in deck.languages else deck.languages[0]
        art, specs = artwork_of(deck, self._lang, Options()), deck.game.tables
        self._kinds = {spec.kind: art.group_title(spec.kind) for spec in specs if len(specs) > 1}

    def cards(self, cards: Sequence[Card], most: int | None = None) -> Json:
        return {"count": len(cards), "lines": [self._line(card) for card in cards[:most]]}

    def changes(self, changes: Sequence[Changed]) -> Json:
        lines = [
            self._line(change.card)
            | {"cells": [{"column": c, "old": a, "new": b} for c, (a, b) in change.cells.items()]}
            for change in changes
        ]
        return {"count": len(lines), "lines": lines}

    def _line(self, card: Card) -> Json:
        copies = f"{card.copies} ×" if card.copies != 1 else ""
        about = filter(None, [self._kinds.get(card.kind), copies, card.set, *card.remarks()])
        return {"label": card.label(self._lang), "about": ", ".join(about)}


_IMPORT = "/decks/{deck}/import"
ROUTES = [
    read("/decks/{deck}/intake", takes),
    upload(f"{_IMPORT}/preview", preview),
    upload(_IMPORT, accept, writes=True),
    ask(f"{_IMPORT}/preview", preview),
    write(_IMPORT, accept),
]
