"""How far one person has come with the puzzles."""

import datetime
from collections.abc import Callable
from typing import NamedTuple

from game.core.errors import N_, Malformed
from game.core.reading import Json, field, items, whole
from game.core.rules import Player
from game.match import record
from game.match.match import AnyMatch
from game.storage.disk import Disk
from game.storage.json_file import Change, JsonFile
from game.storage.setups import fresh_seed

LEVELS = range(1, 6)
ENDLESS, DAILY = "endless", "daily"
ENDLESS_STEP = 3  # puzzles at each level of the endless run

_MOST = 10**9
_WEEK = (2, 2, 3, 3, 4, 4, 5)  # the daily level, from Monday to Sunday


def daily(day: datetime.date) -> tuple[int, int]:
    """The level and the seed of that day's puzzle. The seed is the date, as in 20270131."""
    return _WEEK[day.weekday()], day.year * 10_000 + day.month * 100 + day.day


class Track(NamedTuple):
    """A series of puzzles: one of the levels ("level-3"), the endless run, or the daily one."""

    name: str
    level: int  # of its present puzzle
    seed: int
    solved: int

    @property
    def day(self) -> datetime.date:
        """Of a daily puzzle."""
        return datetime.date(self.seed // 10_000, self.seed // 100 % 100, self.seed % 100)

    @property
    def keys(self) -> tuple[str, ...]:
        """Where its unfinished puzzle may be. Each day has a key of its own; format 1 had one for all."""
        shared = f"playing-{self.name}"
        return (f"{shared}-{self.seed}", shared) if self.name == DAILY else (shared,)


def _puzzle(raw: Json, key: str) -> AnyMatch | None:
    if raw[key] is None:
        return None
    match = record.from_json(field(raw, key, dict))
    if len(match.players) > 1:
        raise Malformed(N_("a puzzle has one player and no pile"))
    return match


class Progress:
    """One file for each person, in `progress/`. Whatever else a person achieves alone belongs there too.

    Before there were profiles, everybody shared `puzzles.json`. One who `inherits` goes on from what that
    holds. It is read under their own file, and never copied, so there is no moment at which it is half moved.
    """

    def __init__(self, disk: Disk, person: str = "guest-1", *, inherits: bool = True) -> None:
        self.file = JsonFile(disk, disk.folders.progress / f"{person}.json")
        self._files = [self.file]
        if inherits:
            self._files.append(JsonFile(disk, disk.folders.data / "puzzles.json"))

    def refresh(self) -> None:
        """Take in what other copies have written."""
        for file in self._files:
            file.refresh()

    def _numbers(self, key: str) -> list[int]:
        return [file.get(key, lambda raw, key: whole(raw, key, 0, _MOST), 0) for file in self._files]

    @property
    def _run(self) -> int:
        """An inherited run goes on until the person starts one of their own."""
        own, *inherited = self._numbers(ENDLESS)
        return own if "best-run" in self.file.now else own + sum(inherited)

    def days(self) -> list[str]:
        """The days whose puzzle was solved."""
        none: list[str] = []
        lists = (file.get("days", lambda raw, key: items(raw[key], key, str), none) for file in self._files)
        return sorted({day for days in lists for day in days})

    @property
    def best_run(self) -> int:
        return max(*self._numbers("best-run"), self._run)

    def track(self, name: str, day: datetime.date) -> Track:
        if name == DAILY:
            return Track(name, *daily(day), len(self.days()))
        solved = self._run if name == ENDLESS else max(self._numbers(name))
        if name == ENDLESS:
            return Track(name, min(LEVELS[-1], 1 + solved // ENDLESS_STEP), 1_000_000 + fresh_seed(), solved)
        return Track(name, int(name.removeprefix("level-")), solved + 1, solved)

    def puzzle(
        self, track: Track, make: Callable[[int, int], Json], player: Player | None = None
    ) -> AnyMatch:
        """The track's puzzle where the player left it, or else what `make` gives for its level and seed."""
        found = (
            file.get(key, _puzzle, None) for key in track.keys for file in self._files if key in file.now
        )
        match = next(found, None)
        if match is None or match.over or (track.name != ENDLESS and match.seed != track.seed):
            match = record.from_json(make(track.level, track.seed)).excerpt(0, 0)
        if player:
            player = player._replace(handicap=0, helped=player.helped or match.players[0].helped)
            match = record.from_json({**record.to_json(match), "players": [record.write_player(player)]})
        return match

    def keep(self, track: Track, match: AnyMatch) -> None:
        self.file.change(Change(track.keys[0], record.to_json(match)))

    def solve(self, track: Track, match: AnyMatch) -> None:
        """A level's puzzles are numbered, so one that two windows solve counts once."""
        if track.name == DAILY:
            count = Change("days", [track.day.isoformat()], "include")
        elif track.name == ENDLESS:
            count = Change(ENDLESS, 1, "add")
        else:
            count = Change(track.name, track.solved + 1, "at-least")
        self.file.change(count, *(Change(key, match.seed, "clear-seed") for key in track.keys))

    def restart_run(self) -> None:
        best = Change("best-run", ENDLESS, "at-least-key"), Change("best-run", self._run, "at-least")
        self.file.change(*best, Change(ENDLESS, 0), Change(f"playing-{ENDLESS}", None))
