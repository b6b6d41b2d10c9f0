"""The opening choice of side. A click on a side chooses it, and so does taking a card from it."""

from functools import partial

from pygame import FRect

from game.dots.moves import KEEP, TURN, Move
from game.dots.rules import State
from game.scenes.dots import art
from game.scenes.dots.cards import DotsCards
from game.scenes.table.layout import MOST_SHOWN, Fit, spread
from game.scenes.table.stage import Stage
from game.ui.canvas import around, centre, columns, cut, rows
from game.ui.controls import Control, Gui
from game.ui.i18n import _
from game.ui.input import Input, Kind


class Opening:
    def __init__(self, stage: Stage[State, Move], cards: DotsCards) -> None:
        self._stage, self._cards = stage, cards
        self._pull = (0j, 0j)  # where the pointer was pressed, and where it is

    def _point(self, move: Move, rect: FRect, event: Input) -> None:
        self._pull = (event.at if event.kind is Kind.DOWN else self._pull[0], event.at)
        if event.kind is Kind.UP:
            self._stage.attempt([move], rect)

    def draw(self, ui: Gui, seat: int) -> None:
        stage, theme, tray = self._stage, ui.theme, self._stage.layout.tray
        hand = self._cards.of(seat)[:MOST_SHOWN]
        halves = (columns if tray.w > 2.2 * tray.h else rows)(tray, 2, 8)
        for move, rect in zip((KEEP, TURN), halves, strict=True):
            lit = ui.hovered(move.kind) or stage.hinted(move.kind)
            ui.box(
                rect, theme.tray, 16, border=theme.glow if lit else theme.light + "80", width=4 if lit else 2
            )
            words = _("Start with this side") if move == KEEP else _("Start with the other side")
            choose, point = partial(stage.attempt, [move], rect), partial(self._point, move, rect)
            ui.add(Control(move.kind, words, rect, choose, point, main=move == KEEP, radius=16))
            room = rect.inflate(-20, -14)
            label = around(centre(cut(room, "bottom", 28, 4)), min(270, room.w), 28)
            ui.box(label, theme.glow if lit else theme.button, 14)
            ui.text(words, label.inflate(-12, 0), 15)
            places = spread(room, len(hand), Fit(self._cards.aspect(hand), self._cards.shown, 30))
            pulled = (
                min(places, key=lambda place: abs(place.at - self._pull[0]))
                if ui.pressed == move.kind
                else None
            )
            for i, (card, place) in enumerate(zip(hand, places, strict=True)):
                key, look = (
                    (card.id, art.look(card.up)) if move == KEEP else (("back", card.id), art.look(card.down))
                )
                if place is pulled:
                    at = place.at + self._pull[1] - self._pull[0]
                    stage.sprites.over(look.paint(ui.px(place.height), 0), at)
                    stage.sprites.hold(card.id if move == KEEP else key, place._replace(at=at), look)
                else:
                    stage.sprites.show(ui, key, "hand", place, look, place, order=i / len(hand))
