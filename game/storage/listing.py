"""A stored game as a list shows it, without replaying its moves."""

import contextlib
import time
from pathlib import Path
from typing import NamedTuple

from game.core.reading import Json, field, items
from game.core.rules import Player
from game.match import record
from game.storage.disk import Disk
from game.storage.folders import json_files


class Listed(NamedTuple):
    path: Path
    game: str
    players: tuple[Player, ...]
    date: str  # local time, as 2031-04-09 17:05:33
    order: int  # of play, which a wrong clock cannot upset; 0 if the file does not say
    raw: Json

    @property
    def age(self) -> tuple[int, str]:
        """Sorts the oldest first."""
        return self.order, self.date


def date_of(path: Path | None = None) -> str:
    """When a file was last written, or else now."""
    moment = time.localtime()
    with contextlib.suppress(OSError, OverflowError, ValueError):
        moment = time.localtime(path.stat().st_mtime) if path else moment
    return time.strftime("%Y-%m-%d %H:%M:%S", moment)


def order_in(raw: Json) -> int:
    order = raw.get("order")
    return order if type(order) is int else 0


def listed(path: Path, raw: Json) -> Listed:
    """Raises `Malformed` if `raw` does not begin as a record does."""
    game, players = record.read_heading(raw)
    items(field(raw, "deals", list), "deals", dict)
    date = raw.get("ended", raw.get("left"))
    return Listed(path, game, players, date if isinstance(date, str) else date_of(path), order_in(raw), raw)


def games_in(disk: Disk, folder: Path) -> list[Listed]:
    """The records of a folder, oldest first. Anything else in it is passed over, and left alone."""
    found = (disk.peek(path, lambda raw: listed(path, raw)) for path in json_files(folder))  # noqa: B023
    return sorted(filter(None, found), key=lambda game: game.age)
