"""What a Guess Who playtest measures, and what it tells the deck's author."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from cardkit.blocks import Block, Grid, Note
from cardkit.engine.match import Match
from cardkit.findings import Finding, Json, quoted, warning
from cardkit.games.guess_who.play.analysis import Analysis
from cardkit.games.guess_who.play.match import GuessWhoMatch
from cardkit.games.guess_who.play.solver import MAX_SETS, MAX_SHAPES, MAX_SPLITS
from cardkit.games.guess_who.questions.phrases import question_text
from cardkit.games.guess_who.questions.traits import Question
from cardkit.i18n import N_, _, current_language, ngettext, number, percent
from cardkit.simulation.figures import Figures
from cardkit.simulation.measures import Chart, Estimate, Measure
from cardkit.simulation.metrics import Metrics
from cardkit.simulation.run import Run
from cardkit.simulation.runner import Runner

_NAMES_WIDTH = 60


class GuessWhoMetrics(Metrics[GuessWhoMatch]):
    unit = "turns"
    unit_label = N_("Turns")
    minutes_per_unit = 20 / 60  # 20 seconds

    def length_text(self, length: int) -> str:
        return ngettext("{n} turn", "{n} turns", length).format(n=number(length))

    def pace_label(self) -> str:
        return _("Rounds to win")

    def measures(self) -> Iterable[Measure]:
        yield Measure("rounds", _("Rounds"), "rounds")
        yield Measure("round_questions", _("Questions a round"), "questions", per="rounds")
        for key, label, tally in (
            ("first_player_round_wins", _("Rounds won by who begins"), "starter_rounds"),
            ("gambles", _("Rounds ending in a gamble"), "gambles"),
            ("wrong_guesses", _("Rounds lost by guessing"), "wrong_guesses"),
        ):
            yield Measure(key, label, tally, per="rounds", share=True)

    def json_keys(self, estimates: Mapping[str, Estimate], totals: Mapping[str, Any]) -> Json:
        return self.match.analysis.to_json()


def experiments(run: Run, runner: Runner) -> Mapping[str, Estimate | int]:
    _run, analysis = _only_run([run])
    analysis.recall_exact(runner.memory)
    if run.match.deck.rules["starter"] == "alternate" or run.match.deck.rules["wins"] == 1:
        return {}
    alternating = runner.play(run.match.varied({"starter": "alternate"}))
    return {"alternating_seat_1_wins": alternating.wins(0)}


def seat_advice(match: Match) -> str:
    if match.deck.rules["starter"] == "alternate" or match.deck.rules["wins"] == 1:
        return _("Change seats between games.")
    return _(
        'Seat 1 begins every round. To take turns, write starter = "alternate" under [rules] '
        "in deck.toml."
    )


def findings(runs: Sequence[Run]) -> Iterator[Finding]:
    run, analysis = _only_run(runs)
    if "optimal" in run.match.bots and not analysis.exact:
        message = _(
            "This deck is too large to solve exactly, so the optimal bot is a fallback that goes "
            "by the numbers of faces alone. Do not read its figures as perfect play. Fewer faces "
            "or traits can be solved."
        )
        yield warning("solver-cap", message)


def notes(runs: Sequence[Run]) -> Iterator[str]:
    _run, analysis = _only_run(runs)
    message = _("It takes about {mean} good questions to find a face, and at most {worst}.")
    yield message.format(mean=number(analysis.difficulty.mean, 1), worst=analysis.difficulty.worst)


def verdict(runs: Sequence[Run]) -> Iterator[str]:
    run, analysis = _only_run(runs)
    opening = quoted(_worded(analysis.openings[0]))
    if simulated := run.get("first_player_round_wins"):
        yield _("Whoever begins a round wins {share} of them {bots}.").format(
            share=simulated.text(share=True), bots=run.bots_text()
        )
    if analysis.exact:
        yield _(
            "With perfect play, and a pile of secret cards each, that is exactly {fraction} "
            "({share}), and no opening question is better than {question}"
        ).format(
            fraction=analysis.exact.first_player_win,
            share=percent(float(analysis.exact.first_player_win), 1),
            question=opening,
        )
    else:
        yield _(
            "This deck is too large to solve exactly, so there is no figure for perfect play. "
            "The opening question that splits the faces most evenly is {question}"
        ).format(question=opening)
    if alternating := run.experiments.get("alternating_seat_1_wins"):
        yield _(
            'If the players take turns to begin (starter = "alternate"), seat 1 wins {share} of '
            "the championships."
        ).format(share=alternating.text(share=True))


def blocks(runs: Sequence[Run]) -> Iterator[Block]:
    run, analysis = _only_run(runs)
    yield _questions_needed(analysis)
    yield _splits(analysis)
    if analysis.exact:
        yield Note(
            _(
                "“As opening” is the first player's exact chance after that question, with "
                "perfect play and a pile of secret cards each."
            )
        )
    if run.content is None:  # or else the table of cards has them
        yield _difficulties(analysis)


def charts(runs: Sequence[Run]) -> Iterator[Chart]:
    _run, analysis = _only_run(runs)
    questions = analysis.cast.questions
    yield Chart(
        "trait_splits",
        _("The share of faces that answer yes"),
        [_worded(question) for question in questions],
        [question.yes.bit_count() / analysis.count for question in questions],
        share=True,
        reference=0.5,
        reference_label=_("An even split"),
    )
    faces = analysis.faces_by_difficulty
    yield Chart(
        "face_difficulty",
        _("Questions to find each face"),
        [face.label(analysis.lang) for face, _asked in faces],
        [asked for _face, asked in faces],
        reference=analysis.halving[0],
        reference_label=_("The limit (log2)"),
    )


def assumptions(runs: Sequence[Run]) -> Iterator[str]:
    run, analysis = _only_run(runs)
    yield _(
        "Each question is about one trait in the table. People can also ask “glasses or a hat?”, "
        "and can disagree about a picture; the bots do neither."
    )
    if analysis.difficulty.every_tie:
        yield _(
            "The questions to find a face are calculated, not simulated: always the evenest "
            "question, any of those that are equally even, and every face standing at first."
        )
    else:
        yield _(
            "The questions to find a face are calculated, not simulated: always the evenest "
            "question, the first of those that are equally even, and every face standing at first."
        )
    if not analysis.exact:
        yield _(
            "The solver stops at {sets} sets of faces, {shapes} kinds of set or {splits} ways to "
            "split them. Past that, the optimal bot is a fallback that goes by the numbers of "
            "faces alone, and its play is not proven best."
        ).format(sets=number(MAX_SETS), shapes=number(MAX_SHAPES), splits=number(MAX_SPLITS))
    elif "optimal" in run.match.bots and run.match.deck.rules["secrets"] == "one-pile":
        yield _(
            "The optimal bot follows the solution for independent secrets. With one pile its "
            "play is not proven best, and these figures are simulated."
        )


def _only_run(runs: Sequence[Run]) -> tuple[Run, Analysis]:
    """The game has one player count, so a playtest has one run."""
    (run,) = runs
    assert isinstance(run.match, GuessWhoMatch)
    return run, run.match.analysis


def _worded(question: Question) -> str:
    return question_text(question, current_language())


def _questions_needed(analysis: Analysis) -> Grid:
    rows = [(_("Always the evenest question"), analysis.difficulty.mean, analysis.difficulty.worst)]
    if analysis.exact:
        mean, worst = analysis.exact.fewest_questions
        rows.append((_("The fewest with these traits"), float(mean), worst))
    rows.append((_("The limit (log2)"), *analysis.halving))
    return Grid(
        ["", _("On average"), _("At worst")],
        [[label, number(mean, 2), number(worst)] for label, mean, worst in rows],
        _("Questions to find a face"),
    )


def _splits(analysis: Analysis) -> Grid:
    rows = []
    for question in analysis.openings:
        yes, chance = question.yes.bit_count(), analysis.opening_win(question)
        exact = [] if chance is None else [percent(float(chance), 1)]
        rows.append([_worded(question), number(yes), number(analysis.count - yes), *exact])
    header = [_("Question"), _("Yes"), _("No"), _("As opening")]
    return Grid(header[: len(rows[0])], rows, _("How each question splits the faces"))


def _difficulties(analysis: Analysis) -> Grid:
    rows: list[list[str]] = []
    for asked, pairs in groupby(analysis.faces_by_difficulty, lambda pair: number(pair[1], 1)):
        lines = [""]
        for face, _exactly in pairs:
            name = " ".join(face.label(analysis.lang).split())
            if lines[-1] and len(lines[-1]) + len(name) > _NAMES_WIDTH:
                lines.append("")
            lines[-1] += f", {name}" if lines[-1] else name
        rows += [[line, asked] for line in lines]
    return Grid([_("Faces"), _("Questions")], rows, _("Questions to find each face"))


METRICS = GuessWhoMetrics
FIGURES = Figures(
    experiments=experiments,
    seat_advice=seat_advice,
    findings=findings,
    notes=notes,
    verdict=verdict,
    blocks=blocks,
    charts=charts,
    assumptions=assumptions,
)
