"""See every card: the piles, the drawings of those in sight, search, and what needs a look."""

from cardkit import progress, validation
from cardkit.deck.listing import select_cards
from cardkit.findings import Finding, Json, in_order, not_among
from cardkit.proofreading.job import proofread
from cardkit.web.calls import Call, ask, misunderstood, read, shown
from cardkit.web.drawings import drawn
from cardkit.web.gallery import gallery_of, keyed_cards

_MAX_DRAWN = 100


def piles(call: Call) -> Json:
    found = gallery_of(call.snapshot, call.lang).piles()
    return {"version": call.snapshot.version, "lang": call.lang, "piles": found}


def drawings(call: Call) -> Json:
    """`wanted` has the key, pile and face of each."""
    gallery, wanted = gallery_of(call.snapshot, call.lang), call.get("wanted", list)
    side, sides = call.side, []
    for each in wanted:
        match each:
            case [str(key), str(pile), int(face)] if len(wanted) <= _MAX_DRAWN:
                sides.append(drawn(getattr(gallery.piece(key, pile, face), side, None)))
            case _:
                raise misunderstood()
    return {"drawings": sides}


def search(call: Call) -> Json:
    found = set(map(id, select_cards(call.deck, lang=call.lang, search=call.get("text", str))))
    return {"keys": [key for key, card in keyed_cards(call.snapshot).items() if id(card) in found]}


def review(call: Call) -> Json:
    """All that `validate` and `proofread` say, by card and about the whole deck."""
    try:
        findings = call.snapshot.keep("review", lambda: _findings(call))
    except progress.Stopped:
        return {"version": 0, "cards": {}, "deck": []}
    keys = {(card.file, card.row): key for key, card in keyed_cards(call.snapshot).items()}
    by_key: dict[str, list[Finding]] = {}
    for finding in findings:
        by_key.setdefault(keys.get((finding.file or "", finding.row or 0), ""), []).append(finding)
    of_deck = by_key.pop("", [])
    cards = {key: shown(own) for key, own in by_key.items()}
    return {"version": call.snapshot.version, "cards": cards, "deck": shown(of_deck)}


def _findings(call: Call) -> list[Finding]:
    def is_outdated() -> bool:
        return call.opened.version != call.snapshot.version or call.workspace.stopping.is_set()

    with progress.stopped_when(is_outdated):
        checked = validation.check(call.deck)
        return in_order([*checked, *not_among(proofread(call.deck).findings, checked)])


ROUTES = [
    read("/decks/{deck}/cards", piles),
    ask("/decks/{deck}/cards/drawings", drawings),
    read("/decks/{deck}/cards/search", search),
    read("/decks/{deck}/cards/review", review),
]
