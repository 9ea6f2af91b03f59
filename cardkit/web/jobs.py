"""Long work on a thread of its own, which every tab can follow and stop."""

import contextvars
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from starlette.routing import Route

from cardkit import progress
from cardkit.findings import Finding, Json, as_findings
from cardkit.i18n import current_language
from cardkit.web.calls import Call, ask, read, shown
from cardkit.web.workspace import OpenDeck

T = TypeVar("T")
_TELL_SECONDS = 0.2


class Job(Generic[T]):
    def __init__(self, version: int, asked: Json, tell: Callable[[], None]) -> None:
        # The deck's, when the job began.
        self.version = version
        # The request that started it.
        self.asked = asked
        self.state = "running"
        self.result: T | None = None
        self.findings: list[Finding] = []
        self.stop = threading.Event()
        # The result for the page, by language.
        self.told: dict[str, Json] = {}
        self._steps: list[Json] = []
        self._tell, self._told_at = tell, 0.0

    @property
    def step(self) -> Json | None:
        """What it is doing now: a `title`, and how many are `done` of a `total`, if it has one."""
        return next(reversed([*self._steps]), None)

    def run(self, work: Callable[[], T], closing: threading.Event) -> None:
        try:
            with (
                progress.shown_by(self._shown),
                progress.stopped_when(lambda: self.stop.is_set() or closing.is_set()),
            ):
                self.result = work()
            self.state = "done"
        except progress.Stopped:
            self.state = "stopped"
        except Exception as problem:
            self.findings, self.state = as_findings(problem), "failed"
        self._tell()

    @contextmanager
    def _shown(self, title: str, total: int | None) -> Iterator[progress.Advance]:
        step: Json = {"title": title, "done": 0, "total": total}

        def advance(steps: int) -> None:
            step["done"] += steps
            if (now := time.monotonic()) > self._told_at + _TELL_SECONDS:
                self._told_at = now
                self._tell()

        self._steps.append(step)
        self._tell()
        try:
            yield advance
        finally:
            self._steps.pop()
            self._tell()


class Jobs(Generic[T]):
    """Each deck's latest job of one kind, at /decks/{deck}/NAME.

    `plan` reads the request and gives the work to do. `show` gives its result as JSON.
    """

    def __init__(
        self, name: str, plan: Callable[[Call], Callable[[], T]], show: Callable[[T], Json]
    ) -> None:
        self._name, self._plan, self._show = name, plan, show
        self._latest: WeakKeyDictionary[OpenDeck, Job[T]] = WeakKeyDictionary()
        self._lock = threading.Lock()

    def routes(self) -> list[Route]:
        path = f"/decks/{{deck}}/{self._name}"
        return [read(path, self._state), ask(path, self._start), ask(f"{path}/stop", self._stop)]

    def result(self, call: Call) -> T | None:
        job = self._latest.get(call.opened)
        return job.result if job else None

    def _start(self, call: Call) -> Json:
        # A save that the page has not yet heard of must be in what is played or printed.
        call.opened.poll(at_once=True)
        work, notices, key = self._plan(call), call.workspace.notices, call.opened.key
        job: Job[T] = Job(
            call.snapshot.version, call.values, lambda: notices.send(self._name, deck=key)
        )
        with self._lock:
            earlier = self._latest.get(call.opened)
            if not (earlier and earlier.state == "running"):
                self._latest[call.opened] = job
                arguments = job.run, work, call.workspace.stopping
                run = contextvars.copy_context().run
                threading.Thread(target=run, args=arguments, daemon=True).start()
        return {}

    def _stop(self, call: Call) -> Json:
        if job := self._latest.get(call.opened):
            job.stop.set()
        return {}

    def _state(self, call: Call) -> Json:
        if (job := self._latest.get(call.opened)) is None:
            return {"state": "none"}
        state, lang = job.state, current_language()
        if state == "done" and job.result is not None and lang not in job.told:
            job.told[lang] = self._show(job.result)
        return {
            "state": state,
            "asked": job.asked,
            "step": job.step,
            "stopping": job.stop.is_set(),
            "outdated": job.version < call.opened.edited,
            "findings": shown(job.findings),
            "result": job.told.get(lang),
        }
