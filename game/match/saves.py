"""The game in progress, saved after every move, and the games that were finished or left."""

import contextlib
import os
import time

from game.core.reading import Json, read_object
from game.match import record
from game.match.home import Home
from game.match.jobs import Job
from game.match.match import Match
from game.match.stored import encode

KEPT_UNFINISHED = 30


class Saves:
    def __init__(self, home: Home) -> None:
        self.home = home
        self.current = home.current
        self.named = home.data / "saves"
        self.unfinished = self.named / "unfinished"
        self.finished = home.data / "finished"
        self._written: tuple[str, bytes] | None = None  # the id and content of our last save
        self._saved = ("", 0)  # the match's id and version at that moment
        self._failed = False
        self._writing: Job[None] | None = None

    def resume(self) -> Match | None:
        """The game in progress, or the last one played. A damaged file is set aside."""
        self.flush()
        return self.home.read(self.current, record.load)

    def save(self, match: Match) -> None:
        """Write in the background. The last write ends first, so the disk is never two moves behind."""
        match.id = match.id or f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}"
        raw = record.to_json(match)
        self.flush()
        self._saved = (match.id, match.version)
        self._writing = Job(lambda: self._write(raw))

    def behind(self, match: Match) -> bool:
        """Whether the match has moved on since its last save, or that save failed."""
        return self._failed or self._saved != (match.id, match.version)

    def flush(self) -> None:
        if writing := self._writing:
            writing.result()

    @property
    def up_to_date(self) -> bool:
        """Whether there is a saved game, and our last save, if we made one, reached the disk."""
        return not self._failed and os.path.exists(self.current)

    def _write(self, raw: Json) -> None:
        data = encode(raw)
        self._keep_other_game(raw)
        if "result" in raw:
            self._archive(raw)
        self._failed = not self.home.write(self.current, data)
        if not self._failed:
            self._written = (raw["id"], data)

    def _archive(self, raw: Json) -> None:
        """One file for each finished game, so that two windows cannot lose each other's results."""
        path = self.finished / f"{raw['id']}.json"
        known = self.home.read(path, read_object) or {}
        if known.get("deals") != raw["deals"]:  # looking at a finished game again does not date it anew
            self.home.write(path, encode({"ended": time.strftime("%Y-%m-%d %H:%M:%S"), **raw}))

    def _keep_other_game(self, raw: Json) -> None:
        """Before `current.json` is replaced, keep what is not an earlier moment of this very game.

        It may be the game that the player has just left, or that of another window.
        """
        with contextlib.suppress(OSError):
            if self._written and self._written == (raw["id"], self.current.read_bytes()):
                return
        other = self.home.read(self.current, record.load)
        if other is None or other.over or not other.cursor:
            return
        kept = record.to_json(other)
        if other.id == raw["id"] and _leads_to(kept, raw):
            return
        if self.home.write(self.unfinished / f"{other.game}-{other.id or raw['id']}.json", encode(kept)):
            with contextlib.suppress(OSError):
                for old in sorted(self.unfinished.glob("*.json"), key=os.path.getmtime)[:-KEPT_UNFINISHED]:
                    old.unlink()


def _leads_to(earlier: Json, later: Json) -> bool:
    before, after = ([move for deal in raw["deals"] for move in deal["moves"]] for raw in (earlier, later))
    return after[: len(before)] == before
