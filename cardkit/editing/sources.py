"""Other people's files as lists of cards, whatever their form."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardkit.deck.schema import TableSpec
from cardkit.editing.adding import NewCard
from cardkit.findings import Finding


@dataclass(frozen=True)
class Wishes:
    """The options of `import`."""

    table: str | None = None
    columns: Sequence[str] = ()
    no_header: bool = False
    set_name: str | None = None
    lang: str | None = None


@dataclass
class Batch:
    """Cards of one kind. With no `spec`, the file does not say which."""

    spec: TableSpec | None
    cards: list[NewCard] = field(default_factory=list)


@dataclass
class Source:
    """One file being imported, and what has been made of it."""

    path: Path
    specs: Sequence[TableSpec]
    wishes: Wishes
    # The table of --as, or the game's only one.
    asked: TableSpec | None
    batches: list[Batch] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)

    @property
    def file(self) -> str:
        return str(self.path)

    @property
    def wording(self) -> str:
        """The name of the column that a bare text goes in."""
        spec = self.asked or self.specs[0]
        return next(column.name for column in spec.columns if column.required)
