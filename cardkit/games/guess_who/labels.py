"""What the settings and columns of Guess Who are called in a form."""

from cardkit.deck.model import Deck
from cardkit.editing.settings.labels import Label
from cardkit.i18n import _


def labels(deck: Deck) -> dict[str, Label]:
    return {
        "rules.wins": Label(_("Rounds to win")),
        "rules.starter": Label(
            _("Who begins a round"),
            values={"youngest": _("Always the youngest"), "alternate": _("You take turns")},
        ),
        "rules.secrets": Label(
            _("The secret cards"),
            values={"one-pile": _("One pile for both"), "independent": _("A pile each")},
        ),
        "colours.blue": Label(_("One player's cards")),
        "colours.red": Label(_("The other player's cards")),
        "colours.secret": Label(_("The secret cards")),
        "columns.notes": Label(_("Notes")),
    }
