"""From a deck's folder to a Deck."""

import posixpath
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from cardkit import limits
from cardkit.deck.bases import joined, settled
from cardkit.deck.checks.table import check_table
from cardkit.deck.config.reading import Config, read_config, untranslated_words
from cardkit.deck.config.style_template import switches
from cardkit.deck.fields import header_languages
from cardkit.deck.header import Header, column_key, find_header
from cardkit.deck.ids import with_ids
from cardkit.deck.locate import find_deck, misnamed_files, table_files
from cardkit.deck.model import SETTINGS_FILE, Card, Deck, Game
from cardkit.deck.registry import GAMES
from cardkit.deck.schema import TableSpec
from cardkit.deck.table import Table, too_many_cards
from cardkit.findings import CardkitError, Finding, error, quoted, warning
from cardkit.i18n import _, listed, number
from cardkit.paths import STARTER_DECKS
from cardkit.sheets.journal import cut_off_writes
from cardkit.sheets.reading import read_sheet
from cardkit.sheets.sheet import Sheet

DEFAULT_LANGUAGE = "da"


def load_deck(deck: str | Path) -> Deck:
    """Read a deck: a folder, a name under ./decks or a starter deck's name.

    Faults in the tables become the deck's `findings`, so that one run shows them all.
    CardkitError is raised only if there is no such deck or its deck.toml cannot be understood.
    """
    try:
        folder, starter = find_deck(deck)
        return _load(folder, starter, prefix="", extended_by=())
    except OSError as problem:
        message = _("The folder cannot be opened ({reason}). Check its name and your access to it.")
        text = message.format(reason=problem.strerror)
        raise CardkitError(error("unreadable-file", text, str(problem.filename or deck))) from None


def _load(folder: Path, starter: bool, prefix: str, extended_by: tuple[Path, ...]) -> Deck:
    """Read one deck. `prefix` is its path from the deck asked for, for file names in findings."""
    config = read_config(folder / SETTINGS_FILE, posixpath.join(prefix, SETTINGS_FILE))
    game, findings = config.game, config.findings
    bases = [_load_base(name, config, folder, prefix, extended_by) for name in config.bases]
    base = joined(list(filter(None, bases))) if any(bases) else None
    readable = all(each and each.readable for each in bases)
    expansion = config.expansion or bool(bases)
    findings += [
        replace(f, file=posixpath.join(prefix, f.file or "")) for f in cut_off_writes(folder)
    ]

    sheets: dict[str, tuple[Sheet, Header]] = {}
    for spec in game.tables:
        try:
            path = _table_file(folder, spec, prefix)
            findings += _misnamed(folder, spec, path, prefix)
            if path:
                sheets[spec.name] = _read_table(path, spec, game, prefix)
                findings += sheets[spec.name][0].findings
            elif not expansion:
                findings.append(_missing_table(spec, prefix))
        except CardkitError as problem:
            findings += problem.findings
            readable = False

    specs = [spec for spec in game.tables if spec.name in sheets]
    named = [lang for spec in specs for lang in sheets[spec.name][1].languages(spec)]
    for spec in (spec for spec in specs if spec.any_language):
        named += header_languages(sheets[spec.name][1].cells)
    languages = config.languages or _default_languages(named, base)
    findings += untranslated_words(config, languages)
    game_keys = {**(base.game_keys if base else {}), **config.game_keys}
    on = switches(game.name, config.style, base)

    tables: dict[str, Table] = {}
    cards: list[Card] = []
    for spec in specs:
        sheet, header = sheets[spec.name]
        file = posixpath.join(prefix, sheet.path.name)
        table = Table(spec, sheet, header, file, folder, languages, game_keys, on)
        try:
            _refuse_too_many_rows(table)
            findings += check_table(table)
            read = list(game.read_cards(table, findings))
            _refuse_too_many_cards([*(base.played_cards if base else ()), *cards, *read])
        except CardkitError as problem:
            findings += problem.findings
            readable = False
        else:
            tables[spec.name] = table
            cards += read

    title, players, rules = settled(config, base)
    deck = Deck(
        folder=folder,
        game=game,
        languages=languages,
        title=title,
        declared_players=players,
        expansion=expansion,
        base=base,
        rules=rules,
        style=config.style,
        game_keys=game_keys,
        tables=tables,
        cards=with_ids(cards),
        findings=tuple(findings),
        readable=readable,
        starter=starter,
        words=(*(base.words if base else ()), *config.lists.get("words", ())),
        names=(*(base.names if base else ()), *config.lists.get("names", ())),
        meant=frozenset(config.lists.get("meant", ())),
        greeting=config.greeting,
        house_rules=config.house_rules,
    )
    return deck.under(deck.rules)


