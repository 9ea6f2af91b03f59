"""Where a game's machine code is kept in the user's cache, and what it is known by.

Numba's own cache misses edits to called functions, trusts a damaged file and writes beside the
source, so this one stores what Numba would, under its own key and with a checksum.
"""

import contextlib
import hashlib
import os
import platform
import sys
from collections.abc import Callable, Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

from cardkit.cache_files import read_checked, write_checked
from cardkit.engine.kernel import RULES
from cardkit.paths import cache_folder

# Files kept for each game, so that two installed versions do not evict each other.
KEPT_FILES = 4
_LIBRARIES = ("numpy", "numba", "math", "builtins")


def source_hash(*functions: Callable[..., Any]) -> str:
    """A hash of all the code that the functions reach, and every constant compiled into it.

    It is the loaded code that counts: a file may have been edited or upgraded since its import.
    """
    digest = hashlib.sha256()
    seen: set[int] = set()
    for function in functions:
        for part in _parts(function, seen):
            digest.update(repr(part).encode())
    return digest.hexdigest()


def _parts(value: object, seen: set[int]) -> Iterator[object]:
    if isinstance(value, FunctionType):
        yield value.__qualname__
        if id(value) not in seen and value.__module__.partition(".")[0] not in _LIBRARIES:
            seen.add(id(value))
            for used in (value.__code__, *_used_by(value), RULES.get(value)):
                yield from _parts(used, seen)
    elif isinstance(value, CodeType):
        yield value.co_code, value.co_names, value.co_varnames, value.co_argcount
        yield from _parts(value.co_consts, seen)
    elif isinstance(value, tuple):
        yield len(value), getattr(value, "_fields", None)
        for item in value:
            yield from _parts(item, seen)
    elif isinstance(value, np.ndarray):
        yield value.dtype, value.shape, value.tobytes()
    elif isinstance(value, type):  # an enumeration or a NamedTuple
        yield getattr(value, "__members__", None), getattr(value, "_fields", None)
    elif isinstance(value, frozenset):
        yield sorted(map(repr, value))
    elif isinstance(value, int | float | str | np.generic | np.dtype | None):
        yield value


def _used_by(function: FunctionType) -> Iterator[object]:
    yield from (cell.cell_contents for cell in function.__closure__ or ())
    yield from function.__defaults__ or ()
    names = list(_names(function.__code__))
    for value in (function.__globals__.get(name) for name in names):
        if not isinstance(value, ModuleType):
            yield value
        elif value.__name__ not in _LIBRARIES:
            yield from (vars(value).get(name) for name in names)


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)


@cache
def machine_hash() -> str:
    """What games are played on. Another library or processor may round a last digit otherwise."""
    machine = (platform.node(), platform.machine(), platform.version())
    return hashlib.sha256(repr((_libraries(), machine)).encode()).hexdigest()


@cache
def _libraries() -> str:
    """A hash of the compiler. Numba is known by its file, since it is slow to load."""
    numba = find_spec("numba")
    assert numba and numba.origin
    file = Path(numba.origin).stat()
    ours = [each.read_bytes() for each in sorted(Path(__file__).parent.glob("numba_*.py"))]
    versions = (sys.version, np.__version__, file.st_size, file.st_mtime_ns, ours)
    settings = sorted(each for each in os.environ.items() if each[0].startswith("NUMBA_"))
    return hashlib.sha256(repr((versions, settings)).encode()).hexdigest()


def is_stored(name: str, sources: str) -> bool:
    """Whether the cache has machine code for these rules, which most likely fits."""
    return any(map(read_checked, _folder().glob(f"{_stem(name, sources)}-*")))


def file_for(name: str, sources: str, particulars: object) -> Path:
    """`particulars` is what only the compiler knows, such as the processor."""
    key = hashlib.sha256(repr(particulars).encode()).hexdigest()
    return _folder() / f"{_stem(name, sources)}-{key[:12]}.bin"


def store(file: Path, name: str, payload: bytes) -> None:
    write_checked(file, payload)
    with contextlib.suppress(OSError):
        by_age = sorted(file.parent.glob(f"{name}-*"), key=lambda path: -path.stat().st_mtime)
        for old in by_age[KEPT_FILES:]:
            old.unlink()


def _folder() -> Path:
    return cache_folder() / "rules"


def _stem(name: str, sources: str) -> str:
    return f"{name}-{hashlib.sha256((sources + _libraries()).encode()).hexdigest()[:20]}"
