"""A small JSON file, such as the settings, that several copies of the game may change at once.

The queue holds changes, not whole files, and applies them to the file as it is by then. While the file is
unavailable, the changes are stored in `NAME-waiting-*.json` files beside it.
"""

import contextlib
import itertools
import json
import os
import re
import threading
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.core.errors import Malformed
from game.core.reading import (
    MAX_EXACT_FLOAT,
    Json,
    Missing,
    check_format,
    field,
    items,
    one_of,
    read_object,
    read_text,
)
from game.core.writing import encode
from game.storage.disk import Disk, Unavailable, damaged_path
from game.storage.folders import json_files

FORMAT = 1
_KEY = re.compile(r'\s*[{,]\s*"([^"\\]*)"\s*:\s*')  # with what comes between two values of an object

T = TypeVar("T")


def _as_count(value: object) -> int:
    return int(value) if isinstance(value, int | float) and abs(value) < MAX_EXACT_FLOAT else 0


def _as_texts(value: object) -> set[str]:
    return {item for item in value if isinstance(item, str)} if isinstance(value, list) else set()


# Each gives a key's new value from the whole file, the key's old value and the change's value.
# The names are stored in the waiting files.
_OPERATIONS: dict[str, Callable[[Json, Any, Any], Any]] = {
    "set": lambda raw, old, value: value,
    "unless-set": lambda raw, old, value: value if old is None else old,
    "add": lambda raw, old, value: _as_count(old) + _as_count(value),
    "at-least": lambda raw, old, value: max(_as_count(old), _as_count(value)),
    "at-least-key": lambda raw, old, key: max(_as_count(old), _as_count(raw.get(str(key)))),
    "include": lambda raw, old, value: sorted(_as_texts(old) | _as_texts(value)),
    "clear-seed": lambda raw, old, seed: old if isinstance(old, dict) and old.get("seed") != seed else None,
}


class Change(NamedTuple):
    """A change to one key. docs/dev/storage.md describes the operations."""

    key: str
    value: Any
    operation: str = "set"


def _applied(raw: Json, changes: Iterable[Change]) -> Json:
    raw = dict(raw)
    for key, value, operation in changes:
        raw[key] = _OPERATIONS[operation](raw, raw.get(key), value)
    return raw


def _without_repeated_sets(changes: list[Change]) -> list[Change]:
    """Keep only the last of each run of changes that set the same key."""
    kept: list[Change] = []
    for change in changes:
        if kept and kept[-1].key == change.key and kept[-1].operation == change.operation == "set":
            kept.pop()
        kept.append(change)
    return kept


def read_content(raw: Json) -> Json:
    check_format({"format": FORMAT, **raw}, FORMAT)  # a file typed by hand may lack the key
    return raw


def _read_changes(raw: Json) -> list[Change]:
    check_format(raw, FORMAT)
    operations = tuple(_OPERATIONS)
    return [
        Change(field(one, "key", str), one.get("value"), one_of(field(one, "way", str), "way", operations))
        for one in items(field(raw, "changes", list), "changes", dict)
    ]


def _encode_changes(changes: list[Change]) -> bytes:
    stored = [{"key": key, "value": value, "way": operation} for key, value, operation in changes]
    return encode({"format": FORMAT, "changes": stored})


def _waiting_files(path: Path) -> list[Path]:
    return json_files(path.parent, f"{path.stem}-waiting-")


def readable_start(path: Path) -> Json:
    """Return the keys that come before the damage in a file, or none if its JSON is not broken."""
    content: Json = {}
    with contextlib.suppress(ValueError, RecursionError):
        text, end, decoder = read_text(path), 0, json.JSONDecoder(parse_constant=int)  # which refuses NaN
        while key := _KEY.match(text, end):
            value, end = decoder.raw_decode(text, key.end())
            if isinstance(value, int) and not isinstance(value, bool) and end == len(text):
                break  # its last digits may be cut off
            content[key[1]] = value
        if text[end:].strip() == "}":
            return {}
    return content if content.get("format", FORMAT) == FORMAT else {}


def peek_content(path: Path) -> Json:
    """Return what a `JsonFile` would hold, and change no file. Raises `Malformed`."""
    try:
        content = read_content(read_object(path))
    except Missing:
        content = {}
    waiting = (_read_changes(read_object(other)) for other in _waiting_files(path))
    return _applied(content, itertools.chain(*waiting))


class _BadValue(NamedTuple):
    value: Any
    cause: Malformed


