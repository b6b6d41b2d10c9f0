"""Bringing a card of Dots to its place, by pointer or keyboard: carry it, pin a hole, and swing it."""

import cmath
import math
from dataclasses import dataclass
from enum import Enum, auto

from pygame import FRect

from game.core.rules import MoveKind
from game.dots.faces import Card, Pose
from game.dots.geometry import pinning
from game.dots.moves import Move
from game.dots.rules import PLAYING, SWAPPING, State
from game.scenes.dots import art
from game.scenes.dots.aiming import held
from game.scenes.dots.aiming.aim import Aim
from game.scenes.dots.aiming.stepping import Stepping
from game.scenes.dots.cards import DotsCards
from game.scenes.dots.heap.tabletop import Tabletop
from game.scenes.dots.words import refusal
from game.scenes.table.board import Carrier, Steered
from game.scenes.table.stage import Grip, Hold, Refusal, Stage
from game.ui.canvas import around, centre
from game.ui.commands import Command
from game.ui.controls import Gui
from game.ui.input import POINTER, Input, Kind
from game.ui.sprites import Place

STEP, FINE_STEP = 15, 3  # degrees
_SHAKE = 0.3  # cells that a click may slide


class _Part(Enum):
    PIN = auto()
    CARD = auto()
    HANDLE = auto()
    TABLE = auto()


@dataclass
class _Press:
    """The button is down, with a card lying on the table."""

    part: _Part
    origin: complex  # on the screen
    angle: float  # the card's, then
    hole: int | None  # the one that was pressed
    last: complex
    moved: bool = False


