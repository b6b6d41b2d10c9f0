"""Ladder in the window."""

from functools import partial

from game.core.rules import MoveKind
from game.scenes.presentation import Presentation
from game.scenes.table.board import BarButton, Board, Cards, Carrier
from game.scenes.table.stage import Refusal
from game.ui.canvas import around, centre, cut
from game.ui.painting import paint, text
from game.ui.painting.cache import cached
from game.ui.sprites import Look
from game.ui.widgets import stepper
from tests.toy.rules import PASS, RULES, Move


def picture(words, height):
    card = paint.box(height * 7 // 10, height, height // 10, ("#ffffff", "#000000", 1, None, 0, 0))
    card.blit(text.render((words,), text.TITLE, height // 3, "#000000", 0), (height // 10, 0))
    return card


def look(words):
    return Look(words, lambda height, _angle: cached(picture, words, height))


class LadderCards(Cards):
    def of(self, seat):
        return self.stage.state.hands[seat]

    def pile(self):
        return self.stage.state.pile

    def aspect(self, cards):
        return 0.7

    def look(self, card, zone):
        return look(str(card) if zone == "hand" else "?")

    def label(self, card):
        return str(card)

    def named_by(self, move):
        return move.card or None

    def playable(self, card):
        return card > self.stage.state.top


class LadderCarrier(Carrier):
    def proposal(self, card):
        return [Move(MoveKind.LAY, card)] if card > self.stage.state.top else []

    def complaint(self, card):
        return Refusal("Too low.", self.stage.layout.tray)

    def draw(self, ui, card, grip):
        ui.put(look(str(card)).paint(ui.px(100), 0), grip.pointer)
        return around(grip.pointer + 70, 46, 46)


class LadderBoard(Board):
    def draw(self, ui):
        if self.stage.state.top:
            ui.put(look(str(self.stage.state.top)).paint(ui.px(140), 0), centre(self.stage.layout.board))

    def status(self):
        return "Lay a higher card."

    def hint_words(self, move, step):
        return "Try this."

    def buttons(self):
        stuck = PASS in RULES.legal_moves(self.stage.state)
        return [
            BarButton(
                "end", "Pass", partial(self.stage.attempt, [PASS], self.stage.layout.actions), stuck, stuck
            )
        ]

    def ask_draw(self):
        self.stage.refuse("Nobody draws.", self.stage.layout.pile)


class Ladder(Presentation):
    def name(self):
        return "Ladder"

    def motto(self):
        return "Higher and higher."

    def draw_tile(self, ui, at):
        ui.put(look("7").paint(ui.px(120), 0), at)

    def board(self, stage):
        return LadderBoard(stage, LadderCards(stage), LadderCarrier(stage))

    def draw_choices(self, ui, room, form):
        row = cut(cut(room, "top", 42), "left", 130)
        stepper(ui, "size", row, form.chosen["cards"], range(2, 7), partial(form.choose, "cards"))


PRESENTATION = Ladder()
