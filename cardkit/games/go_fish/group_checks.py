"""What validation checks in a quartet deck: that its groups can be collected."""

from collections.abc import Iterator, Sequence

from cardkit.deck.checks.cards import places
from cardkit.deck.model import SETTINGS_FILE, Deck
from cardkit.findings import Finding, error, quoted, too_few_cards, warning
from cardkit.games.go_fish.cards import Rank, card_count, group_name, groups
from cardkit.games.go_fish.settings import MAX_GROUP, MIN_GROUP, SETTINGS, set_size
from cardkit.i18n import _, language_name, ngettext
from cardkit.strings import folded

_UNUSED_SETTINGS = ("set_size", "ask", "ask_unheld")


def check_groups(deck: Deck) -> Iterator[Finding]:
    cards = [rank for rank in deck.played(Rank) if rank.copies]
    if cards and not any("group" in rank.columns for rank in cards):
        message = _(
            "Quartets need a column group. Add it, and write the same name for the cards that "
            "belong together. Or choose another variant in deck.toml."
        )
        row = next((table.header.row for table in deck.tables.values()), None)
        yield error("missing-column", message, cards[-1].file, row, "group")
        return
    for rank in cards:
        if not rank.group:
            message = _("The card is in no group. Write its group's name here, in every row.")
            yield rank.error("empty-cell", message, "group")
        if rank.copies > 1:
            message = _("In quartets there is one of each card. Empty this cell, or write 1.")
            yield rank.error("bad-number", message, "copies")
    # A card with no group would only be reported again, as missing from one.
    if all(rank.group for rank in cards):
        yield from _sizes(deck)
    yield from _names(deck)
    for setting in SETTINGS:
        if setting.name in _UNUSED_SETTINGS and deck.rules[setting.name] != setting.default:
            message = _("Remove the setting {name}: it does nothing in quartets.")
            yield warning("house-rule", message.format(name=setting.name), SETTINGS_FILE)


def check_quartet_deal(deck: Deck, players: int) -> Iterator[Finding]:
    needed = max(players, 2 * set_size(deck))
    if (cards := card_count(deck)) < needed:
        message = _(
            "Add groups: {players} players need at least two groups and {needed} cards, and the "
            "deck has {cards}."
        )
        text = message.format(players=players, needed=needed, cards=cards)
        yield too_few_cards(text, needed - cards)


def _sizes(deck: Deck) -> Iterator[Finding]:
    usual = set_size(deck)
    for group in groups(deck):
        has = ngettext(
            "The group {name} has {n} card ({places}).",
            "The group {name} has {n} cards ({places}).",
            len(group),
        ).format(
            name=quoted(group_name(group, deck.languages[0])), n=len(group), places=places(group)
        )
        if not MIN_GROUP <= usual <= MAX_GROUP:
            cure = _("Give every group the same number of cards, from {least} to {most}.")
        elif len(group) < usual:
            cure = _(
                "All groups must be the same size: add cards until it has {size}, or check how "
                "the group's name is spelt in each row."
            )
        elif len(group) > usual:
            cure = _(
                "All groups must be the same size: remove cards, or move them to another group, "
                "until it has {size}."
            )
        else:
            continue
        text = cure.format(size=usual, least=MIN_GROUP, most=MAX_GROUP)
        yield group[-1].error("incomplete-set", f"{has} {text}", "group")


def _names(deck: Deck) -> Iterator[Finding]:
    """Each group must have one name of its own in every language."""
    every = groups(deck)
    written = (lang for group in every for rank in group for lang in rank.group.by_language)
    for lang in dict.fromkeys([*deck.languages, *written]):
        named: dict[str, Sequence[Rank]] = {}
        column = f"group_{lang}"
        for group in every:
            name = group_name(group, lang)
            if not any(rank.group.get(lang) for rank in group):
                if lang in deck.languages:
                    message = _("{card} is missing in {language}. Fill in the cell.")
                    text = message.format(card=quoted(name), language=language_name(lang))
                    yield group[0].warning("missing-translation", text, column)
            elif (other := named.setdefault(folded(name), group)) is not group:
                message = _("Two groups are called {name}: {places}. Rename one of them.")
                text = message.format(name=quoted(name), places=places([*other, *group]))
                yield group[0].error("duplicate", text, column)
            for rank in group:
                if folded(own := rank.group.get(lang)) not in ("", folded(name)):
                    message = _(
                        "The group is called {own} here, but {name} in an earlier row. Write the "
                        "same name in all its rows."
                    )
                    text = message.format(own=quoted(own), name=quoted(name))
                    yield rank.error("group-name", text, column)
