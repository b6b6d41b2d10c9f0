"""The picture cache. A picture is named by the function that paints it and that function's arguments.

Quick pictures, such as boxes and words, come from `cached`, which paints a missing one at once. Costly ones
come from `PictureCache.request`, which leaves the painting to a job.
"""

import threading
from collections import OrderedDict, deque
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVarTuple
from weakref import WeakValueDictionary

from pygame import Surface

from game.match.jobs import Job

Arguments = TypeVarTuple("Arguments")
Paint = Callable[..., Surface]
_Key = tuple[Paint, tuple[Any, ...]]

_TIMEOUT = 2.0  # seconds


class Picture(NamedTuple):
    surface: Surface
    arguments: tuple[Any, ...]  # what it was painted from


class Slot:
    """Holds the newest version of one window-sized picture, which would push all others out of the cache."""

    picture: Picture | None = None


class _Request(NamedTuple):
    paint: Paint
    arguments: tuple[Any, ...]
    slot: Slot | None


class PictureCache:
    """Keeps pictures up to a budget of pixels, and drops the least recently used ones first."""

    def __init__(self) -> None:
        self._surfaces: OrderedDict[_Key, Surface] = OrderedDict()
        self._alive: WeakValueDictionary[_Key, Surface] = WeakValueDictionary()  # dropped, but still shown
        self._pixels = 0
        self._budget = 0
        self._lock = threading.Lock()
        self._requests: list[_Request] = []  # made by the frame that is being described
        self._queue: deque[_Request] = deque()  # for the job to paint
        self._job: Job[None] | None = None

    def reset(self, budget_in_pixels: int) -> None:
        """Drop every picture, and set the budget."""
        with self._lock:
            self._surfaces.clear()
            self._alive.clear()
            self._pixels = 0
            self._budget = budget_in_pixels

    def _find(self, paint: Paint, arguments: tuple[Any, ...]) -> Surface | None:
        key = (paint, arguments)
        with self._lock:
            surface = self._surfaces.get(key)
            if surface is None:
                return self._alive.get(key)
            self._surfaces.move_to_end(key)
            return surface

    def get(self, paint: Callable[[*Arguments], Surface], *arguments: *Arguments) -> Surface:
        """Return `paint(*arguments)`, painting it now if it is not cached. Any thread may call this."""
        if (surface := self._find(paint, arguments)) is not None:
            return surface
        surface = paint(*arguments)
        with self._lock:
            if self._surfaces.setdefault((paint, arguments), surface) is surface:
                self._pixels += surface.width * surface.height
            while self._pixels > self._budget and len(self._surfaces) > 1:
                key, dropped = self._surfaces.popitem(last=False)
                self._alive[key] = dropped
                self._pixels -= dropped.width * dropped.height
        return surface

    def request(
        self, paint: Callable[[*Arguments], Surface], *arguments: *Arguments, slot: Slot | None = None
    ) -> Picture | None:
        """Return `paint(*arguments)` if it is ready. If not, have a job paint it, and return the last one.

        Only a picture with a `slot` has a last one: for any other, the answer is None until it is ready.
        """
        if slot:
            picture = slot.picture
        else:
            surface = self._find(paint, arguments)
            picture = None if surface is None else Picture(surface, arguments)
        if picture is None or picture.arguments != arguments:
            self._requests.append(_Request(paint, arguments, slot))
        return picture

    @property
    def has_requests(self) -> bool:
        """Whether the frame that is being described lacks a picture."""
        return bool(self._requests)

    def begin_frame(self) -> None:
        self._requests = []

    def paint_requests(self) -> None:
        """Have the job paint what the last frame lacked, and no longer what earlier frames did.

        An error in the last job is raised here.
        """
        self._queue = deque(self._requests)
        if self._job and self._job.done:
            finished, self._job = self._job, None
            finished.result()
        if self._queue and not self._job:
            self._job = Job(self._paint_queue)

    def _paint_queue(self) -> None:
        while queue := self._queue:  # each frame puts a new queue in its place
            paint, arguments, slot = queue.popleft()
            if slot is None:
                self.get(paint, *arguments)
            elif slot.picture is None or slot.picture.arguments != arguments:
                slot.picture = Picture(paint(*arguments), arguments)

    def wait_for_painting(self) -> None:
        """Wait until the job has painted what the last frame lacked."""
        if self._job:
            self._job.wait(_TIMEOUT)

    def stop_painting(self) -> None:
        """End the job. Call it before the window is destroyed, since painting needs the display."""
        self._queue = deque()
        if self._job:
            self._job.cancel()
            self._job.wait(_TIMEOUT)
            self._job = None


PICTURES = PictureCache()
cached = PICTURES.get
