"""Tabletop Simulator: sheets of cards, and a saved object with a deck for each pile."""

import json
import math
from collections.abc import Callable, Sequence
from pathlib import Path
from urllib.parse import quote

from PIL import Image

from cardkit import progress
from cardkit.findings import Json
from cardkit.i18n import _, language
from cardkit.printing import pdf, raster
from cardkit.printing.content import Tokens
from cardkit.printing.delivery import Delivery, as_png
from cardkit.printing.drawing import Drawing
from cardkit.printing.edition import Item, piles
from cardkit.printing.output import OutputFile

# At scale 1 a card on the table is about as tall as a poker card.
_UNIT_HEIGHT = 88
_SPACING = 3.0


def write_table(delivery: Delivery, items: Sequence[Item]) -> None:
    artwork = delivery.edition.artwork
    with language(delivery.lang):
        named = [(artwork.group_title(group), pile) for group, pile in piles(items).items()]
    for extra in () if delivery.request.is_part else delivery.edition.extras:
        if isinstance(extra, Tokens):
            tokens = [Item(piece, None, 1) for piece in extra.pieces]
            named += [(extra.title, pile) for pile in piles(tokens).values()]
    title = _("Writing {file}").format(file=delivery.stem.name)
    with progress.task(title, sum(len(pile) for _name, pile in named)) as advance:
        table = _Table(delivery, advance)
        objects = [
            table.deck(name or artwork.title, pile, (place - (len(named) - 1) / 2) * _SPACING)
            for place, (name, pile) in enumerate(named)
        ]
    saved = json.dumps({"SaveName": artwork.title, "ObjectStates": objects}, indent=1)
    delivery.output.add(OutputFile(delivery.path(".json"), "tts", delivery.lang), saved.encode())


class _Table:
    def __init__(self, delivery: Delivery, advance: Callable[[int], None]) -> None:
        self.delivery = delivery
        self.preset = delivery.request.preset
        self.advance = advance
        self.sheets = 0

    def deck(self, name: str, pile: Sequence[Item], x: float) -> Json:
        # A sheet has one back and one size of cell.
        alike: dict[object, list[Item]] = {}
        for item in pile:
            back = item.piece.back
            alike.setdefault((back and back.digest(), item.piece.front.size), []).append(item)
        scale = round(pile[0].piece.front.height / _UNIT_HEIGHT, 3)
        transform = {"posX": x, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
        transform |= {"scaleX": scale, "scaleY": 1, "scaleZ": scale}
        room = self.preset.columns * self.preset.rows - 1
        cards: list[Json] = []
        for items in alike.values():
            for start in range(0, len(items), room):
                cards += self._cards(items[start : start + room], transform)
        if len(cards) == 1:  # the game has no deck of one card
            return cards[0]
        return {
            "Name": "DeckCustom",
            "Nickname": name,
            "Transform": transform,
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": {key: each for card in cards for key, each in card["CustomDeck"].items()},
            "ContainedObjects": cards,
        }

    def _cards(self, items: Sequence[Item], transform: Json) -> list[Json]:
        sheet = self._sheet(items)
        return [
            {
                "Name": "Card",
                "Nickname": card.label(self.delivery.lang) if card else "",
                "Transform": transform,
                "Hands": True,
                "CardID": 100 * self.sheets + slot,
                "CustomDeck": {str(self.sheets): sheet},
            }
            for slot, (_piece, card, copies) in enumerate(items)
            for _copy in range(copies)
        ]

    def _sheet(self, items: Sequence[Item]) -> Json:
        """The last slot is what other players see of a card in a hand: here its back."""
        self.sheets += 1
        preset, first = self.preset, items[0].piece
        slots = len(items) + 1
        rows = min(preset.rows, max(2, math.ceil(math.sqrt(slots * preset.rows / preset.columns))))
        columns = max(2, math.ceil(slots / rows))
        width, height = first.front.size
        most = preset.most_pixels
        per_mm = min(preset.dpi / 25.4, most // columns / width, most // rows / height)
        cell = (round(width * per_mm), round(height * per_mm))
        drawings = [first.back or Drawing(width, height), *(item.piece.front for item in items)]
        images = raster.images(pdf.render(drawings, bleed=0), [cell] * len(drawings))
        back = next(images)
        sheet = Image.new("RGB", (columns * cell[0], rows * cell[1]), "white")
        sheet.paste(back, (sheet.width - cell[0], sheet.height - cell[1]))
        for slot, image in enumerate(images):
            sheet.paste(image, (slot % columns * cell[0], slot // columns * cell[1]))
            self.advance(1)
        # The game keeps pictures by their address, so a picture that changes needs a new name.
        name = f"{self.sheets:03d}-{self.delivery.code}"
        return {
            "FaceURL": self._stored(sheet, f"sheet-{name}.png", per_mm),
            "BackURL": self._stored(back, f"back-{name}.png", per_mm),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": False,
            "UniqueBack": False,
            "Type": 0,
        }

    def _stored(self, image: Image.Image, name: str, per_mm: float) -> str:
        delivery = self.delivery
        path = delivery.stem / name
        delivery.output.add(OutputFile(path, "image", delivery.lang), as_png(image, per_mm * 25.4))
        if base := delivery.request.image_url:
            return f"{base.rstrip('/')}/{quote(name)}"
        return "file:///" + Path(path).resolve().as_posix().lstrip("/")
