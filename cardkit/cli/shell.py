"""What every command shares: common options, --json, findings and the exit status.

def command(deck: DeckArgument, as_json: JsonOption = False) -> None:
    with reporting(as_json) as out:
        result = work(out.load(deck))
        out.findings += result.findings
        out.data["things"] = result.to_json()
        out.show(*result.blocks())
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardkit import progress
from cardkit.blocks import Block, Grid, Heading, Note
from cardkit.cli import terminal
from cardkit.findings import (
    CardkitError,
    Finding,
    Json,
    WrongCall,
    as_findings,
    for_people,
    has_errors,
    only_advice,
    without_advice,
)
from cardkit.i18n import _, ngettext, number

if TYPE_CHECKING:
    from cardkit.deck.model import Deck
    from cardkit.verdict import Verdict

# A command module's COMMANDS: by name, the function and its help, whose first sentence is listed.
Commands = dict[str, tuple[Callable[..., None], str]]

DeckArgument = Annotated[
    str,
    typer.Argument(
        metavar="DECK", help=_("A deck's folder, its name under ./decks, or a starter deck.")
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help=_("Answer with one JSON object."))]
# For a game's NEW_OPTIONS; editing/photo_folder.py reads the folder.
PhotosOption = Annotated[
    Path | None,
    typer.Option(
        "--photos",
        metavar="FOLDER",
        help=_("Make a card of each photo in this folder, named after its file."),
    ),
]
LangOption = Annotated[
    str | None,
    typer.Option("--lang", metavar="da|sv|en", help=_("The language of the cards.")),
]
OneSetOption = Annotated[
    str | None, typer.Option("--set", metavar="NAME", help=_("Only the cards of this set."))
]
StrictOption = Annotated[bool, typer.Option("--strict", help=_("Fail on warnings too."))]


@dataclass(eq=False, repr=False)
class Outcome:
    as_json: bool
    strict: bool = False
    # For commands that need only readable files: errors in `findings` do not fail them.
    tolerant: bool = False
    # With the advice, which gets a key of its own in JSON.
    findings: list[Finding] = field(default_factory=list)
    data: Json = field(default_factory=dict)
    failed: bool = False
    _shown: set[Finding] = field(default_factory=set)
    _after_table: bool = False
    _verdict: "Verdict | None" = None

    @property
    def succeeded(self) -> bool:
        """Whether the command did its job, which is what the exit status tells."""
        if self.failed or (self.strict and without_advice(self.findings)):
            return False
        return self.tolerant or not has_errors(self.findings)

    @property
    def ok(self) -> bool:
        return self.succeeded and not has_errors(self.findings)

    def load(self, name: str) -> "Deck":
        """Load a deck and say which folder it came from."""
        from cardkit.deck.load import load_deck

        deck = load_deck(name)
        self.data.setdefault("folder", str(deck.folder))
        self.show_folder(deck.folder, starter=deck.starter)
        return deck

    def show_folder(self, folder: Path, *, starter: bool) -> None:
        said = _("Starter deck: {folder}") if starter else _("Deck: {folder}")
        self.show(Note(said.format(folder=folder)))

    def load_readable(self, name: str) -> "Deck":
        """Load a deck whose files must be readable, but which need not be playable."""
        deck = self.load(name)
        if not deck.readable:
            raise CardkitError(*deck.findings)
        self.tolerant = True
        return deck

    def show(self, *blocks: Block) -> None:
        if not self.as_json:
            for block in blocks:
                if self._after_table and block and isinstance(block, str | Note):
                    typer.echo()
                terminal.show_block(block)
                self._after_table = isinstance(block, Grid)

    def show_verdict(self, verdict: "Verdict") -> None:
        """The findings that it tells in full are not listed again."""
        self._verdict = verdict
        self.show(*verdict.blocks())

    def show_findings(self, findings: list[Finding]) -> None:
        """Show some findings now. The rest are shown when the command ends."""
        self._shown.update(findings)
        findings = for_people(findings)
        untold = [f for f in findings if not (self._verdict and self._verdict.tells_in_full(f))]
        if untold and not self.as_json:
            terminal.show_block(Heading(_("Further findings")) if self._verdict else "")
            terminal.show_findings(untold)
            typer.echo(tally(findings))

    def finish(self) -> None:
        self.show_findings([finding for finding in self.findings if finding not in self._shown])
        if self.as_json:
            print_json({"ok": self.ok, **findings_json(self.findings), **self.data})


def findings_json(findings: list[Finding]) -> Json:
    return {
        "findings": [finding.to_json() for finding in without_advice(findings)],
        "advice": [finding.to_json() for finding in only_advice(findings)],
    }


def tally(findings: list[Finding]) -> str:
    errors = sum(finding.is_error for finding in findings)
    tips = len(only_advice(findings))
    warnings = len(findings) - errors - tips
    parts = [
        errors and ngettext("{n} error", "{n} errors", errors).format(n=number(errors)),
        warnings and ngettext("{n} warning", "{n} warnings", warnings).format(n=number(warnings)),
        tips and ngettext("{n} tip", "{n} tips", tips).format(n=number(tips)),
    ]
    return ", ".join(part for part in parts if part) + "."


def print_json(answer: Json) -> None:
    import json

    text = json.dumps(answer, ensure_ascii=False, allow_nan=False)
    # Whoever reads a pipe may expect the system's own encoding, and ASCII is right in all of them.
    encodings = {stream.encoding or "ascii" for stream in (sys.stdout, sys.__stdout__) if stream}
    try:
        if any(text.encode(encoding) != text.encode() for encoding in encodings):
            text = json.dumps(answer)
    except UnicodeEncodeError:
        text = json.dumps(answer)
    print(text, flush=True)


@contextmanager
def reporting(as_json: bool, *, strict: bool = False) -> Iterator[Outcome]:
    """Run a command's body, then show its findings or its JSON and set the exit status."""
    out = Outcome(as_json, strict)
    bars = progress.shown_by(terminal.ProgressBars()) if sys.stderr.isatty() else nullcontext()
    try:
        with bars:
            yield out
    except (WrongCall, BrokenPipeError):
        raise
    except Exception as problem:
        out.failed = True
        out.findings = list(dict.fromkeys([*out.findings, *as_findings(problem)]))
    out.finish()
    if not out.succeeded:
        raise typer.Exit(1)
