"""A poll: each voter is shown a few cards, picks the best and the worst, and goes on."""

import threading
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

import numpy as np

from cardkit.deck.model import Card, Deck
from cardkit.findings import CardkitError, Finding, WrongCall, error, require_language
from cardkit.i18n import _
from cardkit.playing.learning.contract import feedback_of
from cardkit.playing.learning.log_writing import require_own
from cardkit.playing.learning.logbook import Logbook

CARDS_SHOWN = 5
FEWEST_CARDS = 3
# Chance adds up to this many showings to a card's count, so that it meets new rivals each time.
_MIXING = 2.0


@dataclass(frozen=True)
class Ballot:
    # Counts from 1 for each voter. A vote names it, so that a double tap counts once.
    number: int
    cards: Sequence[Card]


@dataclass
class _Voter:
    ballot: Ballot | None = None
    shown: list[int] = field(default_factory=list)
    # The cards that the voter has had since last having had them all.
    seen: set[int] = field(default_factory=set)
    ballots: int = 0
    votes: int = 0


class Poll:
    """`voter` is any key for one person. It is never stored. Calls may come from any thread.

    Raises CardkitError for a starter deck, or one with too few cards.
    """

    def __init__(self, deck: Deck, lang: str | None = None, seed: int | None = None) -> None:
        self._feedback = feedback_of(deck)
        require_own(deck)
        self.logbook = Logbook(deck, lang)
        require_language(self.logbook.lang)
        known = self._feedback.poll_cards(self.logbook.lang)
        if len(known) < FEWEST_CARDS:
            message = _("A poll needs at least {least} answer cards. Add some.")
            raise CardkitError(error("too-few-cards", message.format(least=FEWEST_CARDS)))
        self.cards = [card for card, _showings in known]
        self._showings = np.array([showings for _card, showings in known], float)
        self._voters: dict[Hashable, _Voter] = {}
        self._random = np.random.default_rng(None if seed is None else abs(seed))
        self._lock = threading.Lock()

    @property
    def votes(self) -> int:
        """The votes cast since the poll opened."""
        with self._lock:
            return sum(voter.votes for voter in self._voters.values())

    def votes_by(self, voter: Hashable) -> int:
        return self._voters[voter].votes if voter in self._voters else 0

    def ballot(self, voter: Hashable) -> Ballot:
        """The cards for this voter, which stay the same until they vote or skip."""
        with self._lock:
            state = self._voters.setdefault(voter, _Voter())
            if state.ballot is None:
                state.shown = self._least_known(state.seen)
                state.ballots += 1
                cards = [self.cards[index] for index in state.shown]
                state.ballot = Ballot(state.ballots, cards)
            return state.ballot

    def vote(self, voter: Hashable, number: int, best: int, worst: int) -> list[Finding]:
        """Log the vote on ballot `number`; `best` and `worst` are indexes into its cards.

        A ballot that is no longer open is ignored. The warnings are `Logbook`'s.
        """
        with self._lock:
            state = self._voters.get(voter)
            if not (state and state.ballot and state.ballot.number == number):
                return []
            cards = state.ballot.cards
            if best == worst or any(
                type(place) is not int or not 0 <= place < len(cards) for place in (best, worst)
            ):
                raise WrongCall(_("Pick one card as the best and another as the worst."))
            entry = self._feedback.vote_entry(cards, best, worst, self.logbook.lang)
            state.ballot = None
            state.votes += 1
        return self.logbook.add([entry])

    def skip(self, voter: Hashable, number: int) -> None:
        """Drop ballot `number` with no vote."""
        with self._lock:
            state = self._voters.get(voter)
            if state and state.ballot and state.ballot.number == number:
                self._showings[state.shown] -= 1
                state.ballot = None

    def _least_known(self, seen: set[int]) -> list[int]:
        """Counted as shown at once, so that those who vote together get different cards."""
        count = min(CARDS_SHOWN, len(self.cards))
        if len(self.cards) - len(seen) < count:
            seen.clear()
        order = self._showings + _MIXING * self._random.random(len(self.cards))
        # A second opinion from the same person says less, so each card waits a while.
        order[list(seen)] += _MIXING
        chosen: list[int] = np.argpartition(order, count - 1)[:count].tolist()
        self._random.shuffle(chosen)
        self._showings[chosen] += 1
        seen.update(chosen)
        return chosen
