"""Finding a deck's folder, and the files in it."""

from pathlib import Path

from cardkit.deck.model import SETTINGS_FILE
from cardkit.deck.schema import TableSpec
from cardkit.deck.words import quoted
from cardkit.findings import CardkitError, error
from cardkit.games import GAMES
from cardkit.i18n import _, listed
from cardkit.paths import STARTER_DECKS
from cardkit.sheets import SUFFIXES

OWN_DECKS = Path("decks")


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
        raise CardkitError(error("unreadable-file", message, str(path / SETTINGS_FILE)))
    message = _(
        "There is no deck {name}. Give a deck's folder or a starter deck ({starters}), "
        "or make a deck with “cardkit new”."
    )
    text = message.format(name=quoted(str(name), 200), starters=listed(GAMES, "or"))
    raise CardkitError(error("unreadable-file", text))


def default_decks() -> list[str | Path]:
    """Each deck under ./decks, or else the starter decks."""
    own = [settings.parent for settings in sorted(OWN_DECKS.glob(f"*/{SETTINGS_FILE}"))]
    return [*own] or [*GAMES]


def table_files(folder: Path, spec: TableSpec) -> list[Path]:
    """The files that could be this table. More than one is an error."""
    names = {spec.name + suffix for suffix in SUFFIXES}
    return sorted(path for path in folder.iterdir() if path.name.lower() in names)


def _holds_tables(folder: Path) -> bool:
    return folder.is_dir() and any(path.suffix.lower() in SUFFIXES for path in folder.iterdir())
