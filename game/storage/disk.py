"""Reads and writes the player's files, and deals with those that cannot be used.

A damaged file is renamed. An unavailable file, which is of a newer format or cannot be read just now, is
never renamed or replaced.
"""

import contextlib
import os
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from game.core.errors import N_, Malformed
from game.core.reading import RETRY_PAUSES, Json, Missing, Newer, Unreadable, read_object, system_cause
from game.core.writing import TEMPORARY_FILES, move_file, remove_file, write_atomically
from game.storage.folders import Folders
from game.storage.notices import Notices
from game.storage.write_queue import WriteQueue

T = TypeVar("T")
Reader = Callable[[Json], T]  # turns a file's JSON into a value, or raises `Malformed`

_ABANDONED_SECONDS = 600  # no write takes this long


class Unavailable(Exception):
    """A file exists, and can be neither read nor replaced."""


def backup_path(path: Path) -> Path:
    """Return where an earlier release may have left a backup of the current game: `.current.synced`."""
    return path.with_name(f".{path.stem}.synced")


def damaged_path(path: Path) -> Path:
    """Return a new name under which to keep a damaged file."""
    unique = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
    return path.with_name(f"{path.stem}-damaged-{unique}{path.suffix}.bak")


def damaged_copies(path: Path) -> list[Path]:
    """Return the names that `damaged_path` has given to a file, oldest first."""
    return sorted(path.parent.glob(f"{path.stem}-damaged-*{path.suffix}.bak"))


class Disk:
    """Any thread may call `peek`, `read` and `read_cached`. The other methods are for work on the `queue`."""

    def __init__(self) -> None:
        self.folders = Folders()
        self.notices = Notices()
        self.queue = WriteQueue(self.folders.data / ".lock", self._report_failed_write)
        self.unreadable: set[Path] = set()  # the files whose last read failed, even after retries
        self._cache: dict[Path, tuple[tuple[int, int], Any]] = {}  # each value with its file's time and size

    def peek(self, path: Path, reader: Reader[T]) -> T | None:
        """Return the file's value, or None if it cannot be used. It tries once, and has no side effect."""
        try:
            return reader(read_object(path))
        except Malformed:
            return None

    def read(self, path: Path, reader: Reader[T]) -> T | None:
        """Return the file's value, or None if it cannot be used.

        The player is told of any trouble, and the renaming of a damaged file is queued.
        """
        try:
            return self._read_with_retries(path, reader)
        except Unavailable:
            return None
        except Malformed:
            self.queue.submit((path, "damaged"), partial(self._rename_if_still_damaged, path, reader))
            # The queue may have renamed the backup to `path` already.
            return self.peek(backup_path(path), reader) or self.peek(path, reader)

    def read_cached(self, path: Path, reader: Reader[T]) -> T | None:
        """As `read`, but a file is not read again until it changes. Always give a path the same reader."""
        try:
            status = path.stat()
        except OSError:
            return self.read(path, reader)
        version = (status.st_mtime_ns, status.st_size)
        cached_version, cached = self._cache.get(path, (None, None))
        value: T | None = cached if cached_version == version else self.read(path, reader)
        if value is not None:
            self._cache[path] = (version, value)
        return value

    def read_for_update(self, path: Path, reader: Reader[T]) -> T | None:
        """Return the value of a file that is about to be replaced, or None if nothing would be lost.

        A damaged file is renamed first. Raises `Unavailable` if the file must not be replaced.
        """
        try:
            return self._read_with_retries(path, reader)
        except Malformed as cause:
            self._rename_damaged(path, cause)
        try:
            move_file(backup_path(path), path)
        except OSError:
            return None
        return self.read_for_update(path, reader)

    def write(self, path: Path, data: bytes) -> None:
        """Replace a file atomically. Raises OSError."""
        write_atomically(path, data)

    def remove(self, path: Path) -> None:
        """Remove a file if that is possible."""
        with contextlib.suppress(OSError):
            remove_file(path)

    def remove_temporary_files(self) -> None:
        """Remove the temporary files that killed copies of the game have left."""
        for folder in self.folders.own:
            with contextlib.suppress(OSError):
                for path in folder.glob(TEMPORARY_FILES):
                    if abs(time.time() - path.stat().st_mtime) > _ABANDONED_SECONDS:
                        self.remove(path)

    def _read_with_retries(self, path: Path, reader: Reader[T]) -> T | None:
        """Return None if there is no such file. Raises `Unavailable`, or `Malformed` if it is damaged."""
        pauses = [] if path in self.unreadable else list(RETRY_PAUSES)
        while True:
            try:
                raw = read_object(path)
                self.unreadable.discard(path)
                return reader(raw)
            except Missing:
                return None
            except Newer:
                self.notices.once(
                    N_("Some files come from a newer version of the game. They are left as they are for it.")
                )
                raise Unavailable from None
            except Unreadable as cause:
                if pauses:
                    time.sleep(pauses.pop(0))
                    continue
                self.unreadable.add(path)
                message = N_("The file {name} cannot be read just now: {cause}. It is left as it is.")
                self.notices.once(message, name=path.name, cause=cause)
                raise Unavailable from None

    def _rename_if_still_damaged(self, path: Path, reader: Reader[object]) -> None:
        with contextlib.suppress(Unavailable):
            self.read_for_update(path, reader)

    def _rename_damaged(self, path: Path, cause: Malformed) -> None:
        renamed = damaged_path(path)
        try:
            move_file(path, renamed)
        except OSError as error:
            self._report_failed_write(error)
            raise Unavailable from None
        self.notices.damaged(path, cause, renamed)

    def _report_failed_write(self, error: OSError) -> None:
        folder = Path(os.fsdecode(error.filename)).parent if error.filename else self.folders.data
        message = N_("Nothing can be saved in {folder}: {cause}. You can still play.")
        self.notices.once(message, folder=folder, cause=system_cause(error))
