"""Showing a move of Dots that is not made yet: a hint's, a lesson's, or the one that a robot is aiming."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.dots.faces import Card, Face, Pose, angle_between
from game.dots.geometry import pinning
from game.dots.geometry.heap import Table
from game.dots.geometry.pinning import Pin
from game.dots.moves import Move
from game.scenes.dots import art
from game.scenes.dots.aiming.aim import AS_IT_LIES, Aim
from game.scenes.dots.aiming.held import on_the_way
from game.scenes.dots.cards import DotsContext
from game.scenes.dots.heap.tabletop import Tabletop
from game.scenes.table.pointing import Stroke
from game.scenes.table.view import RobotAim
from game.ui.controls import Control, Gui
from game.ui.i18n import _
from game.ui.rects import around, centre
from game.ui.sprites import Place, ease

_ARRIVING = 0.45  # seconds for a robot's card to come from its seat
_NUMBER_OFFSET = -0.45 - 0.45j  # cells, from its mark
_LINK_GAP, _LINK_SPACING = 0.4, 0.2  # cells: from a mark to the first dot of a line, and between its dots


class Plan(NamedTuple):
    """How to get a card to a pose: which hole to pin where, and the mark to name next."""

    card: Card
    pose: Pose
    pin: Pin
    second: complex | None  # None if the card fits as soon as it is pinned
    pinned: bool  # the player has set that pin already


def plan(table: Table, card: Card, pose: Pose, angle: float, aim: Aim | None) -> Plan | None:
    """For a card that is now at that angle, or that `aim` has on the table. None if no hole is on a mark."""
    face = card.up
    marks = [pinning.mark_at(table, pose.place(hole.at)) for hole in face.holes]
    pins = [Pin(hole, mark) for hole, mark in enumerate(marks) if mark]
    if not pins:
        return None
    angle = aim.pose.angle if aim else angle
    placed = aim.pin if aim else None
    kept = next(
        (pin for pin in pins if placed and (pin.hole, pin.mark.at) == (placed.hole, placed.mark.at)), None
    )
    # A hole from which the card would fit elsewhere at once is no good to begin with.
    usable = (pin for pin in pins if not pinning.settled(table, face, pin, angle, AS_IT_LIES, 0))
    moved = next((pin for pin in pins if placed and pin.hole == placed.hole), None)
    first = kept or moved or next(usable, pins[0])
    one_gesture = not placed and abs(angle_between(angle, pose.angle)) <= AS_IT_LIES
    second = None if one_gesture else next((pin.mark.at for pin in pins if pin is not first), None)
    return Plan(card, pose, first, second, pinned=kept is not None)


def hole_centres(face: Face, place: Place) -> list[complex]:
    """Where the holes of a card are on the screen."""
    size_and_turn = Pose(0, 0, place.angle).turn * place.height / face.height
    return [place.at + size_and_turn * hole.at for hole in face.holes]


def _number(ui: Gui, point: complex, number: int) -> None:
    ui.disc(point, 12, ui.theme.glow, ui.theme.ink, 2)
    ui.text(str(number), around(point, 22, 22), 17, ui.theme.ink, title=True)


def _link(ui: Gui, points: Sequence[complex], cell: float) -> None:
    """A dotted line from the first of some holes or dots to each other, which shows their distance."""
    for end in points[1:]:
        way = end - points[0]
        ends = _LINK_GAP * cell / abs(way)
        steps = max(1, round((abs(way) / cell - 2 * _LINK_GAP) / _LINK_SPACING))
        for step in range(steps + 1 if ends < 0.5 else 0):
            share = ends + (1 - 2 * ends) * step / steps
            ui.disc(points[0] + way * share, max(2.5, cell * 0.07), ui.theme.glow, ui.theme.ink, 1)


def link_holes(ui: Gui, context: DotsContext, card: Card) -> None:
    """Link the holes of a card in the hand: this is what to look for on the table."""
    place = context.hand_places.get(card.id)
    if place and context.held != card and not context.backs_shown:
        _link(ui, hole_centres(card.up, place), place.height / card.up.height)


def _draw_outline(ui: Gui, context: DotsContext, tabletop: Tabletop, shown: Plan) -> None:
    """The outline of a whole hint, which plays it when it is clicked."""
    face, pose = shown.card.up, shown.pose
    if context.grip and shown.second is not None:  # the card itself is there to look at
        return
    tabletop.halo(ui, face, pose, ui.theme.glow)
    if context.view.my_move and not context.grip:
        area = tabletop.bounds(face, pose).clip(context.layout.board)
        ui.add(Control("ghost", _("Play this card"), area, context.play_hinted_move, focusable=False))
        if ui.hovered("ghost") or not ui.speed:
            tabletop.see_through(ui, face, pose, opacity=220)


def draw_hint(ui: Gui, context: DotsContext, tabletop: Tabletop, shown: Plan, *, whole: bool) -> None:
    """A 1 on the mark to pin, and a ring on the hole to take the card by. A `whole` hint marks the rest."""
    if whole and not context.view.lesson:
        _draw_outline(ui, context, tabletop, shown)
    holes = (
        shown.pose.place(hole.at) for index, hole in enumerate(shown.card.up.holes) if index != shown.pin.hole
    )
    marked = [shown.pin.mark.at, *(holes if whole else ())]
    _link(ui, [tabletop.camera.to_screen(at) for at in marked], tabletop.camera.viewport.cell)
    for at in marked:
        tabletop.ring(ui, at, ui.theme.glow, 0.52)
    if not shown.pinned:
        _number(ui, tabletop.camera.to_screen(shown.pin.mark.at + _NUMBER_OFFSET), 1)
    if whole and shown.second is not None:
        _number(ui, tabletop.camera.to_screen(shown.second + _NUMBER_OFFSET), 2)
    face, place = shown.card.up, context.hand_places.get(shown.card.id)
    if place and not context.grip and not context.backs_shown:
        hole = hole_centres(face, place)[shown.pin.hole]
        ui.disc(hole, place.height / face.height * 0.5, None, ui.theme.glow, 4)


def draw_robot_aim(ui: Gui, context: DotsContext, tabletop: Tabletop, aim: RobotAim[Move, Card]) -> None:
    """A robot's card comes from its seat, see-through, and then its holes get their ticks."""
    assert aim.card.card and context.view.to_act is not None
    face, goal = aim.card.card.up, aim.move.pose
    start = tabletop.camera.to_table(centre(context.layout.seats[context.view.to_act]))
    share = ease(ui.progress(aim.since, _ARRIVING))
    here = on_the_way(Pose(start.real, start.imag), goal, 0j, share)
    tabletop.see_through(ui, face, here, turning=share < 1)
    context.sprites.note(ui, aim.card.key, tabletop.place(face, here), art.look(face))
    if share == 1:
        for hole in face.holes:
            tabletop.badge(ui, goal.place(hole.at), good=True)


def strokes(tabletop: Tabletop, shown: Plan, source: Place) -> list[Stroke]:
    """The gestures of a plan, for a card that now lies at `source`."""
    camera, face = tabletop.camera, shown.card.up
    hole = face.holes[shown.pin.hole].at
    grip = hole_centres(face, source)[shown.pin.hole]
    start = camera.to_table(grip) - Pose(0, 0, source.angle).place(hole)
    pinned = pinning.pinned_pose(face, shown.pin, source.angle)

    def ghost(origin: Pose, goal: Pose, ui: Gui, share: float, *, before_it_moves: bool) -> None:
        if share or before_it_moves:
            turning = origin.angle != goal.angle and 0 < share < 1
            tabletop.see_through(
                ui, face, on_the_way(origin, goal, hole, share), opacity=230, turning=turning
            )

    found = []
    if not shown.pinned:
        carry = partial(ghost, Pose(start.real, start.imag, source.angle), pinned, before_it_moves=False)
        found.append(Stroke(grip, camera.to_screen(shown.pin.mark.at), carry))
    if shown.second is not None:
        at = camera.to_screen(shown.second)
        found.append(Stroke(at, at, partial(ghost, pinned, shown.pose, before_it_moves=not shown.pinned)))
    return found
