"""The picture of a card that is being aimed: see-through, with its verdicts, and its pin or its handle."""

from pygame import FRect

from game.dots.faces import Card, Pose, angle_between
from game.dots.geometry import pinning
from game.dots.moves import Move
from game.dots.rules import State
from game.scenes.dots import art
from game.scenes.dots.aiming.aim import Aim
from game.scenes.dots.aiming.stepping import Stepping
from game.scenes.dots.heap.tabletop import Tabletop
from game.scenes.table.stage import Stage
from game.ui.canvas import around, centre
from game.ui.controls import Control, Gui
from game.ui.i18n import _
from game.ui.painting.cache import cached
from game.ui.sprites import FLY, ease

_PRESSING = 0.2  # seconds for the pin to go in


def on_the_way(origin: Pose, goal: Pose, pivot: complex, share: float) -> Pose:
    """A card between two poses, turning about one of its own points."""
    angle = origin.angle + angle_between(origin.angle, goal.angle) * share
    at = (
        origin.place(pivot)
        + (goal.place(pivot) - origin.place(pivot)) * share
        - Pose(0, 0, angle).place(pivot)
    )
    return Pose(at.real, at.imag, angle % 360)


def explain(ui: Gui, top: Tabletop, aim: Aim, pose: Pose) -> None:
    """The judge's word on each hole, on each threatened cross and on the +1.

    A pin is progress, so while one holds or is within reach, what is not right yet is not marked wrong.
    """
    pin, verdict = aim.pin or aim.within_reach, aim.verdict
    strict, named = bool(aim.fault) or not aim.pin, aim.fault[1] if aim.fault else None
    for index, (hole, judged) in enumerate(zip(aim.face.holes, verdict.holes, strict=True)):
        wrong = judged.status == "wrong-colour"
        if aim.pin and index == aim.pin.hole:
            continue
        if judged.fits or (pin and index == pin.hole):
            top.badge(ui, pose.place(hole.at), True)
        elif (strict and wrong) or aim.fault or not pin:
            top.badge(ui, pose.place(hole.at), False, ringed=wrong)
    strict |= all(hole.fits for hole in verdict.holes)  # or their ticks would say that all is well
    for cross in verdict.hidden_crosses if strict else ():
        top.badge(ui, cross, False)
    if aim.table.challenge and (strict or verdict.uncovered is None):
        top.badge(ui, aim.table.challenge.at, verdict.uncovered is None)
    if named is not None:
        top.ring(ui, named, ui.theme.wrong, 0.5)


def _draw_handle(ui: Gui, top: Tabletop, aim: Aim) -> None:
    place, turn, theme = top.place(aim.face, aim.pose), aim.pose.turn, ui.theme
    edge = place.at - 1j * turn * place.height / 2
    knob, label = around(edge - 30j * turn, 40, 40).clamp(top.camera.board), _("Drag to turn the card")
    for share in (0.1, 0.35):
        ui.disc(edge + (centre(knob) - edge) * share, 2.5, theme.white)
    ui.add(Control("handle", label, knob, focusable=False, tip=label))
    ui.disc(centre(knob), 18, theme.accent, theme.white, 2.5)
    ui.icon("turn", centre(knob), 22, theme.white)


def draw(
    ui: Gui,
    stage: Stage[State, Move],
    top: Tabletop,
    card: Card,
    aim: Aim,
    keys: Stepping,
    *,
    over: bool,
    lying: bool,
) -> FRect:
    """Gives a place for the tick."""
    face, pin, camera, theme = aim.face, aim.pin, top.camera, ui.theme
    share = ease(ui.progress(aim.eased[1], FLY))
    pose = (
        aim.pose
        if share == 1 or not pin
        else on_the_way(aim.eased[0], aim.pose, face.holes[pin.hole].at, share)
    )
    if stage.grip and (tilt := stage.grip.tilt(ui)) and not aim.within_reach:
        pivot, turn = camera.to_table(stage.grip.pointer), Pose(0, 0, tilt).turn
        at = pivot + (pose.centre - pivot) * turn
        pose = Pose(at.real, at.imag, (pose.angle + tilt) % 360)
    if over and aim.fit and (not pin or abs(angle_between(pose.angle, aim.fit.angle)) > 0.5):
        top.halo(ui, face, aim.fit, theme.right)
    top.see_through(ui, face, pose)
    if pin and stage.helped and not keys.choosing:
        working = {mark.at for option in pinning.through(aim.table, face, pin) for mark in option.marks}
        for at in working - {pin.mark.at}:
            top.ring(ui, at, theme.fits, 0.5)
    if over and share == 1:
        explain(ui, top, aim, pose)
    if pin and keys.choosing:
        top.ring(ui, pin.mark.at, theme.focus)
    elif pin:
        above = (0.25 - 0.6j) * (1 - ui.progress(aim.pinned_at, _PRESSING) ** 2)
        ui.put(
            cached(art.pin, ui.px(camera.view.cell), theme.glow, theme.ink),
            camera.to_screen(pin.mark.at + above),
        )
    if keys.second:
        top.ring(ui, keys.second.at, theme.focus, 0.72)
    place = top.place(face, pose)
    stage.sprites.hold(card.id, place, art.look(face), camera.to_screen(pin.mark.at) if pin else None)
    width, height = (side * camera.view.cell for side in face.extent(pose.turn))
    if lying:
        area = around(place.at, width, height).clip(camera.board)
        ui.add(Control("parked", _("Your card"), area, focusable=False))
        if not pin:
            _draw_handle(ui, top, aim)
    # The tick goes on the side that is away from the heap, where it hides no dot.
    side = 1 if pose.x >= camera.view.middle.real else -1
    return around(place.at + side * (width / 2 + 30), 46, 46).clamp(camera.board)
