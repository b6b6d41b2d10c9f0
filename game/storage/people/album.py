"""A person's badges: those that are stored, and those that follow from their progress and their results."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from game.core.cancelling import checkpoint
from game.core.reading import Json
from game.core.rules import Feat, FeatKind
from game.journey.stages import Kind, stages
from game.match import badges, record
from game.match.feats import feats_at
from game.match.registry import GAMES, rules_for
from game.storage.disk import Disk
from game.storage.json_file import Change
from game.storage.people.identity import who
from game.storage.people.profiles import Profiles
from game.storage.people.puzzle_progress import PuzzleProgress
from game.storage.progress import BADGES
from game.storage.results import Finished


def _feats_in(raw: Json) -> list[Feat]:
    match = record.from_json(raw)
    return [feat for cursor in range(match.cursor + 1) for feat in feats_at(match, cursor)]


@lru_cache(maxsize=4096)
def _feats_of(disk: Disk, path: Path, _order: int) -> list[Feat]:
    """Replay a result, once. One that is replaced after an undo has another order."""
    return disk.peek(path, _feats_in) or []


class Album:
    def __init__(self, profiles: Profiles, person: str) -> None:
        self._profiles = profiles
        self._person = person
        self._progress = profiles.progress(person)
        self.journey = profiles.journey(person)
        self._puzzles = [
            PuzzleProgress(self._progress, game) for game in GAMES if rules_for(game).has_puzzles
        ]

    @property
    def puzzles(self) -> dict[str, int]:
        """How many are solved in each game, with those of the journey."""
        stars = self.journey.stars
        games = [stage.game for stage in stages() if stage.kind is Kind.PUZZLE and stars.get(stage.id)]
        return {puzzles.game: puzzles.solved_count + games.count(puzzles.game) for puzzles in self._puzzles}

    @property
    def days(self) -> set[str]:
        """The days whose puzzle is solved in any game, as ISO dates."""
        return {day for puzzles in self._puzzles for day in puzzles.days()}

    @property
    def counts(self) -> dict[str, int]:
        """How far the person is on the way to each badge of `badges.NEEDED`."""
        return {
            badges.PUZZLES: sum(self.puzzles.values()),
            badges.DAYS: len(self.days),
            badges.STARS: self.journey.total_stars,
        }

    @property
    def badges(self) -> set[str]:
        """The badges that are stored, or that follow from the person's progress."""
        stars = self.journey.stars
        hosts = {stage.host for stage in stages() if stage.kind is Kind.GAME and stars.get(stage.id)}
        earned = {badge for badge, count in self.counts.items() if count >= badges.NEEDED[badge]}
        earned |= {badges.FIRST_WIN, *map(badges.over, hosts)} if hosts else set()
        return earned | self._progress.texts(BADGES).intersection(badges.BADGES)

    def add(self, earned: Iterable[str]) -> None:
        if new := set(earned) - self._progress.texts(BADGES):
            self._progress.file.change(Change(BADGES, sorted(new), "include"))

    def _seats_in(self, games: Sequence[Finished]) -> Iterator[tuple[Finished, int, bool]]:
        """Yield each of the person's games, their seat, and whether it was a merged profile's."""
        merged = set(self._profiles.roster.merged_into(self._person))
        for game in games:
            for seat, player in enumerate(self._profiles.identified(game.players)):
                if who(player, seat) == self._person and len(game.players) > 1:
                    yield game, seat, who(game.players[seat], seat) in merged

    def find_in(self, disk: Disk, games: Sequence[Finished]) -> Iterator[set[str]]:
        """Yield more and more badges from results as they were read, and store them. Call it from a job.

        Those of a merged profile are not stored, so that the merge can still be taken back.
        """
        found, seats = self.badges, list(self._seats_in(games))

        def note(earned: set[str], *, merged: bool) -> None:
            found.update(earned)
            if not merged:
                self.add(earned)

        for game, seat, merged in seats:
            note(badges.for_result(game.players, game.winners, seat), merged=merged)
        yield found.copy()
        for game, seat, merged in seats:
            if found.issuperset(FeatKind):
                return
            checkpoint()
            note(badges.for_feats(_feats_of(disk, game.path, game.order), seat), merged=merged)
            yield found.copy()
