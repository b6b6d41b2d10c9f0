"""Where the player's files are."""

import itertools
import os
import re
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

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
        self.people = self.data / "people.json"
        self.puzzles = self.data / "puzzles.json"  # everybody's, from before there were profiles
        self.draft = self.data / "workshop.json"
        self.last_order = self.data / ".last-order"  # of the latest result
        self.settings = self.config / "settings.json"
        self.decks = self.data / "decks"
        self.saves = self.data / "saves"
        self.unfinished = self.saves / "unfinished"
        self.finished = self.data / "finished"
        self.progress = self.data / "progress"

    def progress_of(self, person: str) -> Path:
        return self.progress / f"{person}.json"

    def find_deck(self, named: str) -> str:
        """Return a deck's path as it is, unless its file has gone and `decks` has one of that name.

        The path may be one of another system, if the data folder was copied from there.
        """
        here = self.decks / PureWindowsPath(named).name  # which knows both kinds of slash
        return str(here) if here.suffix and not os.path.exists(named) and os.path.isfile(here) else named

    @property
    def own(self) -> tuple[Path, ...]:
        """The folders whose JSON files the game names, replaces and removes by itself."""
        return self.data, self.config, self.finished, self.unfinished, self.progress

    def is_reserved(self, path: Path) -> bool:
        """Return whether saving there could replace the settings, a draft, a game or a result."""
        ours = map(os.path.realpath, self.own)
        return path.suffix.lower() == ".json" and os.path.realpath(path.parent) in ours


def json_files(folder: Path, prefix: str = "") -> list[Path]:
    """Return a folder's JSON files, sorted by name. A folder that cannot be listed has none."""
    try:
        names = os.listdir(folder)
    except OSError:
        return []
    return [folder / name for name in sorted(names) if name.startswith(prefix) and name.endswith(".json")]


def numbered_names(name: str) -> Iterator[str]:
    """Yield "Mine.deck", "Mine 2.deck", "Mine 3.deck" and so on, given the first or the second."""
    stem, suffix = os.path.splitext(name)
    yield name
    for number in itertools.count(2):
        yield f"{re.sub(r' [2-9]$', '', stem)} {number}{suffix}"
