"""Begin: one's decks, and making a new one."""

from functools import cache

from cardkit.deck.load import load_deck
from cardkit.deck.model import Deck
from cardkit.deck.registry import GAMES, get_game
from cardkit.findings import CardkitError, Json
from cardkit.i18n import LANGUAGES, current_language, preferred_language
from cardkit.layout.edition import artwork_of, is_printed
from cardkit.layout.typesetter import Options
from cardkit.paths import STARTER_DECKS
from cardkit.web.calls import Call, misunderstood, read, write
from cardkit.web.drawings import drawn
from cardkit.web.workspace import OpenDeck

_IN_A_FAN = 3


def decks(call: Call) -> Json:
    found = call.workspace.decks()
    return {"home": str(call.workspace.home), "decks": [_listed(each) for each in found]}


def games(call: Call) -> Json:
    return {"games": [_game(name, current_language()) for name in GAMES]}


def make(call: Call) -> Json:
    """With no `lang` the deck has the starter's languages."""
    from cardkit.editing.new import new_deck

    name, lang = call.get("game", str), call.get("lang", str, "")
    if name not in GAMES or lang not in ("", *LANGUAGES):
        raise misunderstood()
    game, title = get_game(name), " ".join(call.get("title", str, "").split())
    folder = call.workspace.new_folder(title or game.title())
    empty = call.get("empty", bool)
    new_deck(game, folder, empty=empty, lang=lang or None, options={}, title=title)
    return {"key": call.workspace.open(folder).key}


def _listed(opened: OpenDeck) -> Json:
    try:
        snapshot = opened.snapshot()
    except CardkitError:
        return {"key": opened.key, "title": opened.key, "readable": False, "fan": []}
    deck = snapshot.deck
    return {
        "key": opened.key,
        "title": deck.title_in(preferred_language(deck.languages)),
        "readable": deck.readable,
        "game": deck.game.title(),
        "count": sum(card.copies for card in deck.cards),
        "fan": snapshot.keep("fan", lambda: _fan(deck)) if deck.readable else [],
    }


@cache
def _game(name: str, _reader: str) -> Json:
    from cardkit.editing.new import starter_languages
    from cardkit.editing.photo_cards import can_have_photos

    starter = load_deck(STARTER_DECKS / name)
    return {
        "name": name,
        "title": starter.game.title(),
        "about": starter.game.about(),
        "photos": can_have_photos(starter),
        "languages": starter.languages,
        "written": starter_languages(starter),
        "count": sum(card.copies for card in starter.cards),
        "fan": _fan(starter),
    }


def _fan(deck: Deck) -> list[Json | None]:
    """A few fronts from all through the deck, or the back of a deck with no cards."""
    lang = preferred_language(deck.languages)
    art = artwork_of(deck, lang, Options())
    cards = [card for card in deck.cards if is_printed(card, lang)]
    chosen = cards[:: max(1, len(cards) // _IN_A_FAN)][:_IN_A_FAN]
    sides = [piece.front for card in chosen for piece in art.draw(card)[:1]]
    return [drawn(side) for side in sides or [p.back or p.front for p in art.draw_blanks()[:1]]]


ROUTES = [read("/decks", decks), read("/games", games), write("/decks", make)]
