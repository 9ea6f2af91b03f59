"""From the table to the picture: a Look for each face, and what must be written beside it.

A Look is chosen to fit a face's answers, and is then asked the same questions. Where it would
answer otherwise, cannot show the answer or could be misread, the trait is written on the card.
"""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cardkit.deck.model import Deck
from cardkit.games.guess_who.cards import Cast, Face
from cardkit.games.guess_who.look import FEATURES, Look
from cardkit.games.guess_who.meanings import Claim, features_hinted_at, is_drawable, meaning
from cardkit.games.guess_who.phrases import statement
from cardkit.games.guess_who.traits import Trait, Value

Option = str | bool

# What may differ from face to face when the table leaves it open. Nobody gets a beard, glasses or
# a hat unasked: a column that is not understood could be about those.
_VARIETY: dict[str, tuple[Option, ...]] = {
    "skin": ("light", "light", "tan", "brown", "dark"),
    "hair_colour": ("brown", "blond", "black", "red", "grey"),
    "curly": (False, False, False, True),
    "eye_colour": ("brown", "blue", "green"),
    "face_shape": FEATURES["face_shape"],
    "shirt": ("blue", "red", "green", "yellow", "purple", "orange", "pink"),
}
_HAIR_STYLES: dict[Option, tuple[Option, ...]] = {
    "female": ("medium", "long", "ponytail", "bun", "braids", "short"),
    "male": ("short",),
    "neutral": ("short", "medium"),
}
# Kinds of a thing that the table asks for without saying which.
_KINDS: dict[str, tuple[Option, ...]] = {
    "glasses": ("round", "square"),
    "hat": ("brimmed", "cap", "beanie", "beret"),
}
# Values that a player could take for each other, unless the table names both.
_NEAR: dict[str, list[set[Option]]] = {
    "gender": [{"neutral", "female"}, {"neutral", "male"}],
    "skin": [{"light", "tan"}, {"tan", "brown"}, {"brown", "dark"}],
    "hair_style": [{"medium", "short"}, {"medium", "long"}, {"bun", "long"}, {"bun", "short"}],
    "hair_colour": [{"grey", "white"}],
    "eye_colour": [{"grey", "blue"}],
    "nose": [{"medium", "big"}, {"medium", "small"}],
    "mouth": [{"medium", "big"}, {"medium", "small"}],
    "face_shape": [{"oval", "round"}, {"oval", "long"}],
    "shirt": [{"red", "orange"}, {"red", "pink"}, {"yellow", "orange"}, {"purple", "pink"}],
}


@dataclass(frozen=True)
class Portrayal:
    face: Face
    look: Look
    # What the picture does not show: each trait with this face's value.
    undrawn: Sequence[tuple[Trait, Value]]

    @property
    def clashes(self) -> list[Trait]:
        """Those that could have been drawn, but for the face's other traits."""
        return [trait for trait, value in self.undrawn if not value or is_drawable(trait, value)]

    def written(self, lang: str) -> list[str]:
        """The lines that must be on the card."""
        return [statement(trait, value, lang) for trait, value in self.undrawn]


@dataclass(frozen=True)
class _Column:
    trait: Trait
    meanings: Mapping[Value, Sequence[Claim]]

    @classmethod
    def of(cls, trait: Trait) -> "_Column":
        values = [True, False] if trait.yes_no else trait.asked_values
        return cls(trait, {value: meaning(trait, value) for value in values})

    def demands(self, value: Value) -> Sequence[Claim]:
        return self.meanings.get(value, ())

    def denials(self, value: Value) -> Iterator[Claim]:
        """What keeps a face from looking as if it had one of the other values."""
        own = self.demands(value)
        for other, claims in self.meanings.items():
            differing = [claim for claim in claims if claim not in own]
            if other != value and len(differing) == 1:
                yield differing[0].denied()

    def shows(self, value: Value, look: Look, doubtful: set[str]) -> bool:
        own = self.demands(value)
        others = [claims for other, claims in self.meanings.items() if other != value and claims]
        if not own and value not in (False, ""):
            return False
        features = {claim.feature for claims in (own, *others) for claim in claims}
        return (
            all(claim.holds(look) for claim in own)
            and not any(all(claim.holds(look) for claim in claims) for claims in others)
            and not features & doubtful
        )


def portrayals(deck: Deck) -> list[Portrayal]:
    """For the deck's own faces. Those of a base count, since they share the board."""
    return portray(Cast.of(deck))[len(deck.played(Face)) - len(deck.own(Face)) :]


