"""The front of a card, or a place on a flat board: a picture, a name and what is written."""

from collections.abc import Sequence
from typing import NamedTuple

from cardkit.deck.words import quoted
from cardkit.games.guess_who.looks import Portrayal
from cardkit.games.guess_who.portrait.figure import PORTRAIT, portrait
from cardkit.i18n import _, language, number
from cardkit.printing.artwork import Artwork
from cardkit.printing.colours import WHITE
from cardkit.printing.drawing import SAFE, Box, Drawing, Size
from cardkit.printing.fitting import Fitted, TextOptions
from cardkit.printing.outlines import rect_path

# The card that the measures below are for.
USUAL = Size(38, 52)
LEAST_POINTS = 5.0
# Below this height in millimetres an iris is under 1.5 mm, and its colour is hard to tell.
LEAST_PORTRAIT = 18.0
_FRAME = 2.0
_NAME_HEIGHT = 5.2
# How much of the picture's height written traits may take.
_WRITTEN_SHARE = 0.42


class Words(NamedTuple):
    text: str
    box: Box
    options: TextOptions
    fitted: Fitted


class Layout(NamedTuple):
    size: Size
    panel: Box
    window: Box
    name: Words
    written: Words | None

    @property
    def fits(self) -> bool:
        return self.name.fitted.fits and (self.written is None or self.written.fitted.fits)

    @property
    def portrait_height(self) -> float:
        return min(self.window.height, self.window.width * PORTRAIT.height / PORTRAIT.width)


def unit_of(size: Size) -> float:
    """What a millimetre on the usual card comes to on this one."""
    return min(size.width / USUAL.width, size.height / USUAL.height)


