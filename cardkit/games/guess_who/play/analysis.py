"""What can be worked out about a cast without playing: the solution, the splits, the difficulty."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from cardkit.deck.collation import sort_key
from cardkit.findings import Json
from cardkit.games.guess_who.cards import Cast, Face
from cardkit.games.guess_who.play.solver import Solution, solve
from cardkit.games.guess_who.questions.difficulty import Difficulty, difficulty
from cardkit.games.guess_who.questions.traits import Question
from cardkit.simulation.measures import rounded
from cardkit.simulation.memory import Memory


@dataclass(frozen=True)
class Exact:
    """What is told of the solution, which is itself too large to keep."""

    first_player_win: Fraction
    # By the faces that answer yes.
    opening_wins: Mapping[int, Fraction]
    fewest_questions: tuple[Fraction, int]


@dataclass
class Analysis:
    cast: Cast
    # The language of the names.
    lang: str

    @property
    def count(self) -> int:
        return len(self.cast.faces)

    @cached_property
    def solution(self) -> Solution | None:
        return solve(tuple(self.cast.splits), self.count)

    @cached_property
    def exact(self) -> Exact | None:
        if not (solution := self.solution):
            return None
        openings = {each.yes: solution.opening_win(each.yes) for each in self.cast.questions}
        return Exact(solution.first_player_win, openings, solution.fewest_questions())

    def recall_exact(self, memory: Memory) -> None:
        """Spares a later build the solving, which can take seconds."""
        asked = sorted(question.yes for question in self.cast.questions)
        key = repr(("exact", self.count, tuple(self.cast.splits), asked))
        self.exact = memory.recall(key, lambda: self.exact)

    @cached_property
    def difficulty(self) -> Difficulty:
        return difficulty(self.cast.splits, self.count)

    @property
    def halving(self) -> tuple[float, int]:
        """The log2 limit: no way of asking needs fewer questions on average, or at worst."""
        return math.log2(self.count), (self.count - 1).bit_length()

    def opening_win(self, question: Question) -> Fraction | None:
        return self.exact.opening_wins[question.yes] if self.exact else None

    @cached_property
    def openings(self) -> list[Question]:
        """The best first: by the exact chance where there is one, then by an even split."""
        return sorted(
            self.cast.questions,
            key=lambda q: (-(self.opening_win(q) or 0), abs(2 * q.yes.bit_count() - self.count)),
        )

    @property
    def faces_by_difficulty(self) -> Sequence[tuple[Face, float]]:
        """The hardest first."""
        return sorted(
            zip(self.cast.faces, self.difficulty.questions, strict=True),
            key=lambda pair: (-pair[1], sort_key(pair[0].label(self.lang), self.lang)),
        )

    def to_json(self) -> Json:
        chance = self.exact.first_player_win if self.exact else None
        fewest = self.exact.fewest_questions if self.exact else None
        return {
            "exact": {
                "first_player_win": None if chance is None else float(chance),
                "fraction": None if chance is None else str(chance),
            },
            "opening_question": self._question_json(self.openings[0]),
            "questions": {
                "mean": rounded(self.difficulty.mean),
                "worst": self.difficulty.worst,
                "best_mean": rounded(float(fewest[0])) if fewest else None,
                "best_worst": fewest[1] if fewest else None,
                "log2": rounded(self.halving[0]),
            },
            "splits": [self._question_json(question) for question in self.cast.questions],
            "faces": [
                {"id": face.id, "name": face.label(self.lang), "questions": rounded(asked)}
                for face, asked in self.faces_by_difficulty
            ],
        }

    def _question_json(self, question: Question) -> Json:
        trait, yes, chance = question.trait, question.yes.bit_count(), self.opening_win(question)
        return {
            "trait": trait.header,
            "value": True if trait.yes_no else trait.spellings[question.value],
            "yes": yes,
            "no": self.count - yes,
            "opening_win": None if chance is None else rounded(float(chance)),
        }
