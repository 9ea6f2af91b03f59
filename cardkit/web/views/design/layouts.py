"""The fronts and backs to choose from, and changes to a layout."""

from cardkit.drawing.shapes import Box
from cardkit.editing.settings.changes import Change, with_settings
from cardkit.editing.settings.keys import Key, written_value
from cardkit.editing.settings.layout_choices import choices_for, choosing, suits
from cardkit.editing.settings.layout_edits import ElementSeen, change_layout_colour, move_box
from cardkit.findings import CardkitError, Json
from cardkit.i18n import _
from cardkit.layout.design.preview import preview_card
from cardkit.web.calls import Call, ask, misunderstood, shown, write
from cardkit.web.drawings import drawn
from cardkit.web.views.design.sample import sample_of
from cardkit.web.views.design.settings import setting, written


def choices(call: Call) -> Json:
    """Each choice for one side, drawn with the pile's first card. `alone` is for that pile only."""
    (pile, card), side = sample_of(call), call.side
    own = Key("style", side, pile.name, call.lang)
    is_alone = call.get("alone", bool, written_value(own, written(call)) is not None)
    key = own if is_alone else own._replace(pile="")
    now = written_value(own, written(call)) or written_value(key, written(call)) or ""
    tiles = []
    for name in choices_for(call.deck, side, str(now), inherits=is_alone or bool(call.deck.base)):
        changes = choosing(call.deck, key, name, pile.name)
        try:
            tried = preview_card(with_settings(call.deck, changes), card, call.lang, pile.name)
        except CardkitError:
            continue
        if name in ("", now) or suits(tried.findings, side):
            tiles.append(
                {
                    "value": name,
                    "title": _title(call, name, side, is_alone),
                    "hint": name if "." in name else "",
                    "drawn": drawn(getattr(tried, side).drawing),
                    "changes": [_sent(call, change) for change in changes],
                }
            )
    return {
        "tiles": tiles,
        "alone": is_alone,
        "setting": setting(call, key, value=now),
    }


def _sent(call: Call, change: Change) -> Json:
    return {"setting": setting(call, change.key), "value": change.value}


def _title(call: Call, name: str, side: str, is_alone: bool) -> str:
    if not name and is_alone:
        return _("As the other cards")
    if not name and call.deck.base:
        return _("As the base deck")
    titles = {
        "": _("Standard") if side == "front" else _("Goes with the front"),
        "standard": _("Standard"),
        "figures": _("Figures to compare"),
        "memory": _("Memory pair"),
        "pattern": _("Stars"),
        "picture": _("Picture and caption"),
        "poster": _("Poster"),
        "question": _("Question and answer"),
        "wedding": _("Wedding"),
    }
    return titles.get(name) or (
        _("Your layout") if name.lower().endswith(".toml") else _("Your picture")
    )


def move(call: Call) -> Json:
    pile, card = sample_of(call)
    seen = ElementSeen(
        call.side,
        call.get("place", int),
        call.get("kind", str),
        call.get("name", str),
        _box(call, "seen"),
    )
    edit = move_box(call.deck, card, call.lang, pile.name, seen, _box(call, "box"))
    return {"written": edit.written, "findings": shown(edit.findings)}


def _box(call: Call, name: str) -> Box:
    lengths = call.get(name, list)
    if len(lengths) != len(Box._fields) or not all(type(each) in (int, float) for each in lengths):
        raise misunderstood()
    return Box(*lengths)


def recolour(call: Call) -> Json:
    name, colour, seen = (call.get(each, str) for each in ("name", "colour", "seen"))
    edit = change_layout_colour(call.deck, call.lang, sample_of(call)[0].name, name, colour, seen)
    return {"written": edit.written, "findings": shown(edit.findings)}


ROUTES = [
    ask("/decks/{deck}/look/layouts", choices),
    write("/decks/{deck}/look/box", move),
    write("/decks/{deck}/look/colour", recolour),
]
