"""A deck's look: the shared template, then its game's, then `[style]` in deck.toml."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardkit.deck.config.style_template import STYLE_TABLES, style_template
from cardkit.deck.header import LANGUAGE_OF, plain_words
from cardkit.deck.model import SETTINGS_FILE, Deck
from cardkit.deck.settings import Decimal, Flag
from cardkit.drawing.colours import contrast, mix
from cardkit.drawing.photos import open_photo, parse_focus
from cardkit.drawing.shapes import Size
from cardkit.findings import CardkitError, Finding, advice, error, quoted, suggestion, warning
from cardkit.i18n import _, language_name, number
from cardkit.layout.design.files.model import BAD_LAYOUT, Layout
from cardkit.layout.font_settings import FONT_KEYS, font_file, named_families, unused_weights
from cardkit.layout.sizes import card_size
from cardkit.sheets.deck_files import BadFile
from cardkit.strings import folded

# WCAG's least contrast for large text.
MIN_CONTRAST = 3.0
# A setting, and the pile of the card that it makes.
DEDICATION = "dedication"
_OTHER_NAMES = {
    **dict.fromkeys(("colors", "farver", "färger"), "colours"),
    **dict.fromkeys(("størrelse", "storlek"), "size"),
    **dict.fromkeys(("skrifttype", "typsnitt"), "font"),
    **dict.fromkeys(("back_picture", "back_image", "bagside", "baksida"), "back"),
    **dict.fromkeys(("expansion_mark", "mærke", "märke"), "mark"),
    **dict.fromkeys(("forside", "framsida"), "front"),
    **dict.fromkeys(("id", "show_id", "show_ids"), "ids"),
    **dict.fromkeys(("back_crop",), "back_focus"),
}


@dataclass
class Style:
    """`style["key"]` is a top-level key of the template, of the same type as it has there.

    But keys that end in `size` are a Size, `logo` and `back` a Photo and the fonts a Path, or None.
    """

    values: dict[str, Any]
    colours: dict[str, str]
    # The game's own card size.
    usual_size: Size
    # The keys of `values` that the user has set.
    changed: set[str] = field(default_factory=set)
    findings: list[Finding] = field(default_factory=list)
    # For "front" and "back", unless the game draws that side or the back is a picture.
    layouts: dict[str, Layout] = field(default_factory=dict)
    # The piles that have a style of their own, and in such a style the colours that it sets.
    piles: list[str] = field(default_factory=list)
    pile_colours: set[str] = field(default_factory=set)

    def __getitem__(self, key: str) -> Any:
        return self.values[key]

    @property
    def own_sizes(self) -> list[Size]:
        """The card sizes that the user has set."""
        return [self[key] for key in sorted(self.changed) if isinstance(self[key], Size)]


def load_style(deck: Deck, ink_saver: bool = False, lang: str = "", pile: str = "") -> Style:
    """The style of the deck or of one pile, in a language that is by default the deck's first."""
    template = style_template(deck.game.name)
    style = _Loader(deck, deck, lang or deck.languages[0], pile).load()
    if ink_saver:
        saving = template["ink_saver"].items()
        style.colours |= {name: style.colours.get(value, value) for name, value in saving}
    style.findings += _weak_contrasts(style.colours, template["contrast"])
    if "font_weights" not in style.changed:
        style.findings += unused_weights(style.values)
    if (
        style["logo"]
        and style["back"]
        and not (style["logo_on_back"] or "logo_on_back" in style.changed)
    ):
        message = _(
            "To have the logo on the back's picture, write logo_on_back = true under [style]. "
            "Without it, the picture takes the logo's place."
        )
        style.findings.append(advice("logo-left-off", message, SETTINGS_FILE))
    return style


def pile_tables(deck: Deck) -> dict[str, Mapping[str, Any]]:
    """The tables under [style.piles] in this deck's own deck.toml."""
    piles = next((value for key, value in deck.style.items() if style_key(key) == "piles"), None)
    items = piles.items() if isinstance(piles, Mapping) else ()
    return {name: table for name, table in items if isinstance(table, Mapping)}


