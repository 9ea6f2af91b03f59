"""Telling the author which traits are written on the cards rather than drawn, and why."""

from collections.abc import Iterator, Sequence

from cardkit.deck.model import Deck
from cardkit.deck.words import quoted
from cardkit.findings import Finding
from cardkit.games.guess_who.cards import Cast, column_warning
from cardkit.games.guess_who.looks import portray
from cardkit.games.guess_who.meanings import drawable_words, meaning
from cardkit.games.guess_who.traits import Trait, Value
from cardkit.i18n import _, current_language, listed


def undrawn_traits(deck: Deck, cast: Cast) -> Iterator[Finding]:
    """Once for a column's words that are not known, and at its row for a face's own clash."""
    unknown: dict[str, list[Value]] = {}
    for portrayal in portray(cast):
        face = portrayal.face
        if face.image or face not in deck.cards:
            continue
        clashing = portrayal.clashes
        for trait, value in portrayal.undrawn:
            if trait not in clashing:
                unknown.setdefault(trait.header, []).append(value)
        if clashing:
            message = _(
                "The portrait of {name} cannot show {columns} clearly together with the face's "
                "other traits, so it is written on the card. Change a trait if that is not meant."
            )
            text = message.format(
                name=quoted(face.label(deck.languages[0])),
                columns=listed(quoted(trait.header) for trait in clashing),
            )
            yield face.warning("undrawn-trait", text, clashing[0].header)
    for trait in cast.traits:
        if values := list(dict.fromkeys(unknown.get(trait.header, ()))):
            yield column_warning(deck, trait, "undrawn-trait", _why_undrawn(trait, values))


def _why_undrawn(trait: Trait, values: Sequence[Value]) -> str:
    drawable = drawable_words(trait, current_language())
    if alike := [value for value in values if meaning(trait, value)]:
        message = _(
            "{values} in {column} are different answers that would be drawn alike, so they are "
            "written on the cards. If they mean the same, spell them the same."
        )
        values = alike
    elif drawable:
        message = _(
            "The portraits cannot show {values} in {column}, so it is written on the cards. "
            "These can be drawn: {drawable}."
        )
    else:
        message = _(
            "The portraits cannot show {column}, so it is written on the cards. If it is not a "
            "trait to ask about, list those that are in deck.toml: traits = […]."
        )
    spelled = listed(quoted(trait.spellings[value]) for value in values)
    return message.format(column=quoted(trait.header), values=spelled, drawable=", ".join(drawable))
