"""Ranking answer cards by ratings, real plays and polls, with an interval for each."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from cardkit.blocks import Block, Grid, Note
from cardkit.deck.model import Deck
from cardkit.findings import Json
from cardkit.games.party.cards import HIGHEST_RATING, LOWEST_RATING, AnswerCard
from cardkit.games.party.feedback.choice_model import ChoiceModel
from cardkit.games.party.feedback.plays import all_plays
from cardkit.games.party.feedback.polls import read_polls
from cardkit.games.party.feedback.removed_cards import is_removed
from cardkit.games.party.settings import USUAL_SPREAD
from cardkit.games.party.text.filling import one_line
from cardkit.i18n import _, ngettext, number, percent, pgettext
from cardkit.simulation.content.votes import Decision, interval_text
from cardkit.simulation.measures import Estimate

# A card that surely beats an average one at least this often is good enough to keep.
GOOD_ENOUGH = 0.4
_MIDDLE_RATING = (LOWEST_RATING + HIGHEST_RATING) / 2
# A rating is one opinion: it leaves this share of the usual spread in doubt.
_DOUBT_IN_RATING = 0.75
_Z = 1.959964
_TEXT_WIDTH = 30


class Fit(NamedTuple):
    quality: float
    doubt: float  # the quality's standard deviation

    @property
    def beats_average(self) -> Estimate:
        """The chance that a judge prefers the card to an average one."""
        qualities = (self.quality + side * _Z * self.doubt for side in (0, -1, 1))
        return Estimate(*((1 + math.tanh(each / 2)) / 2 for each in qualities))

    @property
    def side(self) -> str | None:
        chance = self.beats_average
        return "strong" if chance.low > 0.5 else "weak" if chance.high < 0.5 else None


@dataclass
class Polled:
    shown: int = 0
    best: int = 0
    worst: int = 0


@dataclass(frozen=True)
class Ranked:
    card: AnswerCard
    quality: float
    doubt: float
    # By people's choices alone, with the ratings left out.
    unrated: Fit
    plays: int
    wins: int
    polled: Polled = field(default_factory=Polled)

    @property
    def beats_average(self) -> Estimate:
        return Fit(self.quality, self.doubt).beats_average

    @property
    def is_tried(self) -> bool:
        return bool(self.plays or self.polled.shown)

    @property
    def verdict(self) -> str | None:
        """With the rating counted, so that one opinion can settle it. For JSON only."""
        return Fit(self.quality, self.doubt).side

    @property
    def standing(self) -> str | None:
        """Strong or weak only if people's choices show it, both with the ratings and without."""
        return self.verdict if self.verdict == self.unrated.side else None

    @property
    def decision(self) -> Decision:
        if min(self.beats_average.low, self.unrated.beats_average.low) > GOOD_ENOUGH:
            return "keep"
        return "cut" if self.standing == "weak" else "more-votes"

    @property
    def rated(self) -> str:
        if not (rating := self.card.rating):
            return ""
        return _("rated {rating}").format(rating=number(rating, 1 if rating % 1 else 0))

    def cells(self, lang: str, with_polls: bool) -> list[str]:
        words = {"strong": pgettext("card", "strong"), "weak": pgettext("card", "weak")}
        chance, polled = self.beats_average, self.polled
        picks = [
            f"{n}/{polled.shown}" if polled.shown else "–" for n in (polled.best, polled.worst)
        ]
        return [
            self.card.id,
            _shortened(self.card.label(lang)),
            words.get(self.standing or "", self.rated),
            f"{self.wins}/{self.plays}" if self.plays else "–",
            *(picks if with_polls else ()),
            *([percent(chance.value), interval_text(chance)] if self.is_tried else ["–", "–"]),
        ]

    def to_json(self, languages: Sequence[str]) -> Json:
        figures = {"plays": self.plays, "wins": self.wins, "verdict": self.verdict}
        chance = {"beats_average": self.beats_average.to_json(), "standing": self.standing}
        votes = {"polled": vars(self.polled).copy(), "decision": self.decision}
        return self.card.to_json(languages) | figures | chance | votes


