"""Landscapes made of layers, such as hills and waves, with scenery between them.

Layers are drawn as polygons, because SVG is too slow at the size of a window. Unless they are said to be in
pixels, lengths are in `Collage.unit`.
"""

import cmath
import math
import random
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from pygame import Color, Surface, draw

from game.ui.art.paper import CREAM, SHADE, oval, punched, render_square
from game.ui.painting import paint

_SHADOW_STEPS = ((1.0, 0.04), (0.7, 0.1), (0.44, 0.18), (0.2, 0.28))  # share of the width, and darkness
_SHADOW_WIDTH = 0.012
_FIBRES_PER_TILE = 360
_HOLE_SIZE = 0.015
_HOLE_INSET = 0.02  # from a layer's edge
_HOLE_SPACING = 0.05
_HOLES_PER_WAVE = 5  # on a crested layer, in place of that spacing
_SEGMENTS_PER_CREST = 10
_SEGMENTS_PER_UNIT = 28  # of a smooth edge
_MIN_SEGMENTS_PER_WAVE = 12
_MAX_SKY_HEIGHT = 1.3

_Points = list[tuple[float, float]]
_Profile = Callable[[float], float]  # the height of a layer's edge at each x, both in pixels


class Item(NamedTuple):
    """One piece of scenery, and its place."""

    pieces: str
    x: float  # from the left edge, or from the right one if negative
    size: float
    y: float = 0.0  # on a layer, how far it is sunk below the edge; in the sky, its share of the way down


class Layer(NamedTuple):
    """A colour that covers the bottom of the picture, up to a wavy edge."""

    colour: str
    level: float  # the height of the edge, in the middle
    rise: float = 0.0  # how much higher it is at the sides
    amplitude: float = 0.0
    wavelength: float = 1.0
    phase: float = 0.0  # in wavelengths
    crested: bool = False  # pointed waves, in place of round hills
    holes: str | None = None  # the colour of a row of holes along the edge
    behind: Sequence[Item] = ()  # items that stand on the edge, partly hidden by the layer
    in_front: Sequence[Item] = ()


def sky_items(pieces: str, size: float, at: Sequence[tuple[float, float]]) -> list[Item]:
    """Return one item at each (x, y) in the sky."""
    return [Item(pieces, x=x, size=size, y=y) for x, y in at]


