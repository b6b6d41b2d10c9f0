"""A card in the player's hand, from the moment it is pressed until it is played or put back."""

import cmath
import math
from typing import Generic

from pygame import FRect

from game.core.rules import M, S
from game.scenes.table.board import C, Cards, Carrier, Steered
from game.scenes.table.stage import Grip, Hold, Stage
from game.ui.canvas import around, centre, inside
from game.ui.commands import Command
from game.ui.i18n import _
from game.ui.input import DRAG_PIXELS, POINTER, Input, Kind


class Gestures(Generic[S, M, C]):
    def __init__(self, stage: Stage[S, M], cards: Cards[S, M, C], carrier: Carrier[S, M, C]) -> None:
        self._stage, self._cards, self._carrier = stage, cards, carrier
        self._taken_from = FRect()

    def _lift(self, card: C, rect: FRect, grip: Grip) -> None:
        self._stage.grip, self._stage.refusal, self._taken_from = grip, None, rect
        self._carrier.lifted(card, grip)
        self._stage.app.speaker.play("lift")

    def press(self, card: C, rect: FRect, height: float, event: Input) -> None:
        if event.kind is Kind.DOWN:
            key = self._cards.key(card)
            turn = cmath.rect(height, math.radians(self._stage.angles.get(key, 0)))
            self._lift(
                card, rect, Grip(key, Hold.PRESSED, event.at, (event.at - centre(rect)) / turn, event.at)
            )
            self._stage.app.ui.pressed = None

    def take(self, card: C, rect: FRect, *, ask: bool = True) -> None:
        """Take a card without carrying it, as a key does."""
        self._lift(card, rect, Grip(self._cards.key(card), Hold.PARKED, pointer=centre(rect)))
        if not (ask and self._carrier.asks_where(card)):
            self.offer()

    def offer(self, *, confirmed: bool = False) -> None:
        """The held card is let go over the table: it is played, or waits, or is refused."""
        stage, grip, card = self._stage, self._stage.grip, self._cards.held()
        if grip is None or card is None:
            return
        moves, parks = self._carrier.proposal(card), self._carrier.parks
        about = around(grip.pointer, 30, 30) if parks else self._taken_from
        grip.mode = Hold.PARKED
        stage.app.spend_click()
        if not stage.director.my_move:
            if moves or not parks:
                stage.refuse(_("Wait for your turn."), about)
        elif not moves:
            if complaint := self._carrier.complaint(card):
                stage.refuse(*complaint)
        elif (stage.app.settings.now.confirm and not confirmed) or stage.attempt(moves, about):
            return
        if not parks:
            stage.grip = None

    def let_go(self) -> None:
        """A card that follows the pointer goes back to the hand."""
        if self._stage.grip and not self._stage.grip.parked:
            self._stage.grip = None

    def handle(self, event: Input) -> bool:
        grip, card = self._stage.grip, self._cards.held()
        if grip is None or card is None:
            return False
        steered = self._carrier.steer(card, grip, event)
        if steered is Steered.LET_GO:
            self.offer(confirmed=event.kind is Kind.KEY)
        elif steered is Steered.KEPT:
            pass
        elif event.kind is Kind.CANCEL:
            self.let_go()
            return False
        elif event.command is Command.BACK:
            self._stage.clear()
        elif event.command in (Command.CONFIRM, Command.PRESS):
            self.offer(confirmed=True)
        else:
            return not grip.parked and event.kind in POINTER and self._follow(card, grip, event)
        return True

    def _follow(self, card: C, grip: Grip, event: Input) -> bool:
        stage, carrier, kind = self._stage, self._carrier, event.kind
        under = stage.app.ui.control_at(event.at) if kind is Kind.DOWN else None
        if under and under.action and under.id != f"card:{grip.key}" and not under.id.startswith("seat:"):
            stage.grip = None  # the press is meant for another card, or for a button
            return False
        grip.sweep(event.at, stage.app.now)
        moved = abs(event.at - grip.origin) / stage.app.reader.unit
        if grip.mode is Hold.PRESSED and moved >= DRAG_PIXELS:
            grip.mode = Hold.DRAGGED
        carrier.carried(card, grip)
        # A finger slides as it clicks: a drag that ends on the card's own place is a click.
        slid = grip.mode is Hold.DRAGGED and inside(self._taken_from, event.at) and moved < 6 * DRAG_PIXELS
        if kind is Kind.UP and (grip.mode is Hold.PRESSED or slid):
            grip.mode = Hold.CLICKED
            if carrier.click_plays:
                carrier.lifted(card, grip)
                self.offer()
        elif kind is Kind.DOWN and event.double and not carrier.parks:
            self.offer()
        elif (kind, grip.mode) in ((Kind.UP, Hold.DRAGGED), (Kind.DOWN, Hold.CLICKED)):
            if carrier.over_table(event.at):
                carrier.dropped(card, grip)
                self.offer()
            else:
                stage.grip = None
        return True
