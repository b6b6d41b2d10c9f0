"""The seats round the table with their cards, which way play goes, and a closer look at one seat."""

import cmath
import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.cards import next_seat
from game.core.robots import robot_of
from game.scenes.table.board import AnyBoard
from game.scenes.table.gestures import SEAT
from game.scenes.table.layout import MOST_SHOWN, Fit, spread
from game.scenes.table.parts.plates import draw_plate
from game.scenes.table.view import AnyView
from game.ui.commands import Command
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _, ngettext
from game.ui.input import Input, Kind
from game.ui.rects import around, centre, cut, inside
from game.ui.sprites import Goal, Place, draw_card

_MIN_CARD_ROOM = 20  # on a plate with less height to spare, no cards are shown


def _summary(view: AnyView, seat: int) -> str:
    shown = view.seats[seat]
    facts = [shown.player.name, ngettext("{count} card", "{count} cards", len(shown.cards))]
    if robot := robot_of(shown.player):
        facts.append(_("strength {number} of 6").format(number=robot.strength))
    return ", ".join(facts)


class Seats:
    def __init__(self, board: AnyBoard) -> None:
        self._board = board
        self._context = board.context
        self.inspected: int | None = None  # the seat that is being looked at closely

    def toggle_inspecting(self, seat: int) -> None:
        self.inspected = None if self.inspected == seat else seat

    def stop_inspecting(self) -> None:
        self.inspected = None

    def handle(self, event: Input) -> bool:
        """Any action ends the closer look. True for Esc, which does nothing else then."""
        seat = self.inspected
        if seat is None or not (event.command or event.kind in (Kind.DOWN, Kind.WHEEL)):
            return False
        clicks_it = event.kind is Kind.DOWN and inside(self._context.layout.seats[seat], event.at)
        presses_it = event.command is Command.PRESS and self._context.app.ui.focus == ItemId(SEAT, seat)
        if not (clicks_it or presses_it):  # those go on to toggle it
            self.inspected = None
        return event.command is Command.BACK

    def draw(self, ui: Gui, on_click: Callable[[int], object]) -> None:
        view = self._context.view
        marked = view.viewer if view.spectating else self._board.receiver()
        for seat, rect in enumerate(self._context.layout.seats):
            room = draw_plate(ui, view, seat, rect, marked=seat == marked)
            label = _summary(view, seat)
            if view.all_face_up:
                label += f". {self._context.cards.labels(view.seats[seat].cards)}"
            ui.add(Control(ItemId(SEAT, seat), label, rect, partial(on_click, seat)))
            if seat == view.viewer:
                continue
            if seat == view.near_seat:  # behind the curtain
                self._put_out_of_sight(ui, seat, self._context.layout.tray)
            elif room.h < _MIN_CARD_ROOM:
                self._put_out_of_sight(ui, seat, rect)
            else:
                self._draw_cards(ui, seat, room)

    def _put_out_of_sight(self, ui: Gui, seat: int, cover: FRect) -> None:
        """The cards are not shown, but will fly out from under `cover`."""
        context, place = self._context, Place(centre(cover), _MIN_CARD_ROOM)
        for card in context.view.seats[seat].cards[-MOST_SHOWN:]:
            context.sprites.note(ui, card.key, place, context.cards.look(card.from_behind, ui.theme))

    def _draw_cards(self, ui: Gui, seat: int, room: FRect) -> None:
        context, cards = self._context, self._context.cards
        hand = context.view.seats[seat].cards[-MOST_SHOWN:]
        face_up = any(card.card is not None for card in hand)
        shown = cards.shown_in_hand if face_up else cards.shown_at_seat
        places = spread(room, len(hand), Fit(cards.aspect(hand), shown, min_height=26, max_height=84))
        for index, (card, place) in enumerate(zip(hand, places, strict=True)):
            goal = Goal(seat, place, position=place, order=index / len(hand))
            context.sprites.show(ui, card.key, goal, cards.look(card, ui.theme))

    def draw_direction(self, ui: Gui) -> None:
        """With more than two seats, an arrow on each one's edge points to the next."""
        seats, direction = self._context.layout.seats, self._context.view.direction
        if len(seats) <= 2:
            return
        for seat, rect in enumerate(seats):
            way = centre(seats[next_seat(seat, len(seats), direction)]) - centre(rect)
            to_the_edge = way / max(abs(way.real) / (rect.w / 2 + 7), abs(way.imag) / (rect.h / 2 + 7))
            at = centre(around(centre(rect) + to_the_edge, 22, 22).clamp(ui.rect))
            ui.disc(at, 10, ui.theme.button)
            ui.icon("back", at, 16, ui.theme.ink, angle=round(math.degrees(cmath.phase(-way))))

    def draw_inspected(self, ui: Gui, seat: int) -> None:
        """A closer look at what a seat shows to the others."""
        view, layout, cards, theme = self._context.view, self._context.layout, self._context.cards, ui.theme
        backs = [card.from_behind for card in view.seats[seat].cards[-MOST_SHOWN:] if cards.double_sided]
        width = min(620, max(340, len(backs) * 104))
        height = 44 if not backs else 200 if len(backs) < 10 else 330
        sheet = around(centre(layout.seats[seat]), width, height).clamp(layout.board).clamp(ui.rect)
        ui.box(sheet, theme.tray, 14, border=theme.light, shadow=10)
        room = sheet.inflate(-20, -16)
        ui.text(_summary(view, seat), cut(room, "top", 26, 0), 16, theme.light)
        if not backs:
            return
        ui.text(_("These are the backs of the cards."), cut(room, "top", 20, 4), 14, theme.light)
        places = spread(room, len(backs), Fit(cards.aspect(backs), cards.shown_in_hand, min_height=30))
        for card, place in zip(backs, places, strict=True):
            draw_card(ui, cards.look(card, theme), place)
