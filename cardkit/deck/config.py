"""Reading deck.toml."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardkit import limits
from cardkit.deck.model import Wording
from cardkit.deck.words import folded, quoted, suggestion
from cardkit.findings import CardkitError, Finding, error, warning
from cardkit.games import GAMES, get_game
from cardkit.games.protocol import Game
from cardkit.i18n import LANGUAGES, _, listed

FORMAT = 1
_KEYS = ("format", "game", "languages", "players", "title", "expansion", "base", "rules", "style")


@dataclass
class Config:
    """deck.toml's values, checked. One that is wrong gives a finding and is left unset."""

    game: Game
    file: str
    source: str = field(repr=False)
    findings: list[Finding] = field(default_factory=list)
    languages: tuple[str, ...] = ()
    players: tuple[int, int] | None = None
    title: Wording = field(default_factory=Wording)
    expansion: bool = False
    base: str | None = None
    rules: dict[str, Any] = field(default_factory=dict)
    style: dict[str, Any] = field(default_factory=dict)
    game_keys: dict[str, Any] = field(default_factory=dict)

    def line_of(self, key: str) -> int | None:
        pattern = re.compile(rf"""\s*(\w+\.)?[\["']?{re.escape(key)}[\]"']?\s*(=|$)""")
        lines = enumerate(self.source.split("\n"), start=1)
        return next((number for number, line in lines if pattern.match(line)), None)

    def refuse(self, key: str, message: str) -> None:
        self.findings.append(error("unknown-value", message, self.file, self.line_of(key)))

    def ignore(self, key: str, advice: str) -> None:
        unknown = _("The setting {name} is not known here, and has no effect.")
        message = f"{unknown.format(name=quoted(key))} {advice}"
        self.findings.append(warning("unknown-setting", message, self.file, self.line_of(key)))


def decode_toml(data: bytes) -> str:
    """Editors on Windows save with a BOM, as UTF-16 or in the old code page."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def read_config(path: Path, file: str) -> Config:
    source = _read_text(path, file)
    values = _parse(source, file)
    _refuse_newer_format(values.get("format", FORMAT), file)
    config = Config(_game(values, file), file, source)
    readers = {
        "languages": _read_languages,
        "players": _read_players,
        "title": _read_title,
        "expansion": _read_expansion,
        "base": _read_base,
        "rules": _read_rules,
        "style": _read_style,
    }
    for key, value in values.items():
        if key in readers:
            readers[key](config, value)
        elif key in config.game.deck_keys:
            config.game_keys[key] = value
        elif key in (setting.name for setting in config.game.settings):
            config.ignore(key, _("Move it below a line that says [rules]."))
        elif key not in _KEYS:
            config.ignore(key, suggestion(key, (*_KEYS, *config.game.deck_keys)))
    return config


def _read_text(path: Path, file: str) -> str:
    try:
        if path.stat().st_size > limits.FILE_BYTES:
            message = _("The file is far too large to be a deck's settings. Is it the right file?")
            raise CardkitError(error("limit-exceeded", message, file))
        text = decode_toml(path.read_bytes())
    except OSError as problem:
        message = _("The file cannot be opened ({cause}). Check that you may read it.")
        text = message.format(cause=problem.strerror)
        raise CardkitError(error("unreadable-file", text, file)) from None
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def _parse(source: str, file: str) -> dict[str, Any]:
    try:
        return tomllib.loads(source)
    except (ValueError, RecursionError) as problem:
        place = re.search(r"at line (\d+)", str(problem))
        line = int(place[1]) if place else source.rstrip().count("\n") + 1
        message = _(
            "{line} cannot be read as a setting. Write each setting once, as name = value, with "
            'text in straight quotes ("like this") and a point in decimals (2.5).'
        )
        text = message.format(line=quoted(source.split("\n")[line - 1]))
        raise CardkitError(error("unreadable-file", text, file, line)) from None


def _refuse_newer_format(version: object, file: str) -> None:
    if type(version) is not int or version < 1:
        message = _("format must be a whole number. Write format = {format}, or remove the line.")
    elif version > FORMAT:
        message = _(
            "This deck is in format {version}, from a newer cardkit; this one reads format "
            "{format}. Upgrade cardkit to open it."
        )
    else:
        return
    text = message.format(version=version, format=FORMAT)
    raise CardkitError(error("unreadable-file", text, file))


def _game(values: Mapping[str, Any], file: str) -> Game:
    name = re.sub("[ _]", "-", folded(str(values.get("game", ""))))
    if name in GAMES:
        return get_game(name)
    if name:
        message = _("There is no game {name}.").format(name=quoted(name))
    else:
        message = _('The deck does not name its game. Begin with a line such as game = "party".')
    raise CardkitError(error("unknown-value", f"{message} {suggestion(name, GAMES)}", file))


def _read_languages(config: Config, value: object) -> None:
    names = [folded(str(item)) for item in (value if isinstance(value, list) else [value])]
    if names and all(name in LANGUAGES for name in names):
        config.languages = tuple(dict.fromkeys(names))
    else:
        message = _('languages must list some of {known}, as in languages = ["da", "sv"].')
        config.refuse("languages", message.format(known=listed(LANGUAGES)))


def _read_players(config: Config, value: object) -> None:
    counts = value if isinstance(value, list) else [value]
    least, most = config.game.player_limits
    if (
        len(counts) in (1, 2)
        and all(type(count) is int for count in counts)
        and least <= counts[0] <= counts[-1] <= most
    ):
        config.players = (counts[0], counts[-1])
    else:
        message = _(
            "players must be the fewest and the most people, within what the game allows: "
            "at its widest, players = [{least}, {most}]."
        )
        config.refuse("players", message.format(least=least, most=most))


def _read_title(config: Config, value: object) -> None:
    if isinstance(value, str):
        config.title = Wording(shared=value.strip())
    elif isinstance(value, dict) and all(
        lang in LANGUAGES and isinstance(text, str) for lang, text in value.items()
    ):
        config.title = Wording({lang: text.strip() for lang, text in value.items() if text.strip()})
    else:
        message = _('title must be text, as in title = "Fest" or title = { da = "…", sv = "…" }.')
        config.refuse("title", message)


def _read_expansion(config: Config, value: object) -> None:
    if isinstance(value, bool):
        config.expansion = value
    else:
        config.refuse("expansion", _("expansion must be true or false, with no quotes."))


def _read_base(config: Config, value: object) -> None:
    if isinstance(value, str) and value and "\0" not in value:
        config.base = value
    else:
        config.refuse("base", _('base must be another deck\'s folder, as in base = "../box".'))


def _read_rules(config: Config, value: object) -> None:
    settings = {setting.name: setting for setting in config.game.settings}
    for name, written in _section(config, "rules", value).items():
        if name not in settings:
            config.ignore(name, suggestion(name, settings))
            continue
        try:
            config.rules[name] = settings[name].parse(written)
        except ValueError as problem:
            config.refuse(name, str(problem))


def _read_style(config: Config, value: object) -> None:
    config.style = _section(config, "style", value)


def _section(config: Config, name: str, value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        message = _("Write [{name}] on a line of its own, with its settings below it.")
        config.refuse(name, message.format(name=name))
        return {}
    # A line added at the end of the file lands in the last section, where it would do nothing.
    misplaced = [key for key in value if key in (*_KEYS, *config.game.deck_keys)]
    for key in misplaced:
        config.ignore(key, _("Move it above the first line in [brackets]."))
    return {key: item for key, item in value.items() if key not in misplaced}
