"""Cards that guests write. They wait in collected.csv until the host accepts or rejects them."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardkit.deck.header import clean
from cardkit.deck.load import load_deck
from cardkit.deck.model import Deck
from cardkit.editing.adding import NewCard, add_cards
from cardkit.editing.table_choice import table_called
from cardkit.editing.transaction.edit import Edit
from cardkit.editing.transaction.result import EditResult
from cardkit.editing.transaction.saving import apply_edit
from cardkit.findings import CardkitError, Json, WrongCall, error, require_language
from cardkit.i18n import LANGUAGES, _, number
from cardkit.playing.learning.contract import feedback_of
from cardkit.playing.learning.log_writing import open_log, require_own, today, writing
from cardkit.proofreading.near_pairs import plain_text
from cardkit.sheets.logs import LogFile, LogFormat
from cardkit.strings import folded

MAX_CHARACTERS = 200
MAX_WAITING = 1_000
COLLECTED = LogFormat(
    "collected",
    dict.fromkeys(("date", "kind", "text", "language", "status", "card"), ()),
    required=("kind", "text"),
)
_UNREADABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Collected:
    # The kind of card, such as `answer` or `point`.
    kind: str
    text: str
    lang: str
    # `waiting`, `accepted` or `rejected`.
    status: str = "waiting"
    row: int = 0

    @property
    def key(self) -> str:
        """What the host names it by. Made from the card, so sorting the file changes nothing."""
        said = f"{self.kind}\n{self.lang}\n{plain_text(self.text)}"
        return hashlib.sha256(said.encode()).hexdigest()[:12]

    def to_json(self) -> Json:
        said = {"kind": self.kind, "text": self.text, "language": self.lang}
        return {"key": self.key, **said, "status": self.status}


def require_collecting(deck: Deck) -> None:
    """Raise unless guests can write cards for this deck. Call it before inviting them."""
    feedback_of(deck)
    require_own(deck)
    open_log(deck.folder, COLLECTED)


def collect_card(deck: Deck, kind: str, text: str, lang: str | None = None) -> bool:
    """Put a guest's card with those that wait. False if it has been sent before.

    WrongCall has a message for the guest. CardkitError means that it could not be saved.
    """
    require_language(lang := lang or deck.languages[0])
    card = Collected(kind, _checked(deck, kind, text), lang)
    with writing(deck, COLLECTED) as writer:
        earlier = _read(deck, writer.log)
        if any(each.key == card.key for each in earlier):
            return False
        if sum(each.status == "waiting" for each in earlier) >= MAX_WAITING:
            message = _("{most} cards are waiting already. Ask the host to look through them.")
            raise WrongCall(message.format(most=number(MAX_WAITING)))
        writer.save([{"date": today(), "kind": kind, "text": card.text, "language": lang}])
    return True


def collected_cards(deck: Deck) -> list[Collected]:
    """All that guests have sent, oldest first. Raises CardkitError if the file cannot be read."""
    return list({card.key: card for card in _read(deck, open_log(deck.folder, COLLECTED))}.values())


def accept_cards(
    deck: Deck, keys: Sequence[str], *, texts: Mapping[str, str] | None = None
) -> EditResult:
    """Add the cards to the deck, as one step to undo. `texts` has the host's wordings, by key.

    In a deck of several languages a card is kept to its own, so that the others still print.
    """
    require_own(deck)
    chosen = _named(collected_cards(deck), keys)
    wordings = {c.key: _checked(deck, c.kind, (texts or {}).get(c.key, c.text)) for c in chosen}

    def plan(edit: Edit) -> None:
        for draft in edit.drafts.values():
            for lang in LANGUAGES:
                kept = {"only_in": lang} if edit.deck.languages != (lang,) else {}
                own = [c for c in chosen if (c.kind, c.lang) == (draft.spec.kind, lang)]
                if cards := [NewCard({"text": wordings[c.key], **kept}) for c in own]:
                    add_cards(edit, draft, cards, lang=lang, set_name=None)

    result = apply_edit(deck, plan)
    ids = {
        Collected(card.kind, text, lang).key: card.id
        for card in load_deck(deck.folder).cards
        for lang, text in card.wording.by_language.items()
    }
    cards = {c.key: ids.get(Collected(c.kind, wordings[c.key], c.lang).key, "") for c in chosen}
    _settle(deck, {key: {"status": "accepted", "card": card} for key, card in cards.items()})
    return result


def reject_cards(deck: Deck, keys: Sequence[str]) -> None:
    """They stay in the file, and can still be accepted."""
    chosen = _named(collected_cards(deck), keys)
    _settle(deck, {card.key: {"status": "rejected"} for card in chosen})


def _one_line(text: str) -> str:
    return " ".join(_UNREADABLE.sub("", " ".join(clean(text).split())).split())


def _checked(deck: Deck, kind: str, text: str) -> str:
    if not (text := _one_line(text)):
        raise WrongCall(_("Write the card's text first."))
    if len(text) > MAX_CHARACTERS:
        message = _("Shorten the card to {most} characters. It has {count}.")
        raise WrongCall(message.format(most=MAX_CHARACTERS, count=number(len(text))))
    return feedback_of(deck).guest_text(kind, text)


def _read(deck: Deck, log: LogFile) -> list[Collected]:
    ids = {"", *(card.id for card in deck.cards)}
    cards = []
    for row in log.rows():
        if not (text := _one_line(row.get("text"))):
            continue
        spec = table_called(row.get("kind"), deck.game.tables) or deck.game.tables[-1]
        lang, status = folded(row.get("language")), folded(row.get("status"))
        # When the step that added a card is undone, the card waits again.
        undone = status == "accepted" and row.get("card") not in ids
        if undone or status not in ("accepted", "rejected"):
            status = "waiting"
        lang = lang if lang in LANGUAGES else deck.languages[0]
        cards.append(Collected(spec.kind, text, lang, status, row.number))
    return cards


def _named(cards: Sequence[Collected], keys: Sequence[str]) -> list[Collected]:
    by_key = {card.key: card for card in cards}
    if not by_key.keys() >= set(keys):
        message = _("One of the cards is no longer in the file. Look through the list again.")
        raise CardkitError(error("unknown-id", message, COLLECTED.file))
    return [by_key[key] for key in dict.fromkeys(keys)]


def _settle(deck: Deck, changes: Mapping[str, Mapping[str, str]]) -> None:
    with writing(deck, COLLECTED) as writer:
        cards = _read(deck, writer.log)
        if changed := {card.row: changes[card.key] for card in cards if card.key in changes}:
            writer.save(changed=changed)
