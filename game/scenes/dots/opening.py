"""The opening choice of side. A click on a side chooses it, and so does dragging a card from it."""

from functools import partial

from pygame import FRect

from game.dots.moves import KEEP, TURN, Move
from game.scenes.dots.cards import DotsContext
from game.scenes.table.layout import MOST_SHOWN, Fit, spread
from game.ui.controls import Control, Gui
from game.ui.i18n import _
from game.ui.input import Input, Kind
from game.ui.rects import around, centre, columns, cut, rows
from game.ui.sprites import Goal, card_picture

_SIDE_BY_SIDE = 2.2  # in a tray this many times as wide as high; in any other, one side is above the other


class Opening:
    def __init__(self, context: DotsContext) -> None:
        self._context = context
        self._pressed_at = 0j
        self._pointer = 0j

    def _point(self, move: Move, rect: FRect, event: Input) -> None:
        self._pointer = event.at
        if event.kind is Kind.DOWN:
            self._pressed_at = event.at
        elif event.kind is Kind.UP:
            self._context.attempt([move], rect)

    def draw(self, ui: Gui) -> None:
        tray = self._context.layout.tray
        halves = columns(tray, 2) if tray.w > _SIDE_BY_SIDE * tray.h else rows(tray, 2)
        for move, rect in zip((KEEP, TURN), halves, strict=True):
            self._draw_side(ui, move, rect)

    def _draw_side(self, ui: Gui, move: Move, rect: FRect) -> None:
        theme = ui.theme
        lit = ui.hovered(move.kind) or self._context.view.hints_at(move.kind)
        ui.box(rect, theme.tray, 16, border=theme.glow if lit else theme.light + "80", width=4 if lit else 2)
        words = _("Start with this side") if move == KEEP else _("Start with the other side")
        choose, point = partial(self._context.attempt, [move], rect), partial(self._point, move, rect)
        ui.add(Control(move.kind, words, rect, action=choose, pointer=point, main=move == KEEP, radius=16))
        room = rect.inflate(-20, -14)
        label = around(centre(cut(room, "bottom", 28, 4)), min(270, room.w), 28)
        ui.box(label, theme.glow if lit else theme.button, 14)
        ui.text(words, label.inflate(-12, 0), 15)
        self._draw_cards(ui, move, room)

    def _draw_cards(self, ui: Gui, move: Move, room: FRect) -> None:
        view, cards, sprites = self._context.view, self._context.cards, self._context.sprites
        hand = view.seats[view.near_seat].cards[:MOST_SHOWN]
        places = spread(room, len(hand), Fit(cards.aspect(hand), cards.shown_in_hand, min_height=30))
        dragged = None
        if ui.pressed == move.kind:
            dragged = min(places, key=lambda place: abs(place.at - self._pressed_at))
        for index, (card, place) in enumerate(zip(hand, places, strict=True)):
            key = card.key if move == KEEP else ("back", card.key)
            look = cards.look(card if move == KEEP else card.from_behind, ui.theme)
            if place is dragged:
                at = place.at + self._pointer - self._pressed_at
                ui.raised.append((card_picture(look, ui.px(place.height)), at))
                sprites.note(ui, key, place._replace(at=at), look)
            else:
                sprites.show(ui, key, Goal("hand", place, position=place, order=index / len(hand)), look)
