"""A card in the player's hand, from the moment it is pressed until it is played or put back."""

from typing import Generic

from pygame import FRect

from game.core.rules import M, S
from game.scenes.table.board import C, Cards, Carrier
from game.scenes.table.stage import Grip, Hold, Stage
from game.ui.canvas import centre
from game.ui.commands import Command
from game.ui.i18n import _
from game.ui.input import DRAG_PIXELS, POINTER, Input, Kind


class Gestures(Generic[S, M, C]):
    def __init__(self, stage: Stage[S, M], cards: Cards[S, M, C], carrier: Carrier[S, M, C]) -> None:
        self._stage, self._cards, self._carrier = stage, cards, carrier

    def _lift(self, card: C, grip: Grip) -> None:
        self._stage.grip, self._stage.refusal = grip, None
        self._carrier.lifted(card, grip)
        self._stage.app.speaker.play("lift")

    def press(self, card: C, rect: FRect, event: Input) -> None:
        if event.kind is Kind.DOWN:
            offset = (event.at - centre(rect)) / rect.h
            self._lift(card, Grip(self._cards.key(card), Hold.PRESSED, event.at, offset, event.at))
            self._stage.app.ui.pressed = None

    def take_by_key(self, card: C) -> None:
        self._lift(card, Grip(self._cards.key(card), Hold.PARKED, pointer=centre(self._stage.layout.board)))
        if not self._carrier.asks_where(card):
            self.offer()

    def offer(self, *, confirmed: bool = False) -> None:
        """The held card is let go over the table: it is played, or waits, or is refused."""
        stage, grip, card = self._stage, self._stage.grip, self._cards.held()
        if grip is None or card is None:
            return
        move = self._carrier.proposal(card)
        if not stage.director.my_move:
            stage.refuse(_("Wait for your turn."), grip.pointer)
        elif move is None:
            stage.refuse(*self._carrier.complaint(card))
        elif stage.app.settings.now.confirm and not confirmed:
            grip.mode = Hold.PARKED
            stage.app.spend_click()
            return
        elif stage.attempt(move, grip.pointer):
            return
        if self._carrier.parks:
            grip.mode = Hold.PARKED
        else:
            stage.grip = None

    def let_go(self) -> None:
        """A card that follows the pointer goes back to the hand."""
        if self._stage.grip and not self._stage.grip.parked:
            self._stage.grip = None

    def handle(self, event: Input) -> bool:
        grip, card = self._stage.grip, self._cards.held()
        if grip is None or card is None:
            return False
        if event.kind is Kind.CANCEL:
            self.let_go()
            return False
        if event.command is Command.BACK:
            self._stage.clear()
        elif event.command in (Command.CONFIRM, Command.PRESS):
            self.offer(confirmed=True)
        elif event.kind is Kind.UP and self._stage.app.ui.pressed == "handle":
            self.offer()
            return False
        elif not self._carrier.steer(card, grip, event):
            return not grip.parked and event.kind in POINTER and self._follow(card, grip, event)
        return True

    def _follow(self, card: C, grip: Grip, event: Input) -> bool:
        stage, kind = self._stage, event.kind
        under = stage.app.ui.control_at(event.at) if kind is Kind.DOWN else None
        if under and under.action and under.id != f"card:{grip.key}" and not under.id.startswith("seat:"):
            stage.grip = None  # the press is meant for another card, or for a button
            return False
        grip.pointer = event.at
        if grip.mode is Hold.PRESSED and abs(event.at - grip.origin) >= DRAG_PIXELS * stage.app.reader.unit:
            grip.mode = Hold.DRAGGED
        self._carrier.carried(card, grip)
        if kind is Kind.UP and grip.mode is Hold.PRESSED:
            grip.mode = Hold.CLICKED
        elif kind is Kind.DOWN and event.double and not self._carrier.parks:
            self.offer()
        elif (kind, grip.mode) in ((Kind.UP, Hold.DRAGGED), (Kind.DOWN, Hold.CLICKED)):
            if self._carrier.over_table(event.at):
                self.offer()
            else:
                stage.grip = None
        return True
