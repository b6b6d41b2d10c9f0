"""The placement search: every way of putting a face's holes on the marks of a table.

Poses are proposed from the distances between marks, and centred by least squares. Arithmetic settles the
clear cases and Shapely the rest. A centred pose that narrowly fails, say on a half-hidden dot, is eased
to the nearest pose that passes.
"""

import cmath
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from game.core.rng import Rng
from game.dots.faces import CROSS, DOT_RADIUS, HOLE_RADIUS, Face, Pose
from game.dots.geometry.heap import Spot, Table, half_diagonal
from game.dots.geometry.judge import judge
from game.dots.geometry.shapes import SLACK, angles, shape, stencil
from game.dots.geometry.sieve import Sieve
from game.dots.geometry.ways import Patch, Way, ways, ways_round

T = TypeVar("T")

MANY_FACES = 64  # more than a hand holds with a shipped deck

# The 95% rule as distances. Each pair is (surely passes, surely fails).
_ON_DOT = (0.094, 0.099)  # from a hole's centre to its dot's
_ON_CROSS = (0.107, SLACK)  # from a hole's centre to the cross that it frames
_OFF_CROSS = (0.181, 0.16)  # from an unframed cross to the card's outline
_OVER_PLUS = (0.363, 0.28)  # from the +1 to the outline, inward
_PLUS_TO_HOLE = DOT_RADIUS + HOLE_RADIUS + 0.003
# On a partly hidden dot: the hole's offset at which it is still wholly inside the dot; its clearance from
# one, two or more covering cards that surely passes; and the clearance that surely fails.
_INSIDE_DOT = 0.06
_OFF_COVER = (0.247, 0.272, HOLE_RADIUS)
_UNDER_COVER = 0.22

_HOPELESS = 0.16  # a pose that needs a larger push cannot be eased
_EASING_STEPS = 12
_OUT_OF_REACH = _OFF_COVER[0] - _INSIDE_DOT - 0.001  # easing never reaches a dot this near a cover
_BEARINGS = [cmath.rect(HOLE_RADIUS, eighth * math.pi / 4) for eighth in range(8)]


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


