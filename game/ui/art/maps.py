"""A place's map: a trail that winds through a land. It is painted in small steps, a few in each frame."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from pygame import Surface

from game.core.rng import Rng
from game.ui.art.lands import Kind, Land
from game.ui.art.paper import flat, oval, punched, square
from game.ui.art.sheets import Collage
from game.ui.painting.cache import cached

TOP, FOOT = 128, 92  # layout units that are kept for the sky and the bar

_STEP = 4.0  # between the trail's points
_HALF_WIDTH, _CLEARING, _LAST_CLEARING = 19, 40, 58
_TRIES = 60

# Where each trail passes, from 0 to 1 across and down. It leaves as high as the next one comes in.
_WAYS = (
    (1j, 0.04 + 0.98j, 0.3 + 1j, 0.58 + 0.94j, 0.66 + 0.66j, 0.42 + 0.5j, 0.17 + 0.48j, 0.12 + 0.14j, 0.34 + 0.04j, 0.6 + 0.1j, 0.8 + 0.26j, 0.96 + 0.14j),
    (0.1j, 0.03 + 0.1j, 0.15 + 0.3j, 0.1 + 0.75j, 0.24 + 1j, 0.4 + 0.76j, 0.4 + 0.22j, 0.56 + 0.02j, 0.7 + 0.28j, 0.66 + 0.74j, 0.79 + 0.98j, 0.96 + 0.86j),
    (0.9j, 0.03 + 0.94j, 0.2 + 0.86j, 0.14 + 0.42j, 0.24 + 0.05j, 0.43 + 0.16j, 0.45 + 0.64j, 0.57 + 0.99j, 0.78 + 0.9j, 0.76 + 0.5j, 0.8 + 0.16j, 0.96 + 0.12j),
    (0.1j, 0.04 + 0.08j, 0.3 + 0.03j, 0.58 + 0.08j, 0.64 + 0.38j, 0.42 + 0.52j, 0.17 + 0.54j, 0.13 + 0.88j, 0.35 + 1j, 0.6 + 0.96j, 0.8 + 0.78j, 0.96 + 0.88j),
    (0.9j, 0.03 + 0.92j, 0.12 + 0.6j, 0.11 + 0.18j, 0.27 + 0.03j, 0.38 + 0.34j, 0.34 + 0.8j, 0.5 + 1j, 0.68 + 0.82j, 0.64 + 0.36j, 0.77 + 0.06j, 0.96 + 0.18j),
    (0.15j, 0.03 + 0.12j, 0.22 + 0.08j, 0.25 + 0.46j, 0.13 + 0.8j, 0.3 + 1j, 0.5 + 0.8j, 0.5 + 0.28j, 0.66 + 0.04j, 0.78 + 0.36j, 0.76 + 0.84j, 0.95 + 0.8j),
)  # fmt: skip


class Trail(NamedTuple):
    """In layout units."""

    points: list[complex]  # evenly spaced, from one side of the window to the other
    stops: list[int]  # the index of each stage's point

    def stop(self, number: int) -> complex:
        return self.points[self.stops[number]]


def _spline(ways: list[complex]) -> Iterator[complex]:
    """Catmull and Rom's curve through the points."""
    padded = [ways[0], *ways, ways[-1]]
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        for t in (i / 12 for i in range(12)):
            yield b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    yield ways[-1]


@lru_cache(maxsize=8)
def trail(place: int, width: float, height: float, count: int) -> Trail:
    span, top = min(width - 110, 1300), max(TOP + 62, height * 0.31)
    way = [complex((width - span) / 2 + at.real * span, top + at.imag * (height - FOOT - 58 - top)) for at in _WAYS[place]]
    curve = list(_spline([complex(-30, way[0].imag), *way[1:], complex(width + 30, way[-1].imag)]))
    lengths = [0.0, *accumulate(abs(b - a) for a, b in pairwise(curve))]
    points: list[complex] = []
    for (a, start), (b, end) in pairwise(zip(curve, lengths, strict=True)):
        while len(points) * _STEP < end:
            points.append(a + (b - a) * (len(points) * _STEP - start) / (end - start))
    first, last = lengths[12] / _STEP, lengths[-13] / _STEP
    return Trail(points, [round(first + (last - first) * i / (count - 1)) for i in range(count)])


