"""What an author wants to know: can I print this, what do I mend first, how long does it play."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from cardkit.blocks import Block, Heading, Note
from cardkit.findings import Finding, Json, for_people, not_among, without_advice
from cardkit.i18n import _, ngettext, number

Readiness = Literal["ready", "check", "not-ready"]
# A `serious` problem is a warning that spoils the game, though the cards can be printed.
Level = Literal["error", "serious", "warning", "proofreading", "tip"]
_ORDER: tuple[Level, ...] = ("error", "serious", "warning", "proofreading", "tip")
MAX_PROBLEMS = 3
# The key in a finding's details for its gist, where its message goes on with statistics.
SUMMARY = "summary"


@dataclass(frozen=True)
class Cure:
    """A change that was played before it is named, and what came of it."""

    action: str
    outcome: str
    works: bool
    # For programs: `rules` to set, cards to `add` by table, or `players`.
    change: Json = field(default_factory=dict)
    # The action without what to write in deck.toml, for where a button writes it.
    aim: str = ""

    def to_json(self) -> Json:
        return {"action": self.action, "outcome": self.outcome, "works": self.works, **self.change}


@dataclass(frozen=True)
class Problem:
    """One kind of fault, told by its first case."""

    level: Level
    code: str
    text: str
    place: str = ""
    # How many more cases there are.
    more: int = 0
    cures: Sequence[Cure] = ()

    @property
    def label(self) -> str:
        labels = {"error": _("Error"), "proofreading": _("Proofreading"), "tip": _("Tip")}
        return labels.get(self.level, _("Warning"))

    @property
    def more_text(self) -> str:
        message = ngettext("And {n} more like it.", "And {n} more like it.", self.more)
        if self.level == "proofreading":
            message = ngettext("And {n} more mark.", "And {n} more marks.", self.more)
        return message.format(n=number(self.more)) if self.more else ""

    def cure_groups(self) -> dict[str, list[Cure]]:
        """The cures under their headings: those that work, then those that do not."""
        working = [cure for cure in self.cures if cure.works]
        heading = (
            _("Do one of these. Each has been tried:")
            if working[1:]
            else _("This has been tried, and works:")
        )
        failing = [cure for cure in self.cures if not cure.works]
        groups = {heading: working, _("Tried, and not enough:"): failing}
        return {heading: cures for heading, cures in groups.items() if cures}

    def to_json(self) -> Json:
        said = {"level": self.level, "code": self.code, "text": self.text, "place": self.place}
        return {**said, "more": self.more, "cures": [cure.to_json() for cure in self.cures]}

    def lines(self) -> Iterator[str]:
        yield " ".join(filter(None, [f"{self.label}:", self.place, f"[{self.code}]"]))
        yield f"  {self.text} {self.more_text}".rstrip()
        for heading, cures in self.cure_groups().items():
            yield f"  {heading}"
            yield from (f"    - {cure.action} {cure.outcome}" for cure in cures)


def round_minutes(minutes: float) -> int:
    """No finer than an assumed pace can bear."""
    return 5 * round(minutes / 5) if minutes > 15 else max(round(minutes), 1)


@dataclass(frozen=True)
class PlayTime:
    # About 35 to 60 minutes
    headline: str
    detail: str
    # A typical game's minutes, by the number of players. Empty if the games cannot tell.
    minutes: Mapping[int, float]

    def to_json(self) -> Json:
        times = [
            {"players": n, "minutes": round(time, 1), "about": round_minutes(time)}
            for n, time in self.minutes.items()
        ]
        return {"headline": self.headline, "detail": self.detail, "by_players": times}


@dataclass(frozen=True)
class Verdict:
    """Finished text in one language, which the terminal, the report and JSON all show."""

    readiness: Readiness
    headline: str
    # The worst first.
    problems: Sequence[Problem]
    play_time: PlayTime | None = None
    # What else is good to know.
    notes: Sequence[str] = ()
    # What became of the files, where the headline leaves doubt.
    about_files: str = ""

    @property
    def first_problems(self) -> Sequence[Problem]:
        return self.problems[:MAX_PROBLEMS]

    @property
    def problems_title(self) -> str:
        only_tips = self.problems and self.problems[0].level == "tip"
        return _("Nothing to mend, but worth a thought") if only_tips else _("What to mend first")

    def tells_in_full(self, finding: Finding) -> bool:
        told = ((problem.place, problem.text) for problem in self.first_problems)
        return (finding.place, finding.message) in told

    def to_json(self) -> Json:
        return {
            "readiness": self.readiness,
            "headline": self.headline,
            "problems": [problem.to_json() for problem in self.problems],
            "play_time": self.play_time.to_json() if self.play_time else None,
            "notes": list(self.notes),
        }

    def blocks(self) -> Iterator[Block]:
        yield Heading(self.headline)
        if self.about_files:
            yield Note(self.about_files)
        if self.problems:
            yield Heading(self.problems_title)
            yield from (line for problem in self.first_problems for line in problem.lines())
        if self.play_time:
            yield Heading(_("How long it plays"))
            yield " ".join(filter(None, [f"{self.play_time.headline}.", self.play_time.detail]))
        if self.notes:
            yield Heading(_("Good to know"))
            yield from self.notes


def verdict_on(
    remarks: Sequence[Finding], tried: Iterable[Problem] = (), proofreading: Sequence[Finding] = ()
) -> Verdict:
    """A problem in `tried` takes the place of the remarks with its code."""
    remarks = for_people(remarks)
    problems = _problems(remarks) | {problem.code: problem for problem in tried}
    ranked = [*problems.values()]
    # Validation reports a few of the proofreader's findings too.
    marks = not_among(proofreading, remarks)
    if marks:
        ranked.append(replace(_problem(marks), level="proofreading"))
    ranked.sort(key=lambda problem: _ORDER.index(problem.level))
    findings = without_advice(remarks)
    readiness: Readiness = "check"
    if count := sum(finding.is_error for finding in findings):
        readiness = "not-ready"
        message = ngettext(
            "Not ready to print: there is {n} error to mend first.",
            "Not ready to print: there are {n} errors to mend first.",
            count,
        )
    elif ranked and ranked[0].level == "serious":
        readiness, message = "not-ready", _("Not ready to print: the game does not work yet.")
    elif count := len(findings):
        message = ngettext(
            "Ready to print, but read the {n} warning first.",
            "Ready to print, but read the {n} warnings first.",
            count,
        )
    elif count := len({(mark.file, mark.row) for mark in marks}):
        message = ngettext(
            "Ready to print, but proofread the {n} marked card first.",
            "Ready to print, but proofread the {n} marked cards first.",
            count,
        )
    else:
        readiness, message = "ready", _("Ready to print, with no errors and no warnings.")
    return Verdict(readiness, message.format(n=number(count)), ranked)


def _problems(remarks: Iterable[Finding]) -> dict[str, Problem]:
    by_code: dict[str, list[Finding]] = {}
    for finding in sorted(remarks, key=lambda finding: _ORDER.index(_level(finding))):
        by_code.setdefault(finding.code, []).append(finding)
    return {code: _problem(found) for code, found in by_code.items()}


def _problem(findings: Sequence[Finding]) -> Problem:
    first = findings[0]
    text = first.details.get(SUMMARY, first.message)
    return Problem(_level(first), first.code, text, first.place, len(findings) - 1)


def _level(finding: Finding) -> Level:
    return "tip" if finding.is_advice else finding.severity
