"""A small JSON file of the player's, such as the settings, that several copies of the game may change.

What is queued is a change, not a new file, and it is applied to the file as it is by then. While the file is
unavailable, changes wait in files beside it.
"""

import os
import threading
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.core.errors import Malformed
from game.core.reading import Json, check_format, field, items, one_of
from game.core.writing import encode
from game.storage.disk import Disk, Unavailable
from game.storage.folders import json_files

FORMAT = 1

T = TypeVar("T")


def _count(value: object) -> int:
    return int(value) if isinstance(value, int | float) and abs(value) < 2**53 else 0


def _texts(value: object) -> set[str]:
    return {item for item in value if isinstance(item, str)} if isinstance(value, list) else set()


# From the whole file, the key's value and the change's value, each gives the key's new value.
_WAYS: dict[str, Callable[[Json, Any, Any], Any]] = {
    "set": lambda raw, old, value: value,
    "unless-set": lambda raw, old, value: value if old is None else old,
    "add": lambda raw, old, value: _count(old) + _count(value),
    "at-least": lambda raw, old, value: max(_count(old), _count(value)),
    "at-least-key": lambda raw, old, value: max(_count(old), _count(raw.get(str(value)))),
    "include": lambda raw, old, value: sorted(_texts(old) | _texts(value)),
    "clear-seed": lambda raw, old, value: old if isinstance(old, dict) and old.get("seed") != value else None,
}


class Change(NamedTuple):
    key: str
    value: Any
    way: str = "set"


def _applied(raw: Json, changes: Iterable[Change]) -> Json:
    raw = dict(raw)
    for key, value, way in changes:
        raw[key] = _WAYS[way](raw, raw.get(key), value)
    return raw


def _shortened(changes: list[Change]) -> list[Change]:
    """Without each "set" that the very next change replaces."""
    later = [(change.key, change.way) for change in changes[1:]] + [("", "")]
    return [c for c, then in zip(changes, later, strict=False) if (c.key, c.way) != then or c.way != "set"]


def _read(raw: Json) -> Json:
    check_format({"format": FORMAT, **raw}, FORMAT)
    return raw


def _read_changes(raw: Json) -> list[Change]:
    check_format(raw, FORMAT)
    return [
        Change(field(one, "key", str), one.get("value"), one_of(field(one, "way", str), "way", tuple(_WAYS)))
        for one in items(field(raw, "changes", list), "changes", dict)
    ]


class JsonFile:
    """Keys that this version does not know are kept, and so are those that another copy has changed."""

    def __init__(self, disk: Disk, path: Path) -> None:
        self._disk, self._path = disk, path
        self._guard = threading.Lock()  # of the next four
        self._raw: Json = {}  # with the unwritten changes
        self._unwritten: list[Change] = []
        self._bad: dict[str, tuple[Any, Malformed]] = {}
        self._copied = False  # the file was kept as it was before its bad values went
        self.refresh()

    @property
    def now(self) -> Mapping[str, object]:
        """All of it, unchecked. Any change makes it another object."""
        return self._raw

    def _waiting(self) -> list[Path]:
        return json_files(self._path.parent, f"{self._path.stem}-waiting-")

    def refresh(self) -> None:
        """Take in what other copies have written, unless changes of ours are on their way."""
        if self._unwritten:
            return
        waiting = [self._disk.read(path, _read_changes) or [] for path in self._waiting()]
        raw = self._disk.read(self._path, _read)
        with self._guard:
            if not self._unwritten and (raw is not None or not self._raw):
                self._raw = _applied(raw or {}, (change for changes in waiting for change in changes))

    def get(self, key: str, reader: Callable[[Json, str], T], default: T) -> T:
        """What `reader` makes of a key. A bad value costs only itself, and the file is kept as it was."""
        raw = self._raw
        if key not in raw:
            return default
        try:
            return reader(raw, key)
        except Malformed as cause:
            with self._guard:
                self._bad[key] = (raw[key], cause)
                self._raw = {name: value for name, value in self._raw.items() if name != key}
            self._disk.queue.submit(self._path, self._write)
            return default

    def change(self, *changes: Change) -> None:
        with self._guard:
            self._raw = _applied(self._raw, changes)
            self._unwritten += changes
        self._disk.queue.submit(self._path, self._write)

    def _without_bad_values(self, raw: Json) -> Json:
        with self._guard:
            bad = {key: cause for key, (value, cause) in self._bad.items() if raw.get(key, self) == value}
        if bad and not self._copied:
            kept = self._disk.name_for_damaged(self._path)
            self._disk.write(kept, self._path.read_bytes())
            self._disk.notices.damaged(self._path, next(iter(bad.values())), kept)
            self._copied = True
        return {key: value for key, value in raw.items() if key not in bad}

    def _write(self) -> None:
        disk, waiting, ours = self._disk, self._waiting(), self._unwritten[:]
        changes, merged, written = ours, [], None
        try:
            theirs = [change for path in waiting for change in disk.load(path, _read_changes) or ()]
            changes, merged = theirs + ours, waiting
            raw = disk.load(self._path, _read)
        except Unavailable:
            numbers = (path.stem.split("-")[-2] for path in waiting)
            number = max((int(n) for n in numbers if n.isdecimal()), default=0) + 1
            name = f"{self._path.stem}-waiting-{number:09}-{os.urandom(3).hex()}.json"
            listed = [change._asdict() for change in _shortened(changes)]
            disk.write(self._path.with_name(name), encode({"format": FORMAT, "changes": listed}))
        else:
            if raw is None:  # it has gone, or was damaged: what we remember of it is better than nothing
                with self._guard:
                    ours = self._unwritten[:]
                    written = {**_applied({}, changes), **self._raw}
            else:
                written = _applied(self._without_bad_values(raw), changes)
            disk.write(self._path, encode({"format": FORMAT, **written}))
        for path in merged:
            disk.remove(path)
        with self._guard:
            del self._unwritten[: len(ours)]
            if written is not None:
                self._bad = {
                    key: entry for key, entry in self._bad.items() if key in written and key not in self._raw
                }
                self._raw = _applied(written, self._unwritten)
