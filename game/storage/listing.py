"""Reads what a list of stored games needs to show, without replaying their moves."""

import contextlib
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.core.reading import Json, field, items
from game.core.rules import Player
from game.match import record
from game.storage.disk import Disk
from game.storage.folders import json_files


class GameSummary(NamedTuple):
    """A stored game whose moves have not been checked."""

    path: Path
    game: str
    players: tuple[Player, ...]
    date: str  # local time, as 2031-04-09 17:05:33
    order: int  # counts up as games are stored, whatever the clock says; 0 if the file has none
    raw: Json


def date_of(path: Path | None = None) -> str:
    """Return the local time at which a file was last written, or the present time if that is unknown."""
    moment = time.localtime()
    with contextlib.suppress(OSError, OverflowError, ValueError):
        moment = time.localtime(path.stat().st_mtime) if path else moment
    return time.strftime("%Y-%m-%d %H:%M:%S", moment)


def order_in(raw: Json) -> int:
    """Return a record's order of play, or 0 if it has none."""
    order = raw.get("order")
    return order if type(order) is int else 0


def summarise(path: Path, raw: Json) -> GameSummary:
    """Return the summary of a record. Raises `Malformed` if its game, players or deals are unusable."""
    game, players = record.read_heading(raw)
    items(field(raw, "deals", list), "deals", dict)
    date = raw.get("ended", raw.get("left"))
    return GameSummary(
        path, game, players, date if isinstance(date, str) else date_of(path), order_in(raw), raw
    )


def peek_game(disk: Disk, path: Path) -> GameSummary | None:
    """Return the summary of the record in a file, or None if the file holds none."""
    return disk.peek(path, partial(summarise, path))


def games_in(disk: Disk, folder: Path) -> list[GameSummary]:
    """Return the records in a folder, oldest first. Other files are ignored."""
    found = (peek_game(disk, path) for path in json_files(folder))
    return sorted(filter(None, found), key=lambda game: (game.order, game.date))
