"""The heap of laid cards, and the marks on it that are still in play."""

import math
import threading
import weakref
from collections.abc import Callable, Hashable, Iterable, Sequence
from operator import attrgetter
from typing import Any, ClassVar, NamedTuple, TypeVar

from game.dots.faces import CHALLENGE, CROSS, DOT_RADIUS, MAX_SIDE, Face, Pose
from game.dots.geometry.grid import Grid, Square, square_of
from game.dots.geometry.rope import appended

T = TypeVar("T")

MANY_MARKS, MANY_CARDS = 400, 100  # a table with more is large; the shipped decks stay well below
MEMOS = 6  # how many large tables keep their memos

# No hole can be filled by a dot whose centre is nearer than this to a later card: the hole may sit 0.11
# off the dot's centre, and must keep 0.22 clear of that card.
_BURIED = 0.1


class Laid(NamedTuple):
    face: Face
    pose: Pose
    framing: tuple[bool, ...]  # for each hole: it frames a cross, and so is no dot
    centre: complex
    turn: complex

    def distance(self, point: complex) -> float:
        """How far a point of the table is outside this card's outline. Negative inside."""
        return self.face.distance((point - self.centre) * self.turn.conjugate())


class Spot(NamedTuple):
    """A dot, a cross or a +1 on the table."""

    at: complex
    letter: str
    turn: complex  # of the card that bears it
    serial: int  # grows in the order of laying, and is no other mark's
    covers: Sequence[Laid] = ()  # the later cards that hide a part of it


_SERIAL = attrgetter("serial")


def _left_by(card: Laid, dots: Iterable[Spot]) -> list[Spot]:
    """Those of some dots that are still in play once a card is laid."""
    centre, back, distance = card.centre, card.turn.conjugate(), card.face.distance
    reach = half_diagonal(card.face) + DOT_RADIUS
    left = []
    for dot in dots:
        offset = dot.at - centre
        if abs(offset) > reach or (gap := distance(offset * back)) >= DOT_RADIUS:
            left.append(dot)
        elif gap > _BURIED:
            left.append(Spot(dot.at, dot.letter, dot.turn, dot.serial, appended(dot.covers, card)))
    return left


def half_diagonal(face: Face) -> float:
    """No part of a card is further from its centre."""
    return math.hypot(face.width, face.height) / 2


class Table:
    """Never changes: `lay` gives a new table. `memo` is the cache of the judge and the placement search.

    A usual table holds plain tuples, which are the quickest for so few marks. Past `MANY_MARKS` or
    `MANY_CARDS`, `lay` gives one that is `large`: it has a spatial index, and answers just the same.
    """

    __slots__ = ("__weakref__", "_cards", "_crosses", "_dots", "challenge", "memo")

    large = False

    def __init__(
        self,
        cards: Sequence[Laid] = (),
        dots: tuple[Spot, ...] = (),
        crosses: tuple[Spot, ...] = (),
        challenge: Spot | None = None,
    ) -> None:
        self._cards = cards
        self._dots = dots
        self._crosses = crosses
        self.challenge = challenge
        self.memo: dict[Any, Any] = {}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Table):
            return False
        return self is other or (self.challenge, self._cards) == (other.challenge, other._cards)

    def __hash__(self) -> int:
        return hash((len(self._cards), self._cards[-1] if self._cards else None))

    @property
    def cards(self) -> tuple[Laid, ...]:
        return tuple(self._cards)

    @property
    def dots(self) -> tuple[Spot, ...]:
        """The live dots, oldest first."""
        return self._dots

    @property
    def crosses(self) -> tuple[Spot, ...]:
        return self._crosses

    def remembered(self, key: Hashable, make: Callable[[], T]) -> T:
        """What `make` gives, worked out once for as long as the memo lasts."""
        found: T | None = self.memo.get(key)
        if found is None:
            found = self.memo[key] = make()
        return found

    def dots_near(self, point: complex, radius: float) -> list[Spot]:
        return [dot for dot in self._dots if abs(dot.at - point) <= radius]

    def crosses_near(self, point: complex, radius: float) -> list[Spot]:
        return [cross for cross in self._crosses if abs(cross.at - point) <= radius]

    def near(self, point: complex, radius: float) -> list[Spot]:
        """The live dots and then the crosses whose centres are within `radius` of a point, oldest first."""
        return self.dots_near(point, radius) + self.crosses_near(point, radius)

    def is_bare(self, point: complex) -> bool:
        """Whether no card lies at a point."""
        return not any(card.distance(point) <= 0 for card in reversed(self._cards))

    def unchallenged(self) -> "Table":
        """This table with no +1 to cover."""
        return Table(self._cards, self._dots, self._crosses) if self.challenge else self

    @staticmethod
    def starting(face: Face, pose: Pose | None = None) -> "Table":
        return Table().lay(face, pose or Pose(), ())

    def lay(self, face: Face, pose: Pose, framing: tuple[bool, ...], *, acts: bool = True) -> "Table":
        """The table with one more card, which is taken to be legal. Its +1 counts only if it `acts`."""
        centre, turn = pose.centre, pose.turn
        serial = len(self._cards) * MAX_SIDE**2
        filled = [hole for hole, frames in zip(face.holes, framing, strict=True) if not frames]
        dots = [
            Spot(centre + turn * at, letter, turn, number)
            for number, (at, letter) in enumerate((*face.dots, *filled), serial)
        ]
        crosses = [
            Spot(centre + turn * at, CROSS, turn, number)
            for number, (at, _) in enumerate(face.crosses, serial + len(dots))
        ]
        challenge = None
        if acts and face.action and face.action.letter == CHALLENGE:
            challenge = Spot(centre + turn * face.action.at, CHALLENGE, turn, serial + MAX_SIDE**2 - 1)
        return self._with(Laid(face, pose, framing, centre, turn), dots, crosses, challenge)

    def _with(self, card: Laid, dots: list[Spot], crosses: list[Spot], challenge: Spot | None) -> "Table":
        cards = (*self._cards, card)
        dots, crosses = _left_by(card, self._dots) + dots, [*self._crosses, *crosses]
        if len(dots) + len(crosses) <= MANY_MARKS and len(cards) <= MANY_CARDS:
            return Table(cards, tuple(dots), tuple(crosses), challenge)
        index = _Index(_with_cards(Grid(), cards), _with_spots(Grid(), dots), _with_spots(Grid(), crosses))
        return _LargeTable(cards, index, challenge)


