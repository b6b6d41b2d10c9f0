"""Work done off the drawing thread."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from game.core.cancelling import STOP, checkpoint

T = TypeVar("T")

_deferred: "deque[Task[Any]] | None" = None  # inside `deferred_jobs`: the jobs that have not run yet


class Task(Generic[T]):
    """A call that runs at most once, on whichever thread calls `run`, and its outcome."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._work = work
        self._outcome: list[T] = []
        self._error: Exception | None = None
        self._claim = threading.Lock()
        self._stop, self._ended = threading.Event(), threading.Event()

    def run(self) -> None:
        if not self._claim.acquire(blocking=False):
            return
        token = STOP.set(self._stop)
        try:
            checkpoint()
            self._outcome.append(self._work())
        except Exception as error:
            self._error = error
        finally:
            STOP.reset(token)
            self._ended.set()

    def cancel(self) -> None:
        """Stop the work at its next `checkpoint`. `result` then raises `Cancelled`."""
        self._stop.set()

    @property
    def done(self) -> bool:
        return self._ended.is_set()

    def wait(self, seconds: float | None = None) -> bool:
        """Wait at most that long for the task to end, and return whether it has."""
        while _deferred and not self.done:
            _deferred.popleft().run()
        return self._ended.wait(seconds)

    def result(self) -> T:
        """Wait for the answer. An error in the work is raised here."""
        self.wait()
        if self._error:
            raise self._error
        return self._outcome[0]


class Job(Task[T]):
    """A task that starts at once, on a thread of its own."""

    def __init__(self, work: Callable[[], T]) -> None:
        super().__init__(work)
        if _deferred is None:
            threading.Thread(target=self.run, daemon=True).start()
        else:
            _deferred.append(self)


@contextmanager
def deferred_jobs() -> Iterator[Callable[[], None]]:
    """For tests: start no threads. Jobs run in order, on a wait or when the yielded function is called."""
    global _deferred
    deferred = _deferred = deque()

    def run_deferred() -> None:
        while deferred:
            deferred.popleft().run()

    try:
        yield run_deferred
    finally:
        run_deferred()
        _deferred = None
