"""A file that holds one thing at a time: the game in progress, or the workshop's draft."""

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from game.core.reading import Json
from game.core.writing import encode
from game.storage.disk import Disk, Reader, Unavailable, synced_copy

T = TypeVar("T")


class Slot(Generic[T]):
    """While the file is unavailable, a second one beside it serves, and is then the newer of the two."""

    def __init__(self, disk: Disk, path: Path, reader: Reader[T]) -> None:
        self._disk, self._reader = disk, reader
        self.path, self.spare = path, path.with_stem(f"{path.stem}-waiting")
        self.known: Json | None = None  # what may be replaced unasked: our last write

    def read(self) -> T | None:
        return self._disk.read(self.spare, self._reader) or self._disk.read(self.path, self._reader)

    def _clear(self, path: Path, rescue: Callable[[T, Path], object]) -> None:
        other = self._disk.load(path, lambda raw: None if raw == self.known else self._reader(raw))
        if other:
            rescue(other, path)

    def write(self, raw: Json, rescue: Callable[[T, Path], object], *, sync: bool = True) -> Path:
        """Store `raw` from the queue, and tell where. Raises `Unavailable` if neither file can be used.

        Whatever else the slot held, which may be another window's work, goes to `rescue` first.
        """
        try:
            self._clear(self.path, rescue)
            target = self.path
        except Unavailable:
            target = self.spare
        self._clear(self.spare, rescue)
        self._disk.write(target, encode(raw), sync=sync)
        self.known = raw
        if target == self.path:
            with contextlib.suppress(FileNotFoundError):
                self.spare.unlink()
                synced_copy(self.spare).unlink()
        return target
