"""The files that hold what one person has achieved alone."""

from collections.abc import Sequence

from game.core.reading import items, whole_number
from game.storage.disk import Disk
from game.storage.json_file import JsonFile

MAX_COUNT = 10**9
BADGES = "badges"  # the key of those that were earned in games
SHOWN_RULES = "shown-rules"  # the key of the rules that were shown before a puzzle


class Progress:
    """One file for each person, in `progress/`.

    Other files may be read as well, but are never copied or written: those of the profiles that are `merged`
    into this one, and an `inherited` one, which everybody shared before there were profiles.
    """

    def __init__(self, disk: Disk, person: str = "guest-1", inherited: JsonFile | None = None) -> None:
        self.file = JsonFile(disk, disk.folders.progress_of(person))
        self.inherited = inherited
        self.merged: Sequence[Progress] = ()

    @property
    def files(self) -> list[JsonFile]:
        """The files that are read, the person's own first."""
        parts = (self, *self.merged)
        return [*(part.file for part in parts), *{part.inherited for part in parts if part.inherited}]

    def refresh(self) -> None:
        """Read what other copies have written."""
        for file in self.files:
            file.refresh()

    def counts(self, key: str) -> list[int]:
        """Return a key's number in the person's own file, and then in the others."""
        return [
            file.get(key, lambda raw, key: whole_number(raw, key, 0, MAX_COUNT), 0) for file in self.files
        ]

    def texts(self, key: str) -> set[str]:
        """Return all that is in a key's list, in any of the files."""
        none: list[str] = []
        lists = (file.get(key, lambda raw, key: items(raw[key], key, str), none) for file in self.files)
        return {text for texts in lists for text in texts}
