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
_LOW_ROOM = 2  # with more width than this for its height, a narrow board has the seats beside it
_CORNER = 2 * BUTTON + 6
_BAR = 52  # the height of the buttons with words
_TILE = 82  # their width, where there is room
_GAP = 5  # between them
_PLAIN_CAPTION = 24  # the height of one line of news
_TWO_LINE_CAPTION = 40
_SEAT_GAP = 12
_FLAT_SEAT = 46  # the height of a seat whose cards are always in the hand
_TALLEST_SEAT = 190  # beside a narrow board
_MANY_SEATS = 4  # so many seats in a column have one line of cards each, and so need more width
_START_CARD_WIDTH = 190  # what a wide tray leaves of the board

# For `spread`.
_LINE_GAP = 4
_MAX_STEP_ACROSS, _MAX_STEP_DOWN = 1.09, 1.07  # from one card to the next, in its width and its height
_LINE_BONUS = 0.999  # multiplies the cards' height for each line: of equal choices, the fewest lines win
_LINE_BONUS_IF_OVERLAPPING = 1.05  # more lines show more of such cards


@dataclass(frozen=True, kw_only=True)
class Needs:
    """What a table needs room for."""

    seats: int = 2
    first_seat: int = 0  # the seats go round from this one
    shared_hand: bool = False  # the hand is not always the first seat's
    square_board: bool = False  # the board wants height as much as width
    narrow_board: bool = False  # the board can give some of its width to the seats, for their height
    wide_tray: bool = False  # the board is nearly empty, and the hand can use its room
    caption_height: float = 0  # of a mode's own caption, if it has one
    spectating: bool = False
    tools: int = 0  # the button for more tools, and those that are always in sight
    extras: int = 0  # tools that are in sight for now
    buttons: int = 0
    face_up: bool = False  # the others' cards are to be read


class Layout(NamedTuple):
    seats: list[FRect]  # by seat; clockwise round the board
    seat_by_hand: int | None  # the seat that has no room for cards, since they are always in the tray
    corner: list[FRect]  # the rules and the menu
    caption: FRect
    board: FRect
    tray: FRect  # the open hand
    pile: FRect
    prompt: FRect
    tools: list[FRect]
    extras: list[FRect]
    buttons: FRect
    bar: FRect  # round the tools and the buttons; a replay has its controls there


def _by_seat(needs: Needs, places: list[FRect]) -> list[FRect]:
    """`places` begin with the first seat's. A puzzle has none."""
    return [places[(seat - needs.first_seat) % needs.seats] for seat in range(len(places))]


def _seat_by_hand(needs: Needs) -> int | None:
    return None if needs.shared_hand else needs.first_seat


def _cut_tools(bar: FRect, count: int, width: float) -> list[FRect]:
    """Cut them from the left of the bar. The first of several has no word, and is narrow."""
    return [cut(bar, "left", width if tool or count == 1 else BUTTON, _GAP) for tool in range(count)]


def _seat_column(column: FRect, needs: Needs) -> tuple[list[FRect], FRect]:
    """The places of the seats, from the bottom up, and that of the pile below them."""
    pile = cut(column, "bottom", 100 if needs.seats >= _MANY_SEATS else column.h * 0.22, _SEAT_GAP)
    flat = 0 if needs.shared_hand else 1
    column.h = min(column.h, (needs.seats - flat) * 230 + flat * _FLAT_SEAT)
    own = [cut(column, "bottom", _FLAT_SEAT, _SEAT_GAP)] if flat else []
    return own + rows(column, needs.seats - flat, _SEAT_GAP)[::-1], pile


