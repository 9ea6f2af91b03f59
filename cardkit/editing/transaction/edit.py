"""One edit of a deck: drafts of its tables, checked by reading them back before any is written."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from hashlib import sha256

from cardkit import limits
from cardkit.deck.ids import content_id
from cardkit.deck.model import SETTINGS_FILE, Card, Deck
from cardkit.deck.table import too_many_cards
from cardkit.editing.transaction.draft import Draft, Origin, Row, misread, placed
from cardkit.editing.transaction.history import Receipt, used_ids
from cardkit.editing.transaction.result import Changed, EditResult, Skipped
from cardkit.findings import CardkitError, Finding, error, has_errors, in_order, quoted, warning
from cardkit.i18n import _, language_name, ngettext, number
from cardkit.sheets.records import content


class FaultyCards(CardkitError):
    """Cells that could be written, but that the game cannot read."""


class Edit:
    def __init__(self, deck: Deck, *, force: bool = False) -> None:
        self.deck = deck
        # Write cells that the game cannot read, and leave them for `validate` to report.
        self.force = force
        self.drafts = {spec.name: Draft(deck, spec) for spec in deck.game.tables}
        self.result = EditResult(deck.languages)
        self.remembered_ids = used_ids(deck.folder)
        self._ids_in_deck = {card.id for card in deck.played_cards}
        # By name: the files to write, and what each holds now.
        self.files: dict[str, bytes] = {}
        self.originals: dict[str, bytes | None] = {}
        # The row that has the card already, and where the skipped one came from.
        self.skips: list[tuple[Row, Origin]] = []
        # For a returned workbook. It can be made only when the new cards have their ids.
        self.receipt: Callable[[], Receipt] | None = None
        # By name: our own files that change with the tables, made when the new cards have ids.
        self.records: dict[str, Callable[[], bytes]] = {}
        # The digests of the pictures that have been written for it, by name.
        self.pictures: Mapping[str, str | None] = {}
        self._cards: dict[Row, Card] = {}

    def finish(self) -> None:
        """Fill in `files` and `result`, or raise CardkitError with all that is wrong."""
        faults: list[Finding] = []
        for draft in self.drafts.values():
            if draft.touched:
                if refusal := kept_in_workbook(draft):
                    raise CardkitError(refusal)
                refuse_too_many_rows(draft, len(draft.cards))
                self._store_ids(draft)
                faults += self._render(draft)
        self._refuse_too_many_cards()
        self.result.findings += faults
        if has_errors(self.result.findings):
            if not self.force:
                raise FaultyCards(*in_order(self.result.findings))
            self.result.findings = [replace(f, severity="warning") for f in self.result.findings]
        self.result.written = list(self.files)
        for name, record in self.records.items() if self.files else ():
            # It goes first, so that a write that is cut off never leaves it waiting.
            self.files = {name: record(), **self.files}
            self.originals[name] = content(self.deck.folder / name)
        self.result.skipped = [
            Skipped(card, origin.file, origin.row)
            for row, origin in self.skips
            if (card := self._cards.get(row, row.card))
        ]

    def deck_after(self) -> Deck:
        """The deck as it will be once the finished edit is saved."""
        drafts = self.drafts.values()
        written = {d.spec.name: d.table_in(self.files[d.path.name]) for d in drafts if d.touched}
        cards = (self._cards.get(row, row.card) for draft in drafts for row in draft.rows)
        tables = {**self.deck.tables, **written}
        after = replace(self.deck, tables=tables, cards=tuple(filter(None, cards)))
        return after.under(after.rules)

    def fingerprint(self) -> str:
        """The same for two plans that would add, change and remove the same."""
        planned = [
            (
                [draft.values(row) for row in draft.rows if row.is_new],
                [(row.id, row.changes) for row in draft.rows if row.changes],
                [(card.id, content_id(card)) for card in draft.removed],
            )
            for draft in self.drafts.values()
        ]
        return sha256(ascii(planned).encode()).hexdigest()

    def _store_ids(self, draft: Draft) -> None:
        """Write generated ids into the table, so that they stay when a card's text changes."""
        index = draft.columns.get("id")
        new = [row for row in draft.rows if row.is_new]
        previews = draft.preview([draft.values(row) for row in new])
        stems = [content_id(card) if card else draft.spec.kind for card in previews]
        nameless = [
            (row, stem)
            for row, stem in zip(new, stems, strict=True)
            if not self._claim_id(row.at(index), returning=stem)
        ]
        self._warn_of_used_ids([(row, row.at(index)) for row, _stem in nameless if row.at(index)])
        serials: dict[str, int] = {}
        for row, stem in nameless:
            name = stem
            while not self._claim_id(name):
                serials[stem] = serials.get(stem, 1) + 1
                name = f"{stem}-{serials[stem]}"
            draft.store_id(row, name)
        for row in draft.rows:
            if row.card:
                draft.store_id(row, row.card.id)

    def _claim_id(self, wanted: str, returning: str | None = None) -> bool:
        """An id that has been used is free only for the same card, if that brings it back."""
        is_free = wanted not in self._ids_in_deck
        if not (wanted and is_free and self.remembered_ids.get(wanted, returning) == returning):
            return False
        self._ids_in_deck.add(wanted)
        return True

    def _warn_of_used_ids(self, refused: list[tuple[Row, str]]) -> None:
        if refused:
            message = ngettext(
                "{n} card is added under a new id, since {id} has been used by another card. "
                "To change cards by their ids instead, import with --update.",
                "{n} cards are added under new ids, since theirs, such as {id}, have been used by "
                "other cards. To change cards by their ids instead, import with --update.",
                len(refused),
            )
            row, card_id = refused[0]
            text = message.format(n=number(len(refused)), id=quoted(card_id))
            self.result.findings.append(placed(warning("id-replaced", text), row.origin))

    def _render(self, draft: Draft) -> list[Finding]:
        file = draft.path.name
        data, dialect = draft.to_bytes()
        if len(data) > limits.FILE_BYTES:
            message = _("The file would be larger than {most} MB. Add fewer cards.")
            text = message.format(most=limits.FILE_BYTES // 1_000_000)
            raise CardkitError(error("limit-exceeded", text, file))
        cards, findings = draft.read_back(data)
        self.files[file] = data
        self.originals[file] = draft.table.sheet.data if draft.table else None
        self._cards |= cards
        self.result.added += [card for row, card in cards.items() if row.is_new]
        self.result.changed += [Changed(c, row.changes) for row, c in cards.items() if row.changes]
        self.result.removed += draft.removed
        if sheet := draft.table and draft.table.sheet:
            self.result.findings += sheet.findings
            old = sheet.dialect or dialect
            if (old.encoding, old.bom) != (dialect.encoding, dialect.bom):
                message = _(
                    "The file is now saved as UTF-8, since {encoding} cannot safely hold the new "
                    "letters. Your spreadsheet opens it as before."
                )
                text = message.format(encoding="ASCII" if sheet.data.isascii() else old.encoding)
                self.result.findings.append(warning("encoding-changed", text, file))
        faults = [
            *self._new_faults(draft, cards, findings),
            *self._unprinted_languages(draft, cards),
            *self._stale_translations(cards),
        ]
        if not all(row in cards for row in draft.cards):
            raise misread(file)
        return faults

    def _new_faults(
        self, draft: Draft, cards: Mapping[Row, Card], findings: list[tuple[Row | None, Finding]]
    ) -> Iterator[Finding]:
        """The faults that this edit adds. Older ones do not stop it: it may be mending them."""
        old = {(f.row, f.code, f.message) for f in self.deck.findings}
        # The imported file's own findings know more: that a cell is a date, not just like one.
        said = {(f.code, f.file, f.row) for f in self.result.findings if f.row}
        findings = list(findings)
        for row, card in cards.items():
            had_wording = row.is_new or (row.card and row.card.wording)
            if draft.spec.wording and not card.wording and had_wording:
                message = _("The card would print blank. Give it a text, or remove the card.")
                findings.append((row, card.error("empty-cell", message, self.deck.languages[0])))
        for faulty, finding in findings:
            if faulty is None:
                if finding.is_error and (finding.row, finding.code, finding.message) not in old:
                    yield finding
                continue
            if not (faulty.is_new or faulty.changes):
                continue
            if faulty.card and (faulty.card.row, finding.code, finding.message) in old:
                continue
            if faulty.is_new and not faulty.origin.row:
                # A typed card, or one from JSON, has no row to be found by.
                label = cards[faulty].label(self.deck.languages[0]) if faulty in cards else ""
                lead = (
                    f"{quoted(label)}: " if label and quoted(label) not in finding.message else ""
                )
                finding = replace(finding, message=lead + finding.message, row=None)
            finding = placed(finding, faulty.origin)
            if finding.is_error or (finding.code, finding.file, finding.row) not in said:
                yield finding

    def _unprinted_languages(self, draft: Draft, cards: Mapping[Row, Card]) -> Iterator[Finding]:
        known = {*self.deck.languages, *(draft.table.wording_indexes if draft.table else ())}
        written = {lang for card in cards.values() for lang in card.wording.by_language}
        for lang in sorted(written - known):
            message = _(
                "The deck now has text in {language}. If deck.toml lists languages, "
                'add "{code}" there to have it printed.'
            )
            text = message.format(language=language_name(lang), code=lang)
            yield warning("new-language", text, SETTINGS_FILE)

    def _stale_translations(self, cards: Mapping[Row, Card]) -> Iterator[Finding]:
        from cardkit.proofreading.stale import stale_advice

        for row, card in cards.items():
            if row.card and row.changes:
                yield from stale_advice(self.deck, row.card, card)

    def _refuse_too_many_cards(self) -> None:
        cards = (self._cards.get(row, row.card) for d in self.drafts.values() for row in d.rows)
        if sum(card.copies for card in cards if card) > limits.CARDS:
            raise CardkitError(error("limit-exceeded", too_many_cards()))


def refuse_too_many_rows(draft: Draft, count: int) -> None:
    most = draft.spec.max_rows or limits.CARDS
    if count > most:
        message = _("This table can have at most {most} cards, and would get {count}. Add fewer.")
        text = message.format(most=number(most), count=number(count))
        raise CardkitError(error("limit-exceeded", text, draft.path.name))


def kept_in_workbook(draft: Draft) -> Finding | None:
    if not draft.table or draft.table.sheet.dialect:
        return None
    message = _(
        "cardkit does not write in this workbook, since its formats, formulas and other tabs "
        "would be lost. Make the change in your spreadsheet, or save the table as {csv} and "
        "move the workbook out of the deck's folder."
    )
    return error("cannot-edit", message.format(csv=f"{draft.spec.name}.csv"), draft.path.name)
