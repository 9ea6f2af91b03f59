"""Where cardkit's own files are, bundled or the user's, and what a new file can be called."""

import itertools
import os
import re
import sys
import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# This is among the first of cardkit's modules to be loaded.
LOADED_AT = time.time()

# A wheel carries decks/ and templates/ inside the package; a checkout has them beside it.
_BUNDLED = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
STARTER_DECKS = _BUNDLED / "decks"
TEMPLATES = _BUNDLED / "templates"

_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[1-9¹²³]) *([.:].*)?", re.I)


def _user_folder(override: str, xdg: str, unix: str, mac: str, windows: str) -> Path:
    if chosen := os.environ.get(override):
        return Path(chosen)
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - Path.home() raises with no home
    if sys.platform == "win32":
        return Path(os.environ.get(windows) or home) / "cardkit"
    if sys.platform == "darwin":
        return home / mac / "cardkit"
    return Path(os.environ.get(xdg) or home / unix) / "cardkit"


def config_folder() -> Path:
    """The user's own settings, such as a printer's offset. It may not exist yet."""
    return _user_folder(
        "CARDKIT_CONFIG", "XDG_CONFIG_HOME", ".config", "Library/Application Support", "APPDATA"
    )


def cache_folder() -> Path:
    """A writable folder for what can be made again, such as compiled rules."""
    folder = _user_folder(
        "CARDKIT_CACHE", "XDG_CACHE_HOME", ".cache", "Library/Caches", "LOCALAPPDATA"
    )
    try:
        if not folder.parts[0].startswith("~"):
            folder.mkdir(parents=True, exist_ok=True)
            if os.access(folder, os.W_OK):
                return folder
    except OSError:
        pass
    return _throwaway_folder()


@cache
def _throwaway_folder() -> Path:
    # Compiled code is loaded from the cache, so a shared, guessable folder will not do.
    import atexit
    import shutil
    import tempfile

    folder = tempfile.mkdtemp(prefix="cardkit-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def is_device_name(name: str) -> bool:
    """Whether Windows keeps the name for a device, as it does CON and aux.png."""
    return _DEVICE.fullmatch(name) is not None


def numbered(stem: str) -> Iterator[str]:
    """Names to try until one is free: stem, stem-2, stem-3 and so on."""
    return itertools.chain([stem], (f"{stem}-{n}" for n in itertools.count(2)))


def new_names(stem: str) -> Iterator[str]:
    """The same for a file or a folder, which must be able to go to any system."""
    return itertools.filterfalse(is_device_name, numbered(stem))
