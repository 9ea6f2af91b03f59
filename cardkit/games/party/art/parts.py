"""What a layout can take from the party game's own design."""

from cardkit.deck.model import Card
from cardkit.drawing.shapes import Box
from cardkit.games.party.art.icons import bubble, confetti, icon
from cardkit.games.party.cards import PointCard, bonus_name
from cardkit.games.party.settings import MAX_SWAPPED
from cardkit.i18n import _
from cardkit.layout.artwork import Artwork
from cardkit.layout.design.contract import Part, Slot, Value


def bonus_rule(bonus: str) -> str:
    return {
        "swap": _("Trade in up to {count} answer cards.").format(count=MAX_SWAPPED),
        "steal": _("Take 1 point from a neighbour."),
        "fallit": _("Worst answer drops to 1 point."),
    }[bonus]


def played_bonus(art: Artwork, card: Card | None) -> str | None:
    return card.bonus if isinstance(card, PointCard) and art.deck.rules["bonuses"] else None


def party_values(art: Artwork) -> dict[str, Value]:
    def name(card: Card | None, pile: str) -> str:
        return bonus_name(bonus) if (bonus := played_bonus(art, card)) else ""

    def rule(card: Card | None, pile: str) -> str:
        return bonus_rule(bonus) if (bonus := played_bonus(art, card)) else ""

    def pick(card: Card | None, pile: str) -> str:
        is_several = isinstance(card, PointCard) and card.pick > 1
        return _("Pick {count}").format(count=getattr(card, "pick", 1)) if is_several else ""

    return {
        "bonus.name": name,
        "bonus.rule": rule,
        "pick.text": pick,
        "deck.pictures": lambda card, pile: "yes" if art.style["pictures"] else "",
    }


def party_parts(art: Artwork) -> dict[str, Part]:
    def bonus(slot: Slot) -> None:
        if name := played_bonus(art, slot.card):
            slot.drawing.fit(icon(name, slot.colour or art.colours["bonus"]), slot.box)

    def speech(slot: Slot) -> None:
        box = slot.box._replace(height=max(slot.box.height - 5 * slot.scale, 0))
        outline = bubble(box, slot.scale, tail_right=slot.pile == "answer")
        slot.drawing.path(outline, fill=slot.colour or art.colours["paper"])

    def scattered(slot: Slot) -> None:
        colours = [slot.colour] if slot.colour else [art.colours[n] for n in ("bonus", "answer")]
        slot.drawing.place(confetti(Box(0, 0, *art.size), art.unit, colours * 3, []))

    return {"bonus": bonus, "bubble": speech, "confetti": scattered}
