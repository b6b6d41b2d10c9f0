"""The names of those who laid the last cards, each tied by a dotted line to a visible part of its card."""

import cmath
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from pygame import FRect

from game.dots.faces import DOT_RADIUS
from game.dots.geometry.heap import Laid, Table
from game.dots.geometry.judge import is_live
from game.scenes.dots.heap.camera import Camera
from game.ui.controls import Gui
from game.ui.rects import around, centre

# In layout units.
_HEIGHT = 22
_TEXT_SIZE = 14
_MAX_TEXT_WIDTH = 96
_LINE_STEP = 6  # from one dot of a line to the next

# In cells.
_INSET = 0.2  # of an anchor, from its card's edge
_CLEAR = 0.18  # round an anchor, there is no later card and no mark
_LINE_CLEAR = DOT_RADIUS + 0.04  # from a line to the centre of a mark
_SHORT_LINES, _LONG_LINES = (0.35, 0.7, 1.1, 1.6), (2.3, 3.2, 4.2)
_WAYS = [cmath.rect(1, step * math.tau / 16) for step in range(16)]


class Tag(NamedTuple):
    """Its points are in cells."""

    name: str
    card: Laid
    box: FRect
    anchor: complex  # on a visible part of the card
    end: complex  # of the line from the anchor, on the box


def _marks(table: Table) -> list[complex]:
    """The centres of all that a player must be able to see."""
    dots = [dot for dot in table.dots if is_live(table, dot)]
    return [spot.at for spot in (*dots, *table.crosses, table.challenge) if spot]


def _anchors(card: Laid, later: Sequence[Laid], marks: Sequence[complex]) -> list[complex]:
    """The corners of a card's cells that are in plain sight, those on its edge moved a little inwards."""

    def lines(cells: int) -> list[float]:
        return [max(_INSET, min(cells - _INSET, line)) - cells / 2 for line in range(cells + 1)]

    corners = (
        card.pose.place(complex(x, y)) for x in lines(card.face.width) for y in lines(card.face.height)
    )
    return [
        point
        for point in corners
        if all(other.distance(point) >= _CLEAR for other in later)
        and all(abs(mark - point) >= _LINE_CLEAR for mark in marks)
    ]


def _gap_to_line(point: complex, start: complex, end: complex) -> float:
    along = max(0, min(1, ((point - start) / (end - start)).real))
    return abs(start + (end - start) * along - point)


def _candidates(
    name: str, card: Laid, anchors: Sequence[complex], size: complex, lengths: Sequence[float]
) -> Iterator[Tag]:
    """Those with the shortest lines first, and of those the ones that point away from the card."""
    starts = [(anchor, way * card.turn) for anchor in anchors for way in _WAYS]
    starts.sort(key=lambda start: -card.distance(start[0] + start[1] / 2))
    for length in lengths:
        for anchor, way in starts:
            end = anchor + way * length
            to_the_edge = way / max(abs(way.real) / size.real, abs(way.imag) / size.imag) / 2
            yield Tag(name, card, around(end + to_the_edge, size.real, size.imag), anchor, end)


def _is_clear(tag: Tag, marks: Sequence[complex], others: Sequence[Tag]) -> bool:
    """Whether a tag and its line keep off the marks and the other tags."""
    reach = tag.box.inflate(2 * DOT_RADIUS, 2 * DOT_RADIUS)
    return not (
        any(reach.collidepoint(mark.real, mark.imag) for mark in marks)
        or any(_gap_to_line(mark, tag.anchor, tag.end) < _LINE_CLEAR for mark in marks)
        or any(_extent(other).colliderect(_extent(tag).inflate(0.1, 0.1)) for other in others)
    )


def _extent(tag: Tag) -> FRect:
    return tag.box.union(around(tag.anchor, 0.1, 0.1))


@lru_cache(maxsize=1)
def place_tags(
    table: Table, sizes: tuple[tuple[str, complex], ...], area: tuple[float, ...] | None
) -> list[Tag]:
    """Tags of those names and sizes for the last cards, inside `area` if there is one.

    A card that is too covered for a clear tag gets none.
    """
    marks, tags = _marks(table), list[Tag]()
    for (name, size), index in zip(reversed(sizes), range(len(table.cards) - 1, 0, -1), strict=False):
        card = table.cards[index]
        anchors = _anchors(card, table.cards[index + 1 :], marks)
        near = _candidates(name, card, anchors, size, _SHORT_LINES)
        on_bare_table = (tag for tag in near if table.is_bare(centre(tag.box)))
        for tag in chain(on_bare_table, _candidates(name, card, anchors, size, _SHORT_LINES + _LONG_LINES)):
            if (area is None or FRect(area).contains(tag.box)) and _is_clear(tag, marks, tags):
                tags.append(tag)
                break
    return tags


def _draw_tag(ui: Gui, camera: Camera, tag: Tag) -> None:
    theme, cell = ui.theme, camera.viewport.cell
    anchor, end = camera.to_screen(tag.anchor), camera.to_screen(tag.end)
    steps = math.ceil(abs(end - anchor) / _LINE_STEP)
    for step in range(1, steps + 2):
        ui.disc(anchor + (end - anchor) * step / steps, 3, theme.shade, theme.recent, 1)
    ui.disc(anchor, min(6.5, cell * _CLEAR), theme.recent, theme.shade, 2)
    rect = around(camera.to_screen(centre(tag.box)), tag.box.w * cell, _HEIGHT)
    ui.box(rect, theme.recent, 8, border=theme.shade, width=1)
    ui.text(tag.name, around(centre(rect), _MAX_TEXT_WIDTH, _HEIGHT), _TEXT_SIZE)
    ui.keep_clear(rect)


def draw_name_tags(ui: Gui, camera: Camera, table: Table, names: tuple[str, ...]) -> None:
    """`names` are of those who laid the last cards, in order. They are left out while the camera moves."""
    if not (names and camera.at_rest):
        return
    room, cell = FRect(0, 0, _MAX_TEXT_WIDTH, _HEIGHT), camera.viewport.cell
    sizes = tuple(
        (name, complex(ui.measure(name, room, _TEXT_SIZE)[0] + 14, _HEIGHT) / cell) for name in names
    )
    area = None if camera.manual else tuple(camera.in_sight(camera.viewport))  # a pan moves no tag
    with ui.clipped(camera.board):
        for tag in place_tags(table, sizes, area):
            _draw_tag(ui, camera, tag)
