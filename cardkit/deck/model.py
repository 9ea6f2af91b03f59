"""A card, a deck, and the contract that a deck's game fulfils."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar, NamedTuple, TypeVar

from cardkit.deck.schema import TableSpec
from cardkit.deck.settings import Rules, Setting
from cardkit.deck.table import Table, Wording
from cardkit.findings import Finding, Json, WrongCall, advice, error, quoted, suggestion, warning
from cardkit.i18n import _, language

SETTINGS_FILE = "deck.toml"
_PLACE_FIELDS = {"id", "file", "row", "columns"}


class TextCell(NamedTuple):
    """A cell whose text is printed on the card, as proofreading reads it."""

    # The column without its language. Cells that share it are translations of each other.
    name: str
    # None if the cell serves every language.
    lang: str | None
    # What is read aloud: no markup.
    text: str
    # The header as the user wrote it.
    column: str
    # A person's name, which no dictionary can judge.
    is_name: bool = False


@dataclass(frozen=True, kw_only=True)
class Card:
    """One row of a table. Each game adds its own fields."""

    kind: ClassVar[str]
    # The key that `wording` has in JSON: text or name.
    wording_key: ClassVar[str | None] = None

    id: str
    file: str
    row: int
    copies: int = 1
    set: str = ""
    wording: Wording = field(default_factory=Wording)
    # The languages that the card is kept to; none if it is in all.
    only_in: tuple[str, ...] = ()
    # The header as the user wrote it, by column name and by language, for findings.
    columns: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)

    def label(self, lang: str) -> str:
        """What to call the card in a list or a message."""
        return self.wording.nearest(lang)

    def text_cells(self) -> list[TextCell]:
        """The filled cells to proofread."""
        name, shared = self.wording_key or "", self.wording.shared
        cells = [
            TextCell(name, lang, text, self.columns.get(lang, name))
            for lang, text in self.wording.by_language.items()
        ]
        return (
            [*cells, TextCell(name, None, shared, self.columns.get(name, name))]
            if shared
            else cells
        )

    def belongs_in(self, lang: str) -> bool:
        """False for a card that its author keeps to other languages."""
        return not self.only_in or lang in self.only_in

    def remarks(self) -> list[str]:
        """What `list` shows beside the label, such as a bonus."""
        return []

    def identity(self) -> str:
        """The text from which a card with no id gets one."""
        return "\n".join([self.wording.shared, *sorted(self.wording.by_language.values())])

    def is_apart_from(self, other: "Card") -> bool:
        """Whether the two are different cards even if they have the same wording."""
        return False

    def content(self) -> dict[str, Any]:
        """Everything but the card's id and place, for telling whether it changed."""
        return {f.name: getattr(self, f.name) for f in fields(self) if f.name not in _PLACE_FIELDS}

    def details(self) -> Json:
        """The game's own keys in `list --json`."""
        return {}

    def to_json(self, languages: Iterable[str]) -> Json:
        wording = {self.wording_key: self.wording.to_json(languages)} if self.wording_key else {}
        place = {"kind": self.kind, "id": self.id, "file": self.file, "row": self.row}
        return {**place, "copies": self.copies, "set": self.set or None} | wording | self.details()

    def error(self, code: str, message: str, column: str | None = None) -> Finding:
        """A finding at this card. `column` is a column's name, or a language for the wording."""
        return error(code, message, self.file, self.row, self._header(column))

    def warning(self, code: str, message: str, column: str | None = None) -> Finding:
        return warning(code, message, self.file, self.row, self._header(column))

    def advice(self, code: str, message: str, column: str | None = None) -> Finding:
        return advice(code, message, self.file, self.row, self._header(column))

    def _header(self, column: str | None) -> str | None:
        return column and self.columns.get(column, column)


CardType = TypeVar("CardType", bound=Card)


