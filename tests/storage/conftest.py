import errno
from pathlib import Path

import pytest

from game.storage import disk


@pytest.fixture
def locked(monkeypatch):
    """Names of files, each with how many more reads of it will fail, as under a virus scanner."""
    failures, real = {}, Path.open

    def open_unless_locked(path, mode="r", *rest, **more):
        if "r" in mode and failures.get(path.name, 0) > 0:
            failures[path.name] -= 1
            raise PermissionError(errno.EACCES, "locked", str(path))
        return real(path, mode, *rest, **more)

    monkeypatch.setattr(Path, "open", open_unless_locked)
    monkeypatch.setattr(disk, "RETRY_PAUSES", (0, 0, 0))
    return failures
