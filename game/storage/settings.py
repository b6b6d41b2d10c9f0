"""The player's settings, and the last set-up of each game."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.core.assets import LANGUAGES
from game.core.errors import N_, Malformed
from game.core.reading import Json, field, items, one_of, whole_number
from game.storage.disk import Disk
from game.storage.json_file import Change, JsonFile

TABLES = ("meadow", "sea", "dusk", "forest")
SPEEDS = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "none": 0.0}  # factors of an animation's duration
VOICE_SPEEDS = {"slow": 0.38, "normal": 0.5, "fast": 0.58}  # Prism's rates, from 0 to 1

_OTHER_VOLUMES = ("music_volume", "voice_volume")


class Preferences(NamedTuple):
    language: str = "auto"
    speed: str = "normal"
    reduced_motion: bool = False
    table: str = TABLES[0]
    card_back: str = ""  # of the pile, and of whoever has chosen no prize back. Empty for the table's own
    family_back: str = ""  # a prize that an earlier release had stored as `card_back`. It is open to all
    high_contrast: bool = False
    large_text: bool = False
    confirm: bool = False
    curtain: bool = True
    volume: int = 70  # of the effects
    music_volume: int = 50
    voice_volume: int = 100
    voice_speed: str = "normal"
    robots_talk: bool = True
    muted: bool = False
    voice_offered: bool = False
    read_aloud: bool = False
    lessons_offered: tuple[str, ...] = ()  # the games whose lesson has been offered
    window: tuple[int, ...] = (1280, 760)  # its size, when neither maximised nor full screen
    window_position: tuple[int, ...] = ()  # empty for the middle of the screen
    screens: tuple[int, ...] = ()  # the screens' work areas when the position was stored
    maximised: bool = False
    fullscreen: bool = False


def _read_size(raw: Json, key: str) -> tuple[int, ...]:
    size = tuple(items(raw[key], key, int))
    if len(size) != 2:
        raise Malformed(N_('"{key}" must be a width and a height'), key=key)
    return size


def _read_position(raw: Json, key: str) -> tuple[int, ...]:
    position = tuple(items(raw[key], key, int))
    return position if len(position) == 2 else ()


def _read_design(raw: Json, key: str) -> str:
    return field(raw, key, str).strip().lower()


def _word_reader(*allowed: str) -> Callable[[Json, str], str]:
    return lambda raw, key: one_of(field(raw, key, str).strip().lower(), key, allowed)


_READERS: dict[str, Callable[[Json, str], Any]] = {
    "language": _word_reader("auto", *LANGUAGES),
    "table": _word_reader(*TABLES),
    "card_back": _read_design,
    "family_back": _read_design,
    "speed": _word_reader(*SPEEDS),
    **dict.fromkeys(("volume", *_OTHER_VOLUMES), lambda raw, key: whole_number(raw, key, 0, 100)),
    "voice_speed": _word_reader(*VOICE_SPEEDS),
    "lessons_offered": lambda raw, key: tuple(items(raw[key], key, str)),
    "window": _read_size,
    "window_position": _read_position,
    "screens": lambda raw, key: tuple(items(raw[key], key, int)),
}


def _read_bool(raw: Json, key: str) -> bool:
    return field(raw, key, bool)


class Settings:
    """`now` holds the preferences. A missing or bad value gets its default."""

    def __init__(self, disk: Disk) -> None:
        self.file = JsonFile(disk, disk.folders.settings)
        defaults = Preferences()._asdict().items()
        self.now = Preferences(*(self.file.get(key, _READERS.get(key, _read_bool), v) for key, v in defaults))
        if not self.now.volume:  # where it is the only volume stored, it was meant to silence everything
            self.now = self.now._replace(**{key: 0 for key in _OTHER_VOLUMES if key not in self.file.now})  # type: ignore[arg-type]

    def change(self, key: str, value: Any) -> None:
        """Set one field of `now`, and queue its write."""
        if getattr(self.now, key) != value:
            self.now = self.now._replace(**{key: value})
            operation = "include" if key == "lessons_offered" else "set"
            if key == "volume":
                self.file.change(*(Change(k, getattr(self.now, k), "unless-set") for k in _OTHER_VOLUMES))
            self.file.change(Change(key, list(value) if isinstance(value, tuple) else value, operation))
