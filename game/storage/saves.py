"""Saves the game in progress after every move, and its result when it ends."""

import os
import time
from functools import partial
from pathlib import Path

from game.core.reading import Json
from game.match import record
from game.match.match import AnyMatch
from game.storage import results
from game.storage.disk import Disk, Unavailable
from game.storage.listing import GameSummary, date_of, peek_game, summarise
from game.storage.unfinished import Unfinished, leads_to
from game.storage.work_file import WorkFile


class _OpenGame:
    """What has been saved of one match, from when the window opens it until it opens another."""

    def __init__(self, match: AnyMatch, number: int, queued: Json) -> None:
        self.match = match
        self.number = number  # counts the matches that this window has opened, from 1
        self.queued = queued  # its latest record
        self.written: Json | None = None  # the latest record that has reached the disk
        self.result_path: Path | None = None  # its file among the finished games
        self.unfinished_path: Path | None = None  # where it went when `current.json` could not be used
        self.may_be_in_unfinished = True  # the unfinished games may hold an earlier position of it


class Saves:
    """The games that one window plays. A game that loses its place in `current.json` becomes unfinished."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._file = WorkFile(disk, disk.folders.current, record.from_json)
        self.unfinished = Unfinished(disk)
        self.path: Path | None = None  # the file that this window last saved a game in
        self._game: _OpenGame | None = None
        self._number_in_file = 0  # the `number` of the last game that was written to `_file`

    def current(self) -> GameSummary | None:
        """Return the game that `resume` would give, without replaying it. None if it is over."""
        found: GameSummary | None
        if self._game:
            found = summarise(self._file.path, self._game.queued)
        else:
            found = peek_game(self._disk, self._file.waiting_path) or peek_game(self._disk, self._file.path)
        return None if found is None or "result" in found.raw else found

    def resume(self) -> AnyMatch | None:
        """Return this window's last game, or else the stored one, whose replay can take a while."""
        return self._game.match if self._game else self._file.read()

    @property
    def unreadable(self) -> bool:
        """Whether the last attempt to read `current.json` failed."""
        return self._file.path in self._disk.unreadable

    @property
    def up_to_date(self) -> bool:
        """Whether this window's last move has reached the disk."""
        return self._game is not None and self._game.written is self._game.queued

    def save(self, match: AnyMatch) -> None:
        """Queue the match's record if it has changed, and its result if it is over. It is given an id."""
        if not match.notes.id:
            match.set_id(f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}")
        raw = record.to_json(match)
        game = self._game
        if game is None or game.match is not match:
            number = game.number + 1 if game else 1
            game = self._game = _OpenGame(match, number, raw)
        elif raw == game.queued:
            return
        game.queued = raw
        if "result" in raw:
            self._disk.queue.submit((game, "result"), partial(self._write_result, game, raw))
        self._disk.queue.submit(game, partial(self._write_game, game, raw))

    # The queue runs the methods below.

    def _write_result(self, game: _OpenGame, raw: Json) -> None:
        game.result_path = results.add(self._disk, raw, replacing=game.result_path)

    def _write_game(self, game: _OpenGame, raw: Json) -> None:
        if game.number < self._number_in_file:  # this is a retry, and a later game has the file by now
            self._write_unfinished(game, raw)
        else:
            try:
                self._write_current(game, raw)
            except Unavailable:
                self._write_unfinished(game, raw)
        game.written = raw

    def _write_current(self, game: _OpenGame, raw: Json) -> None:
        def rescue(other: AnyMatch, path: Path) -> None:
            game.may_be_in_unfinished = True  # another window that took the file has put our game there
            other_raw = record.to_json(other)
            if other.cursor and not other.over and not leads_to(other_raw, raw):
                self.unfinished.add(other_raw, date_of(path))

        if game.number > self._number_in_file:
            self._file.replaceable = None  # this window's previous game must be rescued too
        self.path = self._file.write(raw, rescue)
        self._number_in_file = game.number
        if game.may_be_in_unfinished or "result" in raw:
            self.unfinished.remove_earlier_positions(raw)
            game.may_be_in_unfinished = False

    def _write_unfinished(self, game: _OpenGame, raw: Json) -> None:
        previous = game.unfinished_path
        game.may_be_in_unfinished = True
        game.unfinished_path = None if "result" in raw else self.unfinished.add(raw, date_of())
        if previous and previous != game.unfinished_path:
            self._disk.remove(previous)
