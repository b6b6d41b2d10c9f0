"""One person's progress with the puzzles of one game. docs/dev/storage.md lists its keys."""

import contextlib
import datetime
import re
from collections.abc import Sequence
from itertools import count
from typing import Any, NamedTuple

from game.core.errors import N_, Malformed
from game.core.reading import Json, field, whole_number
from game.core.rules import Player
from game.match import record
from game.match.match import AnyMatch, Step
from game.match.registry import GAMES, rules_for
from game.storage.json_file import Change, JsonFile
from game.storage.progress import Progress
from game.storage.setups import fresh_seed

LEVELS = range(1, 6)
ENDLESS = "endless"
DAILY = "daily"
DAYS = "days"
BEST_RUN = "best-run"
HELPED = "helped-puzzles"
LEVEL_PREFIX = "level-"  # of a track's name, which is also the key of its puzzles solved without a gap
# Each of these is followed by a track's name.
PLAYING_PREFIX = "playing-"
SOLVED_PREFIX = "solved-"
REACHED_PREFIX = "reached-"

_NUMBER = re.compile(r"[0-9]{1,9}")
_PUZZLES_PER_LEVEL = 3  # in the endless run
_FIRST_ENDLESS_SEED = 1_000_000  # above the seeds of the numbered puzzles
_DAILY_LEVELS = (2, 2, 3, 3, 4, 4, 5)  # from Monday to Sunday


def key_prefix(game: str) -> str:
    """Return what a game's keys begin with. The first game's have no prefix."""
    return "" if game == next(iter(GAMES)) else f"{game}/"


def daily(day: datetime.date) -> tuple[int, int]:
    """Return the level and the seed of that day's puzzle. The seed is the date, as in 20270131."""
    return _DAILY_LEVELS[day.weekday()], day.year * 10_000 + day.month * 100 + day.day


