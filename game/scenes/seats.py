"""The seats round the table: names, hand sizes, whose turn it is and which way play goes."""

from itertools import pairwise

from pygame import FRect

from game.core.rules import HUMAN
from game.match.match import Match
from game.scenes.words import kind_name
from game.ui.canvas import LEFT, around, centre, cut
from game.ui.gui import Gui
from game.ui.i18n import _, ngettext


def draw_seat(ui: Gui, match: Match, seat: int, rect: FRect, *, marked: bool) -> FRect:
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


def seat_tip(match: Match, seat: int) -> str:
    player = match.players[seat]
    who = player.name if player.kind == HUMAN else f"{player.name} ({kind_name(player.kind)})"
    cards = ngettext("{count} card", "{count} cards", len(match.state.hands[seat]))
    return _("{name}: {sentence}").format(name=who, sentence=cards)


def draw_direction(ui: Gui, seats: list[FRect], direction: int) -> None:
    """An arrow between each seat and the next."""
    for first, second in pairwise(seats):
        arrows = ("down", "up") if first.x == second.x else ("right", "left")
        at = (centre(first) + centre(second)) / 2
        ui.disc(at, 9, ui.theme.button)
        ui.icon(arrows[direction < 0], at, 15, ui.theme.ink)
