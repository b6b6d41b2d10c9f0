"""The magnet, which snaps a card that is nearly right onto the marks that its player aimed at."""

import cmath
import math
from functools import lru_cache

from game.dots.faces import CROSS, DOT_RADIUS, Face, Pose, angle_between
from game.dots.geometry.heap import Spot, Table
from game.dots.geometry.hole_layout import MAX_OFFSET, hole_layout
from game.dots.geometry.judge import NEAR, Verdict, judge
from game.dots.geometry.placements import Placement, one_hole_placement, placements_near

REACH = 0.35  # cells that the magnet may move a card
TWIST = 12.0  # degrees that it may turn a card

MISMATCH = 0.19  # cells by which the distance between two holes may differ from that between their dots
_ROUNDING_MARGIN = 0.01  # cells


def _targets(table: Table, colour: str, at: complex, radius: float) -> list[Spot]:
    return [spot for spot in table.near(at, radius) if spot.letter in (colour, CROSS)]


@lru_cache(maxsize=64)
def _search_radius(face: Face) -> float:
    """Return how far a hole can be from its mark, in a pose from which the magnet still finds that mark."""
    lever = max(
        max(abs(hole.at), abs(arm)) for hole, arm in zip(face.holes, hole_layout(face).arms, strict=True)
    )
    return REACH + math.radians(TWIST) * lever + 2 * MAX_OFFSET + _ROUNDING_MARGIN


def aimed_elsewhere(table: Table, holes: list[complex], placement: Placement) -> bool:
    """Return whether some hole lies on a different mark from the one that the placement gives it."""
    for at, mark in zip(holes, placement.marks, strict=True):
        own = min(abs(mark.at - at), DOT_RADIUS)
        if any(abs(spot.at - at) < own and spot.at != mark.at for spot in table.near(at, own)):
            return True
    return False


def attract(table: Table, face: Face, pose: Pose) -> Pose | None:
    """Return the legal pose that a card held in `pose` snaps to, or None if none is within reach."""
    holes = [pose.place(hole.at) for hole in face.holes]
    if len(holes) == 1:
        spots = _targets(table, face.holes[0].letter, holes[0], REACH)
        options = [p for spot in spots if (p := one_hole_placement(table, face, spot, pose.angle))]
    else:
        options = placements_near(table, face, pose, _search_radius(face))
    best, best_miss = None, float("inf")
    for option in options:
        if abs(angle_between(pose.angle, option.pose.angle)) > TWIST:
            continue
        misses = [mark.at - at for at, mark in zip(holes, option.marks, strict=True)]
        # A player may be watching the card or its holes: either being close is enough.
        if min(abs(sum(misses)) / len(misses), abs(option.pose.centre - pose.centre)) > REACH:
            continue
        miss = max(map(abs, misses))
        if miss < best_miss and not aimed_elsewhere(table, holes, option):
            best, best_miss = option.pose, miss
    return best


def _intended_pose(table: Table, face: Face, pose: Pose) -> Pose:
    """Return the pose with the holes centred on the marks nearest to them, legal or not."""
    near = []
    for hole in face.holes:
        at = pose.place(hole.at)
        close = [spot for spot in table.near(at, DOT_RADIUS) if abs(spot.at - at) < DOT_RADIUS]
        if close:
            spot = min(close, key=lambda spot: abs(spot.at - at))
            near.append((spot.letter not in (hole.letter, CROSS), abs(spot.at - at), hole.at, spot.at))
    if not near:
        return pose
    near.sort(key=lambda pair: pair[:2])
    (_, _, pin, mark), angle = near[0], pose.angle
    for _, _, other_pin, other_mark in near[1:]:
        if abs(abs(other_mark - mark) - abs(other_pin - pin)) < MISMATCH:
            fitted = math.degrees(cmath.phase((other_mark - mark) / (other_pin - pin)))
            if abs(angle_between(pose.angle, fitted)) <= TWIST:
                pin, mark, angle = (pin + other_pin) / 2, (mark + other_mark) / 2, fitted
                break
    return Pose.written(mark - Pose(0, 0, angle).place(pin), angle)


def aim(table: Table, face: Face, pose: Pose) -> tuple[Pose, Verdict]:
    """Return where a held card would land, and the judge's verdict there.

    A card that fits nowhere near is judged in the pose that its player intended, so that a refusal names the
    real problem, such as a cross, and not a small error of aim.
    """
    settled = attract(table, face, pose)
    if settled is None:
        if all(_targets(table, hole.letter, pose.place(hole.at), NEAR) for hole in face.holes):
            exact = Pose.written(pose.centre, pose.angle)  # the search can miss a barely legal pose
            if (verdict := judge(table, face, exact)).legal:
                return exact, verdict
        settled = _intended_pose(table, face, pose)
    return settled, judge(table, face, settled)
