"""What the settings and columns of Go Fish are called in a form."""

from cardkit.deck.model import Deck
from cardkit.editing.settings.labels import Label
from cardkit.games.go_fish.cards import NO_CREATURE
from cardkit.i18n import _, pgettext


def labels(deck: Deck) -> dict[str, Label]:
    variants: dict[object, str] = {
        "classic": _("Classic: ask again when you get cards"),
        "simple": _("Simple: one question a turn"),
        "quick": _("Quick: ends when a hand is empty"),
        "quartets": _("Quartets: ask for one named card"),
    }
    return {
        "rules.variant": Label(_("Way to play"), values=variants),
        "rules.set_size": Label(_("Cards alike to collect")),
        "rules.ask": Label(
            _("Whom you may ask"),
            values={"anyone": _("Anyone"), "left": _("The player on your left")},
        ),
        "rules.ask_unheld": Label(_("You may ask for a card of a kind that you do not hold")),
        "rules.points_per_set": Label(
            _("Points for what you lay down"),
            values={1: _("One point each time"), "cards": _("One point for each card")},
        ),
        "rules.rounds": Label(pgettext("go-fish", "Rounds in a game")),
        "colours.sea": Label(_("The backs")),
        "colours.back_text": Label(_("Text on the backs")),
        "style.crop": Label(_("Crop pictures to fill their frame")),
        "columns.creature": Label(_("Sea creature"), _("Empty: it follows the name."), _pictures()),
    }


def _pictures() -> dict[object, str]:
    return {
        "whale": _("Whale"),
        "shark": _("Shark"),
        "octopus": _("Octopus"),
        "crab": _("Crab"),
        "starfish": _("Starfish"),
        "seahorse": _("Seahorse"),
        "turtle": _("Turtle"),
        "jellyfish": _("Jellyfish"),
        "clownfish": _("Clownfish"),
        "seal": _("Seal"),
        "penguin": _("Penguin"),
        "eel": _("Eel"),
        "clam": _("Clam"),
        "pufferfish": _("Pufferfish"),
        "snail": _("Snail"),
        "coral": _("Coral"),
        "sailboat": _("Sailing boat"),
        "ferry": _("Ferry"),
        "submarine": _("Submarine"),
        "rowboat": _("Rowing boat"),
        "bucket": _("Bucket"),
        "ball": _("Beach ball"),
        "ice-cream": _("Ice cream"),
        "parasol": _("Parasol"),
        "chest": _("Treasure chest"),
        "anchor": _("Anchor"),
        "map": _("Treasure map"),
        "flag": _("Pirate flag"),
        "sun": _("Sun"),
        "rain": _("Rain"),
        "rainbow": _("Rainbow"),
        "moon": _("Moon"),
        NO_CREATURE: _("No creature"),
    }
