"""What validation checks in a Go Fish deck. Picture files are checked with the artwork."""

from collections.abc import Callable, Iterator, Sequence

from cardkit.deck.checks.cards import places
from cardkit.deck.checks.table import check_damage
from cardkit.deck.model import SETTINGS_FILE, Deck
from cardkit.findings import Finding, quoted, too_few_cards, warning
from cardkit.games.go_fish.cards import (
    GROUP,
    INDEX,
    MAX_CARDS,
    MAX_RANKS,
    NO_CREATURE,
    Rank,
    card_count,
    is_quartets,
    own_field,
)
from cardkit.games.go_fish.group_checks import check_groups, check_quartet_deal
from cardkit.games.go_fish.pack_checks import check_suits
from cardkit.games.go_fish.picture_names import picture_called
from cardkit.games.go_fish.settings import hand_size
from cardkit.i18n import _, number
from cardkit.strings import folded


def check_deck(deck: Deck) -> Iterator[Finding]:
    ranks = [rank for rank in deck.played(Rank) if rank.copies]
    if is_quartets(deck.rules):
        yield from check_groups(deck)
    else:
        yield from _incomplete_sets([r for r in ranks if not r.has_suits], deck.rules["set_size"])
    yield from check_suits(deck)
    yield from _damaged_cells(deck)
    yield from _duplicates(ranks, deck.languages)
    yield from _shared_pictures(ranks, deck.languages)
    yield from _wrong_creatures(deck.own(Rank), deck.languages)
    yield from _missing_pictures(deck, ranks)
    if len(ranks) > MAX_RANKS:
        message = _("With its base, the deck has more than {most} ranks. Remove some.")
        yield ranks[MAX_RANKS].error("limit-exceeded", message.format(most=MAX_RANKS))
    if card_count(deck) > MAX_CARDS:
        message = _("A Go Fish deck can have at most {most} cards, copies counted. Use fewer.")
        largest = max(ranks, key=lambda rank: rank.copies)
        yield largest.error("limit-exceeded", message.format(most=number(MAX_CARDS)), "copies")
    if deck.rules["ask_unheld"] and not is_quartets(deck.rules):
        message = _(
            "With ask_unheld, asking no longer shows what a player holds, which ruins the "
            "deduction. Set it to false unless that is what you want."
        )
        yield warning("house-rule", message, SETTINGS_FILE)


def check_deal(deck: Deck, players: int) -> Iterator[Finding]:
    if is_quartets(deck.rules):
        yield from check_quartet_deal(deck, players)
        return
    cards, each = card_count(deck), hand_size(deck, players)
    if cards < each * players:
        message = _(
            "{players} players with {each} cards each need {needed} cards, and the deck has "
            "{cards}. Add ranks or copies, play with fewer people, or choose a variant that "
            "deals fewer cards."
        )
        text = message.format(players=players, each=each, needed=each * players, cards=cards)
        yield too_few_cards(text, each * players - cards)


def _damaged_cells(deck: Deck) -> Iterator[Finding]:
    """In `group` and `index`, where the settings have them printed."""
    for table in (table for part in (deck, *deck.bases) for table in part.tables.values()):
        for column, is_on in ((GROUP, is_quartets(deck.rules)), (INDEX, "suits" in table.switches)):
            if is_on and (field := own_field(table, column)):
                yield from check_damage(table, list(field.indexes.values()))


def _incomplete_sets(ranks: Sequence[Rank], set_size: int) -> Iterator[Finding]:
    for rank in ranks:
        if spare := rank.copies % set_size:
            message = _(
                "A set is {set_size} cards, so with {copies} of this rank some could never be "
                "laid down. Use {fitting}, or another multiple of {set_size}."
            )
            fitting = number(rank.copies - spare + set_size)
            text = message.format(set_size=set_size, copies=number(rank.copies), fitting=fitting)
            yield rank.error("incomplete-set", text, "copies")


