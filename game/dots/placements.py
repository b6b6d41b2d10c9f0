"""The placement search: every way of putting a face's holes on the marks of a table.

Poses are proposed from the distances between marks, and centred by least squares. Arithmetic settles the
clear cases and Shapely the rest. A centred pose that narrowly fails, say on a half-hidden dot, is eased
to the nearest pose that passes.
"""

import cmath
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from game.core.rng import Rng
from game.dots.faces import CROSS, DOT_RADIUS, HOLE_RADIUS, Face, Pose
from game.dots.geometry import judge
from game.dots.table import Spot, Table

ONE_HOLE_STEP = 15

# The 95% rule as distances. Each pair is (surely passes, surely fails).
_ON_DOT = (0.094, 0.099)  # from a hole's centre to its dot's
_ON_CROSS = (0.107, 0.113)  # from a hole's centre to the cross that it frames
_OFF_CROSS = (0.181, 0.16)  # from an unframed cross to the card's outline
_OVER_PLUS = (0.363, 0.28)  # from the +1 to the outline, inward
_PLUS_TO_HOLE = DOT_RADIUS + HOLE_RADIUS + 0.003
# On a partly hidden dot: the hole's offset at which it is still wholly inside the dot; its clearance from
# one, two or more covering cards that surely passes; and the clearance that surely fails.
_INSIDE_DOT = 0.06
_OFF_COVER = (0.247, 0.272, HOLE_RADIUS)
_UNDER_COVER = 0.22

_SLACK = _ON_CROSS[1]  # no hole is ever further from its mark
_HOPELESS = 0.16  # a pose that needs a larger push cannot be eased
_EASING_STEPS = 12
_OUT_OF_REACH = _OFF_COVER[0] - _INSIDE_DOT - 0.001  # easing never reaches a dot this near a cover
_ASTRAY = 3 * _SLACK  # how far a mark may be from where two other holes' marks put it
_MANY = 20  # marks of one colour, from which arrays and an index beat plain loops
_ANGLES = range(0, 360, ONE_HOLE_STEP)

_Points = list[tuple[complex, Spot]]


class Placement(NamedTuple):
    pose: Pose
    marks: tuple[Spot, ...]  # what each hole lies on

    @property
    def framing(self) -> tuple[bool, ...]:
        return tuple(mark.letter == CROSS for mark in self.marks)


class _Strain(NamedTuple):
    """A margin that a pose misses: moving the card's point `at` by `push` would meet it."""

    at: complex
    push: complex
    fatal: bool  # the pose is surely illegal


class _Shape(NamedTuple):
    middle: complex  # of the holes
    arms: tuple[complex, ...]  # from the middle to each hole
    first: int  # the two holes that are furthest apart
    second: int
    span: float  # the distance between them
    others: tuple[tuple[int, complex, str], ...]  # index, place if those two are at 0 and 1, colour
    reach: float  # the card's diagonal


@lru_cache(maxsize=4096)
def _shape(face: Face) -> _Shape:
    points = [hole.at for hole in face.holes]
    middle = sum(points) / len(points)
    pairs = combinations(range(len(points)), 2)
    first, second = max(pairs, key=lambda pair: abs(points[pair[0]] - points[pair[1]]), default=(0, 0))
    span = points[second] - points[first]
    others = tuple(
        (i, (hole.at - points[first]) / span, hole.letter)
        for i, hole in enumerate(face.holes)
        if i not in (first, second)
    )
    arms = tuple(point - middle for point in points)
    return _Shape(middle, arms, first, second, abs(span), others, math.hypot(face.width, face.height))


def targets(table: Table, colour: str) -> list[Spot]:
    """The marks that a hole of this colour may lie on."""
    found: list[Spot] | None = table.memo.get(colour)
    if found is None:
        found = table.memo[colour] = [dot for dot in table.dots if dot.letter == colour]
        found += table.crosses
    return found


def _points(table: Table, colour: str, reach: float) -> _Points:
    """The targets, with their places. If there is a +1 to cover, only those within `reach` of it."""
    found: _Points | None = table.memo.get((colour, reach))
    if found is None:
        found = [(spot.at, spot) for spot in targets(table, colour)]
        if plus := table.challenge:
            found = [point for point in found if abs(point[0] - plus.at) < reach]
        table.memo[colour, reach] = found
    return found


