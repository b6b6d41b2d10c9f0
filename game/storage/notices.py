"""What the player has yet to be told about their files. Many troubles of one kind make one line."""

import threading
from pathlib import Path

from game.core.errors import N_, Malformed


class Notices:
    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._lines: list[Malformed] = []
        self._damaged: list[tuple[Path, Malformed, Path]] = []
        self._told: set[object] = set()

    def __bool__(self) -> bool:
        return bool(self._lines or self._damaged)

    def once(self, template: str, **values: object) -> None:
        """A message that is given once while the game runs, whatever its values."""
        with self._guard:
            if template not in self._told:
                self._told.add(template)
                self._lines.append(Malformed(template, **values))

    def damaged(self, path: Path, cause: Malformed, kept: Path) -> None:
        with self._guard:
            self._damaged.append((path, cause, kept))

    def take(self) -> list[Malformed]:
        with self._guard:
            lines, damaged, self._lines, self._damaged = self._lines, self._damaged, [], []
        if damaged:
            path, cause, kept = damaged[0]
            first = N_("The file {name} could not be read: {cause}. It is kept as {path}")
            lines.append(Malformed(first, name=path.name, cause=cause, path=kept))
        if len(damaged) > 1:
            more = N_("Other damaged files, which are kept in the same way: {count}.")
            lines.append(Malformed(more, count=len(damaged) - 1))
        return lines
