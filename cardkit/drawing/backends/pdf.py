"""Drawings as the pages of a PDF. ReportLab keeps the file, fonts and pictures in order."""

import io
import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from cardkit.drawing import photos
from cardkit.drawing.backends import reportlab_internals
from cardkit.drawing.backends.reportlab_internals import Pixels
from cardkit.drawing.colours import channels
from cardkit.drawing.outlines import figures, rect_path, segments
from cardkit.drawing.shapes import POINT, Drawing, Picture, Placed, Shape, Text
from cardkit.drawing.text.fonts import typeface
from cardkit.version import __version__

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
# A form is cut off at its box, and a part may draw anywhere.
_FORM_BOX = (-2000, -2000, 2000, 2000)


class Inks:
    """How colours and pictures go into the file: here as they are, in RGB."""

    def operator(self, colour: str, stroke: bool = False, text: bool = False) -> str:
        return _rgb_operator(colour, stroke)

    def fill(self, colour: str, path: str) -> str:
        return self.operator(colour)

    def pages(self, pages: Sequence[Drawing]) -> Sequence[Drawing]:
        """The pages as these inks need them."""
        return pages

    def pictures(self, scales: Mapping[Picture, float], dpi: int) -> Iterator[Pixels]:
        """Each picture in turn, for the scale at which it is shown."""
        for picture, scale in scales.items():
            image = photos.prepare(picture, scale, dpi)
            alpha = image.getchannel("A") if image.mode == "RGBA" else None
            colours = image.convert("RGB")
            yield Pixels(
                colours if photos.is_flat_art(picture, colours) else photos.as_jpeg(colours), alpha
            )

    def finish(self, canvas: Any) -> None:
        """Add what the file must say about its colours."""


def render(
    pages: Sequence[Drawing],
    title: str = "",
    lang: str = "en",
    *,
    inks: Inks | None = None,
    bleed: float | None = None,
    duplex: str | None = None,
    dpi: int = photos.DPI,
    advance: Callable[[int], None] = lambda steps: None,
) -> bytes:
    """With a `bleed`, each page is that much larger than its drawing, which is its TrimBox."""
    ascii85, rl_config.useA85 = rl_config.useA85, 0
    try:
        inks = inks or Inks()
        pages = inks.pages(pages)
        writer = _Writer(pages, title, lang, inks, dpi)
        writer.canvas.setViewerPreference("PrintScaling", "None")
        if duplex:
            writer.canvas.setViewerPreference("Duplex", duplex)
        for page in pages:
            writer.page(page, bleed)
            advance(1)
        writer.inks.finish(writer.canvas)
        data: bytes = writer.canvas.getpdfdata()
        return data
    finally:
        rl_config.useA85 = ascii85


