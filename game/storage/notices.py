"""Messages about the player's files that are waiting to be shown."""

import threading
from pathlib import Path

from game.core.errors import N_, Malformed


class Notices:
    """Many troubles of one kind make one message. Any thread may use it."""

    def __init__(self) -> None:
        self._mutex = threading.Lock()
        self._messages: list[Malformed] = []
        self._damaged: list[tuple[Path, Malformed, Path]] = []
        self._used_templates: set[object] = set()

    def __bool__(self) -> bool:
        return bool(self._messages or self._damaged)

    def once(self, template: str, **values: object) -> None:
        """Add a message, unless one with the same template has been added since the launch."""
        with self._mutex:
            if template not in self._used_templates:
                self._used_templates.add(template)
                self._messages.append(Malformed(template, **values))

    def damaged(self, path: Path, cause: Malformed, kept: Path) -> None:
        """Report that `path` was damaged, and that its content is now in `kept`."""
        with self._mutex:
            self._damaged.append((path, cause, kept))

    def take(self) -> list[Malformed]:
        """Return the waiting messages, and forget them."""
        with self._mutex:
            lines, self._messages = self._messages, []
            damaged, self._damaged = self._damaged, []
        if damaged:
            path, cause, kept = damaged[0]
            first = N_("The file {name} could not be read: {cause}. It is kept as {path}")
            lines.append(Malformed(first, name=path.name, cause=cause, path=kept))
        if len(damaged) > 1:
            more = N_("Other damaged files, which are kept in the same way: {count}.")
            lines.append(Malformed(more, count=len(damaged) - 1))
        return lines
