"""Where the held card is, what pins it, and whether it would be played there."""

import math

from game.dots.faces import Face, Pose
from game.dots.geometry import magnet, pinning, reach
from game.dots.geometry.heap import Spot, Table
from game.dots.geometry.judge import Verdict, judge
from game.dots.geometry.pinning import Pin

AS_IT_LIES = 3.0  # degrees: a card that fits within this needs no turning
_MEANT_RADIUS = 0.6  # cells from a hole, within which a mark is taken to be the one that was meant
_SAME_PLACE = 0.01  # cells


class Aim:
    def __init__(self, table: Table, face: Face, angle: float) -> None:
        self.table, self.face = table, face
        self.pose = Pose(0, 0, angle)
        self.pin: Pin | None = None
        self.within_reach: Pin | None = None  # what would pin the card if it were let go
        self.fit: Pose | None = None  # where it would be played
        self.verdict = Verdict((), (), None)
        self.fault: tuple[str, complex] | None = None  # why not, and where, once the card is let go
        self.turned = bool(angle)  # the player has turned it
        self.has_missed = False  # a second mark was refused for this pin
        self.gripped_hole = 0  # the one nearest to where the card was taken
        self._pointing_hole: int | None = None  # the one that last followed the pointer
        self.pinned_at = -math.inf
        self.glide_from = self.pose  # the pose that its picture is gliding from
        self.glide_since = -math.inf

    @property
    def leading_hole(self) -> int:
        """The hole that is pinned, or else the one that is likely to be."""
        return self.pin.hole if self.pin else self.gripped_hole

    @property
    def only_holes_match(self) -> bool:
        """Whether every hole is on its mark, and yet the card is not legal."""
        holes = self.verdict.holes
        return bool(holes) and all(hole.fits for hole in holes) and not self.verdict.legal

    def hole(self, index: int) -> complex:
        """Where one of the card's holes is on the table."""
        return self.pose.place(self.face.holes[index].at)

    def pin_at(self, point: complex) -> Pin | None:
        """The pin that a click there gives a loose card: by the hole that it was held by, if that suits."""
        mark = pinning.mark_at(self.table, point)
        holes = (self.gripped_hole, *range(len(self.face.holes)))
        suited = (
            hole for hole in holes if mark and pinning.serves(self.table, mark, self.face.holes[hole].letter)
        )
        return next((Pin(hole, mark) for hole in suited if mark), None)

    def _start_glide(self, now: float) -> None:
        self.glide_from = self.pose
        self.glide_since = now

    def carry(self, pose: Pose, pointer: complex) -> None:
        """The card is free, and held at `pointer`."""
        table, face = self.table, self.face
        self.pose, self.pin, self.fault = pose, None, None
        self.gripped_hole = pinning.nearest_hole(face, (pointer - pose.centre) / pose.turn)
        self.within_reach = pin = pinning.pin_for(table, face, pose, pointer)
        meant, self.verdict = magnet.aim(table, face, pose)
        self.fit = meant if self.verdict.legal else None
        # An unturned card that is held by a hole is about to be pinned: the magnet must not twist it to fit.
        by_a_hole = (
            pin and not self.turned and pin.hole == pinning.hole_at(face, (pointer - pose.centre) / pose.turn)
        )
        if pin and (by_a_hole or not self.fit):
            self.fit = pinning.settled(table, face, pin, pose.angle, AS_IT_LIES, 0)
            self.verdict = judge(table, face, self.fit or pinning.pinned_pose(face, pin, pose.angle))

    def drop(self, now: float) -> None:
        """The free card is let go: it fits, or is pinned, or lies loose with its fault."""
        if self.within_reach:
            self._start_glide(now)
            self._set_pin(self.within_reach, now)
            self.pose = self.fit or pinning.pinned_pose(self.face, self.within_reach, self.pose.angle)
        if not self.fit and (self.only_holes_match or not self.pin):
            self.fault = next(iter(self.verdict.faults), None)

    def _set_pin(self, pin: Pin, now: float) -> None:
        self.pin = pin
        self.pinned_at = now
        self.has_missed = False

    def _rest(self, pose: Pose) -> None:
        """The pinned card lies in a pose that the player has not chosen, and so cannot be played."""
        self.fit = self.fault = None
        if pose != self.pose:
            self.pose, self.verdict = pose, judge(self.table, self.face, pose)

    def pin_to(self, pin: Pin, now: float) -> None:
        """Pin the card, or move its pin. It keeps its angle, and waits for a second mark if it needs one."""
        self._start_glide(now)
        self._set_pin(pin, now)
        if len(self.face.holes) == 1:
            self.hang(pin, self.pose.angle)
        else:
            self._rest(pinning.pinned_pose(self.face, pin, self.pose.angle))

    def point_at(self, pointer: complex, now: float) -> None:
        """Turn the pinned card to the pointer, by the hole whose ring is nearest. It is never played so."""
        table, face, pin, angle = self.table, self.face, self.pin, self.pose.angle
        assert pin
        if len(face.holes) == 1 or abs(pointer - pin.mark.at) < pinning.PIN_REACH:
            return
        mark = pinning.mark_at(table, pointer)
        swung = pinning.swing(table, face, pin, angle, mark) if mark else None
        if mark and swung and swung.fault not in pinning.OUT_OF_REACH:  # just where a click would take it
            pose = swung.pose
            hole = pinning.nearest_hole(face, (mark.at - pose.centre) / pose.turn)
        else:
            ring = reach.nearest_ring(face, pin, angle, pointer, mark.letter if mark else "")
            hole = ring.hole
            pose = pinning.pinned_pose(face, pin, round(ring.angle_towards(pointer - pin.mark.at)))
        if hole != self._pointing_hole:
            self._pointing_hole = hole
            self._start_glide(now)
        self._rest(pose)

    def hang(self, pin: Pin, angle: float) -> None:
        """The card hangs on a pin at that angle, and would settle if it is nearly right."""
        self.pin, self.pose, self.fault = pin, pinning.pinned_pose(self.face, pin, angle), None
        self.fit = pinning.settled(self.table, self.face, pin, angle, magnet.TWIST)
        self.verdict = judge(self.table, self.face, self.fit or self.pose)

    def swing(self, mark: Spot, now: float, hole: int | None = None) -> None:
        """Swing the pinned card to a second mark. After a fault it has no `fit`, wherever it has got to."""
        assert self.pin
        pose, fault, at = pinning.swing(self.table, self.face, self.pin, self.pose.angle, mark, hole)
        self._start_glide(now)
        self.pose = pose
        self.fit, self.fault = (None, (fault, at)) if fault else (pose, None)
        self.has_missed |= bool(fault)
        self.verdict = judge(self.table, self.face, pose)

    def end_drag(self, hole: int | None, mark: Spot | None, now: float) -> None:
        """The pinned card was dragged round, perhaps by a `hole`, and let go, perhaps on a `mark`."""
        assert self.pin
        if mark and hole is not None:
            _pose, fault, at = pinning.swing(self.table, self.face, self.pin, self.pose.angle, mark, hole)
            if not fault:
                self.swing(mark, now, hole)
                return
            if fault in (pinning.TOO_FAR, pinning.TOO_NEAR) and not self.fit:
                self.fault = (fault, at)
                return
        if not self.fit:
            self.find_fault()

    def find_fault(self) -> None:
        """The pinned card is let go where it does not fit: find the reason nearest to what was meant."""
        assert self.pin
        table, face = self.table, self.face
        for index, hole in enumerate(face.holes):
            marks = [
                m
                for m in table.near(self.hole(index), _MEANT_RADIUS)
                if pinning.serves(table, m, hole.letter)
            ]
            if index != self.pin.hole and marks:
                mark = min(marks, key=lambda mark: abs(mark.at - self.hole(index)))
                _pose, fault, at = pinning.swing(table, face, self.pin, self.pose.angle, mark, index)
                if fault:
                    self.fault = (fault, at)
                    return
        self.fault = next(iter(self.verdict.faults), None)

    def update_table(self, table: Table) -> None:
        """Another card was laid, or taken back. The pin holds if its mark is still in play."""
        self.table, pin = table, self.pin
        marks = (
            [m for m in table.near(pin.mark.at, _SAME_PLACE) if m.serial == pin.mark.serial] if pin else []
        )
        if pin and marks and pinning.serves(table, marks[0], self.face.holes[pin.hole].letter):
            chosen = self.fit is not None
            self.hang(Pin(pin.hole, marks[0]), self.pose.angle)
            self.fit = self.fit if chosen else None
        else:
            self.carry(self.pose, self.pose.centre)
