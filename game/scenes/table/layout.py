"""Where the parts of the table go, and how cards share a space."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.ui.canvas import columns, cut, rows
from game.ui.sprites import Place

BUTTON = 44
MOST_SHOWN = 60  # cards of one hand at a time

_WIDE = 1.3  # a window at least this many times as wide as high has room for the hand beside the board
_CORNER = 2 * BUTTON + 6


class Wanted(NamedTuple):
    """What a table needs room for."""

    seats: int
    nearest: int  # the seat that sits by the hand
    square: bool  # the board wants height as much as width
    caption: float
    spectating: bool
    tools: int
    actions: int
    face_up: bool = False  # the others' cards are to be read


class Layout(NamedTuple):
    seats: list[FRect]  # by seat; clockwise round the board
    corner: FRect  # the rules and the menu
    caption: FRect
    board: FRect
    tray: FRect
    pile: FRect
    prompt: FRect
    tools: list[FRect]
    actions: FRect
    zoom: FRect
    bar: FRect  # for a replay's controls, in place of the last four but the zoom


def _clockwise(wanted: Wanted, own: FRect, others: list[FRect]) -> list[FRect]:
    """`others` begin with the seat on the left of the one by the hand."""
    places = [own, *others]
    return [places[(seat - wanted.nearest) % wanted.seats] for seat in range(wanted.seats)] if others else []


def _beside(room: FRect, wanted: Wanted) -> Layout:
    """The board has the full height. The hand is on its right, and the other seats go round from its left."""
    bar = cut(room, "bottom", 46, 6) if wanted.spectating else None
    right, left = cut(room, "right", min(560, room.w * 0.345)), cut(room, "left", 3 * BUTTON + 8)
    opposite, across = wanted.seats > 2, []
    teaching = wanted.caption and not wanted.spectating  # the sentence matters most, and the hand is small
    top = cut(right, "top", 72 if opposite or not (wanted.spectating or teaching) else BUTTON, 6)
    corner = FRect(cut(top, "right", _CORNER, 6).topleft, (_CORNER, BUTTON))
    prompt = (
        cut(right, "top", 84 if teaching else 62, 6)
        if (opposite or teaching) and not wanted.spectating
        else top
    )
    actions = cut(right, "bottom", 46, 6)
    own = actions.copy() if wanted.spectating else cut(actions, "left", actions.w - 106 * wanted.actions, 6)
    zoom, tools = cut(left, "bottom", BUTTON, 4), []
    for _ in range(0 if wanted.spectating else math.ceil(wanted.tools / 3)):
        tools += columns(cut(left, "bottom", BUTTON, 4), 3, 4)
    cut(left, "bottom", 0, 4)
    pile = cut(left, "bottom", min(170, left.h * 0.3), 16)
    if count := wanted.seats - 1 - opposite:
        left.h = min(left.h, count * 214)
        across = rows(left, count, 16)[::-1]
    caption = cut(room, "top", (wanted.caption or 24) + 16 * wanted.spectating, 2)  # narrow, so one more line
    seats = _clockwise(wanted, own, [*across, *[top] * opposite])
    return Layout(seats, corner, caption, room, right, pile, prompt, tools, actions, zoom, bar or actions)


def _below(room: FRect, wanted: Wanted) -> Layout:
    """The board has the full width. The hand is below it, and the other seats go round above it."""
    upright, several = room.h > room.w, wanted.seats > 1
    tray = cut(room, "bottom", min(430, room.h * 0.29) if upright else min(164, room.h * 0.235), 6)
    if upright and several:
        pile, own = rows(cut(tray, "right", 150), 2)
    else:
        own, pile = (cut(tray, side, 112 * several, 6 * several) for side in ("left", "right"))
    bar = cut(room, "bottom", 52, 6)
    strip = bar.copy()
    tools = [cut(strip, "left", BUTTON, 4).inflate(0, -6) for _ in range(wanted.tools)]
    actions = cut(strip, "right", 106 * wanted.actions, 6).inflate(0, -6)
    prompt = cut(room, "bottom", 72, 6) if upright and not wanted.spectating else strip
    top = cut(room, "top", 140 if upright else 104 if wanted.face_up else 68, 6)
    corner = FRect(cut(top, "right", _CORNER, 12).topleft, (_CORNER, BUTTON))
    count, others = wanted.seats - 1, []
    if count:
        width = min(700 if wanted.face_up else 300, (top.w - 18 * (count - 1)) / count)
        step = (top.w - width) / (count - 1) if count > 1 else 0
        first = top.x if count > 1 else room.centerx - width / 2
        others = [FRect(first + i * step, top.y, width, top.h) for i in range(count)]
    caption = cut(room, "top", wanted.caption or 24, 2)
    zoom = FRect(room.right - 3 * BUTTON - 8, room.bottom - BUTTON, 3 * BUTTON + 8, BUTTON)
    return Layout(
        _clockwise(wanted, own, others), corner, caption, room, tray, pile, prompt, tools, actions, zoom, bar
    )


@lru_cache(maxsize=8)
def lay_out(size: tuple[float, float], wanted: Wanted) -> Layout:
    """Its rectangles are shared: copy one before cutting it."""
    room = FRect((0, 0), size).inflate(-16, -16)
    return (_beside if wanted.square and size[0] >= _WIDE * size[1] else _below)(room, wanted)


class Fit(NamedTuple):
    """How cards may share a space."""

    aspect: float  # a card's width, in heights
    shown: float  # the share of its width that its neighbour leaves in sight
    smallest: float  # cards overlap further only to stay this high
    tallest: float = math.inf
    foot: float = 0  # room under each card


@lru_cache(maxsize=64)
def _spread(box: tuple[float, ...], count: int, fit: Fit) -> tuple[Place, ...]:
    (x, y, width, height), (aspect, shown, smallest, tallest, foot) = box, fit

    def size(lines: int) -> float:
        across = math.ceil(count / lines)
        return min((height + 4) / lines - 4 - foot, width / (aspect * (1 + shown * (across - 1))), tallest)

    favour = 1.05 if shown < 1 else 0.999  # more lines show more of cards that overlap
    lines = max(range(1, max(1, min(count, int(height // smallest))) + 1), key=lambda n: size(n) * favour**n)
    tall = math.floor(max(size(lines), min(smallest, height)))
    across, places = math.ceil(count / lines), []
    step = min(tall * aspect * 1.09, (width - tall * aspect) / max(1, across - 1))
    pitch = min(tall * 1.07 + foot, (height - tall - foot) / max(1, lines - 1))
    for i in range(count):
        line, column = divmod(i, across)
        in_line = min(across, count - line * across)
        at = complex((column - (in_line - 1) / 2) * step, (line - (lines - 1) / 2) * pitch - foot / 2)
        places.append(Place(at + complex(x + width / 2, y + height / 2), tall))
    return tuple(places)


def spread(rect: FRect, count: int, fit: Fit) -> tuple[Place, ...]:
    """The largest places for `count` cards, on one line or several."""
    return _spread(tuple(rect), count, fit) if count else ()
