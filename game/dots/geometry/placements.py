"""The placement search: every legal way of putting a face's holes on the marks of a table.

`matching.py` proposes marks for the holes, and the card is fitted to them by least squares. Distances settle
the clear cases and the judge settles the rest. A fitted pose that narrowly fails, say on a half-hidden dot,
is nudged towards a pose that passes. Lengths are in cells.
"""

import cmath
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.rng import Rng
from game.dots.faces import CROSS, DOT_RADIUS, HOLE_RADIUS, Face, Pose
from game.dots.geometry.heap import Spot, Table, half_diagonal
from game.dots.geometry.hole_layout import MAX_OFFSET, angles, hole_layout
from game.dots.geometry.judge import judge
from game.dots.geometry.matching import Assignment, MarkIndex, assignments, assignments_around, index_of


class _Limits(NamedTuple):
    """The judge's 95% rule as two distances. Between them, only the judge can tell."""

    passes: float
    fails: float


_ON_DOT = _Limits(passes=0.094, fails=0.099)  # from a hole's centre to its dot's
_ON_CROSS = _Limits(passes=0.107, fails=MAX_OFFSET)  # from a hole's centre to the cross that it frames
_OFF_CROSS = _Limits(passes=0.181, fails=0.16)  # from an unframed cross to the card's outline
_OVER_PLUS = _Limits(passes=0.363, fails=0.28)  # from the +1 to the outline, inward
_PLUS_TO_HOLE = DOT_RADIUS + HOLE_RADIUS + 0.003  # at this distance no hole shows a part of the +1

# For a hole on a partly hidden dot.
_INSIDE_DOT = 0.06  # the largest offset at which the hole is still wholly inside the dot
_COVER_PASSES = (0.247, 0.272, HOLE_RADIUS)  # its clearance from one, two, or more covering cards
_COVER_FAILS = 0.22
_TOO_HIDDEN = _COVER_PASSES[0] - _INSIDE_DOT - 0.001  # no nudge helps on a dot this near a covering card

_MAX_NUDGE = 0.16  # a pose that needs a larger push is given up
_MAX_NUDGES = 12
_OVERSHOOT = 0.002  # added to each nudge, so that it ends inside the limit
_GRADIENT_STEP = 1e-4
_SPAN_MARGIN = 0.5  # more than a mark can lie beyond the span of a face's holes


class Placement(NamedTuple):
    pose: Pose
    marks: tuple[Spot, ...]  # what each hole lies on

    @property
    def framing(self) -> tuple[bool, ...]:
        """For each hole, whether it frames a cross."""
        return tuple(mark.letter == CROSS for mark in self.marks)


class _Violation(NamedTuple):
    """A limit that a pose does not surely meet. Moving the card's point `at` by `push` would meet it."""

    at: complex
    push: complex
    surely_illegal: bool


def _outward(face: Face, local: complex) -> complex:
    """Return the direction, in the card's frame, in which a point's distance from the outline grows."""
    here = face.distance(local)
    right, below = face.distance(local + _GRADIENT_STEP), face.distance(local + _GRADIENT_STEP * 1j)
    slope = complex(right - here, below - here)
    return slope / abs(slope) if slope else 1


def _hole_violations(at: complex, mark: Spot) -> list[_Violation]:
    violations = []
    passes, fails = _ON_CROSS if mark.letter == CROSS else _ON_DOT
    close = [(gap, card) for card in mark.covers if (gap := card.distance(at)) < HOLE_RADIUS]
    for gap, card in close:
        passes = _INSIDE_DOT
        needed = _COVER_PASSES[min(len(close), len(_COVER_PASSES)) - 1]
        if gap < needed:
            away = _outward(card.face, (at - card.centre) * card.turn.conjugate()) * card.turn
            violations.append(_Violation(at, away * (needed - gap), gap < _COVER_FAILS))
    offset = mark.at - at
    if abs(offset) > passes:
        violations.append(_Violation(at, offset * (1 - passes / abs(offset)), abs(offset) > fails))
    return violations


def _crosses_in_reach(table: Table, face: Face, centre: complex) -> Sequence[Spot]:
    """Return at least the crosses that a card with this centre could hide."""
    if not table.crosses:
        return ()
    return index_of(table).lookup(CROSS, half_diagonal(face) + _OFF_CROSS.passes)(centre)


