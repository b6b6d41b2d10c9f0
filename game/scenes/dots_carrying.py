"""Carrying a see-through card over the Dots table: turning it, aiming it and leaving it there."""

import cmath
import math
from functools import partial

from pygame import FRect

from game.dots.faces import Card, Face, Pose
from game.dots.geometry import Verdict
from game.dots.magnet import aim
from game.dots.moves import Move
from game.dots.rules import PLAYING, SWAPPING, State
from game.scenes.director import Director
from game.scenes.dots_board import DotsBoard
from game.scenes.handling import DRAGGED, PARKED, Grip
from game.scenes.table import TableScene
from game.scenes.words import refusal
from game.ui import dots_art
from game.ui.canvas import around, centre
from game.ui.commands import Command
from game.ui.gui import Control, Gui
from game.ui.i18n import _
from game.ui.input import Input, Kind
from game.ui.sprites import Place

STEP, FINE_STEP = 15, 3  # degrees
STRIDE, FINE_STRIDE = 0.5, 0.1  # cells, for an arrow key


class DotsCarrying(TableScene):
    def __init__(self, director: Director) -> None:
        self.board = DotsBoard()
        self.pose = Pose()  # of the held card
        self.backs = False  # the player is looking at the other side of their cards
        self._aimed: tuple[object, Pose, Verdict] | None = None
        super().__init__(director)

    @property
    def state(self) -> State:
        state: State = self.match.state
        return state

    @property
    def _giving(self) -> bool:
        return self.state.phase == SWAPPING

    @property
    def parks(self) -> bool:
        return not self._giving

    @property
    def double_click_plays(self) -> bool:
        return self._giving

    def lifted(self, grip: Grip) -> None:
        self.backs = False
        middle = self.board.camera.view.middle
        self.pose = Pose(round(middle.real * 2) / 2, round(middle.imag * 2) / 2)
        if grip.mode != PARKED:
            self.carried(grip)

    def carried(self, grip: Grip) -> None:
        at = self.board.camera.to_table(grip.pointer) - self.pose.turn * grip.offset * self.held.up.height
        self.pose = Pose(at.real, at.imag, self.pose.angle)

    def _aim(self, face: Face) -> tuple[Pose, Verdict]:
        key = (self.match.version, face, self.pose)
        if self._aimed is None or self._aimed[0] != key:
            before = self._aimed
            self._aimed = (key, *aim(self.state.table, face, self.pose))
            if self._aimed[2].legal and not (before and before[2].legal):
                self.app.speaker.play("snap")
        return self._aimed[1:]

    def proposal(self, card: Card) -> Move | None:
        index = next(hand.index(card) for hand in self.state.hands if card in hand)
        if self._giving:
            return Move("give", index)
        pose, verdict = self._aim(card.up)
        return Move("lay", index, pose) if verdict.legal and self.state.phase == PLAYING else None

    def complaint(self, card: Card) -> tuple[str, complex]:
        reason, at = next(iter(self._aim(card.up)[1].faults), ("not-now", self.pose.centre))
        return refusal(reason), self.board.camera.to_screen(at)

    def _turn(self, degrees: float) -> None:
        self.pose = self.pose._replace(angle=(self.pose.angle + degrees) % 360)
        self.hush()
        if self.grip and self.grip.mode != PARKED:
            self.carried(self.grip)

    def steer(self, event: Input) -> bool:
        if self._giving:
            return event.kind is Kind.WHEEL
        step = FINE_STEP if event.shift else STEP
        if event.kind is Kind.WHEEL:
            self._turn(-event.amount * step)
        elif event.command is Command.QUARTER_TURN:
            self._turn(90)
        elif event.command in (Command.TURN_LEFT, Command.TURN_RIGHT):
            self._turn(step if event.command is Command.TURN_RIGHT else -step)
        elif event.step and self.grip and self.grip.mode == PARKED:
            self.hush()
            self._keep_in_sight(self.pose.centre + event.step * (FINE_STRIDE if event.shift else STRIDE))
        else:
            return False
        return True

    def _keep_in_sight(self, at: complex) -> None:
        seen = self.board.camera.seen(self.board.camera.goal)
        x, y = min(max(at.real, seen.left), seen.right), min(max(at.imag, seen.top), seen.bottom)
        self.pose = Pose(x, y, self.pose.angle)

    def _regrip(self, face: Face, event: Input) -> None:
        """The parked card is pressed."""
        if event.kind is Kind.DOWN and (grip := self.grip):
            local = (self.board.camera.to_table(event.at) - self.pose.centre) / self.pose.turn
            self.grip = Grip(grip.key, DRAGGED, event.at, local / face.height, event.at)
            self.app.ui.pressed = None
            self.hush()

    def _twist(self, event: Input) -> None:
        """The parked card's handle is dragged."""
        arm = self.board.camera.to_table(event.at) - self.pose.centre
        if event.kind is Kind.MOVE and arm:
            self._turn(round(math.degrees(cmath.phase(arm * 1j))) - self.pose.angle)
        elif event.kind is Kind.UP:
            self.offer()

    def draw_held(self, ui: Gui, card: Card) -> FRect:
        grip, face, board = self.grip, card.up, self.board
        assert grip
        if self._giving:
            height = self.layout.tray.h - 22
            at = centre(self.layout.board) if grip.mode == PARKED else grip.pointer - grip.offset * height
            ui.put(dots_art.look(face).paint(ui.px(height), 0), at)
            self.sprites.hold(card.id, Place(at, height), dots_art.look(face))
            return around(at + height * 0.5 + 30, 46, 46)
        if grip.mode == PARKED:
            self._keep_in_sight(self.pose.centre)
        over = grip.mode == PARKED or self.over_table(grip.pointer)
        settled, verdict = self._aim(face)
        if over and verdict.legal:
            board.halo(ui, face, settled, "#27d974")
        board.see_through(ui, face, self.pose)
        if over:
            board.explain(ui, self.state.table, face, self.pose, verdict)
        place = board.place(face, self.pose)
        self.sprites.hold(card.id, place, dots_art.look(face))
        reach = board.camera.view.cell * (face.width + face.height) / 3.4
        if grip.mode == PARKED:
            self._draw_handle(ui, face, place)
        return around(place.at + reach + 30, 46, 46).clamp(self.layout.board)

    def _draw_handle(self, ui: Gui, face: Face, place: Place) -> None:
        cell, turn = self.board.camera.view.cell, self.pose.turn
        width, height = face.extent(turn)
        area = around(place.at, width * cell, height * cell).clip(self.layout.board)
        ui.add(Control("parked", area, pointer=partial(self._regrip, face), focusable=False))
        edge = place.at - 1j * turn * place.height / 2
        knob = around(edge - 30j * turn, 40, 40).clamp(self.layout.board)
        for share in (0.1, 0.35):
            ui.disc(edge + (centre(knob) - edge) * share, 2.5, "#ffffff")
        ui.add(Control("handle", knob, pointer=self._twist, focusable=False, tip=_("Drag to turn the card")))
        ui.disc(centre(knob), 18, ui.theme.accent, "#ffffff", 2.5)
        ui.icon("turn", centre(knob), 22, "#ffffff")
