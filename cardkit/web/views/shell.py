"""What the frame around every view needs: its messages, the open deck, and undo."""

from cardkit import limits
from cardkit.deck.registry import PLAYED_GAMES
from cardkit.findings import CardkitError, Json, error
from cardkit.i18n import _, current_language, preferred_language, translations
from cardkit.playing.learning.contract import learns
from cardkit.web.calls import Call, read, shown, write


def start(call: Call) -> Json:
    return {
        "language": current_language(),
        "messages": translations("web"),
        "uploadBytes": limits.UPLOAD_BYTES,
    }


def summary(call: Call) -> Json:
    deck = call.deck
    return {
        "key": call.opened.key,
        "version": call.snapshot.version,
        "title": deck.title_in(preferred_language(deck.languages)),
        "game": deck.game.name,
        "gameTitle": deck.game.title(),
        "hasRules": deck.game.name in PLAYED_GAMES,
        "hasTraits": deck.game.trait_reader is not None,
        "hasVotes": learns(deck),
        "languages": deck.languages,
        "folder": str(call.opened.folder),
        "starter": deck.starter,
        "count": sum(card.copies for card in deck.cards),
    }


def undo(call: Call) -> Json:
    """With a `version`, only the change that gave the deck that version."""
    from cardkit.editing.transaction.undo import undo_last_edit

    if call.get("version", int, call.opened.version) != call.opened.version:
        message = _("Use Undo at the top, one change at a time. The deck has been changed since.")
        raise CardkitError(error("later-change", message))
    result = undo_last_edit(call.deck, force=call.get("force", bool, False))
    return {"notes": result.notes, "findings": shown(result.findings)}


ROUTES = [read("/start", start), read("/decks/{deck}", summary), write("/decks/{deck}/undo", undo)]
