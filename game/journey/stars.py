"""The stars that a stage gives, the stages that are open, and the prizes."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

MAX_STARS = 3  # stars of one stage
AVATAR, BACK = "face", "back"  # the kinds of prize


class Help(IntEnum):
    """The most help that a player has had."""

    NONE = 0
    SOME = 1  # a part of a hint, or the helping hand
    WHOLE_HINT = 2

    @property
    def stars(self) -> int:
        return MAX_STARS - self


class Prize(NamedTuple):
    stars: int  # needed to unlock it
    kind: str
    id: str  # of the avatar, or of the card back


PRIZES = (
    Prize(6, AVATAR, "pirate"),
    Prize(15, BACK, "balloon"),
    Prize(27, AVATAR, "octopus"),
    Prize(40, BACK, "whale"),
    Prize(55, AVATAR, "astronaut"),
    Prize(70, BACK, "butterfly"),
    Prize(85, AVATAR, "wizard"),
    Prize(100, BACK, "rainbow"),
    Prize(115, AVATAR, "unicorn"),
    Prize(130, BACK, "castle"),
    Prize(150, BACK, "rocket"),
    Prize(170, AVATAR, "dragon"),
)


def locked(kind: str, stars: int) -> dict[str, int]:
    """Return the ids of the prizes of one kind that are still locked, each with the stars that it needs."""
    return {prize.id: prize.stars for prize in PRIZES if prize.kind == kind and prize.stars > stars}


def opened_between(before: int, after: int) -> list[Prize]:
    """Return the prizes that are unlocked when the total of stars rises from `before` to `after`."""
    return [prize for prize in PRIZES if before < prize.stars <= after]


def _past_the_furthest(ids: Sequence[str], stars: Mapping[str, int]) -> int:
    return max((number + 1 for number, name in enumerate(ids) if stars.get(name)), default=0)


def open_count(ids: Sequence[str], stars: Mapping[str, int]) -> int:
    """Return how many stages are open: all up to the next, and one more so that any one can be skipped."""
    return min(len(ids), _past_the_furthest(ids, stars) + 2)


def next_up(ids: Sequence[str], stars: Mapping[str, int]) -> int:
    """Return the stage after the furthest one done or, at the end, the first with the fewest stars."""
    number = _past_the_furthest(ids, stars)
    return number if number < len(ids) else min(range(len(ids)), key=lambda n: stars.get(ids[n], 0))
