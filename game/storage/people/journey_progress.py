"""One person's progress on the journey: stars, help that still counts, and the games against hosts."""

import datetime

from game.core.errors import N_, Malformed
from game.core.reading import Json, field, whole_number
from game.journey.stars import MAX_STARS, Help
from game.match import record
from game.match.match import AnyMatch
from game.storage.json_file import Change, JsonFile
from game.storage.progress import Progress

# A stored key is one of these, followed by a stage's id.
STARS_PREFIX = "stars-"
GAME_PREFIX = "journey-"
_HELP_PREFIX = "help-"
_WON_PREFIX = "won-"


def _read_saved_game(raw: Json, key: str) -> tuple[AnyMatch, Help] | None:
    if raw[key] is None:
        return None
    saved = field(raw, key, dict)
    match = record.from_json(saved)
    if match.humans != [0] or len(match.players) != 2 or match.deals > 1:
        raise Malformed(N_('"{key}" is no game of the journey'), key=key)
    return None if match.over else (match, Help(whole_number(saved, "help", min(Help), max(Help), 0)))


def _read_stars(raw: Json, key: str) -> int:
    return whole_number(raw, key, 0, MAX_STARS)


def _read_help(raw: Json, key: str) -> Help:
    return Help(whole_number(raw, key, min(Help), max(Help)))


def _read_day(raw: Json, key: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(field(raw, key, str))
    except ValueError:
        raise Malformed(N_('"{key}" must be a date'), key=key) from None


class JourneyProgress:
    """It is stored in the same files as the person's puzzles."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self.file = progress.file

    def refresh(self) -> None:
        """Read what other copies have written."""
        self._progress.refresh()

    @property
    def stars(self) -> dict[str, int]:
        """The best number of stars, by stage id."""
        files = self._progress.files
        keys = [key for file in files for key in file.now if key.startswith(STARS_PREFIX)]
        return {
            key.removeprefix(STARS_PREFIX): max(file.get(key, _read_stars, 0) for file in files)
            for key in keys
        }

    @property
    def total_stars(self) -> int:
        """The stars of all stages together."""
        return sum(self.stars.values())

    def award(self, stage: str, stars: int) -> None:
        """Store a stage's stars, unless any window has stored more."""
        self.file.change(Change(STARS_PREFIX + stage, stars, "at-least"))

    def note_first_win(self, stage: str, day: datetime.date) -> None:
        self.file.change(Change(_WON_PREFIX + stage, day.isoformat(), "unless-set"))

    def first_win(self, stage: str) -> datetime.date | None:
        """Return the day on which a host's game was first won. Earlier releases stored none."""
        days = (file.get(_WON_PREFIX + stage, _read_day, None) for file in self._progress.files)
        return min(filter(None, days), default=None)

    def _file_with(self, key: str) -> JsonFile:
        return next((file for file in self._progress.files if key in file.now), self.file)

    def help_had(self, stage: str) -> Help:
        """Return the help that still counts in a puzzle."""
        return self._file_with(_HELP_PREFIX + stage).get(_HELP_PREFIX + stage, _read_help, Help.NONE)

    def note_help(self, stage: str, helped: Help) -> None:
        """Store the help had in a puzzle, unless any window has stored more."""
        self.file.change_if_needed(Change(_HELP_PREFIX + stage, int(helped), "at-least"))

    def forget_help(self, *, but: str) -> None:
        """Let every puzzle that has been solved, but one, give all its stars again."""
        solved = (stage for stage, stars in self.stars.items() if stars and stage != but)
        self.file.change_if_needed(*(Change(_HELP_PREFIX + one, 0) for one in solved if self.help_had(one)))

    def _file_with_game(self, stage: str) -> JsonFile:
        return self._file_with(GAME_PREFIX + stage)

    def has_begun(self, stage: str) -> bool:
        """Return whether a game was ever started at this stage, so that its fixed deal has been seen."""
        return GAME_PREFIX + stage in self._file_with_game(stage).now

    def has_saved_game(self, stage: str) -> bool:
        """Return whether the stage has an unfinished game."""
        return bool(self._file_with_game(stage).now.get(GAME_PREFIX + stage))

    def saved_game(self, stage: str) -> tuple[AnyMatch, Help] | None:
        """Return the stage's unfinished game and the help used in it. The replay can take a while."""
        return self._file_with_game(stage).get(GAME_PREFIX + stage, _read_saved_game, None)

    def save_game(self, stage: str, match: AnyMatch, helped: Help) -> None:
        """Save the stage's game. One that is over is cleared, unless another window has saved its own."""
        if match.over:
            self.file.change(Change(GAME_PREFIX + stage, match.seed, "clear-seed"))
        else:
            self.file.change(Change(GAME_PREFIX + stage, {**record.to_json(match), "help": int(helped)}))
