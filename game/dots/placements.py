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


@lru_cache(maxsize=4096)
def _shape(face: Face) -> _Shape:
    points = [hole.at for hole in face.holes]
    middle = sum(points) / len(points)
    pairs = combinations(range(len(points)), 2)
    first, second = max(pairs, key=lambda pair: abs(points[pair[0]] - points[pair[1]]), default=(0, 0))
    return _Shape(middle, tuple(point - middle for point in points), first, second)


def targets(table: Table, colour: str) -> list[Spot]:
    """The marks that a hole of this colour may lie on."""
    found: list[Spot] | None = table.memo.get(colour)
    if found is None:
        found = table.memo[colour] = [dot for dot in table.dots if dot.letter == colour]
        found += table.crosses
    return found


def _ways(table: Table, face: Face) -> Iterator[tuple[Spot, ...]]:
    """Each choice of a mark for every hole whose distances about match those of the holes."""
    holes = face.holes
    _, _, first, second = _shape(face)
    span = holes[second].at - holes[first].at
    shortest, longest = abs(span) - 2 * _SLACK, abs(span) + 2 * _SLACK
    seconds = [(spot.at, spot) for spot in targets(table, holes[second].letter)]
    pairs = [
        (a, b)
        for a in targets(table, holes[first].letter)
        for start in (a.at,)
        for end, b in seconds
        if shortest <= abs(end - start) <= longest
    ]
    if len(holes) == 2:
        yield from pairs
        return
    others = [
        (i, (hole.at - holes[first].at) / span, targets(table, hole.letter))
        for i, hole in enumerate(holes)
        if i not in (first, second)
    ]
    for a, b in pairs:
        marks = [a] * len(holes)
        marks[second] = b
        for i, ratio, spots in others:
            expected = a.at + (b.at - a.at) * ratio
            near = [spot for spot in spots if abs(spot.at - expected) < 3 * _SLACK]
            if not near:
                break
            marks[i] = near[0] if len(near) == 1 else min(near, key=lambda spot: abs(spot.at - expected))
        else:
            yield tuple(marks)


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
    if strains and not any(strain.fatal for strain in strains):
        pose = _written(centre, turn)
        if judge(table, face, pose).legal:
            return Placement(pose, marks)
    middle, arms, _, _ = _shape(face)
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
    middle, arms, _, _ = _shape(face)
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
        spots = targets(table, face.holes[0].letter)
        tries = (pivoted(table, face, s, angle) for s in spots for angle in range(0, 360, ONE_HOLE_STEP))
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


def spotted(table: Table, faces: Sequence[Face], chance: float, rng: Rng) -> tuple[int, Placement] | None:
    """One placement by lot, and its face's index, for an eye that notices each with this chance."""
    seen = [(i, p) for i, face in enumerate(faces) for p in placements(table, face) if rng.chance(chance)]
    return rng.choice(seen) if seen else None
