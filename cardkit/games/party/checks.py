"""What validation checks in a party deck."""

from collections.abc import Iterator

from cardkit.deck.model import SETTINGS_FILE, Deck
from cardkit.deck.schema import TableSpec
from cardkit.findings import Finding, error, too_few_cards
from cardkit.games.party.cards import ANSWERS, BLANK, POINTS, AnswerCard, PointCard, is_write_in
from cardkit.games.party.feedback.log_checks import check_logs
from cardkit.games.party.settings import (
    MIN_PEOPLE_IN_TEAMS,
    answers_to_deal,
    largest_pick,
    seating,
    smallest_hand,
)
from cardkit.games.party.text.duplicates import find_duplicates
from cardkit.games.party.text.grammar import check_grammar
from cardkit.i18n import _, number


def check_deck(deck: Deck) -> Iterator[Finding]:
    yield from check_picks(deck)
    for point in deck.own(PointCard):
        if point.copies and point.id not in deck.meant:
            yield from check_grammar(point)
    for answer in deck.own(AnswerCard):
        if answer.copies:
            yield from _check_answer(answer)
    yield from find_duplicates(deck)
    if deck.readable:
        yield from check_logs(deck)


def check_picks(deck: Deck) -> Iterator[Finding]:
    limit, total = deck.rules["point_limit"], deck.rules["hand_total"]
    hand = smallest_hand(deck.rules)
    if hand < 1:
        message = _(
            "With point_limit {limit} and hand_total {total}, the leader has no cards left before "
            "winning. Lower point_limit to {most} or less, or raise hand_total."
        )
        most = max(total + 1 - largest_pick(deck), 1)
        text = message.format(limit=limit, total=total, most=most)
        yield error("pick-too-large", text, SETTINGS_FILE)
        return
    for card in deck.played(PointCard):
        if card.copies and card.pick > hand:
            message = _(
                "The card asks for {pick} answer cards, but a player one point from winning holds "
                "only {hand}. Use fewer blanks, or raise hand_total or lower point_limit by {by}."
            )
            blanked = (lang for lang, text in card.wording.by_language.items() if BLANK in text)
            text = message.format(pick=card.pick, hand=hand, by=card.pick - hand)
            yield card.error("pick-too-large", text, next(blanked, "pick"))


def _check_answer(card: AnswerCard) -> Iterator[Finding]:
    for lang, text in card.wording.by_language.items():
        if BLANK in text and not is_write_in(text):
            message = _(
                "This answer has a blank, which nobody will fill. Move it to the point cards, or "
                "remove the underscores. Underscores alone make a write-your-own card."
            )
            yield card.warning("blank-in-answer", message, lang)


def check_seating(deck: Deck, people: int) -> Iterator[Finding]:
    """Whether this many people can be seated, be dealt their hands and play one round."""
    if deck.rules["teams"] == "on" and people < MIN_PEOPLE_IN_TEAMS:
        message = _(
            "Teams need at least {least} people, not {people}. Set teams to auto, or raise the "
            "number of players."
        )
        text = message.format(least=MIN_PEOPLE_IN_TEAMS, people=people)
        yield error("too-few-players", text, SETTINGS_FILE)
        return
    if not any(card.copies for card in deck.played(PointCard)):
        message = _("There are no point cards, so no round can be played. Add some.")
        yield error("too-few-cards", message, table_file(deck, POINTS))
    table = seating(deck.rules, people)
    needed = answers_to_deal(deck, people)
    count = sum(card.copies for card in deck.played(AnswerCard))
    if count < needed:
        message = _(
            "{people} players need {needed} answer cards to deal and play one round, and there "
            "are {count}. Add at least {more}, or lower hand_total."
        )
        if table.guest:
            message = _(
                "{people} players and the Secret Guest need {needed} answer cards to deal and play "
                "one round, and there are {count}. Add at least {more}, or lower hand_total."
            )
        text = message.format(
            people=people, needed=number(needed), count=number(count), more=number(needed - count)
        )
        yield too_few_cards(text, needed - count, table_file(deck, ANSWERS))


def table_file(deck: Deck, spec: TableSpec) -> str:
    """Where the user would add cards of this kind."""
    return deck.tables[spec.name].file if spec.name in deck.tables else f"{spec.name}.csv"