class _Index(NamedTuple):
    cards: Grid[Laid]  # by their centres
    dots: Grid[Spot]
    crosses: Grid[Spot]


def _with_cards(grid: Grid[Laid], cards: Iterable[Laid]) -> Grid[Laid]:
    for card in cards:
        square = square_of(card.centre)
        grid = grid.changed({square: appended(grid[square], card)})
    return grid


def _with_spots(grid: Grid[Spot], spots: Iterable[Spot], cover: Laid | None = None) -> Grid[Spot]:
    """The grid with more marks, after `cover` was laid over those that it has."""
    contents: dict[Square, list[Spot]] = {}
    if cover:
        for square, before in grid.around(cover.centre, half_diagonal(cover.face) + DOT_RADIUS):
            if (after := _left_by(cover, before)) != list(before):
                contents[square] = after
    for spot in spots:
        if (square := square_of(spot.at)) not in contents:
            contents[square] = list(grid[square])
        contents[square].append(spot)
    return grid.changed({square: tuple(spots) for square, spots in contents.items()})


def _all(grid: Grid[Spot]) -> tuple[Spot, ...]:
    return tuple(sorted((spot for _, spots in grid.squares() for spot in spots), key=_SERIAL))


def _within(grid: Grid[Spot], point: complex, radius: float) -> list[Spot]:
    squares = grid.around(point, radius)
    return sorted([s for _, spots in squares for s in spots if abs(s.at - point) <= radius], key=_SERIAL)


class _LargeTable(Table):
    """Shares its index with the tables before it. Its tuples are made on demand, and live in the memo."""

    __slots__ = ("_index",)

    large = True
    # A match keeps every table, so only those that were used last may keep their memos.
    _used: ClassVar[dict[int, "weakref.ref[Table]"]] = {}
    _lock = threading.Lock()

    def __init__(self, cards: Sequence[Laid], index: _Index, challenge: Spot | None) -> None:
        super().__init__(cards, challenge=challenge)
        self._index = index

    @property
    def cards(self) -> tuple[Laid, ...]:
        return self.remembered("cards", lambda: tuple(self._cards))

    @property
    def dots(self) -> tuple[Spot, ...]:
        return self.remembered("dots", lambda: _all(self._index.dots))

    @property
    def crosses(self) -> tuple[Spot, ...]:
        return self.remembered("crosses", lambda: _all(self._index.crosses))

    def remembered(self, key: Hashable, make: Callable[[], T]) -> T:
        with self._lock:
            self._used.pop(id(self), None)
            self._used[id(self)] = weakref.ref(self)
            if len(self._used) > MEMOS and (stale := self._used.pop(next(iter(self._used)))()):
                stale.memo.clear()
        return super().remembered(key, make)

    def dots_near(self, point: complex, radius: float) -> list[Spot]:
        return _within(self._index.dots, point, radius)

    def crosses_near(self, point: complex, radius: float) -> list[Spot]:
        return _within(self._index.crosses, point, radius)

    def is_bare(self, point: complex) -> bool:
        squares = self._index.cards.around(point, MAX_SIDE / math.sqrt(2))
        return not any(card.distance(point) <= 0 for _, cards in squares for card in reversed(cards))

    def unchallenged(self) -> Table:
        return _LargeTable(self._cards, self._index, None) if self.challenge else self

    def _with(self, card: Laid, dots: list[Spot], crosses: list[Spot], challenge: Spot | None) -> Table:
        old = self._index
        index = _Index(
            _with_cards(old.cards, [card]),
            _with_spots(old.dots, dots, card),
            _with_spots(old.crosses, crosses),
        )
        return _LargeTable(appended(self._cards, card), index, challenge)
