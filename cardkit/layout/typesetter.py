"""Setting text and photos on a deck's drawings, with a finding for whatever goes wrong."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Unpack

from cardkit.deck.model import SETTINGS_FILE, Card, Deck
from cardkit.drawing import photos
from cardkit.drawing.outlines import Point, rect_path
from cardkit.drawing.shapes import POINT, Box, Drawing, Photo, Picture, Size
from cardkit.drawing.text import fitting
from cardkit.drawing.text.fitting import Fitted, TextOptions, TextStyle
from cardkit.drawing.text.fonts import Typeface, Weight
from cardkit.drawing.text.rich import ICON_HEIGHT, Face, RichFace
from cardkit.findings import Finding, Severity, quoted, warning
from cardkit.i18n import _, current_language, language
from cardkit.layout import text_findings
from cardkit.layout.font_settings import DeckFonts
from cardkit.layout.icons import Icons
from cardkit.layout.marked_text import Fault, marked_text
from cardkit.layout.style import load_style
from cardkit.markup import has_marks
from cardkit.sheets.deck_files import BadFile


class Options(NamedTuple):
    ink_saver: bool = False
    # Only the findings are wanted, so pictures that are drawn from shapes may be left out.
    checking: bool = False
    # A print shop's card size, which takes the place of every size in the style.
    size: Size | None = None
    # The pile whose own style is in force, if any.
    pile: str = ""


class Typesetter:
    def __init__(self, deck: Deck, lang: str, options: Options | None = None) -> None:
        self.deck = deck
        self.lang = lang
        self.options = options or Options()
        self.ink_saver = self.options.ink_saver
        self.checking = self.options.checking
        self.style = load_style(deck, self.ink_saver, lang, self.options.pile)
        self.colours = self.style.colours
        self.title = deck.title_in(lang)
        self.size = self.size_of("size")
        self._card: Card | None = None
        self.fonts = DeckFonts(deck.folder, self.style.values)
        self.icons = Icons(deck, self.style["icons"])
        self._findings: dict[object, Finding] = {}
        self._borrowed: dict[Path, set[str]] = {}
        self._reader = current_language()

    @property
    def findings(self) -> list[Finding]:
        with language(self._reader):
            uneven = [
                warning("font-fallback", text_findings.borrowed(font.name, letters), SETTINGS_FILE)
                for font, letters in self._borrowed.items()
            ]
        return [*self.style.findings, *uneven, *self._findings.values()]

    @cached_property
    def draws_text(self) -> bool:
        """Text is always fitted. A check draws it only for those that look at the drawing."""
        style, options = self.style, self.options
        is_inspected = options.size or options.pile or style.own_sizes
        return bool(is_inspected or style.layouts or style.piles or not self.checking)

    def size_of(self, key: str) -> Size:
        """One of the style's card sizes, unless the print shop has its own."""
        size: Size = self.options.size or self.style[key]
        return size

    def face(self, weight: Weight) -> Typeface:
        return self.fonts.face("", weight, False)

    def measure(self, text: str, box: Box, **options: Unpack[TextOptions]) -> Fitted:
        """How `write` would set the text. Nothing is drawn or reported."""
        style = TextStyle(**options)
        shown, face, _faults = self._prepared(self._typed(text, self._card), style, None)
        return _readable(fitting.fit(shown, box, face, style, self.lang), face)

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
        typed = self._typed(text, card or self._card)
        shown, face, faults = self._prepared(typed, style, column)
        fitted = fitting.fit(shown, box, face, style, self.lang)
        if self.draws_text:
            fitting.draw(drawing, fitted, box, face, style)
        fitted = _readable(fitted, face)
        for run, part in face.parts(shown) if isinstance(face, RichFace) else [(shown, face)]:
            if isinstance(part, Drawing):
                scale = ICON_HEIGHT * fitted.size * POINT / part.height
                for icon in (item for item in part.items if isinstance(item, Picture)):
                    self._check_picture(icon, *self._origin(text, card, column), scale)
            elif letters := part.borrowed(run):
                self._borrowed.setdefault(self.fonts.file_of(part), set()).update(letters)
        missing = face.missing(shown)
        is_unseen = bool(text.strip()) and not "".join(fitted.lines).strip()
        if missing or is_unseen or faults or not fitted.fits:
            card, column = self._origin(text, card, column)
            with language(self._reader):
                for fault in faults:
                    self.report(*fault, card, column)
                if missing:
                    message = text_findings.unprintable(text, missing)
                    self.report("error", "missing-glyph", message, card, column)
                if is_unseen and card:
                    self.report("error", "empty-cell", text_findings.unseen(), card, column)
                if not fitted.fits:
                    message = text_findings.overflow(text, fitted, in_cell=card is not None)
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
        ground: str | None = "#ffffff",
        card: Card | None = None,
    ) -> bool:
        """Draw the picture that an `image` cell names, cropped to fill the box or else `whole`.

        Where it is see-through it shows `ground`, or with None whatever lies under it.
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

    def is_cut_out(self, name: str) -> bool:
        """Whether the picture is see-through somewhere. `photo` reports one that cannot be used."""
        try:
            return photos.open_photo(self.deck.folder, name).is_see_through
        except BadFile:
            return False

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

    def _typed(self, text: str, card: Card | None) -> str:
        """A card's wording is plain, so its markup is fetched here."""
        if card and card.wording.marked and text == card.wording.get(self.lang):
            return card.wording.typed(self.lang)
        return text

    def _prepared(
        self, text: str, style: TextStyle, column: str | None
    ) -> tuple[str, Face, Sequence[Fault]]:
        """The text as it is fitted, the face to set it in, and the faults in its font or markup."""
        markup = style.markup
        if markup is None:
            markup = self.style["markup"] and column not in ("id", "set") and text != self.title
        if not style.font and not (markup and has_marks(text)):
            return (
                fitting.prepared(text, style),
                self.fonts.face("", style.weight, style.italic),
                (),
            )
        with language(self._reader):
            try:
                face = self.fonts.face(style.font, style.weight, style.italic)
            except BadFile as problem:
                shown, fallback, faults = self._prepared(text, style._replace(font=""), column)
                return shown, fallback, [Fault("error", problem.code, str(problem)), *faults]
            if markup and has_marks(text):
                return marked_text(text, style, self.fonts, self.icons)
        return fitting.prepared(text, style), face, ()

    def _picture(
        self,
        drawing: Drawing,
        photo: Photo,
        box: Box,
        ground: str | None,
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
        self._check_picture(picture, card, "image")

    def _check_picture(
        self, picture: Picture, card: Card | None, column: str | None, scale: float = 1
    ) -> None:
        photo = picture.photo
        if photo.has_loose_text:
            with language(self._reader):
                message = text_findings.loose_text(photo.path.name)
            self.report("warning", "font-fallback", message, card, column)
        if (dpi := round(photos.resolution(picture) / scale)) < photos.MIN_DPI:
            with language(self._reader):
                message = _(
                    "{name} has only {dpi} dpi at its printed size and will look blurred. "
                    "Use a larger picture, with at least {least} dpi."
                ).format(name=quoted(photo.path.name), dpi=dpi, least=photos.MIN_DPI)
            self.report("warning", "low-resolution", message, card, column)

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


def _readable(fitted: Fitted, face: Face) -> Fitted:
    if not isinstance(face, RichFace):
        return fitted
    lines = [face.readable(line) for line in fitted.lines]
    return fitted._replace(lines=lines, wide_word=face.readable(fitted.wide_word))
