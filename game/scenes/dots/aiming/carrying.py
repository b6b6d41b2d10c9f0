"""Bringing a card of Dots to its place, by pointer or keyboard: carry it, pin a hole, and swing it."""

import cmath
import math
from dataclasses import dataclass
from enum import Enum, auto

from pygame import FRect

from game.core.rules import MoveKind
from game.dots.faces import Card, Pose
from game.dots.geometry import pinning, reach
from game.dots.geometry.pinning import Pin
from game.dots.moves import Move
from game.dots.rules import PLAYING, SWAPPING
from game.scenes.dots import art, words
from game.scenes.dots.aiming import held, helping
from game.scenes.dots.aiming.aim import Aim
from game.scenes.dots.aiming.stepping import Stepping
from game.scenes.dots.cards import DotsContext, Position
from game.scenes.dots.heap.reach_picture import Reach
from game.scenes.dots.heap.tabletop import Tabletop
from game.scenes.table.carrier import TICK_OFFSET, TICK_SIZE, Carrier, Steered
from game.scenes.table.context import Refusal
from game.scenes.table.grip import Grip, Hold
from game.ui.commands import Command
from game.ui.controls import Control, Gui
from game.ui.i18n import _
from game.ui.input import POINTER, Input, Kind
from game.ui.rects import around, centre
from game.ui.sprites import Place, card_picture

STEP, FINE_STEP = 15, 3  # degrees
_SHAKE = 0.3  # cells that a click may slide
_EDGE = 0.15  # cells outside a card, within which a press is on the card
_STILL = 0.5  # cells that the pointer may drift after a click or a turn, before the card follows it again
_TURNING = 0.1  # seconds for which a card counts as turning, after its angle has changed
_GIFT_HEIGHT = 160.0


class _Part(Enum):
    """What was pressed."""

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
    last: complex  # where the pointer was at the last event
    moved: bool = False