def in_language(value: object, lang: str) -> object:
    """A value, or this language's from a table such as { da = …, sv = … }. Raises ValueError."""
    if not (isinstance(value, Mapping) and value):
        return value
    by_language = {LANGUAGE_OF.get(plain_words(key)): each for key, each in value.items()}
    if None in by_language:
        return value
    if lang not in by_language:
        message = _("There is none in {language}. Add {lang} = … between the braces.")
        raise ValueError(message.format(language=language_name(lang), lang=lang))
    return by_language[lang]


def parse_colour(value: object, game: str) -> str:
    """The colour that a name or a code stands for, or ValueError."""
    text = folded(str(value))
    text = style_template(game)["colour_names"].get(text, text)
    if re.fullmatch(r"#[0-9a-f]{3}|#?[0-9a-f]{6}", text):
        return mix(text, text, 0)
    message = _('{value} is not a colour. Write it as "#1d6fa5", or use a name such as "navy".')
    raise ValueError(message.format(value=quoted(str(value))))


def style_key(written: str) -> str:
    """A key under [style], as the templates spell it."""
    key = folded(written).replace("-", "_")
    return _OTHER_NAMES.get(key, key)


class _Loader:
    """Reads one deck.toml: that of the deck being printed, or of one of its bases."""

    def __init__(self, deck: Deck, printed: Deck, lang: str, pile: str) -> None:
        self._deck, self._lang, self._pile = deck, lang, pile
        self._template = style_template(deck.game.name)
        inside = Path(os.path.relpath(deck.folder, printed.folder)).as_posix()
        self._prefix = "" if deck is printed else inside
        self._section = "style"
        self._style = self._inherited(deck.base, printed) if deck.base else self._default()

    def load(self) -> Style:
        style = self._style
        self._apply(self._deck.style)
        if self._pile == DEDICATION and style[DEDICATION]:
            text = style[DEDICATION]
            front = text if text.lower().endswith(".toml") else DEDICATION
            self._apply({"front": front, "back": DEDICATION})
        for name, table in pile_tables(self._deck).items():
            style.piles.append(name)
            if folded(name) == folded(self._pile):
                self._section = f"style.piles.{name}"
                self._apply(table)
        return style

    def _default(self) -> Style:
        values = {
            key: _parsed(key, value, value, self._deck)
            for key, value in self._template.items()
            if key not in STYLE_TABLES
        }
        return Style(values, dict(self._template["colours"]), card_size(self._template["size"]))

    def _inherited(self, base: Deck, printed: Deck) -> Style:
        """An expansion has its base's style, except for the mark and the dedication."""
        style = _Loader(base, printed, self._lang, self._pile).load()
        style.values |= {key: self._template[key] for key in ("mark", DEDICATION)}
        style.findings = [each for each in style.findings if each.code == BAD_LAYOUT]
        return style

    def _apply(self, table: Mapping[str, Any]) -> None:
        style = self._style
        # A front may bring its own back, which `back` then overrules.
        for written, value in sorted(table.items(), key=lambda item: style_key(item[0]) != "front"):
            key = style_key(written)
            if key == "colours" and isinstance(value, Mapping):
                for name, colour in value.items():
                    self._set_colour(name, colour)
            elif key in style.colours and key not in style.values:
                self._set_colour(key, value)
            elif key in style.values:
                self._set(key, value)
            elif key == "colours":
                message = _(
                    "Put the colours under [style.colours], one to a line. The names are {names}."
                )
                self._refuse(key, message.format(names=", ".join(style.colours)))
            elif key == "piles" and self._section == "style":
                if not isinstance(value, Mapping) or len(value) > len(pile_tables(self._deck)):
                    message = _("Put a pile's settings under a line such as [style.piles.answer].")
                    self._refuse(key, message)
            else:
                self._unknown(written, [*style.values, "colours", "piles", *style.colours])

    def _set(self, key: str, value: object) -> None:
        style = self._style
        try:
            value = value if key == "fonts" else in_language(value, self._lang)
            name = value.strip() if isinstance(value, str) else None
            if name and key in ("front", "back") and (layout := self._layout(key, name)):
                self._set_layout(key, layout)
            else:
                style.values[key] = _parsed(key, value, self._template[key], self._deck)
                style.layouts.pop(key, None)
            style.changed.add(key)
        except CardkitError as problem:
            style.findings += problem.findings
        except BadFile as problem:
            self._refuse(key, str(problem), problem.code)
        except ValueError as problem:
            self._refuse(key, str(problem))

    def _layout(self, side: str, name: str) -> Layout | None:
        """None for a back that is a picture."""
        from cardkit.layout.design.files.choosing import chosen_layout, names_layout

        folder = self._deck.folder
        if side == "back" and not names_layout(name, folder):
            return None
        return chosen_layout(name, side, folder, self._prefix)

    def _set_layout(self, side: str, layout: Layout) -> None:
        from cardkit.layout.design.files.choosing import own_back

        style = self._style
        if layout.game not in (None, self._deck.game.name):
            message = _("The layout {name} is for the game {game}. Choose another layout.")
            text = message.format(name=quoted(layout.source.name), game=layout.game)
            raise CardkitError(error(BAD_LAYOUT, text, SETTINGS_FILE))
        style.layouts[side] = layout
        if side == "back":
            style.values["back"] = None
        elif back := own_back(layout, self._prefix):
            self._set_layout("back", back)

    def _set_colour(self, written: str, value: object) -> None:
        style, name = self._style, folded(written).replace("-", "_")
        if name not in style.colours:
            self._unknown(written, list(style.colours))
            return
        try:
            style.colours[name] = parse_colour(in_language(value, self._lang), self._deck.game.name)
        except ValueError as problem:
            self._refuse(name, str(problem))
        if self._section != "style":
            style.pile_colours.add(name)

    def _refuse(self, key: str, message: str, code: str = "bad-value") -> None:
        text = f"[{self._section}] {key}: {message}"
        self._style.findings.append(error(code, text, SETTINGS_FILE))

    def _unknown(self, key: str, known: list[str]) -> None:
        message = _("[style] has no setting {name}, so it changes nothing.")
        text = f"{message.format(name=quoted(key))} {suggestion(key, known)}"
        self._style.findings.append(warning("unknown-setting", text, SETTINGS_FILE))


