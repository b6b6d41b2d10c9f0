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

TOO_FAR, TOO_NEAR, NO_SUCH_HOLE, DEAD_DOT = "too-far", "too-near", "no-such-hole", "dead-dot"


class Pin(NamedTuple):
    hole: int  # in the face's reading order
    mark: Spot


class Swing(NamedTuple):
    """Where a pinned card goes when a second mark is named."""

    pose: Pose
    fault: str = ""  # empty if the card fits; else one of the four above, or one of the judge's reasons
    at: complex = 0j  # where the fault is


def serves(table: Table, mark: Spot, colour: str) -> bool:
    """Whether a hole of that colour can lie on a mark."""
    return mark.letter == CROSS or (mark.letter == colour and is_live(table, mark))


def hung(face: Face, pin: Pin, angle: float) -> Pose:
    """The pose at that angle with the pinned hole on its mark."""
    centre = pin.mark.at - Pose(0, 0, angle).place(face.holes[pin.hole].at)
    return Pose(centre.real, centre.imag, angle % 360)


def hole_at(face: Face, local: complex) -> int | None:
    """The hole that a point of the card is on, or as good as."""
    index = min(range(len(face.holes)), key=lambda i: abs(face.holes[i].at - local))
    return index if abs(face.holes[index].at - local) < PIN_REACH - 0.05 else None


def mark_at(table: Table, point: complex) -> Spot | None:
    """The mark that a click names. A dead dot is named only if no live one is about as near."""
    marks = table.near(point, PIN_REACH)
    return min(marks, key=lambda m: abs(m.at - point) + 0.15 * (not serves(table, m, m.letter)), default=None)


def pin_for(table: Table, face: Face, pose: Pose, pointer: complex) -> Pin | None:
    """The pin of a card that is let go: of the holes that are near a mark, the one nearest the pointer.

    Who holds a card by a hole may be aiming the pointer, so for that hole either being near will do.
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
    """The placements that keep the pin."""
    return table.cached(
        (face, pin.hole, pin.mark.serial), lambda: placements_through(table, face, pin.hole, pin.mark)
    )


def settled(
    table: Table, face: Face, pin: Pin, angle: float, twist: float, reach: float = REACH
) -> Pose | None:
    """A pinned card's legal pose within `twist` degrees of this angle, or within `reach` at each hole."""
    if len(face.holes) == 1:
        found = one_hole_placement(table, face, pin.mark, angle)
        return found.pose if found else None
    holes = [hung(face, pin, angle).place(hole.at) for hole in face.holes]
    for option in sorted(through(table, face, pin), key=lambda p: abs(angle_between(angle, p.pose.angle))):
        near = all(abs(mark.at - at) <= reach for at, mark in zip(holes, option.marks, strict=True))
        if (near or abs(angle_between(angle, option.pose.angle)) <= twist) and not aimed_elsewhere(
            table, holes, option
        ):
            return option.pose
    return None


def second_marks(table: Table, face: Face, pin: Pin) -> Iterator[Spot]:
    """The marks round the pin that some other hole has the colour for, whether or not it gets there."""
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
        return Swing(hung(face, pin, angle), DEAD_DOT, mark.at)
    span = mark.at - pin.mark.at
    arms = [
        face.holes[i].at - face.holes[pin.hole].at
        for i in others
        if serves(table, mark, face.holes[i].letter)
    ]
    if not arms or not span:
        return Swing(hung(face, pin, angle), NO_SUCH_HOLE, mark.at)
    arm = min(arms, key=lambda arm: abs(abs(arm) - abs(span)))
    pose, spare = hung(face, pin, math.degrees(cmath.phase(span / arm))), abs(span) - abs(arm)
    if abs(spare) < MISMATCH:  # the two holes share the difference, so that the judge names the real trouble
        centre = pose.centre + span / abs(span) * spare / 2
        shared = Pose.written(centre, pose.angle)
        faults = judge(table, face, shared).faults
        if not faults:
            return Swing(shared)
        if elsewhere := [f for f in faults if min(abs(f[1] - mark.at), abs(f[1] - pin.mark.at)) > PIN_REACH]:
            return Swing(pose, *elsewhere[0])
    return Swing(pose, TOO_FAR if spare > 0 else TOO_NEAR, mark.at)
