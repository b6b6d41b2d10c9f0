"""The seats round the table: names, hand sizes, whose turn it is and which way play goes."""

import cmath
import math
from functools import partial

from pygame import FRect

from game.core.cards import next_seat
from game.core.rules import HUMAN, M, S
from game.match.match import AnyMatch
from game.scenes.table.board import Board, C
from game.scenes.table.layout import MOST_SHOWN, Fit, spread
from game.scenes.table.stage import Stage
from game.scenes.words import kind_name
from game.ui.canvas import LEFT, around, centre, cut
from game.ui.controls import Control, Gui
from game.ui.i18n import _, ngettext


def _draw_plate(ui: Gui, match: AnyMatch, seat: int, rect: FRect, *, acting: bool, marked: bool) -> FRect:
    """Gives the room for the seat's cards."""
    theme, state, player = ui.theme, match.state, match.players[seat]
    border = theme.glow if acting else theme.focus if marked else theme.outline
    ui.box(rect, theme.tray, 12, border=border, width=3 if acting or marked else 1)
    room, cards = rect.inflate(-8, -8), len(state.hands[seat])
    head = cut(room, "top", 24 if rect.h > 56 else room.h, 2)
    if acting:
        ui.box(head, theme.glow, 9)
    ink, last = theme.ink if acting else theme.light, cards == 1 and state.to_act is not None
    icon = "crown" if seat in state.winners else "person" if player.kind == HUMAN else "robot"
    ui.icon(icon, centre(cut(head, "left", 24, 1)), 18, ink)
    if rect.w >= 180 or rect.h <= 56:
        count, line = cut(head, "right", 34, 2), room
    elif rect.h < 90:
        count, line = cut(room, "left", 32, 2), room
    else:
        line = cut(room, "bottom", 24, 2)
        count = cut(line, "left", 34, 2)
    count = around(centre(count), 30, 22)
    ui.box(count, theme.bad if last else theme.paper, 8, border=theme.white if last else None)
    ui.text(str(cards), count, 17, theme.white if last else theme.ink, title=True)
    ui.text(player.name, head, 15, ink, LEFT)
    if match.deals > 1 and line.h > 0:
        ui.text(
            _("{points} pts").format(points=state.totals[seat]), cut(line, "right", 46, 2), 13, theme.light, 1
        )
    if last and room.w > 100 and room.h > 0:
        words = cut(room, "bottom", 22, 0) if room.h > 60 else cut(room, "right", room.w - 44, 0)
        ui.text(_("Last card!"), words, 15, theme.glow, title=True)
    return room.inflate(-4, -2)


def seat_tip(match: AnyMatch, seat: int) -> str:
    player = match.players[seat]
    who = player.name if player.kind == HUMAN else f"{player.name} ({kind_name(player.kind)})"
    return f"{who}  ·  " + ngettext("{count} card", "{count} cards", len(match.state.hands[seat]))


def draw_direction(ui: Gui, seats: list[FRect], direction: int) -> None:
    """An arrow on each seat's edge, towards the next."""
    for seat, rect in enumerate(seats if len(seats) > 2 else ()):
        way = centre(seats[next_seat(seat, len(seats), direction)]) - centre(rect)
        edge = way / max(abs(way.real) / (rect.w / 2 + 7), abs(way.imag) / (rect.h / 2 + 7))
        at = centre(around(centre(rect) + edge, 22, 22).clamp(ui.rect))
        ui.disc(at, 10, ui.theme.button)
        ui.icon("back", at, 16, ui.theme.ink, angle=round(math.degrees(cmath.phase(-way))))


def _click(stage: Stage[S, M], seat: int, was_open: bool) -> None:
    if stage.director.spectating:
        stage.director.point_at(seat)
    else:
        stage.inspected = None if was_open else seat


def draw_seats(ui: Gui, board: Board[S, M, C]) -> None:
    stage, cards, director = board.stage, board.cards, board.stage.director
    match, viewer = stage.match, director.viewer
    marked = viewer if director.spectating else board.receiver()
    for seat, rect in enumerate(stage.layout.seats):
        acting = seat == director.in_the_light or seat in match.state.winners
        room = _draw_plate(ui, match, seat, rect, acting=acting, marked=seat == marked)
        ui.add(
            Control(
                f"seat:{seat}",
                seat_tip(match, seat),
                rect,
                partial(_click, stage, seat, stage.inspected == seat),
            )
        )
        hand = cards.of(seat)[-MOST_SHOWN:]
        if seat == viewer:
            continue
        if room.h < 20:  # behind the curtain
            room = around(centre(stage.layout.tray), 1, 1)
        over = match.state.to_act is None
        hand, zone = (cards.in_order(hand), "hand") if over else (hand, "seat")
        places = spread(
            room, len(hand), Fit(cards.aspect(hand), cards.shown if over else cards.shown_at_seat, 26, 84)
        )
        for i, (card, place) in enumerate(zip(hand, places, strict=True)):
            stage.sprites.show(
                ui, cards.key(card), seat, place, cards.look(card, zone), place, order=i / len(hand)
            )


def draw_inspected(ui: Gui, board: Board[S, M, C], seat: int) -> None:
    """A closer look at what a seat shows to the others."""
    stage, cards, theme = board.stage, board.cards, ui.theme
    hand = cards.of(seat)[-MOST_SHOWN:] if cards.double_sided else ()
    size = (min(620, max(340, len(hand) * 104)), 200 if len(hand) < 10 else 330) if hand else (340, 44)
    sheet = around(centre(stage.layout.seats[seat]), *size).clamp(stage.layout.board).clamp(ui.rect)
    ui.box(sheet, theme.popup, 14, border=theme.edge, shadow=10)
    room = sheet.inflate(-20, -16)
    ui.text(seat_tip(stage.match, seat), cut(room, "top", 26, 0), 16, theme.light)
    if hand:
        ui.text(_("These are the backs of the cards."), cut(room, "top", 20, 4), 14, theme.light)
    for card, place in zip(
        hand, spread(room, len(hand), Fit(cards.aspect(hand), cards.shown, 30)), strict=True
    ):
        ui.put(cards.look(card, "seat").paint(ui.px(place.height), 0), place.at)
