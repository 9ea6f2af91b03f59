"""The party game's part in logs, polls and collected cards: see playing/learning/contract.py."""

from collections.abc import Sequence
from functools import cached_property

from cardkit.deck.model import Card
from cardkit.findings import CardkitError, WrongCall, error, quoted
from cardkit.games.party.cards import BLANK, AnswerCard, PointCard, is_write_in, normalise_blanks
from cardkit.games.party.feedback.card_names import BadCell, CardNames
from cardkit.games.party.feedback.marks import MARKS, open_mark
from cardkit.games.party.feedback.plays import PLAYS
from cardkit.games.party.feedback.polls import POLLS
from cardkit.games.party.feedback.ranking import prior_spread, rank_answers
from cardkit.games.party.feedback.round_times import ROUND_TIMES
from cardkit.games.party.settings import smallest_hand
from cardkit.games.party.text.filling import one_line
from cardkit.i18n import _
from cardkit.playing.learning.contract import Entry, Feedback, GuestKind, Mark
from cardkit.playing.rounds import JudgedRound
from cardkit.sheets.logs import LogRow

_MAX_GUEST_BLANKS = 3
# What one vote on five like cards adds to each one's 1 / variance: 4/25 + 4/5 × 3/16.
_PRECISION_A_SHOWING = 0.31


class PartyFeedback(Feedback):
    marks_log = MARKS

    @cached_property
    def _names(self) -> CardNames:
        return CardNames(self.deck)

    def round_entries(self, judged: JudgedRound, seconds: float | None) -> list[Entry]:
        names = [self._spelt(answer.cards) for answer in judged.answers]
        play = {
            "round": str(judged.number),
            "point": self._names.points.name_of(judged.point) or "",
            # In the order of the seats, the list would tell who played what.
            "answers": self._names.join(sorted(names)),
            "winner": names[judged.winner],
            "chosen_as": "worst" if judged.fallit else "best",
        }
        if seconds is None:
            return [Entry(PLAYS, play)]
        time = {
            "seconds": round(seconds),
            "people": 1 + len({answer.seat for answer in judged.answers if answer.by_person}),
            "answers": len(names),
            "pick": len(judged.answers[0].cards),
        }
        return [Entry(PLAYS, play), Entry(ROUND_TIMES, {k: str(v) for k, v in time.items()})]

    def mark_entry(self, card: Card, mark: Mark, lang: str) -> Entry:
        index = self._names.points if isinstance(card, PointCard) else self._names.answers
        named = {"kind": card.kind, "card": index.name_of(card) or card.id}
        seen = {"text": one_line(card.label(lang)), "language": lang}
        return Entry(MARKS, {**named, "mark": mark, **seen})

    def marked_card(self, row: LogRow) -> Card | None:
        try:
            marked = open_mark(row, self._names)
        except BadCell:
            return None
        return marked.card if marked else None

    def vote_entry(self, shown: Sequence[Card], best: int, worst: int, lang: str) -> Entry:
        names = [self._spelt([card]) for card in shown]
        picks = {"best": names[best], "worst": names[worst]}
        return Entry(POLLS, {"answers": self._names.join(names), **picks, "language": lang})

    def poll_cards(self, lang: str) -> list[tuple[Card, float]]:
        unseen = prior_spread(self.deck) ** -2
        known = {
            id(each.card): max(each.unrated.doubt**-2 - unseen, 0) / _PRECISION_A_SHOWING
            for each in rank_answers(self.deck).cards
        }
        return [
            (card, known.get(id(card), 0.0))
            for card in self.deck.played(AnswerCard)
            if card.copies and card.belongs_in(lang) and not card.write_in
            # Of two cards that a log cannot tell apart, only the one that it would mean.
            if (name := self._names.spell([card])) and self._names.cards(name)[0] is card
        ]

    def guest_kinds(self) -> list[GuestKind]:
        answer = _("A thing, a person or a deed that can fill a blank.")
        point = _("A question, or a sentence with ___ where the answer goes.")
        return [
            GuestKind(AnswerCard.kind, _("Answer card"), _("An answer"), answer),
            GuestKind(PointCard.kind, _("Point card"), _("A point card"), point, has_blanks=True),
        ]

    def guest_text(self, kind: str, text: str) -> str:
        if kind not in (PointCard.kind, AnswerCard.kind):
            raise WrongCall(_("Choose whether it is a point card or an answer card."))
        if is_write_in(text):
            raise WrongCall(_("Write the card's text first."))
        blanks = normalise_blanks(text).count(BLANK)
        if kind == AnswerCard.kind:
            if blanks:
                raise WrongCall(_("An answer has no blank. Remove it, or send it as a point card."))
            return text
        if blanks > (most := min(_MAX_GUEST_BLANKS, smallest_hand(self.deck.rules))):
            raise WrongCall(_("Use fewer blanks: at most {most}.").format(most=most))
        return normalise_blanks(text)

    def _spelt(self, answer: Sequence[Card]) -> str:
        if name := self._names.spell(answer):
            return name
        message = _("Give {card} an id of its own, with no +, so that it can be logged.")
        card = answer[0]
        text = message.format(card=quoted(card.label(self.deck.languages[0])))
        raise CardkitError(error("bad-play", text, card.file, card.row))


FEEDBACK = PartyFeedback
