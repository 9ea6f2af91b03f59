"""Turns a game's driver into machine code, once. Only this loads Numba."""

import contextlib
import hashlib
import threading
from collections.abc import Callable
from pathlib import Path
from types import FunctionType
from typing import Any

import numba
from numba.extending import overload

from cardkit import progress
from cardkit.cache_files import read_checked
from cardkit.engine import compile_cache, numba_internals
from cardkit.engine.kernel import RULES, Rule
from cardkit.i18n import _

_introduced: set[Rule] = set()
_introducing = threading.Lock()


def compiled(
    function: Callable[..., Any], name: str, sources: str, arguments: tuple[Any, ...]
) -> Callable[..., Any]:
    """The function as machine code that releases the GIL, for arguments of these types only."""
    types = tuple(numba.typeof(argument) for argument in arguments)
    fields = [getattr(argument, "_fields", None) for argument in arguments]
    compiler = (numba.__version__, numba_internals.processor(), numba_internals.DRIVER_OPTIONS)
    file = compile_cache.file_for(name, sources, (compiler, types, fields))

    # Machine code is linked by name, so no two drivers may share one.
    named = FunctionType(function.__code__, function.__globals__, closure=function.__closure__)
    key = hashlib.sha256(file.name.encode()).hexdigest()
    named.__qualname__ = f"{function.__name__}_{key[:20]}"
    dispatcher: Any = numba.njit(**numba_internals.DRIVER_OPTIONS)(named)
    if not _load(file, dispatcher):
        notice = _("Compiling this game's rules. That is only needed the first time.")
        with progress.task(notice), numba_internals.interrupts_between_steps():
            introduce_rules()
            _compile(dispatcher, types)
        if numba_internals.CAN_STORE:
            compile_cache.store(file, name, numba_internals.dump_code(dispatcher.overloads[types]))
    dispatcher.disable_compile()
    machine_code: Callable[..., Any] = dispatcher
    return machine_code


def _compile(dispatcher: Any, types: tuple[Any, ...]) -> None:
    dispatcher.compile(types)


# CPython takes memory for calls 16 kB at a time, and gives it back as they return. The compiler's
# deep calls made that an eighth of its time. One huge frame gets a piece with room for them all.
_compile.__code__ = _compile.__code__.replace(co_stacksize=1 << 16)


def introduce_rules() -> None:
    """Let compiled code call every rule that has been imported."""
    with _introducing:
        for rule in list(RULES.values()):
            if rule not in _introduced:
                _introduce(rule)
                _introduced.add(rule)


def _introduce(rule: Rule) -> None:
    def form(*arguments: Any, **named: Any) -> Callable[..., Any]:
        return rule.compiled_as

    options = numba_internals.RULE_OPTIONS | ({"forceinline": True} if rule.is_inlined else {})
    overload(rule.function, jit_options=options, strict=False)(form)


def _load(file: Path, dispatcher: Any) -> bool:
    """Give the dispatcher the stored machine code. False if there is none that can be used."""
    with contextlib.suppress(Exception):  # such as a module that has been renamed
        if payload := read_checked(file):
            numba_internals.load_code(dispatcher, payload)
    return bool(dispatcher.signatures)
