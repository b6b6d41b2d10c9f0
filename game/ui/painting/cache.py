"""Pictures that are costly to make, kept within a budget of memory. Any thread may ask for one."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import Any, TypeVarTuple

from pygame import Surface

Arguments = TypeVarTuple("Arguments")
Key = tuple[Callable[..., Surface], tuple[Any, ...]]


class Missing(Exception):
    """A picture is not in the cache, and was not to be painted."""

    def __init__(self, key: Key) -> None:
        self.key = key


class PictureCache:
    def __init__(self) -> None:
        self._pictures: OrderedDict[Key, Surface] = OrderedDict()
        self._pixels = self._budget = 0
        self._lock = threading.Lock()
        self.only_looking = 0  # the thread, if any, that is told `Missing` and paints nothing

    def reset(self, budget_in_pixels: int) -> None:
        with self._lock:
            self._pictures.clear()
            self._pixels, self._budget = 0, budget_in_pixels

    def has(self, paint: Callable[[*Arguments], Surface], *arguments: *Arguments) -> bool:
        return (paint, arguments) in self._pictures

    def get(self, paint: Callable[[*Arguments], Surface], *arguments: *Arguments) -> Surface:
        """`paint(*arguments)`, made once. The pictures unused for longest make room."""
        key = (paint, arguments)
        with self._lock:
            if (picture := self._pictures.get(key)) is not None:
                self._pictures.move_to_end(key)
                return picture
        if self.only_looking == threading.get_ident():
            raise Missing(key)
        picture = paint(*arguments)
        with self._lock:
            if self._pictures.setdefault(key, picture) is picture:
                self._pixels += picture.width * picture.height
            while self._pixels > self._budget and len(self._pictures) > 1:
                old = self._pictures.popitem(last=False)[1]
                self._pixels -= old.width * old.height
        return picture


PICTURES = PictureCache()
cached = PICTURES.get
