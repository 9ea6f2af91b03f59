"""Other people's files as lists of cards, whatever their form."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from cardkit.deck.config.style_template import prints_pictures, switches_of
from cardkit.deck.fields import split_language, text_heading
from cardkit.deck.header import column_key
from cardkit.deck.model import Deck
from cardkit.deck.schema import TableSpec
from cardkit.editing.adding import NewCard
from cardkit.editing.table_choice import table_asked_for
from cardkit.editing.workbook.stamp import Stamp
from cardkit.findings import Finding, quoted, warning
from cardkit.i18n import _
from cardkit.sheets.sheet import Sheet


@dataclass(frozen=True)
class ImportOptions:
    """The options of `import`."""

    table: str | None = None
    columns: Sequence[str] = ()
    no_header: bool = False
    set_name: str | None = None
    lang: str | None = None
    new_columns: bool = False
    update: bool = False
    merge: bool = False
    tabs: Sequence[str] = ()
    # What the file writes for a blank, where that cannot be told by itself.
    blanks: Sequence[str] = ()


What = Literal["row", "column", "tab", "table", "card", "emphasis", "picture"]


@dataclass(frozen=True)
class LeftOut:
    """Something in a file that does not come into the deck. `text` is its content or its name."""

    what: What
    text: str
    file: str
    row: int | None = None


@dataclass
class Batch:
    """Cards of one kind. With no `spec`, the file does not say which."""

    spec: TableSpec | None
    cards: list[NewCard] = field(default_factory=list)


@dataclass
class Source:
    """One file being imported, and what has been made of it."""

    path: Path
    deck: Deck
    options: ImportOptions
    # Where it was fetched from, as the user wrote that. `path` is then only the file's name.
    address: str = ""
    # Whether that was a link to one tab of a sheet.
    links_to_tab: bool = False
    # The tab being read, in a workbook of several.
    tab: str = ""
    # An exported workbook holds cards as they are to be printed, with no markup to undo.
    as_written: bool = False
    # Whether tags and stars are markup. In a spreadsheet they were typed, and may be meant.
    has_tags: bool = False
    # Whether --as picked one kind from a file of several.
    takes_one_kind: bool = False
    # If it is one of this deck's own: its stamp and its tabs, in place of batches.
    own_export: tuple[Stamp, Sequence[Sheet]] | None = None
    batches: list[Batch] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    # By the name that the cards give them: the pictures to put in the deck's folder.
    pictures: dict[str, bytes] = field(default_factory=dict)

    @property
    def specs(self) -> Sequence[TableSpec]:
        return self.deck.game.tables

    @cached_property
    def asked(self) -> TableSpec | None:
        """The table of --as, or the game's only one."""
        only = self.specs[0] if len(self.specs) == 1 else None
        return table_asked_for(self.options.table, self.specs) or only

    @property
    def file(self) -> str:
        name = self.address or str(self.path)
        return f"{name} ({self.tab})" if self.tab else name

    @property
    def is_markdown(self) -> bool:
        return self.path.suffix.lower() in (".md", ".markdown")

    @cached_property
    def takes_any_columns(self) -> bool:
        """Whether the game asks for no column at all, so that every row is a card."""
        return not self.specs[0].required

    @cached_property
    def own_headers(self) -> list[str]:
        """The columns of the deck's table that are the user's own."""
        spec = self.asked or self.specs[0]
        table = self.deck.tables.get(spec.name)
        headers = table.header.cells if table else ()
        return [h for h in headers if h and not column_key(split_language(h)[0], spec)]

    @cached_property
    def wording(self) -> str:
        """The name of the column that a bare text goes in."""
        spec = self.asked or self.specs[0]
        return spec.required[0] if spec.required else text_heading(self.deck.tables.get(spec.name))

    @cached_property
    def has_markup(self) -> bool:
        """Whether the deck prints *italics* and **bold**."""
        return "markup" in switches_of(self.deck)

    @cached_property
    def takes_pictures(self) -> bool:
        return prints_pictures(self.deck)

    def warn(self, code: str, text: str, row: int | None = None, column: str | None = None) -> None:
        self.findings.append(warning(code, text, self.file, row, column))

    def leave_out(self, what: What, text: str, row: int | None = None) -> None:
        self.left_out.append(LeftOut(what, text, self.file, row))

    def skip_row(self, row: int, text: str, why: str) -> None:
        """Leave out a row that might have been a card, and say so."""
        self.leave_out("row", text, row)
        self.warn("unread-row", why, row)

    def note_header(self, row: int, text: str) -> None:
        message = _(
            "Row {row} of {file}, {text}, is taken for a header. If it is a card, use --no-header."
        )
        self.notes.append(message.format(row=row, file=self.file, text=quoted(text)))
        if not self.takes_any_columns:
            self.leave_out("row", text, row)

    def warn_of_title(self, row: int, text: str) -> None:
        message = _("{text} is taken for a title. If it is a card, move it under the header.")
        self.skip_row(row, text, message.format(text=quoted(text)))

    def warn_of_sum(self, row: int, text: str) -> None:
        message = _("{line} is taken for a sum of the cards. If it is a card, use “cardkit add”.")
        self.skip_row(row, text, message.format(line=quoted(text)))

    def warn_of_comment(self, row: int, text: str) -> None:
        message = _("{line} is taken for a comment. If it is a card, use “cardkit add”.")
        self.skip_row(row, text, message.format(line=quoted(text)))

    def warn_of_doubtful_title(self, row: int, text: str) -> None:
        message = _(
            "{text} may be a title, but is imported as a card. If it is none, use “cardkit remove”."
        )
        self.warn("maybe-title", message.format(text=quoted(text)), row)


def unread_tab(tab: str, file: str) -> Finding:
    message = _("The tab {tab} is not imported. If it holds cards, save it as a file of its own.")
    return warning("unread-tab", message.format(tab=quoted(tab)), file)
