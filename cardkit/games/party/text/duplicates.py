"""Cards that say the same or nearly the same, found in time proportional to the deck."""

from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Indel

from cardkit.deck.checks.cards import places
from cardkit.deck.model import Deck
from cardkit.findings import Finding, quoted
from cardkit.games.party.cards import AnswerCard, PartyCard, PointCard
from cardkit.i18n import _
from cardkit.proofreading.near_pairs import bare_text, near_pairs, plain_text
from cardkit.proofreading.short_texts import are_different_cards


def find_duplicates(deck: Deck) -> Iterator[Finding]:
    own = {id(card) for card in deck.cards}
    for kind in (PointCard, AnswerCard):
        cards: list[PartyCard] = [c for c in deck.played(kind) if c.copies and not c.write_in]
        by_language = {lang: _by_text(cards, lang) for lang in deck.languages}
        # A group is told of once, though it may be alike in each language.
        told: set[tuple[int, ...]] = set()
        for exact in (True, False):
            for lang, by_text in by_language.items():
                for group in by_text.values() if exact else _near_groups(by_text, lang):
                    if len(group) > 1 and id(cards[group[-1]]) in own and tuple(group) not in told:
                        if not exact and any(cards[index].id in deck.meant for index in group[-2:]):
                            continue
                        told.add(tuple(group))
                        yield _finding([cards[index] for index in group], lang, exact)


def _finding(group: Sequence[PartyCard], lang: str, exact: bool) -> Finding:
    last = group[-1]
    text = quoted(last.label(lang))
    if exact:
        message = _(
            "{text} is on more than one card: {places}. Keep one row, and use the copies column "
            "if you want several of it."
        )
        return last.warning("duplicate", message.format(text=text, places=places(group)), lang)
    message = _(
        "{text} is nearly the same as {other}: {places}. Remove one, or reword it if they are "
        "meant to differ."
    )
    # A group may be a chain, whose far end is nothing like this card.
    own = plain_text(last.label(lang))
    others = (card for card in group if plain_text(card.label(lang)) != own)
    other = max(others, key=lambda card: _likeness(own, plain_text(card.label(lang))))
    said = message.format(text=text, other=quoted(other.label(lang)), places=places([other]))
    if rest := [card for card in group[:-1] if card is not other]:
        said += " " + _("More cards like them: {places}.").format(places=places(rest))
    return last.warning("near-duplicate", said, lang)


def _likeness(one: str, other: str) -> float:
    return Indel.normalized_similarity(bare_text(one), bare_text(other))


def _by_text(cards: Sequence[PartyCard], lang: str) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for index, card in enumerate(cards):
        if text := card.wording.get(lang):
            found.setdefault(plain_text(text), []).append(index)
    return found


def _near_groups(by_text: dict[str, list[int]], lang: str) -> Iterator[list[int]]:
    texts, holders = list(by_text), list(by_text.values())
    leaders = list(range(len(holders)))

    def leader(index: int) -> int:
        while leaders[index] != index:
            leaders[index] = leaders[leaders[index]]
            index = leaders[index]
        return index

    for one, other in near_pairs([bare_text(text) for text in by_text]):
        if not are_different_cards(texts[one], texts[other], lang):
            leaders[leader(one)] = leader(other)
    groups: dict[int, list[int]] = {}
    for index in range(len(holders)):
        groups.setdefault(leader(index), []).append(index)
    for group in groups.values():
        if len(group) > 1:
            yield sorted(card for index in group for card in holders[index])
