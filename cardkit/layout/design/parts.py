"""The parts that a layout can place in every game."""

from dataclasses import replace
from functools import partial

from cardkit.drawing.colours import WHITE, contrast, mix
from cardkit.drawing.outlines import rect_path
from cardkit.drawing.shapes import BLEED, Drawing
from cardkit.layout.design.contract import Designable, Part, Slot
from cardkit.layout.design.elements import ink_on
from cardkit.layout.design.geometry import aligned

_SMALL_PRINT_CONTRAST = 4.5


def shared_parts(art: Designable) -> dict[str, Part]:
    parts = {"standard": _standard, "footer": _footer, "logo": _logo, "mark": _mark}
    return {name: partial(draw, art) for name, draw in parts.items()}


def place_card(slot: Slot, card: Drawing) -> None:
    """A whole side: over all the card and its bleed, or else as large as its box allows."""
    whole = Drawing(*card.size)
    whole.rect(*card.box.inset(-BLEED), fill=card.background or WHITE)
    whole.place(card)
    if not slot.has_box or all(abs(a - b) < 0.05 for a, b in zip(slot.box, card.box, strict=True)):
        slot.drawing.place(whole)
    elif scale := min(slot.box.width / card.width, slot.box.height / card.height):
        shown = aligned(slot.box, card.width * scale, card.height * scale, "centre", "middle")
        slot.drawing.fit(whole, slot.box, clip=rect_path(*shown, 2 * scale))


def _standard(art: Designable, slot: Slot) -> None:
    is_front = slot.side == "front"
    piece = art.standard_piece(slot.card if is_front else None, slot.pile)
    if side := piece.front if is_front else piece.back:
        place_card(slot, side)


def _small_print(art: Designable, slot: Slot) -> str:
    ink = ink_on(art, slot.ground)
    ground = slot.ground
    faint = mix(ink, ground, 0.35)
    return slot.colour or (faint if contrast(faint, ground) >= _SMALL_PRINT_CONTRAST else ink)


def _footer(art: Designable, slot: Slot) -> None:
    if card := slot.card:
        card = replace(card, set=art.cells.get(card, "set").text or card.set)
        # `footer` finds its place and the ground for a mark from the drawing.
        side = Drawing(*art.pile_size(slot.pile), slot.ground)
        least = slot.box._replace(y=slot.box.y + min(slot.box.height - 2.2, 0) / 2)
        box = least._replace(height=max(slot.box.height, 2.2)) if slot.has_box else None
        art.footer(side, card, _small_print(art, slot), box)
        slot.drawing.items += side.items


def _logo(art: Designable, slot: Slot) -> None:
    if logo := art.style["logo"]:
        scale = min(slot.box.width / logo.width, slot.box.height / logo.height)
        box = aligned(slot.box, logo.width * scale, logo.height * scale, "centre", "middle")
        art.place_photo(slot.drawing, logo, box)


def _mark(art: Designable, slot: Slot) -> None:
    slot.drawing.background = slot.ground
    art.mark(slot.drawing, slot.box, _small_print(art, slot))
