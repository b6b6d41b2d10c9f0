"""The picture of a card that is being aimed: see-through, with its verdicts, and its pin or its handle."""

from typing import NamedTuple

from game.dots.faces import Pose, angle_between
from game.scenes.dots import art
from game.scenes.dots.aiming.aim import Aim
from game.scenes.dots.aiming.stepping import Stepping
from game.scenes.dots.heap.camera import Camera
from game.scenes.dots.heap.tabletop import Tabletop
from game.scenes.table.grip import Grip
from game.ui.controls import Control, Gui
from game.ui.i18n import _
from game.ui.painting.cache import cached
from game.ui.rects import around, centre
from game.ui.sprites import FLY, ease

_PRESSING = 0.2  # seconds for the pin to go in
_PIN_START = 0.25 - 0.6j  # cells from its mark
_SAME_ANGLE = 0.5  # degrees


class ShownPose(NamedTuple):
    """The held card as one frame shows it."""

    pose: Pose
    arrived: bool  # it is not gliding to the aim's pose
    turning: bool  # its angle has changed in the last moments


def on_the_way(origin: Pose, goal: Pose, pivot: complex, share: float) -> Pose:
    """A card between two poses, turning about one of its own points."""
    angle = origin.angle + angle_between(origin.angle, goal.angle) * share
    pivot_at = origin.place(pivot) + (goal.place(pivot) - origin.place(pivot)) * share
    at = pivot_at - Pose(0, 0, angle).place(pivot)
    return Pose(at.real, at.imag, angle % 360)


def animated_pose(ui: Gui, camera: Camera, aim: Aim, grip: Grip) -> tuple[Pose, bool]:
    """The aim's pose with its glide and its tilt; and whether the glide is over."""
    pose, glided = aim.pose, ease(ui.progress(aim.glide_since, FLY))
    if aim.pin and glided < 1:
        pose = on_the_way(aim.glide_from, pose, aim.face.holes[aim.pin.hole].at, glided)
    if (tilt := grip.tilt(ui)) and not aim.within_reach:
        pivot = camera.to_table(grip.pointer)
        at = pivot + (pose.centre - pivot) * Pose(0, 0, tilt).turn
        pose = Pose(at.real, at.imag, (pose.angle + tilt) % 360)
    return pose, glided == 1


def explain(ui: Gui, tabletop: Tabletop, aim: Aim, pose: Pose) -> None:
    """The judge's verdict on each hole, on each threatened cross and on the +1.

    A pin is progress, so while one holds or is within reach, what is not right yet is not marked wrong.
    """
    pin, verdict = aim.pin or aim.within_reach, aim.verdict
    strict = aim.fault is not None or aim.pin is None
    for index, (hole, judged) in enumerate(zip(aim.face.holes, verdict.holes, strict=True)):
        if aim.pin and index == aim.pin.hole:
            continue
        wrong_colour = judged.status == "wrong-colour"
        if judged.fits or (pin and index == pin.hole):
            tabletop.badge(ui, pose.place(hole.at), good=True)
        elif (strict and wrong_colour) or aim.fault or not pin:
            tabletop.badge(ui, pose.place(hole.at), good=False, ringed=wrong_colour)
    # If every hole has a tick, whatever else is wrong must be marked, or all would seem well.
    strict = strict or aim.only_holes_match
    if strict:
        for cross in verdict.hidden_crosses:
            tabletop.badge(ui, cross, good=False)
    covered = verdict.uncovered is None
    if aim.table.challenge and (strict or covered):
        tabletop.badge(ui, aim.table.challenge.at, good=covered)
    if aim.fault:
        _reason, at = aim.fault
        tabletop.ring(ui, at, ui.theme.wrong, 0.5)


def draw_handle(ui: Gui, tabletop: Tabletop, aim: Aim) -> None:
    """The knob that turns a card which lies on the table without a pin."""
    place, turn, theme = tabletop.place(aim.face, aim.pose), aim.pose.turn, ui.theme
    edge = place.at - 1j * turn * place.height / 2
    knob, label = around(edge - 30j * turn, 40, 40).clamp(tabletop.camera.board), _("Drag to turn the card")
    for share in (0.1, 0.35):
        ui.disc(edge + (centre(knob) - edge) * share, 2.5, theme.white)
    ui.add(Control("handle", label, knob, focusable=False))
    ui.keep_clear(knob)
    ui.disc(centre(knob), 18, theme.accent, theme.white, 2.5)
    ui.icon("turn", centre(knob), 22, theme.white)


def draw_card(ui: Gui, tabletop: Tabletop, aim: Aim, shown: ShownPose, *, over_table: bool) -> None:
    """The see-through card, and the outline of the place where it would settle."""
    if over_table and aim.fit:
        off_its_place = abs(angle_between(shown.pose.angle, aim.fit.angle)) > _SAME_ANGLE
        if off_its_place or not aim.pin:
            tabletop.halo(ui, aim.face, aim.fit, ui.theme.right)
    tabletop.see_through(ui, aim.face, shown.pose, turning=shown.turning)


def draw_pin(ui: Gui, tabletop: Tabletop, aim: Aim, keys: Stepping) -> None:
    """The pin, and the marks that the keys have stepped to."""
    camera, theme = tabletop.camera, ui.theme
    if aim.pin and keys.choosing:
        tabletop.ring(ui, aim.pin.mark.at, theme.focus)
    elif aim.pin:
        still_out = 1 - ui.progress(aim.pinned_at, _PRESSING) ** 2
        picture = cached(art.pin, ui.px(camera.viewport.cell), theme.glow, theme.ink)
        ui.put(picture, camera.to_screen(aim.pin.mark.at + _PIN_START * still_out))
    if keys.second:
        tabletop.ring(ui, keys.second.at, theme.focus, 0.72)
