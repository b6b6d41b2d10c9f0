"""The player's folders, and what is done when a file in them cannot be read or written."""

import os
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.core.errors import N_, Malformed
from game.core.reading import system_cause
from game.core.writing import write_atomically

NAME = "dots-and-elevens"

T = TypeVar("T")


class Home:
    def __init__(self) -> None:
        if chosen := os.environ.get("DOTS_AND_ELEVENS_HOME"):
            self.data = self.config = Path(chosen).absolute()
        else:
            import platformdirs

            self.data = platformdirs.user_data_path(NAME, appauthor=False)
            self.config = platformdirs.user_config_path(NAME, appauthor=False)
        self.current = self.data / "current.json"
        self.decks = self.data / "decks"
        self.notices: deque[Malformed] = deque()  # what the player has yet to be told
        self._warned = False
        self._untouchable: set[Path] = set()

    def write(self, path: Path, data: bytes) -> bool:
        """Store a file. If that fails, the player is warned once and play goes on."""
        if path in self._untouchable:
            return False
        try:
            write_atomically(path, data)
        except OSError as error:
            self._warn(path, error)
            return False
        return True

    def _warn(self, path: Path, error: OSError) -> None:
        if not self._warned:
            self._warned = True
            message = N_("Nothing can be saved in {folder}: {cause}. You can still play.")
            self.notices.append(Malformed(message, folder=path.parent, cause=system_cause(error)))

    def read(self, path: Path, reader: Callable[[Path], T]) -> T | None:
        """What `reader` makes of a stored file. None if there is none, or it is damaged and so set aside."""
        if path in self._untouchable or not os.path.exists(path):
            return None
        try:
            return reader(path)
        except Malformed as cause:
            self.set_aside(path, cause)
            return None

    def set_aside(self, path: Path, cause: Malformed) -> None:
        """Move a damaged file to a name that nothing will overwrite, and tell the player."""
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        aside = path.with_name(f"{path.stem}-damaged-{stamp}{path.suffix}.bak")
        try:
            path.rename(aside)
        except FileNotFoundError:  # another copy of the game was quicker
            return
        except OSError as error:
            self._untouchable.add(path)
            self._warn(path, error)
            aside = path
        message = N_("The file {name} could not be read: {cause}. It is kept as {path}")
        self.notices.append(Malformed(message, name=path.name, cause=cause, path=aside))