@dataclass(frozen=True, kw_only=True)
class Deck:
    folder: Path
    game: "Game"
    languages: tuple[str, ...]
    title: Wording
    declared_players: tuple[int, int] | None
    expansion: bool
    base: "Deck | None"
    # Every setting of the game, defaults filled in.
    rules: Rules
    style: Mapping[str, Any]
    # The keys of deck.toml that only this game has, as written.
    game_keys: Mapping[str, Any]
    # By name; a table that is missing or unreadable is not here.
    tables: Mapping[str, Table] = field(repr=False)
    cards: tuple[Card, ...] = field(repr=False)
    # What reading found. `validate` gives these and the rest.
    findings: tuple[Finding, ...] = field(repr=False)
    # False if a file could not be read, so that cards may be missing.
    readable: bool
    # Found by its name among the starter decks, and so not to be edited.
    starter: bool
    # From deck.toml and the base's: words and names that are right, and cards that are as meant.
    words: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    meant: frozenset[str] = frozenset()
    # The language that `in_language` has narrowed the cards to.
    language: str | None = None
    # The author's own words for the leaflet.
    greeting: Wording = field(default_factory=Wording)
    house_rules: Wording = field(default_factory=Wording)

    @property
    def name(self) -> str:
        return self.folder.resolve().name

    @property
    def player_counts(self) -> range:
        least, most = self.declared_players or self.game.default_players(self.rules)
        return range(least, most + 1)

    @property
    def bases(self) -> tuple["Deck", ...]:
        """Every deck that this one is played with, the nearest first."""
        return (self.base, *self.base.bases) if self.base else ()

    @property
    def playable_alone(self) -> bool:
        """False for an expansion that names no base."""
        return self.base.playable_alone if self.base else not self.expansion

    @property
    def played_cards(self) -> tuple[Card, ...]:
        """The cards on the table: the base's, then this deck's. Ids may repeat between them."""
        return (*self.base.played_cards, *self.cards) if self.base else self.cards

    def own(self, kind: type[CardType]) -> list[CardType]:
        """This deck's cards of one kind: those that it prints."""
        return [card for card in self.cards if isinstance(card, kind)]

    def played(self, kind: type[CardType]) -> list[CardType]:
        return [card for card in self.played_cards if isinstance(card, kind)]

    def in_language(self, lang: str | None = None) -> "Deck":
        """The deck without the cards that are kept to other languages. Default: its first."""
        if not any(card.only_in for card in self.played_cards):
            return self
        lang = lang or self.language or self.languages[0]
        cards = tuple(card for card in self.cards if card.belongs_in(lang))
        base = self.base and self.base.in_language(lang)
        return replace(self, cards=cards, base=base, language=lang)

    def title_in(self, lang: str) -> str:
        with language(lang):
            return self.title.nearest(lang) or self.game.title_under(self.rules)

    def with_rules(self, changes: Mapping[str, object]) -> "Deck":
        """The same cards under house rules, as `--rule` gives them."""
        settings = {setting.name: setting for setting in self.game.settings}
        rules = dict(self.rules)
        for name, value in changes.items():
            if name not in settings:
                unknown = _("This game has no setting {name}.").format(name=quoted(name))
                raise WrongCall(f"{unknown} {suggestion(name, settings)}")
            try:
                rules[name] = settings[name].parse(value)
            except ValueError as problem:
                raise WrongCall(str(problem)) from None
        return self.under(rules)

    def under(self, rules: Rules) -> "Deck":
        """The deck and its bases as they are played by these rules."""
        cards, base = self.game.cards_under(self.cards, rules), self.base and self.base.under(rules)
        return replace(self, rules=rules, cards=cards, base=base)


@dataclass(frozen=True)
class NewContent:
    """What a game makes for `cardkit new` from its own options, in place of the starter deck."""

    # By table name: the header, then the rows.
    tables: Mapping[str, Sequence[Sequence[str]]]
    # Files to copy in, by their path inside the deck.
    files: Mapping[str, Path] = field(default_factory=dict)
    findings: Sequence[Finding] = ()
    # Settings to write under [rules] and [style].
    rules: Rules = field(default_factory=dict)
    style: Mapping[str, Any] = field(default_factory=dict)