class DotsCarrier(Carrier[Position, Move, Card]):
    # These belong to the card that is held, and are set when it is lifted.
    aim: Aim
    keys: Stepping
    _shown: held.ShownPose

    def __init__(self, context: DotsContext, tabletop: Tabletop) -> None:
        super().__init__(context)
        self._tabletop = tabletop
        self._camera = tabletop.camera
        self._press: _Press | None = None
        self._still_at: complex | None = None  # where the pointer was at the last click or turn
        self._fitted = False  # in the last frame
        self._turned_at = -math.inf  # when the shown angle last changed

    @property
    def parks(self) -> bool:
        return self.context.view.game.phase != SWAPPING

    @property
    def busy(self) -> bool:
        return super().busy or (self.context.grip is not None and self._press is not None)

    @property
    def parked_aim(self) -> Aim | None:
        """The aim of a card that lies on the table, unplayed."""
        grip = self.context.grip
        return self.aim if grip and grip.parked and self.parks else None

    @property
    def reach(self) -> Reach | None:
        aim = self.parked_aim
        return Reach(aim.table, aim.face, aim.pin, not self.keys.choosing) if aim and aim.pin else None

    @property
    def helping_marks(self) -> helping.Marks | None:
        """What the helping hand shows for the held card. None if it is off, or no card is held."""
        view = self.context.view
        if self.context.grip is None or not view.helped or view.game.phase != PLAYING:
            return None
        return helping.marks_for(self.aim, pin_is_set=not self.keys.choosing)

    def _play_sound(self, name: str) -> None:
        """Behind curtains aiming is silent, or the room would hear how well a hidden card fits."""
        if not self.context.view.curtained:
            self.context.app.speaker.play(name)

    def lifted(self, card: Card, grip: Grip) -> None:
        angle = self.context.angles.get(card.id, 0)
        self._press = None
        self.aim = Aim(self.context.view.game.table, card.up, angle)
        self.keys = Stepping(self.aim)
        self._shown = held.ShownPose(self.aim.pose, arrived=True, turning=False)
        if not grip.parked:
            self.carried(card, grip)
        elif self.parks:  # taken by key
            middle = self._camera.viewport.middle
            self.aim.carry(Pose(middle.real, middle.imag, angle), middle)
            if not self.keys.next_hole():
                self.aim.drop(self.context.app.now)

    def carried(self, card: Card, grip: Grip) -> None:
        pointer, pose = self._camera.to_table(grip.pointer), self.aim.pose
        at = pointer - pose.turn * grip.offset * card.up.height
        self.aim.carry(Pose(at.real, at.imag, pose.angle), pointer)

    def dropped(self, card: Card, grip: Grip) -> None:
        if self.parks:
            self.aim.drop(self.context.app.now)
            self.keys = Stepping(self.aim)
            self._still_at = grip.pointer
            self.context.commands.point_again()
            if self.aim.pin and not self.aim.fit:
                self._play_sound("pin")

    def pin_held_card(self, pin: Pin) -> None:
        """Pin the card that lies on the table, or move its pin."""
        self.aim.pin_to(pin, self.context.app.now)
        self.keys = Stepping(self.aim)
        self._play_sound("pin")

    def prepare(self, ui: Gui, card: Card, grip: Grip) -> None:
        aim, table = self.aim, self.context.view.game.table
        if aim.face != card.up:  # a flip has turned it over
            self.context.put_back()
            return
        if aim.table is not table:
            aim.update_table(table)
        fits = self.parks and (aim.fit is not None or (aim.pin is not None and aim.verdict.legal))
        if fits and not self._fitted:
            self._play_sound("snap")
        self._fitted = fits
        pose, arrived = held.animated_pose(ui, self._camera, aim, grip)
        if pose.angle != self._shown.pose.angle:
            self._turned_at = ui.now
        self._shown = held.ShownPose(pose, arrived, turning=ui.showing(self._turned_at + _TURNING))

    def proposal(self, card: Card) -> list[Move]:
        view, aim = self.context.view, self.aim
        index = view.hand.index(card)
        if view.game.phase == SWAPPING:
            return [Move(MoveKind.GIVE, index)]
        up_to_date = aim.table is view.game.table and aim.face == card.up
        if aim.fit and up_to_date and view.game.phase == PLAYING:
            return [Move(MoveKind.LAY, index, aim.fit)]
        return []

    def refusal(self, card: Card) -> Refusal | None:
        """A lesson says nothing to a card that was dropped in no place."""
        if self.aim.fault is None:
            return None
        reason, at = self.aim.fault
        if self.context.view.lesson and not self.aim.pin and reason != "wrong-colour":
            return None
        cell = self._camera.viewport.cell
        spot = around(self._camera.to_screen(at), cell, cell)
        spared = [self._tabletop.bounds(card.up, self.aim.pose)]
        if pinned := self.reach:  # the player is about to look along its rings
            side = (2 * pinned.radius + 1) * cell
            spared.append(around(self._camera.to_screen(pinned.pin.mark.at), side, side))
        return Refusal(words.refusal(reason), spot, spared)

    def _turn_to(self, angle: float, card: Card, grip: Grip) -> None:
        aim = self.aim
        aim.turned = True
        self._still_at = self.context.app.ui.pointer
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
            keys.step(event.step, self.context.app.now)
        elif command in (Command.NEXT_CONTROL, Command.PREVIOUS_CONTROL):
            keys.next_hole(1 if command is Command.NEXT_CONTROL else -1)
        elif command is Command.ERASE and aim.pin:
            keys.choosing, keys.second = True, None
        elif command not in (Command.CONFIRM, Command.PRESS):
            return Steered.IGNORED
        elif keys.choosing and len(aim.face.holes) > 1 and not (aim.fit and command is Command.CONFIRM):
            keys.choosing = False
            self._play_sound("pin")
        else:
            if not aim.fit and not aim.fault:
                if aim.pin and aim.verdict.legal:  # it has only been pointed there
                    aim.hang(aim.pin, aim.pose.angle)
                elif aim.pin:
                    aim.find_fault()
                else:
                    self.dropped(card, grip)
            return Steered.LET_GO
        self.context.app.ui.keyboard = True
        if aim.pin:
            self._camera.reveal((keys.second or aim.pin.mark).at)
        return Steered.KEPT

    def _point(self, card: Card, grip: Grip, event: Input) -> Steered:
        at, press = self._camera.to_table(event.at), self._press
        if event.kind is Kind.DOWN:
            return self._begin(card, grip, event)
        if press is None:
            if event.kind is Kind.MOVE:
                self._follow(event.at)
            return Steered.IGNORED
        grip.pointer = event.at
        if press.part is _Part.HANDLE or abs(event.at - press.origin) > _SHAKE * self._camera.viewport.cell:
            press.moved = True
        drags_a_loose_card = press.part is _Part.CARD and press.moved and not self.aim.pin
        if drags_a_loose_card or (press.part is _Part.PIN and (press.moved or event.kind is Kind.UP)):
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

    def _follow(self, pointer: complex) -> None:
        """A pinned card turns to a pointer that moves over the board, unless it waits to be played."""
        aim, ui = self.aim, self.context.app.ui
        if self._still_at is not None and abs(pointer - self._still_at) < _STILL * self._camera.viewport.cell:
            return
        self._still_at = None
        under = ui.control_at(pointer)
        if aim.pin and not aim.fit and not ui.keyboard and under and under.id in ("board", "parked"):
            aim.point_at(self._camera.to_table(pointer), self.context.app.now)

    def _begin(self, card: Card, grip: Grip, event: Input) -> Steered:
        aim, under = self.aim, self.context.app.ui.control_at(event.at)
        if under is None or under.id not in ("board", "parked", "handle"):
            return Steered.IGNORED
        local = (self._camera.to_table(event.at) - aim.pose.centre) / aim.pose.turn
        hole, on_card = pinning.hole_at(aim.face, local), aim.face.distance(local) < _EDGE
        if under.id == "handle":
            part = _Part.HANDLE
        elif aim.pin:
            part = _Part.PIN if hole == aim.pin.hole else _Part.CARD if on_card else _Part.TABLE
        elif hole is None and aim.pin_at(self._camera.to_table(event.at)):
            part = _Part.CARD if on_card else _Part.TABLE
        elif on_card:
            self._pick_up(card, grip, event.at, Hold.PRESSED)
            return Steered.KEPT
        else:
            return Steered.IGNORED
        self.keys = Stepping(aim)
        self._press = _Press(part, origin=event.at, angle=aim.pose.angle, hole=hole, last=event.at)
        return Steered.KEPT

    def _pick_up(self, card: Card, grip: Grip, at: complex, hold: Hold) -> None:
        """Take the card that lies on the table, at that point of the screen."""
        self._press = None
        pose = self.aim.pose
        grip.offset = (self._camera.to_table(at) - pose.centre) / pose.turn / card.up.height
        grip.hold = hold
        grip.origin = at
        grip.pointer = self.context.app.ui.pointer
        self.carried(card, grip)

    def _end(self, card: Card, grip: Grip, press: _Press, at: complex) -> Steered:
        """A click sets or moves the pin, or names a second mark. A drag has turned the card."""
        aim = self.aim
        self._still_at = grip.pointer
        if aim.pin is None:
            if press.part is _Part.TABLE and press.moved:
                return Steered.KEPT
            if press.part is not _Part.HANDLE and (pin := aim.pin_at(self._camera.to_table(press.origin))):
                aim.carry(pinning.pinned_pose(aim.face, pin, aim.pose.angle), pin.mark.at)
            self.dropped(card, grip)
            return Steered.LET_GO
        meant = at if press.moved else (at + self._camera.to_table(press.origin)) / 2
        mark = pinning.mark_at(aim.table, meant)
        if not press.moved and mark and mark.serial != aim.pin.mark.serial:
            if reach.moves_the_pin(aim.table, aim.face, aim.pin, mark):
                self.pin_held_card(Pin(aim.pin.hole, mark))
                self.context.commands.point_again()
                self.context.app.ignore_double_click()
                return Steered.KEPT
            aim.swing(mark, self.context.app.now)
        elif press.part is _Part.TABLE:
            return Steered.KEPT
        elif press.moved:
            aim.end_drag(press.hole, mark, self.context.app.now)
        self.context.commands.point_again()
        return Steered.LET_GO

    def draw(self, ui: Gui, card: Card, grip: Grip) -> FRect:
        return self._draw_aimed(ui, card, grip) if self.parks else self._draw_gift(ui, card, grip)

    def _draw_gift(self, ui: Gui, card: Card, grip: Grip) -> FRect:
        """In a swap, the card is solid."""
        context, look = self.context, art.look(card.up)
        in_hand = context.hand_places.get(card.id)
        height = min(_GIFT_HEIGHT, in_hand.height) if in_hand else _GIFT_HEIGHT
        at = centre(context.layout.board) if grip.parked else grip.pointer - grip.offset * height
        ui.put(card_picture(look, ui.px(height)), at)
        context.sprites.note(ui, context.view.sprite_key(card.id), Place(at, height), look)
        return around(at + height * 0.5 + TICK_OFFSET, TICK_SIZE, TICK_SIZE)

    def _draw_aimed(self, ui: Gui, card: Card, grip: Grip) -> FRect:
        context, tabletop, camera, aim = self.context, self._tabletop, self._camera, self.aim
        pose, over_table = self._shown.pose, grip.parked or self.over_table(grip.pointer)
        held.draw_card(ui, tabletop, aim, self._shown, over_table=over_table)
        if over_table and self._shown.arrived:
            held.explain(ui, tabletop, aim, pose)
        if not aim.pin and not aim.within_reach and (marks := self.helping_marks) and marks.first:
            tabletop.helping_ring(ui, pose.place(aim.face.holes[aim.leading_hole].at))
        held.draw_pin(ui, tabletop, aim, self.keys)
        key, pivot = context.view.sprite_key(card.id), camera.to_screen(aim.pin.mark.at) if aim.pin else None
        context.sprites.note(ui, key, tabletop.place(aim.face, pose), art.look(aim.face), pivot)
        bounds = tabletop.bounds(aim.face, pose)
        if grip.parked:
            ui.add(Control("parked", _("Your card"), bounds.clip(camera.board), focusable=False))
            if not aim.pin:
                held.draw_handle(ui, tabletop, aim)
        # The tick goes on the side that is away from the heap, where it hides no dot.
        side = 1 if pose.x >= camera.viewport.middle.real else -1
        tick = centre(bounds) + side * (bounds.w / 2 + TICK_OFFSET)
        return around(tick, TICK_SIZE, TICK_SIZE).clamp(camera.board)
