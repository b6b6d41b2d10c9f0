"""Lets long work give way to a frame, and stop once nobody wants its answer. Both are for jobs only."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event

STOP: ContextVar[Event | None] = ContextVar("stop", default=None)

_LONGEST_WAY = 0.02  # seconds; whoever has the way may be waiting for a job
_way_clear, _way_until = Event(), 0.0


@contextmanager
def right_of_way() -> Iterator[None]:
    """Jobs wait at their next checkpoint. Otherwise each call into C costs a wait for the interpreter."""
    global _way_until
    _way_clear.clear()
    _way_until = time.perf_counter() + _LONGEST_WAY
    try:
        yield
    finally:
        _way_until = 0.0
        _way_clear.set()


class Cancelled(Exception):
    """The job that this work belongs to was cancelled."""


def checkpoint() -> None:
    """Raise `Cancelled` if the present job was cancelled. Long loops call this as they go."""
    if stop := STOP.get():
        if _way_until and (left := _way_until - time.perf_counter()) > 0:
            _way_clear.wait(left)
        if stop.is_set():
            raise Cancelled
