"""Carrying a card of Elevens: a drop anywhere finds its place."""

from pygame import FRect

from game.core.rules import MoveKind
from game.elevens.cards import ELEVEN, Card, Move, open_ends
from game.elevens.rules import FRESH, LAYING, State
from game.scenes.elevens import art
from game.scenes.elevens.cards import ElevensCards
from game.scenes.elevens.grid import Grid
from game.scenes.elevens.words import card_name, what_to_do
from game.scenes.table.board import Carrier
from game.scenes.table.stage import Grip, Stage
from game.ui.canvas import around
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.sprites import Place


class ElevensCarrier(Carrier[State, Move, Card]):
    def __init__(self, stage: Stage[State, Move], cards: ElevensCards) -> None:
        super().__init__(stage)
        self._cards = cards
        self._above = False  # where a held 11 would open its row

    def lifted(self, card: Card, grip: Grip) -> None:
        self._above = False

    def carried(self, card: Card, grip: Grip) -> None:
        self._above = grip.pointer.imag < self.stage.layout.board.centery

    def asks_where(self, card: Card) -> bool:
        return card.number == ELEVEN and bool(self.stage.state.rows) and self._cards.playable(card)

    def steer(self, card: Card, grip: Grip, event: Input) -> bool:
        if event.step.imag:
            self._above = event.step.imag < 0
        return bool(event.step.imag)

    def proposal(self, card: Card) -> Move | None:
        return (
            Move(MoveKind.LAY, card, self._above and self.asks_where(card))
            if self._cards.playable(card)
            else None
        )

    def complaint(self, card: Card) -> tuple[str, complex]:
        state, at = self.stage.state, self.stage.grip.pointer if self.stage.grip else 0j
        if state.stage not in (FRESH, LAYING):
            return what_to_do(state), at
        row = next((row for row in state.rows if row.colour == card.colour), None)
        needed = ELEVEN if row is None else row.low - 1 if card.number < row.low else row.high + 1
        missing = _("First comes {card}.").format(card=card_name(Card(card.colour, needed)))
        return " ".join((_("This card does not continue a row."), missing)), at

    def draw(self, ui: Gui, card: Card, grip: Grip) -> FRect:
        state = self.stage.state
        grid = Grid(self.stage.layout.board, state.rows, len(state.house.colours))
        slot, height = grid.rect(card, self._above), grid.height * 1.3
        if card in open_ends(state.rows) and (grip.parked or self.over_table(grip.pointer)):
            ui.box(slot.inflate(8, 8), ui.theme.right + "60", 9, border=ui.theme.right, width=4)
        place = (
            grid.place(card, self._above)
            if grip.parked
            else Place(grip.pointer - grip.offset * height, height)
        )
        ui.put(art.look(*card).paint(ui.px(place.height), 0), place.at)
        self.stage.sprites.hold(card, place, art.look(*card))
        return around(place.at + (1 if card.number >= ELEVEN else -1) * (slot.w / 2 + 30), 46, 46)
