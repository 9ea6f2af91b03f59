"""What validation checks in a Scout deck, beyond its single cells."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median

from cardkit.deck.checks.cards import places, playable_counts
from cardkit.deck.config.toml import read_toml
from cardkit.deck.model import SETTINGS_FILE, Deck
from cardkit.findings import CardkitError, Finding, advice, error, too_few_cards, warning
from cardkit.games.scout.cards import (
    MAX_CARDS,
    PAIRS,
    Pack,
    Pair,
    count_cards,
    hands_dealt,
    wrongly_marked,
)
from cardkit.games.scout.settings import HAND_SIZE, MAX_HELD, USUAL_HAND, fixed_hand, points_of
from cardkit.i18n import _, listed, ngettext, number

# A number is far rarer than the rest if it is on less than this share of the usual count of cards.
RARE_SHARE = 0.5


def check_deck(deck: Deck) -> Iterator[Finding]:
    pack = Pack(deck)
    yield from _too_many_cards(pack)
    yield from _duplicates(deck, pack)
    if not any(points_of(deck)):
        message = _(
            "Set points_per_card, points_per_chip or penalty_per_card above 0. With all three at "
            "0, every game is a tie."
        )
        yield warning("no-points", message, SETTINGS_FILE)
    # A number that could not be read may be the very one that seems to be missing.
    if deck.playable_alone and deck.readable and not any(pair.unread for pair in pack.pairs):
        yield from _uneven_numbers(deck, pack)
        yield from _changed_marks(deck)
        yield from _too_many_to_hold(deck, pack)


def check_deal(deck: Deck, players: int) -> Iterator[Finding]:
    pack, hands = Pack(deck), hands_dealt(players)
    count = count_cards([pair for pair in pack.dealt(players) if not pair.unread])
    # Once mended, each unread card may be dealt or left out.
    unread = count_cards([pair for pair in pack.pairs if pair.unread])
    if pack.fixed_hand:
        if count + unread < hands * pack.fixed_hand:
            yield _too_large_a_hand(deck, players, count + unread, pack.fixed_hand)
        return
    if any(total and total % hands == 0 for total in range(count, count + unread + 1)):
        return
    count += unread
    cause = ngettext(
        "With {players} players, {count} card is in play, which cannot be dealt into {hands} "
        "equal hands.",
        "With {players} players, {count} cards are in play, which cannot be dealt into {hands} "
        "equal hands.",
        count,
    ).format(players=players, count=number(count), hands=hands)
    sentences = [cause]
    if players == 2:
        sentences.append(_("Two players need a hand each for two rounds."))
    sentences += _how_to_deal_evenly(deck, pack, players, count)
    yield error("uneven-deal", " ".join(sentences), _table_file(deck))


def _too_large_a_hand(deck: Deck, players: int, count: int, size: int) -> Finding:
    hands = hands_dealt(players)
    lacking = hands * size - count
    cure = ngettext("Add {count} card.", "Add {count} cards.", lacking)
    if count >= hands:
        cure = ngettext(
            "Set hand_size to {most} or less, or add {count} card.",
            "Set hand_size to {most} or less, or add {count} cards.",
            lacking,
        )
    cause = _(
        "With {players} players, hand_size = {size} takes {needed} cards, and the deck has "
        "{cards} in play."
    )
    sentences = [
        cure.format(most=count // hands, count=number(lacking)),
        cause.format(players=players, size=size, needed=number(hands * size), cards=number(count)),
    ]
    if players == 2:
        sentences.append(_("Two players need a hand each for two rounds."))
    return too_few_cards(" ".join(sentences), lacking, SETTINGS_FILE, _hand_size_line(deck))


def _hand_size_line(deck: Deck) -> int | None:
    """Where deck.toml has the hand size in force; None if it comes from elsewhere."""
    try:
        toml = read_toml(deck.folder / SETTINGS_FILE, SETTINGS_FILE)
        written = HAND_SIZE.parse(toml.values["rules"][HAND_SIZE.name])
    except (CardkitError, KeyError, TypeError, ValueError):
        return None
    return toml.line_of(HAND_SIZE.name, "rules") if written == fixed_hand(deck) else None


def _holdable_hand(pack: Pack, counts: Sequence[int]) -> int | None:
    """A hand size for all these player counts, if one of them now deals too many to hold."""
    if all(pack.hand_size(players) <= MAX_HELD for players in counts):
        return None
    return min(USUAL_HAND, *(pack.largest_hand(players) for players in counts))


def _too_many_to_hold(deck: Deck, pack: Pack) -> Iterator[Finding]:
    counts = playable_counts(deck)
    if size := _holdable_hand(pack, counts):
        players = max(counts, key=pack.hand_size)
        message = _(
            "Write hand_size = {size} under [rules] in deck.toml; the cards left over then lie "
            "aside. With {players} players each is now dealt {count} cards, and few can hold "
            "more than {most} without mixing up their order."
        ).format(size=size, players=players, count=pack.hand_size(players), most=MAX_HELD)
        yield advice("large-hand", message, SETTINGS_FILE, _hand_size_line(deck))


def _how_to_deal_evenly(deck: Deck, pack: Pack, players: int, count: int) -> Iterator[str]:
    largest = map(pack.largest_hand, deck.player_counts)
    hands = hands_dealt(players)
    spare = count % hands
    lacking = hands - spare
    if count < hands:
        yield ngettext("Add {count} card.", "Add {count} cards.", lacking).format(count=lacking)
    else:
        yield ngettext(
            "Add {count} card, or leave out {spare} more by writing {players} in skip_at.",
            "Add {count} cards, or leave out {spare} more by writing {players} in skip_at.",
            lacking,
        ).format(count=lacking, spare=spare, players=players)
        yield _(
            "With hand_size = {size} under [rules] in deck.toml, the deck need not deal evenly."
        ).format(size=min(count // hands, USUAL_HAND, *filter(None, largest)))
    if pack.has_skip_column:
        if not any(pair.skip_at for pair in pack.pairs):
            yield _("The column skip_at is empty; delete it to use the standard rule.")
    elif left_out := count_cards(pack.left_out(players)):
        yield ngettext(
            "The standard rule already leaves out {count} card with the number {highest}; a "
            "skip_at column replaces that rule, so mark that card too.",
            "The standard rule already leaves out {count} cards with the number {highest}; a "
            "skip_at column replaces that rule, so mark those cards too.",
            left_out,
        ).format(count=left_out, highest=pack.highest)


def _table_file(deck: Deck) -> str | None:
    table = deck.tables.get(PAIRS.name)
    return table.file if table else None


def _too_many_cards(pack: Pack) -> Iterator[Finding]:
    total = 0
    for pair in pack.pairs:
        total += pair.copies
        if total > MAX_CARDS:
            message = _("A Scout deck can have at most {most} cards, copies counted. Use fewer.")
            yield pair.error("limit-exceeded", message.format(most=number(MAX_CARDS)), "copies")
            return


def _duplicates(deck: Deck, pack: Pack) -> Iterator[Finding]:
    rows: dict[tuple[int, int], list[Pair]] = {}
    for pair in pack.pairs:
        if not pair.unread:
            rows.setdefault(pair.numbers, []).append(pair)
    for same in rows.values():
        if len(same) > 1 and same[-1].file == _table_file(deck):
            message = _(
                "The pair {pair} is listed more than once: {places}. Delete the extra rows, or "
                "use the column copies if you want several."
            )
            text = message.format(pair=same[0].label(deck.languages[0]), places=places(same))
            yield same[-1].warning("duplicate", text)


def _uneven_numbers(deck: Deck, pack: Pack) -> Iterator[Finding]:
    cards_with: Counter[int] = Counter()
    for pair in pack.pairs:
        cards_with.update(dict.fromkeys(pair.numbers, pair.copies))
    if not cards_with:
        return
    if gaps := [value for value in range(min(cards_with), pack.highest) if not cards_with[value]]:
        message = ngettext(
            "No card has the number {numbers}, so no run can pass it. Add cards with it, or "
            "renumber the cards above it.",
            "No card has the numbers {numbers}, so no run can pass them. Add cards with them, or "
            "renumber the cards above them.",
            len(gaps),
        )
        yield warning("uneven-numbers", message.format(numbers=listed(gaps)), _table_file(deck))
    usual = median(cards_with.values())
    for value, count in sorted(cards_with.items()):
        if count < RARE_SHARE * usual:
            message = ngettext(
                "The number {value} is on only {count} card, against about {usual} for the "
                "others, so it will seldom make a set. Add cards with it.",
                "The number {value} is on only {count} cards, against about {usual} for the "
                "others, so it will seldom make a set. Add cards with it.",
                count,
            )
            text = message.format(value=value, count=count, usual=number(usual))
            yield warning("uneven-numbers", text, _table_file(deck))


def _changed_marks(deck: Deck) -> Iterator[Finding]:
    """An expansion is printed alone, so the marks on its base's cards may no longer be true."""
    if changed := wrongly_marked(deck):
        message = _(
            "With this expansion, these cards of the base are left out at other player counts "
            "than their marks say: {pairs}. Follow the expansion's leaflet, or give the base a "
            "skip_at column."
        )
        labels = listed(pair.label(deck.languages[0]) for pair in changed)
        yield warning("marks-changed", message.format(pairs=labels), _table_file(deck))