def _parsed(key: str, value: object, default: object, deck: Deck) -> object:
    folder = deck.folder
    if key.endswith("size") and isinstance(default, str | list):
        return card_size(value, deck.game.name)
    if isinstance(default, bool):
        return Flag(key, default).parse(value)
    if isinstance(default, int | float):
        return Decimal(key, default, default / 4, max(default * 4, 10)).parse(value)
    if key == "fonts":
        return named_families(value, folder)
    if isinstance(value, Mapping | list | bool):
        raise ValueError(_("{name} must be a text in quotation marks.").format(name=key))
    text = str(value).strip()
    if key in ("logo", "back"):
        return open_photo(folder, text) if text else None
    if key in FONT_KEYS:
        return font_file(folder, text) if text else None
    if key == "back_focus":
        parse_focus(text)
    if key == "mark":
        return open_photo(folder, text) if re.search(r"\w\.[A-Za-z]{3,4}$", text) else text
    return text


def _weak_contrasts(colours: Mapping[str, str], pairs: list[list[str]]) -> Iterator[Finding]:
    for ink, ground in pairs:
        ratio = contrast(colours.get(ink, ink), colours.get(ground, ground))
        if ratio < MIN_CONTRAST:
            message = _(
                "The colour {ink} is hard to read on {ground}: the contrast is {ratio} to 1, and "
                "should be at least {least}. Make one of them darker or lighter under [style]."
            ).format(
                ink=quoted(ink),
                ground=quoted(ground),
                ratio=number(int(ratio * 10) / 10, 1),
                least=number(MIN_CONTRAST),
            )
            yield warning("low-contrast", message, SETTINGS_FILE)
