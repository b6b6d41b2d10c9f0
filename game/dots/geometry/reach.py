"""How far the other holes of a pinned card reach, where it points, and the marks that work from its pin."""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple

from game.dots.faces import Face, angle_between
from game.dots.geometry import pinning
from game.dots.geometry.heap import Spot, Table
from game.dots.geometry.hole_layout import angles
from game.dots.geometry.magnet import MISMATCH
from game.dots.geometry.pinning import Pin
from game.dots.geometry.placements import Placement, one_hole_placement


class Ring(NamedTuple):
    """The circle on which a hole travels round the pin."""

    hole: int
    colour: str
    arm: complex  # from the pinned hole to this one, on the upright card

    @property
    def radius(self) -> float:
        return round(abs(self.arm), 6)  # so that equal arms in different directions compare equal

    def angle_towards(self, direction: complex) -> float:
        """Return the card's angle at which this hole lies in that direction from the pin."""
        return math.degrees(cmath.phase(direction / self.arm)) % 360


def rings(face: Face, pinned_hole: int) -> tuple[Ring, ...]:
    pinned = face.holes[pinned_hole].at
    return tuple(
        Ring(index, hole.letter, hole.at - pinned)
        for index, hole in enumerate(face.holes)
        if index != pinned_hole
    )


def marks_on_ring(table: Table, middle: complex, radius: float, colours: Sequence[str]) -> list[Spot]:
    """Return the marks at that distance from a point, on which a hole of one of these colours can lie."""

    def find() -> list[Spot]:
        ring = (m for m in table.near(middle, radius + MISMATCH) if abs(m.at - middle) > radius - MISMATCH)
        return [mark for mark in ring if any(pinning.serves(table, mark, colour) for colour in colours)]

    return table.cached(("ring", middle, radius, *colours), find)


def nearest_ring(face: Face, pin: Pin, angle: float, point: complex, colour: str) -> Ring:
    """Return the ring nearest to a point. Of equal ones, that of this colour, and then the least turn."""
    direction = point - pin.mark.at

    def rank(ring: Ring) -> tuple[float, bool, float]:
        turn = abs(angle_between(angle, ring.angle_towards(direction)))
        return abs(ring.radius - abs(direction)), ring.colour != colour, turn

    return min(rings(face, pin.hole), key=rank)


def moves_the_pin(table: Table, face: Face, pin: Pin, mark: Spot) -> bool:
    """Return whether naming a mark moves the pin there: it has the pinned hole's colour, and no other's."""
    colour = face.holes[pin.hole].letter
    shared = any(ring.colour == colour for ring in rings(face, pin.hole))
    return mark.letter == colour and not shared and pinning.serves(table, mark, colour)


def placements_from(table: Table, face: Face, pin: Pin) -> list[Placement]:
    """Return the placements that keep a pin. A face with one hole has one for each listed angle that fits."""
    if len(face.holes) > 1:
        return pinning.through(table, face, pin)

    def turning() -> list[Placement]:
        return [
            found for angle in angles(face) if (found := one_hole_placement(table, face, pin.mark, angle))
        ]

    return table.cached(("turning", face, pin.mark.serial), turning)


def working_marks(table: Table, face: Face, pin: Pin) -> list[Spot]:
    """Return the marks that lay a pinned card when they are named second."""
    marks = (mark for placement in placements_from(table, face, pin) for mark in placement.marks)
    return list({mark.serial: mark for mark in marks if mark.serial != pin.mark.serial}.values())
