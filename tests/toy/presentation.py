"""Ladder in the window."""

from functools import partial
from typing import NamedTuple

from game.core.rules import MoveKind
from game.scenes.presentation import Presentation
from game.scenes.table.board import Board
from game.scenes.table.cards import Cards
from game.scenes.table.carrier import Carrier
from game.scenes.table.context import Refusal
from game.ui.painting import paint, text
from game.ui.rects import around, centre, cut
from game.ui.sprites import Look, Place, card_picture, draw_card
from game.ui.widgets import Button, stepper
from tests.toy.rules import PASS, RULES, Move


def picture(words, height, _angle):
    card = paint.box(height * 7 // 10, height, height // 10, paint.BoxStyle(fill="#ffffff", border="#000000"))
    card.blit(text.render((words,), text.TITLE, height // 3, "#000000", 0), (height // 10, 0))
    return card


def look(words):
    return Look(words, picture, (words,))


class Position(NamedTuple):
    top: int
    must_pass: bool


class LadderCards(Cards):
    def game_view(self, state, *, my_move):
        return Position(state.top, my_move and PASS in RULES.legal_moves(state))

    def card_of(self, move, hand):
        return move.card or None

    def look(self, card, theme):
        return look(str(card.card or "?"))

    def aspect(self, cards):
        return 0.7

    def label(self, card):
        return str(card)

    def fits(self, view, card):
        return card > view.game.top


class LadderCarrier(Carrier):
    def proposal(self, card):
        return [Move(MoveKind.LAY, card)] if self.context.fits(card) else []

    def refusal(self, card):
        return Refusal("Too low.", self.context.layout.tray)

    def draw(self, ui, card, grip):
        ui.put(card_picture(look(str(card)), ui.px(100)), grip.pointer)
        return around(grip.pointer + 70, 46, 46)


class LadderBoard(Board):
    def draw(self, ui):
        if top := self.view.game.top:
            draw_card(ui, look(str(top)), Place(centre(self.context.layout.board), 140))

    def status(self):
        return "Lay a higher card."

    def hint_words(self, move, step):
        return "Try this."

    def buttons(self):
        stuck = self.view.game.must_pass
        end = partial(self.context.attempt, [PASS], self.context.layout.buttons)
        return [Button("end", "Pass", end, main=stuck, enabled=stuck)]

    def ask_draw(self):
        self.context.refuse(Refusal("Nobody draws.", self.context.layout.pile))


class Ladder(Presentation):
    def name(self):
        return "Ladder"

    def motto(self):
        return "Higher and higher."

    def draw_tile(self, ui, at):
        draw_card(ui, look("7"), Place(at, 120))

    def cards(self):
        return LadderCards()

    def board(self, context):
        return LadderBoard(context, LadderCarrier(context))

    def draw_choices(self, ui, room, form):
        row = cut(cut(room, "top", 42), "left", 130)
        stepper(
            ui,
            "size",
            row,
            value=form.chosen["cards"],
            allowed=range(2, 7),
            change=partial(form.choose, "cards"),
        )


PRESENTATION = Ladder()
