"""What a print gave, for programs and for people."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardkit.findings import Finding, Json
from cardkit.i18n import _, ngettext, number
from cardkit.printing.content import Piece
from cardkit.printing.manifest import Entry
from cardkit.printing.offsets import offset_text
from cardkit.printing.output import OutputFile
from cardkit.printing.request import Request, how_to_print
from cardkit.summary import Block, Grid, Note


@dataclass
class Printed:
    folder: Path
    request: Request = field(repr=False)
    files: list[OutputFile] = field(default_factory=list)
    # Warnings, and as errors any breach of a print shop's demands in a file that was written.
    findings: list[Finding] = field(default_factory=list)
    # How many cards were printed, by language.
    counts: dict[str, int] = field(default_factory=dict)
    # With `since`: the cards to take out of the box.
    take_out: Sequence[Entry] = ()
    # A few pieces from each pile, by language, for showing.
    samples: dict[str, Sequence[Piece]] = field(default_factory=dict, repr=False)
    pile_names: Mapping[str, str] = field(default_factory=dict, repr=False)

    def to_json(self) -> Json:
        answer: Json = {"files": [file.to_json() for file in self.files], "printed": self.counts}
        if self.request.since:
            answer["take_out"] = [
                {"id": entry.id, "group": entry.group, "label": entry.label, "copies": entry.copies}
                for entry in self.take_out
            ]
        return answer

    def blocks(self) -> list[Block]:
        blocks: list[Block] = [file_list(self.files)]
        if self.take_out:
            rows = [
                [
                    entry.id,
                    self.pile_names.get(entry.group, entry.group),
                    entry.label,
                    number(entry.copies),
                ]
                for entry in self.take_out
            ]
            header = ["id", _("Pile"), _("Card"), _("Copies")]
            blocks.append(Grid(header, rows, _("Take these out of the box"), text_columns=3))
        if any(self.counts.values()):
            return [*blocks, *map(Note, self._advice())]
        return [*blocks, _("No card is new or changed, so there are no cards to print.")]

    def _advice(self) -> Iterator[str]:
        request = self.request
        if request.preset.kind == "tts":
            yield _(
                "Copy the .json file to Tabletop Simulator's Saves/Saved Objects folder, and leave "
                "the pictures where they are."
            )
        elif request.preset.kind != "sheets":
            yield _(
                "cardkit has checked the files itself. Look at the shop's proof before you order."
            )
        else:
            yield how_to_print("none" if request.preset.fold else request.backs)
        if any(file.role == "extras" for file in self.files):
            yield _("The extras are printed on one side.")
        if any(request.offset):
            yield _("The backs are moved by {offset} mm.").format(
                offset=offset_text(request.offset)
            )


def file_list(files: Sequence[OutputFile]) -> str:
    """A line for each file, and one for each folder of pictures."""
    lines: dict[Path, str] = {}
    pictures: dict[Path, int] = {}
    for file in files:
        if file.role == "image":
            count = pictures[file.path.parent] = pictures.get(file.path.parent, 0) + 1
            text = ngettext("{n} picture", "{n} pictures", count)
            lines[file.path.parent] = text.format(n=number(count))
        elif file.pages:
            text = ngettext("{n} page", "{n} pages", file.pages)
            lines[file.path] = text.format(n=number(file.pages))
        else:
            lines[file.path] = ""
    return "\n".join(f"{path} ({note})" if note else str(path) for path, note in lines.items())
