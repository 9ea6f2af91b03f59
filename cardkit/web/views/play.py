"""Play a deck at this screen, alone among bots or with others who take turns at it."""

from cardkit.engine.match import match_class
from cardkit.findings import Json, WrongCall
from cardkit.i18n import _
from cardkit.playing.dealer import dealer_class
from cardkit.playing.learning.logbook import Logbook
from cardkit.playing.table import BOT, SCREEN, Table
from cardkit.simulation.seating import player_counts, require_rules
from cardkit.web.calls import Call, ask, read, shown
from cardkit.web.tables import OpenTable, set_table, table_of

_PACES = {"slow": 1.6, "normal": 1, "quick": 0.3, "instant": 0}


def choices(call: Call) -> Json:
    """What a new table can be like."""
    deck = call.deck
    require_rules(deck)
    dealer_class(deck).require_playable(deck)
    match = match_class(deck.game)
    return {
        "counts": [
            {"players": n, "seats": match(deck, n).seats} for n in player_counts(deck, None)
        ],
        "bots": {"normal": match.default_bot, "easy": match.skill_bots[1]},
        "notice": Logbook(deck).notice(),
    }


def begin(call: Call) -> Json:
    """`names` has one for each person, and may have empty ones."""
    names = call.names("names")
    table = Table(
        call.deck,
        len(names),
        players=call.get("players", int, 0) or None,
        names=names,
        bots=call.get("bots", str, "") or None,
        lang=call.get("lang", str, "") or None,
        seed=call.get("seed", int, 0) or None,
        pace=_pace(call),
    )
    table.start()
    set_table(call.workspace, call.opened, table)
    return state(call)


def state(call: Call) -> Json:
    """The view of `seat` if it is held at this screen, and otherwise what all may know.

    A lone person at the screen need not name the seat.
    """
    if (found := table_of(call.opened)) is None:
        return {"view": None}
    table = found.table
    with table.held():
        here = [seat for seat, holder in table.holders.items() if holder == SCREEN]
        asked = str(call.values.get("seat"))
        seat = next((each for each in here if len(here) == 1 or str(each) == asked), None)
        return {
            "number": found.number,
            "view": table.view(seat),
            "here": here,
            "pace": min(_PACES, key=lambda name: abs(_PACES[name] - table.pace)),
            "warnings": shown(table.warnings),
        }


def move(call: Call) -> Json:
    table, seat = _open(call).table, _seat(call)
    if seat is not None:
        table.play(seat, call.get("id", str), call.get("text", str, ""))
    return state(call)


def mark(call: Call) -> Json:
    _open(call).table.mark(_seat(call), call.get("card", dict), call.get("mark", str))
    return {}


def hand_over(call: Call) -> Json:
    holder = BOT if call.get("bot", bool) else SCREEN
    _open(call).table.hand_over(call.get("which", int), holder)
    return state(call)


def set_pace(call: Call) -> Json:
    _open(call).table.set_pace(_pace(call))
    return state(call)


def again(call: Call) -> Json:
    _open(call).table.deal_again()
    return state(call)


def close(call: Call) -> Json:
    if found := table_of(call.opened):
        found.table.close()
    return {"view": None, "warnings": shown(found.table.warnings if found else [])}


def drawings(call: Call) -> Json:
    seat = call.get("seat", int, 0) or None
    return {"drawings": _open(call).art.drawings(seat, call.get("wanted", list))}


def rules(call: Call) -> Json:
    return {"blocks": _open(call).art.rules()}


def _open(call: Call) -> OpenTable:
    if found := table_of(call.opened):
        return found
    raise WrongCall(_("Start a new game. This one has been ended."))


def _seat(call: Call) -> int | None:
    """The seat that the call names, if it is held at this screen."""
    seat = call.get("seat", int, 0)
    return seat if _open(call).table.holders.get(seat) == SCREEN else None


def _pace(call: Call) -> float:
    return _PACES.get(call.get("pace", str, ""), 1)


ROUTES = [
    read("/decks/{deck}/play", state),
    read("/decks/{deck}/play/choices", choices),
    read("/decks/{deck}/play/rules", rules),
    ask("/decks/{deck}/play/begin", begin),
    ask("/decks/{deck}/play/move", move),
    ask("/decks/{deck}/play/mark", mark),
    ask("/decks/{deck}/play/hand-over", hand_over),
    ask("/decks/{deck}/play/pace", set_pace),
    ask("/decks/{deck}/play/again", again),
    ask("/decks/{deck}/play/close", close),
    ask("/decks/{deck}/play/drawings", drawings),
]
