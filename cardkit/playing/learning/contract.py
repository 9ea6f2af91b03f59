"""What a game gives if people's choices can say which of its cards are good."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Literal, NamedTuple

from cardkit.deck.model import Card, Deck
from cardkit.deck.registry import has_part
from cardkit.findings import WrongCall
from cardkit.i18n import _
from cardkit.playing.rounds import JudgedRound
from cardkit.sheets.logs import Cells, LogFormat, LogRow

Mark = Literal["dud", "misprint"]
MARKS: tuple[Mark, ...] = ("dud", "misprint")
_PART = "feedback.recording"


class Entry(NamedTuple):
    """A row for a log."""

    log: LogFormat
    cells: Cells


class GuestKind(NamedTuple):
    """A kind of card that guests can write."""

    kind: str
    # What the host's list calls it, and what a guest chooses.
    title: str
    choice: str
    hint: str
    has_blanks: bool = False


class Feedback(ABC):
    """One deck's part in its logs. The game's feedback/recording.py has the class as `FEEDBACK`."""

    # It has the column `done`.
    marks_log: ClassVar[LogFormat]

    def __init__(self, deck: Deck) -> None:
        self.deck = deck

    @abstractmethod
    def round_entries(self, judged: JudgedRound, seconds: float | None) -> list[Entry]:
        """The rows for a round that a person judged. CardkitError if it cannot be written down."""

    @abstractmethod
    def mark_entry(self, card: Card, mark: Mark, lang: str) -> Entry: ...

    @abstractmethod
    def marked_card(self, row: LogRow) -> Card | None:
        """The card that a row of `marks_log` is an open mark on."""

    @abstractmethod
    def vote_entry(self, shown: Sequence[Card], best: int, worst: int, lang: str) -> Entry: ...

    @abstractmethod
    def poll_cards(self, lang: str) -> list[tuple[Card, float]]:
        """The cards to vote on, each with what is known of it, counted in showings in a poll."""

    @abstractmethod
    def guest_kinds(self) -> list[GuestKind]:
        """One for each of the game's tables, with the usual one first."""

    @abstractmethod
    def guest_text(self, kind: str, text: str) -> str:
        """A guest's card as its table would have it. WrongCall says why it cannot be a card."""


def learns(deck: Deck) -> bool:
    """Whether the deck's game has logs, polls and collected cards."""
    return has_part(deck.game, _PART)


def feedback_of(deck: Deck) -> Feedback:
    if not learns(deck):
        raise WrongCall(_("This command is for party decks, and this deck is for another game."))
    feedback: Feedback = deck.game.part(_PART).FEEDBACK(deck)
    return feedback
