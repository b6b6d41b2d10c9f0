"""The game in progress, saved after every move."""

import os
import time
from functools import partial
from pathlib import Path

from game.core.reading import Json
from game.core.writing import encode
from game.match import record
from game.match.match import AnyMatch
from game.storage import results
from game.storage.disk import Disk, Unavailable, synced_copy
from game.storage.listing import Listed, date_of, listed
from game.storage.slot import Slot
from game.storage.unfinished import Unfinished, leads_to


class _Sitting:
    """One match, from when it is opened until another is. No dataclass: that module would slow the launch."""

    def __init__(self, match: AnyMatch, number: int, queued: Json) -> None:
        self.match, self.number = match, number
        self.queued = queued  # its latest position
        self.written: Json | None = None
        self.result: Path | None = None  # the file that it has added to the finished games
        self.kept: Path | None = None  # where it went when there was no slot to be had
        self.displaced = True  # an earlier moment of it may be among the unfinished games


class Saves:
    """A move reaches the file at once, without waiting for the disk to sync, so that a kill finds it there
    however slow the disk is. A synced copy follows, and stands in if a power cut damages the file.
    """

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._slot = Slot(disk, disk.folders.current, record.from_json)
        self.unfinished = Unfinished(disk)
        self._sitting: _Sitting | None = None
        self._evening: dict[str, results.Finished] = {}  # by id, so that a game that ends twice counts once
        self._latest = 0  # the number of the last sitting that was written
        self.path: Path | None = None  # where that was

    def current(self) -> Listed | None:
        """The game that `resume` would give, as far as can be told without replaying it."""
        if self._sitting:
            found: Listed | None = listed(self._slot.path, self._sitting.queued)
        else:
            peeks = (self._disk.peek(p, partial(listed, p)) for p in (self._slot.spare, self._slot.path))
            found = next(filter(None, peeks), None)
        return None if found is None or "result" in found.raw else found

    @property
    def unreadable(self) -> bool:
        """Whether the system would not hand over the game in progress when it was last asked."""
        return self._slot.path in self._disk.unreadable

    def resume(self) -> AnyMatch | None:
        """This window's last game, or else the one on the disk. That is replayed, which can take a while."""
        return self._sitting.match if self._sitting else self._slot.read()

    def save(self, match: AnyMatch) -> None:
        if not match.notes.id:
            match.identify(f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}")
        raw, sitting = record.to_json(match), self._sitting
        if sitting is None or sitting.match is not match:
            sitting = self._sitting = _Sitting(match, sitting.number + 1 if sitting else 1, raw)
        elif raw == sitting.queued:
            return
        sitting.queued = raw
        if "result" in raw:
            path = self._disk.folders.finished / f"{match.notes.id}.json"
            self._evening[match.notes.id] = results.finished(path, {"ended": date_of(), **raw})
            self._disk.queue.submit((sitting, "result"), partial(self._finish, sitting, raw), urgent=True)
        self._disk.queue.submit(sitting, partial(self._write, sitting, raw), urgent=True)

    @property
    def evening(self) -> list[results.Finished]:
        """The games that this window has finished, oldest first. No file is read."""
        return list(self._evening.values())

    @property
    def up_to_date(self) -> bool:
        """Whether this window's last move has reached the disk."""
        return bool(self._sitting and self._sitting.written is self._sitting.queued)

    def close(self) -> None:
        """Queue the last write: the file itself is synced, and needs its copy no more."""
        self._disk.queue.submit((self, "close"), self._close)

    # The rest runs on the queue.

    def _finish(self, sitting: _Sitting, raw: Json) -> None:
        sitting.result = results.add(self._disk, raw, replacing=sitting.result)

    def _rescue(self, sitting: _Sitting, raw: Json, other: AnyMatch, path: Path) -> None:
        sitting.displaced = True
        kept = record.to_json(other)
        if other.cursor and not other.over and not leads_to(kept, raw):
            self.unfinished.keep(kept, date_of(path))

    def _write(self, sitting: _Sitting, raw: Json) -> None:
        try:
            if sitting.number < self._latest:  # a write that had failed, and a later game has the slot
                raise Unavailable
            if sitting.number > self._latest:
                self._slot.known = None  # even our own last game must be kept
            rescue = partial(self._rescue, sitting, raw)
            self.path = self._slot.write(raw, rescue, sync=not self._latest)
            self._latest = sitting.number
            self._disk.queue.submit(
                (self, "sync"), partial(self._sync, sitting, raw, self.path), locked=False
            )
        except Unavailable:
            older, sitting.displaced = sitting.kept, True
            sitting.kept = None if "result" in raw else self.unfinished.keep(raw, date_of())
            if older and older != sitting.kept:
                self._disk.remove(older)
        sitting.written = raw

    def _sync(self, sitting: _Sitting, raw: Json, path: Path) -> None:
        self._disk.write(synced_copy(path), encode(raw))
        if sitting.displaced or "result" in raw:
            self._disk.queue.submit((sitting, "tidy"), partial(self._tidy, sitting))

    def _tidy(self, sitting: _Sitting) -> None:
        raw = sitting.written
        if raw and self.path and ("result" in raw or self._disk.peek(self.path, dict) == raw):
            sitting.displaced = False
            self.unfinished.forget(raw)

    def _close(self) -> None:
        raw = self._slot.known
        if raw and self.path and self._disk.peek(self.path, dict) == raw:
            self._disk.write(self.path, encode(raw))
            self._disk.remove(synced_copy(self.path))
