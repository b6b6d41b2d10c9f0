"""The seats round the table: names, hand sizes, whose turn it is and which way play goes."""

import cmath
import math
from functools import partial

from pygame import FRect

from game.core.cards import next_seat
from game.core.robots import robot_of
from game.core.rules import M, S
from game.match.match import AnyMatch
from game.scenes.table.board import Board, C
from game.scenes.table.layout import MOST_SHOWN, Fit, spread
from game.scenes.table.moods import moods
from game.scenes.table.parts.plates import Sitter, draw_plate
from game.scenes.table.stage import Stage
from game.ui.canvas import around, centre, cut
from game.ui.controls import Control, Gui
from game.ui.i18n import _, ngettext
from game.ui.sprites import Place


def seat_tip(match: AnyMatch, seat: int) -> str:
    player = match.players[seat]
    facts = [player.name, ngettext("{count} card", "{count} cards", len(match.state.hands[seat]))]
    if robot := robot_of(player):
        facts.append(_("strength {number} of 6").format(number=robot.strength))
    return ", ".join(facts)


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
    feelings = moods(match, director.in_the_light)
    for seat, rect in enumerate(stage.layout.seats):
        acting = seat == director.in_the_light or seat in match.state.winners
        sitter = Sitter(
            seat, stage.faces[seat], feelings[seat], acting, seat == marked, seat == director.nearest
        )
        room = draw_plate(ui, match, sitter, rect)
        ui.add(
            Control(
                f"seat:{seat}",
                seat_tip(match, seat) + f". {cards.names(seat)}" * director.face_up,
                rect,
                partial(_click, stage, seat, stage.inspected == seat),
            )
        )
        hand = cards.of(seat)[-MOST_SHOWN:]
        if seat == viewer:
            continue
        if room.h < 20:  # they slip behind the curtain, or under the plate
            hidden = Place(centre(stage.layout.tray if sitter.by_the_hand else rect), 20)
            for card in hand:
                stage.sprites.hold(cards.key(card), hidden, cards.look(card, "seat"))
            continue
        over = match.state.to_act is None or director.face_up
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
    ui.box(sheet, theme.tray, 14, border=theme.light, shadow=10)
    room = sheet.inflate(-20, -16)
    ui.text(seat_tip(stage.match, seat), cut(room, "top", 26, 0), 16, theme.light)
    if hand:
        ui.text(_("These are the backs of the cards."), cut(room, "top", 20, 4), 14, theme.light)
    for card, place in zip(
        hand, spread(room, len(hand), Fit(cards.aspect(hand), cards.shown, 30)), strict=True
    ):
        if picture := ui.soon(cards.look(card, "seat").paint, ui.px(place.height), 0.0):
            ui.put(picture, place.at)
