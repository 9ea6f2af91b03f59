"""Setting text and photos on a deck's drawings, with a finding for whatever goes wrong."""

from dataclasses import dataclass
from typing import Unpack

from cardkit.deck.model import SETTINGS_FILE, Card, Deck
from cardkit.deck.words import quoted
from cardkit.findings import Finding, Severity
from cardkit.i18n import _, current_language, language, listed, number
from cardkit.printing import fitting, photos
from cardkit.printing.drawing import Box, Drawing, Picture, Size
from cardkit.printing.files import BadFile
from cardkit.printing.fitting import Fitted, TextOptions, TextStyle
from cardkit.printing.fonts import Typeface, Weight, typeface
from cardkit.printing.outlines import Point, rect_path
from cardkit.printing.photos import Photo
from cardkit.printing.style import load_style


@dataclass(frozen=True)
class Options:
    ink_saver: bool = False
    # Only the findings are wanted, so pictures that are drawn from shapes may be left out.
    checking: bool = False
    # A print shop's card size, which takes the place of every size in the style.
    size: Size | None = None


class Studio:
    def __init__(self, deck: Deck, lang: str, options: Options | None = None) -> None:
        self.deck = deck
        self.lang = lang
        self.options = options or Options()
        self.ink_saver = self.options.ink_saver
        self.checking = self.options.checking
        self.style = load_style(deck, self.ink_saver)
        self.colours = self.style.colours
        self.title = deck.title_in(lang)
        self.size = self.size_of("size")
        self._card: Card | None = None
        self._faces: dict[Weight, Typeface] = {}
        self._findings: dict[object, Finding] = {}
        self._reader = current_language()

    @property
    def findings(self) -> list[Finding]:
        return [*self.style.findings, *self._findings.values()]

    def size_of(self, key: str) -> Size:
        """One of the style's card sizes, unless the print shop has its own."""
        size: Size = self.options.size or self.style[key]
        return size

    def face(self, weight: Weight) -> Typeface:
        if weight not in self._faces:
            bold = self.style["bold_font"] if weight != "regular" else None
            self._faces[weight] = typeface(weight, bold or self.style["font"])
        return self._faces[weight]

    def measure(self, text: str, box: Box, **options: Unpack[TextOptions]) -> Fitted:
        """How `write` would set the text. Nothing is drawn or reported."""
        style = TextStyle(**options)
        text = fitting.prepared(text, style)
        return fitting.fit(text, box, self.face(style.weight), style, self.lang)

    def write(
        self,
        drawing: Drawing,
        text: str,
        box: Box,
        *,
        card: Card | None = None,
        column: str | None = None,
        **options: Unpack[TextOptions],
    ) -> Fitted:
        """Fit the text to the box and draw it. TextStyle has the options and their defaults.

        A fault in the wording of the card being drawn is reported at its cell. For another cell
        give its `column`, and outside `pieces` the `card`. All else is reported at deck.toml.
        """
        style = TextStyle(**options)
        face = self.face(style.weight)
        shown = fitting.prepared(text, style)
        fitted = fitting.fit(shown, box, face, style, self.lang)
        fitting.draw(drawing, fitted, box, face, style)
        missing = face.missing(shown)
        if missing or not fitted.fits:
            card, column = self._origin(text, card, column)
            with language(self._reader):
                if missing:
                    self.report("error", "missing-glyph", _no_glyph(text, missing), card, column)
                if not fitted.fits:
                    message = _overflow(text, fitted, in_cell=card is not None)
                    self.report("error", "text-overflow", message, card, column)
        return fitted

    def label(
        self, drawing: Drawing, text: str, x: float, y: float, **options: Unpack[TextOptions]
    ) -> Fitted:
        """One line that needs no fitting, such as a numeral, with its middle at (x, y).

        With `align` left or right it starts or ends there.
        """
        options.setdefault("align", "centre")
        options.setdefault("valign", "middle")
        left = {"left": 0, "centre": 500, "right": 1000}[options["align"]]
        top = {"top": 0, "middle": 500, "bottom": 1000}[options["valign"]]
        return self.write(drawing, text, Box(x - left, y - top, 1000, 1000), **options)

    def photo(
        self,
        drawing: Drawing,
        name: str,
        box: Box,
        *,
        focus: str = "",
        whole: bool = False,
        radius: float = 0,
        ground: str = "#ffffff",
        card: Card | None = None,
    ) -> bool:
        """Draw the picture that an `image` cell names, cropped to fill the box or else `whole`.

        A bad picture or `focus` cell is reported at the card, and then the answer is False.
        """
        card = card or self._card
        with language(self._reader):
            column = "image"
            try:
                photo = photos.open_photo(self.deck.folder, name)
                column = "focus"
                point, zoom = photos.parse_focus(focus)
            except BadFile as problem:
                self.report("error", problem.code, str(problem), card, column)
                return False
        part = Drawing() if radius else drawing
        self._picture(part, photo, box, ground, card, whole, point, zoom)
        if radius:
            drawing.place(part, clip=rect_path(*box, radius))
        return True

    def report(
        self, severity: Severity, code: str, message: str, card: Card | None, column: str | None
    ) -> None:
        """One finding for each cell and kind of fault, however often the card is drawn."""
        if card is None:
            self._findings[message] = Finding(severity, code, message, SETTINGS_FILE)
        else:
            make = card.error if severity == "error" else card.warning
            key = (code, card.file, card.row, column)
            self._findings.setdefault(key, make(code, message, column))

    def _picture(
        self,
        drawing: Drawing,
        photo: Photo,
        box: Box,
        ground: str,
        card: Card | None = None,
        whole: bool = False,
        focus: Point = (0.5, 0.5),
        zoom: float = 1,
    ) -> None:
        if whole:
            scale = min(box.width / photo.width, box.height / photo.height)
            width, height = photo.width * scale, photo.height * scale
            x, y = box.x + (box.width - width) / 2, box.y + (box.height - height) / 2
            box = Box(x, y, width, height)
        if min(box.width, box.height) <= 0:
            return
        picture = Picture(photo, box, focus, zoom, ground)
        drawing.items.append(picture)
        if (dpi := round(photos.resolution(picture))) < photos.LEAST_DPI:
            with language(self._reader):
                message = _(
                    "{name} has only {dpi} dpi at its printed size and will look blurred. "
                    "Use a larger picture, with at least {least} dpi."
                ).format(name=quoted(photo.path.name), dpi=dpi, least=photos.LEAST_DPI)
            self.report("warning", "low-resolution", message, card, "image")

    def _origin(
        self, text: str, card: Card | None, column: str | None
    ) -> tuple[Card | None, str | None]:
        owner = card or self._card
        if owner and column:
            return owner, column
        wording = owner.wording.get(self.lang) if owner else ""
        if wording and wording.casefold() in text.casefold():
            return (owner, self.lang) if text != self.title or text == wording else (None, None)
        return card, None


