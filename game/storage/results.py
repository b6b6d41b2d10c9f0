"""The finished games. Each has its own file, so that no result can overwrite another."""

import contextlib
import json
import re
import time
import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.core.cancelling import checkpoint
from game.core.errors import N_, Malformed
from game.core.reading import Json, check_format, field, items
from game.core.rules import Player
from game.core.writing import encode
from game.match import record
from game.match.registry import rules_for
from game.storage.disk import Disk, Unavailable
from game.storage.folders import json_files
from game.storage.listing import date_of, order_in, summarise

_MAX_SCORE = 10**6
_FIRST_REPORT = 100  # games
_ID_PREFIX_LETTERS = 30  # with a checksum after them, an id stays within its limit of 40

Variant = tuple[tuple[str, bool | int], ...]  # the choices that affect a score and differ from their defaults


def places(totals: Sequence[int]) -> list[int]:
    """Return each seat's place, from 1 for the lowest total. Equal totals share a place."""
    return [1 + sum(other < total for other in totals) for total in totals]


class Finished(NamedTuple):
    """What the statistics need to know about a finished game."""

    path: Path
    ended: str  # local time, as 2031-04-09 17:05:33
    order: int  # of play
    game: str
    players: tuple[Player, ...]
    winners: tuple[int, ...]
    scores: tuple[float, ...]  # for each seat, the mean over the deals of what the game's `Scoring` counts
    assisted: bool
    chosen_deal: bool
    totals: tuple[int, ...] = ()  # for each seat, its points or its cards left. Empty if they are unknown
    variant: Variant = ()

    @property
    def places(self) -> list[int]:
        """Each seat's place. Without totals, all who did not win share one."""
        return places(self.totals or [seat not in self.winners for seat in range(len(self.players))])


def _variant(game: str, raw: Json, seats: int) -> Variant:
    rules = rules_for(game)
    if not rules.scoring.varies_with:
        return ()
    chosen = rules.with_defaults(rules.read_options(field(raw, "options", dict, {}), seats))
    defaults = rules.with_defaults({})
    return tuple((key, chosen[key]) for key in rules.scoring.varies_with if chosen[key] != defaults[key])


def _totals(result: Json, seats: int) -> tuple[int, ...]:
    """Return a result's totals, or none if they are unusable: a game counts without them."""
    totals = result.get("totals")
    if not isinstance(totals, list) or len(totals) != seats:
        return ()
    return tuple(totals) if all(type(total) is int and abs(total) <= _MAX_SCORE for total in totals) else ()


def _read(path: Path, raw: Json) -> Finished | None:
    check_format(raw, record.FORMAT)
    if raw.get("id") != path.stem:  # a save or a copy that the player has put here
        return None
    return finished(path, raw)


def finished(path: Path, raw: Json) -> Finished:
    """Return the result in a record. Raises `Malformed` if `raw` is not the record of a finished game."""
    summary = summarise(path, raw)
    seats = len(summary.players)
    result = field(raw, "result", dict)
    winners = tuple(items(field(result, "winners", list), "winners", int))
    key = rules_for(summary.game).scoring.key
    scores = items(field(result, key, list), key, int)
    if (
        len(scores) != seats
        or not set(winners) <= set(range(seats))
        or max(map(abs, scores), default=0) > _MAX_SCORE
    ):
        raise Malformed(N_("the result does not match the players"))
    deals = max(1, len(raw["deals"]))
    return Finished(
        path=path,
        ended=summary.date,
        order=summary.order,
        game=summary.game,
        players=summary.players,
        winners=winners,
        scores=tuple(score / deals for score in scores),
        assisted=raw.get("assisted") is True,
        chosen_deal=raw.get("chosen_deal") is True,
        totals=_totals(result, seats),
        variant=_variant(summary.game, raw, seats),
    )


def _oldest_first(games: Iterable[Finished | None]) -> list[Finished]:
    return sorted(filter(None, games), key=lambda game: (game.order, game.ended))


def readable_games(disk: Disk) -> list[Finished]:
    """Return the finished games, oldest first, silently skipping the files that cannot be used."""
    return _oldest_first(disk.peek(path, partial(_read, path)) for path in json_files(disk.folders.finished))


def finished_games_so_far(disk: Disk) -> Iterator[list[Finished]]:
    """Yield longer and longer lists of the finished games, oldest first. The last list is complete.

    It waits for the queue, so call it from a job.
    """
    disk.queue.flush()
    games = []
    next_report = _FIRST_REPORT
    for path in reversed(json_files(disk.folders.finished)):  # the names begin with a date
        checkpoint()
        games.append(disk.read_cached(path, partial(_read, path)))
        if len(games) == next_report:
            next_report *= 2
            yield _oldest_first(games)
    yield _oldest_first(games)


def _read_deals(raw: Json) -> object:
    check_format(raw, record.FORMAT)
    return raw.get("deals", ())


def free_path(disk: Disk, raw: Json) -> Path | None:
    """Return an unused path for a result, or None if the same game with the same moves is stored already."""
    checksum = zlib.crc32(json.dumps(raw["deals"]).encode())
    name = raw["id"]
    while True:
        path = disk.folders.finished / f"{name}.json"
        with contextlib.suppress(Unavailable):
            stored = disk.read_for_update(path, _read_deals)
            if stored is None:
                return path
            if stored == raw["deals"]:
                return None
        name = f"{raw['id'][:_ID_PREFIX_LETTERS]}-{checksum:08x}"
        checksum += 1


def _last_order(disk: Disk) -> int:
    return disk.peek(disk.folders.last_order, order_in) or 0


def note_order(disk: Disk, order: int) -> None:
    """Make every result that is added from now on come after `order`. Run it on the queue."""
    if order > _last_order(disk):
        disk.write(disk.folders.last_order, encode({"order": order}))


def add(disk: Disk, raw: Json, replacing: Path | None) -> Path | None:
    """Store a finished game and return its file, or None if it is stored already. Run it on the queue.

    No file but `replacing` is overwritten. A save that is finished again with other moves gets a new id.
    """
    path = replacing or free_path(disk, raw)
    if path:
        # The time is above the counts of earlier releases, so no other result has to be read.
        order = max(int(time.time()), _last_order(disk) + 1)
        note_order(disk, order)
        disk.write(path, encode({"ended": date_of(), "order": order, **raw, "id": path.stem}))
    return path


def original_id(name: str) -> str:
    """Return the part of a result's id that all results of one saved game share."""
    return re.sub("-[0-9a-f]{8}$", "", name)[:_ID_PREFIX_LETTERS]
