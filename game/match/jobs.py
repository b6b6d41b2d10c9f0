"""Work done off the drawing thread."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Job(Generic[T]):
    """A call that runs on a thread of its own. Whoever no longer wants its answer just lets go of it."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._outcome: list[T] = []
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self._outcome.append(work())
        except Exception as error:
            self._error = error

    @property
    def done(self) -> bool:
        return bool(self._outcome) or self._error is not None

    def result(self) -> T:
        """Wait for the answer. An error in the work is raised here."""
        self._thread.join()
        if self._error:
            raise self._error
        return self._outcome[0]
