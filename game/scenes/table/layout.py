"""Where the parts of the table go, and how cards share a space."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.ui.canvas import columns, cut, rows
from game.ui.sprites import Place

_BUTTON = 44
MOST_SHOWN = 60  # cards of one hand at a time


class Layout(NamedTuple):
    seats: list[FRect]
    corner: FRect  # the rules and the menu
    caption: FRect
    board: FRect
    bar: FRect
    tray: FRect
    pile: FRect


def lay_out(window: FRect, seats: int, *, beside: bool, caption: float, pile: bool) -> Layout:
    """The seats go `beside` the board, for a game that needs its height, or else above it."""
    room = window.inflate(-16, -16)
    tray = cut(room, "bottom", min(160, room.h * 0.225), 6)
    pile_rect = cut(tray, "right", tray.h * 0.86) if pile else FRect(tray.topright, (0, 0))
    bar = cut(room, "bottom", 46, 6)
    corner = FRect(room.right - 2 * _BUTTON - 6, room.y, 2 * _BUTTON + 6, _BUTTON)
    if beside:
        column = cut(room, "left", min(236, room.w * 0.205)) if seats > 1 else FRect(room.topleft, (0, 0))
        column.h = min(column.h, seats * 142)
        places = rows(column, seats, 12) if seats > 1 else []
        strip = cut(room, "top", caption or 28, 2)
        strip.w -= corner.w + 8
    else:
        top = cut(room, "top", 66, 6)
        top.w = min(top.w - corner.w - 10, seats * 250)
        top.centerx = min(window.centerx, corner.x - 10 - top.w / 2)
        places, strip = columns(top, seats, 14), cut(room, "top", caption or 26, 2)
    return Layout(places, corner, strip, room, bar, tray, pile_rect)


@lru_cache(maxsize=64)
def _spread(
    box: tuple[float, ...], count: int, aspect: float, shown: float, smallest: float
) -> tuple[Place, ...]:
    x, y, width, height = box

    def size(lines: int) -> float:
        across = math.ceil(count / lines)
        return min(height / lines - 4 * (lines > 1), width / (aspect * (1 + shown * (across - 1))))

    lines = max(range(1, max(1, min(count, int(height // smallest))) + 1), key=lambda n: size(n) * 1.05**n)
    tall = math.floor(max(size(lines), min(smallest, height)))
    across, places = math.ceil(count / lines), []
    step = min(tall * aspect * 1.09, (width - tall * aspect) / max(1, across - 1))
    for i in range(count):
        line, column = divmod(i, across)
        in_line = min(across, count - line * across)
        at = complex((column - (in_line - 1) / 2) * step, (line - (lines - 1) / 2) * (tall + 4))
        places.append(Place(at + complex(x + width / 2, y + height / 2), tall))
    return tuple(places)


def spread(rect: FRect, count: int, aspect: float, shown: float, smallest: float) -> tuple[Place, ...]:
    """The largest places for `count` cards, on one line or several.

    `shown` is the share of a card's width that its neighbour leaves in sight. Cards overlap further only
    to stay `smallest` high.
    """
    return _spread(tuple(rect), count, aspect, shown, smallest) if count else ()
