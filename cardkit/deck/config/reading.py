"""Reading and checking the values of deck.toml."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from cardkit.deck.checks.damage import damage
from cardkit.deck.config.style_template import style_keys
from cardkit.deck.config.toml import Toml, read_toml
from cardkit.deck.header import LANGUAGE_OF, clean, plain_words
from cardkit.deck.model import Game
from cardkit.deck.registry import GAMES, get_game
from cardkit.deck.table import Wording
from cardkit.findings import CardkitError, Finding, error, quoted, suggestion, warning
from cardkit.i18n import LANGUAGES, _, language_name, listed
from cardkit.strings import folded

FORMAT = 1
_LISTS = ("words", "names", "meant")
_KEYS = (
    *("format", "game", "languages", "players", "title", "expansion", "base", "rules", "style"),
    *("greeting", "house_rules"),
    *_LISTS,
)
# Not accepted, since the manual and every example use the English names; but they get advice.
_TRANSLATED_KEYS = {
    "languages": ("sprog", "språk"),
    "players": ("spillere", "spelare"),
    "title": ("titel", "navn", "namn", "name"),
    "expansion": ("udvidelse",),
    "greeting": ("hilsen", "hälsning"),
    "house_rules": ("husregler",),
    "rules": ("regler",),
    "style": ("stil",),
    "words": ("ord",),
    "names": ("navne",),
}


@dataclass
class Config:
    """deck.toml's values, checked. One that is wrong gives a finding and is left unset."""

    game: Game
    file: str
    toml: Toml = field(repr=False)
    findings: list[Finding] = field(default_factory=list)
    languages: tuple[str, ...] = ()
    players: tuple[int, int] | None = None
    title: Wording = field(default_factory=Wording)
    expansion: bool = False
    bases: tuple[str, ...] = ()
    greeting: Wording = field(default_factory=Wording)
    house_rules: Wording = field(default_factory=Wording)
    rules: dict[str, Any] = field(default_factory=dict)
    style: dict[str, Any] = field(default_factory=dict)
    # By key: words, names and meant.
    lists: dict[str, tuple[str, ...]] = field(default_factory=dict)
    game_keys: dict[str, Any] = field(default_factory=dict)

    def refuse(self, key: str, message: str, section: str = "") -> None:
        line = self.toml.line_of(key, section)
        self.findings.append(error("unknown-value", message, self.file, line))

    def ignore(self, key: str, advice: str, section: str = "") -> None:
        unknown = _("The setting {name} is not known here, and has no effect.")
        message = f"{unknown.format(name=quoted(key))} {advice}"
        line = self.toml.line_of(key, section)
        self.findings.append(warning("unknown-setting", message, self.file, line))


def read_config(path: Path, file: str) -> Config:
    return config_of(read_toml(path, file), file)


def config_of(toml: Toml, file: str) -> Config:
    values = toml.values
    _refuse_newer_format(values.get("format", FORMAT), file, toml.line_of("format"))
    config = Config(_game(values, file, toml.line_of("game")), file, toml, [*toml.findings])
    readers: dict[str, Callable[[Config, Any], None]] = {
        "languages": _read_languages,
        "players": _read_players,
        "title": partial(_read_wording, "title"),
        "greeting": partial(_read_wording, "greeting"),
        "house_rules": partial(_read_wording, "house_rules"),
        "expansion": _read_expansion,
        "base": _read_base,
        "rules": _read_rules,
        "style": _read_style,
    }
    for key, value in values.items():
        if key in readers:
            readers[key](config, value)
        elif key in _LISTS:
            _read_list(config, key, value)
        elif key in config.game.deck_keys:
            config.game_keys[key] = value
        elif key not in _KEYS and not _report_misplaced(config, key, ""):
            english = (name for name, words in _TRANSLATED_KEYS.items() if folded(key) in words)
            config.ignore(key, suggestion(next(english, key), (*_KEYS, *config.game.deck_keys)))
    return config


def _refuse_newer_format(version: object, file: str, line: int | None) -> None:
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
    raise CardkitError(error("unreadable-file", text, file, line))


def _game(values: Mapping[str, Any], file: str, line: int | None) -> Game:
    name = re.sub("[ _]", "-", folded(str(values.get("game", ""))))
    if name in GAMES:
        return get_game(name)
    if name:
        message = _("There is no game {name}.").format(name=quoted(name))
    else:
        message = _('The deck does not name its game. Begin with a line such as game = "party".')
    raise CardkitError(error("unknown-value", f"{message} {suggestion(name, GAMES)}", file, line))


