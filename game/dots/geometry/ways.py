"""Ways: choices of a mark for every hole, whose distances about match those of the holes.

This is the search among few marks: all of a usual table's, or those of a large one that lie round a
+1 or under a carried card. `sieve.py` finds the same ways on the whole of a large table.
"""

from collections.abc import Sequence

import numpy as np

from game.dots.faces import CROSS, Face
from game.dots.geometry.heap import Spot, Table
from game.dots.geometry.shapes import ASTRAY, SLACK, shape

_MANY = 20  # marks of one colour, from which an index beats plain loops
_MANY_PAIRS = 120  # from which arrays do

Way = tuple[Spot, ...]
_Points = list[tuple[complex, Spot]]
_Cells = dict[tuple[float, float], _Points]


def targets(table: Table, colour: str) -> list[Spot]:
    """The marks that a hole of this colour may lie on."""
    return table.remembered(colour, lambda: [d for d in table.dots if d.letter == colour] + [*table.crosses])


def _pairs(starts: _Points, ends: _Points, span: float) -> list[tuple[Spot, Spot]]:
    """The pairs of marks that are about `span` apart."""
    shortest, longest = span - 2 * SLACK, span + 2 * SLACK
    if len(starts) * len(ends) < _MANY_PAIRS:
        return [(a, b) for start, a in starts for end, b in ends if shortest <= abs(end - start) <= longest]
    gaps = np.abs(np.subtract.outer([at for at, _ in starts], [at for at, _ in ends]))
    rows, columns = np.nonzero((shortest <= gaps) & (gaps <= longest))
    return [(starts[i][1], ends[j][1]) for i, j in zip(rows.tolist(), columns.tolist(), strict=True)]


class Patch:
    """Some marks, dots before crosses, and what has been worked out about them."""

    def __init__(self, marks: Sequence[Spot]) -> None:
        self._marks = marks
        self._points: dict[str, _Points] = {}
        self._cells: dict[str, _Cells] = {}
        self._pairs: dict[tuple[str, str, float], list[tuple[Spot, Spot]]] = {}

    def _targets(self, colour: str) -> _Points:
        found = self._points.get(colour)
        if found is None:
            letters = colour + CROSS
            found = self._points[colour] = [(mark.at, mark) for mark in self._marks if mark.letter in letters]
        return found

    def _by_cell(self, colour: str) -> _Cells:
        """For each unit square of the table, the points that a hole expected in it could lie on."""
        found = self._cells.get(colour)
        if found is None:
            found = {}
            for at, spot in self._targets(colour):
                for x in {(at.real - ASTRAY) // 1, (at.real + ASTRAY) // 1}:
                    for y in {(at.imag - ASTRAY) // 1, (at.imag + ASTRAY) // 1}:
                        found.setdefault((x, y), []).append((at, spot))
            self._cells[colour] = found
        return found

    def ways(self, face: Face) -> Sequence[Way]:
        holes = face.holes
        if len(holes) == 1:
            return [(spot,) for _, spot in self._targets(holes[0].letter)]
        _, _, first, second, span, _, _ = shape(face)
        key = (holes[first].letter, holes[second].letter, span)
        pairs = self._pairs.get(key)
        if pairs is None:
            pairs = self._pairs[key] = _pairs(self._targets(key[0]), self._targets(key[1]), span)
        return self._completed(face, pairs) if pairs and len(holes) > 2 else pairs

    def ways_near(self, face: Face, places: Sequence[complex], radius: float) -> Sequence[Way]:
        """The ways whose two outermost holes are within `radius` of their places, given for each hole."""
        _, _, first, second, span, others, _ = shape(face)
        starts, ends = (
            [point for point in self._targets(face.holes[i].letter) if abs(point[0] - places[i]) <= radius]
            for i in (first, second)
        )
        pairs = _pairs(starts, ends, span)
        return self._completed(face, pairs) if pairs and others else pairs

    def _completed(self, face: Face, pairs: list[tuple[Spot, Spot]]) -> list[Way]:
        """Given marks for the two outermost holes, the nearest mark for each of the others."""
        _, _, _, second, _, others, _ = shape(face)
        ways, rest = [], []
        for i, ratio, colour in others:
            points = self._targets(colour)
            rest.append((i, ratio, points, self._by_cell(colour) if len(points) >= _MANY else None))
        for a, b in pairs:
            marks = [a] * len(face.holes)
            marks[second] = b
            for i, ratio, points, cells in rest:
                expected, nearest = a.at + (b.at - a.at) * ratio, ASTRAY
                for at, spot in cells.get((expected.real // 1, expected.imag // 1), ()) if cells else points:
                    if abs(at - expected) < nearest:
                        nearest, marks[i] = abs(at - expected), spot
                if nearest == ASTRAY:
                    break
            else:
                ways.append(tuple(marks))
        return ways


def ways_round(table: Table, face: Face, point: complex, radius: float) -> Sequence[Way]:
    """The ways whose marks are all nearer than `radius` to a point."""

    def patch() -> Patch:
        return Patch([mark for mark in table.near(point, radius) if abs(mark.at - point) < radius])

    return table.remembered(("patch", point, radius), patch).ways(face)


def ways(table: Table, face: Face) -> Sequence[Way]:
    """All the ways on a table. If there is a +1 to cover, only those within the card's reach of it."""
    if plus := table.challenge:
        return ways_round(table, face, plus.at, shape(face).reach)
    patch = table.memo.get("patch") or table.remembered("patch", lambda: Patch(table.dots + table.crosses))
    return patch.ways(face)
