"""Changing the settings in deck.toml, or seeing the deck as a change would leave it."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from cardkit.deck.bases import settled
from cardkit.deck.config.reading import Config, config_of
from cardkit.deck.config.style_template import style_template
from cardkit.deck.config.toml import parse_toml
from cardkit.deck.model import SETTINGS_FILE, Deck
from cardkit.editing.settings.files import FileEdit, editing_files, open_toml
from cardkit.editing.settings.keys import Key, write_setting, written_value
from cardkit.editing.settings.toml_file import TomlFile
from cardkit.editing.transaction.conflicts import CONFLICT
from cardkit.findings import CardkitError, Finding, WrongCall, error, quoted
from cardkit.i18n import _
from cardkit.layout.style import load_style

WORDINGS = ("title", "greeting", "house_rules")
_UNSEEN: Any = object()


class Change(NamedTuple):
    key: Key
    # None removes the setting, so that its default holds.
    value: Any
    # `written_value` when the editor looked. With it, a later change is never overwritten.
    seen: Any = _UNSEEN


def change_settings(deck: Deck, changes: Sequence[Change]) -> FileEdit:
    """Write the changes as one step. A value that cannot be used raises CardkitError."""
    with editing_files(deck) as edit:
        file = edit.file(SETTINGS_FILE)
        for change in changes:
            now = written_value(change.key, file.values)
            if change.seen is not _UNSEEN and now not in (change.seen, change.value):
                raise CardkitError(conflict(SETTINGS_FILE, change.seen, now))
        _changed(deck, file, changes)
    return edit


def with_settings(deck: Deck, changes: Sequence[Change]) -> Deck:
    """The deck as `change_settings` would leave it, with its tables not read again."""
    return _changed(deck, open_toml(deck.folder, SETTINGS_FILE), changes) if changes else deck


def conflict(file: str, seen: object, now: object) -> Finding:
    def said(value: object) -> str:
        text = value if isinstance(value, str) else json.dumps(value, default=str)
        return _("nothing") if value is None else quoted(text)

    message = _(
        "Choose which to keep. Someone has changed this from {seen} to {now}, "
        "so nothing was written."
    )
    finding = error(CONFLICT, message.format(seen=said(seen), now=said(now)), file)
    return replace(finding, details={"now": as_json(now)})


def as_json(value: object) -> Any:
    """A value from TOML as JSON can hold it: a date or a nan becomes text."""
    return json.loads(json.dumps(value, default=str), parse_constant=str)


def _changed(deck: Deck, file: TomlFile, changes: Sequence[Change]) -> Deck:
    """Change the file. Older faults do not stop it: it may be mending them."""
    piles = {change.key.pile for change in changes}
    old = {(fault.code, fault.message) for fault in _read(deck, file, piles)[1]}
    for change in changes:
        _refuse_unknown(deck, change.key)
        write_setting(file, change.key, change.value, deck.languages)
    changed, faults = _read(deck, file, piles)
    if new := [replace(f, row=None) for f in faults if (f.code, f.message) not in old]:
        raise CardkitError(*new)
    return changed


def _refuse_unknown(deck: Deck, key: Key) -> None:
    template = style_template(deck.game.name)
    known = {
        "deck": (*WORDINGS, "players"),
        "rules": [setting.name for setting in deck.game.settings],
        "style": template,
        "colours": template["colours"],
    }
    if key.name not in known.get(key.section, ()) or key.lang not in ("", *deck.languages):
        raise WrongCall(_("This game has no setting {name}.").format(name=quoted(key.name)))


def _read(deck: Deck, file: TomlFile, piles: set[str]) -> tuple[Deck, list[Finding]]:
    """The deck under the file's settings, and the errors in them."""
    config = config_of(parse_toml(file.source, SETTINGS_FILE), SETTINGS_FILE)
    deck = _under(deck, config)
    styles = (load_style(deck, lang=lang, pile=pile) for pile in piles for lang in deck.languages)
    findings = [*config.findings, *(finding for style in styles for finding in style.findings)]
    return deck, [finding for finding in dict.fromkeys(findings) if finding.is_error]


def _under(deck: Deck, config: Config) -> Deck:
    title, players, rules = settled(config, deck.base)
    changed = replace(
        deck,
        title=title,
        declared_players=players,
        style=config.style,
        greeting=config.greeting,
        house_rules=config.house_rules,
    )
    return changed if rules == deck.rules else changed.under(rules)
