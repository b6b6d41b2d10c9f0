"""Where the player's files are."""

import os
from pathlib import Path

NAME = "dots-and-elevens"


class Folders:
    """The system's folders for data and settings, or the one that DOTS_AND_ELEVENS_HOME names."""

    def __init__(self) -> None:
        if chosen := os.environ.get("DOTS_AND_ELEVENS_HOME"):
            self.data = self.config = Path(chosen).absolute()
        else:
            import platformdirs

            self.data = platformdirs.user_data_path(NAME, appauthor=False)
            self.config = platformdirs.user_config_path(NAME, appauthor=False)
        self.current = self.data / "current.json"
        self.decks = self.data / "decks"
        self.saves = self.data / "saves"
        self.unfinished = self.saves / "unfinished"
        self.finished = self.data / "finished"
        self.progress = self.data / "progress"

    @property
    def own(self) -> tuple[Path, ...]:
        """The folders whose JSON files the game names, replaces and removes by itself."""
        return self.data, self.config, self.finished, self.unfinished, self.progress


def json_files(folder: Path, prefix: str = "") -> list[Path]:
    """Return a folder's JSON files, sorted by name. A folder that cannot be listed has none."""
    try:
        names = os.listdir(folder)
    except OSError:
        return []
    return [folder / name for name in sorted(names) if name.startswith(prefix) and name.endswith(".json")]
