"""What the settings and columns of a deck with no rules are called in a form."""

from cardkit.deck.model import Deck
from cardkit.editing.settings.labels import Label
from cardkit.games.cards.art.artwork import ARTWORK
from cardkit.i18n import _
from cardkit.layout.typesetter import Options


def labels(deck: Deck) -> dict[str, Label]:
    """Each pile's colour goes by the pile's name."""
    art = ARTWORK(deck, deck.languages[0], Options(checking=True))
    piles: dict[str, list[str]] = {}
    for pile in art.pile_names() if art.pile_names()[1:] else ():
        piles.setdefault(art.colour_name(pile), []).append(art.pile_title(pile))
    return {
        **{f"colours.{name}": Label(", ".join(titles)) for name, titles in piles.items()},
        "columns.pile": Label(_("Pile")),
        "own_columns.title": Label(_("Title")),
        "own_columns.text": Label(_("Text")),
    }
