"""What the settings and columns of Scout are called in a form."""

from cardkit.deck.model import Deck
from cardkit.editing.settings.labels import Label
from cardkit.games.scout.cards import Pair
from cardkit.i18n import _


def labels(deck: Deck) -> dict[str, Label]:
    highest = max((card.high for card in deck.played(Pair)), default=0)
    return {
        "rules.starter": Label(
            _("Who begins a round"),
            values={"holder": _("Whoever has the lowest card"), "rotate": _("You take turns")},
        ),
        "rules.rounds": Label(_("Rounds in a game"), _("Leave it empty for one round a player.")),
        "rules.scout_and_show": Label(_("Scout & Shows for each player in a round")),
        "rules.hand_size": Label(
            _("Cards in hand at the start"), _("Leave it empty to deal the whole deck.")
        ),
        "rules.points_per_card": Label(_("Points for a captured card")),
        "rules.points_per_chip": Label(_("Points for a Scout chip")),
        "rules.penalty_per_card": Label(_("Points lost for a card in hand")),
        "colours.back_ground": Label(_("The backs")),
        "colours.back_text": Label(_("Text on the backs")),
        "colours.trim": Label(_("Stars")),
        **{f"colours.number_{n}": Label(str(n)) for n in range(1, highest + 1)},
        "columns.low": Label(_("Low number")),
        "columns.high": Label(_("High number")),
        "columns.skip_at": Label(_("Left out at"), _("Numbers of players, such as 2 or 3-4.")),
    }
