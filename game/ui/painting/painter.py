"""Paints, in a job, the pictures that a frame had to do without. SDL does most of that on another core."""

from collections import deque

from game.match.jobs import Job
from game.ui.painting.cache import Key, cached


class Painter:
    def __init__(self) -> None:
        self._asked: dict[Key, None] = {}
        self._queue: deque[Key] = deque()
        self._job: Job[None] | None = None

    def ask(self, key: Key) -> None:
        self._asked[key] = None

    def catch_up(self) -> None:
        """Call it once a frame is out. What earlier frames asked for, and this one did not, is dropped."""
        self._queue, self._asked = deque(self._asked), {}
        if self._job and self._job.done:
            job, self._job = self._job, None
            job.result()  # raises its error
        if self._queue and not self._job:
            self._job = Job(self._paint)

    def _paint(self) -> None:
        while True:
            queue = self._queue
            if not queue:
                return
            paint, arguments = queue.popleft()
            cached(paint, *arguments)

    def close(self) -> None:
        """The window must outlive the picture that is being painted."""
        self._queue = deque()
        if self._job:
            self._job.wait(2)
