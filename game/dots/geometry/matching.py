"""The first step of the placement search: matching a face's holes to marks by their distances.

An `Assignment` gives each hole a mark. It is only a candidate: `placements.py` decides whether it is legal.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache

from game.dots.faces import CROSS, Face
from game.dots.geometry.heap import Spot, Table
from game.dots.geometry.hole_layout import MAX_OFFSET, hole_layout

_MAX_SPAN_ERROR = 2 * MAX_OFFSET  # cells, between the distance of two holes and that of their marks
_MAX_INNER_ERROR = 3 * MAX_OFFSET  # cells, from an inner hole's mark to where the two outer marks put it
# With fewer marks than this, reading them all beats a grid. A grid for all makes puzzles 25% slower.
_GRID_FROM = 40

Assignment = tuple[Spot, ...]
Lookup = Callable[[complex], Sequence[Spot]]


def _grid_lookup(marks: Sequence[Spot], radius: float) -> Lookup:
    """Return a function that lists, in their order, at least the marks within `radius` of a point."""
    if len(marks) < _GRID_FROM:
        return lambda _point: marks
    side = 2 * radius
    squares: dict[tuple[float, float], list[Spot]] = {}
    for mark in marks:
        # The points within `radius` of a mark lie in a block of two squares by two.
        left, top = (mark.at.real - radius) // side, (mark.at.imag - radius) // side
        for square in ((left, top), (left + 1, top), (left, top + 1), (left + 1, top + 1)):
            squares.setdefault(square, []).append(mark)
    return lambda point: squares.get((point.real // side, point.imag // side), ())


class MarkIndex:
    """Finds assignments among some marks (dots before crosses), and caches what faces can share."""

    def __init__(self, marks: Sequence[Spot]) -> None:
        self._marks = marks
        self._targets: dict[str, list[Spot]] = {}
        self._lookups: dict[tuple[str, float], Lookup] = {}
        self._pairs: dict[tuple[str, str, float], list[Assignment]] = {}

    def targets(self, letter: str) -> list[Spot]:
        """Return the marks that a hole of this colour may lie on; for `CROSS`, only the crosses."""
        if letter not in self._targets:
            letters = letter + CROSS
            self._targets[letter] = [mark for mark in self._marks if mark.letter in letters]
        return self._targets[letter]

    def lookup(self, letter: str, radius: float) -> Lookup:
        """Return a function that lists at least the `targets` within `radius` of a point."""
        if (letter, radius) not in self._lookups:
            self._lookups[letter, radius] = _grid_lookup(self.targets(letter), radius)
        return self._lookups[letter, radius]

    def assignments(self, face: Face) -> Sequence[Assignment]:
        """Return every assignment of a face, ordered by the marks of its two outer holes."""
        if len(face.holes) == 1:
            return [(mark,) for mark in self.targets(face.holes[0].letter)]
        layout = hole_layout(face)
        first, second = face.holes[layout.first].letter, face.holes[layout.second].letter
        key = (first, second, layout.span)
        if key not in self._pairs:
            self._pairs[key] = self._pairs_from(self.targets(first), second, layout.span)
        return self._with_inner_holes(face, self._pairs[key])

    def assignments_near(self, face: Face, places: Sequence[complex], radius: float) -> Sequence[Assignment]:
        """Return the assignments that put both outer holes within `radius` of their entries in `places`."""
        layout = hole_layout(face)
        first, second = face.holes[layout.first].letter, face.holes[layout.second].letter
        starts = [mark for mark in self.targets(first) if abs(mark.at - places[layout.first]) <= radius]
        pairs = self._pairs_from(starts, second, layout.span)
        near = [pair for pair in pairs if abs(pair[1].at - places[layout.second]) <= radius]
        return self._with_inner_holes(face, near)

    def _pairs_from(self, starts: Sequence[Spot], colour: str, span: float) -> list[Assignment]:
        """Pair each of `starts` with each target of a colour that is about `span` away from it."""
        shortest, longest = span - _MAX_SPAN_ERROR, span + _MAX_SPAN_ERROR
        ends_near = self.lookup(colour, longest)
        return [
            (start, end)
            for start in starts
            for end in ends_near(start.at)
            if shortest <= abs(end.at - start.at) <= longest
        ]

    def _with_inner_holes(self, face: Face, pairs: list[Assignment]) -> list[Assignment]:
        """Extend each pair with the nearest mark for every inner hole, or drop it if a hole has none."""
        layout = hole_layout(face)
        if not layout.inner or not pairs:
            return pairs
        inner = [(hole, at, self.lookup(colour, _MAX_INNER_ERROR)) for hole, at, colour in layout.inner]
        complete = []
        for start, end in pairs:
            marks = [start] * len(face.holes)
            marks[layout.second] = end
            for hole, position, marks_near in inner:
                expected = start.at + (end.at - start.at) * position
                least_error = _MAX_INNER_ERROR
                for mark in marks_near(expected):
                    if (error := abs(mark.at - expected)) < least_error:
                        least_error = error
                        marks[hole] = mark
                if least_error == _MAX_INNER_ERROR:
                    break
            else:
                complete.append(tuple(marks))
        return complete


@lru_cache(maxsize=8)  # not stored on the table, since a match keeps every table
def index_of(table: Table) -> MarkIndex:
    """Return the index of all of a table's dots and crosses."""
    return MarkIndex(table.dots + table.crosses)


def assignments_around(table: Table, face: Face, point: complex, radius: float) -> Sequence[Assignment]:
    """Return the assignments whose marks are all nearer than `radius` to a point."""

    def index() -> MarkIndex:
        return MarkIndex([mark for mark in table.near(point, radius) if abs(mark.at - point) < radius])

    return table.cached(("index", point, radius), index).assignments(face)


def assignments(table: Table, face: Face) -> Sequence[Assignment]:
    """Return a face's assignments. With a +1 to cover, return only those within the card's reach of it."""
    if plus := table.challenge:
        return assignments_around(table, face, plus.at, hole_layout(face).diagonal)
    return index_of(table).assignments(face)