@dataclass(frozen=True)
class Ranking:
    # Best first. A card with no rating, play or vote is not here.
    cards: Sequence[Ranked]
    rounds: int
    polls: int

    def grid(self, cards: Sequence[Ranked], lang: str, title: str, ends: int | None = None) -> Grid:
        picks = [_("Best"), _("Worst")] if self.polls else []
        header = [_("Id"), _("Answer card"), "", _("Won"), *picks, _("Chance"), _("Interval")]
        rows = [ranked.cells(lang, bool(self.polls)) for ranked in cards]
        if ends and len(rows) > 2 * ends:
            rows[ends:-ends] = [["…", *[""] * (len(header) - 1)]]
        return Grid(header, rows, title, text_columns=3)

    def basis(self) -> str:
        if not self.polls:
            return ngettext(
                "From {rounds} logged round and any ratings.",
                "From {rounds} logged rounds and any ratings.",
                self.rounds,
            ).format(rounds=number(self.rounds))
        rounds = ngettext("{n} round", "{n} rounds", self.rounds).format(n=number(self.rounds))
        polls = ngettext("{n} vote", "{n} votes", self.polls).format(n=number(self.polls))
        message = _("From {votes} in polls, {rounds} played and any ratings.")
        if not self.rounds:
            message = _("From {votes} in polls and any ratings.")
        return message.format(votes=polls, rounds=rounds)

    def blocks(self, lang: str, ends: int | None = None) -> list[Block]:
        """The table, or with `ends` only so many cards from its top and from its bottom."""
        method = _(
            "Chance is how often a judge would prefer the card to an average one, with its 95 % "
            "interval. A card is called strong or weak only if logged rounds or polls put the "
            "whole interval on one side of 50 %. A rating is one opinion, and the order of the "
            "others may be luck."
        )
        grid = self.grid(self.cards, lang, _("Answer cards, best first"), ends)
        return [grid, Note(f"{self.basis()} {method}")]


def _shortened(text: str) -> str:
    line = one_line(text)
    return line if len(line) <= _TEXT_WIDTH else line[: _TEXT_WIDTH - 1] + "…"


def prior_spread(deck: Deck) -> float:
    # A lower setting is for experiments; taken as a belief, it would narrow every interval.
    return float(max(deck.rules["judge_spread"], USUAL_SPREAD))


def rank_answers(deck: Deck) -> Ranking:
    plays = all_plays(deck)
    votes = [vote for each in (*reversed(deck.bases), deck) for vote in read_polls(each).items]
    choices = [*plays, *(choice for vote in votes for choice in vote.choices())]
    tried = {id(card): card for each in choices for answer in each.answers for card in answer}
    cards = [c for c in deck.played(AnswerCard) if c.rating is not None or id(c) in tried]
    # Each log has its own stand-in for a removed card.
    removed = {(card.id, card.file): card for card in tried.values() if is_removed(card)}
    cards = sorted([*cards, *removed.values()], key=lambda card: (card.id, card.file))
    spread = prior_spread(deck)
    means = spread * np.array([(c.rating or _MIDDLE_RATING) - _MIDDLE_RATING for c in cards])
    doubts = spread * np.array([_DOUBT_IN_RATING if c.rating else 1.0 for c in cards])
    bare_means, bare_doubts = np.zeros(len(cards)), np.full(len(cards), spread)
    counts = np.zeros((len(cards), 2), np.int64)
    if choices:
        rows = [index for index, card in enumerate(cards) if id(card) in tried]
        indexes = {id(cards[row]): index for index, row in enumerate(rows)}
        for card in filter(is_removed, tried.values()):
            indexes[id(card)] = indexes[id(removed[card.id, card.file])]
        model = ChoiceModel(choices, indexes)
        means[rows], doubts[rows] = unrated = model.posterior(means[rows], doubts[rows])
        counts[rows] = model.plays_and_wins(len(plays))
        if any(cards[row].rating for row in rows):
            unrated = model.posterior(bare_means[rows], bare_doubts[rows])
        bare_means[rows], bare_doubts[rows] = unrated
    shown = Counter(id(card) for vote in votes for card in vote.shown)
    best = Counter(id(vote.shown[vote.best]) for vote in votes)
    worst = Counter(id(vote.shown[vote.worst]) for vote in votes if vote.worst is not None)
    ranked = [
        Ranked(
            card,
            float(means[row]),
            float(doubts[row]),
            Fit(float(bare_means[row]), float(bare_doubts[row])),
            played,
            won,
            Polled(shown[id(card)], best[id(card)], worst[id(card)]),
        )
        for row, (card, (played, won)) in enumerate(zip(cards, counts.tolist(), strict=True))
        # A blank card says something new each time.
        if not (card.write_in or is_removed(card))
    ]
    ranked.sort(key=lambda entry: -round(entry.quality, 6))
    return Ranking(ranked, len(plays), len(votes))
