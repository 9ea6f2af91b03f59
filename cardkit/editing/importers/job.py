"""`import`: cards from other people's files, or the changes in a workbook of our own."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cardkit import limits
from cardkit.deck.header import column_key
from cardkit.deck.model import Deck
from cardkit.deck.schema import IMAGE
from cardkit.editing.adding import NewCard, add_cards
from cardkit.editing.importers.forms.files import read_file
from cardkit.editing.importers.online.addresses import is_address, parse_address
from cardkit.editing.importers.online.following import Follower, as_last_time
from cardkit.editing.importers.own_columns import for_table
from cardkit.editing.importers.picture_files import PictureFiles
from cardkit.editing.importers.result import ImportResult
from cardkit.editing.importers.settling import Tables, settle
from cardkit.editing.importers.sources import ImportOptions, Source
from cardkit.editing.table_choice import table_asked_for
from cardkit.editing.transaction.conflicts import CONFLICT
from cardkit.editing.transaction.draft import Draft
from cardkit.editing.transaction.edit import Edit, FaultyCards, refuse_too_many_rows
from cardkit.editing.transaction.saving import apply_edit
from cardkit.editing.workbook.merge import take_back
from cardkit.findings import CardkitError, Finding, WrongCall, error, warning
from cardkit.i18n import _, language_name
from cardkit.sheets.reading import Upload, is_lock_file, read_bytes, too_large
from cardkit.strings import folded

# A file's path, an address, or a file's content.
Input = Path | str | Upload

# A file with this many times the rows that a table can hold is refused without looking for twins.
_MAX_REPEATS = 10
# Importing again as these advise would add the cards beside those that came in wrong.
_MENDED_BY_UNDO = {
    *("kind-guessed", "maybe-blank", "several-lines", "same-name", "id-replaced"),
    *("lost-emphasis", "hidden-cell", "struck-cell", "merged-cell"),
}


def import_cards(
    deck: Deck,
    inputs: Sequence[Input],
    options: ImportOptions | None = None,
    *,
    force: bool = False,
    dry_run: bool = False,
    seen: str | None = None,
) -> ImportResult:
    """Import all of the inputs or none, as one step that can be undone.

    A dry run gives the same result, and writes nothing. With its `fingerprint` as `seen`, the
    import is refused unless it would still do the same.
    """
    sources = _read_all(deck, inputs, options or ImportOptions())
    settled = [(source, settle(source)) for source in sources if not source.own_export]
    pictures = PictureFiles(deck.folder, {n: d for s in sources for n, d in s.pictures.items()})

    def plan(edit: Edit) -> None:
        edit.result = result = ImportResult(edit.deck.languages)
        for source in sources:
            if source.own_export:
                take_back(edit, result, source, *source.own_export)
                result.findings += source.findings
                result.left_out += source.left_out
        for source, tables in settled:
            # An edit is planned again if the deck changes meanwhile, so the source stays as read.
            own = replace(
                source,
                notes=[*source.notes],
                findings=[*source.findings],
                left_out=[*source.left_out],
            )
            _add_tables(edit, result, own, tables)
            result.notes += [note for note in own.notes if note not in result.notes]
            result.findings += own.findings
            result.left_out += dict.fromkeys(own.left_out)
        result.fingerprint, result.deck_after = edit.fingerprint(), edit.deck_after
        if seen not in (None, result.fingerprint):
            message = _("Look at it again. The deck or the file has changed since you last did.")
            raise CardkitError(error(CONFLICT, message))
        result.pictures = pictures.named_in(edit.drafts.values())
        if not dry_run:
            pictures.write(result.pictures)
            edit.pictures = pictures.added.digests

    try:
        result = apply_edit(deck, plan, dry_run=dry_run, force=force)
    except CardkitError as problem:
        pictures.added.take_back()
        has_cards = any(cards for _source, cards in settled) or len(settled) < len(sources)
        if not (isinstance(problem, FaultyCards) and has_cards):
            raise
        message = _(
            "Nothing was imported. Correct the file, or add --force to import it as it is and "
            "correct the cards in the deck."
        )
        raise CardkitError(*problem.findings, warning("not-imported", message)) from None
    assert isinstance(result, ImportResult)
    if result.added and not dry_run and settled:
        result.findings = [*map(_with_undo_advice, result.findings)]
    return result


def _read_all(deck: Deck, inputs: Sequence[Input], options: ImportOptions) -> list[Source]:
    table_asked_for(options.table, deck.game.tables)
    sources: list[Source] = []
    faults: list[Finding] = []
    for each in dict.fromkeys(inputs):
        if not isinstance(each, Upload) and is_lock_file(Path(each)):
            continue
        try:
            source, data = _opened(deck, each, options)
            read_file(source, data)
            sources.append(source)
        except CardkitError as problem:
            faults += problem.findings
    if faults:
        raise CardkitError(*faults)
    if sum(source.own_export is not None for source in sources) > 1:
        raise WrongCall(_("Import one exported workbook at a time, each with --merge."))
    return sources


def _opened(deck: Deck, given: Input, options: ImportOptions) -> tuple[Source, bytes]:
    if isinstance(given, Upload):
        if len(given.data) > limits.FILE_BYTES:
            raise too_large(given.name)
        return Source(Path(given.name), deck, options), given.data
    if isinstance(given, Path) or not is_address(given):
        return Source(Path(given), deck, options), read_bytes(Path(given), str(Path(given)))
    from cardkit.editing.importers.online.download import download

    address = parse_address(given)
    fetched = download(address)
    source = Source(Path(fetched.name), deck, options, address.shown, address.names_tab)
    as_last_time(source)
    return source, fetched.data


def _add_tables(edit: Edit, result: ImportResult, source: Source, tables: Tables) -> None:
    options = source.options
    follower = Follower(edit, result, source) if source.address else None
    for spec in source.specs:
        draft, cards = edit.drafts[spec.name], tables.get(spec, [])
        if spec.max_rows and len(cards) > _MAX_REPEATS * spec.max_rows:
            refuse_too_many_rows(draft, len(cards))
        cards = for_table(edit, draft, source, cards)
        if follower:
            cards = follower.unseen(draft, cards)
        if not cards:
            continue
        headers = {header for card in cards for header in card.cells}
        own = {folded(h) for h in headers if options.new_columns and not column_key(h, spec)}
        own |= {IMAGE.name, *IMAGE.aliases} if source.pictures else set()
        rows = add_cards(
            edit,
            draft,
            cards,
            lang=options.lang,
            set_name=options.set_name,
            update=options.update,
            fill=own,
        )
        if follower:
            follower.note_added(draft, rows)
        _note_language(source, draft, [c for c, row in zip(cards, rows, strict=True) if row])
    if follower:
        follower.remember()


def _note_language(source: Source, draft: Draft, added: Sequence[NewCard]) -> None:
    wording, languages = draft.spec.wording, draft.deck.languages
    if not wording or wording.serves_all_languages or len(languages) < 2 or source.options.lang:
        return
    filled = {header for card in added for header, text in card.cells.items() if text}
    if any(column_key(header, draft.spec) == wording.name for header in filled):
        message = _(
            "The texts in {file} are taken for {language}. "
            "If they are not, undo the import and use --lang."
        )
        source.notes.append(message.format(file=source.file, language=language_name(languages[0])))


def _with_undo_advice(finding: Finding) -> Finding:
    if finding.code not in _MENDED_BY_UNDO:
        return finding
    advice = _("To import it anew, first take this import back with “cardkit undo”.")
    return replace(finding, message=f"{finding.message} {advice}")
