"""The table of a game of Dots: the cards laid so far, and the marks on them that are still in play."""

import math
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any, NamedTuple, TypeVar

from game.dots.faces import CHALLENGE, CROSS, DOT_RADIUS, MAX_SIDE, Face, Pose

T = TypeVar("T")

# No hole can be filled by a dot whose centre is nearer than this to a later card: the hole may sit 0.11
# off the dot's centre, and must keep 0.22 clear of that card. In cells.
_MIN_CLEARANCE = 0.1
_SERIALS_PER_CARD = MAX_SIDE**2


class Laid(NamedTuple):
    """A card on the table."""

    face: Face
    pose: Pose
    framing: tuple[bool, ...]  # for each hole: whether it frames a cross, and so does not count as a dot
    centre: complex
    turn: complex  # the pose's angle, as a complex number of length 1
    radius: float  # the face's `half_diagonal`

    def distance(self, point: complex) -> float:
        """Return how far a point of the table is outside this card's outline; negative inside."""
        return self.face.distance((point - self.centre) * self.turn.conjugate())


class Spot(NamedTuple):
    """A dot, a cross or a +1 on the table."""

    at: complex
    letter: str
    turn: complex  # of the card that it is on
    serial: int  # unique on its table, and increasing in the order of laying
    covers: tuple[Laid, ...] = ()  # the later cards that hide a part of it


def half_diagonal(face: Face) -> float:
    """Return the distance from a card's centre to a corner of its rectangle, in cells."""
    return math.hypot(face.width, face.height) / 2


def _still_in_play(dots: Iterable[Spot], card: Laid) -> tuple[Spot, ...]:
    """Return the dots that `card` does not hide, adding it to the `covers` of those it partly hides."""
    remaining = []
    for dot in dots:
        gap = card.distance(dot.at)
        if gap >= DOT_RADIUS:
            remaining.append(dot)
        elif gap > _MIN_CLEARANCE:
            remaining.append(Spot(dot.at, dot.letter, dot.turn, dot.serial, (*dot.covers, card)))
    return tuple(remaining)


@dataclass(frozen=True, slots=True)
class Table:
    """An immutable table: `lay` returns a new one."""

    cards: tuple[Laid, ...] = ()
    # A match keeps every table. Grouping the dots by card lets tables share the groups that a move leaves
    # alone: with one flat tuple for each table, a record of 2,400 8×8 cards needs more than 1 GiB.
    dots_by_card: tuple[tuple[Spot, ...], ...] = field(default=(), compare=False)
    crosses: tuple[Spot, ...] = ()
    challenge: Spot | None = None  # the +1 that the next card must cover
    _cache: dict[Hashable, Any] = field(default_factory=dict, init=False, compare=False, repr=False)

    def __hash__(self) -> int:
        return hash((len(self.cards), self.cards[-1:]))

    @property
    def dots(self) -> tuple[Spot, ...]:
        """The dots that are still in play, oldest first."""
        return tuple(chain.from_iterable(self.dots_by_card))

    @property
    def dot_count(self) -> int:
        return sum(map(len, self.dots_by_card))

    def cached(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Return the result of `compute`, which this table stores under `key`."""
        if key not in self._cache:
            self._cache[key] = compute()
        result: T = self._cache[key]
        return result

    def dots_near(self, point: complex, radius: float) -> list[Spot]:
        """Return the dots in play whose centres are within `radius` of a point, oldest first."""
        return [
            dot
            for card, dots in zip(self.cards, self.dots_by_card, strict=True)
            if dots and abs(card.centre - point) <= radius + card.radius
            for dot in dots
            if abs(dot.at - point) <= radius
        ]

    def near(self, point: complex, radius: float) -> list[Spot]:
        """Return `dots_near`, followed by the crosses within the same radius."""
        crosses = [cross for cross in self.crosses if abs(cross.at - point) <= radius]
        return self.dots_near(point, radius) + crosses

    def card_of(self, mark: Spot) -> Laid:
        """Return the card that a mark is on."""
        return self.cards[mark.serial // _SERIALS_PER_CARD]

    def is_bare(self, point: complex) -> bool:
        """Return whether no card lies at a point."""
        return not any(card.distance(point) <= 0 for card in reversed(self.cards))

    def without_challenge(self) -> "Table":
        return replace(self, challenge=None) if self.challenge else self

    def without_crosses(self) -> "Table":
        return replace(self, crosses=())

    @staticmethod
    def starting(face: Face, pose: Pose | None = None) -> "Table":
        """Return a table that holds only the start card."""
        return Table().lay(face, pose or Pose(), ())

    def lay(self, face: Face, pose: Pose, framing: tuple[bool, ...], *, acts: bool = True) -> "Table":
        """Return the table with one more card, without checking it. Its +1 counts only if it `acts`."""
        centre, turn = pose.centre, pose.turn
        card = Laid(face, pose, framing, centre, turn, half_diagonal(face))
        first_serial = len(self.cards) * _SERIALS_PER_CARD
        filled = [hole for hole, frames in zip(face.holes, framing, strict=True) if not frames]
        new_dots = tuple(
            Spot(centre + turn * at, letter, turn, serial)
            for serial, (at, letter) in enumerate((*face.dots, *filled), first_serial)
        )
        new_crosses = tuple(
            Spot(centre + turn * at, CROSS, turn, serial)
            for serial, (at, _) in enumerate(face.crosses, first_serial + len(new_dots))
        )
        challenge = None
        if acts and face.action and face.action.letter == CHALLENGE:
            last_serial = first_serial + _SERIALS_PER_CARD - 1
            challenge = Spot(centre + turn * face.action.at, CHALLENGE, turn, last_serial)
        reach = card.radius + DOT_RADIUS
        old_dots = [
            _still_in_play(dots, card)
            if dots and abs(older.centre - centre) <= reach + older.radius
            else dots
            for older, dots in zip(self.cards, self.dots_by_card, strict=True)
        ]
        return Table((*self.cards, card), (*old_dots, new_dots), self.crosses + new_crosses, challenge)
