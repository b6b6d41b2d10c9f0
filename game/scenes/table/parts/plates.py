"""A seat's plate: its face, its name, a robot's strength, and the size of its hand."""

from typing import NamedTuple

from pygame import FRect

from game.core.robots import ROBOTS, robot_of
from game.match.match import AnyMatch
from game.ui.art import props
from game.ui.art.portraits import Mood, colour_of, portrait
from game.ui.canvas import CENTRE, LEFT, RIGHT, around, centre, cut
from game.ui.controls import Gui
from game.ui.i18n import _, ngettext
from game.ui.painting.cache import cached

_PIP = 9.0


class Sitter(NamedTuple):
    seat: int
    face: str
    mood: Mood
    acting: bool
    marked: bool
    by_the_hand: bool  # its cards are not at the seat


def draw_face(ui: Gui, rect: FRect, face: str, mood: Mood) -> None:
    """While a new mood waits to be painted, the calm face stands in."""
    size = ui.px(min(rect.size))
    pictures = (ui.soon(cached, portrait, face, shown, size) for shown in (mood, Mood.CALM))
    if picture := next(filter(None, pictures), None):
        ui.put(picture, centre(rect))


def _draw_count(ui: Gui, at: complex, count: int, last: bool) -> None:
    """On a little card."""
    theme, rect = ui.theme, around(at, 26 if count < 100 else 36, 24)
    ui.box(rect, theme.bad if last else theme.white, 6, border=theme.white if last else theme.ink, width=1.5)
    ui.text(str(count), rect.inflate(-2, 0), 17, theme.white if last else theme.ink, title=True)


def _draw_strength(ui: Gui, line: FRect, strength: int, ink: str) -> None:
    for i in range(len(ROBOTS)):
        at = complex(line.x + _PIP * (i + 0.5), line.centery)
        ui.disc(at, _PIP * 0.42, ink if i < strength else None, ink, 1)


def draw_plate(ui: Gui, match: AnyMatch, sitter: Sitter, rect: FRect) -> FRect:
    """Gives the room for the seat's cards."""
    theme, state, player = ui.theme, match.state, match.players[sitter.seat]
    border = theme.focus if sitter.marked else theme.outline
    lip = None if theme.outline else colour_of(sitter.face)
    ui.box(
        rect,
        theme.glow if sitter.acting else theme.tray,
        14,
        border=border,
        width=3 if sitter.marked else 1,
        lip=lip,
        shadow=4,
    )
    ink, robot, cards = (
        theme.ink if sitter.acting else theme.light,
        robot_of(player),
        len(state.hands[sitter.seat]),
    )
    room, last = rect.inflate(-8, -9).move(0, -1), cards == 1 and state.to_act is not None
    upright = rect.w < rect.h * 1.2 and (sitter.by_the_hand or rect.w < 130)
    if upright:
        side = min(room.w - 12, room.h - 58)
        face = around(centre(cut(room, "top", side, 2)), side, side)
        words = cut(room, "top", room.h, 0)
    else:
        words = room if rect.w > rect.h * 1.8 else cut(room, "top", min(54, room.h), 4)
        face = cut(words, "left", min(words.h, 60, words.w * 0.4), 4 if words.h < 40 else 9)
    draw_face(ui, face.inflate(4, 4), sitter.face, sitter.mood)
    if sitter.seat in state.winners:
        ui.art(complex(face.centerx, face.y), props.crown, ui.px(face.w * 0.55))
    low = words.h < 40
    corner = (
        centre(cut(words, "right", 30, 2)) if low else complex(face.right - 5, face.centery + face.w / 2 - 10)
    )
    _draw_count(ui, corner, cards, last)
    name = words if low else cut(words, "top", 36 if upright else 22, 0)
    roomy = words is room and words.w > 140 and not low  # the cards go under the name
    line = name if roomy or low else cut(words, "top", 20, 0)
    if robot and (line is not name or name.w > 120):
        own_line = line is not name and match.deals > 1
        place = (
            cut(words, "top", 12, 0)
            if own_line
            else cut(line, "right" if line is name else "left", _PIP * len(ROBOTS), 3)
        )
        _draw_strength(ui, place, robot.strength, ink)
    if match.deals > 1:
        points = ngettext("{count} pt", "{count} pts", state.totals[sitter.seat])
        place = cut(line, "right", 50, 2) if line is name else line
        ui.text(points, place, 13, ink, CENTRE if upright else RIGHT if line is name else LEFT)
    if name.w > 48:  # or else the face must do
        ui.text(player.name, name, 16, ink, CENTRE if upright else LEFT)
    if last and room.w > 100 and room.h > 20 and not low:
        place = cut(room, "bottom", 22, 0) if room.h > 60 else cut(room, "right", room.w - 40, 0)
        ui.text(_("Last card!"), place, 15, ink, title=True)
    return FRect(room.topleft, (0, 0)) if low or sitter.by_the_hand else room.inflate(-4, -2)
