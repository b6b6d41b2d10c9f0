"""A small JSON file of the player's, such as the settings, changed one key at a time."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.core.errors import Malformed
from game.core.reading import Json, check_format, read_object
from game.match.home import Home

FORMAT = 1

T = TypeVar("T")


def encode(raw: Json) -> bytes:
    return (json.dumps(raw, ensure_ascii=False, indent=1) + "\n").encode("utf-8", "replace")


def _read(path: Path) -> Json:
    raw = read_object(path)
    check_format({"format": FORMAT, **raw}, FORMAT)
    return raw


class Stored:
    """Keys that this version does not know are kept, and so are those that another copy has changed."""

    def __init__(self, home: Home, path: Path) -> None:
        self._home, self._path = home, path
        self._raw = home.read(path, _read) or {}
        self._unsaved: Json = {}

    def get(self, key: str, reader: Callable[[Json, str], T], default: T) -> T:
        """What `reader` makes of a key. A bad value costs only itself, and the file is kept as it was."""
        if key not in self._raw:
            return default
        try:
            return reader(self._raw, key)
        except Malformed as cause:
            del self._raw[key]
            self._home.set_aside(self._path, cause)
            self._write()
            return default

    def update(self, changes: Json) -> None:
        self._unsaved |= changes
        self._raw = {**(self._home.read(self._path, _read) or self._raw), **self._unsaved}
        self._write()

    def _write(self) -> None:
        if self._home.write(self._path, encode({"format": FORMAT, **self._raw})):
            self._unsaved.clear()