def _crosses_about(table: Table, face: Face, centre: complex) -> list[Spot]:
    """On a large table, the crosses that a card could touch. Poses close together share one list."""
    side = max(face.width, face.height, 4) / 2
    middle = complex(centre.real // side + 0.5, centre.imag // side + 0.5) * side
    radius = math.ceil(half_diagonal(face) + side * math.sqrt(0.5) + _OFF_CROSS[0])
    found: list[Spot] | None = table.memo.get((middle, radius))
    if found is None:
        found = table.remembered((middle, radius), lambda: table.crosses_near(middle, radius))
    return found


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
    for cross in _crosses_about(table, face, centre) if table.large else table.crosses:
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


def _thinned(table: Table, dot: Spot) -> Spot:
    """A dot beside a pile of cards, with only the cover that comes nearest from each side."""

    def thin() -> Spot:
        nearest = (min(dot.covers, key=lambda card: card.distance(dot.at + step)) for step in _BEARINGS)
        return dot._replace(covers=tuple(dict.fromkeys(nearest)))

    return table.remembered(("thinned", dot.serial), thin) if len(dot.covers) > len(_BEARINGS) else dot


def _settle(
    table: Table, face: Face, marks: tuple[Spot, ...], centre: complex, turn: complex
) -> Placement | None:
    """The given pose if it is legal, or else a legal one close by with the holes on the same marks."""
    if table.large and any(len(mark.covers) > len(_BEARINGS) for mark in marks):
        found = _settle(table, face, tuple(_thinned(table, mark) for mark in marks), centre, turn)
        return Placement(found.pose, marks) if found and judge(table, face, found.pose).legal else None
    strains = _strains(table, face, marks, centre, turn)
    if not strains:
        return None if strains is None else Placement(_written(centre, turn), marks)
    if not any(strain.fatal for strain in strains):
        pose = _written(centre, turn)
        if judge(table, face, pose).legal:
            return Placement(pose, marks)
    if any(card.distance(mark.at) < _OUT_OF_REACH for mark in marks for card in mark.covers):
        return None
    middle, arms = shape(face)[:2]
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
    middle, arms = shape(face)[:2]
    pivot, turn = 0j, 0j
    for arm, mark in zip(arms, marks, strict=True):
        pivot += mark.at
        turn += arm.conjugate() * mark.at
    pivot /= len(marks)
    turn /= abs(turn)
    if len(marks) > 2:  # the least squares are the least that any pose can do
        squares = sum(abs(pivot + turn * arm - mark.at) ** 2 for arm, mark in zip(arms, marks, strict=True))
        if squares > len(marks) * SLACK**2:
            return None
    return _settle(table, face, marks, pivot - turn * middle, turn)


def pivoted(table: Table, face: Face, mark: Spot, angle: float) -> Placement | None:
    """A one-hole face on `mark` at that angle, if it is legal there."""
    turn = cmath.rect(1.0, math.radians(angle))
    return _settle(table, face, (mark,), mark.at - turn * face.holes[0].at, turn)


def _tried(table: Table, face: Face, marks: Way, angle: int) -> Placement | None:
    return pivoted(table, face, marks[0], angle) if len(marks) == 1 else _centred(table, face, marks)


def _needs_sieve(table: Table) -> bool:
    return table.large and not table.challenge


def count_tries(table: Table, face: Face) -> int:
    """How many poses the search would try. There are no more placements, and this is much quicker."""
    if _needs_sieve(table):
        return sum(batch.size for batch in Sieve(table, face).batches())
    return len(ways(table, face)) * len(angles(face))


def search(table: Table, face: Face) -> Iterator[Placement]:
    """The placements one by one, uncached: for a caller that may stop at the first."""
    if _needs_sieve(table):
        batches = Sieve(table, face).batches()
        tries = (_tried(table, face, *batch.way(i)) for batch in batches for i in range(batch.size))
    elif len(face.holes) == 1:
        tries = (pivoted(table, face, mark, angle) for (mark,) in ways(table, face) for angle in angles(face))
    else:
        tries = (_centred(table, face, marks) for marks in ways(table, face))
    return filter(None, tries)


def placements(table: Table, face: Face) -> tuple[Placement, ...]:
    """One legal pose for each distinct way of putting the holes on marks, in a fixed order."""
    return table.remembered(face, lambda: tuple(search(table, face)))


def placements_near(table: Table, face: Face, pose: Pose, radius: float) -> list[Placement]:
    """For a face with several holes: at least the placements with each mark that near its hole in `pose`."""
    patch = Patch(table.near(pose.centre, half_diagonal(face) + radius))
    found = patch.ways_near(face, [pose.place(hole.at) for hole in face.holes], radius)
    return [placement for marks in found if (placement := _centred(table, face, marks))]


def placements_through(table: Table, face: Face, hole: int, mark: Spot) -> list[Placement]:
    """For a face with several holes: the placements that have that hole on that mark."""
    found = ways_round(table, face, mark.at, math.ceil(shape(face).span + 0.5)) if len(face.holes) > 1 else ()
    return [p for marks in found if marks[hole].serial == mark.serial and (p := _centred(table, face, marks))]


def placements_on_top(table: Table, face: Face) -> Iterator[Placement]:
    """The placements about the card laid last, which are found without reading the whole table."""
    found = ways_round(table, face, table.cards[-1].centre, math.ceil(shape(face).reach))
    return filter(None, (_tried(table, face, marks, angle) for marks in found for angle in angles(face)))


def fits(table: Table, face: Face) -> bool:
    """Whether a face has a placement. The search stops at the first."""
    if not _needs_sieve(table):
        return any(search(table, face))
    return table.remembered(  # a face that fits nowhere has cost a whole search
        ("fits", stencil(face)), lambda: any(placements_on_top(table, face)) or any(search(table, face))
    )


def _drawn(items: list[T], rng: Rng) -> Iterator[T]:
    """Empties a list in an order drawn by lot."""
    while items:
        drawn = rng.below(len(items))
        items[drawn], items[-1] = items[-1], items[drawn]
        yield items.pop()


def _by_batches(table: Table, face: Face, chance: float, rng: Rng) -> Iterator[Placement]:
    sieve = Sieve(table, face)
    for batch in map(sieve.batch, _drawn(sieve.runs(), rng)):
        for number in _drawn(list(range(batch.size)), rng):
            if rng.chance(chance) and (found := _tried(table, face, *batch.way(number))):
                yield found


def by_lot(table: Table, faces: Sequence[Face], chance: float, rng: Rng) -> Iterator[tuple[int, Placement]]:
    """The placements seen by an eye that notices each with this chance, shuffled, with their faces' indices.

    The lots are drawn first and a pose is judged only when it is asked for, so the first few come cheaply.
    With a huge hand or a large table the eye goes face by face, and through one part of the table at a
    time, so that it never has to list every way.
    """
    if _needs_sieve(table):
        for index in _drawn(list(range(len(faces))), rng):
            if fits(table, faces[index]):
                yield from ((index, found) for found in _by_batches(table, faces[index], chance, rng))
        return
    indices, random = list(range(len(faces))), rng.random
    for group in [indices] if len(faces) <= MANY_FACES else ([index] for index in _drawn(indices, rng)):
        noticed: list[tuple[int, Way, int]] = []
        for index in group:
            turns = angles(faces[index])
            noticed += [
                (index, way, a) for way in ways(table, faces[index]) for a in turns if random() < chance
            ]
        for index, marks, angle in _drawn(noticed, rng):
            if found := _tried(table, faces[index], marks, angle):
                yield index, found


def spotted(table: Table, faces: Sequence[Face], chance: float, rng: Rng) -> tuple[int, Placement] | None:
    """One of the placements that such an eye notices, if it notices any."""
    return next(by_lot(table, faces, chance, rng), None)
