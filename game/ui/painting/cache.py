"""Pictures that are costly to make, kept within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import TypeVarTuple

from pygame import Surface

Arguments = TypeVarTuple("Arguments")


class Postponed(Exception):
    """A picture is missing, and there is no time to paint it."""


class PictureCache:
    def __init__(self) -> None:
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self._pixels = 0
        self._budget = 0
        self.may_paint: Callable[[], bool] | None = None  # asked once, at the next picture that is missing

    def reset(self, budget_in_pixels: int) -> None:
        self._pictures.clear()
        self._pixels, self._budget = 0, budget_in_pixels

    def has(self, paint: Callable[[*Arguments], Surface], *arguments: *Arguments) -> bool:
        return (paint, arguments) in self._pictures

    def get(self, paint: Callable[[*Arguments], Surface], *arguments: *Arguments) -> Surface:
        """`paint(*arguments)`, made once. The pictures unused for longest make room."""
        key = (paint, arguments)
        picture = self._pictures.get(key)
        if picture is not None:
            self._pictures.move_to_end(key)
            return picture
        asked, self.may_paint = self.may_paint, None
        if asked and not asked():
            raise Postponed
        picture = self._pictures[key] = paint(*arguments)
        self._pixels += picture.width * picture.height
        while self._pixels > self._budget and len(self._pictures) > 1:
            old = self._pictures.popitem(last=False)[1]
            self._pixels -= old.width * old.height
        return picture


PICTURES = PictureCache()
cached = PICTURES.get
