"""Lets long work stop once nobody wants its answer. Outside a job, nothing ever stops."""

from contextvars import ContextVar
from threading import Event

STOP: ContextVar[Event | None] = ContextVar("stop", default=None)


class Cancelled(Exception):
    """The job that this work belongs to was cancelled."""


def checkpoint() -> None:
    """Raise `Cancelled` if the present job was cancelled. Long loops call this as they go."""
    if (stop := STOP.get()) and stop.is_set():
        raise Cancelled
