"""Where the parts of the table go, and how cards share a space."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.ui.rects import columns, cut, rows
from game.ui.sprites import Place

BUTTON = 44
MOST_SHOWN = 60  # cards of one hand at a time

_WIDE = 1.3  # a window at least this many times as wide as high has room for the hand beside the board
_CORNER = 2 * BUTTON + 6
_THREE_TOOLS = 3 * BUTTON + 8
_BUTTON_WIDTH = 106  # of one with words
_PLAIN_CAPTION = 24  # the height of the last move's words

# For `spread`.
_LINE_GAP = 4
_MAX_STEP_ACROSS, _MAX_STEP_DOWN = 1.09, 1.07  # from one card to the next, in its width and its height
_LINE_BONUS = 0.999  # multiplies the cards' height for each line: of equal choices, the fewest lines win
_LINE_BONUS_IF_OVERLAPPING = 1.05  # more lines show more of such cards


@dataclass(frozen=True, kw_only=True)
class Needs:
    """What a table needs room for."""

    seats: int = 2
    near_seat: int = 0  # the seat by the hand
    square_board: bool = False  # the board wants height as much as width
    caption_height: float = 0  # of a mode's own caption, if it has one
    spectating: bool = False
    tools: int = 0
    buttons: int = 0
    all_face_up: bool = False  # the others' cards are to be read


class Layout(NamedTuple):
    seats: list[FRect]  # by seat; clockwise round the board
    corner: FRect  # the rules and the menu
    caption: FRect
    board: FRect
    tray: FRect  # the open hand
    pile: FRect
    prompt: FRect
    tools: list[FRect]
    buttons: FRect
    zoom: FRect
    replay_bar: FRect  # in place of the prompt, the tools and the buttons


def _clockwise(needs: Needs, own: FRect, others: list[FRect]) -> list[FRect]:
    """The places by seat. `others` begin with the seat on the left of the one by the hand."""
    if not others:
        return []
    places = [own, *others]
    return [places[(seat - needs.near_seat) % needs.seats] for seat in range(needs.seats)]


def _beside(room: FRect, needs: Needs) -> Layout:
    """The board has the full height. The hand is on its right, and the other seats go round from its left."""
    replay_bar = cut(room, "bottom", 46, 6) if needs.spectating else None
    right = cut(room, "right", min(560, room.w * 0.345))
    left = cut(room, "left", _THREE_TOOLS)

    # On the right, from the top: a seat if there are more than two, the prompt, the hand, and the buttons.
    seat_on_top = needs.seats > 2
    large_prompt = bool(needs.caption_height) and not needs.spectating  # lessons and puzzles have few cards
    top_is_filled = seat_on_top or not (needs.spectating or large_prompt)
    top = cut(right, "top", 72 if top_is_filled else BUTTON, 6)
    corner = FRect(cut(top, "right", _CORNER, 6).topleft, (_CORNER, BUTTON))
    prompt = top
    if (seat_on_top or large_prompt) and not needs.spectating:
        prompt = cut(right, "top", 84 if large_prompt else 62, 6)
    buttons = cut(right, "bottom", 46, 6)
    if needs.spectating:
        own = buttons.copy()
    else:
        own = cut(buttons, "left", buttons.w - _BUTTON_WIDTH * needs.buttons, 6)

    # On the left, from the bottom: the zoom, the tools, the pile, and the other seats.
    zoom = cut(left, "bottom", BUTTON, 4)
    tools = []
    for _row in range(0 if needs.spectating else math.ceil(needs.tools / 3)):
        tools += columns(cut(left, "bottom", BUTTON, 4), 3, 4)
    left.h -= 4
    pile = cut(left, "bottom", min(170, left.h * 0.3), 16)
    others = []
    if on_the_left := needs.seats - (2 if seat_on_top else 1):
        left.h = min(left.h, on_the_left * 214)
        others = rows(left, on_the_left, 16)[::-1]
    if seat_on_top:
        others.append(top)

    extra_line = 16 if needs.spectating else 0  # the coach's words have less width here
    caption = cut(room, "top", (needs.caption_height or _PLAIN_CAPTION) + extra_line, 2)
    return Layout(
        seats=_clockwise(needs, own, others),
        corner=corner,
        caption=caption,
        board=room,
        tray=right,
        pile=pile,
        prompt=prompt,
        tools=tools,
        buttons=buttons,
        zoom=zoom,
        replay_bar=replay_bar or buttons,
    )


def _in_a_row(row: FRect, count: int, max_width: float, middle: float) -> list[FRect]:
    """Places for seats, from one end of a row to the other. A single one is centred on `middle`."""
    if not count:
        return []
    width = min(max_width, (row.w - 18 * (count - 1)) / count)
    if count == 1:
        return [FRect(middle - width / 2, row.y, width, row.h)]
    step = (row.w - width) / (count - 1)
    return [FRect(row.x + i * step, row.y, width, row.h) for i in range(count)]


def _below(room: FRect, needs: Needs) -> Layout:
    """The board has the full width. The hand is below it, and the other seats go round above it."""
    portrait = room.h > room.w
    tray = cut(room, "bottom", min(430, room.h * 0.29) if portrait else min(164, room.h * 0.235), 6)
    if needs.seats == 1:  # a puzzle shows no seat and no pile
        own, pile = cut(tray, "left", 0, 0), cut(tray, "right", 0, 0)
    elif portrait:
        pile, own = rows(cut(tray, "right", 150), 2)
    else:
        own, pile = cut(tray, "left", 112, 6), cut(tray, "right", 112, 6)

    bar = cut(room, "bottom", 52, 6)
    prompt = bar.copy()
    tools = [cut(prompt, "left", BUTTON, 4).inflate(0, -6) for _tool in range(needs.tools)]
    buttons = cut(prompt, "right", _BUTTON_WIDTH * needs.buttons, 6).inflate(0, -6)
    if portrait and not needs.spectating:
        prompt = cut(room, "bottom", 72, 6)

    top = cut(room, "top", 140 if portrait else 104 if needs.all_face_up else 68, 6)
    corner = FRect(cut(top, "right", _CORNER, 12).topleft, (_CORNER, BUTTON))
    others = _in_a_row(top, needs.seats - 1, 700 if needs.all_face_up else 300, room.centerx)
    caption = cut(room, "top", needs.caption_height or _PLAIN_CAPTION, 2)
    return Layout(
        seats=_clockwise(needs, own, others),
        corner=corner,
        caption=caption,
        board=room,
        tray=tray,
        pile=pile,
        prompt=prompt,
        tools=tools,
        buttons=buttons,
        zoom=FRect(room.right - _THREE_TOOLS, room.bottom - BUTTON, _THREE_TOOLS, BUTTON),
        replay_bar=bar,
    )


@lru_cache(maxsize=8)
def lay_out(size: tuple[float, float], needs: Needs) -> Layout:
    """Share out a window of that size, in layout units. The result is shared: copy a rectangle to cut it."""
    width, height = size
    room = FRect((0, 0), size).inflate(-16, -16)
    return _beside(room, needs) if needs.square_board and width >= _WIDE * height else _below(room, needs)


class Fit(NamedTuple):
    """How cards may share a space."""

    aspect: float  # a card's width, in heights
    shown: float  # the share of its width that its neighbour leaves in sight
    min_height: float  # cards overlap further only to stay this high
    max_height: float = math.inf
    foot: float = 0  # room under each card


def _lines_and_height(rect: FRect, count: int, fit: Fit) -> tuple[int, int]:
    """On how many lines the cards are largest, and their height then."""

    def height_on(lines: int) -> float:
        across = math.ceil(count / lines)
        by_height = (rect.h + _LINE_GAP) / lines - _LINE_GAP - fit.foot
        by_width = rect.w / (fit.aspect * (1 + fit.shown * (across - 1)))
        return min(by_height, by_width, fit.max_height)

    bonus = _LINE_BONUS_IF_OVERLAPPING if fit.shown < 1 else _LINE_BONUS
    most_lines = max(1, min(count, int(rect.h // fit.min_height)))
    lines = max(range(1, most_lines + 1), key=lambda lines: height_on(lines) * bonus**lines)
    return lines, math.floor(max(height_on(lines), min(fit.min_height, rect.h)))


def spread(rect: FRect, count: int, fit: Fit) -> tuple[Place, ...]:
    """The largest places for `count` cards, centred in `rect`, on one line or several."""
    return _spread((rect.x, rect.y, rect.w, rect.h), count, fit) if count else ()


@lru_cache(maxsize=64)
def _spread(box: tuple[float, float, float, float], count: int, fit: Fit) -> tuple[Place, ...]:
    rect = FRect(box)
    lines, height = _lines_and_height(rect, count, fit)
    width, across = height * fit.aspect, math.ceil(count / lines)
    step_across = min(width * _MAX_STEP_ACROSS, (rect.w - width) / max(1, across - 1))
    step_down = min(height * _MAX_STEP_DOWN + fit.foot, (rect.h - height - fit.foot) / max(1, lines - 1))
    middle = complex(rect.x + rect.w / 2, rect.y + rect.h / 2)
    places = []
    for index in range(count):
        line, column = divmod(index, across)
        in_line = min(across, count - line * across)
        x = (column - (in_line - 1) / 2) * step_across
        y = (line - (lines - 1) / 2) * step_down - fit.foot / 2
        places.append(Place(middle + complex(x, y), height))
    return tuple(places)
