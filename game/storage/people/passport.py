"""One person's journey: the stars of each stage, and the games against a host that were left."""

from game.core.errors import N_, Malformed
from game.core.reading import Json, field, whole
from game.journey.stars import MOST, Help
from game.match import record
from game.match.match import AnyMatch
from game.storage.json_file import Change, JsonFile

_STARS, _LEFT = "stars-", "journey-"  # before a stage's id


def _read_left(raw: Json, key: str) -> tuple[AnyMatch, Help] | None:
    if raw[key] is None:
        return None
    kept = field(raw, key, dict)
    match = record.from_json(kept)
    if match.humans != [0] or len(match.players) != 2 or match.deals > 1:
        raise Malformed(N_('"{key}" is no game of the journey'), key=key)
    return None if match.over else (match, Help(whole(kept, "help", min(Help), max(Help), 0)))


class Passport:
    """It shares the person's file in `progress/` with the puzzles."""

    def __init__(self, file: JsonFile) -> None:
        self.file = file
        self.shown: set[str] = set()  # the puzzles of which a whole hint was seen, since the game was opened

    @property
    def stars(self) -> dict[str, int]:
        """By stage."""
        keys = [key for key in self.file.now if key.startswith(_STARS)]
        return {
            key.removeprefix(_STARS): self.file.get(key, lambda raw, key: whole(raw, key, 0, MOST), 0)
            for key in keys
        }

    @property
    def total(self) -> int:
        return sum(self.stars.values())

    def award(self, stage: str, stars: int) -> None:
        """The best is kept, whichever window earned it."""
        self.file.change(Change(_STARS + stage, stars, "at-least"))

    def has_begun(self, stage: str) -> bool:
        """Whether the stage's own deal has been seen."""
        return _LEFT + stage in self.file.now

    def has_left(self, stage: str) -> bool:
        return bool(self.file.now.get(_LEFT + stage))

    def left(self, stage: str) -> tuple[AnyMatch, Help] | None:
        """A game to go on with, and the help had so far. It is replayed, which can take a while."""
        return self.file.get(_LEFT + stage, _read_left, None)

    def keep(self, stage: str, match: AnyMatch, helped: Help) -> None:
        """A game that is over is dropped, unless another window has put its own there."""
        if match.over:
            self.file.change(Change(_LEFT + stage, match.seed, "clear-seed"))
        else:
            self.file.change(Change(_LEFT + stage, {**record.to_json(match), "help": int(helped)}))
