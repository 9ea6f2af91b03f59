"""A table's printed cards and rules, as the scripts in static/table/ ask for them."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from cardkit.deck.model import Deck
from cardkit.drawing.shapes import Drawing
from cardkit.findings import Json
from cardkit.i18n import language
from cardkit.layout.artwork import Artwork
from cardkit.layout.content import IconRow, Illustration, LeafletBlock, Steps
from cardkit.layout.edition import artwork_of
from cardkit.layout.leaflet.own_words import with_own_words
from cardkit.layout.typesetter import Options
from cardkit.playing.table import Table
from cardkit.web.blocks import shown_blocks
from cardkit.web.calls import misunderstood
from cardkit.web.drawings import drawn

MAX_DRAWN = 24


class Artworks:
    """Those of a deck and its bases in one language, each made when it is first needed."""

    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._made: dict[Path, Artwork] = {}
        self._lock = threading.Lock()

    @contextmanager
    def held(self) -> Iterator[None]:
        """For one thread at a time, since an artwork remembers which card it is drawing."""
        with self._lock, language(self._lang):
            yield

    def of(self, deck: Deck) -> Artwork:
        if deck.folder not in self._made:
            in_language = deck.in_language(self._lang)
            self._made[deck.folder] = artwork_of(in_language, self._lang, Options())
        return self._made[deck.folder]


class TableArt:
    def __init__(self, table: Table) -> None:
        self._table, self._artworks = table, Artworks(table.game.lang)

    def drawings(self, seat: int | None, wanted: Sequence[object]) -> list[Json | None]:
        """For each a card's front, if the seat has seen it, or with no `id` the back of its `pile`.

        `look` chooses among a card's prints, such as its suits or the boards' colours.
        """
        if len(wanted) > MAX_DRAWN:
            raise misunderstood()
        with self._artworks.held():
            return [drawn(self._side(seat, each)) for each in wanted]

    def rules(self) -> list[Json]:
        """The leaflet, with the table's house rules."""
        with self._artworks.held():
            art = self._artworks.of(self._table.game.deck)
            return [_block_json(block) for block in with_own_words(art, art.leaflet()) if block]

    def _side(self, seat: int | None, wanted: object) -> Drawing | None:
        match wanted:
            case {"id": str(), "look": int(look)} if isinstance(wanted, dict):
                deck, card = self._table.card(seat, wanted)
                art = self._artworks.of(deck)
                versions = art.versions(card)
                pieces = art.draw(versions[look % len(versions)])
                index = min(max(look, 0) // len(versions), len(pieces) - 1)
                return pieces[index].front if pieces else None
            case {"pile": str(pile)}:
                blanks = self._artworks.of(self._table.game.deck).draw_blanks()
                return next((piece for piece in blanks if piece.group == pile), blanks[-1]).back
        raise misunderstood()


def _block_json(block: LeafletBlock) -> Json:
    match block:
        case Steps(items, numbered):
            pairs = [("", item) if isinstance(item, str) else item for item in items]
            return {"kind": "Steps", "numbered": numbered, "items": pairs}
        case IconRow(icon, title, text):
            return {"kind": "IconRow", "drawn": drawn(icon), "title": title, "text": text}
        case Illustration(drawing, caption):
            return {"kind": "Illustration", "drawn": drawn(drawing), "text": caption}
    return shown_blocks([block])[0]
