"""A seat's plate: its avatar, name, points and flag, a robot's strength, and the size of its hand."""

from typing import NamedTuple

from pygame import FRect

from game.core.robots import ROBOTS, robot_of
from game.scenes.table.view import AnyView
from game.ui.art import backs, props
from game.ui.art.portraits import colour_of
from game.ui.avatars import draw_avatar
from game.ui.canvas import CENTRE, LEFT, RIGHT
from game.ui.controls import Gui
from game.ui.i18n import _, ngettext
from game.ui.rects import around, centre, cut

_PIP = 9.0  # the room for one pip of a robot's strength
_PIPS = _PIP * len(ROBOTS)
_MIN_NAME_WIDTH = 44  # with less room, the avatar must do
_MIN_TWO_LINES = 40  # the least height for words on two lines
_MIN_CARDS_BELOW = 70  # the least height for cards below the avatar,
_MAX_CARDS_BELOW = 320  # and the most width at which they gain by that
_MIN_SQUARE = 170  # the least height for a large avatar above the cards
_SMALLEST_WORDS = 11  # "Last card!" is left out where it is too wide at this size. The count says it too
_FLAG_ASPECT = 0.74


class _Words(NamedTuple):
    """Where a plate's words go."""

    name: FRect
    strength: FRect | None
    points: FRect
    name_align: float
    points_align: float


class _Plate(NamedTuple):
    avatar: FRect
    hand_size: complex
    words: _Words
    rest: FRect  # for the seat's cards
    flag: FRect | None


def _on_one_line(line: FRect, *, robot: bool, points: bool) -> _Words:
    strength = cut(line, "right", _PIPS, 3) if robot and line.w > (170 if points else 120) else None
    points_room = cut(line, "right", 50, 2) if points else FRect()
    return _Words(line, strength, points_room, name_align=LEFT, points_align=RIGHT)


def _stacked(room: FRect, name_height: float, align: float, *, robot: bool, points: bool) -> _Words:
    """The name, and under it the points and the strength. They are cut from the top of `room`."""
    name = cut(room, "top", name_height, 0)
    second_line = cut(room, "top", 20, 0)
    strength = None
    if robot:
        strength = cut(room, "top", 12, 0) if points else cut(second_line, "left", _PIPS, 3)
    return _Words(name, strength, second_line, name_align=align, points_align=align)


def _corner_of(avatar: FRect) -> complex:
    return complex(avatar.right - 5, avatar.centery + avatar.w / 2 - 10)


def _flag_on_the_right(room: FRect, height: float) -> FRect:
    """Cut a flag's place from `room`. The flag hangs from the plate's top edge."""
    place = cut(room, "right", height * _FLAG_ASPECT, 2)
    return FRect(place.x, place.y - 6, place.w, height)


def _narrow_plate(room: FRect, *, robot: bool, points: bool, flag: bool) -> _Plate:
    """The avatar is above the words, and there is no room for cards."""
    side = min(room.w - 12, room.h - 58)
    head = cut(room, "top", side, 2)
    flag_place = _flag_on_the_right(head, min(side + 8, head.w * 0.54)) if flag else None
    side = min(side, head.w)
    avatar = around(centre(head), side, side)
    words = _stacked(room, 36, CENTRE, robot=robot, points=points)
    return _Plate(avatar, _corner_of(avatar) - (8 - 6j if flag else 0), words, FRect(), flag_place)


def _flat_plate(room: FRect, *, robot: bool, points: bool, flag: bool) -> _Plate:
    """Everything is on one line, with no room for cards. A flag may push the count onto the avatar."""
    avatar = cut(room, "left", min(room.h, room.w * 0.4), 4)
    flag_place = _flag_on_the_right(room, room.h + 13) if flag else None
    if flag and room.w <= _MIN_NAME_WIDTH + (84 if points else 32):
        count = _corner_of(avatar) + 3 + 9j
        room = around(centre(room) + 3, room.w - 2, min(room.h, 24))
    else:
        count = centre(cut(room, "right", 30, 2))
    return _Plate(avatar, count, _on_one_line(room, robot=robot, points=points), FRect(), flag_place)


def _wide_plate(room: FRect, *, robot: bool, points: bool, flag: bool) -> _Plate:
    """The avatar is on the left, and the cards are under the words."""
    avatar = cut(room, "left", min(room.h, 60, room.w * 0.4), 9)
    flag_place = _flag_on_the_right(room, min(room.h + 4, 64, room.w * 0.4)) if flag else None
    if room.w > 140:
        words = _on_one_line(cut(room, "top", 22, 0), robot=robot, points=points)
    else:
        words = _stacked(room, 22, LEFT, robot=robot, points=points)
    return _Plate(avatar, _corner_of(avatar), words, room, flag_place)


