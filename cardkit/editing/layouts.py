"""Copying a bundled layout into a deck, to be edited there."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from cardkit.deck.model import SETTINGS_FILE, Deck
from cardkit.editing.settings.files import FileEdit, editing_files
from cardkit.editing.settings.keys import Key, write_setting
from cardkit.editing.transaction.saving import refuse_starter
from cardkit.findings import CardkitError, WrongCall, quoted, suggestion
from cardkit.i18n import _
from cardkit.layout.design.files.reading import (
    BACK_SUFFIX,
    bundled_layouts,
    find_layout,
    read_layout,
)
from cardkit.layout.edition import artwork_of
from cardkit.layout.style import DEDICATION, Style, load_style
from cardkit.layout.typesetter import Options
from cardkit.paths import numbered
from cardkit.strings import folded


@dataclass
class CopiedLayout:
    # By side: the deck's own file that now draws it.
    files: dict[str, str] = field(default_factory=dict)
    written: list[str] = field(default_factory=list)
    # Those of `files` that are a base's, and so draw its cards too.
    shared: list[str] = field(default_factory=list)


def layouts_for(deck: Deck) -> list[str]:
    """The bundled layouts that suit the deck's game. A back that goes with a front is left out."""
    names, bundled = [], bundled_layouts()
    for name in bundled:
        stem = name.removesuffix(BACK_SUFFIX)
        is_own = stem == name or stem not in bundled
        if is_own and read_layout(find_layout(None, name)).game in (None, deck.game.name):
            names.append(stem)
    return names


def copy_layout(deck: Deck, name: str | None = None, pile: str | None = None) -> CopiedLayout:
    """Copy a layout and its back, and have the deck or one pile use them. No file is replaced.

    With no name, the bundled layouts in use are copied, or else the standard one.
    """
    sides = _named(deck, name) if name else None
    pile = DEDICATION if sides and sides.get("front") == DEDICATION else _pile(deck, pile)
    refuse_starter(deck)
    style = load_style(deck, pile=pile)
    sides = sides or _in_use(style)
    own = {side: each.source for side, each in style.layouts.items() if each.source.folder}
    shared = [s.name for side, s in own.items() if s.folder != deck.folder and side not in sides]
    result = CopiedLayout({side: source.name for side, source in own.items()}, shared=shared)
    if not sides:
        return result
    with editing_files(deck) as edit:
        files = use_copies(edit, sides, pile)
    return CopiedLayout(result.files | files, edit.written, shared)


def use_copies(
    edit: FileEdit, sides: Mapping[str, str], pile: str, lang: str = ""
) -> dict[str, str]:
    """Give the deck or a pile its own copies of these bundled layouts. Their files, by side."""
    files = {side: _free_name(edit.folder, side, pile) for side in sides}
    for side, file in files.items():
        layout = edit.new(file, bundled_layouts()[sides[side]].read_text(encoding="utf-8"))
        if "back" in layout.values and "back" in files:
            layout.set(("back",), files["back"])
        write_setting(edit.file(SETTINGS_FILE), Key("style", side, pile, lang), file)
    return files


def _named(deck: Deck, name: str) -> dict[str, str]:
    """By side: the bundled layouts that a name stands for."""
    plain, known = folded(name).removesuffix(".toml"), layouts_for(deck)
    stem = plain.removesuffix(BACK_SUFFIX)
    if stem not in known or not {plain, plain + BACK_SUFFIX} & set(bundled_layouts()):
        unknown = _("There is no layout {name} for this game.").format(name=quoted(name))
        raise WrongCall(f"{unknown} {suggestion(name, known)}")
    if plain != stem or plain not in bundled_layouts():
        return {"back": stem + BACK_SUFFIX}
    back = read_layout(find_layout(None, plain)).back
    sides = {"front": plain}
    return sides | {"back": find_layout(None, back.value, side="back").name} if back else sides


def _in_use(style: Style) -> dict[str, str]:
    sides = {
        side: each.source.name for side, each in style.layouts.items() if not each.source.folder
    }
    is_broken = any(finding.is_error for finding in style.findings)
    if is_broken:
        raise CardkitError(*style.findings)
    return sides if "front" in style.layouts else {"front": "standard", **sides}


def _pile(deck: Deck, pile: str | None) -> str:
    if pile is None:
        return ""
    piles = artwork_of(deck, deck.languages[0], Options(checking=True)).pile_names()
    if found := next((each for each in piles if folded(each) == folded(pile)), None):
        return found
    unknown = _("This deck has no pile {name}.").format(name=quoted(pile))
    raise WrongCall(f"{unknown} {suggestion(pile, piles)}")


def _free_name(folder: Path, side: str, pile: str) -> str:
    stem = "-".join(filter(None, ("".join(filter(str.isalnum, folded(pile)))[:40], side)))
    taken = {folded(path.name) for path in folder.iterdir()}
    names = (f"{each}.toml" for each in numbered(stem))
    return next(name for name in names if name not in taken)
