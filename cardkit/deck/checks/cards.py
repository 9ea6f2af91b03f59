"""The checks of a whole deck that every game shares: player counts, ids and translations."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from cardkit.deck.model import SETTINGS_FILE, Card, Deck
from cardkit.deck.registry import RULELESS_GAMES
from cardkit.findings import Finding, WrongCall, has_errors, quoted, some_of
from cardkit.i18n import _, language_name, listed


def playable_counts(deck: Deck) -> list[int]:
    """The deck's player counts at which it can be dealt; none with no rules, or with no base."""
    if not deck.playable_alone or deck.game.name in RULELESS_GAMES:
        return []
    deck = deck.in_language()
    return [n for n in deck.player_counts if not has_errors(deck.game.check_players(deck, n))]


def check_player_counts(
    deck: Deck, players: int | None, languages: Sequence[str] = ()
) -> Iterator[Finding]:
    """Whether the deck can be dealt in each language, where they have different cards."""
    if deck.language or deck.in_language() is deck:
        yield from _check_counts(deck, players)
        return
    for lang in languages or deck.languages:
        for finding in _check_counts(deck.in_language(lang), players):
            message = _("In {language}: {message}")
            text = message.format(language=language_name(lang), message=finding.message)
            yield replace(finding, message=text)


def _check_counts(deck: Deck, players: int | None) -> Iterator[Finding]:
    least, most = deck.game.player_limits
    if players is not None and not least <= players <= most:
        message = _("This game is for {least} to {most} players, not {players}.")
        if least == most:
            message = _("This game is for {least} players, not {players}.")
        raise WrongCall(message.format(least=least, most=most, players=players))
    # Cards that could not be read would be reported as missing.
    if not deck.playable_alone or not deck.readable:
        return
    counts = deck.player_counts if players is None else [players]
    by_count = {count: list(deck.game.check_players(deck, count)) for count in counts}
    named = players is not None or deck.declared_players is not None
    lenient = not named and not all(map(has_errors, by_count.values()))
    for finding in with_shortages_as_one(by_count):
        placed = replace(finding, file=finding.file or SETTINGS_FILE)
        yield replace(placed, severity="warning") if lenient else placed


def with_shortages_as_one(by_count: Mapping[int, Sequence[Finding]]) -> Iterator[Finding]:
    """People are told all the counts that lack cards, and the cure for the one that lacks most."""
    short = {n: f for n, findings in by_count.items() for f in findings if "lacking" in f.details}
    shared = ""
    if len(short) > 1:
        worst = max(reversed(short.values()), key=lambda finding: finding.details["lacking"])
        lead = _("There are too few cards for {counts} players.").format(counts=listed(short))
        shared = f"{lead} {worst.message}"
    for count, findings in by_count.items():
        for finding in findings:
            is_retold = shared and finding is short.get(count)
            yield replace(finding, retold=(finding.message, shared)) if is_retold else finding


def duplicate_ids(deck: Deck) -> Iterator[Finding]:
    holders: dict[str, list[Card]] = {}
    for card in deck.cards:
        holders.setdefault(card.id, []).append(card)
    for name, cards in holders.items():
        if len(cards) > 1:
            message = _(
                "The id {id} is used more than once: {places}. Give each card its own, "
                "or empty the cell to have one made."
            )
            text = message.format(id=quoted(name), places=places(cards))
            yield cards[-1].error("duplicate-id", text, "id")


def places(cards: Sequence[Card]) -> str:
    """Where some cards are, for a finding about several rows."""
    rows: dict[str, list[int]] = {}
    for card in cards:
        rows.setdefault(card.file, []).append(card.row)
    return "; ".join(
        _("{file} row {rows}").format(file=file, rows=some_of(numbers))
        for file, numbers in rows.items()
    )


def missing_wording(deck: Deck, printing: Sequence[str]) -> Iterator[Finding]:
    for table in deck.tables.values():
        if table.spec.wording is None:
            continue
        cards = [card for card in deck.cards if card.file == table.file and card.copies]
        worded = [card for card in cards if card.wording]
        for card in cards:
            if not card.wording:
                message = _("The card would print blank. Fill in this cell, or delete the row.")
                yield card.error("empty-cell", message, table.languages[0])
            elif not (text := card.label(deck.languages[0])).strip("-–—./ "):
                message = _("The card would say only {text}. If it is no card, delete the row.")
                yield card.warning(
                    "empty-cell", message.format(text=quoted(text)), table.languages[0]
                )
        for lang in dict.fromkeys([*deck.languages, *printing]):
            severity = Card.error if lang in printing else Card.warning
            lacking = [
                card for card in worded if not card.wording.get(lang) and card.belongs_in(lang)
            ]
            if lacking and lang not in table.wording_indexes and None not in table.wording_indexes:
                message = _(
                    "No card here is in {language}. Add a column {column}, or use a language "
                    "that the deck has (--lang, or languages in deck.toml)."
                )
                text = message.format(language=language_name(lang), column=table.headers[lang])
                header = replace(lacking[0], row=table.header.row)
                yield severity(header, "missing-translation", text, lang)
                continue
            for card in lacking:
                message = _("{card} is missing in {language}. Fill in the cell.")
                text = message.format(card=quoted(card.label(lang)), language=language_name(lang))
                if table.spec.column("only_in"):
                    hint = _("If the card does not travel, write {code} in a column only_in.")
                    text += " " + hint.format(code=next(iter(card.wording.by_language)))
                yield severity(card, "missing-translation", text, lang)
