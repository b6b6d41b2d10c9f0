"""Lets long work in a job stop once nobody wants its answer."""

from contextvars import ContextVar
from threading import Event

STOP: ContextVar[Event | None] = ContextVar("stop", default=None)  # set when the present job is cancelled


class Cancelled(Exception):
    """The job that this work belongs to was cancelled."""


def checkpoint() -> None:
    """Raise `Cancelled` if the present job was cancelled. Long loops call this as they go."""
    stop = STOP.get()
    if stop and stop.is_set():
        raise Cancelled