def _beside(room: FRect, needs: Needs) -> Layout:
    """The board has the full height. The seats are on its left, and the hand is on its right."""
    replay_bar = cut(room, "bottom", 46, 6) if needs.spectating else None
    seats_width = min(300, room.w * (0.225 if needs.seats >= _MANY_SEATS else 0.15))
    right = cut(room, "right", min(560, room.w * 0.35))
    seats: list[FRect] = []
    pile = FRect(room.bottomleft, (0, 0))
    if needs.seats > 1:
        seats, pile = _seat_column(cut(room, "left", seats_width), needs)

    # On the right, from the top: the prompt, the hand, and the bar.
    prompt = cut(right, "top", BUTTON if needs.spectating else _CORNER, 6)
    if needs.spectating:
        corner = columns(cut(prompt, "right", _CORNER, 6), 2, 6)
    else:
        corner = rows(cut(prompt, "right", BUTTON, 6), 2, 6)[::-1]
    bar = replay_bar or cut(right, "bottom", _BAR, 6)
    buttons, count = bar.copy(), needs.tools + needs.buttons
    tile = (bar.w - BUTTON) / (count - 1) - _GAP if needs.tools > 1 else (bar.w - _GAP) / 2
    tools = _cut_tools(buttons, needs.tools, tile)

    # The coach's words have less width here, and less still beside many seats.
    extra_line = (36 if needs.seats >= _MANY_SEATS else 16) if needs.spectating else 0
    caption = cut(room, "top", (needs.caption_height or _TWO_LINE_CAPTION) + extra_line, 2)
    if needs.wide_tray:
        taken = cut(room, "right", room.w - min(_START_CARD_WIDTH, room.w * 0.36) - 8)
        right.union_ip(FRect(taken.x, right.y, taken.w, right.h))
    foot = FRect(room.x, room.bottom - _BAR, room.w, _BAR)
    return Layout(
        seats=_by_seat(needs, seats),
        seat_by_hand=_seat_by_hand(needs),
        corner=corner,
        caption=caption,
        board=room,
        tray=right,
        pile=pile,
        prompt=prompt,
        tools=tools,
        extras=[cut(foot, "right", _TILE, _GAP) for _extra in range(needs.extras)],
        buttons=buttons,
        bar=bar,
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


def _in_a_column(column: FRect, count: int) -> list[FRect]:
    """Places for seats, from the bottom up."""
    height = min(column.h, count * _TALLEST_SEAT)
    return rows(FRect(column.x, column.centery - height / 2, column.w, height), count, _SEAT_GAP)[::-1]


def _below(room: FRect, needs: Needs) -> Layout:
    """The board has the full width. The hand is below it, and the seats go round above or beside it."""
    portrait = room.h > room.w
    tray_height = min(430, room.h * 0.29) if portrait else min(164, room.h * 0.235)
    tray = cut(room, "bottom", room.h * 0.44 if needs.wide_tray else tray_height, 6)
    has_own = needs.seats > 1 and not needs.shared_hand
    if needs.seats == 1:  # a puzzle shows no seat and no pile
        own = pile = cut(tray, "right", 0, 0)
    elif portrait:
        pile = cut(tray, "right", 150)
        own = cut(pile, "bottom", pile.h / 2) if has_own else FRect()
    else:
        own, pile = cut(tray, "left", 112, 6) if has_own else FRect(), cut(tray, "right", 112, 6)

    bar = cut(room, "bottom", _BAR, 6)
    prompt = bar.copy()
    tools = _cut_tools(prompt, needs.tools, _TILE)
    extras = [cut(prompt, "left", _TILE, _GAP) for _extra in range(needs.extras)]
    buttons = cut(prompt, "right", (_TILE + _GAP) * max(2, needs.buttons), 6)
    if (portrait or needs.square_board) and not needs.spectating:
        prompt = cut(room, "bottom", 72 if portrait else _BAR, 6)

    above = needs.seats if needs.shared_hand else needs.seats - 1
    if needs.narrow_board and room.w > _LOW_ROOM * room.h:
        seats = _in_a_column(cut(room, "left", room.w * 0.22, 10), above)
        corner = rows(cut(cut(room, "right", BUTTON, 8), "top", _CORNER), 2, 6)[::-1]
    else:
        seats_height = 170 if portrait else 104 if needs.face_up else 68
        top = cut(room, "top", seats_height if needs.seats > 1 else BUTTON, 6)
        corner = columns(FRect(cut(top, "right", _CORNER, 12).topleft, (_CORNER, BUTTON)), 2, 6)
        seats = _in_a_row(top, above, 700 if needs.face_up or portrait else 300, room.centerx)
    caption = cut(room, "top", needs.caption_height or _PLAIN_CAPTION, 2)
    return Layout(
        seats=_by_seat(needs, [own, *seats] if has_own else seats),
        seat_by_hand=_seat_by_hand(needs),
        corner=corner,
        caption=caption,
        board=room,
        tray=tray,
        pile=pile,
        prompt=prompt,
        tools=tools,
        extras=extras,
        buttons=buttons,
        bar=bar,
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
