"""Showing a move of Dots that is not made yet: a hint's, a lesson's, or the one that a robot is aiming."""

from functools import partial
from typing import NamedTuple

from game.dots.faces import Card, Face, Pose, angle_between
from game.dots.geometry import pinning
from game.dots.geometry.heap import Table
from game.dots.geometry.pinning import Pin
from game.scenes.dots.aiming.aim import Aim
from game.scenes.dots.aiming.held import on_the_way
from game.scenes.dots.heap.tabletop import Tabletop
from game.scenes.table.pointing import Stroke
from game.ui.canvas import around
from game.ui.controls import Gui
from game.ui.sprites import Place


class Plan(NamedTuple):
    """How to get a card to a pose: which hole to pin where, and the mark to name next."""

    face: Face
    pose: Pose
    pin: Pin
    second: complex | None  # None if the card fits as soon as it is pinned
    pinned: bool  # that much is done


def plan(table: Table, card: Card, pose: Pose, angle: float, aim: Aim | None) -> Plan | None:
    """For a card that is now at that angle, or that `aim` has on the table."""
    face = card.up
    pins = [
        Pin(i, mark)
        for i, hole in enumerate(face.holes)
        if (mark := pinning.mark_at(table, pose.place(hole.at)))
    ]
    if not pins:
        return None
    angle = aim.pose.angle if aim else angle
    held = next(
        (p for p in pins if aim and aim.pin and (p.hole, p.mark.at) == (aim.pin.hole, aim.pin.mark.at)), None
    )
    # A hole from which the card would fit elsewhere at once is no good to begin with.
    pin = held or next((p for p in pins if not pinning.settled(table, face, p, angle, 3, 0)), pins[0])
    square = abs(angle_between(angle, pose.angle)) <= 3 and not held
    second = None if square else next((p.mark.at for p in pins if p is not pin), None)
    return Plan(face, pose, pin, second, bool(held))


def number_marks(ui: Gui, top: Tabletop, shown: Plan) -> None:
    """Rings on the marks that the holes go on, with 1 and 2 on those to name."""
    for hole in shown.face.holes:
        top.ring(ui, shown.pose.place(hole.at), ui.theme.glow, 0.52)
    for number, at in enumerate((shown.pin.mark.at, shown.second), 1):
        if at is not None and not (number == 1 and shown.pinned):
            point = top.camera.to_screen(at - 0.45 - 0.45j)
            ui.disc(point, 12, ui.theme.glow, ui.theme.ink, 2)
            ui.text(str(number), around(point, 22, 22), 17, ui.theme.ink, title=True)


def strokes(top: Tabletop, shown: Plan, source: Place) -> list[Stroke]:
    """The gestures of a plan, for a card that now lies at `source`."""
    camera, face, hole = top.camera, shown.face, shown.face.holes[shown.pin.hole].at
    grip = source.at + Pose(0, 0, source.angle).place(hole) * source.height / face.height
    start = camera.to_table(grip) - Pose(0, 0, source.angle).place(hole)
    hung = pinning.hung(face, shown.pin, source.angle)

    def ghost(origin: Pose, goal: Pose, early: bool, ui: Gui, share: float) -> None:
        if share or early:
            top.see_through(ui, face, on_the_way(origin, goal, hole, share), 230, slot="ghost")

    carry = partial(ghost, Pose(start.real, start.imag, source.angle), hung, False)
    found = [] if shown.pinned else [Stroke(grip, camera.to_screen(shown.pin.mark.at), carry)]
    if shown.second is not None:
        at = camera.to_screen(shown.second)
        found.append(Stroke(at, at, partial(ghost, hung, shown.pose, not shown.pinned)))
    return found
