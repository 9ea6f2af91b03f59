"""What validation checks in a deck with suits."""

from collections.abc import Iterator

from cardkit.deck.checks.cards import places
from cardkit.deck.model import SETTINGS_FILE, Deck
from cardkit.findings import Finding, error, quoted
from cardkit.games.go_fish.cards import Rank, is_quartets
from cardkit.games.go_fish.pack import SUITS, value_called
from cardkit.i18n import _, number
from cardkit.strings import folded


def check_suits(deck: Deck) -> Iterator[Finding]:
    ranks = [rank for rank in deck.played(Rank) if rank.has_suits and rank.copies]
    if not ranks:
        return
    if is_quartets(deck.rules):
        message = _(
            "Remove suits = true under [style], or choose another variant: in quartets every "
            "card is different, and has no suit."
        )
        yield error("bad-value", message, SETTINGS_FILE)
        return
    if deck.rules["set_size"] == 3:
        message = _(
            "Use set_size = 4 or 2, or remove suits = true under [style]: of four suits, sets of "
            "three would leave one card over."
        )
        yield error("incomplete-set", message, SETTINGS_FILE)
    for rank in ranks:
        if rank.copies != len(SUITS):
            message = _(
                "Write 4 here, or remove suits = true under [style] in deck.toml. With suits a "
                "rank has one card of each, and {name} has {copies}."
            )
            name = quoted(rank.label(deck.languages[0]))
            text = message.format(name=name, copies=number(rank.copies))
            yield rank.error("incomplete-set", text, "copies")
    for lang in deck.languages:
        yield from _indices(ranks, lang)


def _indices(ranks: list[Rank], lang: str) -> Iterator[Finding]:
    """Each rank must look like itself, and like no other."""
    first: dict[int | str, Rank] = {}
    for rank in ranks:
        column = f"index_{lang}" if "index" in rank.columns else "index"
        name, index, value = quoted(rank.label(lang)), rank.corner(lang), rank.value(lang)
        if (other := first.setdefault(value or folded(index), rank)) is not rank:
            message = _(
                "Give {name} an index of its own in the column index. Its cards would look like "
                "those of {other}: {places}."
            )
            text = message.format(
                name=name, other=quoted(other.label(lang)), places=places([other])
            )
            yield rank.error("duplicate", text, column)
        elif value and value_called(rank.label(lang)) not in (None, value):
            message = _(
                "The rank is called {name}, but its cards show {index}. Change one of them."
            )
            yield rank.warning("wrong-picture", message.format(name=name, index=index), column)