def _square_plate(room: FRect, *, robot: bool, points: bool, flag: bool) -> _Plate:
    """The avatar and the words are side by side, above the cards."""
    head = cut(room, "top", min(54, room.h), 4)
    flag_place = _flag_on_the_right(head, min(head.h + 6, head.w * 0.3)) if flag else None
    avatar = cut(head, "left", min(head.h, head.w * 0.4), 9)
    words = _stacked(head, 22, LEFT, robot=robot, points=points)
    return _Plate(avatar, _corner_of(avatar), words, room, flag_place)


def _low_plate(room: FRect, *, robot: bool, points: bool, flag: bool) -> _Plate:
    """One line for the avatar and the words, and the whole width for the cards below it."""
    head = cut(room, "top", min(44, max(28, room.h - 66)), 0)
    if flag:
        cut(room, "top", 7, 0)
    return _flat_plate(head, robot=robot, points=points, flag=flag)._replace(rest=room)


def _lay_out(view: AnyView, seat: int, rect: FRect, *, with_cards: bool) -> _Plate:
    room = rect.inflate(-8, -9).move(0, -1)
    if room.h < _MIN_TWO_LINES:
        shape = _flat_plate
    elif not with_cards:
        shape = _narrow_plate
    elif room.h < _MIN_CARDS_BELOW or rect.w > _MAX_CARDS_BELOW:
        shape = _wide_plate
    elif rect.h < _MIN_SQUARE:
        shape = _low_plate
    else:
        shape = _square_plate
    shown = view.seats[seat]
    is_robot = robot_of(shown.player) is not None
    return shape(room, robot=is_robot, points=view.deals > 1, flag=bool(shown.prize_back))


def _draw_count(ui: Gui, at: complex, count: int, *, last_card: bool) -> None:
    """The size of a hand, on a little card."""
    theme, rect = ui.theme, around(at, 26 if count < 100 else 36, 24)
    fill, ink = (theme.bad, theme.white) if last_card else (theme.white, theme.ink)
    ui.box(rect, fill, 6, border=ink, width=1.5)
    ui.text(str(count), rect.inflate(-2, 0), 17, ink, title=True)


def _draw_words(ui: Gui, view: AnyView, seat: int, words: _Words, ink: str) -> None:
    player = view.seats[seat].player
    if words.strength is not None and (robot := robot_of(player)):
        for pip in range(len(ROBOTS)):
            at = complex(words.strength.x + _PIP * (pip + 0.5), words.strength.centery)
            ui.disc(at, _PIP * 0.42, ink if pip < robot.strength else None, ink, 1)
    if view.deals > 1:
        points = ngettext("{count} pt", "{count} pts", view.seats[seat].points)
        ui.text(points, words.points, 13, ink, words.points_align)
    if words.name.w > _MIN_NAME_WIDTH:
        ui.text(player.name, words.name, 16, ink, words.name_align)


def draw_plate(ui: Gui, view: AnyView, seat: int, rect: FRect, *, marked: bool, with_cards: bool) -> FRect:
    """Draw a seat's plate, with a border if it is `marked`. Return the room that is left for its cards."""
    theme, shown = ui.theme, view.seats[seat]
    lit = seat == view.turn_shown or shown.has_won
    ink = theme.ink if lit else theme.light
    ui.box(
        rect,
        theme.glow if lit else theme.tray,
        14,
        border=theme.focus if marked else theme.outline,
        width=3 if marked else 1,
        lip=None if theme.outline else colour_of(shown.avatar),
        shadow=4,
    )
    avatar, hand_size, words, rest, flag = _lay_out(view, seat, rect, with_cards=with_cards)
    if flag:
        ui.art(centre(flag), backs.flag, shown.prize_back, ui.px(flag.h))
    draw_avatar(ui, shown.avatar, centre(avatar), min(avatar.size) + 4, shown.mood)
    if shown.has_won:
        ui.art(complex(avatar.centerx, avatar.y), props.crown, ui.px(avatar.w * 0.55))
    last_card = len(shown.cards) == 1 and view.to_act is not None
    _draw_count(ui, hand_size, len(shown.cards), last_card=last_card)
    _draw_words(ui, view, seat, words, ink)
    if last_card and rest.w > 100 and rest.h > 20:
        place = cut(rest, "bottom", 22, 0) if rest.h > 90 else cut(rest, "right", rest.w - 40, 0)
        if ui.measure(_("Last card!"), ui.rect, _SMALLEST_WORDS, title=True)[0] <= place.w:
            ui.text(_("Last card!"), place, 15, ink, title=True)
    return rest.inflate(-4, -2)
