"""What lies over the heap while a card is pinned: a ring for each other hole, and paler dots."""

import cmath
import math
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from pygame import FRect, Surface

from game.core.palette import COLOURS, Loop, circle, ink_on, shape
from game.dots.faces import CROSS, CROSS_RADIUS, DOT_RADIUS, Face
from game.dots.geometry.heap import Table
from game.dots.geometry.judge import is_live
from game.dots.geometry.pinning import Pin
from game.dots.geometry.reach import marks_on_ring, rings
from game.scenes.dots import art
from game.scenes.dots.heap.camera import Camera, bounds
from game.scenes.dots.heap.heap_picture import Area, area_to_paint, show_picture
from game.ui.controls import Gui
from game.ui.painting import paint
from game.ui.painting.cache import PICTURES, Slot

# The opacity of the paper that is put over a mark. A dot of the pinned colour can still take the pin.
_RECEDED, _HALF_RECEDED = 0.78, 0.58
# In cells.
_PAPER_RADIUS = DOT_RADIUS + 0.09  # it covers the ring round a filled hole too
_RIM_SCALE = 1.05  # and this, the line round a rim
_LINE, _EDGED_LINE = 0.09, 0.15
_GAP_RADIUS = DOT_RADIUS + 0.12  # a ring keeps this far from the centre of a mark that suits it
_SEGMENT = 0.06
_MIN_PIXELS = 3  # of a ring's line
_DASH = 8  # segments of one colour, on a ring that several colours share


class Reach(NamedTuple):
    """A pinned card, as far as its picture depends on it."""

    table: Table
    face: Face
    pin: Pin
    pin_is_set: bool  # or else the keys are still moving it

    @property
    def radius(self) -> float:
        """Of the largest ring."""
        return max((ring.radius for ring in rings(self.face, self.pin.hole)), default=0)

    @property
    def bright(self) -> set[str]:
        """The letters of the marks that do not recede."""
        others = {ring.colour for ring in rings(self.face, self.pin.hole)}
        pinned = {self.face.holes[self.pin.hole].letter}
        return {CROSS} | (others if self.pin_is_set and others else others | pinned)


def _receding(reach: Reach, number: int) -> Iterator[tuple[list[Loop], float]]:
    """Yield the outline of each of a card's marks that recedes, and the opacity of the paper over it."""
    table, bright, pinned = reach.table, reach.bright, reach.face.holes[reach.pin.hole].letter
    card = table.cards[number]

    def uncovered(at: complex) -> bool:
        return all(later.distance(at) > DOT_RADIUS for later in table.cards[number + 1 :])

    for dot in table.dots_by_card[number]:
        if dot.letter not in bright and dot.serial != reach.pin.mark.serial and is_live(table, dot):
            yield [circle(_PAPER_RADIUS, dot.at)], _HALF_RECEDED if dot.letter == pinned else _RECEDED
    for hole, frames in zip(card.face.holes, card.framing, strict=True):
        if frames and uncovered(at := card.pose.place(hole.at)):  # its rim is no dot
            rim = tuple(at + card.turn * point * _RIM_SCALE for point in shape(hole.letter, fat=True))
            yield [rim, circle(CROSS_RADIUS + 0.05, at)], _RECEDED
    action, is_challenge = card.face.action, table.challenge and card is table.cards[-1]
    if action and not is_challenge and uncovered(at := card.pose.place(action.at)):
        yield [circle(_PAPER_RADIUS, at)], _RECEDED


def _arcs(reach: Reach) -> Iterator[tuple[str, Loop]]:
    """Yield the pieces of the rings, each with its colour. They stop short of the marks that suit them."""
    table, middle = reach.table, reach.pin.mark.at
    colours_by_radius: dict[float, list[str]] = {}
    for ring in rings(reach.face, reach.pin.hole):
        colours_by_radius.setdefault(ring.radius, []).append(ring.colour)
    for radius, colours in colours_by_radius.items():
        spared = [mark.at for mark in marks_on_ring(table, middle, radius, colours)]
        count = math.ceil(math.tau * radius / _SEGMENT)
        points = [middle + cmath.rect(radius, math.tau * step / count) for step in range(count + 1)]
        letters = [
            ""
            if any(abs(point - at) < _GAP_RADIUS for at in spared)
            else colours[step // _DASH % len(colours)]
            for step, point in enumerate(points)
        ]
        for letter, run in groupby(range(count), key=letters.__getitem__):
            steps = list(run)
            if letter:
                yield letter, tuple(points[steps[0] : steps[-1] + 2])


def _paint(reach: Reach, recent: int, cell: float, area: Area) -> Surface:
    x, y, width, height = area
    cards, in_sight = reach.table.cards, FRect([length / cell for length in area])
    body = ""
    for number, card in enumerate(cards):
        if in_sight.inflate(2 * card.radius, 2 * card.radius).collidepoint(card.pose.x, card.pose.y):
            paper = art.PAPER[art.TOP if number >= len(cards) - max(1, recent) else art.LAID]
            for loops, opacity in _receding(reach, number):
                body += f'<path d="{paint.path_data(loops)}" fill="{paper}" opacity="{opacity}"/>'
    arcs = [(letter, paint.path_data([points], closed=False)) for letter, points in _arcs(reach)]
    thicker = max(1, _MIN_PIXELS / cell / _LINE)
    edges = [(path, ink_on(letter), _EDGED_LINE) for letter, path in arcs]  # to show on cards and table alike
    for path, colour, line in (*edges, *((path, COLOURS[letter], _LINE) for letter, path in arcs)):
        body += f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{line * thicker}"/>'
    frame = f"translate({-x} {-y}) scale({cell})"
    return paint.svg(width, height, f'<g transform="{frame}" stroke-linecap="round">{body}</g>')


def _extent(reach: Reach) -> FRect:
    def around_all() -> FRect:
        return bounds((card.face, card.pose) for card in reach.table.cards)

    side, middle = 2 * reach.radius + 1, reach.pin.mark.at
    ring = FRect(middle.real - side / 2, middle.imag - side / 2, side, side)
    return reach.table.cached("bounds", around_all).union(ring)


def draw_reach(ui: Gui, slot: Slot, reach: Reach, recent: int, camera: Camera) -> None:
    """Draw it as soon as a job has painted it. So many `recent` cards have white paper."""
    cell = round(camera.goal.cell * ui.scale, 6)
    area = area_to_paint(_extent(reach), cell, camera.in_sight(camera.goal))
    picture = PICTURES.request(_paint, reach, recent, cell, area, slot=slot)
    if picture and picture.arguments[0] == reach:
        *_rest, painted_cell, painted_area = picture.arguments
        show_picture(ui, picture.surface, painted_cell, painted_area, camera)
