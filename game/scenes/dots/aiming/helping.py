"""The helping hand, for a card that is taken: where to pin it, and then which dot to click."""

from typing import NamedTuple

from game.dots.geometry.heap import Spot
from game.dots.geometry.placements import first_marks
from game.dots.geometry.reach import placements_from, working_marks
from game.scenes.dots.aiming.aim import Aim


class Marks(NamedTuple):
    """What the helping hand rings. Both are empty for a card that fits nowhere."""

    first: tuple[Spot, ...] = ()  # on which to pin the leading hole, unless the card has a good pin
    second: tuple[Spot, ...] = ()
    good_pin: bool = False


def marks_for(aim: Aim, *, pin_is_set: bool) -> Marks:
    """Every mark leads to a legal move, and every placement of the card has its leading hole on one."""
    table, face, pin = aim.table, aim.face, aim.pin
    if pin and pin_is_set and placements_from(table, face, pin):
        return Marks(second=tuple(working_marks(table, face, pin)), good_pin=True)
    return Marks(first=first_marks(table, face, aim.leading_hole))
