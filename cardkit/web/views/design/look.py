"""The look: its settings, a card as they draw it, and the cards that they do not suit."""

import contextlib
from collections.abc import Iterator

from cardkit.deck.config.style_template import style_template
from cardkit.drawing.shapes import SAFE
from cardkit.editing.settings.keys import Key, Section, written_value
from cardkit.editing.settings.labels import Label, labels_of
from cardkit.editing.settings.layout_edits import is_movable
from cardkit.editing.settings.own_files import FONT_SUFFIXES, PICTURE_SUFFIXES, files_in
from cardkit.findings import Json
from cardkit.i18n import _
from cardkit.layout.checks import check_artwork
from cardkit.layout.design.preview import SidePreview, preview_card
from cardkit.layout.sizes import LARGEST, NAMED, SMALLEST
from cardkit.layout.style import Style, load_style, parse_colour
from cardkit.web.calls import Call, ask, shown
from cardkit.web.drawings import drawn
from cardkit.web.views.design.sample import piles_of, sample_of
from cardkit.web.views.design.settings import changed_deck, setting, written

_MAX_FAULTS = 5


def form(call: Call) -> Json:
    """The settings as they are for one pile."""
    deck, piles = call.deck, piles_of(call)
    if not piles:
        return {"piles": []}
    pile, labels = sample_of(call)[0].name, labels_of(deck)
    style = load_style(deck, lang=call.lang, pile=pile)

    def field(section: Section, name: str, **facts: object) -> Json:
        # What the pile has set for itself is changed there, or the preview would not follow.
        own = Key(section, name, pile, call.lang)
        key = own if written_value(own, written(call)) is not None else own._replace(pile="")
        return setting(call, key, labels.get(f"{section}.{name}"), **facts)

    def file(name: str) -> Json:
        used = style[name] and getattr(style[name], "path", style[name]).name
        return field("style", name, value=used or "")

    flags = [name for name, value in style.values.items() if isinstance(value, bool)]
    covered = {name for layout in style.layouts.values() for name in layout.colours}
    if style["logo"] and style["back"]:
        labels["style.logo_on_back"] = Label(_("Put the logo on the back's picture"))
    return {
        "version": call.snapshot.version,
        "pile": pile,
        "piles": [{"name": p.name, "title": p.title, "count": len(p.cards)} for p in piles],
        "size": field("style", "size", value=style["size"]),
        "sizes": _sizes(call, style),
        "sizeLimits": (SMALLEST, LARGEST),
        "colours": [
            field("colours", name, value=colour)
            for name, colour in style.colours.items()
            if f"colours.{name}" in labels and name not in covered
        ],
        "layoutColours": list(_layout_colours(call, style).values()),
        "font": file("font"),
        "boldFont": file("bold_font"),
        "fonts": files_in(deck, FONT_SUFFIXES),
        "logo": file("logo"),
        "accept": {"font": FONT_SUFFIXES, "picture": PICTURE_SUFFIXES},
        "flags": [field("style", n, value=style[n]) for n in flags if f"style.{n}" in labels],
    }


def _sizes(call: Call, style: Style) -> list[Json]:
    titles = {
        "poker": _("Poker"),
        "bridge": _("Bridge"),
        "mini": _("Mini"),
        "tarot": _("Tarot"),
        "square": _("Square"),
    }
    sizes = [{"value": name, "title": titles[name], "size": NAMED[name]} for name in titles]
    if style.usual_size in NAMED.values():
        return sizes
    usual = style_template(call.deck.game.name)["size"]
    return [{"value": usual, "title": _("The game's own"), "size": style.usual_size}, *sizes]


def _layout_colours(call: Call, style: Style) -> dict[str, Json]:
    """The layouts' own. One that only stands for another colour is left out."""
    titles = {
        "point": _("Point cards"),
        "answer": _("Answer cards"),
        "gold": _("Frame"),
        "sage": _("Leaves"),
        "rose": _("Hearts"),
        "pop": _("Highlight"),
        "sun": _("Highlight"),
        "ink": _("Text"),
        "ground": _("Background"),
    }
    colours: dict[str, Json] = {}
    for layout in filter(None, map(style.layouts.get, ("front", "back"))):
        for name, (value, _place) in layout.colours.items():
            with contextlib.suppress(ValueError):
                colour = parse_colour(value, call.deck.game.name)
                facts = {"name": name, "title": titles.get(name, name), "written": str(value)}
                colours.setdefault(name, {**facts, "value": colour})
    return colours


def preview(call: Call) -> Json:
    pile, card = sample_of(call)
    shown_card = preview_card(changed_deck(call), card, call.lang, pile.name)

    def side(each: SidePreview) -> Json:
        elements = [
            {
                "kind": element.kind,
                "name": element.name,
                "says": element.says,
                "box": element.box,
                "shown": element.is_shown,
                "movable": is_movable(call.deck, element),
            }
            for element in each.elements
        ]
        return {"drawn": drawn(each.drawing), "elements": elements}

    return {
        "version": call.snapshot.version,
        "label": card.label(call.lang),
        "front": side(shown_card.front),
        "back": side(shown_card.back),
        "safe": SAFE,
        "findings": shown(shown_card.findings),
    }


def faults(call: Call) -> Json:
    """The cards that cannot be printed well in this look, and the first few with their places."""

    def found() -> Iterator[Json]:
        places = {
            (card.file, card.row): {"pile": pile.name, "at": at}
            for pile in reversed(piles_of(call))
            for at, card in enumerate(pile.cards)
        }
        findings = check_artwork(call.deck, [call.lang])
        for finding in shown(sorted(findings, key=lambda each: not each.is_error)):
            if not finding["advice"] and (
                place := places.pop((finding["file"], finding["row"]), None)
            ):
                yield finding | place

    every = call.snapshot.keep(("look-faults", call.lang), lambda: list(found()))
    return {"count": len(every), "findings": every[:_MAX_FAULTS]}


ROUTES = [
    ask("/decks/{deck}/look", form),
    ask("/decks/{deck}/look/preview", preview),
    ask("/decks/{deck}/look/faults", faults),
]