def _alike(
    ranks: Sequence[Rank], languages: Sequence[str], key: Callable[[Rank, str], str | None]
) -> Iterator[tuple[str, list[Rank]]]:
    """Each group of ranks that share a key, once, with the first language in which they do."""
    seen: list[list[Rank]] = []
    for lang in languages:
        groups: dict[str | None, list[Rank]] = {}
        for rank in ranks:
            groups.setdefault(key(rank, lang), []).append(rank)
        for shared, group in groups.items():
            if shared and len(group) > 1 and group not in seen:
                seen.append(group)
                yield lang, group


def _name(rank: Rank, lang: str) -> str:
    """What a player asks for. In quartets, each family may have its own Mum."""
    name = folded(rank.wording.get(lang).replace("\N{SOFT HYPHEN}", ""))
    return f"{folded(rank.group.nearest(''))}\n{name}" if name and rank.in_quartets else name


def _duplicates(ranks: Sequence[Rank], languages: Sequence[str]) -> Iterator[Finding]:
    # `--lang` can print any language that has a column, so those count too.
    written = (lang for rank in ranks for lang in rank.wording.by_language)
    for lang, group in _alike(ranks, list(dict.fromkeys([*languages, *written])), _name):
        message = _(
            "The rank {name} is named more than once: {places}. Rename one, or keep one row "
            "and raise its copies."
        )
        if group[0].in_quartets:
            message = _("The group has {name} more than once: {places}. Rename or remove one.")
        text = message.format(name=quoted(group[-1].label(lang)), places=places(group))
        yield group[-1].error("duplicate", text, lang)


def _shared_pictures(ranks: Sequence[Rank], languages: Sequence[str]) -> Iterator[Finding]:
    def picture(rank: Rank, lang: str) -> str | None:
        # Two crops of one group photo are different pictures, and so are two decks' files.
        return (
            folded(f"{rank.file}|{rank.image}|{rank.focus}") if rank.image else rank.creature(lang)
        )

    for lang, group in _alike(ranks, languages, picture):
        if len({_name(rank, lang) for rank in group}) > 1:
            message = _(
                "Several ranks have the same picture, so a child cannot tell them apart: "
                "{places}. Give each its own in the image column."
            )
            yield group[-1].warning("same-picture", message.format(places=places(group)))


def _wrong_creatures(ranks: Sequence[Rank], languages: Sequence[str]) -> Iterator[Finding]:
    for rank in ranks:
        if rank.image or not rank.copies or rank.chosen_creature == NO_CREATURE:
            continue
        names = {lang: name for lang in languages if (name := rank.wording.get(lang))}
        named = {lang: picture_called(name, rank.in_quartets) for lang, name in names.items()}
        if rank.chosen_creature:
            others = [lang for lang in named if named[lang] not in (None, rank.chosen_creature)]
            if others:
                message = _(
                    "The card says {name} but would show another creature. Empty this cell to "
                    "have the picture follow the name."
                )
                text = message.format(name=quoted(names[others[0]]))
                yield rank.warning("wrong-picture", text, "creature")
        elif len(set(named.values())) > 1:
            first = next(iter(named))
            other = next(lang for lang in named if named[lang] != named[first])
            message = _(
                "{one} and {other} would not get the same picture, since the picture follows "
                "the name. Rename the rank in every language, or choose its picture in the "
                "image or creature column."
            )
            text = message.format(one=quoted(names[first]), other=quoted(names[other]))
            yield rank.warning("wrong-picture", text, other)


def _missing_pictures(deck: Deck, ranks: Sequence[Rank]) -> Iterator[Finding]:
    """Warn of ranks with no picture, unless no rank has one."""

    def pictured(rank: Rank) -> bool:
        return bool(rank.image) or any(rank.creature(lang) for lang in deck.languages)

    if not any(map(pictured, ranks)) or any(rank.has_suits for rank in ranks):
        return
    for rank in deck.own(Rank):
        if rank.copies and rank.wording and not rank.chosen_creature and not pictured(rank):
            message = _(
                "{name} has no picture, so its card shows a coloured shape. Name a picture in "
                "the image column, or write none in a creature column to keep the shape."
            )
            if rank.in_quartets:
                message = _(
                    "{name} has no picture, so its card shows only the name. Name a picture in "
                    "the image column, or write none in a creature column to keep it so."
                )
            text = message.format(name=quoted(rank.label(deck.languages[0])))
            yield rank.warning("no-picture", text, "image")
