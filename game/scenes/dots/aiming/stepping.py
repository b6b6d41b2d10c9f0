"""Pin and swing by keyboard: choose a hole, step it from dot to dot, pin it, and step to a second dot."""

from game.dots.geometry import pinning
from game.dots.geometry.heap import Spot
from game.dots.geometry.pinning import Pin
from game.scenes.dots.aiming.aim import Aim

_SIGHT = 25  # cells round the card, which on any usual table is all of it


def _next(marks: list[Spot], current: Spot | None, near: complex, direction: complex) -> Spot | None:
    """The next mark that way, round and round, so that either pair of arrows reaches every one."""

    def along(mark: Spot) -> tuple[float, float]:
        place = mark.at / direction
        return round(place.real, 2), round(place.imag, 2)

    if current is None:
        return min(marks, key=lambda mark: abs(mark.at - near), default=None)
    marks = sorted(marks, key=along)
    return next((mark for mark in marks if along(mark) > along(current)), marks[0] if marks else None)


class Stepping:
    def __init__(self, aim: Aim) -> None:
        self._aim = aim
        self.choosing = False  # the pin is still being moved
        self.second: Spot | None = None

    def _move_pin(self, hole: int, current: Spot | None, near: complex, direction: complex = 1) -> bool:
        aim = self._aim
        marks = [
            m
            for m in aim.table.near(near, _SIGHT)
            if pinning.serves(aim.table, m, aim.face.holes[hole].letter)
        ]
        if mark := _next(marks, current, near, direction):
            self.choosing, self.second = True, None
            aim.hang(Pin(hole, mark), aim.pose.angle)
        return bool(mark)

    def next_hole(self, step: int = 1) -> bool:
        """Hang the card by its next hole that has a mark to go on. False if none has."""
        aim, count = self._aim, len(self._aim.face.holes)
        first, near = (aim.pin.hole + step, aim.pin.mark.at) if aim.pin else (0, aim.pose.centre)
        return any(self._move_pin((first + i * step) % count, None, near) for i in range(count))

    def step(self, direction: complex, now: float) -> None:
        aim = self._aim
        if aim.pin is None:
            self.next_hole()
        elif self.choosing:
            self._move_pin(aim.pin.hole, aim.pin.mark, aim.pin.mark.at, direction)
        else:
            marks = list(pinning.second_marks(aim.table, aim.face, aim.pin))
            self.second = _next(marks, self.second, aim.pin.mark.at + direction, direction)
            if self.second:
                aim.swing(self.second, now)
