import threading

import pytest

from cardkit.engine import batches as batching
from tests.simulation.toy import ToyMatch, toy_deck


def played(match, jobs):
    return sum(map(len, batching.batches(match, 1, range(200), jobs)))


def test_ctrl_c_while_a_thread_starts_leaves_none_that_would_keep_the_program_open(monkeypatch):
    match, start, started = ToyMatch(toy_deck(), 2), threading.Thread.start, []
    monkeypatch.setattr(batching, "_idle_pools", {})

    def interrupted(thread):
        thread.daemon = True  # so that a failure does not hang the tests
        start(thread)
        started.append(thread)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(threading.Thread, "start", interrupted)
        played(match, 1)
    (thread,) = started
    thread.join(10)
    assert not thread.is_alive()
    assert played(match, 1) == 200
