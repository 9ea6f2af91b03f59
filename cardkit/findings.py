"""What cardkit has to say about a deck or a file, and the two ways a command can fail."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Protocol

from cardkit.i18n import LANGUAGES, _, listed, number
from cardkit.strings import folded

Severity = Literal["error", "warning"]
Json = dict[str, Any]
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


@dataclass(frozen=True)
class Finding:
    """One fault. The message gives the cause and what to do; the other fields give the place."""

    severity: Severity
    code: str
    message: str
    file: str | None = None
    row: int | None = None
    column: str | None = None
    # Advice is a warning that --strict ignores, so that a new check fails no deck that passed.
    is_advice: bool = False
    # Further keys for its JSON, such as a misspelt word.
    details: Mapping[str, Any] = field(default_factory=dict, compare=False)
    # For one of several that people should read as one: its own words, and those they share.
    retold: tuple[str, str] | None = field(default=None, compare=False, repr=False)

    @property
    def is_error(self) -> bool:
        return self.severity == "error"

    @property
    def place(self) -> str:
        parts = [
            self.file,
            self.row and _("row {row}").format(row=self.row),
            self.column and _("column {column}").format(column=self.column),
        ]
        return ", ".join(part for part in parts if part)

    def to_json(self) -> Json:
        said = {"severity": self.severity, "code": self.code, "message": self.message}
        return {**said, "file": self.file, "row": self.row, "column": self.column, **self.details}

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


def error(
    code: str,
    message: str,
    file: str | None = None,
    row: int | None = None,
    column: str | None = None,
) -> Finding:
    return Finding("error", code, message, file, row, column)


def warning(
    code: str,
    message: str,
    file: str | None = None,
    row: int | None = None,
    column: str | None = None,
) -> Finding:
    return Finding("warning", code, message, file, row, column)


def advice(
    code: str,
    message: str,
    file: str | None = None,
    row: int | None = None,
    column: str | None = None,
) -> Finding:
    return Finding("warning", code, message, file, row, column, is_advice=True)


def too_few_cards(
    message: str, lacking: int, file: str | None = None, row: int | None = None
) -> Finding:
    """For a deal that needs so many more cards."""
    return Finding("error", "too-few-cards", message, file, row, details={"lacking": lacking})


def without_advice(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if not finding.is_advice]


def only_advice(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.is_advice]


class Remarked:
    """A result whose `remarks` are offered to programs as `findings` and `advice`."""

    @property
    def findings(self: "_HasRemarks") -> list[Finding]:
        return without_advice(self.remarks)

    @property
    def advice(self: "_HasRemarks") -> list[Finding]:
        return only_advice(self.remarks)


class _HasRemarks(Protocol):
    @property
    def remarks(self) -> list[Finding]: ...


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.is_error for finding in findings)


def not_among(findings: Iterable[Finding], others: Iterable[Finding]) -> list[Finding]:
    """The findings that none of the others makes too, in whatever words, of the same cell."""
    made = {(other.code, other.file, other.row, other.column) for other in others}
    return [f for f in findings if (f.code, f.file, f.row, f.column) not in made]


def in_order(findings: Iterable[Finding]) -> list[Finding]:
    """Each finding once, in the order that a user would work through the files."""
    return sorted(
        dict.fromkeys(findings),
        key=lambda finding: (finding.file is None, finding.file or "", finding.row or 0),
    )


def for_people(findings: Iterable[Finding]) -> list[Finding]:
    """The findings to show: those that are `retold` stand once. Programs get each of them."""
    shown: list[Finding] = []
    for finding in findings:
        if finding.retold:
            # The message may have gained a lead, such as its language.
            told = replace(finding, message=finding.message.replace(*finding.retold), retold=None)
            shown += [] if told in shown else [told]
        else:
            shown.append(finding)
    return shown


class CardkitError(Exception):
    """A deck or a file has errors, so the work cannot go on. Exit status 1."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = list(findings)

    def __str__(self) -> str:
        return "\n".join(str(finding) for finding in self.findings if finding.is_error)


class WrongCall(ValueError):
    """An argument makes no sense, whatever the deck's files hold. Exit status 2."""


def as_findings(problem: Exception) -> list[Finding]:
    """What to tell the user in place of a traceback. CARDKIT_DEBUG=1 lets a bug through."""
    if isinstance(problem, CardkitError):
        return problem.findings
    if isinstance(problem, WrongCall):
        return [error("wrong-call", str(problem))]
    if isinstance(problem, OSError):
        message = _(
            "The file cannot be read or written ({cause}). Check the path, that no other "
            "program has the file open, and that the disk has room."
        )
        file = os.fsdecode(problem.filename) if isinstance(problem.filename, str) else None
        return [error("file-error", message.format(cause=problem.strerror or problem), file)]
    if os.environ.get("CARDKIT_DEBUG"):
        raise problem
    message = _(
        "cardkit has met a fault of its own ({cause}). Please report it, with what the same "
        "command prints when CARDKIT_DEBUG is 1."
    )
    return [error("internal-error", message.format(cause=repr(problem)))]


def suggestion(word: str, known: Iterable[str], other_spellings: Iterable[str] = ()) -> str:
    """A sentence that names the likeliest of the known words, or else all of them."""
    import difflib

    choices = list(known)
    if close := difflib.get_close_matches(folded(word), [*choices, *other_spellings], n=1):
        return _("Did you mean “{word}”?").format(word=close[0])
    return _("Use one of: {words}.").format(words=", ".join(choices))


def some_of(items: Sequence[object], limit: int = 30) -> str:
    """The items as running text, cut short where there are very many."""
    if len(items) <= limit + 1:
        return listed(items)
    return listed([*items[:limit], _("{count} more").format(count=number(len(items) - limit))])


def quoted(text: str, limit: int = 60) -> str:
    """A user's text, short and on one line, for use inside a message."""
    # A terminal would obey a control character, not show it.
    line = _CONTROL.sub("\N{REPLACEMENT CHARACTER}", " ".join(text.split()))
    return _("“{text}”").format(text=line if len(line) <= limit else line[: limit - 1] + "…")


def require_language(lang: str) -> None:
    if lang not in LANGUAGES:
        message = _("There is no language {lang}. Use {known}.")
        raise WrongCall(message.format(lang=quoted(lang), known=listed(LANGUAGES, "or")))
