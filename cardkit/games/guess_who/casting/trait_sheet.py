"""The traits as the page fills them in: each answer with its faces, and who is still alike."""

from cardkit.deck.model import Deck
from cardkit.drawing.shapes import Drawing
from cardkit.editing.traits import Answer, TraitColumn, TraitSheet
from cardkit.games.guess_who.appearance.meanings import expects_categories, offered_words
from cardkit.games.guess_who.cards import FACES, Cast, Face, trait_columns
from cardkit.games.guess_who.questions.phrases import trait_label
from cardkit.games.guess_who.questions.traits import Trait, lookalikes, members, read_trait
from cardkit.games.guess_who.questions.words import read_words, word
from cardkit.layout.design.contract import Slot
from cardkit.layout.edition import artwork_of
from cardkit.layout.typesetter import Options
from cardkit.strings import folded

_SIDE = 36
_IDEAS = ("glasses", "hat", "beard", "hair-colour", "eye-colour", "earrings", "freckles", "child")


def trait_sheet(deck: Deck, lang: str) -> TraitSheet:
    cast, table = Cast.of(deck), deck.tables.get(FACES.name)
    # A base's faces come first. They count as lookalikes, but are not this deck's to change.
    first_own = len(cast.faces) - len(deck.own(Face))
    ids = [face.id if n >= first_own else "" for n, face in enumerate(cast.faces)]
    headers = list(trait_columns(table, []).values()) if table else []
    by_header = {folded(trait.header): trait for trait in cast.traits}
    columns = [
        _column(header, by_header.get(folded(header)) or read_trait(header, []), cast, ids, lang)
        for header in headers
    ]
    groups = [
        [(ids[n], cast.faces[n].label(lang)) for n in group]
        for group in lookalikes(cast.traits, len(cast.faces))
    ]
    in_use = [read_words(header) for header in headers]
    ideas = [word(key).written(lang) for key in _IDEAS]
    return TraitSheet(columns, groups, [idea for idea in ideas if read_words(idea) not in in_use])


def likenesses(deck: Deck, lang: str) -> dict[str, Drawing]:
    art, drawings = artwork_of(deck, lang, Options()), {}
    for face in deck.own(Face):
        drawings[face.id] = square = Drawing(_SIDE, _SIDE)
        art.draw_part("portrait", Slot(square, square.box, 1, "#ffffff", "blue", "front", face))
    return drawings


def _column(header: str, trait: Trait, cast: Cast, ids: list[str], lang: str) -> TraitColumn:
    yes_no = trait.yes_no and bool(trait.spellings or not expects_categories(trait))
    words = offered_words(trait, lang)
    values = {words[0]: True} if yes_no else {w: v for v, w in trait.spellings.items()}

    def answer(written: str) -> Answer:
        holders = members(trait.holders(values[written])) if written in values else ()
        return Answer(written, [own for n in holders if (own := ids[n])])

    cells = {
        own: face.cells.get(header, "") for own, face in zip(ids, cast.faces, strict=True) if own
    }
    answers = [answer(each) for each in (words[:1] if yes_no else words)]
    without = words[1] if yes_no else ""
    return TraitColumn(header, trait_label(trait, lang), yes_no, answers, without, cells)