class Game(ABC):
    """A game's tables, settings and checks. Higher layers fetch its other parts with `part`."""

    name: str
    tables: tuple[TableSpec, ...]
    settings: tuple[Setting, ...]
    # The fewest and most people that the rules allow.
    player_limits: tuple[int, int]
    # Keys that deck.toml may have for this game alone.
    deck_keys: tuple[str, ...] = ()
    # Whether `names` in deck.toml changes what its cards say.
    prints_names: bool = False
    # Play times for which the leaflet from `build` has the table of `tune --minutes`.
    leaflet_minutes: tuple[int, ...] = ()
    # The part with the game's own proofreading, if it has any: see proofreading/job.py.
    proofreader: str | None = None
    # The part that reads its traits, if its cards have any: see editing/traits.py.
    trait_reader: str | None = None
    # What `new --empty` writes under [style].
    empty_style: ClassVar[Mapping[str, Any]] = {}

    @abstractmethod
    def title(self) -> str:
        """The game's name in the language in force."""

    @abstractmethod
    def about(self) -> str:
        """One line for someone who is choosing a game."""

    def title_under(self, rules: Rules) -> str:
        """The same, for a game that has another name in some variant."""
        return self.title()

    def default_players(self, rules: Rules) -> tuple[int, int]:
        return self.player_limits

    @abstractmethod
    def read_cards(self, table: Table, findings: list[Finding]) -> Iterable[Card]:
        """A table's cards. A bad cell adds a finding, and the card is kept if it can be."""

    def cards_under(self, cards: tuple[Card, ...], rules: Rules) -> tuple[Card, ...]:
        """The cards with what an empty cell means under these rules, where that depends on them."""
        return cards

    @abstractmethod
    def check(self, deck: Deck) -> Iterable[Finding]:
        """The game's own checks of cards and settings, whatever the number of players."""

    @abstractmethod
    def check_players(self, deck: Deck, players: int) -> Iterable[Finding]:
        """Errors that keep this many people from playing, such as `too-few-cards`."""

    def check_playtest(self, deck: Deck) -> Iterable[Finding]:
        """Errors that keep bots from playing a valid deck. `check` says the same more mildly."""
        return ()

    def part(self, module: str) -> ModuleType:
        """A module of the game's folder, such as `art.artwork`, imported on first use."""
        return import_module(f"{type(self).__module__.rpartition('.')[0]}.{module}")

    def new_content(self, options: Mapping[str, Any], languages: Sequence[str]) -> NewContent:
        """Called when `new` is given one of this game's NEW_OPTIONS."""
        raise NotImplementedError

    def after_new(self, options: Mapping[str, Any]) -> str:
        """What to do next, with {files} and {folder}, if it is not to edit the tables."""
        return ""

    def starter_rows(self, rows: list[list[str]], lang: str) -> list[list[str]]:
        """A table of the starter deck, header first, as `new` copies it for this language."""
        return rows

    def empty_headers(self, spec: TableSpec, languages: Sequence[str]) -> list[str]:
        """The header of a table from `new --empty`."""
        headers: list[str] = []
        for column in spec.columns:
            if not column.offered:
                continue
            if column.translated and len(languages) > 1 and not column.serves_all_languages:
                headers += [f"{column.name}_{lang}" for lang in languages]
            else:
                headers.append(column.name)
        return headers

    def cell_choices(self, deck: Deck, table: Table) -> Mapping[int, Sequence[str]]:
        """Drop-down lists for an exported workbook, by column index."""
        return {
            table.indexes[column.name]: list(column.choices)
            for column in table.spec.columns
            if column.choices and column.name in table.indexes
        }
