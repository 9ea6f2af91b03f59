"""The colours of the portraits. Those that a question can name stay far apart, in CMYK too."""

from typing import NamedTuple

from cardkit.games.guess_who.look import EyeColour, HairColour, Look, Shirt, Skin
from cardkit.games.guess_who.portrait.pen import pick

INK = "#2a1a1c"
GOLD = "#fbc52d"
GOLD_EDGE = "#8a5a10"
CREAM = "#fffaf0"


class Complexion(NamedTuple):
    fill: str
    shade: str
    line: str
    shine: str
    blush: str
    lip: str
    freckle: str


class Tones(NamedTuple):
    fill: str
    shade: str
    line: str
    detail: str


SKINS: dict[Skin, Complexion] = {
    "light": Complexion(
        "#fddcc4", "#f2bc9f", "#a9654a", "#fff3e8", "#f88f92", "#e39486", "#b9693c"
    ),
    "tan": Complexion("#e8b384", "#d39765", "#8c5230", "#f7d5b2", "#ee7570", "#c9765f", "#8f4c24"),
    "brown": Complexion(
        "#bb7f52", "#a2663d", "#5c3119", "#d9a67b", "#e45f63", "#985040", "#57290f"
    ),
    "dark": Complexion("#875538", "#6e4029", "#33190f", "#ad7a58", "#d6565e", "#673529", "#2b130a"),
}
HAIR: dict[HairColour, Tones] = {
    "brown": Tones("#74451f", "#573114", "#331b0b", "#a06a35"),
    "blond": Tones("#fbd654", "#e8b637", "#a87a1c", "#dba62a"),
    "black": Tones("#222026", "#131216", "#0d0c0f", "#595a6b"),
    "red": Tones("#e9631f", "#c54713", "#85300d", "#b93f10"),
    "grey": Tones("#9b9da3", "#7f8188", "#4f5158", "#cfd0d4"),
    "white": Tones("#ffffff", "#e2e5ea", "#7e8591", "#c0c6d0"),
    "blue": Tones("#2f83d6", "#2165ad", "#153f70", "#86c0f2"),
    "pink": Tones("#f67fb5", "#dd5e99", "#9c3566", "#fdc3dd"),
    "green": Tones("#43ab57", "#2f8a43", "#1b562a", "#98dba0"),
    "purple": Tones("#8950bd", "#6c399c", "#43206a", "#bd94e2"),
    # For the brows and beard of a head with no hair.
    "none": Tones("#54402f", "#40301f", "#291c12", "#85705a"),
}
EYES: dict[EyeColour, str] = {
    "brown": "#7d4318",
    "blue": "#1e96ee",
    "green": "#3db23c",
    "grey": "#a4a7ab",
}
CLOTH: dict[Shirt, str] = {
    "blue": "#2f78c8",
    "red": "#d9362f",
    "green": "#3a9c55",
    "yellow": "#fad02e",
    "purple": "#8552b3",
    "orange": "#f58a24",
    "pink": "#f595bd",
    "black": "#2b2a30",
    "white": "#ffffff",
    "grey": "#989ba1",
    "brown": "#85552f",
}
# Dark enough for white hair and light enough for black, and none is a colour of skin or blond.
_BACKDROPS = ("#b5e0d2", "#b7dcf2", "#d5cbee", "#cfe5ae", "#f7cdd8", "#a9dde0", "#c3cff3")


def backdrop(look: Look) -> str:
    return pick(look, "backdrop", _BACKDROPS)
