"""What the settings and columns of the party game are called in a form."""

from cardkit.deck.model import Deck
from cardkit.editing.settings.labels import Label
from cardkit.games.party.cards import BONUS, bonus_name
from cardkit.i18n import _


def labels(deck: Deck) -> dict[str, Label]:
    return {
        "rules.point_limit": Label(_("Points to win")),
        "rules.hand_total": Label(_("Cards in hand at the start")),
        "rules.guest": Label(
            _("The Secret Guest"),
            values={"auto": _("Joins when there are three"), "off": _("Never")},
        ),
        "rules.teams": Label(
            _("Play in pairs"),
            values={"auto": _("With more than seven people"), "on": _("Always"), "off": _("Never")},
        ),
        "rules.betting": Label(_("Players may bet a point on an extra answer")),
        "rules.bonuses": Label(_("Play with the bonuses on the point cards")),
        "rules.reshuffle": Label(_("Shuffle the used answers when the pile is empty")),
        "rules.judge_spread": Label(
            _("How much answers differ in quality"),
            _("At 0, all cards without a rating are equally good."),
            is_assumption=True,
        ),
        "rules.minutes_per_round": Label(_("Minutes that a round takes"), is_assumption=True),
        "colours.accent": Label(_("Point cards")),
        "colours.answer": Label(_("Answer cards")),
        "colours.bonus": Label(_("Bonuses")),
        "style.confetti": Label(_("Confetti on the backs")),
        "style.pictures": Label(_("Show the cards' pictures")),
        "columns.bonus": Label(_("Bonus"), values={key: bonus_name(key) for key in BONUS.choices}),
        "columns.pick": Label(_("Answers to pick"), _("Empty: one for each ___.")),
        "columns.rating": Label(_("Rating"), _("From 1 to 5, for playtests.")),
        "columns.only_in": Label(_("Only in"), _("Such as da or sv.")),
        "tables.points": Label("", _("Write ___ where an answer goes, or ask a question.")),
    }