def portray(cast: Cast) -> list[Portrayal]:
    portrayer = Portrayer(cast.traits)
    return [
        portrayer.portrayal(face, [trait.values[index] for trait in cast.traits])
        for index, face in enumerate(cast.faces)
    ]


class Portrayer:
    """Portrays faces that have any values in these columns."""

    def __init__(self, traits: Sequence[Trait]) -> None:
        self._columns = [_Column.of(trait) for trait in traits]
        # A column that is not wholly understood must not be contradicted by chance.
        self._steady = {
            feature
            for column in self._columns
            if not all(column.demands(value) for value in column.trait.asked_values)
            for feature in features_hinted_at(column.trait)
        }

    def portrayal(self, face: Face, values: Sequence[Value]) -> Portrayal:
        return _portrayal(face, list(zip(self._columns, values, strict=True)), self._steady)


def _portrayal(face: Face, answers: Sequence[tuple[_Column, Value]], steady: set[str]) -> Portrayal:
    # What a face has comes before what it has not, so that a contradiction loses a “no”.
    had = [claim for column, value in answers if value for claim in column.demands(value)]
    had.sort(key=lambda claim: claim.values != {"bald"})  # bald, whatever the hair's length
    lacked = [claim for column, value in answers if not value for claim in column.demands(value)]
    lacked += [claim for column, value in answers for claim in column.denials(value)]
    look, doubtful = _look(face.identity(), had, lacked, steady)
    undrawn: list[tuple[_Column, Value]]
    if face.image:  # a photo shows whatever a portrait could
        undrawn = [
            (column, value) for column, value in answers if value and not column.demands(value)
        ]
    else:
        doubtful |= look.hidden()
        undrawn = [(c, value) for c, value in answers if not c.shows(value, look, doubtful)]
    return Portrayal(face, look, [(column.trait, value) for column, value in undrawn])


def _look(
    name: str, had: Sequence[Claim], lacked: Sequence[Claim], steady: set[str]
) -> tuple[Look, set[str]]:
    """The Look, and those of its features that could be taken for something that it lacks."""
    chosen: dict[str, Any] = {}
    doubtful: set[str] = set()
    capped = any(claim.feature == "hat" and "none" not in claim.values for claim in had)
    for feature, everything in FEATURES.items():
        stated = [claim for claim in had if claim.feature == feature]
        denied = [claim for claim in lacked if claim.feature == feature]
        options = list(everything)
        for claim in (*stated, *denied):
            options = [option for option in options if option in claim.values] or options
        if not stated:
            clear = [option for option in options if not _mistakable(feature, option, denied)]
            options = clear or options
        liked = () if feature in steady else _liked(feature, chosen, options, capped)
        if feature == "hair_colour" and denied and not stated and _hairless(chosen):
            liked = ("none",)
        fitting = [option for option in liked if option in options]
        dice = _dice(f"{feature} {name}")
        chosen[feature] = fitting[dice % len(fitting)] if fitting else options[0]
        if not stated and _mistakable(feature, chosen[feature], denied):
            doubtful.add(feature)
    return Look(**chosen, variant=_dice(name)), doubtful


def _liked(
    feature: str, chosen: Mapping[str, Option], options: Sequence[Option], capped: bool
) -> Sequence[Option]:
    """What to choose among where the table leaves a choice."""
    if feature == "hair_style":
        styles = _HAIR_STYLES[chosen["gender"]]
        return [style for style in styles if not (capped and style == "bun")]
    if feature == "curly" and chosen["hair_style"] in ("bald", "braids"):
        return ()
    if feature == "hair_colour" and chosen["age"] != "adult":
        return ("grey", "white") if chosen["age"] == "old" else ("brown", "blond", "black", "red")
    if feature == "hair_colour" and chosen["skin"] in ("brown", "dark"):
        return ("black", "brown")
    if feature in _KINDS:
        return () if "none" in options else _KINDS[feature]
    return _VARIETY.get(feature, ())


def _dice(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:4])


def _hairless(chosen: Mapping[str, Option]) -> bool:
    return chosen["hair_style"] == "bald" and chosen["facial_hair"] == "none"


def _mistakable(feature: str, option: Option, denied: Sequence[Claim]) -> bool:
    near = {other for pair in _NEAR.get(feature, ()) if option in pair for other in pair}
    return any(near - claim.values for claim in denied)
