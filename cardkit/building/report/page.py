"""Filling in the report's page and writing it."""

import hashlib
import json
import re
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2
from jinja2.bccache import Bucket
from markupsafe import Markup

from cardkit.building.report.charts import plot
from cardkit.building.report.gallery import gallery
from cardkit.building.report.marks import marked_cards
from cardkit.building.report.votes import votes_section
from cardkit.building.result import Build
from cardkit.cache_files import read_checked, write_checked
from cardkit.findings import for_people, in_order
from cardkit.i18n import _, current_language, language_name, ngettext, number, preferred_language
from cardkit.paths import TEMPLATES, cache_folder
from cardkit.printing.output import OutputFile, StagedFiles
from cardkit.version import __version__

REPORT = "report.html"
# A page opened from disk may not fetch, but it may load a script. This one names the newest build.
LIVE_STAMP = "report-stamp.js"
# More of the proofreader's marks than this are left to `cardkit proofread`.
MAX_LISTED_MARKS = 500
_SETTING = re.compile(r'(\w+ = (?:\w+|"\w+"|\[[\d, ]+\]))')


@dataclass(frozen=True)
class Link:
    role: str
    href: str
    title: str
    name: str
    pages: str


def write_report(result: Build, *, live: bool) -> OutputFile:
    page = _environment().get_template(REPORT).render(_content(result))
    file = OutputFile(result.folder / REPORT, "report", current_language())
    with StagedFiles() as output:
        output.outdate(result.folder / LIVE_STAMP)
        stamp = hashlib.sha256(page.encode(errors="replace")).hexdigest()[:16] if live else None
        if stamp:
            head, end, tail = page.rpartition("</body>")
            follow = _environment().get_template("follow.html")
            page = head + follow.render(stamp=stamp, source=LIVE_STAMP) + end + tail
        output.add(file, page.encode(errors="replace"))
        if stamp:
            output.keep(result.folder / LIVE_STAMP, f"follow({json.dumps(stamp)});\n".encode())
    return file


class _CompiledTemplates(jinja2.BytecodeCache):
    """Jinja itself notices a changed template."""

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(read_checked(self._file(bucket)) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        write_checked(self._file(bucket), bucket.bytecode_to_string())

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        return name

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(f"{__version__} {jinja2.__version__} {source}")

    def _file(self, bucket: Bucket) -> Path:
        return cache_folder() / f"template-{bucket.key}.bin"


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES / "report"),
        bytecode_cache=_CompiledTemplates(),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"_": _, "ngettext": ngettext, "number": number}
    environment.filters["kind"] = lambda block: type(block).__name__
    environment.filters["settings"] = _with_settings_marked
    return environment


def _with_settings_marked(text: str) -> Markup:
    """The text with each `name = value` set as code."""
    parts = enumerate(_SETTING.split(text))
    return Markup().join(
        Markup("<code>{}</code>").format(part) if at % 2 else part for at, part in parts
    )


def _content(result: Build) -> dict[str, Any]:
    deck, playtest, lang = result.deck, result.playtest, current_language()
    plots = [plot(chart) for chart in playtest.charts()] if playtest else []
    table = playtest.cards if playtest else None
    marked = marked_cards(deck, [*result.remarks, *result.marks]) if deck else []
    remarks = set(result.remarks)
    marks = [mark for mark in result.marks[:MAX_LISTED_MARKS] if mark not in remarks]
    findings = in_order([*for_people(result.remarks), *marks])
    return {
        "lang": lang,
        "version": __version__,
        "title": deck.title_in(lang) if deck else result.folder.name,
        "game": deck.game.title() if deck else "",
        "result": result,
        "verdict": result.summary(),
        "findings": [(file, list(found)) for file, found in groupby(findings, lambda f: f.file)],
        "finding_count": len(findings),
        "marks": set(marks),
        "table": table,
        "plots": [list(same) for _key, same in groupby(plots, lambda each: each.chart.key)],
        "figures": playtest.blocks() if playtest else [],
        "pacing": result.pacing.blocks() if result.pacing else [],
        "gallery": gallery(result.printed, marked, table) if result.printed else None,
        "votes": votes_section(result),
        "story": _sample_game(result),
        "links": _links(result),
        "assumptions": playtest.assumptions() if playtest else [],
    }


def _sample_game(result: Build) -> list[Any]:
    if not (playtest := result.playtest):
        return []
    from cardkit.simulation.replay import replay

    languages = list(result.printed.counts if result.printed else playtest.deck.languages)
    lang = preferred_language(languages)
    players = min((run.players for run in playtest.runs), key=lambda count: abs(count - 4))
    seed, memory = playtest.runner.seed, playtest.runner.memory
    game = replay(
        playtest.deck, players=players, seed=seed, lang=lang, validated=True, memory=memory
    )
    return game.blocks()


def _links(result: Build) -> dict[str, list[Link]]:
    """By language, with one link for a whole folder of pictures."""
    links: dict[str, dict[Path, Link]] = {}
    for file in result.files:
        path = (file.path.parent if file.role == "image" else file.path).relative_to(result.folder)
        pages = ngettext("{n} page", "{n} pages", file.pages or 0).format(n=number(file.pages or 0))
        link = Link(
            file.role,
            "./" + quote(path.as_posix(), errors="surrogateescape"),
            file.title,
            path.name,
            pages if file.pages else "",
        )
        links.setdefault(language_name(file.lang) if file.lang else "", {})[path] = link
    return {name: list(found.values()) for name, found in links.items()}
