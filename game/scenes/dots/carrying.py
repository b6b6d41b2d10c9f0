"""Carrying a see-through card over the Dots table: turning it, aiming it and leaving it there."""

import cmath
import math
from functools import partial

from pygame import FRect

from game.core.rules import MoveKind
from game.dots.faces import Card, Face, Pose
from game.dots.geometry.judge import Verdict
from game.dots.geometry.magnet import aim
from game.dots.moves import Move
from game.dots.rules import PLAYING, SWAPPING, State
from game.scenes.dots import art
from game.scenes.dots.cards import DotsCards
from game.scenes.dots.tabletop import Tabletop
from game.scenes.table.board import Carrier
from game.scenes.table.stage import Grip, Hold, Stage
from game.ui.canvas import around, centre
from game.ui.commands import Command
from game.ui.controls import Control, Gui
from game.ui.i18n import _
from game.ui.input import Input, Kind
from game.ui.sprites import Place

STEP, FINE_STEP = 15, 3  # degrees
STRIDE, FINE_STRIDE = 0.5, 0.1  # cells, for an arrow key


def refusal(reason: str) -> str:
    return {
        "bare-table": _("This hole is over the bare table."),
        "wrong-colour": _("This hole is over another colour."),
        "no-dot": _("This hole is not on a dot."),
        "cross-hidden": _("This cross must stay visible."),
        "challenge-uncovered": _("Your card must cover the +1."),
    }.get(reason) or _("That is not possible right now.")


class DotsCarrier(Carrier[State, Move, Card]):
    def __init__(self, stage: Stage[State, Move], cards: DotsCards, top: Tabletop) -> None:
        super().__init__(stage)
        self._cards, self.board = cards, top
        self.pose = Pose()  # of the held card
        self._aimed: tuple[object, Pose, Verdict] | None = None
        self._fitted = False

    @property
    def _giving(self) -> bool:
        return self.stage.state.phase == SWAPPING

    @property
    def parks(self) -> bool:
        return not self._giving

    def lifted(self, card: Card, grip: Grip) -> None:
        self._cards.backs = False
        middle = self.board.camera.view.middle
        self.pose = Pose(round(middle.real * 2) / 2, round(middle.imag * 2) / 2)
        if not grip.parked:
            self.carried(card, grip)

    def carried(self, card: Card, grip: Grip) -> None:
        at = self.board.camera.to_table(grip.pointer) - self.pose.turn * grip.offset * card.up.height
        self.pose = Pose(at.real, at.imag, self.pose.angle)

    def prepare(self, card: Card, grip: Grip) -> None:
        if grip.parked:
            self._keep_in_sight(self.pose.centre)
        fitted, self._fitted = self._fitted, self.parks and self._aim(card.up)[1].legal
        if self._fitted and not fitted:
            self.stage.app.speaker.play("snap")

    def _aim(self, face: Face) -> tuple[Pose, Verdict]:
        key = (self.stage.match.version, face, self.pose)
        if self._aimed is None or self._aimed[0] != key:
            self._aimed = (key, *aim(self.stage.state.table, face, self.pose))
        return self._aimed[1:]

    def proposal(self, card: Card) -> Move | None:
        index = next(hand.index(card) for hand in self.stage.state.hands if card in hand)
        if self._giving:
            return Move(MoveKind.GIVE, index)
        pose, verdict = self._aim(card.up)
        return (
            Move(MoveKind.LAY, index, pose) if verdict.legal and self.stage.state.phase == PLAYING else None
        )

    def complaint(self, card: Card) -> tuple[str, complex]:
        reason, at = next(iter(self._aim(card.up)[1].faults), ("not-now", self.pose.centre))
        return refusal(reason), self.board.camera.to_screen(at)

    def _turn(self, degrees: float) -> None:
        self.pose = self.pose._replace(angle=(self.pose.angle + degrees) % 360)
        self.stage.refusal = None
        if (grip := self.stage.grip) and not grip.parked and (card := self._cards.held()):
            self.carried(card, grip)

    def steer(self, card: Card, grip: Grip, event: Input) -> bool:
        if self._giving:
            return event.kind is Kind.WHEEL
        step = FINE_STEP if event.shift else STEP
        if event.kind is Kind.WHEEL:
            self._turn(-event.amount * step)
        elif event.command is Command.QUARTER_TURN:
            self._turn(90)
        elif event.command in (Command.TURN_LEFT, Command.TURN_RIGHT):
            self._turn(step if event.command is Command.TURN_RIGHT else -step)
        elif event.step and grip.parked:
            self.stage.refusal = None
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
        if event.kind is Kind.DOWN and (grip := self.stage.grip):
            local = (self.board.camera.to_table(event.at) - self.pose.centre) / self.pose.turn
            self.stage.grip = Grip(grip.key, Hold.DRAGGED, event.at, local / face.height, event.at)
            self.stage.app.ui.pressed = None
            self.stage.refusal = None

    def _twist(self, event: Input) -> None:
        """The parked card's handle is dragged."""
        arm = self.board.camera.to_table(event.at) - self.pose.centre
        if event.kind is Kind.MOVE and arm:
            self._turn(round(math.degrees(cmath.phase(arm * 1j))) - self.pose.angle)

    def draw(self, ui: Gui, card: Card, grip: Grip) -> FRect:
        face, board = card.up, self.board
        if self._giving:
            height = self.stage.layout.tray.h - 22
            at = centre(self.stage.layout.board) if grip.parked else grip.pointer - grip.offset * height
            ui.put(art.look(face).paint(ui.px(height), 0), at)
            self.stage.sprites.hold(card.id, Place(at, height), art.look(face))
            return around(at + height * 0.5 + 30, 46, 46)
        over = grip.parked or self.over_table(grip.pointer)
        settled, verdict = self._aim(face)
        if over and verdict.legal:
            board.halo(ui, face, settled, ui.theme.right)
        board.see_through(ui, face, self.pose)
        if over:
            board.explain(ui, self.stage.state.table, face, self.pose, verdict)
        place = board.place(face, self.pose)
        self.stage.sprites.hold(card.id, place, art.look(face))
        reach = board.camera.view.cell * (face.width + face.height) / 3.4
        if grip.parked:
            self._draw_handle(ui, face, place)
        return around(place.at + reach + 30, 46, 46).clamp(self.stage.layout.board)

    def _draw_handle(self, ui: Gui, face: Face, place: Place) -> None:
        cell, turn = self.board.camera.view.cell, self.pose.turn
        width, height = face.extent(turn)
        area = around(place.at, width * cell, height * cell).clip(self.stage.layout.board)
        ui.add(Control("parked", _("Your card"), area, pointer=partial(self._regrip, face), focusable=False))
        edge = place.at - 1j * turn * place.height / 2
        knob = around(edge - 30j * turn, 40, 40).clamp(self.stage.layout.board)
        for share in (0.1, 0.35):
            ui.disc(edge + (centre(knob) - edge) * share, 2.5, ui.theme.white)
        ui.add(
            Control(
                "handle",
                _("Drag to turn the card"),
                knob,
                pointer=self._twist,
                focusable=False,
                tip=_("Drag to turn the card"),
            )
        )
        ui.disc(centre(knob), 18, ui.theme.accent, ui.theme.white, 2.5)
        ui.icon("turn", centre(knob), 22, ui.theme.white)
