"""Pin and swing: a player names a mark for one hole, then a mark for another, and the card follows.

Nothing here picks a placement for them: a card only ever settles on marks that its player aimed at.
"""

import cmath
import math
from collections.abc import Iterator
from typing import NamedTuple

from game.dots.faces import CROSS, Face, Pose, angle_between
from game.dots.geometry.heap import Spot, Table
from game.dots.geometry.hole_layout import hole_layout
from game.dots.geometry.judge import is_live, judge
from game.dots.geometry.magnet import MISMATCH, REACH, aimed_elsewhere
from game.dots.geometry.placements import Placement, one_hole_placement, placements_through

PIN_REACH = 0.5  # cells, from a hole or the pointer to the mark that is meant

_GRIP_RADIUS = PIN_REACH - 0.05  # cells; a point this near a hole's centre counts as on the hole
_HIDDEN_DOT_PENALTY = 0.15  # cells added to the distance of a dot that is too hidden to fill a hole

TOO_FAR, TOO_NEAR, NO_SUCH_HOLE, DEAD_DOT = "too-far", "too-near", "no-such-hole", "dead-dot"
OUT_OF_REACH = (TOO_FAR, TOO_NEAR, NO_SUCH_HOLE, DEAD_DOT)  # the faults after which no hole is on the mark


class Pin(NamedTuple):
    hole: int  # in the face's reading order
    mark: Spot


class Swing(NamedTuple):
    """Where a pinned card goes when a second mark is named."""

    pose: Pose
    fault: str = ""  # empty if the card fits; else one of `OUT_OF_REACH`, or one of the judge's reasons
    at: complex = 0j  # where the fault is


def serves(table: Table, mark: Spot, colour: str) -> bool:
    """Return whether a hole of that colour can lie on a mark."""
    return mark.letter == CROSS or (mark.letter == colour and is_live(table, mark))


def pinned_pose(face: Face, pin: Pin, angle: float) -> Pose:
    """Return the pose at that angle with the pinned hole on its mark."""
    centre = pin.mark.at - Pose(0, 0, angle).place(face.holes[pin.hole].at)
    return Pose(centre.real, centre.imag, angle % 360)


def nearest_hole(face: Face, local: complex) -> int:
    """Return the index of the hole that is nearest to a point given from the card's centre."""
    return min(range(len(face.holes)), key=lambda index: abs(face.holes[index].at - local))


def hole_at(face: Face, local: complex) -> int | None:
    """Return the index of the hole at or near a point given from the card's centre, or None."""
    index = nearest_hole(face, local)
    return index if abs(face.holes[index].at - local) < _GRIP_RADIUS else None


def mark_at(table: Table, point: complex) -> Spot | None:
    """Return the mark that a click selects. A mostly hidden dot loses to a usable one about as near."""

    def distance(mark: Spot) -> float:
        penalty = 0 if serves(table, mark, mark.letter) else _HIDDEN_DOT_PENALTY
        return abs(mark.at - point) + penalty

    return min(table.near(point, PIN_REACH), key=distance, default=None)


def pin_for(table: Table, face: Face, pose: Pose, pointer: complex) -> Pin | None:
    """Return the pin for a dropped card: of the holes near a suitable mark, the one nearest the pointer.

    A player who holds a card by a hole may be aiming with the pointer, so for that hole a mark near the
    pointer counts too.
    """
    places = [pose.place(hole.at) for hole in face.holes]
    gripped = hole_at(face, (pointer - pose.centre) / pose.turn)
    for index in sorted(range(len(places)), key=lambda i: abs(places[i] - pointer)):
        aims = (places[index], pointer) if index == gripped else (places[index],)
        marks = [
            m for at in aims for m in table.near(at, PIN_REACH) if serves(table, m, face.holes[index].letter)
        ]
        if marks:
            return Pin(index, min(marks, key=lambda mark: sum(abs(mark.at - at) for at in aims)))
    return None


def through(table: Table, face: Face, pin: Pin) -> list[Placement]:
    """Return the placements that keep the pin."""
    return table.cached(
        (face, pin.hole, pin.mark.serial), lambda: placements_through(table, face, pin.hole, pin.mark)
    )


def settled(
    table: Table, face: Face, pin: Pin, angle: float, twist: float, reach: float = REACH
) -> Pose | None:
    """Return a pinned card's legal pose within `twist` degrees, or within `reach` at each hole, or None."""
    if len(face.holes) == 1:
        found = one_hole_placement(table, face, pin.mark, angle)
        return found.pose if found else None
    holes = [pinned_pose(face, pin, angle).place(hole.at) for hole in face.holes]
    for option in sorted(through(table, face, pin), key=lambda p: abs(angle_between(angle, p.pose.angle))):
        near = all(abs(mark.at - at) <= reach for at, mark in zip(holes, option.marks, strict=True))
        if (near or abs(angle_between(angle, option.pose.angle)) <= twist) and not aimed_elsewhere(
            table, holes, option
        ):
            return option.pose
    return None


def second_marks(table: Table, face: Face, pin: Pin) -> Iterator[Spot]:
    """Yield the marks near the pin whose colour suits another hole, even if that hole cannot reach them."""
    colours = {hole.letter for i, hole in enumerate(face.holes) if i != pin.hole}
    for mark in table.near(pin.mark.at, hole_layout(face).span + 1):
        if mark.serial != pin.mark.serial and any(serves(table, mark, colour) for colour in colours):
            yield mark


def swing(table: Table, face: Face, pin: Pin, angle: float, mark: Spot, hole: int | None = None) -> Swing:
    """Turn a pinned card to put a hole on `mark`: that `hole`, or else any that has the colour for it."""
    others = [i for i in range(len(face.holes)) if i != pin.hole and hole in (None, i)]
    fitting = [
        p.pose for p in through(table, face, pin) if any(p.marks[i].serial == mark.serial for i in others)
    ]
    if fitting:
        return Swing(min(fitting, key=lambda pose: abs(angle_between(angle, pose.angle))))
    if not serves(table, mark, mark.letter):
        return Swing(pinned_pose(face, pin, angle), DEAD_DOT, mark.at)
    span = mark.at - pin.mark.at
    arms = [
        face.holes[i].at - face.holes[pin.hole].at
        for i in others
        if serves(table, mark, face.holes[i].letter)
    ]
    if not arms or not span:
        return Swing(pinned_pose(face, pin, angle), NO_SUCH_HOLE, mark.at)
    arm = min(arms, key=lambda arm: abs(abs(arm) - abs(span)))
    pose = pinned_pose(face, pin, math.degrees(cmath.phase(span / arm)))
    excess = abs(span) - abs(arm)
    if abs(excess) < MISMATCH:  # the two holes share the difference, so that the judge names the real problem
        centre = pose.centre + span / abs(span) * excess / 2
        shared = Pose.written(centre, pose.angle)
        faults = judge(table, face, shared).faults
        if not faults:
            return Swing(shared)
        if elsewhere := [f for f in faults if min(abs(f[1] - mark.at), abs(f[1] - pin.mark.at)) > PIN_REACH]:
            return Swing(pose, *elsewhere[0])
    return Swing(pose, TOO_FAR if excess > 0 else TOO_NEAR, mark.at)
