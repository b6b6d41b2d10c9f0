"""The one way out for files: whole or not at all."""

import contextlib
import os
import time
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Replace `path` so that a crash at any moment leaves the old content or the new. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        # Windows refuses to replace a file while a virus scanner or another copy is reading it.
        for pause in (0.01, 0.05, 0.2):
            try:
                draft.replace(path)
                return
            except PermissionError:
                time.sleep(pause)
        draft.replace(path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
