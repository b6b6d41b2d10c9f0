"""The seats round the table: names, hand sizes, whose turn it is and which way play goes."""

from functools import partial
from itertools import pairwise

from pygame import FRect

from game.core.rules import HUMAN, M, S
from game.match.match import AnyMatch
from game.scenes.table.board import Board, C
from game.scenes.table.layout import MOST_SHOWN, spread
from game.scenes.words import kind_name
from game.ui.canvas import LEFT, around, centre, cut
from game.ui.controls import Control, Gui
from game.ui.i18n import _, ngettext


def _draw_plate(ui: Gui, match: AnyMatch, seat: int, rect: FRect, *, marked: bool) -> FRect:
    """One seat's plate. Gives the room for its cards."""
    theme, state, player = ui.theme, match.state, match.players[seat]
    acting = seat == state.to_act or seat in state.winners
    ui.box(
        rect,
        theme.tray,
        12,
        border=theme.glow if acting else theme.focus if marked else theme.outline,
        width=3 if acting or marked else 1,
    )
    room = rect.inflate(-8, -8)
    head = cut(room, "top", 24, 2)
    if acting:
        ui.box(head, theme.glow, 9)
    ink = theme.ink if acting else theme.light
    icon = "crown" if seat in state.winners else "person" if player.kind == HUMAN else "robot"
    ui.icon(icon, centre(cut(head, "left", 24, 1)), 18, ink)
    narrow = rect.w < 180  # the name needs the whole line
    count = around(centre(cut(room, "left", 30, 2) if narrow else cut(head, "right", 30, 2)), 28, 20)
    ui.box(count, theme.paper, 7)
    ui.text(str(len(state.hands[seat])), count, 16, title=True)
    ui.text(player.name, head, 15, ink, LEFT)
    return around(centre(room), room.w - 6, min(room.h - 4, 96))


def seat_tip(match: AnyMatch, seat: int) -> str:
    player = match.players[seat]
    who = player.name if player.kind == HUMAN else f"{player.name} ({kind_name(player.kind)})"
    cards = ngettext("{count} card", "{count} cards", len(match.state.hands[seat]))
    return _("{name}: {sentence}").format(name=who, sentence=cards)


def _draw_direction(ui: Gui, seats: list[FRect], direction: int) -> None:
    """An arrow between each seat and the next."""
    for first, second in pairwise(seats):
        arrows = ("down", "up") if first.x == second.x else ("right", "left")
        at = (centre(first) + centre(second)) / 2
        ui.disc(at, 9, ui.theme.button)
        ui.icon(arrows[direction < 0], at, 15, ui.theme.ink)


def draw_seats(ui: Gui, board: Board[S, M, C]) -> None:
    stage, cards = board.stage, board.cards
    match, viewer = stage.match, stage.director.viewer
    marked = viewer if stage.director.spectating else board.receiver()
    for seat, rect in enumerate(stage.layout.seats):
        room = _draw_plate(ui, match, seat, rect, marked=seat == marked)
        ui.add(
            Control(f"seat:{seat}", match.players[seat].name, rect, partial(stage.director.point_at, seat))
        )
        if match.deals > 1:
            points = _("{points} pts").format(points=match.state.totals[seat])
            ui.text(points, cut(room, "right", 48, 2), 13, ui.theme.light, 1)
        hand = cards.of(seat)[-MOST_SHOWN:]
        if seat == viewer:  # small, so that nobody takes these backs for the hand
            room = around(centre(room), room.w, min(room.h, 44))
        places = spread(room, len(hand), cards.aspect(hand), 1.06 if board.beside else 0.3, 30)
        for i, (card, place) in enumerate(zip(hand, places, strict=True)):
            # The open hand is shown here too, as the others see it.
            key = (seat, cards.key(card)) if seat == viewer else cards.key(card)
            stage.sprites.show(ui, key, seat, place, cards.look(card, "seat"), place, order=i / len(hand))
    _draw_direction(ui, stage.layout.seats, match.rules.direction)