class Track(NamedTuple):
    """A series of puzzles, and one of them: a level ("level-3"), the endless run, or the daily one."""

    name: str
    level: int  # of that puzzle
    seed: int  # in a level, also the puzzle's number
    solved: int  # how many of the series

    @property
    def numbered(self) -> bool:
        return self.name.startswith(LEVEL_PREFIX)

    @property
    def day(self) -> datetime.date:
        """The date of a daily puzzle."""
        return datetime.date(self.seed // 10_000, self.seed // 100 % 100, self.seed % 100)


class Puzzle(NamedTuple):
    match: AnyMatch  # it begins at the first move that is the player's to find
    lead_in: Sequence[Step[Any, Any]]  # the steps before that
    solution: Sequence[str] = ()  # known only of a puzzle that has just been made


def _cut(whole: AnyMatch, first: int, last: int) -> Puzzle:
    match = whole.excerpt(first, last)
    match.seek(last - first)
    return Puzzle(match, whole.steps[:first])


class PuzzleProgress:
    def __init__(self, progress: Progress, game: str) -> None:
        self.game = game
        self._progress = progress
        self._prefix = key_prefix(game)

    def _counts(self, key: str) -> list[int]:
        return self._progress.counts(self._prefix + key)

    def _texts(self, key: str) -> set[str]:
        return self._progress.texts(self._prefix + key)

    def _change(self, *changes: Change) -> None:
        self._progress.file.change(*(change._replace(key=self._prefix + change.key) for change in changes))

    # What is solved.

    @property
    def _run_length(self) -> int:
        """The puzzles solved in the endless run. Another file's run counts until the person restarts it."""
        own, *others = self._counts(ENDLESS)
        return own if self._prefix + BEST_RUN in self._progress.file.now else own + max(others, default=0)

    @property
    def best_run(self) -> int:
        merged = (PuzzleProgress(part, self.game).best_run for part in self._progress.merged)
        return max(*self._counts(BEST_RUN), self._run_length, *merged)

    def days(self) -> list[str]:
        """Return the days whose puzzle was solved, as sorted ISO dates."""
        return sorted(self._texts(DAYS))

    def _solved(self, name: str) -> tuple[int, set[int]]:
        """Return how many puzzles of a level are solved without a gap, and the numbers of the others."""
        unbroken = max(self._counts(name))
        numbers = map(int, filter(_NUMBER.fullmatch, self._texts(SOLVED_PREFIX + name)))
        return unbroken, {number for number in numbers if number > unbroken}

    @property
    def solved_count(self) -> int:
        """The puzzles solved in all levels and on all days, and those of the best endless run."""
        levels = (self._solved(f"{LEVEL_PREFIX}{level}") for level in LEVELS)
        return sum(unbroken + len(others) for unbroken, others in levels) + len(self.days()) + self.best_run

    def is_solved(self, track: Track) -> bool:
        """Return whether a numbered puzzle has ever been solved."""
        unbroken, others = self._solved(track.name)
        return track.seed <= unbroken or track.seed in others

    def _first_unsolved(self, name: str, least: int) -> Track:
        unbroken, others = self._solved(name)
        number = next(number for number in count(max(least, unbroken + 1)) if number not in others)
        return Track(name, int(name.removeprefix(LEVEL_PREFIX)), number, unbroken + len(others))

    def track(self, name: str, day: datetime.date) -> Track:
        """Return a track with its next puzzle. `day` matters only for the daily one."""
        if name == DAILY:
            return Track(name, *daily(day), len(self.days()))
        if name == ENDLESS:
            return self._run()
        return self._first_unsolved(name, max(self._counts(REACHED_PREFIX + name)))

    def _run(self) -> Track:
        solved = self._run_length
        level = min(LEVELS[-1], 1 + solved // _PUZZLES_PER_LEVEL)
        return Track(ENDLESS, level, seed=_FIRST_ENDLESS_SEED + fresh_seed(), solved=solved)

    def following(self, track: Track) -> Track:
        """Return the next unsolved puzzle of a level, or the endless run's."""
        return self._first_unsolved(track.name, track.seed + 1) if track.numbered else self._run()

    def solve(self, track: Track, match: AnyMatch) -> None:
        """Count the track's puzzle as solved. A numbered puzzle that two windows solve counts once."""
        if track.name == DAILY:
            counted = Change(DAYS, [track.day.isoformat()], "include")
        elif track.name == ENDLESS:
            counted = Change(ENDLESS, 1, "add")
        elif track.seed <= self._first_unsolved(track.name, 1).seed:
            counted = Change(track.name, track.seed, "at-least")
        else:
            counted = Change(SOLVED_PREFIX + track.name, [str(track.seed)], "include")
        own, *shared = _playing_keys(track)
        keys = (own, *(key for key in shared if self._prefix + key in self._progress.file.now))
        self._change(counted, *(Change(key, match.seed, "clear-seed") for key in keys))

    def skip(self, track: Track) -> None:
        """Pass over a puzzle. A level keeps it as it is; the endless run drops it, and does not grow."""
        if track.numbered:
            self._change(Change(REACHED_PREFIX + track.name, track.seed + 1, "at-least"))
        else:
            self._change(Change(PLAYING_PREFIX + ENDLESS, None))

    def restart_run(self) -> None:
        """Start the endless run again, after recording its length if that is the best."""
        self._change(
            Change(BEST_RUN, self._prefix + ENDLESS, "at-least-key"),  # another window may add to the run
            Change(BEST_RUN, self._run_length, "at-least"),
            Change(ENDLESS, 0),
            Change(PLAYING_PREFIX + ENDLESS, None),
        )

    # Half-done puzzles.

    def _place_of(self, track: Track) -> tuple[JsonFile, str] | None:
        """Return the file and the key that have the last word on the track's half-done puzzle."""
        own, *shared = (self._prefix + key for key in _playing_keys(track))
        for file in self._progress.files:
            for key in (own, *shared):
                if key in file.now and (key == own or seed_of(file.now[key]) == track.seed):
                    return file, key
        return None

    def _read(self, raw: Json, key: str) -> Puzzle | None:
        if raw[key] is None:
            return None
        saved = field(raw, key, dict)
        whole = record.from_json(saved)
        first = whole_number(saved, "from", 0, whole.cursor, 0)
        start = whole.steps[first].state
        if whole.game != self.game or whole.humans != [0] or start.pile or start.to_act != 0:
            raise Malformed(N_('"{key}" is no puzzle'), key=key)
        if 0 in whole.state.winners:
            return None
        return _cut(whole, first, first if whole.over else whole.cursor)

    def is_begun(self, track: Track) -> bool:
        """Return whether the player has made a move in the track's stored puzzle. It replays nothing."""
        with contextlib.suppress(TypeError, LookupError):
            if place := self._place_of(track):
                saved: Any = place[0].now[place[1]]
                return bool(len(saved["deals"][0]["moves"]) > saved.get("from", 0))
        return False

    def puzzle(self, track: Track, player: Player | None = None) -> Puzzle:
        """Return the track's puzzle as it was left, a lost one from its start, or else a new one.

        It can take a while.
        """
        place = self._place_of(track)
        puzzle = place[0].get(place[1], self._read, None) if place else None
        if puzzle is None:
            raw = rules_for(self.game).puzzle(track.level, track.seed)
            first = raw.get("from", 0)
            puzzle = _cut(record.from_json(raw), first, first)
            puzzle = puzzle._replace(solution=raw["deals"][0]["moves"][first:])
        if player:
            last, *others = puzzle.match.players
            puzzle.match.replace_players([player._replace(helped=player.helped or last.helped), *others])
        return puzzle

    def save(self, track: Track, puzzle: Puzzle) -> None:
        """Save the track's unfinished puzzle."""
        saved = record.to_json(puzzle.match.preceded_by(puzzle.lead_in))
        first = {"from": len(puzzle.lead_in)} if puzzle.lead_in else {}
        self._change(Change(_playing_keys(track)[0], {**saved, **first}))

    # Help.

    def was_helped(self, track: Track, match: AnyMatch) -> bool:
        """Return whether `note_help` was ever called for this puzzle."""
        return f"{track.name}-{match.seed}" in self._texts(HELPED)

    def note_help(self, track: Track, match: AnyMatch) -> None:
        if not self.was_helped(track, match):
            self._change(Change(HELPED, [f"{track.name}-{match.seed}"], "include"))


def _playing_keys(track: Track) -> tuple[str, ...]:
    """Return the keys that may hold a half-done puzzle: its own, and one that older files give its track."""
    shared = PLAYING_PREFIX + track.name
    return (shared,) if track.name == ENDLESS else (f"{shared}-{track.seed}", shared)


def seed_of(saved: object) -> object:
    """Return the seed of a stored record, unchecked, or None."""
    return saved.get("seed") if isinstance(saved, dict) else None
