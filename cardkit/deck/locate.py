"""Finding a deck's folder, and the files in it."""

import re
from collections.abc import Iterable
from pathlib import Path

from cardkit.deck.model import SETTINGS_FILE
from cardkit.deck.registry import GAMES, PLAYED_GAMES
from cardkit.deck.schema import TableSpec
from cardkit.findings import CardkitError, WrongCall, error, quoted
from cardkit.i18n import _, listed
from cardkit.paths import STARTER_DECKS
from cardkit.sheets.journal import current_files
from cardkit.sheets.sheet import SUFFIXES
from cardkit.strings import folded

OWN_DECKS = Path("decks")
_TABLE_ENDINGS = "csv|tsv|txt|xlsx|xlsm|xlsb|xls|ods|fods|numbers"
# Files that are copied or unpacked together get times this close, in any order.
_COPYING_SECONDS = 5


def find_deck(name: str | Path) -> tuple[Path, bool]:
    """A deck's folder, and whether it was found among the starter decks."""
    path = Path(name)
    if path.name == SETTINGS_FILE and path.is_file():
        return path.parent, False
    # A folder that is no deck (output/party, say) must not hide the deck of that name.
    for folder in (path, OWN_DECKS / path):
        if (folder / SETTINGS_FILE).is_file():
            return folder, False
    if str(name) in GAMES and not _holds_tables(path):
        return STARTER_DECKS / name, True
    if path.is_dir():
        message = _('This folder has no deck.toml. Make one with a line such as game = "party".')
        # Notepad and TextEdit add an ending of their own, and then hide it.
        if misnamed := sorted(path.glob("[Dd][Ee][Cc][Kk].[Tt][Oo][Mm][Ll]*")):
            message = _("This folder has no deck.toml. Rename {file} to that.")
            message = message.format(file=quoted(misnamed[0].name))
        raise CardkitError(error("unreadable-file", message, str(path / SETTINGS_FILE)))
    if path.is_file():
        message = _(
            "This is a file, and a deck is a folder with a deck.toml. Name that folder, "
            "or make a deck with “cardkit new” and bring the file in with “cardkit import”."
        )
        raise CardkitError(error("unreadable-file", message, str(path)))
    message = _(
        "There is no deck {name}. Give a deck's folder or a starter deck ({starters}), "
        "or make a deck with “cardkit new”."
    )
    text = message.format(name=quoted(str(name), 200), starters=listed(GAMES, "or"))
    raise CardkitError(error("unreadable-file", text))


def default_decks() -> list[str | Path]:
    """Each deck under ./decks, or else the starter decks of the games with rules."""
    own = [settings.parent for settings in sorted(OWN_DECKS.glob(f"*/{SETTINGS_FILE}"))]
    return [*own] or [*PLAYED_GAMES]


def distinct_decks(names: Iterable[str | Path]) -> list[str | Path]:
    """Each deck once. Two with the same folder name would overwrite each other's files."""
    found: dict[str, tuple[Path, str | Path]] = {}
    for name in names:
        folder = find_deck(name)[0].resolve()
        other, other_name = found.setdefault(folder.name.casefold(), (folder, name))
        if other != folder:
            message = _(
                "{first} and {second} have the same name, so their files would mix. "
                "Build them one at a time, each with its own --out."
            )
            raise WrongCall(message.format(first=other_name, second=name))
    return [name for _folder, name in found.values()]


def table_files(folder: Path, spec: TableSpec) -> list[Path]:
    """The files that could be this table. More than one is an error."""
    names = {spec.name + suffix for suffix in SUFFIXES}
    paths = sorted(path for path in current_files(folder) if path.name.lower() in names)
    # An .xls file beside a table of another kind is what that table was once saved from.
    return [path for path in paths if path.suffix.lower() != ".xls"] or paths


def misnamed_files(folder: Path, spec: TableSpec, table: Path | None) -> list[Path]:
    """Files that were probably meant as this table, and are not read.

    Beside the table itself, only a newer copy of it counts: a second download, or a Numbers file.
    """
    names = spec.name if table else "|".join(map(re.escape, (spec.name, *spec.aliases)))
    # Google Sheets calls a download "Workbook - tab.csv".
    pattern = re.compile(rf"(.+ - )?({names})( ?\(\d+\)| \d+)?(\.({_TABLE_ENDINGS})){{1,2}}")
    saved = table.stat().st_mtime + _COPYING_SECONDS if table and table.exists() else 0
    return sorted(
        path
        for path in folder.iterdir()
        if pattern.fullmatch(folded(path.name))
        and not path.name.startswith((".", "~$"))
        and path.is_file()
        and path.stat().st_mtime >= saved
    )


def _holds_tables(folder: Path) -> bool:
    return folder.is_dir() and any(path.suffix.lower() in SUFFIXES for path in folder.iterdir())
