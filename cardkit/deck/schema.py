"""How a game describes its tables: their columns, and the other names that people give them."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Column:
    """`aliases` and the spellings in `choices` are written in lower case."""

    name: str
    aliases: tuple[str, ...] = ()
    required: bool = False
    # May carry a language, as text_da. This is the card's wording: one such column a table.
    translated: bool = False
    # With no language it serves every language (a name), not just the deck's first (a text).
    serves_all_languages: bool = False
    numeric: bool = False
    # Whether an empty table and an exported workbook get the column unasked.
    offered: bool = True
    # Keywords, each with its other spellings.
    choices: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class TableSpec:
    name: str  # the file's stem, and the value of --as
    kind: str  # of its cards
    columns: tuple[Column, ...]
    # What other people's files call this table, in a file name, a header or a JSON key.
    aliases: tuple[str, ...] = ()
    default_copies: int = 1
    max_rows: int | None = None
    # Columns that are not listed belong to the card (traits), not just to the user.
    open_columns: bool = False
    # The key of deck.toml that may narrow those down to a list.
    open_columns_key: str = "traits"
    # Any column may name a language, as navn_da: see fields.py.
    any_language: bool = False
    # Columns that are the user's own until a setting turns them on. Each may name a language.
    switched_columns: tuple[Column, ...] = ()

    @property
    def wording(self) -> Column | None:
        return next((column for column in self.columns if column.translated), None)

    @property
    def required(self) -> list[str]:
        """The names of the columns that every card needs. With none, any filled row is a card."""
        return [column.name for column in self.columns if column.required]

    def column(self, name: str) -> Column | None:
        return next((column for column in self.columns if column.name == name), None)


ID = Column("id", ("kort-id", "kortid", "card id"))
COPIES = Column(
    "copies", ("antal", "kopier", "kopior", "eksemplarer", "exemplar", "quantity"), numeric=True
)
SET = Column("set", ("sæt", "udvidelse", "expansion"))
TEXT = Column("text", ("tekst", "korttekst", "korttext"), required=True, translated=True)
NAME = Column("name", ("navn", "namn"), required=True, translated=True, serves_all_languages=True)
IMAGE = Column("image", ("billede", "bild", "foto", "photo", "picture"))
FOCUS = Column("focus", ("fokus",))
