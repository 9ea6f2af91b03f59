"""The host's side of the phones: opening a room to the network, its lobby, and the shared table.

These routes are on the page's own server. The phones have none of them. Every page asks
for `state`, so the games are imported only by the calls that need them.
"""

from typing import TYPE_CHECKING

from cardkit.findings import Json, WrongCall
from cardkit.i18n import _
from cardkit.web.calls import Call, ask, misunderstood, read, shown
from cardkit.web.phones.hosting import close_room, hosted_by, open_room

if TYPE_CHECKING:
    from cardkit.web.phones.game_room import GameRoom


def state(call: Call) -> Json:
    if (hosted := hosted_by(call.workspace)) is None:
        return {"room": None}
    server = hosted.server
    return {"room": {"deck": hosted.deck, **server.invitation(), **server.room.host_screen()}}


def choices(call: Call) -> Json:
    from cardkit.playing.learning.log_writing import keeps_logs
    from cardkit.web.phones.address import local_addresses

    asking = ["poll", "collect"] if keeps_logs(call.deck) else []
    return {"purposes": ["game", *asking], "addresses": local_addresses()}


def begin(call: Call) -> Json:
    from cardkit.web.phones.address import local_addresses
    from cardkit.web.phones.purposes import room_for

    address = call.get("address", str, "") or None
    if address and address not in local_addresses():
        raise misunderstood()
    room = room_for(call.get("purpose", str), call.deck, call.lang)
    open_room(call.workspace, call.opened, room, address)
    return {}


def close(call: Call) -> Json:
    return {"warnings": shown(close_room(call.workspace))}


def steer(call: Call) -> Json:
    room = _game(call)
    match call.get("do", str):
        case "players":
            room.set_players(call.get("players", int))
        case "start":
            room.start()
        case "again":
            room.deal_again()
        case "end":
            room.end_game()
        case "seat":
            room.give_seat(call.get("seat", int), call.get("guest", int, 0) or None)
        case "remove":
            room.remove(call.get("guest", int))
        case _:
            raise misunderstood()
    return {}


def look(call: Call) -> Json:
    """Only what all may see: the host's screen is the shared table."""
    return _game(call).pictures(None, call.values)


def _game(call: Call) -> "GameRoom":
    from cardkit.web.phones.game_room import GameRoom

    hosted = hosted_by(call.workspace)
    if hosted and isinstance(hosted.server.room, GameRoom):
        return hosted.server.room
    raise WrongCall(_("The host has closed the table."))


ROUTES = [
    read("/phones", state),
    read("/decks/{deck}/phones", choices),
    ask("/decks/{deck}/phones", begin),
    ask("/phones/close", close),
    ask("/phones/steer", steer),
    ask("/phones/look", look),
]