def _by_cell(table: Table, colour: str, reach: float) -> dict[tuple[float, float], _Points]:
    """For each unit square of the table, the points that a hole expected in it could lie on."""
    found: dict[tuple[float, float], _Points] | None = table.memo.get((colour, reach, "cells"))
    if found is None:
        found = {}
        for at, spot in _points(table, colour, reach):
            for x in {(at.real - _ASTRAY) // 1, (at.real + _ASTRAY) // 1}:
                for y in {(at.imag - _ASTRAY) // 1, (at.imag + _ASTRAY) // 1}:
                    found.setdefault((x, y), []).append((at, spot))
        table.memo[colour, reach, "cells"] = found
    return found


def _pairs(starts: _Points, ends: _Points, span: float) -> list[tuple[Spot, Spot]]:
    """The pairs of marks that are about `span` apart."""
    shortest, longest = span - 2 * _SLACK, span + 2 * _SLACK
    if len(starts) < _MANY:
        return [(a, b) for start, a in starts for end, b in ends if shortest <= abs(end - start) <= longest]
    gaps = np.abs(np.subtract.outer([at for at, _ in starts], [at for at, _ in ends]))
    rows, columns = np.nonzero((shortest <= gaps) & (gaps <= longest))
    return [(starts[i][1], ends[j][1]) for i, j in zip(rows.tolist(), columns.tolist(), strict=True)]


def _ways(table: Table, face: Face) -> Sequence[tuple[Spot, ...]]:
    """Each choice of a mark for every hole whose distances about match those of the holes."""
    holes = face.holes
    _, _, first, second, span, others, reach = _shape(face)
    if len(holes) == 1:
        return [(spot,) for _, spot in _points(table, holes[0].letter, reach)]
    key = (holes[first].letter, holes[second].letter, span, reach)
    pairs: list[tuple[Spot, Spot]] | None = table.memo.get(key)
    if pairs is None:
        pairs = table.memo[key] = _pairs(_points(table, key[0], reach), _points(table, key[1], reach), span)
    if not others or not pairs:
        return pairs
    ways, rest = [], []
    for i, ratio, colour in others:
        points = _points(table, colour, reach)
        rest.append((i, ratio, points, _by_cell(table, colour, reach) if len(points) >= _MANY else None))
    for a, b in pairs:
        marks = [a] * len(holes)
        marks[second] = b
        for i, ratio, points, cells in rest:
            expected, nearest = a.at + (b.at - a.at) * ratio, _ASTRAY
            for at, spot in cells.get((expected.real // 1, expected.imag // 1), ()) if cells else points:
                if abs(at - expected) < nearest:
                    nearest, marks[i] = abs(at - expected), spot
            if nearest == _ASTRAY:
                break
        else:
            ways.append(tuple(marks))
    return ways


def _outward(face: Face, local: complex) -> complex:
    """The direction, in the card's frame, in which a point gets further from the outline."""
    step, here = 1e-4, face.distance(local)
    slope = complex(face.distance(local + step) - here, face.distance(local + step * 1j) - here)
    return slope / abs(slope) if slope else 1


def _hole_strains(at: complex, mark: Spot) -> list[_Strain]:
    strains = []
    passes, fails = _ON_CROSS if mark.letter == CROSS else _ON_DOT
    close = [(gap, card) for card in mark.covers if (gap := card.distance(at)) < HOLE_RADIUS]
    for gap, card in close:
        passes, needed = _INSIDE_DOT, _OFF_COVER[min(len(close), 3) - 1]
        if gap < needed:
            away = _outward(card.face, (at - card.centre) * card.turn.conjugate()) * card.turn
            strains.append(_Strain(at, away * (needed - gap), gap < _UNDER_COVER))
    offset = mark.at - at
    if abs(offset) > passes:
        strains.append(_Strain(at, offset * (1 - passes / abs(offset)), abs(offset) > fails))
    return strains


def _strains(
    table: Table, face: Face, marks: tuple[Spot, ...], centre: complex, turn: complex
) -> list[_Strain] | None:
    """The margins that a pose misses: none if it is surely legal. None if it is hopeless."""
    strains = []
    back = turn.conjugate()
    if plus := table.challenge:
        local = (plus.at - centre) * back
        depth = -face.distance(local)
        if depth < _OVER_PLUS[1] - _HOPELESS:
            return None
        if depth < _OVER_PLUS[0]:
            push = _outward(face, local) * turn * (_OVER_PLUS[0] - depth)
            strains.append(_Strain(plus.at, push, depth < _OVER_PLUS[1]))
        for hole in face.holes:
            apart = hole.at - local
            if 0 < abs(apart) < _PLUS_TO_HOLE:
                strains.append(_Strain(plus.at, apart * turn * (_PLUS_TO_HOLE / abs(apart) - 1), False))
    for cross in table.crosses:
        local = (cross.at - centre) * back
        gap = face.distance(local)
        if gap < _OFF_CROSS[0] and cross not in marks:
            if gap < _OFF_CROSS[1] - _HOPELESS:
                return None
            push = _outward(face, local) * turn * (gap - _OFF_CROSS[0])
            strains.append(_Strain(cross.at, push, gap < _OFF_CROSS[1]))
    for hole, mark in zip(face.holes, marks, strict=True):
        at = centre + turn * hole.at
        if mark.covers or abs(mark.at - at) > _ON_DOT[0]:
            strains += _hole_strains(at, mark)
    return strains


def _written(centre: complex, turn: complex) -> Pose:
    return Pose.written(centre, math.degrees(cmath.phase(turn)))


def _settle(
    table: Table, face: Face, marks: tuple[Spot, ...], centre: complex, turn: complex
) -> Placement | None:
    """The given pose if it is legal, or else a legal one close by with the holes on the same marks."""
    strains = _strains(table, face, marks, centre, turn)
    if not strains:
        return None if strains is None else Placement(_written(centre, turn), marks)
    if not any(strain.fatal for strain in strains):
        pose = _written(centre, turn)
        if judge(table, face, pose).legal:
            return Placement(pose, marks)
    if any(card.distance(mark.at) < _OUT_OF_REACH for mark in marks for card in mark.covers):
        return None
    middle, arms = _shape(face)[:2]
    for _ in range(_EASING_STEPS):
        if not strains:
            break
        # Yield to the largest strain as a rigid body would whose weight is at its holes.
        at, push, _fatal = max(strains, key=lambda strain: abs(strain.push))
        size = abs(push)
        if size > _HOPELESS or size == 0:
            return None
        pivot, direction = centre + turn * middle, push / size
        inertia = sum(abs(arm) ** 2 for arm in arms) / len(arms)
        lever = ((at - pivot).conjugate() * direction).imag if inertia else 0.0
        spin = lever / inertia if inertia else 0.0
        impulse = (size + 0.002) / (1 + lever * spin)
        turn *= cmath.rect(1.0, impulse * spin)
        centre = pivot + impulse * direction - turn * middle
        strains = _strains(table, face, marks, centre, turn)
    return Placement(_written(centre, turn), marks) if strains == [] else None


def _centred(table: Table, face: Face, marks: tuple[Spot, ...]) -> Placement | None:
    middle, arms = _shape(face)[:2]
    pivot, turn = 0j, 0j
    for arm, mark in zip(arms, marks, strict=True):
        pivot += mark.at
        turn += arm.conjugate() * mark.at
    pivot /= len(marks)
    turn /= abs(turn)
    if len(marks) > 2:  # the least squares are the least that any pose can do
        squares = sum(abs(pivot + turn * arm - mark.at) ** 2 for arm, mark in zip(arms, marks, strict=True))
        if squares > len(marks) * _SLACK**2:
            return None
    return _settle(table, face, marks, pivot - turn * middle, turn)


def pivoted(table: Table, face: Face, mark: Spot, angle: float) -> Placement | None:
    """A one-hole face on `mark` at that angle, if it is legal there."""
    turn = cmath.rect(1.0, math.radians(angle))
    return _settle(table, face, (mark,), mark.at - turn * face.holes[0].at, turn)


def search(table: Table, face: Face) -> Iterator[Placement]:
    """The placements one by one, uncached: for a caller that may stop at the first."""
    if len(face.holes) == 1:
        tries = (pivoted(table, face, marks[0], angle) for marks in _ways(table, face) for angle in _ANGLES)
    else:
        tries = (_centred(table, face, marks) for marks in _ways(table, face))
    return (placement for placement in tries if placement)


def placements(table: Table, face: Face) -> tuple[Placement, ...]:
    """One legal pose for each distinct way of putting the holes on marks, in a fixed order."""
    found: tuple[Placement, ...] | None = table.memo.get(face)
    if found is None:
        found = table.memo[face] = tuple(search(table, face))
    return found


def fits(table: Table, face: Face) -> bool:
    return next(search(table, face), None) is not None


def by_lot(table: Table, faces: Sequence[Face], chance: float, rng: Rng) -> Iterator[tuple[int, Placement]]:
    """The placements seen by an eye that notices each with this chance, shuffled, with their faces' indices.

    The lots are drawn first and a pose is judged only when it is asked for, so the first few come cheaply.
    """
    noticed: list[tuple[int, tuple[Spot, ...], int]] = []
    random = rng.random
    for index, face in enumerate(faces):
        angles = _ANGLES if len(face.holes) == 1 else (0,)
        noticed += [(index, marks, a) for marks in _ways(table, face) for a in angles if random() < chance]
    while noticed:
        drawn = rng.below(len(noticed))
        noticed[drawn], noticed[-1] = noticed[-1], noticed[drawn]
        index, marks, angle = noticed.pop()
        face = faces[index]
        found = pivoted(table, face, marks[0], angle) if len(marks) == 1 else _centred(table, face, marks)
        if found:
            yield index, found


def spotted(table: Table, faces: Sequence[Face], chance: float, rng: Rng) -> tuple[int, Placement] | None:
    """One of the placements that such an eye notices, if it notices any."""
    return next(by_lot(table, faces, chance, rng), None)