def _read_languages(config: Config, value: object) -> None:
    names = [_language(item) for item in (value if isinstance(value, list) else [value])]
    if names and all(name in LANGUAGES for name in names):
        config.languages = tuple(dict.fromkeys(names))
    else:
        message = _('languages must list some of {known}, as in languages = ["da", "sv"].')
        config.refuse("languages", message.format(known=listed(LANGUAGES)))


def _language(name: object) -> str:
    return LANGUAGE_OF.get(plain_words(str(name)), "")


def _read_players(config: Config, value: object) -> None:
    counts: list[Any] = value if isinstance(value, list) else [value]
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


def _read_wording(key: str, config: Config, value: object) -> None:
    """A text for all languages, or a table with one for each."""
    if isinstance(value, str):
        wording = Wording(shared=value.strip())
    elif isinstance(value, dict) and all(
        _language(lang) and isinstance(text, str) for lang, text in value.items()
    ):
        texts = {_language(lang): text.strip() for lang, text in value.items()}
        wording = Wording({lang: text for lang, text in texts.items() if text})
    else:
        message = _('{key} must be text, as in {key} = "…" or {key} = {{ da = "…", sv = "…" }}.')
        config.refuse(key, message.format(key=key))
        return
    setattr(config, key, wording)
    for text in (wording.shared, *wording.by_language.values()):
        if found := damage(text, None, typed=True):
            line = config.toml.line_of(key)
            config.findings.append(Finding(found[0], "damaged-cell", found[1], config.file, line))


def untranslated_words(config: Config, languages: Iterable[str]) -> Iterator[Finding]:
    """A warning for each language that the greeting or the house rules lack."""
    for key, wording in (("greeting", config.greeting), ("house_rules", config.house_rules)):
        for lang in languages:
            if wording and not wording.get(lang):
                message = _(
                    "Add {key} in {language}. Until then, that leaflet has it in another language."
                ).format(key=key, language=language_name(lang))
                yield warning("missing-translation", message, config.file, config.toml.line_of(key))


def _read_expansion(config: Config, value: object) -> None:
    if isinstance(value, bool):
        config.expansion = value
    else:
        config.refuse("expansion", _("expansion must be true or false, with no quotes."))


def _read_base(config: Config, value: object) -> None:
    names: list[Any] = value if isinstance(value, list) else [value]
    if names and all(isinstance(name, str) and name and name.isprintable() for name in names):
        config.bases = tuple(dict.fromkeys(names))
    else:
        message = _(
            'base must be another deck\'s folder or a list of them, as in base = "../box" or '
            'base = ["../box", "../jul"].'
        )
        config.refuse("base", message)


def _read_list(config: Config, key: str, value: object) -> None:
    # An id may well be a number.
    kinds = (str, int) if key == "meant" else (str,)
    if isinstance(value, list) and all(type(item) in kinds for item in value):
        config.lists[key] = tuple(filter(None, (clean(str(item)) for item in value)))
        return
    example = {"words": '"snydesove"', "names": '"Bo", "Liv"', "meant": '"a017", "p003"'}[key]
    message = _("{key} must be a list with each entry in quotes, such as {key} = [{example}].")
    text = message.format(key=key, example=example)
    # A card would print a name wrongly; the rest only costs some marks.
    severity = error if key == "names" and config.game.prints_names else warning
    config.findings.append(severity("unknown-value", text, config.file, config.toml.line_of(key)))


def _read_rules(config: Config, value: object) -> None:
    settings = {setting.name: setting for setting in config.game.settings}
    for name, written in _section(config, "rules", value).items():
        if name not in settings:
            config.ignore(name, suggestion(name, settings), "rules")
            continue
        try:
            config.rules[name] = settings[name].parse(written)
        except ValueError as problem:
            config.refuse(name, str(problem), "rules")


def _read_style(config: Config, value: object) -> None:
    config.style = {
        key: _section(config, "style", item) if isinstance(item, dict) and key != "piles" else item
        for key, item in _section(config, "style", value).items()
    }


def _section(config: Config, name: str, value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        message = _("Write [{name}] on a line of its own, with its settings below it.")
        config.refuse(name, message.format(name=name))
        return {}
    return {key: item for key, item in value.items() if not _report_misplaced(config, key, name)}


def _report_misplaced(config: Config, key: str, section: str) -> bool:
    """Warn if the key belongs in another section of deck.toml, and return whether it does."""
    if key in (*_KEYS, *config.game.deck_keys):
        home = ""
    elif key in (setting.name for setting in config.game.settings):
        home = "rules"
    else:
        home = "style" if section == "style" or key in style_keys(config.game.name) else section
    if home != section:
        above = _("Move it above the first line in [brackets].")
        below = _("Move it below a line that says [{section}].").format(section=home)
        config.ignore(key, below if home else above, section)
    return home != section
