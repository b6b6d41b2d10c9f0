"""Encodes JSON files, and replaces, renames and removes files."""

import contextlib
import json
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

from game.core.reading import RETRY_PAUSES, Json

TEMPORARY_FILES = ".????????????.tmp"  # a glob for the files that `write_atomically` is still writing


def encode(raw: Json) -> bytes:
    """Return `raw` as a UTF-8 JSON file. Lone surrogates, as in a path that is not UTF-8, are escaped."""
    return (json.dumps(raw, ensure_ascii=False, indent=1) + "\n").encode("utf-8", "backslashreplace")


def _flush_to_drive(descriptor: int) -> None:
    """Wait until a file's content would outlast a power cut. Raises OSError."""
    if sys.platform == "darwin":  # its `fsync` leaves the content in the drive's own cache
        import fcntl

        with contextlib.suppress(OSError):  # network drives and some USB sticks refuse
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _retry_while_open(action: Callable[[], object]) -> None:
    """Try several times to rename or remove a file. Raises OSError.

    Windows refuses while anybody has the file open: a virus scanner, another copy of the game, or another
    of our threads.
    """
    for pause in RETRY_PAUSES:
        try:
            action()
            return
        except PermissionError:
            time.sleep(pause)
    action()


def move_file(source: Path, target: Path) -> None:
    """Rename a file, in place of any `target`. Raises OSError."""
    _retry_while_open(lambda: source.replace(target))


def remove_file(path: Path) -> None:
    """Remove a file, if there is one. Raises OSError."""
    _retry_while_open(lambda: path.unlink(missing_ok=True))


def write_atomically(path: Path, data: bytes) -> None:
    """Replace `path`, so that a kill or a power cut leaves the old content or the new. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Not `tempfile`, whose files only their owner may read.
    temporary = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            _flush_to_drive(file.fileno())
        move_file(temporary, path)
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()
