"""What Guess Who prints: each face in a blue set, a red set and the secret cards."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from cardkit.deck.model import Card
from cardkit.games.guess_who.backs import back
from cardkit.games.guess_who.boards import flat_boards, score_track
from cardkit.games.guess_who.fronts import LEAST_PORTRAIT, Fronts
from cardkit.games.guess_who.leaflet import leaflet
from cardkit.games.guess_who.looks import Portrayal, portrayals
from cardkit.i18n import _, language, number
from cardkit.printing.artwork import Artwork
from cardkit.printing.colours import darker
from cardkit.printing.content import Extra, LeafletBlock, Piece
from cardkit.printing.drawing import Drawing, Size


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
        return Fronts(self, self._reader)

    @cached_property
    def _piles(self) -> list[_Pile]:
        blue, red, secret = (self.colours[name] for name in ("blue", "red", "secret"))
        size = self.size_of("secret_size" if "secret_size" in self.style.changed else "size")
        piles = [("blue", self.size, blue, blue), ("red", self.size, red, red)]
        if self.deck.rules["secrets"] == "one-pile":
            piles.append(("secret", size, secret, darker(secret, 0.72)))
        else:
            piles += [("secret-blue", size, secret, blue), ("secret-red", size, secret, red)]
        # The backs are no card's, so their faults must not be reported at one.
        card, self._card = self._card, None
        made = [_Pile(*pile[:3], back(self, *pile[1:])) for pile in piles]
        self._card = card
        return made

    def pieces(self, card: Card) -> Iterator[Piece]:
        portrayal = self._portrayals[card.file, card.row]
        sizes = dict.fromkeys(pile.size for pile in self._piles)
        layouts = {size: self._fronts.for_face(size, portrayal) for size in sizes}
        contents = {size: self._fronts.content(layouts[size], portrayal) for size in sizes}
        if any(each.fits and each.portrait_height < LEAST_PORTRAIT for each in layouts.values()):
            self._report_small_pictures()
        for pile in self._piles:
            front = self._fronts.framed(layouts[pile.size], contents[pile.size], pile.colour)
            yield Piece(front, pile.back, pile.group)

    def blanks(self) -> Iterator[Piece]:
        for pile in self._piles:
            layout = self._fronts.layout(pile.size, "", [])
            content = self._fronts.blank(layout)
            x, y, width, height = layout.window
            content.line(x, y + height, x + width, y + height, stroke=pile.colour, line=0.3)
            yield Piece(self._fronts.framed(layout, content, pile.colour), pile.back, pile.group)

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

    def _report_small_pictures(self) -> None:
        with language(self._reader):
            message = _(
                "Some pictures are less than {least} mm high, so small traits such as eye colour "
                "will be hard to see. Choose a larger size under [style], or write less on the "
                "cards."
            ).format(least=number(LEAST_PORTRAIT))
        self.report("warning", "small-picture", message, None, None)
