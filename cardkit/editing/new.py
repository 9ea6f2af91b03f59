"""Making a deck to edit: a copy of a starter deck, an empty one, or one that the game fills."""

import contextlib
import re
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import tomlkit

from cardkit.atomic import write_atomically
from cardkit.deck.config.reading import FORMAT
from cardkit.deck.config.style_template import style_keys
from cardkit.deck.fields import fields_of
from cardkit.deck.load import load_deck
from cardkit.deck.model import SETTINGS_FILE, Deck, Game, NewContent
from cardkit.deck.table import Table
from cardkit.findings import CardkitError, Finding, WrongCall, error, has_errors
from cardkit.i18n import LANGUAGES, _, language_name, listed
from cardkit.paths import STARTER_DECKS
from cardkit.sheets.writing import csv_bytes, usual_dialect


def new_deck(
    game: Game,
    folder: Path,
    *,
    empty: bool,
    lang: str | None,
    options: Mapping[str, Any],
    title: str = "",
) -> tuple[list[str], list[Finding]]:
    """Make the deck, and give its files and the game's remarks. `options` are the game's own."""
    _refuse_used_folder(folder)
    starter = load_deck(STARTER_DECKS / game.name)
    languages = [lang] if lang else list(starter.languages)
    if any(value is not None for value in options.values()):
        content = game.new_content(options, languages)
        settings = _bare_settings(starter, languages, content.rules)
    elif empty:
        headers = {t.name: [game.empty_headers(t, languages)] for t in game.tables}
        content = NewContent(headers, style=game.empty_style)
        settings = _bare_settings(starter, languages, {})
    else:
        content, settings = _starter_content(starter, lang), _starter_settings(starter, lang)
    if has_errors(content.findings):
        raise CardkitError(*content.findings)
    settings = _with_title(settings, title) if title else settings
    dialect = usual_dialect()
    files = {f"{name}.csv": csv_bytes(rows, dialect)[0] for name, rows in content.tables.items()}
    # deck.toml comes last: until it is there, the folder is no deck.
    settings = _with_hints(settings, game, content.style)
    _write(folder, content.files, files | {SETTINGS_FILE: settings.encode()})
    return [SETTINGS_FILE, *files, *content.files], list(content.findings)


def starter_languages(starter: Deck) -> list[str]:
    """The languages that a copy of the starter deck can be had in."""
    fields = [each.indexes for t in starter.tables.values() for each in fields_of(t).values()]
    return [lang for lang in LANGUAGES if all(lang in own or None in own for own in fields)]


def _refuse_used_folder(folder: Path) -> None:
    if folder.exists() and (
        not folder.is_dir() or any(not path.name.startswith(".") for path in folder.iterdir())
    ):
        message = _("There is something here already. Name a new folder, or an empty one.")
        raise CardkitError(error("cannot-edit", message, str(folder)))


def _bare_settings(starter: Deck, languages: Sequence[str], own_rules: Mapping[str, Any]) -> str:
    """With no title or style, but with the house rules that the starter deck has chosen."""
    game = starter.game
    settings = tomlkit.dumps({"format": FORMAT, "game": game.name, "languages": languages})
    remark = _("To give the deck a name, remove the # on the next line and fill it in.")
    rules = {
        s.name: starter.rules[s.name] for s in game.settings if starter.rules[s.name] != s.default
    } | dict(own_rules)
    table = f"\n{tomlkit.dumps({'rules': rules})}" if rules else ""
    return f'{settings}# {remark}\n# title = ""\n{table}'


def _with_title(settings: str, title: str) -> str:
    """The title takes the place of the starter deck's, or of the remark on how to give one."""
    line = tomlkit.dumps({"title": title})
    if hint := re.search(r'(?m)^#.*\n# title = ""\n', settings):
        return settings.replace(hint[0], line)
    document = tomlkit.parse(settings)
    document["title"] = title
    return tomlkit.dumps(document)


def _with_hints(settings: str, game: Game, own_style: Mapping[str, Any]) -> str:
    remark = _("For house rules and the cards' look, remove the # before lines such as these.")
    if not game.settings:
        remark = _("For the cards' look, see “cardkit layout”, and add lines such as this.")
        style = "" if "[style]" in settings else "# [style]\n"
        return f'{settings}\n# {remark}\n{style}# logo = "logo.png"\n'
    example = next(setting for setting in game.settings if setting.default is not None)
    rule = tomlkit.dumps({example.name: example.default})
    rules = "" if "[rules]" in settings else f"# [rules]\n# {rule}"
    chosen = {"pictures": True} if "pictures" in style_keys(game.name) else {}
    style = tomlkit.dumps({"style": {**chosen, **own_style}}).strip()
    style = style if chosen or own_style else f"# {style}"
    return f'{settings}\n# {remark}\n{rules}{style}\n# logo = "logo.png"\n'


def _starter_settings(starter: Deck, lang: str | None) -> str:
    settings = tomlkit.parse((starter.folder / SETTINGS_FILE).read_text(encoding="utf-8-sig"))
    settings.pop("players", None)
    if lang:
        settings["languages"] = [lang]
        if title := starter.title.get(lang):
            settings["title"] = title
        else:
            settings.pop("title", None)
        # Proofreading's lists lose what only the other language, or having two, called for.
        text = " ".join(card.label(lang) for card in starter.cards).lower()
        if words := [word for word in starter.words if word.lower() in text]:
            settings["words"] = words
        else:
            settings.pop("words", None)
        settings.pop("meant", None)
    return tomlkit.dumps(settings)


def _starter_content(starter: Deck, lang: str | None) -> NewContent:
    if lang and lang not in starter_languages(starter):
        message = _(
            "The starter deck has no cards in {language}. Add --empty to begin with a deck that "
            "has no cards, or use {options}."
        )
        options = listed((f"--lang {each}" for each in starter.languages), "or")
        raise WrongCall(message.format(language=language_name(lang), options=options))
    own = {SETTINGS_FILE, *(table.file for table in starter.tables.values())}
    paths = {p.relative_to(starter.folder).as_posix(): p for p in sorted(starter.folder.rglob("*"))}
    return NewContent(
        {name: _rows_in(starter, table, lang) for name, table in starter.tables.items()},
        {n: p for n, p in paths.items() if p.is_file() and n not in own and not n.startswith(".")},
    )


def _rows_in(starter: Deck, table: Table, lang: str | None) -> list[list[str]]:
    """The table with no other language than `lang`."""
    fields = [each.indexes for each in fields_of(table).values()]
    others = {i for each in fields for key, i in each.items() if lang and key not in (lang, None)}
    rows = [[c for i, c in enumerate(row) if i not in others] for row in table.sheet.rows]
    return starter.game.starter_rows(rows, lang) if lang else rows


def _write(folder: Path, copies: Mapping[str, Path], files: Mapping[str, bytes]) -> None:
    existed = folder.exists()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, source in copies.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / name)  # not its mode: the install may be read-only
        for name, data in files.items():
            write_atomically(folder / name, data)
    except BaseException:
        for name in (*copies, *files):
            with contextlib.suppress(OSError):
                (folder / name).unlink()
        for made in {
            folder / parent for name in (*copies, *files) for parent in Path(name).parents
        }:
            if made != folder:
                shutil.rmtree(made, ignore_errors=True)
        if not existed:
            with contextlib.suppress(OSError):
                folder.rmdir()
        raise