def _default_languages(named: Iterable[str | None], base: Deck | None) -> tuple[str, ...]:
    """The languages that the columns name, with that of an unmarked column first."""
    fallback = base.languages if base else (DEFAULT_LANGUAGE,)
    ordered = sorted(named, key=lambda lang: lang is not None)
    return tuple(dict.fromkeys(lang or fallback[0] for lang in ordered)) or fallback


def _load_base(
    name: str, config: Config, folder: Path, prefix: str, extended_by: tuple[Path, ...]
) -> Deck | None:
    target = folder / name.replace("\\", "/")
    starter = not (target / SETTINGS_FILE).is_file() and name in GAMES
    if starter:
        target = STARTER_DECKS / name
    chain = (*extended_by, folder.resolve())
    if not (target / SETTINGS_FILE).is_file():
        message = _("The base {base} is no deck. Give its folder, as seen from this deck's folder.")
    elif target.resolve() in chain:
        message = _("The base {base} leads back to this deck. Name the deck that this one expands.")
    else:
        try:
            base = _load(target, starter, posixpath.join(prefix, name), chain)
        except CardkitError as problem:
            config.findings += problem.findings
            return None
        if base.game is config.game:
            config.findings += [finding for finding in base.findings if finding.is_error]
            return base
        message = _("The base {base} is for another game. Name a deck of the same game.")
    config.refuse("base", message.format(base=quoted(name, 200)))
    return None


def _table_file(folder: Path, spec: TableSpec, prefix: str) -> Path | None:
    paths = table_files(folder, spec)
    if len(paths) > 1:
        message = _("{files} are the same table. Keep one of them in the deck's folder.")
        text = message.format(files=listed(path.name for path in paths))
        raise CardkitError(error("unreadable-file", text, posixpath.join(prefix, paths[-1].name)))
    return paths[0] if paths else None


def _read_table(path: Path, spec: TableSpec, game: Game, prefix: str) -> tuple[Sheet, Header]:
    file = posixpath.join(prefix, path.name)
    others = [other for other in game.tables if other is not spec]
    sheet = read_sheet(
        path,
        file,
        lambda cell: column_key(cell, spec) is not None,
        names=spec.aliases,
        other_names=[name for other in others for name in (other.name, *other.aliases)],
    )
    return sheet, find_header(sheet, spec, file)


def _misnamed(folder: Path, spec: TableSpec, table: Path | None, prefix: str) -> Iterator[Finding]:
    for path in misnamed_files(folder, spec, table):
        if table:
            message = _(
                "This file is newer than {table}, but only {table} is read. "
                "If the cards were changed here, save it as {table}."
            )
        else:
            message = _("This file is not read. If it holds the cards, save it as {table}.")
        text = message.format(table=table.name if table else f"{spec.name}.csv")
        yield warning("unread-file", text, posixpath.join(prefix, path.name))


def _missing_table(spec: TableSpec, prefix: str) -> Finding:
    message = _(
        "The file is missing. Save it in the deck's folder, or write expansion = true in "
        "deck.toml if these cards are not meant to be played alone."
    )
    return error("unreadable-file", message, posixpath.join(prefix, f"{spec.name}.csv"))


def _refuse_too_many_rows(table: Table) -> None:
    most = table.spec.max_rows or limits.CARDS
    if len(table.records) > most:
        message = _("This table can have at most {most} cards, and has {count}. Remove some.")
        text = message.format(most=number(most), count=number(len(table.records)))
        raise CardkitError(table.records[most].error("limit-exceeded", text))


def _refuse_too_many_cards(cards: Iterable[Card]) -> None:
    total = 0
    for card in cards:
        total += card.copies
        if total > limits.CARDS:
            raise CardkitError(card.error("limit-exceeded", too_many_cards()))