def _strew(kind: Kind, taken: list[tuple[complex, float]], room: tuple[float, float], rng: Rng) -> Iterator[complex]:
    """Free places, each the roomiest of a few that are drawn by lot. `taken` holds discs, and grows."""
    (width, height), radius = room, kind.size * 0.44
    top, bottom = height * 0.29 - kind.size * 0.3, height - FOOT - kind.size * 0.4

    def spare(at: complex) -> float:
        return min(abs(at - other) - reach for other, reach in taken) - radius

    for _ in range(round(kind.most * width * height / 600_000) if kind.most > 1 else 1):
        places = (complex(radius + rng.random() * (width - 2 * radius), top + rng.random() * (bottom - top)) for _ in range(_TRIES if kind.size > 80 else _TRIES // 4))
        if spare(at := max(places, key=spare)) > 0:
            taken.append((at, radius))
            yield at


def _stamp(picture: Surface, pieces: str, size: float, places: list[complex], scale: float) -> None:
    stamp = cached(square, max(2, round(size * scale)), pieces)
    corners = (at * scale - complex(*stamp.size) / 2 for at in places)
    picture.fblits([(stamp, (round(at.real), round(at.imag))) for at in corners])


def _lay_trail(picture: Surface, land: Land, way: Trail, scale: float) -> Iterator[None]:
    stops = [way.points[index] for index in way.stops]
    for colour, grown, drop in ((land.shadow, 4, 4j), (land.verge, 3.5, 0j), (land.trail, 0, 0j)):
        discs = [(_HALF_WIDTH, way.points[start : start + 150]) for start in range(0, len(way.points), 150)]
        for radius, places in (*discs, (_CLEARING, stops[:-1]), (_LAST_CLEARING, stops[-1:])):
            _stamp(picture, flat(oval(0, 0, 49), colour), 2 * (radius + grown), [at + drop for at in places], scale)
            yield
    _stamp(picture, punched(oval(0, 5, 40), land.verge, 10), 9, way.points[::5], scale)


def paint_map(picture: Surface, land: Land, way: Trail, scale: float) -> Iterator[None]:
    """`scale` is the pixels to a layout unit. The picture is whole once the steps run out."""
    collage, below = Collage(picture), land.sky
    picture.fill(below)
    yield
    for sheet in land.sheets:
        for thing in sheet.behind:  # painted now, and pasted with their sheet
            cached(square, max(2, round(thing.size * collage.unit)), thing.pieces)
        yield
        collage.lay([sheet._replace(level=sheet.level * picture.height / collage.unit)], below)
        below = sheet.colour
        yield
    for thing in land.aloft:
        at = complex(thing.x * collage.unit % picture.width, thing.y * picture.height)
        _stamp(picture, thing.pieces, thing.size * collage.unit, [at], 1)
        yield
    yield from _lay_trail(picture, land, way, scale)
    taken = [(at, _HALF_WIDTH + 5.0) for at in way.points[::7]]
    taken += [(way.points[index] + 6j, _CLEARING + 8.0) for index in way.stops]
    taken.append((way.stop(-1), _LAST_CLEARING + 6))
    rng, strewn = Rng("map", land.sky), []
    for kind in land.strewn:
        for at in _strew(kind, taken, (picture.width / scale, picture.height / scale), rng):
            strewn.append((at, kind))
            yield
    for at, kind in sorted(strewn, key=lambda one: one[0].imag + one[1].size / 2):
        _stamp(picture, kind.pieces, kind.size, [at], scale)
        yield
