"""The seats round the table with their cards, which way play goes, and a closer look at one seat."""

import cmath
import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.core.cards import next_seat
from game.core.robots import robot_of
from game.scenes.table.board import AnyBoard
from game.scenes.table.gestures import SEAT
from game.scenes.table.layout import MOST_SHOWN, Fit, spread
from game.scenes.table.parts.plates import draw_plate
from game.scenes.table.view import AnyView, CardView
from game.ui.commands import Command
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _, ngettext
from game.ui.input import Input, Kind
from game.ui.rects import around, centre, cut, inside, rows
from game.ui.sprites import Goal, Place, draw_card

_MIN_CARD_ROOM = 20  # on a plate with less height to spare, no cards are shown
_PALE = 110  # an opacity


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
        self.ever_inspected = False

    def toggle_inspecting(self, seat: int) -> None:
        self.inspected = None if self.inspected == seat else seat
        self.ever_inspected = True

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
        view, layout = self._context.view, self._context.layout
        marked = view.viewer if view.spectating else self._board.receiver()
        for seat, rect in enumerate(layout.seats):
            with_cards = seat != layout.seat_by_hand
            room = draw_plate(ui, view, seat, rect, marked=seat == marked, with_cards=with_cards)
            label = _summary(view, seat)
            if view.all_face_up:
                label += f". {self._context.cards.labels(view.seats[seat].cards)}"
            ui.add(Control(ItemId(SEAT, seat), label, rect, partial(on_click, seat)))
            if seat == view.viewer:
                if with_cards and room.h >= _MIN_CARD_ROOM:
                    self._draw_copies(ui, seat, room)
            elif with_cards and room.h >= _MIN_CARD_ROOM:
                self._draw_cards(ui, seat, room)
            else:
                self._put_out_of_sight(ui, seat, rect)

    def _put_out_of_sight(self, ui: Gui, seat: int, cover: FRect) -> None:
        """The cards are not shown, but will fly out from under `cover`."""
        context, place = self._context, Place(centre(cover), _MIN_CARD_ROOM)
        for card in context.view.seats[seat].cards[-MOST_SHOWN:]:
            context.sprites.note(ui, card.key, place, context.cards.look(card.from_behind, ui.theme))

    def _places(self, hand: Sequence[CardView[Any]], room: FRect) -> Sequence[Place]:
        cards = self._context.cards
        face_up = any(card.card is not None for card in hand)
        shown = cards.shown_in_hand if face_up else cards.shown_at_seat
        return spread(room, len(hand), Fit(cards.aspect(hand), shown, min_height=26, max_height=96))

    def _draw_cards(self, ui: Gui, seat: int, room: FRect) -> None:
        context = self._context
        hand = context.view.seats[seat].cards[-MOST_SHOWN:]
        for index, (card, place) in enumerate(zip(hand, self._places(hand, room), strict=True)):
            goal = Goal(seat, place, position=place, order=index / len(hand))
            context.sprites.show(ui, card.key, goal, context.cards.look(card, ui.theme))

    def _draw_copies(self, ui: Gui, seat: int, room: FRect) -> None:
        """The viewer's cards are in the tray. Pale copies keep their places at the seat."""
        context = self._context
        hand = context.view.seats[seat].cards[-MOST_SHOWN:]
        for card, place in zip(hand, self._places(hand, room), strict=True):
            draw_card(ui, context.cards.look(card, ui.theme), place, _PALE)

    def draw_direction(self, ui: Gui) -> None:
        """With more than two seats, an arrow on each one's edge points to the next, if none lies between."""
        seats, direction = self._context.layout.seats, self._context.view.direction
        if len(seats) <= 2:
            return
        for seat, rect in enumerate(seats):
            following = seats[next_seat(seat, len(seats), direction)]
            if sum(bool(other.clipline(rect.center, following.center)) for other in seats) > 2:
                continue
            way = centre(following) - centre(rect)
            to_the_edge = way / max(abs(way.real) / (rect.w / 2 + 7), abs(way.imag) / (rect.h / 2 + 7))
            at = centre(around(centre(rect) + to_the_edge, 22, 22).clamp(ui.rect))
            ui.disc(at, 10, ui.theme.button)
            ui.icon("back", at, 16, ui.theme.ink, angle=round(math.degrees(cmath.phase(-way))))

    def _sides(self, seat: int) -> list[tuple[str, Sequence[CardView[Any]]]]:
        """What the others may see of a seat's cards, each side with its heading."""
        view, sides = self._context.view, []
        hand: Sequence[CardView[Any]] = view.seats[seat].cards[-MOST_SHOWN:]
        if seat != view.viewer and any(card.card is not None for card in hand):
            sides.append((_("These are the fronts of the cards."), hand))
        if hand and self._context.cards.double_sided:
            sides.append((_("These are the backs of the cards."), [card.from_behind for card in hand]))
        return sides

    def draw_inspected(self, ui: Gui, seat: int) -> None:
        """A closer look at what a seat shows to the others."""
        view, layout, cards, theme = self._context.view, self._context.layout, self._context.cards, ui.theme
        sides, count = self._sides(seat), len(view.seats[seat].cards)
        width = min(720, max(340, count * 116)) if sides else 340
        height = 44 + len(sides) * (180 if count < 10 else 260)
        sheet = around(centre(layout.seats[seat]), width, height).clamp(layout.board).clamp(ui.rect)
        ui.box(sheet, theme.tray, 14, border=theme.light, shadow=10)
        room = sheet.inflate(-20, -16)
        ui.text(_summary(view, seat), cut(room, "top", 26, 0), 16, theme.light)
        for (heading, hand), part in zip(sides, rows(room, len(sides) or 1, 4), strict=False):
            ui.text(heading, cut(part, "top", 20, 4), 14, theme.light)
            places = spread(part, len(hand), Fit(cards.aspect(hand), cards.shown_in_hand, min_height=30))
            for card, place in zip(hand, places, strict=True):
                draw_card(ui, cards.look(card, theme), place)