def _shadow_colour(colour: str) -> list[int]:
    """Return a darker colour. Squaring each channel keeps it from turning grey."""
    return [channel * channel // 600 for channel in Color(colour)[:3]]


class Collage:
    """Paints layers and items onto `picture`."""

    def __init__(self, picture: Surface, unit: float = 0) -> None:
        """`unit` is in pixels. By default, it is the height of a wide picture."""
        self.picture = picture
        self.unit = unit or min(picture.height, picture.width * 0.8)
        self._render = cache(render_square)  # not shared, so that any thread may paint a collage

    def fill_with_paper(self, colour: str) -> None:
        """Fill the picture with `colour`, textured with faint fibres."""
        side = max(64, round(self.unit * 0.4))
        tile = paint.opaque((side, side))
        tile.fill(colour)
        rng = random.Random(11)
        tones = Color(colour).lerp(CREAM, 0.035), Color(colour).lerp(SHADE, 0.07)
        for number in range(min(_FIBRES_PER_TILE, side)):
            start = complex(rng.random(), rng.random()) * side
            end = start + cmath.rect(side * rng.uniform(0.005, 0.024), rng.uniform(0, math.tau))
            draw.aaline(tile, tones[number % 2], (start.real, start.imag), (end.real, end.imag))
        for x in range(0, self.picture.width, side):
            for y in range(0, self.picture.height, side):
                self.picture.blit(tile, (x, y))

    def paint_sky_items(self, items: Sequence[Item]) -> None:
        """Paint items in the sky. In a tall picture they stay low, to leave the top free for a title."""
        sky_height = min(self.picture.height, _MAX_SKY_HEIGHT * self.unit)
        for item in items:
            self._paste(item, self._x_of(item), self.picture.height - (1 - item.y) * sky_height)

    def paint_layers(self, layers: Sequence[Layer], below: str) -> None:
        """Paint layers over the colour `below`, the farthest first. Their edges must not cross."""
        base = self.picture.height  # the y from which heights are measured
        profiles = [self._profile(layer) for layer in layers]
        edges = [
            [(x, base - height(x)) for x in self._vertex_xs(layer)]
            for layer, height in zip(layers, profiles, strict=True)
        ]
        # Each layer is filled only as far as the next one's edge.
        border = [(0.0, float(base)), (float(self.picture.width), float(base))]
        next_edges = [*edges[1:], border]
        for layer, height, edge, next_edge in zip(layers, profiles, edges, next_edges, strict=True):
            inner_edge = [(x, y + 1.5) for x, y in reversed(edge)]
            self._paint_shadow(edge, inner_edge, below)
            self._stand_on_edge(layer.behind, height)
            draw.polygon(self.picture, layer.colour, inner_edge + next_edge)
            highlight = Color(layer.colour).lerp(CREAM, 0.09)
            for inset in (1.6, 0.8, 0):
                draw.aalines(self.picture, highlight, False, [(x, y + inset) for x, y in edge])
            if layer.holes:
                hole = Item(punched(oval(0, 5, 40), layer.holes, depth=12), x=0, size=_HOLE_SIZE)
                for x in self._hole_xs(layer):
                    self._paste(hole, x, base - height(x) + _HOLE_INSET * self.unit)
            self._stand_on_edge(layer.in_front, height)
            below = layer.colour

    def _profile(self, layer: Layer) -> _Profile:
        middle = self.picture.width / 2
        level = layer.level * self.unit
        rise = layer.rise * self.unit
        amplitude = layer.amplitude * self.unit
        wavelength = layer.wavelength * self.unit

        def height(x: float) -> float:
            cycles = (x - middle) / wavelength + layer.phase
            wave = 2 * (2 * (cycles % 1) - 1) ** 2 - 1 if layer.crested else math.sin(math.tau * cycles)
            return level + rise * (x / middle - 1) ** 2 + amplitude * wave

        return height

    def _vertex_xs(self, layer: Layer) -> list[float]:
        """Return the x of each vertex of the edge, in pixels. Every crest falls on one."""
        if layer.crested:
            segments = _SEGMENTS_PER_CREST
        else:
            segments = max(_MIN_SEGMENTS_PER_WAVE, round(layer.wavelength * _SEGMENTS_PER_UNIT))
        wavelength = layer.wavelength * self.unit
        step = wavelength / segments
        first = (self.picture.width / 2 - layer.phase * wavelength) % step - step
        return [first + step * i for i in range(int(self.picture.width / step) + 3)]

    def _hole_xs(self, layer: Layer) -> list[float]:
        """Return the x of each hole, in pixels. On a crested layer, a crest falls between two holes."""
        step = (layer.wavelength / _HOLES_PER_WAVE if layer.crested else _HOLE_SPACING) * self.unit
        offset = (0.5 / _HOLES_PER_WAVE - layer.phase) * _HOLES_PER_WAVE * step
        first = (self.picture.width / 2 + offset) % step
        return [first + step * i for i in range(int(self.picture.width / step) + 1)]

    def _paint_shadow(self, edge: _Points, inner_edge: _Points, below: str) -> None:
        dark = _shadow_colour(below)
        for share, darkness in _SHADOW_STEPS:
            shift = -share * _SHADOW_WIDTH * self.unit
            outer_edge = [(x, y + shift) for x, y in edge]
            draw.polygon(self.picture, Color(below).lerp(dark, darkness), outer_edge + inner_edge)

    def _stand_on_edge(self, items: Sequence[Item], height: _Profile) -> None:
        for item in items:
            x = self._x_of(item)
            self._paste(item, x, self.picture.height - height(x) + (item.y - item.size / 2) * self.unit)

    def _x_of(self, item: Item) -> float:
        return item.x * self.unit + (self.picture.width if item.x < 0 else 0)

    def _paste(self, item: Item, x: float, y: float) -> None:
        size = max(2, round(item.size * self.unit))
        self.picture.blit(self._render(size, item.pieces), (round(x - size / 2), round(y - size / 2)))