class _Writer:
    def __init__(
        self, pages: Sequence[Drawing], title: str, lang: str, inks: Inks, dpi: int
    ) -> None:
        self.inks = inks
        self.canvas: Any = Canvas(
            io.BytesIO(),
            invariant=True,  # a fixed date and id, so that the same deck gives the same bytes
            pageCompression=True,
            initialFontName=reportlab_internals.registered(typeface("regular").main).fontName,
            lang=lang,
        )
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator(f"cardkit {__version__}")
        self.encoder = reportlab_internals.TextEncoder(self.canvas)
        self.uses: Counter[Drawing] = Counter()
        self.forms: dict[Drawing, str] = {}
        self.images: dict[Picture, tuple[str, str]] = {}
        self.scales: dict[Picture, float] = {}
        for page in pages:
            self._count(page)
        if self.scales:
            self._find_scales(pages)
        self.waiting = zip(self.scales, inks.pictures(self.scales, dpi), strict=True)
        # Children come before their parents, so no form is begun inside another.
        for drawing, count in self.uses.items():
            if count > 1 and drawing.items and not _is_slight(drawing):
                self._form(drawing)

    def page(self, page: Drawing, bleed: float | None) -> None:
        canvas, edge = self.canvas, bleed or 0
        width, height = (page.width + 2 * edge) / POINT, (page.height + 2 * edge) / POINT
        canvas.setPageSize((width, height))
        if bleed is not None:
            trim = edge / POINT
            canvas.setBleedBox((0, 0, width, height))
            canvas.setTrimBox((trim, trim, width - trim, height - trim))
        origin = figures(edge / POINT, height - edge / POINT)
        canvas.addLiteral(f"{1 / POINT:.7f} 0 0 {-1 / POINT:.7f} {origin} cm")
        if page.background:
            self._shape(Shape(rect_path(*page.box.inset(-edge - 1)), page.background))
        self._drawing(page)
        reportlab_internals.end_page(canvas)

    def _form(self, drawing: Drawing) -> None:
        name = f"P{len(self.forms)}"
        self.canvas.beginForm(name, *_FORM_BOX)
        self._items(drawing)
        reportlab_internals.end_form(self.canvas, name)
        self.forms[drawing] = name

    def _count(self, drawing: Drawing) -> None:
        if drawing not in self.uses:
            for item in drawing.items:
                if isinstance(item, Placed):
                    self._count(item.drawing)
                elif isinstance(item, Picture):
                    self.scales[item] = 0
        self.uses[drawing] += 1

    def _find_scales(self, pages: Sequence[Drawing]) -> None:
        """Each picture is stored once, for the largest size at which it is shown."""
        for page in dict.fromkeys(pages):
            for item, matrix in page.walk():
                if isinstance(item, Picture):
                    self.scales[item] = max(self.scales[item], math.hypot(*matrix[:2]))

    def _drawing(self, drawing: Drawing) -> None:
        if drawing in self.forms:
            self.canvas.doForm(self.forms[drawing])
        else:
            self._items(drawing)

    def _items(self, drawing: Drawing) -> None:
        add = self.canvas.addLiteral
        for item in drawing.items:
            if isinstance(item, Text):
                self._text(item)
            elif isinstance(item, Shape):
                self._shape(item)
            elif isinstance(item, Picture):
                self._picture(item)
            else:
                clip = f"{_outline(item.clip)} W n " if item.clip else ""
                add(f"q {clip}{_transform(item.matrix)}")
                self._drawing(item.drawing)
                add("Q")

    def _shape(self, shape: Shape) -> None:
        if not shape.fill and not shape.stroke:
            return
        code = [self.inks.fill(shape.fill, shape.path)] if shape.fill else []
        if shape.stroke:
            code += [self.inks.operator(shape.stroke, stroke=True), _pen(*shape[3:6])]
        paint = "S" if not shape.fill else "B" if shape.stroke else "f"
        code += [_outline(shape.path), paint + ("*" if shape.holes and shape.fill else "")]
        self.canvas.addLiteral(" ".join(code))

    def _text(self, text: Text) -> None:
        x, y, characters, font, size, colour, kerns = text
        code = f"BT {self.inks.operator(colour, text=True)} 1 0 0 -1 {x:.2f} {y:.2f} Tm"
        moves = iter(kerns)
        for name, codes in self.encoder.encode(characters, font):
            shown = _kerned(codes, moves) if kerns else f"<{codes.hex()}> Tj"
            code += f" {name} {size * POINT:.3f} Tf {shown}"
        self.canvas.addLiteral(code + " ET")

    def _picture(self, picture: Picture) -> None:
        while picture not in self.images:
            ready, pixels = next(self.waiting)
            name = f"I{len(self.images)}"
            self.images[ready] = (name, pixels.clip and f" {pixels.clip} W n")
            reportlab_internals.add_image(self.canvas, name, pixels)
        x, y, width, height = picture.box
        name, clip = self.images[picture]
        self.canvas.addLiteral(f"q {figures(width, 0, 0, -height, x, y + height)} cm{clip}")
        self.canvas.doForm(name)
        self.canvas.addLiteral("Q")


def _kerned(codes: bytes, moves: Iterator[float]) -> str:
    steps = (f"<{code:02x}>{figures(-1000 * next(moves, 0))}" for code in codes)
    return f"[{''.join(steps)}] TJ"


def _is_slight(drawing: Drawing) -> bool:
    """Whether it is one short shape, which is quicker to draw again than to look up."""
    first, *others = drawing.items
    return not others and isinstance(first, Shape) and len(first.path) < 200


@lru_cache(maxsize=16_384)
def _outline(path: str) -> str:
    return " ".join([f"{figures(*points)} {_OPERATORS[kind]}" for kind, points in segments(path)])


@lru_cache(maxsize=1024)
def _transform(matrix: tuple[float, ...]) -> str:
    turn = " ".join(f"{value:.6f}".rstrip("0").rstrip(".") for value in matrix[:4])
    return f"{turn} {figures(*matrix[4:])} cm"


@lru_cache(maxsize=256)
def _pen(line: float, dash: tuple[float, ...], cap: str) -> str:
    ends = int(cap == "round")
    return f"{figures(line)} w {ends} J {ends} j [{figures(*dash)}] 0 d"


@lru_cache(maxsize=1024)
def _rgb_operator(colour: str, stroke: bool) -> str:
    red, green, blue = (value / 255 for value in channels(colour))
    operator = f"{figures(red)} g" if red == green == blue else f"{figures(red, green, blue)} rg"
    return operator.upper() if stroke else operator
