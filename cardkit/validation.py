"""Every check of a deck in one go: those that all games share, the game's own, and the layout's."""

from collections.abc import Sequence
from dataclasses import replace

from cardkit.deck.checks.cards import check_player_counts, duplicate_ids, missing_wording
from cardkit.deck.model import Deck
from cardkit.findings import (
    CardkitError,
    Finding,
    has_errors,
    in_order,
    require_language,
    without_advice,
)


def validate(
    deck: Deck, *, lang: str | None = None, players: int | None = None, advice: bool = False
) -> list[Finding]:
    """Every finding about a deck; `lang` and `players` say how it is about to be used."""
    findings = check(deck, printing=[lang] if lang else (), players=players)
    return findings if advice else without_advice(findings)


def check(
    deck: Deck, *, printing: Sequence[str] = (), players: int | None = None, layout: bool = True
) -> list[Finding]:
    """`layout=False` is for a caller that lays the cards out itself, and reports what it finds."""
    for lang in printing:
        require_language(lang)
    findings = [
        *deck.findings,
        *duplicate_ids(deck),
        *missing_wording(deck, printing),
        *check_player_counts(deck, players, printing),
    ]
    if deck.tables:
        findings += deck.game.check(deck)
    if layout:
        from cardkit.layout.checks import check_artwork

        of_layout = check_artwork(deck, list(printing or deck.languages))
        findings += of_layout if printing else map(gap_as_warning, of_layout)
    return in_order(findings)


def gap_as_warning(finding: Finding) -> Finding:
    """As with a card's wording, a gap in a layout stops only the printing of that language."""
    is_gap = finding.code == "missing-translation"
    return replace(finding, severity="warning") if is_gap else finding


def require_valid(deck: Deck, *, players: int | None = None) -> list[Finding]:
    """The deck's warnings, or CardkitError with every finding if it has errors."""
    findings = check(deck, players=players)
    if has_errors(findings):
        raise CardkitError(*findings)
    return findings