def _violations(
    table: Table, face: Face, marks: Assignment, centre: complex, turn: complex
) -> list[_Violation] | None:
    """Return a pose's violations: an empty list if it is surely legal, and None if no nudge could help."""
    violations = []
    turn_back = turn.conjugate()
    if plus := table.challenge:
        local = (plus.at - centre) * turn_back
        depth = -face.distance(local)
        if depth < _OVER_PLUS.fails - _MAX_NUDGE:
            return None
        if depth < _OVER_PLUS.passes:
            push = _outward(face, local) * turn * (_OVER_PLUS.passes - depth)
            violations.append(_Violation(plus.at, push, depth < _OVER_PLUS.fails))
        for hole in face.holes:
            apart = hole.at - local
            if 0 < abs(apart) < _PLUS_TO_HOLE:
                push = apart * turn * (_PLUS_TO_HOLE / abs(apart) - 1)
                violations.append(_Violation(plus.at, push, surely_illegal=False))
    for cross in _crosses_in_reach(table, face, centre):
        local = (cross.at - centre) * turn_back
        gap = face.distance(local)
        if gap < _OFF_CROSS.passes and cross not in marks:
            if gap < _OFF_CROSS.fails - _MAX_NUDGE:
                return None
            push = _outward(face, local) * turn * (gap - _OFF_CROSS.passes)
            violations.append(_Violation(cross.at, push, gap < _OFF_CROSS.fails))
    for hole, mark in zip(face.holes, marks, strict=True):
        at = centre + turn * hole.at
        if mark.covers or abs(mark.at - at) > _ON_DOT.passes:
            violations += _hole_violations(at, mark)
    return violations


def _rounded_pose(centre: complex, turn: complex) -> Pose:
    return Pose.written(centre, math.degrees(cmath.phase(turn)))


def _nudged(face: Face, centre: complex, turn: complex, violation: _Violation) -> tuple[complex, complex]:
    """Return the centre and turn after a push, which moves the card as a body with its mass at the holes."""
    layout = hole_layout(face)
    pivot = centre + turn * layout.centroid
    size = abs(violation.push)
    direction = violation.push / size
    inertia = sum(abs(arm) ** 2 for arm in layout.arms) / len(layout.arms)
    lever = ((violation.at - pivot).conjugate() * direction).imag if inertia else 0.0
    spin = lever / inertia if inertia else 0.0
    impulse = (size + _OVERSHOOT) / (1 + lever * spin)
    turn *= cmath.rect(1.0, impulse * spin)
    return pivot + impulse * direction - turn * layout.centroid, turn


def _legal_near(
    table: Table, face: Face, marks: Assignment, centre: complex, turn: complex
) -> Placement | None:
    """Return the given pose if it is legal, or else a legal one close by with the holes on the same marks."""
    violations = _violations(table, face, marks, centre, turn)
    if violations is None:
        return None
    if not any(violation.surely_illegal for violation in violations):
        pose = _rounded_pose(centre, turn)
        if not violations or judge(table, face, pose).legal:
            return Placement(pose, marks)
    if any(card.distance(mark.at) < _TOO_HIDDEN for mark in marks for card in mark.covers):
        return None
    for _ in range(_MAX_NUDGES):
        largest = max(violations, key=lambda violation: abs(violation.push))
        if not 0 < abs(largest.push) <= _MAX_NUDGE:
            return None
        centre, turn = _nudged(face, centre, turn, largest)
        violations = _violations(table, face, marks, centre, turn)
        if violations is None:
            return None
        if not violations:
            return Placement(_rounded_pose(centre, turn), marks)
    return None


def _fitted(table: Table, face: Face, marks: Assignment) -> Placement | None:
    """Return the placement of a face with several holes on these marks, or None if it has none."""
    layout = hole_layout(face)
    pivot = turn = 0j
    for arm, mark in zip(layout.arms, marks, strict=True):
        pivot += mark.at
        turn += arm.conjugate() * mark.at
    pivot /= len(marks)
    turn /= abs(turn)
    if layout.inner:  # no other pose has a smaller sum of squares than this one
        errors = (pivot + turn * arm - mark.at for arm, mark in zip(layout.arms, marks, strict=True))
        if sum(abs(error) ** 2 for error in errors) > len(marks) * MAX_OFFSET**2:
            return None
    return _legal_near(table, face, marks, pivot - turn * layout.centroid, turn)


