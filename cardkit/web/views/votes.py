"""Votes: what people's choices say of the cards, their marks, and the cards that guests wrote."""

from cardkit.deck.model import Deck
from cardkit.editing.transaction.result import EditResult
from cardkit.findings import CardkitError, Json
from cardkit.i18n import preferred_language
from cardkit.playing.learning import collecting, weeding
from cardkit.playing.learning.contract import feedback_of
from cardkit.playing.learning.log_writing import is_starter
from cardkit.simulation.content.votes import DECISIONS, CardVotes, decision_title, votes_of
from cardkit.web.calls import Call, read, shown, write


def votes(call: Call) -> Json:
    deck = call.deck
    kinds = feedback_of(deck).guest_kinds()
    found = call.snapshot.keep("votes", lambda: votes_of(deck))
    assert found
    lang = preferred_language(deck.languages)
    own = set() if is_starter(deck) else {*map(id, deck.cards)}

    def line(each: CardVotes) -> Json:
        return each.shown(lang) | {"own": id(each.card) in own}

    groups = [
        {"name": name, "title": decision_title(name), "cards": [*map(line, found.decided(name))]}
        for name in DECISIONS
    ]
    marks = [
        {
            "id": each.card.id,
            "kind": each.card.kind,
            "text": each.card.label(lang),
            "record": each.text,
            "own": id(each.card) in own,
        }
        for each in found.marks
        if each.card.copies
    ]
    polled = {id(each.card): each for each in found.cards}
    aside = [
        line(polled.get(id(card)) or CardVotes(card, "more-votes", None, ""))
        for card in deck.cards
        if not card.copies
    ]
    guests, faults = _collected(deck)
    # A misprint is shown among the marks.
    findings = [finding for finding in found.findings if finding.code != "marked-misprint"]
    return {
        "headline": found.headline,
        "nextStep": found.next_step,
        "pace": found.pace,
        "method": found.method,
        "groups": groups,
        "aside": aside,
        "marks": marks,
        "collected": guests,
        "kinds": {each.kind: each._asdict() for each in kinds},
        "findings": shown(findings) + faults,
    }


def set_aside(call: Call) -> Json:
    return _edited(weeding.set_cards_aside(call.deck, call.names("ids")))


def bring_back(call: Call) -> Json:
    return _edited(weeding.bring_cards_back(call.deck, call.names("ids")))


def clear_marks(call: Call) -> Json:
    weeding.clear_marks(call.deck, call.get("kind", str), call.get("id", str))
    return {}


def accept(call: Call) -> Json:
    keys, texts = call.names("keys"), call.texts("texts")
    return _edited(collecting.accept_cards(call.deck, keys, texts=texts))


def reject(call: Call) -> Json:
    collecting.reject_cards(call.deck, call.names("keys"))
    return {}


def _collected(deck: Deck) -> tuple[list[Json], list[Json]]:
    try:
        cards = collecting.collected_cards(deck)
    except CardkitError as problem:
        return [], shown(problem.findings)
    return [card.to_json() for card in cards if card.status != "accepted"], []


def _edited(result: EditResult) -> Json:
    return {"count": len(result.added) + len(result.changed), "findings": shown(result.findings)}


ROUTES = [
    read("/decks/{deck}/votes", votes),
    write("/decks/{deck}/votes/set-aside", set_aside),
    write("/decks/{deck}/votes/bring-back", bring_back),
    write("/decks/{deck}/votes/clear-marks", clear_marks),
    write("/decks/{deck}/votes/accept", accept),
    write("/decks/{deck}/votes/reject", reject),
]