class JsonFile:
    """Keeps the keys that this version does not know, and those that another copy has changed.

    A window must have only one `JsonFile` for each path.
    """

    def __init__(self, disk: Disk, path: Path) -> None:
        self._disk = disk
        self._path = path
        self._has_damaged_copy = False  # the file was copied before its bad values were dropped
        self._mutex = threading.Lock()  # protects the next three
        self._raw: Json = {}  # includes the unwritten changes
        self._unwritten: list[Change] = []
        self._bad: dict[str, _BadValue] = {}
        self.refresh()

    @property
    def now(self) -> Mapping[str, object]:
        """The whole content, unchecked. After any change this is a different object."""
        return self._raw

    def refresh(self) -> None:
        """Read what other copies have written. It does nothing while changes of ours are unwritten."""
        if self._unwritten:
            return
        waiting = [self._disk.read(path, _read_changes) or [] for path in _waiting_files(self._path)]
        raw = self._disk.read(self._path, read_content)
        with self._mutex:
            if not self._unwritten and (raw is not None or not self._raw):
                self._raw = _applied(raw or {}, itertools.chain(*waiting))

    def get(self, key: str, reader: Callable[[Json, str], T], default: T) -> T:
        """Return `reader(content, key)`, or `default` if the key is missing or `reader` raises `Malformed`.

        A bad value is dropped from the file, after a copy of the file has been made.
        """
        raw = self._raw
        if key not in raw:
            return default
        try:
            return reader(raw, key)
        except Malformed as cause:
            with self._mutex:
                self._bad[key] = _BadValue(raw[key], cause)
                self._raw = {name: value for name, value in self._raw.items() if name != key}
            self._disk.queue.submit(self._path, self._write)
            return default

    def change(self, *changes: Change) -> None:
        """Apply the changes in memory at once, and queue one write for them all."""
        with self._mutex:
            self._raw = _applied(self._raw, changes)
            self._unwritten += changes
        self._disk.queue.submit(self._path, self._write)

    def change_if_needed(self, *changes: Change) -> bool:
        """As `change`, unless the changes would leave the content as it is. Return whether they were made."""
        if needed := _applied(self._raw, changes) != self._raw:
            self.change(*changes)
        return needed

    # The queue runs the methods below.

    def _write(self) -> None:
        with self._mutex:
            ours = self._unwritten[:]
            remembered = self._raw
        changes = ours
        merged_files = []
        written = None
        try:
            waiting_files = _waiting_files(self._path)
            waiting = [self._disk.read_for_update(path, _read_changes) or [] for path in waiting_files]
            changes = list(itertools.chain(*waiting, ours))
            merged_files = waiting_files
            written = self._write_content(changes, remembered)
        except Unavailable:
            self._write_waiting_file(changes)
        for path in merged_files:
            self._disk.remove(path)
        with self._mutex:
            del self._unwritten[: len(ours)]
            if written is not None:
                # A value that `get` found to be bad during this write is dropped by the next one.
                self._bad = {
                    key: bad for key, bad in self._bad.items() if key in written and key not in self._raw
                }
                self._raw = _applied(written, self._unwritten)

    def _write_content(self, changes: list[Change], remembered: Json) -> Json:
        """Apply the changes to the file, and return its new content. Raises `Unavailable`."""
        stored = self._disk.read_for_update(self._path, read_content)
        if stored is None:  # the file is gone or was damaged, so restore what this window remembers
            content = {**_applied({}, changes), **remembered}
        else:
            content = _applied(self._drop_bad_values(stored), changes)
        self._disk.write(self._path, encode({"format": FORMAT, **content}))
        return content

    def _write_waiting_file(self, changes: list[Change]) -> None:
        """Store the changes in a file whose name sorts after those of all other waiting files."""
        numbers = (path.stem.split("-")[-2] for path in _waiting_files(self._path))
        last = max((int(number) for number in numbers if number.isdecimal()), default=0)
        name = f"{self._path.stem}-waiting-{last + 1:09}-{os.urandom(3).hex()}.json"
        self._disk.write(self._path.with_name(name), _encode_changes(_without_repeated_sets(changes)))

    def _drop_bad_values(self, stored: Json) -> Json:
        """Return `stored` without its bad values. The first time, copy the file and tell the player."""
        with self._mutex:
            causes = {
                key: bad.cause for key, bad in self._bad.items() if key in stored and stored[key] == bad.value
            }
        if causes and not self._has_damaged_copy:
            copy = damaged_path(self._path)
            self._disk.write(copy, self._path.read_bytes())
            self._disk.notices.damaged(self._path, next(iter(causes.values())), copy)
            self._has_damaged_copy = True
        return {key: value for key, value in stored.items() if key not in causes}
