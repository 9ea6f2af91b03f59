"""How long jobs tell of their progress. Silent unless a display is set with `shown_by`."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar

Advance = Callable[[int], None]
Display = Callable[[str, int | None], AbstractContextManager[Advance]]

_display: ContextVar[Display | None] = ContextVar("display", default=None)


@contextmanager
def shown_by(display: Display) -> Iterator[None]:
    token = _display.set(display)
    try:
        yield
    finally:
        _display.reset(token)


@contextmanager
def task(description: str, total: int | None = None) -> Iterator[Advance]:
    """A job of `total` steps; with no total it is announced at once, as a wait."""
    display = _display.get()
    if display is None:
        yield lambda steps: None
    else:
        with display(description, total) as advance:
            yield advance
