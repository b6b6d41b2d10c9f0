"""Large sheets of paper, laid one over another. They are drawn as polygons: SVG is too slow for a window."""

import cmath
import math
import random
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from pygame import Color, Surface, draw

from game.ui.art.paper import CREAM, SHADE, oval, punched, square
from game.ui.painting import paint

_SHADOW = ((1.0, 0.04), (0.7, 0.1), (0.44, 0.18), (0.2, 0.28))  # reach and darkness of each step
_REACH = 0.012
_FIBRES = 360  # in a tile


class Thing(NamedTuple):
    """A piece of scenery. Lengths are in the picture's unit, which is the height of a wide window."""

    pieces: str
    x: float  # from the left edge, or from the right one if negative
    size: float
    y: float = 0.0  # how far it is sunk below a sheet's edge; in the sky, what share of the way down it is


class Sheet(NamedTuple):
    """Paper that covers the foot of the picture, up to a curved edge."""

    colour: str
    level: float  # of the edge, in the middle
    rise: float = 0.0  # towards the sides
    swell: float = 0.0  # half the height of a hill or a wave
    length: float = 1.0  # from one to the next
    phase: float = 0.0
    crested: bool = False
    holes: str | None = None  # the colour that shows through a row of holes along the edge
    behind: Sequence[Thing] = ()  # these grow from behind the edge
    upon: Sequence[Thing] = ()


class Collage:
    def __init__(self, picture: Surface) -> None:
        self.picture = picture
        self._stamp = cache(square)  # its own, since it may be laid on any thread
        self.unit = min(picture.height, picture.width * 0.8)

    def cover(self, colour: str) -> None:
        """Cover the picture with one sheet, whose fibres just show."""
        side = max(64, round(self.unit * 0.4))
        tile, chance = paint.opaque((side, side)), random.Random(11)
        tile.fill(colour)
        tones = Color(colour).lerp(CREAM, 0.035), Color(colour).lerp(SHADE, 0.07)
        for number in range(min(_FIBRES, side)):
            start = complex(chance.random(), chance.random()) * side
            end = start + cmath.rect(side * chance.uniform(0.005, 0.024), chance.uniform(0, math.tau))
            draw.aaline(tile, tones[number % 2], (start.real, start.imag), (end.real, end.imag))
        for x in range(0, self.picture.width, side):
            for y in range(0, self.picture.height, side):
                self.picture.blit(tile, (x, y))

    def _height(self, sheet: Sheet) -> Callable[[float], float]:
        """How far the edge is from the foot, at each x, in pixels."""
        unit, middle = self.unit, self.picture.width / 2
        level, rise, swell, length = (
            sheet.level * unit,
            sheet.rise * unit,
            sheet.swell * unit,
            sheet.length * unit,
        )

        def height(x: float) -> float:
            turn = (x - middle) / length + sheet.phase
            wave = 2 * (2 * (turn % 1) - 1) ** 2 - 1 if sheet.crested else math.sin(math.tau * turn)
            return level + rise * (x / middle - 1) ** 2 + swell * wave

        return height

    def _columns(self, sheet: Sheet) -> list[float]:
        """Where the edge has corners. Every crest is one."""
        length, middle = sheet.length * self.unit, self.picture.width / 2
        step = length / (10 if sheet.crested else max(12, round(sheet.length * 28)))
        first = (middle - sheet.phase * length) % step - step
        return [first + step * i for i in range(int(self.picture.width / step) + 3)]

    def _across(self, thing: Thing) -> float:
        return thing.x * self.unit + (self.picture.width if thing.x < 0 else 0)

    def _paste(self, thing: Thing, x: float, y: float) -> None:
        size = max(2, round(thing.size * self.unit))
        self.picture.blit(self._stamp(size, thing.pieces), (round(x - size / 2), round(y - size / 2)))

    def hang(self, things: Sequence[Thing]) -> None:
        """Put things in the sky. On an upright screen they stay low, to leave a title its width."""
        span = min(self.picture.height, 1.3 * self.unit)
        for thing in things:
            self._paste(thing, self._across(thing), self.picture.height - (1 - thing.y) * span)

    def _plant(self, things: Sequence[Thing], height: Callable[[float], float]) -> None:
        for thing in things:
            x = self._across(thing)
            self._paste(thing, x, self.picture.height - height(x) + (thing.y - thing.size / 2) * self.unit)

    def lay(self, sheets: Sequence[Sheet], below: str, *, hanging: bool = False) -> None:
        """Lay sheets over the colour `below`, from the back. Their edges must not cross.

        `hanging` sheets cover the top instead, and carry nothing.
        """
        picture, unit = self.picture, self.unit
        foot, up = (0, 1) if hanging else (picture.height, -1)
        heights = [self._height(sheet) for sheet in sheets]
        edges = [
            [(x, foot + up * h(x)) for x in self._columns(s)] for s, h in zip(sheets, heights, strict=True)
        ]
        ends = [
            *edges[1:],
            [(0.0, float(foot)), (float(picture.width), float(foot))],
        ]  # a sheet is drawn only where it shows
        for sheet, height, edge, end in zip(sheets, heights, edges, ends, strict=True):
            inside = [(x, y - up * 1.5) for x, y in reversed(edge)]
            deep = [part * part // 600 for part in Color(below)[:3]]  # darker, and no greyer
            for reach, darkness in _SHADOW:
                shift = up * reach * _REACH * unit
                draw.polygon(
                    picture, Color(below).lerp(deep, darkness), [(x, y + shift) for x, y in edge] + inside
                )
            self._plant(sheet.behind, height)
            draw.polygon(picture, sheet.colour, inside + end)
            core = Color(sheet.colour).lerp(CREAM, 0.09)  # the cut shows the paper's pale core
            for inset in (1.6, 0.8, 0):
                draw.aalines(picture, core, False, [(x, y - up * inset) for x, y in edge])
            if sheet.holes:
                hole = Thing(punched(oval(0, 5, 40), sheet.holes, 12), 0, 0.015)
                pitch = (sheet.length / 5 if sheet.crested else 0.05) * unit
                first = (picture.width / 2 + (0.1 - sheet.phase) * 5 * pitch) % pitch
                for x in (first + pitch * i for i in range(int(picture.width / pitch) + 1)):
                    self._paste(hole, x, foot + up * (height(x) - 0.02 * unit))
            self._plant(sheet.upon, height)
            below = sheet.colour
