"""The finished games: one file each, so that no result can take another's place."""

import json
import zlib
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.core.errors import N_, Malformed
from game.core.reading import Json, check_format, field, items
from game.core.rules import Player
from game.core.writing import encode
from game.match import record
from game.match.registry import rules_for
from game.storage.disk import Disk, Unavailable
from game.storage.folders import json_files
from game.storage.listing import date_of, listed, order_in


class Finished(NamedTuple):
    path: Path
    ended: str  # local time, as 2031-04-09 17:05:33
    order: int  # of play
    game: str
    players: tuple[Player, ...]
    winners: tuple[int, ...]
    scores: tuple[float, ...]  # as the game's `Scoring` says
    assisted: bool
    chosen_deal: bool


def _read(path: Path, raw: Json) -> Finished | None:
    check_format(raw, record.FORMAT)
    return finished(path, raw) if raw.get("id") == path.stem else None  # or a player's own save, or a copy


def finished(path: Path, raw: Json) -> Finished:
    """Raises `Malformed` if `raw` is not the record of a finished game."""
    _, game, players, ended, order, _ = listed(path, raw)
    result = field(raw, "result", dict)
    winners = tuple(items(field(result, "winners", list), "winners", int))
    key = rules_for(game).scoring.key
    scores = items(field(result, key, list), key, int)
    if (
        len(scores) != len(players)
        or not set(winners) <= set(range(len(players)))
        or max(map(abs, scores), default=0) > 10**6
    ):
        raise Malformed(N_("the result does not match the players"))
    each = tuple(score / max(1, len(raw["deals"])) for score in scores)
    marks = raw.get("assisted") is True, raw.get("chosen_deal") is True
    return Finished(path, ended, order, game, players, winners, each, *marks)


def _oldest_first(games: Iterable[Finished | None]) -> list[Finished]:
    return sorted(filter(None, games), key=lambda game: (game.order, game.ended))


def readable_games(disk: Disk) -> list[Finished]:
    """As `finished_games`, but a file that cannot be used is passed over without a word."""
    return _oldest_first(disk.peek(path, partial(_read, path)) for path in json_files(disk.folders.finished))


def finished_games(disk: Disk) -> list[Finished]:
    """Oldest first. It waits for the queue, so it is not for the drawing thread."""
    disk.queue.flush()
    return _oldest_first(disk.read(path, partial(_read, path)) for path in json_files(disk.folders.finished))


def _deals(raw: Json) -> object:
    check_format(raw, record.FORMAT)
    return raw.get("deals", ())


def add(disk: Disk, raw: Json, replacing: Path | None) -> Path | None:
    """Store a finished game, from the queue, and give its file. None if that very game is there already.

    Only `replacing` is overwritten. A save that is finished again in another way gets an id of its own.
    """
    folder, path, number = disk.folders.finished, replacing, zlib.crc32(json.dumps(raw["deals"]).encode())
    name = raw["id"]
    while path is None:
        try:
            known = disk.load(folder / f"{name}.json", _deals)
        except Unavailable:
            known = ()
        if known == raw["deals"]:
            return None
        path = folder / f"{name}.json" if known is None else None
        name, number = f"{raw['id'][:30]}-{number:08x}", number + 1
    order = max((disk.peek(other, order_in) or 0 for other in json_files(folder)), default=0) + 1
    disk.write(path, encode({"ended": date_of(), "order": order, **raw, "id": path.stem}))
    return path
