"""`--poll`: each guest picks the best and the worst of a few answers, and goes on."""

from cardkit.deck.model import Card, Deck
from cardkit.drawing.shapes import Drawing
from cardkit.findings import Finding, Json
from cardkit.playing.learning.poll import Poll
from cardkit.web.calls import misunderstood
from cardkit.web.drawings import drawn
from cardkit.web.phones.room import Guest, Room, value_of
from cardkit.web.table_art import Artworks


class PollRoom(Room):
    purpose = "poll"

    def __init__(self, deck: Deck, lang: str, seed: int | None = None) -> None:
        super().__init__(deck, lang)
        self._poll = Poll(deck, lang, seed)
        self._artworks = Artworks(lang)

    def _act(self, guest: Guest, message: Json) -> None:
        ballot = value_of(message, "ballot", int)
        if message["do"] == "vote":
            best, worst = value_of(message, "best", int), value_of(message, "worst", int)
            warnings = self._poll.vote(guest.number, ballot, best, worst)
            if warnings or not self._poll.logbook.unsaved:
                self._warn(warnings)
        elif message["do"] == "skip":
            self._poll.skip(guest.number, ballot)
        else:
            raise misunderstood()

    def _screen(self, guest: Guest) -> Json:
        ballot = self._poll.ballot(guest.number)
        cards = [
            {"text": card.label(self.lang), "picture": bool(card.details().get("image"))}
            for card in ballot.cards
        ]
        votes = self._poll.votes_by(guest.number)
        return {"ballot": {"number": ballot.number, "cards": cards}, "votes": votes}

    def _look(self, guest: Guest, message: Json) -> Json:
        """The cards of the guest's own ballot, as they are printed."""
        cards = self._poll.ballot(guest.number).cards
        with self._artworks.held():
            return {"drawings": [drawn(self._front(card)) for card in cards]}

    def _front(self, card: Card) -> Drawing:
        decks = (self.deck, *self.deck.bases)
        deck = next((each for each in decks if card in each.cards), self.deck)
        return self._artworks.of(deck).draw(card)[0].front

    def _host_screen(self) -> Json:
        return {"votes": self._poll.votes, "cards": len(self._poll.cards)}

    def _close(self) -> list[Finding]:
        return self._poll.logbook.close()
