"""Laying cards of Elevens: a click, or a drop anywhere, finds the place of a card and of the run up to it."""

from pygame import FRect

from game.core.rules import MoveKind
from game.elevens.cards import ELEVEN, Card, Move, leading_to
from game.elevens.rules import DRAWING, FOUND, FRESH, LAYING, State
from game.scenes.elevens import art
from game.scenes.elevens.cards import ElevensCards
from game.scenes.elevens.grid import Grid
from game.scenes.elevens.words import card_name, what_to_do
from game.scenes.table.board import Carrier, Steered
from game.scenes.table.stage import Grip, Refusal, Stage
from game.ui.canvas import around
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.sprites import Place, transformed


class ElevensCarrier(Carrier[State, Move, Card]):
    click_plays = True

    def __init__(self, stage: Stage[State, Move], cards: ElevensCards) -> None:
        super().__init__(stage)
        self._cards = cards
        self.above = False  # where a held 11 would open its row

    @property
    def grid(self) -> Grid:
        state = self.stage.state
        return Grid(self.stage.layout.board, state.rows, len(state.house.colours))

    def lifted(self, card: Card, grip: Grip) -> None:
        self.carried(card, grip)

    def carried(self, card: Card, grip: Grip) -> None:
        self.above = grip.pointer.imag < self.stage.layout.board.centery

    def asks_where(self, card: Card) -> bool:
        return card.number == ELEVEN and bool(self.stage.state.rows) and self._cards.playable(card)

    def steer(self, card: Card, grip: Grip, event: Input) -> Steered:
        if not event.step.imag:
            return Steered.IGNORED
        self.above = event.step.imag < 0
        return Steered.KEPT

    def proposal(self, card: Card) -> list[Move]:
        return [Move(MoveKind.LAY, c, self.above and self.asks_where(c)) for c in self._cards.would_lay(card)]

    def _in_hand(self, card: Card) -> FRect:
        place = self._cards.places[card]
        return around(place.at, place.height * art.ASPECT, place.height)

    def complaint(self, card: Card) -> Refusal:
        state, here = self.stage.state, self._in_hand(card)
        if state.drawn and state.stage != LAYING:
            more = state.stage in (DRAWING, FOUND)
            words = _("You have begun to draw. Only a drawn card that fits may be laid now.")
            return Refusal(
                words if more else _("You have drawn, so your turn is over."), here, [self.grid.rect(card)]
            )
        if state.stage not in (FRESH, LAYING):
            return Refusal(what_to_do(state), here, aloud=_("That card cannot be laid now."))
        missing = next(c for c in leading_to(state.rows, card) if c not in self._cards.places)
        words = _("Not yet: {card} comes first.").format(card=card_name(missing))
        named = [self.grid.rect(missing), self.grid.rect(missing, True), self.grid.rect(card)]
        return Refusal(words, here, named, _("Not yet: another card comes first."))

    def draw(self, ui: Gui, card: Card, grip: Grip) -> FRect:
        grid = self.grid
        slot, height = grid.rect(card, self.above), grid.height * 1.3
        place = (
            grid.place(card, self.above)
            if grip.parked
            else Place(grip.pointer - grip.offset * height, height)
        )
        place = place._replace(angle=grip.tilt(ui))
        if grip.carried:  # it is high above the table
            ui.box(around(place.at + 6 + 10j, height * art.ASPECT * 0.9, height * 0.92), None, 9, shadow=12)
        ui.put(transformed(art.look(*card).paint(ui.px(place.height), 0), 1.0, place.angle), place.at)
        self.stage.sprites.hold(card, place, art.look(*card))
        outward = -1 if card.number < ELEVEN else 1
        return around(place.at + outward * (slot.w / 2 + 30), 46, 46)