class DotsCarrier(Carrier[State, Move, Card]):
    aim: Aim
    keys: Stepping

    def __init__(self, stage: Stage[State, Move], cards: DotsCards, top: Tabletop) -> None:
        super().__init__(stage)
        self._cards, self._top, self._camera = cards, top, top.camera
        self._press: _Press | None = None
        self._fitted = False

    @property
    def parks(self) -> bool:
        return self.stage.state.phase != SWAPPING

    @property
    def busy(self) -> bool:
        return super().busy or bool(self.stage.grip and self._press)

    def lifted(self, card: Card, grip: Grip) -> None:
        self._cards.backs, self._press = False, None
        self.aim = Aim(self.stage.state.table, card.up, self.stage.angles.get(card.id, 0))
        self.aim.turned = bool(self.aim.pose.angle)
        self.keys, middle = Stepping(self.aim), self._camera.view.middle
        if not grip.parked:
            self.carried(card, grip)
        elif self.parks:
            self.aim.carry(Pose(middle.real, middle.imag, self.aim.pose.angle), middle)
            if not self.keys.next_hole():
                self.aim.drop(self.stage.app.now)

    def carried(self, card: Card, grip: Grip) -> None:
        pointer, pose = self._camera.to_table(grip.pointer), self.aim.pose
        at = pointer - pose.turn * grip.offset * card.up.height
        self.aim.carry(Pose(at.real, at.imag, pose.angle), pointer)

    def dropped(self, card: Card, grip: Grip) -> None:
        if self.parks:
            self.aim.drop(self.stage.app.now)
            self.keys = Stepping(self.aim)
            self.stage.director.show_again()
            if self.aim.pin and not self.aim.fit:
                self.stage.app.speaker.play("pin")

    def prepare(self, card: Card, grip: Grip) -> None:
        if self.aim.face != card.up:  # a flip has turned it over
            self.stage.grip = None
            return
        if self.aim.table is not self.stage.state.table:
            self.aim.follow(self.stage.state.table)
        fitted, self._fitted = self._fitted, self.parks and self.aim.fit is not None
        if self._fitted and not fitted:
            self.stage.app.speaker.play("snap")

    def proposal(self, card: Card) -> list[Move]:
        state = self.stage.state
        index = self._cards.of(self.stage.director.nearest).index(card)
        if state.phase == SWAPPING:
            return [Move(MoveKind.GIVE, index)]
        current = self.aim.table is state.table and self.aim.face == card.up
        return (
            [Move(MoveKind.LAY, index, self.aim.fit)]
            if self.aim.fit and current and state.phase == PLAYING
            else []
        )

    def complaint(self, card: Card) -> Refusal | None:
        aim, cell = self.aim, self._camera.view.cell
        if aim.fault is None or (
            self.stage.director.teaching and not aim.pin and aim.fault[0] != "wrong-colour"
        ):
            return None
        width, height = aim.face.extent(aim.pose.turn)
        whole = around(self._camera.to_screen(aim.pose.centre), width * cell, height * cell)
        return Refusal(
            refusal(aim.fault[0]), around(self._camera.to_screen(aim.fault[1]), cell, cell), [whole]
        )

    def _turn_to(self, angle: float, card: Card, grip: Grip) -> None:
        aim = self.aim
        aim.turned = True
        if aim.pin:
            aim.hang(aim.pin, angle)
        elif grip.parked:
            aim.carry(aim.pose._replace(angle=angle % 360), aim.pose.centre)
        else:
            aim.pose = aim.pose._replace(angle=angle % 360)
            self.carried(card, grip)

    def steer(self, card: Card, grip: Grip, event: Input) -> Steered:
        if not self.parks:
            return Steered.KEPT if event.kind is Kind.WHEEL else Steered.IGNORED
        step = FINE_STEP if event.shift else STEP
        turns: dict[Command | None, int] = {
            Command.TURN_LEFT: -step,
            Command.TURN_RIGHT: step,
            Command.QUARTER_TURN: 90,
        }
        if degrees := turns.get(event.command, -event.amount * step):
            self._turn_to(self.aim.pose.angle + degrees, card, grip)
            self.keys.second = None
            return Steered.KEPT
        if event.kind is Kind.CANCEL:
            self._press = None
        if not grip.parked:
            if event.command in (Command.CONFIRM, Command.PRESS):
                self.dropped(card, grip)
            return Steered.IGNORED
        return self._point(card, grip, event) if event.kind in POINTER else self._key(card, grip, event)

    def _key(self, card: Card, grip: Grip, event: Input) -> Steered:
        aim, keys, command = self.aim, self.keys, event.command
        if event.step:
            keys.step(event.step, self.stage.app.now)
        elif command in (Command.NEXT_CONTROL, Command.PREVIOUS_CONTROL):
            keys.next_hole(1 if command is Command.NEXT_CONTROL else -1)
        elif command is Command.ERASE and aim.pin:
            keys.choosing, keys.second = True, None
        elif command not in (Command.CONFIRM, Command.PRESS):
            return Steered.IGNORED
        elif keys.choosing and len(aim.face.holes) > 1 and not (aim.fit and command is Command.CONFIRM):
            keys.choosing = False
            self.stage.app.speaker.play("pin")
        else:
            if not aim.fit and not aim.fault:
                aim.blame() if aim.pin else self.dropped(card, grip)
            return Steered.LET_GO
        self.stage.app.ui.keyboard = True
        if aim.pin:
            self._camera.reveal((keys.second or aim.pin.mark).at)
        return Steered.KEPT

    def _point(self, card: Card, grip: Grip, event: Input) -> Steered:
        at, press = self._camera.to_table(event.at), self._press
        if event.kind is Kind.DOWN:
            return self._begin(card, grip, event)
        if press is None:
            return Steered.IGNORED
        grip.pointer = event.at
        press.moved |= (
            abs(event.at - press.origin) > _SHAKE * self._camera.view.cell or press.part is _Part.HANDLE
        )
        if press.part is _Part.PIN and (press.moved or event.kind is Kind.UP):
            self._pick_up(card, grip, press.origin, Hold.CLICKED if event.kind is Kind.UP else Hold.DRAGGED)
            return Steered.KEPT
        if press.moved and press.part is _Part.TABLE:
            self._camera.pan(event.at - press.last)
        elif press.moved:
            pivot = self._camera.to_screen(self.aim.pin.mark.at if self.aim.pin else self.aim.pose.centre)
            if pivot not in (event.at, press.origin):
                swept = math.degrees(cmath.phase((event.at - pivot) / (press.origin - pivot)))
                self._turn_to(round(press.angle + swept), card, grip)
        press.last = event.at
        if event.kind is not Kind.UP:
            return Steered.KEPT
        self._press = None
        return self._end(card, grip, press, at)

    def _begin(self, card: Card, grip: Grip, event: Input) -> Steered:
        aim, under = self.aim, self.stage.app.ui.control_at(event.at)
        if under is None or under.id not in ("board", "parked", "handle"):
            return Steered.IGNORED
        local = (self._camera.to_table(event.at) - aim.pose.centre) / aim.pose.turn
        hole, on_card = pinning.hole_at(aim.face, local), aim.face.distance(local) < 0.15
        if under.id == "handle":
            part = _Part.HANDLE
        elif aim.pin:
            part = _Part.PIN if hole == aim.pin.hole else _Part.CARD if on_card else _Part.TABLE
        elif on_card:
            self._pick_up(card, grip, event.at, Hold.PRESSED)
            return Steered.KEPT
        else:
            return Steered.IGNORED
        self.keys = Stepping(aim)
        self._press = _Press(part, event.at, aim.pose.angle, hole, event.at)
        return Steered.KEPT

    def _pick_up(self, card: Card, grip: Grip, at: complex, mode: Hold) -> None:
        pose, self._press = self.aim.pose, None
        grip.offset = (self._camera.to_table(at) - pose.centre) / pose.turn / card.up.height
        grip.mode, grip.origin = mode, at
        grip.pointer = self.stage.app.ui.pointer
        self.carried(card, grip)

    def _end(self, card: Card, grip: Grip, press: _Press, at: complex) -> Steered:
        """A click names a second mark; a drag has turned the card, and may have taken a hole to one."""
        aim, now = self.aim, self.stage.app.now
        if aim.pin is None:
            self.dropped(card, grip)
            return Steered.LET_GO
        mark = pinning.mark_at(
            aim.table, at if press.moved else (at + self._camera.to_table(press.origin)) / 2
        )
        if not press.moved and mark and mark.serial != aim.pin.mark.serial:
            aim.swing(mark, now)
        elif press.part is _Part.TABLE:
            return Steered.KEPT
        elif press.moved:
            named = (
                mark
                and press.hole is not None
                and pinning.swing(aim.table, aim.face, aim.pin, aim.pose.angle, mark, press.hole)
            )
            if mark and named and not named.fault:
                aim.swing(mark, now, press.hole)
            elif named and named.fault in (pinning.TOO_FAR, pinning.TOO_NEAR) and not aim.fit:
                aim.fault = (named.fault, named.at)
            elif not aim.fit:
                aim.blame()
        self.stage.director.show_again()
        return Steered.LET_GO

    def draw(self, ui: Gui, card: Card, grip: Grip) -> FRect:
        if self.parks:
            over = grip.parked or self.over_table(grip.pointer)
            return held.draw(
                ui, self.stage, self._top, card, self.aim, self.keys, over=over, lying=grip.parked
            )
        height = min(160, self._cards.places.get(card.id, Place(0j, 160)).height)
        at = centre(self.stage.layout.board) if grip.parked else grip.pointer - grip.offset * height
        ui.put(art.look(card.up).paint(ui.px(height), 0), at)
        self.stage.sprites.hold(card.id, Place(at, height), art.look(card.up))
        return around(at + height * 0.5 + 30, 46, 46)
