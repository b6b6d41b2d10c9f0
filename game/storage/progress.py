"""One person's progress with the puzzles."""

import datetime
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.errors import N_, Malformed
from game.core.reading import Json, field, items, whole_number
from game.core.rules import Player
from game.match import record
from game.match.match import AnyMatch
from game.storage.disk import Disk
from game.storage.json_file import Change, JsonFile
from game.storage.setups import fresh_seed

LEVELS = range(1, 6)
ENDLESS = "endless"
DAILY = "daily"
LEVEL_PREFIX = "level-"  # of a track's name, which is also the key of its count
PLAYING_PREFIX = "playing-"  # of the key of an unfinished puzzle
DAYS = "days"
BEST_RUN = "best-run"
MAX_COUNT = 10**9

_PUZZLES_PER_LEVEL = 3  # in the endless run
_FIRST_ENDLESS_SEED = 1_000_000  # above the seeds of the numbered puzzles
_DAILY_LEVELS = (2, 2, 3, 3, 4, 4, 5)  # from Monday to Sunday


def daily(day: datetime.date) -> tuple[int, int]:
    """Return the level and the seed of that day's puzzle. The seed is the date, as in 20270131."""
    return _DAILY_LEVELS[day.weekday()], day.year * 10_000 + day.month * 100 + day.day


class Track(NamedTuple):
    """A series of puzzles: one of the levels ("level-3"), the endless run, or the daily one."""

    name: str
    level: int  # of its present puzzle
    seed: int
    solved: int

    @property
    def day(self) -> datetime.date:
        """The date of a daily puzzle."""
        return datetime.date(self.seed // 10_000, self.seed // 100 % 100, self.seed % 100)

    @property
    def keys(self) -> tuple[str, ...]:
        """The keys that may hold its unfinished puzzle. Each day has its own; older files share one."""
        shared = PLAYING_PREFIX + self.name
        return (f"{shared}-{self.seed}", shared) if self.name == DAILY else (shared,)


def _read_puzzle(raw: Json, key: str) -> AnyMatch | None:
    if raw[key] is None:
        return None
    match = record.from_json(field(raw, key, dict))
    if len(match.players) > 1:
        raise Malformed(N_("a puzzle has one player and no pile"))
    return match


class Progress:
    """One file for each person, in `progress/`. Whatever else a person achieves alone belongs there too.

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

    def _counts(self, key: str) -> list[int]:
        """Return a key's number in the person's own file, and then in the others."""
        return [
            file.get(key, lambda raw, key: whole_number(raw, key, 0, MAX_COUNT), 0) for file in self.files
        ]

    @property
    def _run_length(self) -> int:
        """The puzzles solved in the endless run. Another file's run counts until the person restarts it."""
        own, *others = self._counts(ENDLESS)
        return own if BEST_RUN in self.file.now else own + max(others, default=0)

    def days(self) -> list[str]:
        """Return the days whose puzzle was solved, as sorted ISO dates."""
        none: list[str] = []
        lists = (file.get(DAYS, lambda raw, key: items(raw[key], key, str), none) for file in self.files)
        return sorted({day for days in lists for day in days})

    @property
    def best_run(self) -> int:
        return max(*self._counts(BEST_RUN), self._run_length, *(part.best_run for part in self.merged))

    def track(self, name: str, day: datetime.date) -> Track:
        """Return a track with its next puzzle. `day` matters only for the daily one."""
        if name == DAILY:
            return Track(name, *daily(day), len(self.days()))
        if name == ENDLESS:
            solved = self._run_length
            level = min(LEVELS[-1], 1 + solved // _PUZZLES_PER_LEVEL)
            return Track(name, level, seed=_FIRST_ENDLESS_SEED + fresh_seed(), solved=solved)
        solved = max(self._counts(name))
        return Track(name, level=int(name.removeprefix(LEVEL_PREFIX)), seed=solved + 1, solved=solved)

    def puzzle(
        self, track: Track, make: Callable[[int, int], Json], player: Player | None = None
    ) -> AnyMatch:
        """Return the track's puzzle as it was left, or else a new one from `make(level, seed)`."""
        found = (
            file.get(key, _read_puzzle, None) for key in track.keys for file in self.files if key in file.now
        )
        match = next(found, None)
        if match is None or match.over or (track.name != ENDLESS and match.seed != track.seed):
            match = record.from_json(make(track.level, track.seed)).excerpt(0, 0)
        if player:
            player = player._replace(handicap=0, helped=player.helped or match.players[0].helped)
            match = record.from_json({**record.to_json(match), "players": [record.write_player(player)]})
        return match

    def save_puzzle(self, track: Track, match: AnyMatch) -> None:
        """Save the track's unfinished puzzle."""
        self.file.change(Change(track.keys[0], record.to_json(match)))

    def solve(self, track: Track, match: AnyMatch) -> None:
        """Count the track's puzzle as solved. A numbered puzzle that two windows solve counts once."""
        if track.name == DAILY:
            count = Change(DAYS, [track.day.isoformat()], "include")
        elif track.name == ENDLESS:
            count = Change(ENDLESS, 1, "add")
        else:
            count = Change(track.name, track.solved + 1, "at-least")
        self.file.change(count, *(Change(key, match.seed, "clear-seed") for key in track.keys))

    def restart_run(self) -> None:
        """Start the endless run again, after recording its length if that is the best."""
        self.file.change(
            Change(BEST_RUN, ENDLESS, "at-least-key"),  # the run in the file, which another window may add to
            Change(BEST_RUN, self._run_length, "at-least"),
            Change(ENDLESS, 0),
            Change(PLAYING_PREFIX + ENDLESS, None),
        )
