"""Reading and writing the player's files, and what is done with one that cannot be used.

A damaged file is set aside under another name. A file of a newer format, or one that the system will not
hand over just now, is never renamed or replaced.
"""

import contextlib
import os
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.core.errors import N_, Malformed
from game.core.reading import RETRY_PAUSES, Json, Missing, Newer, Unreadable, read_object, system_cause
from game.core.writing import DRAFTS, write_atomically
from game.storage.folders import Folders
from game.storage.notices import Notices
from game.storage.write_queue import WriteQueue

T = TypeVar("T")
Reader = Callable[[Json], T]

_ABANDONED_SECONDS = 600  # no write takes this long


class Unavailable(Exception):
    """A file is there, and can be neither read nor replaced."""


def synced_copy(path: Path) -> Path:
    """Where a file that is replaced without waiting for the disk has its stand-in, for a power cut."""
    return path.with_name(f".{path.stem}.synced")


class Disk:
    def __init__(self) -> None:
        self.folders = Folders()
        self.notices = Notices()
        self.queue = WriteQueue(self.folders.data / ".lock", self._warn)
        self.unreadable: set[Path] = set()  # retrying did not help last time

    def _warn(self, error: OSError) -> None:
        folder = Path(os.fsdecode(error.filename)).parent if error.filename else self.folders.data
        message = N_("Nothing can be saved in {folder}: {cause}. You can still play.")
        self.notices.once(message, folder=folder, cause=system_cause(error))

    def _fetch(self, path: Path, reader: Reader[T]) -> T | None:
        """None if there is no such file. Raises `Unavailable`, or `Malformed` for a damaged file."""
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

    def read(self, path: Path, reader: Reader[T]) -> T | None:
        """What `reader` makes of a file, or None if it cannot be used. Any thread may call this."""
        try:
            return self._fetch(path, reader)
        except Unavailable:
            return None
        except Malformed:
            self.queue.submit((path, "damaged"), partial(self._set_aside_if_still_damaged, path, reader))
            # The queue may have put the stand-in in the file's place already.
            return self.peek(synced_copy(path), reader) or self.peek(path, reader)

    def peek(self, path: Path, reader: Reader[T]) -> T | None:
        """A single try at a file, with no notice and no consequence."""
        try:
            return reader(read_object(path))
        except Malformed:
            return None

    def _set_aside_if_still_damaged(self, path: Path, reader: Reader[object]) -> None:
        with contextlib.suppress(Unavailable):
            self.load(path, reader)

    # The rest is for writes that the queue is running.

    def load(self, path: Path, reader: Reader[T]) -> T | None:
        """What a file holds, before it is replaced. None if nothing would be lost. Raises `Unavailable`."""
        try:
            return self._fetch(path, reader)
        except Malformed as cause:
            try:
                path.rename(aside := self.name_for_damaged(path))
            except OSError as error:
                self._warn(error)
                raise Unavailable from None
            self.notices.damaged(path, cause, aside)
        try:
            synced_copy(path).rename(path)
        except OSError:
            return None
        return self.load(path, reader)

    @staticmethod
    def name_for_damaged(path: Path) -> Path:
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        return path.with_name(f"{path.stem}-damaged-{stamp}{path.suffix}.bak")

    def write(self, path: Path, data: bytes, *, sync: bool = True) -> None:
        """Replace a file. Raises OSError. Without `sync` it outlives a kill, but maybe not a power cut."""
        write_atomically(path, data, self.queue.sync if sync else int)

    def remove(self, path: Path) -> None:
        with contextlib.suppress(OSError):
            path.unlink()

    def sweep(self) -> None:
        """Remove what kills have left half written."""
        for folder in self.folders.own:
            with contextlib.suppress(OSError):
                for draft in folder.glob(DRAFTS):
                    if abs(time.time() - draft.stat().st_mtime) > _ABANDONED_SECONDS:
                        self.remove(draft)
