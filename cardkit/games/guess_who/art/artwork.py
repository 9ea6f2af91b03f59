"""What Guess Who prints: each face in a blue set, a red set and the secret cards."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from cardkit.deck.model import Card
from cardkit.drawing.colours import mix
from cardkit.drawing.shapes import Drawing, Size
from cardkit.games.guess_who.appearance.portrayal import Portrayal, portrayals
from cardkit.games.guess_who.art.backs import back
from cardkit.games.guess_who.art.boards import flat_boards, score_track
from cardkit.games.guess_who.art.fronts import Fronts
from cardkit.games.guess_who.art.leaflet import leaflet
from cardkit.i18n import _
from cardkit.layout.artwork import Artwork
from cardkit.layout.content import Extra, LeafletBlock, Piece
from cardkit.layout.design.contract import Part, Slot, Value
from cardkit.layout.photo_frame import photo_frame


class _Pile(NamedTuple):
    group: str
    size: Size
    colour: str
    back: Drawing


class GuessWhoArtwork(Artwork):
    @cached_property
    def _portrayals(self) -> dict[tuple[str, int], Portrayal]:
        return {(each.face.file, each.face.row): each for each in portrayals(self.deck)}

    @cached_property
    def _fronts(self) -> Fronts:
        return Fronts(self, self._reader, self._designed_shape)

    @cached_property
    def _measuring(self) -> "_Measuring":
        return _Measuring(self.deck, self.lang, self.options._replace(checking=True, pile=""))

    def _designed_shape(self, face: Card) -> float | None:
        return self._measuring.shape_of(face) if self.designer.is_needed else None

    @cached_property
    def _piles(self) -> list[_Pile]:
        blue, red, secret = (self.colours[name] for name in ("blue", "red", "secret"))
        size = self.size_of("secret_size" if "secret_size" in self.style.changed else "size")
        piles = [("blue", self.size, blue, blue), ("red", self.size, red, red)]
        if self.deck.rules["secrets"] == "one-pile":
            piles.append(("secret", size, secret, mix(self.colours["text"], blue, 0.35)))
        else:
            piles += [("secret-blue", size, secret, blue), ("secret-red", size, secret, red)]
        return [_Pile(*pile[:3], back(self, *pile[1:], self._reader)) for pile in piles]

    def pieces(self, card: Card) -> Iterator[Piece]:
        portrayal = self._portrayals[card.file, card.row]
        sizes = dict.fromkeys(pile.size for pile in self._piles)
        layouts = {size: self._fronts.layout(size, portrayal) for size in sizes}
        contents = {size: self._fronts.content(layouts[size], portrayal) for size in sizes}
        for pile in self._piles:
            front = self._fronts.framed(layouts[pile.size], contents[pile.size], pile.colour)
            yield Piece(front, pile.back, pile.group)

    def blanks(self) -> Iterator[Piece]:
        for pile in self._piles:
            yield Piece(self._fronts.blank(pile.size, pile.colour), pile.back, pile.group)

    def pile_names(self) -> list[str]:
        return [pile.group for pile in self._piles]

    def piles_of(self, card: Card) -> list[str]:
        return self.pile_names()

    def pile_size(self, pile: str) -> Size:
        return next((each.size for each in self._piles if each.group == pile), self.size)

    def pile_colour(self, pile: str) -> str:
        colours = (each.colour for each in self._piles if each.group == pile)
        return next(colours, self.colours["accent"])

    def parts(self) -> Mapping[str, Part]:
        def portrait(slot: Slot) -> None:
            if card := slot.card:
                self._fronts.likeness(slot.drawing, slot.box, self._portrayals[card.file, card.row])

        return {**super().parts(), "portrait": portrait}

    def values(self) -> Mapping[str, Value]:
        def traits(card: Card | None, pile: str) -> str:
            return " · ".join(self._written(card)) if card else ""

        return {**super().values(), "traits.written": traits}

    def essentials(self, card: Card) -> Iterable[Sequence[str]]:
        written = [("traits.written",)] if self._written(card) else []
        return [("name",), ("portrait", "image"), *written]

    def _written(self, card: Card) -> Sequence[str]:
        """The traits that the picture cannot show."""
        return self._portrayals[card.file, card.row].written(self.lang)

    def group_title(self, group: str) -> str:
        return {
            "blue": _("Blue cards"),
            "red": _("Red cards"),
            "secret": _("Secret cards"),
            "secret-blue": _("Blue's secret cards"),
            "secret-red": _("Red's secret cards"),
        }.get(group, group)

    def leaflet(self) -> Iterable[LeafletBlock]:
        return leaflet(self, list(self._portrayals.values()))

    def extras(self) -> Iterator[Extra]:
        named = [each for each in self._portrayals.values() if each.face.wording.get(self.lang)]
        yield from flat_boards(self, self._fronts, named)
        if self.deck.rules["wins"] > 1 and not self.deck.expansion:
            yield score_track(self)


class _Measuring(GuessWhoArtwork):
    """Draws blue cards only to see what shape the deck's own design gives their photos."""

    @cached_property
    def _shapes(self) -> dict[tuple[str, int], float | None]:
        return {}

    def shape_of(self, face: Card) -> float | None:
        if (key := (face.file, face.row)) not in self._shapes:
            frame = photo_frame(self, face)
            self._shapes[key] = frame.shape if frame else None
        return self._shapes[key]

    def piles_of(self, card: Card) -> list[str]:
        return ["blue"]

    def _designed_shape(self, face: Card) -> None:
        return None


ARTWORK = GuessWhoArtwork