class Fronts:
    def __init__(self, art: Artwork, reader: str) -> None:
        """`reader` is the language of findings."""
        self._art = art
        self._reader = reader
        self._portraits: dict[object, Drawing] = {}

    def layout(self, size: Size, name: str, lines: Sequence[str], cut: bool = True) -> Layout:
        """What is not `cut` out needs no safe zone and only a thin frame."""
        unit = unit_of(size)
        frame = max(_FRAME * unit, 1.5) if cut else 0.7 * unit
        margin = max(frame + 0.9 * unit, SAFE if cut else 0)
        panel = Box(0, 0, *size).inset(frame)
        width, bottom = size.width - 2 * margin, size.height - margin
        gap = min(margin - frame, 1.1 * unit)

        written = None
        mark = self._mark_width(unit) if cut else 0
        named = self._name(name, Box(margin + mark, bottom, width - 2 * mark, 0), unit)
        if lines:
            most = (named.box.y - gap - frame) * _WRITTEN_SHARE
            written = self._written(lines, Box(margin, bottom - most, width, most), unit)
            named = named._replace(box=named.box._replace(y=written.box.y - named.box.height))
        window = panel._replace(height=max(named.box.y - gap - frame, 1))
        return Layout(size, panel, window, named, written)

    def for_face(self, size: Size, portrayal: Portrayal, cut: bool = True) -> Layout:
        lang = self._art.lang
        return self.layout(size, portrayal.face.label(lang), portrayal.written(lang), cut)

    def content(self, layout: Layout, portrayal: Portrayal) -> Drawing:
        """All that lies inside the frame, which is the same in every pile."""
        art, face = self._art, portrayal.face
        content, picture = self.blank(layout), Drawing()
        if not face.image:
            self._portrait(picture, layout, portrayal)
        else:
            art.photo(picture, face.image, layout.window, focus=face.focus, card=face)
        content.place(picture, clip=_rounded(layout))
        if art.ink_saver and not face.image:
            x, y, width, height = layout.window
            content.line(x, y + height, x + width, y + height, stroke="#8c8c8c", line=0.15)
        name, written = layout.name, layout.written
        art.write(content, name.text, name.box, card=face, column=art.lang, **name.options)
        if written and written.fitted.fits:
            column = face.header_of(portrayal.undrawn[0][0].header)
            for (trait, _value), line in zip(
                portrayal.undrawn, portrayal.written(art.lang), strict=True
            ):
                if art.face("bold").missing(line):
                    column = face.header_of(trait.header)
            art.write(
                content, written.text, written.box, card=face, column=column, **written.options
            )
        elif written:
            self._report_overflow(portrayal)
        return content

    def blank(self, layout: Layout) -> Drawing:
        content = Drawing()
        content.path(_rounded(layout), fill=self._art.colours["paper"])
        return content

    def framed(self, layout: Layout, content: Drawing, colour: str) -> Drawing:
        """A card. The frame alone reaches its edge, so no edge tells one face from another."""
        art, unit = self._art, unit_of(layout.size)
        front = Drawing(*layout.size, WHITE if art.ink_saver else colour)
        front.place(content)
        if art.ink_saver:
            front.path(_rounded(layout), stroke=colour, line=0.7 * unit)
        if width := self._mark_width(unit):
            name, height = layout.name.box, min(layout.name.box.height, 3.2 * unit)
            box = Box(name.x - width, name.y + (name.height - height) / 2, width - 0.3, height)
            art.mark(front, box, art.colours["text"])
        return front

    def _mark_width(self, unit: float) -> float:
        return max(5 * unit, 4.5) if self._art.style["mark"] else 0

    def _name(self, name: str, foot: Box, unit: float) -> Words:
        """On one line if it stays large there; else on two or three, which take from the picture."""
        points = max(self._art.style["name_points"] * unit, LEAST_POINTS + 2)
        usual = max(_NAME_HEIGHT * unit * points / (12.5 * unit), 2.6)
        smaller = max(points * 0.66, LEAST_POINTS + 1)
        for size, least, lines in ((points, smaller, 1), (smaller, LEAST_POINTS, 3)):
            options = self._options(size, least) | TextOptions(weight="black", max_lines=lines)
            room = usual if lines == 1 else max(usual * 1.3, 5.9)
            fitted = self._art.measure(name, foot._replace(height=room), **options)
            if fitted.fits and (lines > 1 or fitted.lines == [name]):
                break
        height = min(room, max(usual, fitted.height + 0.01))
        return Words(name, foot._replace(y=foot.y - height, height=height), options, fitted)

    def _written(self, lines: Sequence[str], room: Box, unit: float) -> Words:
        """A line for each trait where that can be read; else running on."""
        points = max(7 * unit, LEAST_POINTS + 1)
        for joint, least in (("\n", max(points * 0.85, LEAST_POINTS)), (" · ", LEAST_POINTS)):
            text, options = joint.join(lines), self._options(points, least)
            fitted = self._art.measure(text, room, **options)
            if fitted.fits and (len(fitted.lines) == len(lines) <= 3 or len(lines) == 1):
                break
        height = min(room.height, fitted.height + 0.01)
        box = room._replace(y=room.y + room.height - height, height=height)
        return Words(text, box, options, fitted)

    def _options(self, size: float, least: float) -> TextOptions:
        return TextOptions(
            size=size,
            min_size=least,
            weight="bold",
            colour=self._art.colours["text"],
            align="centre",
            valign="middle",
            leading=1.08,
        )

    def _portrait(self, picture: Drawing, layout: Layout, portrayal: Portrayal) -> None:
        art, window = self._art, layout.window
        if art.checking:
            return
        if portrayal.look not in self._portraits:
            self._portraits[portrayal.look] = portrait(portrayal.look, plain=art.ink_saver)
        figure = self._portraits[portrayal.look]
        if figure.background:
            picture.rect(*window, fill=figure.background)
        # Room to spare in a tall window goes mostly above the head.
        spare = min((window.height - layout.portrait_height) * 0.4, layout.portrait_height * 0.15)
        picture.place(
            figure,
            window.x + window.width / 2,
            window.y + window.height - spare,
            scale=layout.portrait_height / PORTRAIT.height,
            anchor=(PORTRAIT.width / 2, PORTRAIT.height),
            clip=rect_path(*window),
        )

    def _report_overflow(self, portrayal: Portrayal) -> None:
        art, face = self._art, portrayal.face
        lines = portrayal.written(art.lang)
        longest = max(range(len(lines)), key=lambda index: len(lines[index]))
        with language(self._reader):
            message = _(
                "The traits that must be written on the card of {name} do not fit, even at {size} "
                "pt. Shorten {text}, leave a column out with traits = […] in deck.toml, or choose "
                "a larger size under [style]."
            ).format(
                name=quoted(face.label(art.lang), 40),
                size=number(LEAST_POINTS),
                text=quoted(lines[longest], 40),
            )
        column = face.header_of(portrayal.undrawn[longest][0].header)
        art.report("error", "text-overflow", message, face, column)


def _rounded(layout: Layout) -> str:
    return rect_path(*layout.panel, 1.8 * unit_of(layout.size))
