"""A file that holds one piece of work in progress: the current game, or the workshop's draft."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from game.core.reading import Json
from game.core.writing import encode, remove_file
from game.storage.disk import Disk, Reader, Unavailable, backup_path

T = TypeVar("T")


class WorkFile(Generic[T]):
    """While `path` is unavailable, the work goes to `waiting_path`, which is then the newer of the two."""

    def __init__(self, disk: Disk, path: Path, reader: Reader[T]) -> None:
        self._disk = disk
        self._reader = reader
        self.path = path
        self.waiting_path = path.with_stem(f"{path.stem}-waiting")
        self.replaceable: Json | None = None  # the content that needs no rescue: usually our last write

    def read(self) -> T | None:
        """Return the newest work that can be read, if there is any."""
        return self._disk.read(self.waiting_path, self._reader) or self._disk.read(self.path, self._reader)

    def write(self, raw: Json, rescue: Callable[[T, Path], object]) -> Path:
        """Store `raw`, and return the path that was written. Only the queue may call this.

        Any other work that would be overwritten, such as another window's, is passed to `rescue` first.
        Raises `Unavailable` if neither file can be used, and OSError if a write fails.
        """
        try:
            self._rescue_other_work(self.path, rescue)
            target = self.path
        except Unavailable:
            target = self.waiting_path
        self._rescue_other_work(self.waiting_path, rescue)
        self._disk.write(target, encode(raw))
        self.replaceable = raw
        if target == self.path:
            remove_file(self.waiting_path)
        for superseded in {target, self.waiting_path}:
            self._disk.remove(backup_path(superseded))
        return target

    def _rescue_other_work(self, path: Path, rescue: Callable[[T, Path], object]) -> None:
        def read_unless_replaceable(raw: Json) -> T | None:
            return None if raw == self.replaceable else self._reader(raw)

        if other := self._disk.read_for_update(path, read_unless_replaceable):
            rescue(other, path)
