"""The one way out for files: whole or not at all."""

import contextlib
import json
import os
import time
from collections.abc import Callable
from pathlib import Path

from game.core.reading import RETRY_PAUSES, Json

DRAFTS = ".????????????.tmp"  # the names of files that are being written


def encode(raw: Json) -> bytes:
    """A JSON file. The bytes of a path that is not UTF-8 become escapes, which read back as they were."""
    return (json.dumps(raw, ensure_ascii=False, indent=1) + "\n").encode("utf-8", "backslashreplace")


def write_atomically(path: Path, data: bytes, sync: Callable[[int], object] | None = None) -> None:
    """Replace `path` so that a crash at any moment leaves the old content or the new. Raises OSError.

    `sync` takes the place of `os.fsync`.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            (sync or os.fsync)(file.fileno())
        # Windows refuses to replace a file while a virus scanner or another copy is reading it.
        for pause in RETRY_PAUSES:
            try:
                draft.replace(path)
                return
            except PermissionError:
                time.sleep(pause)
        draft.replace(path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
