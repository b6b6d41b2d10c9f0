"""Laying cards of Elevens: a click, or a drop anywhere, finds the place of a card and of the run up to it."""

from pygame import FRect

from game.core.rules import MoveKind
from game.elevens.cards import ELEVEN, Card, Move, leading_to
from game.elevens.rules import DONE, OPENING
from game.scenes.elevens import art, words
from game.scenes.elevens.cards import ElevensContext, Position
from game.scenes.elevens.grid import Grid
from game.scenes.elevens.names import card_name
from game.scenes.table.carrier import TICK_OFFSET, TICK_SIZE, Carrier, Steered
from game.scenes.table.context import Refusal
from game.scenes.table.grip import Grip
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.rects import around
from game.ui.sprites import Place, card_picture, transformed

_CARRIED_SCALE = 1.3  # against a card in a row


class ElevensCarrier(Carrier[Position, Move, Card]):
    click_plays = True

    def __init__(self, context: ElevensContext) -> None:
        super().__init__(context)
        self.above = False  # where a held 11 would open its row

    @property
    def grid(self) -> Grid:
        position = self.context.view.game
        return Grid(self.context.layout.board, position.rows, position.house)

    def lifted(self, card: Card, grip: Grip) -> None:
        self.carried(card, grip)

    def carried(self, card: Card, grip: Grip) -> None:
        self.above = grip.pointer.imag < self.context.layout.board.centery

    def asks_where(self, card: Card) -> bool:
        return card.number == ELEVEN and bool(self.context.view.game.rows) and self.context.fits(card)

    def steer(self, card: Card, grip: Grip, event: Input) -> Steered:
        if not event.step.imag:
            return Steered.IGNORED
        self.above = event.step.imag < 0
        return Steered.KEPT

    def proposal(self, card: Card) -> list[Move]:
        run = self.context.view.game.runs.get(card, ())
        return [Move(MoveKind.LAY, each, above=self.above and self.asks_where(each)) for each in run]

    def refusal(self, card: Card) -> Refusal:
        """Which one is spoken follows from the moves that everybody has seen."""
        position, grid, place = self.context.view.game, self.grid, self.context.hand_places[card]
        in_hand = around(place.at, place.height * art.ASPECT, place.height)
        if position.just_drew:
            reason = _("You have begun to draw. Only a drawn card that fits may be laid now.")
            return Refusal(reason, in_hand, spared=[grid.rect(card)])
        if position.phase == DONE:
            return Refusal(words.why_turn_is_over(drew=position.drawn > 0), in_hand, spared=[grid.rect(card)])
        if position.phase == OPENING:
            return Refusal(words.what_to_do(position), in_hand, aloud=_("Open the deal with your 11."))
        aloud, view = _("Not yet: another card comes first."), self.context.view
        if position.must_lay_an_eleven:
            return Refusal(_("Lay your 11 first."), in_hand, aloud=aloud if view.curtained else "")
        missing = next(each for each in leading_to(position.rows, card) if each not in view.hand)
        return Refusal(
            _("Not yet: {card} comes first.").format(card=card_name(missing)),
            in_hand,
            spared=[grid.rect(missing), grid.rect(missing, above=True), grid.rect(card)],
            aloud=aloud,
        )

    def why_wait(self) -> str:
        return words.why_wait(self.context.view)

    def draw(self, ui: Gui, card: Card, grip: Grip) -> FRect:
        grid, look = self.grid, art.look(*card)
        if grip.parked:
            place = grid.place(card, self.above)
        else:
            height = grid.height * _CARRIED_SCALE
            place = Place(grip.pointer - grip.offset * height, height, grip.tilt(ui))
            shadow = around(place.at + 6 + 10j, height * art.ASPECT * 0.9, height * 0.92)
            ui.box(shadow, None, 9, shadow=12)
        ui.put(transformed(card_picture(look, ui.px(place.height)), 1.0, place.angle), place.at)
        self.context.sprites.note(ui, self.context.view.sprite_key(card), place, look)
        outward = -1 if card.number < ELEVEN else 1
        tick = place.at + outward * (grid.rect(card, self.above).w / 2 + TICK_OFFSET)
        return around(tick, TICK_SIZE, TICK_SIZE)
