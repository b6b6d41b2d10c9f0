"""The judge, which decides with Shapely whether a card is legal in a pose. Lengths are in cells."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.dots.faces import CORNER_RADIUS, CROSS, CROSS_RADIUS, DOT_RADIUS, HOLE_RADIUS, Face, Pose
from game.dots.geometry.heap import Spot, Table, half_diagonal

THRESHOLD = 0.95
# Saved games depend on this number. Each circle is a polygon that turns with its own card, so that
# moving or turning the whole table changes no verdict.
SEGMENTS = 64

FILLED, FRAMES = "filled", "frames"

_CIRCLE = np.exp(2j * np.pi * np.arange(SEGMENTS) / SEGMENTS)
# A hole further than this from a mark cannot hold 95% of it, nor lie 95% on it.
NEAR = 0.2
_DIRECTIONS = [complex(direction) for direction in _CIRCLE[:: SEGMENTS // 8]]
# The search for the best place of a hole on a partly hidden dot.
_FIRST_STEP, _LAST_STEP = 0.03, 0.002
_MAX_GAIN_PER_CELL = 3  # the share of a hole that lies on the dot grows no faster as the hole moves
_OUTLINE_MARGIN = 0.01  # more than a polygon differs from the true outline
_WHOLLY_ON = 0.05  # an opening so near the centre of a whole dot lies inside it, with 0.009 to spare


class HoleVerdict(NamedTuple):
    at: complex
    colour: str
    status: str  # FILLED, FRAMES, or the reason for a refusal

    @property
    def fits(self) -> bool:
        return self.status in (FILLED, FRAMES)


class Verdict(NamedTuple):
    holes: tuple[HoleVerdict, ...]
    hidden_crosses: tuple[complex, ...]
    uncovered: complex | None  # where the +1 is, if the card leaves it in sight

    @property
    def faults(self) -> list[tuple[str, complex]]:
        """Each broken rule, as its reason code and its place on the table."""
        faults = [(hole.status, hole.at) for hole in self.holes if not hole.fits]
        faults += [("cross-hidden", at) for at in self.hidden_crosses]
        if self.uncovered is not None:
            faults.append(("challenge-uncovered", self.uncovered))
        return faults

    @property
    def legal(self) -> bool:
        return not self.faults

    @property
    def framing(self) -> tuple[bool, ...]:
        return tuple(hole.status == FRAMES for hole in self.holes)


def _polygon(points: NDArray[np.complex128]) -> BaseGeometry:
    return shapely.Polygon(points.view(np.float64).reshape(-1, 2))


def _disc(at: complex, radius: float, turn: complex) -> BaseGeometry:
    return _polygon(_CIRCLE * (radius * turn) + at)


@lru_cache(maxsize=64)
def _outline_points(width: int, height: int) -> NDArray[np.complex128]:
    x, y = width / 2 - CORNER_RADIUS, height / 2 - CORNER_RADIUS
    arc = _CIRCLE[: SEGMENTS // 4 + 1] * CORNER_RADIUS
    corners = (complex(x, y), complex(-x, y), complex(-x, -y), complex(x, -y))
    return np.concatenate([arc * 1j**quarter + corner for quarter, corner in enumerate(corners)])


def _outline(face: Face, centre: complex, turn: complex) -> BaseGeometry:
    return _polygon(_outline_points(face.width, face.height) * turn + centre)


def _visible(table: Table, dot: Spot) -> BaseGeometry:
    def cut() -> BaseGeometry:
        part = _disc(dot.at, DOT_RADIUS, dot.turn)
        for card in dot.covers:
            part = part.difference(_outline(card.face, card.centre, card.turn))
        return part

    return table.cached(("visible", dot.serial), cut) if dot.covers else cut()


def _share(shape: BaseGeometry, other: BaseGeometry) -> float:
    return shape.intersection(other).area / shape.area


def _fills(table: Table, dot: Spot, at: complex, turn: complex) -> bool:
    if not dot.covers and abs(dot.at - at) < _WHOLLY_ON:
        return True
    return _share(_disc(at, HOLE_RADIUS, turn), _visible(table, dot)) >= THRESHOLD


def _hole_status(table: Table, marks: list[Spot], at: complex, colour: str, turn: complex) -> str:
    close = [mark for mark in marks if abs(mark.at - at) < NEAR]
    for cross in close:
        if cross.letter == CROSS:
            opening = _disc(at, HOLE_RADIUS, turn)
            if _share(_disc(cross.at, CROSS_RADIUS, cross.turn), opening) >= THRESHOLD:
                return FRAMES
    for dot in close:
        if dot.letter != CROSS and _fills(table, dot, at, turn):
            return FILLED if dot.letter == colour else "wrong-colour"
    return "bare-table" if table.is_bare(at) else "no-dot"


def _under_solid(spot: Spot, radius: float, face: Face, centre: complex, turn: complex) -> float:
    """Return the share of a mark's disc that lies under the solid part of a card."""
    local = (spot.at - centre) * turn.conjugate()
    if face.distance(local) > radius + _OUTLINE_MARGIN:
        return 0.0
    disc = _disc(spot.at, radius, spot.turn)
    share = _share(disc, _outline(face, centre, turn))
    for hole in face.holes:  # openings lie inside the outline, and apart from each other
        if abs(hole.at - local) < radius + HOLE_RADIUS:
            share -= _share(disc, _disc(centre + turn * hole.at, HOLE_RADIUS, turn))
    return share


def judge(table: Table, face: Face, pose: Pose) -> Verdict:
    """Return the verdict on each hole, each cross and the +1, for `face` laid in `pose`."""
    centre, turn = pose.centre, pose.turn
    places = [(centre + turn * hole.at, hole.letter) for hole in face.holes]
    marks = table.near(centre, half_diagonal(face) + CROSS_RADIUS)
    holes = tuple(
        HoleVerdict(at, colour, _hole_status(table, marks, at, colour, turn)) for at, colour in places
    )
    hidden = tuple(
        cross.at
        for cross in marks
        if cross.letter == CROSS and 1 - _under_solid(cross, CROSS_RADIUS, face, centre, turn) < THRESHOLD
    )
    plus = table.challenge
    uncovered = plus.at if plus and _under_solid(plus, DOT_RADIUS, face, centre, turn) < THRESHOLD else None
    return Verdict(holes, hidden, uncovered)


def _is_live(table: Table, dot: Spot) -> bool:
    gap = min(card.distance(dot.at) for card in dot.covers)
    if gap >= HOLE_RADIUS:
        return True
    visible = _visible(table, dot)

    def share(at: complex) -> float:
        return _share(_disc(at, HOLE_RADIUS, dot.turn), visible)

    # Hill-climb to the hole's best place, from the middle of what is left of the dot.
    best = complex(visible.centroid.x, visible.centroid.y)
    best_share = share(best)
    step = _FIRST_STEP
    while step > _LAST_STEP and best_share < THRESHOLD < best_share + _MAX_GAIN_PER_CELL * step:
        neighbours = {at: share(at) for at in (best + step * direction for direction in _DIRECTIONS)}
        neighbour = max(neighbours, key=neighbours.__getitem__)
        if neighbours[neighbour] > best_share:
            best, best_share = neighbour, neighbours[neighbour]
        else:
            step /= 2
    return best_share >= THRESHOLD


def is_live(table: Table, dot: Spot) -> bool:
    """Return whether enough of a dot is visible to fill a hole."""
    return not dot.covers or table.cached(("live", dot.serial), lambda: _is_live(table, dot))
