"""What a trait's words say about a Look."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardkit.deck.words import folded
from cardkit.games.guess_who.look import FEATURES, Look
from cardkit.games.guess_who.traits import Trait, Value
from cardkit.games.guess_who.words import Word, read_words, vocabulary


@dataclass(frozen=True)
class Claim:
    """One field of a Look has one of these values."""

    feature: str
    values: frozenset[str | bool]

    def holds(self, look: Look) -> bool:
        return getattr(look, self.feature) in self.values

    def denied(self) -> "Claim":
        return Claim(self.feature, frozenset(FEATURES[self.feature]) - self.values)


def _is(feature: str, *values: str | bool) -> Claim:
    return Claim(feature, frozenset(values or [True]))


def _each(feature: str) -> dict[str, Claim]:
    """The values that are named as their words are."""
    return {str(value): _is(feature, value) for value in FEATURES[feature]}


_ANY_HAT = _is("hat", "none").denied()
_ANY_FACIAL_HAIR = _is("facial_hair", "none").denied()
_HAIR = _each("hair_colour") | {
    "yellow": _is("hair_colour", "blond"),
    "light": _is("hair_colour", "blond"),
    "orange": _is("hair_colour", "red"),
    "dark": _is("hair_colour", "black", "brown"),
    "long": _is("hair_style", "long", "ponytail", "braids"),
    "half-long": _is("hair_style", "medium"),
    "short": _is("hair_style", "short"),
    "curly": _is("curly"),
    "straight": _is("curly", False),
}
_SKIN = _each("skin") | {
    "white": _is("skin", "light"),
    "medium": _is("skin", "tan"),
    "black": _is("skin", "dark"),
}
_THINGS = {
    "glasses": _is("glasses", "round", "square"),
    "sunglasses": _is("glasses", "sun"),
    "hat": _is("hat", "brimmed", "top"),
    "headwear": _ANY_HAT,
    **{kind: _is("hat", kind) for kind in ("cap", "beanie", "beret", "crown")},
    "top-hat": _is("hat", "top"),
    "beard": _is("facial_hair", "beard", "both"),
    "full-beard": _is("facial_hair", "both"),
    "moustache": _is("facial_hair", "moustache", "both"),
    "facial-hair": _ANY_FACIAL_HAIR,
    **{style: _is("hair_style", style) for style in ("bald", "ponytail", "bun", "braids")},
    "curls": _HAIR["curly"],
    "curly": _HAIR["curly"],
    "blond": _HAIR["blond"],
    "redhead": _HAIR["red"],
    "brunette": _HAIR["brown"],
    "fair-haired": _HAIR["blond"],
    **{f"{k}-haired": _HAIR[k] for k in ("dark", "black", "grey", "white", "long", "short")},
    **{f"{colour}-eyed": _is("eye_colour", colour) for colour in ("blue", "brown")},
    **{kind: _is("neckwear", kind) for kind in ("necklace", "scarf", "tie", "bow-tie")},
    **{flag: _is(flag) for flag in ("earrings", "freckles", "lipstick")},
    "blush": _is("rosy_cheeks"),
    "rosy": _is("rosy_cheeks"),
    "cleft-chin": _is("cleft_chin"),
    **{gender: _is("gender", gender) for gender in ("female", "male")},
    **_each("age"),
    "smile": _is("expression", "smile"),
    "serious": _is("expression", "neutral"),
    "sad": _is("expression", "sad"),
}


def _things(*keys: str) -> dict[str, Claim]:
    return {key: _THINGS[key] for key in keys}


_HAIRDO = _HAIR | _things(
    "bald", "ponytail", "bun", "braids", "curls", "redhead", "brunette", "fair-haired"
)
_MOODS = _things("smile", "serious", "sad")
_HATS = _things("hat", "cap", "beanie", "beret", "top-hat", "crown")
# In a column of beards each face has one kind, so a moustache is a moustache alone.
_BEARDS = {
    "beard": _THINGS["beard"],
    "full-beard": _THINGS["full-beard"],
    "moustache": _is("facial_hair", "moustache"),
}
_THICK = _is("thick_eyebrows")
# By a column's subject, what each word in its cells or beside it in the header means.
_SUBJECTS: dict[str, Mapping[str, Claim]] = {
    "hair": _HAIRDO,
    "hair-colour": _HAIRDO,
    "hair-style": _HAIRDO,
    "hair-length": _HAIRDO | {"medium": _HAIR["half-long"]},
    "eyes": _each("eye_colour"),
    "eye-colour": _each("eye_colour"),
    "skin": _SKIN,
    "skin-colour": _SKIN,
    "nose": _each("nose"),
    "mouth": _each("mouth") | _MOODS,
    "lips": _each("mouth")
    | {"thick": _is("mouth", "big"), "thin": _is("mouth", "small"), "red": _is("lipstick")},
    "ears": {"big": _is("big_ears"), **dict.fromkeys(("small", "medium"), _is("big_ears", False))},
    "eyebrows": dict.fromkeys(("thick", "big"), _THICK)
    | dict.fromkeys(("thin", "small", "medium"), _THICK.denied()),
    "cheeks": dict.fromkeys(("red", "rosy", "pink", "blush"), _THINGS["blush"])
    | dict.fromkeys(("light", "medium"), _THINGS["blush"].denied())
    | _things("freckles"),
    "face": _each("face_shape"),
    "shirt": _each("shirt"),
    "gender": _things("female", "male"),
    "age": _each("age"),
    "mood": _MOODS,
    "accessory": _HATS
    | _things("glasses", "sunglasses", "earrings", "necklace", "scarf", "tie", "bow-tie"),
    "glasses": _things("glasses", "sunglasses") | _each("glasses"),
    "hat": _HATS,
    "headwear": _HATS,
    "beard": _BEARDS,
    "facial-hair": _BEARDS,
}
# What yes means in a column with this subject, where that is not the thing itself.
_PRESENT = {"hat": _ANY_HAT, "hair": _THINGS["bald"].denied()}
_GENDER_LETTERS = {"m": "male", "h": "male", "f": "female", "k": "female", "w": "female"}
# Parts of words that show that a header, though not understood, is about a feature.
_STEMS = {
    "hair_colour": ("hår", "hair", "blond"),
    "hair_style": ("hår", "hair", "fris", "skald", "skall", "bald"),
    "curly": ("hår", "hair", "fris", "krøl", "lock", "curl"),
    "eye_colour": ("øj", "ög", "eye"),
    "skin": ("hud", "skin", "race", "etni", "ethn"),
    "face_shape": ("ansi", "face", "hoved", "huvud", "head", "hage", "haka", "chin"),
    "shirt": ("trøj", "tröj", "tøj", "kläd", "shirt", "cloth", "dress", "kjol", "farve", "färg"),
}


def meaning(trait: Trait, value: Value) -> list[Claim]:
    """What is true of a face that has this value. Nothing if it cannot be drawn."""
    header = read_words(trait.header) or []
    if isinstance(value, bool):
        claims = _stated(header)
        if value:
            return claims
        if not trait.yes_no and [entry.key for entry in header] in (["beard"], ["facial-hair"]):
            return [_ANY_FACIAL_HAIR.denied()]
        if [entry.key for entry in header] in (["hair-colour"], ["hair-style"], ["hair-length"]):
            return [] if trait.yes_no else [_THINGS["bald"]]
        return [claims[0].denied()] if len(claims) == 1 else []
    if len(header) != 1 or header[0].key not in _SUBJECTS:
        return []
    if header[0].key == "gender" and (gender := gender_in(value)):
        return [_THINGS[gender]]
    return _described(header[0], read_words(value) or [])


def is_drawable(trait: Trait, value: Value) -> bool:
    """False also if another value of the column would be drawn just the same."""
    own = meaning(trait, value)
    others = (meaning(trait, other) for other in trait.asked_values if other != value)
    return bool(own) and own not in others


def gender_in(text: str) -> str:
    """Female or male for a word or a letter that says so, or else nothing."""
    keys = [entry.key for entry in read_words(text) or ()]
    return keys[0] if keys in (["female"], ["male"]) else _GENDER_LETTERS.get(folded(text), "")


def drawable_words(trait: Trait, lang: str) -> list[str]:
    """A word for each thing that can be drawn in this column of categories."""
    header = read_words(trait.header) or []
    known = _SUBJECTS.get(header[0].key, {}) if len(header) == 1 and not trait.yes_no else {}
    by_claim: dict[Claim, str] = {}
    for key, claim in known.items():
        if entry := vocabulary().get(key):
            by_claim.setdefault(claim, entry.written(lang))
    return list(by_claim.values())


def features_hinted_at(trait: Trait) -> set[str]:
    """The features that a column may be about, whether or not it is understood."""
    header = folded(trait.header)
    return {name for name, stems in _STEMS.items() if any(stem in header for stem in stems)}


def _stated(header: Sequence[Word]) -> list[Claim]:
    """What yes means under a header such as “glasses”, “big nose” or “hair_colour_red”."""
    if len(header) == 1:
        claim = _PRESENT.get(header[0].key) or _THINGS.get(header[0].key)
        return [claim] if claim else []
    subject = next((entry for entry in header if entry.key in _SUBJECTS), None)
    return _described(subject, header) if subject else []


def _described(subject: Word, words: Sequence[Word]) -> list[Claim]:
    known = _SUBJECTS[subject.key]
    if len(words) > 1:  # “red hair” under “hair colour”
        words = [entry for entry in words if _SUBJECTS.get(entry.key) is not known]
    claims = [known.get(entry.key) for entry in words]
    understood = [claim for claim in claims if claim]
    # Two words on one feature, as in “light brown”, mean a shade that is not drawn.
    return understood if len({claim.feature for claim in understood}) == len(claims) else []