def _no_glyph(text: str, missing: list[str]) -> str:
    if any(len(characters) > 1 for characters in missing):
        message = _(
            "{signs} in {text} cannot be printed. Flags, skin tones and joined emoji are made of "
            "several signs: use a single, plain emoji."
        )
    else:
        message = _(
            "{signs} in {text} cannot be printed with the deck's fonts. Write it another way, or "
            "name a font that has it under [style] in deck.toml."
        )
    signs = [
        sign
        if len(sign) > 1
        else f"{sign if sign.isprintable() else ''} (U+{ord(sign):04X})".strip()
        for sign in missing[:5]
    ]
    return message.format(signs=listed(signs), text=quoted(text, 40))


def _overflow(text: str, fitted: Fitted, in_cell: bool) -> str:
    if not in_cell:
        message = _(
            "{text} does not fit its place, even at {size} pt. If the text is yours, shorten it; "
            "if not, choose a larger card size or a narrower font under [style]."
        )
    elif fitted.wide_word and fitted.share >= 1:
        text = fitted.wide_word
        message = _(
            "{text} is too wide for the card, even at {size} pt. Shorten it, or put a space or a "
            "hyphen where it may be divided."
        )
    else:
        message = _(
            "{text} does not fit on the card, even at {size} pt. Shorten it to about {count} "
            "characters, use fewer lines, or choose a larger card size."
        )
    count = max(1, int(len(text) * fitted.share * 0.95))
    size = number(fitted.size, 1 if fitted.size % 1 else 0)
    return message.format(text=quoted(text, 40), size=size, count=number(count))
