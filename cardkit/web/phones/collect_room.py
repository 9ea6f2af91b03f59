"""`--collect`: guests write cards, which wait for the host."""

from collections import defaultdict

from cardkit.deck.model import Deck
from cardkit.findings import Json
from cardkit.playing.learning.collecting import MAX_CHARACTERS, collect_card, require_collecting
from cardkit.playing.learning.contract import feedback_of
from cardkit.web.calls import misunderstood
from cardkit.web.phones.room import Guest, Room, value_of

# How many of their own cards a guest is shown.
_RECENT = 20


class CollectRoom(Room):
    purpose = "collect"

    def __init__(self, deck: Deck, lang: str) -> None:
        super().__init__(deck, lang)
        require_collecting(deck)
        self._written: defaultdict[int, list[Json]] = defaultdict(list)
        self._saved = 0
        self._kinds = [each._asdict() for each in feedback_of(deck).guest_kinds()]

    def _act(self, guest: Guest, message: Json) -> None:
        if message["do"] != "write":
            raise misunderstood()
        kind, text = value_of(message, "kind", str), value_of(message, "text", str)
        self._saved += collect_card(self.deck, kind, text, self.lang)
        self._warn([])
        # A guest is not told that another has written the same.
        written = self._written[guest.number]
        if (card := {"kind": kind, "text": " ".join(text.split())}) not in written:
            written.append(card)

    def _screen(self, guest: Guest) -> Json:
        written = self._written[guest.number]
        return {
            "written": written[-_RECENT:],
            "count": len(written),
            "most": MAX_CHARACTERS,
            "kinds": self._kinds,
        }

    def _host_screen(self) -> Json:
        # Only the number: all can see the host's screen, and the cards may be a surprise.
        return {"cards": self._saved}
