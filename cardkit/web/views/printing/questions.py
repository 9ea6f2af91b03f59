"""The answers to choose from before a print: presets, sets and earlier prints."""

from datetime import datetime
from pathlib import Path

from cardkit.findings import CardkitError, Json, WrongCall
from cardkit.i18n import _, long_date
from cardkit.printing.earlier import manifests_in
from cardkit.printing.job import deck_folder
from cardkit.printing.presets import Preset, load_preset, own_presets
from cardkit.web.calls import Call, misunderstood, read

_MAX_EARLIER = 30


def _titles() -> dict[str, tuple[str, str]]:
    """The bundled presets, each with a title and a hint."""
    precut = _("{name}, pre-cut")
    return {
        "a4": ("A4", ""),
        "a3": ("A3", ""),
        "letter": ("US Letter", ""),
        "fold": ("", ""),
        "avery-c32011": (precut.format(name="Avery C32011"), ""),
        "avery-32015": (precut.format(name="Avery 32015"), ""),
        "avery-5371": (precut.format(name="Avery 5371"), ""),
        "silhouette": (_("A4, for a Silhouette cutter"), ""),
        "press": (_("A local print shop"), _("A print-ready PDF, one card to a page.")),
        "drivethru": ("DriveThruCards", _("A PDF in their poker size.")),
        "gamecrafter": ("The Game Crafter", _("Pictures in their poker size.")),
        "mpc": ("MakePlayingCards", _("Pictures in their poker size.")),
        "png": (_("Pictures"), _("One PNG file for each card.")),
        "tts": ("Tabletop Simulator", _("Decks to play with on a screen.")),
    }


def questions(call: Call) -> Json:
    deck = call.deck
    titles = {name: (name, "") for name in own_presets(deck.folder)}
    presets = []
    for name, (title, hint) in (_titles() | titles).items():
        try:
            preset = load_preset(name, deck.folder)
        except (CardkitError, WrongCall):
            continue
        presets.append({"value": name, "title": title, "hint": hint, **_traits(preset)})
    return {
        "presets": presets,
        "sets": list(dict.fromkeys(card.set for card in deck.cards if card.set and card.copies)),
        "earlier": _earlier(call),
    }


def _traits(preset: Preset) -> Json:
    is_for_screens = preset.kind == "tts" or not preset.each_copy
    return {
        "where": "home" if preset.kind == "sheets" else "screen" if is_for_screens else "shop",
        "twoSided": preset.two_sided,
        "thickness": preset.thickness,
    }


def _earlier(call: Call) -> list[Json]:
    """The prints that have been made, the newest first, each once."""
    prints: dict[tuple[str, str], Json] = {}
    for path, each in manifests_in(deck_folder(call.deck, output_of(call))):
        made = datetime.fromtimestamp(path.stat().st_mtime)
        facts = {"code": each.code, "lang": each.lang, "preset": each.preset}
        facts |= {"when": f"{long_date(made.date())}, {made:%H:%M}"}
        if each.lang in call.deck.languages:
            looks = {"inkSaver": each.ink_saver, "backs": each.backs}
            prints.setdefault((each.code, each.lang), facts | looks)
        if len(prints) == _MAX_EARLIER:
            break
    return list(prints.values())


def output_of(call: Call) -> Path:
    """The commands' own output folder, unless two decks of one name would share it."""
    output = call.opened.output
    return output.parent if output.name == call.deck.name else output


def preset_of(call: Call) -> str:
    """A name from the list, and never a path."""
    if (name := call.get("preset", str)) not in (*_titles(), *own_presets(call.deck.folder)):
        raise misunderstood()
    return name


ROUTES = [read("/decks/{deck}/print/questions", questions)]
