"""A card in the player's hand, from the moment it is pressed until it is played or put back."""

import cmath
import math
from typing import Generic

from pygame import FRect

from game.core.rules import M
from game.scenes.table.carrier import Carrier, Steered
from game.scenes.table.context import Refusal, TableContext
from game.scenes.table.grip import Grip, Hold
from game.scenes.table.view import C, G
from game.ui.commands import Command
from game.ui.input import DRAG_PIXELS, POINTER, Input, Kind
from game.ui.rects import around, centre, inside

# The groups of the controls for the hand's cards and for the seats. Their items are a card's id and a seat.
CARD, SEAT = "card", "seat"

_SLIDE_PIXELS = 6 * DRAG_PIXELS  # a finger may slide this far on a card, and still be clicking it


class Gestures(Generic[G, M, C]):
    def __init__(self, context: TableContext[G, M, C], carrier: Carrier[G, M, C]) -> None:
        self._context = context
        self._carrier = carrier
        self._taken_from = FRect()

    def _lift(self, card: C, rect: FRect, grip: Grip) -> None:
        self._context.pick_up(grip)
        self._taken_from = rect
        self._carrier.lifted(card, grip)
        self._context.app.speaker.play("lift")

    def press(self, card: C, rect: FRect, height: float, event: Input) -> None:
        """Take a pointer event on a card of that height, whose control is at `rect`."""
        if event.kind is not Kind.DOWN:
            return
        card_id = self._context.cards.id(card)
        size_and_turn = cmath.rect(height, math.radians(self._context.angles.get(card_id, 0)))
        offset = (event.at - centre(rect)) / size_and_turn
        grip = Grip(card_id=card_id, hold=Hold.PRESSED, pointer=event.at, origin=event.at, offset=offset)
        self._lift(card, rect, grip)
        self._context.app.ui.pressed = None  # the rest of the gesture goes to `handle`

    def take(self, card: C, rect: FRect, *, may_ask_where: bool = True) -> None:
        """Take a card without carrying it, as a key does."""
        grip = Grip(card_id=self._context.cards.id(card), hold=Hold.PARKED, pointer=centre(rect))
        self._lift(card, rect, grip)
        if not (may_ask_where and self._carrier.asks_where(card)):
            self.offer()

    def offer(self, *, confirmed: bool = False) -> None:
        """The held card is let go over the table: it is played, or waits for its tick, or is refused."""
        context, grip, card = self._context, self._context.grip, self._context.held
        if grip is None or card is None:
            return
        moves, parks = self._carrier.proposal(card), self._carrier.parks
        about = around(grip.pointer, 30, 30) if parks else self._taken_from
        confirming = context.app.settings.now.confirm
        grip.hold = Hold.PARKED
        context.app.ignore_double_click()
        if not context.view.my_move:
            if moves or not parks:
                context.refuse(Refusal(self._carrier.why_wait(), about))
        elif not moves:
            if refusal := self._carrier.refusal(card):
                # Where a card can wait unplayed, the room would learn from a refusal whether it fits.
                context.refuse(refusal._replace(silent=context.view.curtained and (parks or confirming)))
        elif confirming and not confirmed:
            return
        else:
            context.attempt(moves, about)
        if not parks:
            context.put_back()

    def let_go(self) -> None:
        """A card that follows the pointer goes back to the hand."""
        grip = self._context.grip
        if grip and not grip.parked:
            self._context.put_back()

    def handle(self, event: Input) -> bool:
        """Take an event while a card is held. True if it was used."""
        grip, card = self._context.grip, self._context.held
        if grip is None or card is None:
            return False
        steered = self._carrier.steer(card, grip, event)
        if steered is Steered.KEPT:
            return True
        if steered is Steered.LET_GO:
            self.offer(confirmed=event.kind is Kind.KEY)
        elif event.kind is Kind.CANCEL:
            self.let_go()
            return False
        elif event.command is Command.BACK:
            self._context.clear()
        elif event.command in (Command.CONFIRM, Command.PRESS):
            self.offer(confirmed=True)
        elif grip.parked or event.kind not in POINTER:
            return False
        elif self._is_for_another_control(grip, event):
            self._context.put_back()
            return False
        else:
            self._follow(card, grip, event)
        return True

    def _is_for_another_control(self, grip: Grip, event: Input) -> bool:
        """Whether a press is on another card or on a button. A seat is a place to drop a card."""
        under = self._context.app.ui.control_at(event.at) if event.kind is Kind.DOWN else None
        if under is None or under.action is None or under.group == SEAT:
            return False
        return (under.group, under.item) != (CARD, grip.card_id)

    def _follow(self, card: C, grip: Grip, event: Input) -> None:
        app, carrier, kind = self._context.app, self._carrier, event.kind
        grip.move_to(event.at, app.now)
        pixels = abs(event.at - grip.origin) / app.reader.unit
        if grip.hold is Hold.PRESSED and pixels >= DRAG_PIXELS:
            grip.hold = Hold.DRAGGED
        carrier.carried(card, grip)
        slid = grip.hold is Hold.DRAGGED and inside(self._taken_from, event.at) and pixels < _SLIDE_PIXELS
        if kind is Kind.UP and (grip.hold is Hold.PRESSED or slid):
            grip.hold = Hold.CLICKED
            if carrier.click_plays:
                carrier.lifted(card, grip)
                self.offer()
        elif kind is Kind.DOWN and event.double and not carrier.parks:
            self.offer()
        elif (kind, grip.hold) in ((Kind.UP, Hold.DRAGGED), (Kind.DOWN, Hold.CLICKED)):
            if carrier.over_table(event.at):
                carrier.dropped(card, grip)
                self.offer()
            else:
                self._context.put_back()