def one_hole_placement(table: Table, face: Face, mark: Spot, angle: float) -> Placement | None:
    """Return the placement of a one-hole face on `mark` at that angle, or None if it is illegal there."""
    turn = cmath.rect(1.0, math.radians(angle))
    return _legal_near(table, face, (mark,), mark.at - turn * face.holes[0].at, turn)


def _placement(table: Table, face: Face, marks: Assignment, angle: int) -> Placement | None:
    if len(marks) == 1:
        return one_hole_placement(table, face, marks[0], angle)
    return _fitted(table, face, marks)


def count_candidates(table: Table, face: Face) -> int:
    """Return how many poses the search would try, which is a quick upper bound on the placements."""
    return len(assignments(table, face)) * len(angles(face))


def search(table: Table, face: Face) -> Iterator[Placement]:
    """Yield the `placements` one by one, without caching them, for a caller that may stop early."""
    face_angles = angles(face)
    for marks in assignments(table, face):
        for angle in face_angles:
            if placement := _placement(table, face, marks, angle):
                yield placement


def placements(table: Table, face: Face) -> tuple[Placement, ...]:
    """Return one legal pose for each distinct way of putting the holes on marks, in a fixed order."""
    return table.cached(face, lambda: tuple(search(table, face)))


def fits(table: Table, face: Face) -> bool:
    """Return whether a face has a placement."""
    return any(search(table, face))


def first_marks(table: Table, face: Face, hole: int) -> tuple[Spot, ...]:
    """Return the marks on which some placement has that hole."""

    def find() -> tuple[Spot, ...]:
        found: dict[int, Spot] = {}
        for marks in assignments(table, face):
            mark = marks[hole]
            if mark.serial not in found and any(_placement(table, face, marks, a) for a in angles(face)):
                found[mark.serial] = mark
        return tuple(found.values())

    return table.cached(("first", face, hole), find)


def placements_near(table: Table, face: Face, pose: Pose, radius: float) -> list[Placement]:
    """Return at least the placements whose marks are each within `radius` of their hole in `pose`.

    The face must have several holes.
    """
    index = MarkIndex(table.near(pose.centre, half_diagonal(face) + radius))
    nearby = index.assignments_near(face, [pose.place(hole.at) for hole in face.holes], radius)
    return [placement for marks in nearby if (placement := _fitted(table, face, marks))]


def placements_through(table: Table, face: Face, hole: int, mark: Spot) -> list[Placement]:
    """Return the placements that have that hole on that mark. A face with one hole gets an empty list."""
    if len(face.holes) == 1:
        return []
    nearby = assignments_around(table, face, mark.at, math.ceil(hole_layout(face).span + _SPAN_MARGIN))
    through = [marks for marks in nearby if marks[hole].serial == mark.serial]
    return [placement for marks in through if (placement := _fitted(table, face, marks))]


def noticed_placements(
    table: Table, faces: Sequence[Face], chance: float, rng: Rng
) -> Iterator[tuple[int, Placement]]:
    """Keep each placement of the faces with this chance, and yield them shuffled, with their face's index.

    Candidates are sampled first and checked only when they are asked for, so the first few are cheap.
    """
    noticed: list[tuple[int, Assignment, int]] = []
    for index, face in enumerate(faces):
        face_angles = angles(face)
        noticed += [
            (index, marks, angle)
            for marks in assignments(table, face)
            for angle in face_angles
            if rng.random() < chance
        ]
    while noticed:
        drawn = rng.below(len(noticed))
        noticed[drawn], noticed[-1] = noticed[-1], noticed[drawn]
        index, marks, angle = noticed.pop()
        if placement := _placement(table, faces[index], marks, angle):
            yield index, placement


def random_placement(
    table: Table, faces: Sequence[Face], chance: float, rng: Rng
) -> tuple[int, Placement] | None:
    """Return the first of the `noticed_placements`, or None if there is none."""
    return next(noticed_placements(table, faces, chance, rng), None)
