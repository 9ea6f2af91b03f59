"""One game of a playtest, told move by move."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from cardkit.blocks import Block, Grid, Heading, Note
from cardkit.deck.model import Deck
from cardkit.engine.kernel import Array, has_bit
from cardkit.engine.match import Match
from cardkit.engine.recording import Recording
from cardkit.findings import Finding, Json, require_language, warning
from cardkit.i18n import (
    _,
    language_name,
    listed,
    ngettext,
    number,
    preferred_language,
)
from cardkit.simulation import defaults
from cardkit.simulation.memory import Memory
from cardkit.simulation.metrics import metrics_of
from cardkit.simulation.run import bots_text, endings
from cardkit.simulation.runner import Runner, require_within
from cardkit.simulation.seating import Bots, HouseRules, checked, player_counts, seat
from cardkit.simulation.standard_measures import STALLED

# The contract of `narrate` in a game's play/story.py: one game, move by move, with the cards in
# the given language. The final scores are added here.
Narrate = Callable[[Recording, str], Iterable[str | Heading]]


@dataclass(frozen=True)
class Replay:
    """The story is in the language that was in force when the game was replayed."""

    match: Match
    seed: int
    game: int
    lang: str
    story: list[str | Heading] = field(repr=False)
    result: Array
    findings: list[Finding]

    @property
    def scores(self) -> list[int]:
        return [int(score) for score in self.result["scores"][: self.match.sides]]

    @property
    def winners(self) -> list[int]:
        return [side for side in range(self.match.sides) if has_bit(self.result["winners"], side)]

    def to_json(self) -> Json:
        match = self.match
        return {
            "deck": match.deck.name,
            "players": match.players,
            "seats": match.seats,
            "bots": list(match.bots),
            "rules": dict(match.deck.rules),
            "seed": self.seed,
            "game": self.game,
            "lang": self.lang,
            "length": {"unit": metrics_of(match).unit, "value": int(self.result["length"])},
            "scores": self.scores,
            "winners": [side + 1 for side in self.winners],
            "endings": endings(match, self.result),
            "story": [
                {"heading": isinstance(line, Heading), "text": getattr(line, "text", line)}
                for line in self.story
            ],
        }

    def blocks(self) -> list[Block]:
        match = self.match
        about = _("Game {game} from seed {seed} for {players} players, {bots}.").format(
            game=self.game, seed=self.seed, players=match.players, bots=bots_text(match)
        )
        scores = [[match.side_name(side), number(score)] for side, score in enumerate(self.scores)]
        table = Grid(["", _("Score")], scores)
        outcome = outcome_text(match, self.result, [match.side_name(s) for s in self.winners])
        return [Note(about), *self.story, Heading(_("Result")), outcome, table]


def outcome_text(match: Match, result: Array, winners: list[str]) -> str:
    """How a game ended, from its row or its last state."""
    length = metrics_of(match).length_text(int(result["length"]))
    if result[STALLED]:
        return _("The game had not ended after {length}, and was cut off.").format(length=length)
    message = ngettext(
        "The winner after {length}: {names}.", "The winners after {length}: {names}.", len(winners)
    )
    return message.format(length=length, names=listed(winners))


def replay(
    deck: Deck,
    *,
    game: int = 1,
    players: int | None = None,
    seed: int = defaults.SEED,
    bots: Bots = None,
    rules: HouseRules = None,
    lang: str | None = None,
    validated: bool = False,
    memory: Memory | None = None,
) -> Replay:
    """Game number `game` of the playtest with the same options, at its first player count."""
    require_within("--game", game, 1, defaults.MAX_GAMES)
    require_within("--seed", seed, 0, defaults.MAX_SEED)
    if lang is None:
        lang = preferred_language(deck.languages)
    require_language(lang)
    deck, findings = checked(deck, players, rules, validated=validated)
    worded = [card for card in deck.played_cards if card.wording]
    if lang not in deck.languages and not all(card.wording.get(lang) for card in worded):
        message = _(
            "Cards that have no text in {language} are shown in another language. "
            "The deck's languages are {languages}."
        )
        text = message.format(language=language_name(lang), languages=listed(deck.languages))
        findings.append(warning("missing-translation", text))
    match = seat(deck, player_counts(deck, players), bots)[0]
    recording = Runner(1, seed, memory=memory or Memory()).recording(match, game - 1)
    if recording.result[STALLED]:
        message = _("This game had not ended after {moves} moves. It may go on for ever.")
        findings.append(warning("stalls", message.format(moves=number(match.move_cap))))
    narrate: Narrate = deck.game.part("play.story").narrate
    story = list(narrate(recording, lang))
    return Replay(match, seed, game, lang, story, recording.result, findings)
