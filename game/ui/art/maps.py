"""A place's map: a trail that winds through a land."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from pygame import Surface

from game.core.cancelling import checkpoint
from game.core.rng import Rng
from game.ui.art.lands import Kind, Land
from game.ui.art.paper import flat, oval, punched, square
from game.ui.art.sheets import Collage
from game.ui.painting import paint

TOP, FOOT = 128, 92  # layout units that are kept for the sky and the bar

_STEP = 4.0  # between the trail's points
_HALF_WIDTH, _CLEARING, _LAST_CLEARING = 19, 40, 58
_AREA_A_TRY = 100  # a large thing is harder to find room for

# Where each trail passes, in hundredths across and down. It leaves as high as the next one comes in.
_WAYS = (
    "0,100 4,98 30,100 58,94 66,66 42,50 17,48 12,14 34,4 60,10 80,26 96,14",
    "0,10 3,10 15,30 10,75 24,100 40,76 40,22 56,2 70,28 66,74 79,98 96,86",
    "0,90 3,94 20,86 14,42 24,5 43,16 45,64 57,99 78,90 76,50 80,16 96,12",
    "0,10 4,8 30,3 58,8 64,38 42,52 17,54 13,88 35,100 60,96 80,78 96,88",
    "0,90 3,92 12,60 11,18 27,3 38,34 34,80 50,100 68,82 64,36 77,6 96,18",
    "0,15 3,12 22,8 25,46 13,80 30,100 50,80 50,28 66,4 78,36 76,84 95,80",
)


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
    shares = ([int(n) / 100 for n in pair.split(",")] for pair in _WAYS[place].split())
    way = [complex((width - span) / 2 + x * span, top + y * (height - FOOT - 58 - top)) for x, y in shares]
    curve = list(_spline([complex(-30, way[0].imag), *way[1:], complex(width + 30, way[-1].imag)]))
    lengths = [0.0, *accumulate(abs(b - a) for a, b in pairwise(curve))]
    points: list[complex] = []
    for (a, start), (b, end) in pairwise(zip(curve, lengths, strict=True)):
        while len(points) * _STEP < end:
            points.append(a + (b - a) * (len(points) * _STEP - start) / (end - start))
    first, last = lengths[12] / _STEP, lengths[-13] / _STEP
    return Trail(points, [round(first + (last - first) * i / (count - 1)) for i in range(count)])


def _strew(
    kind: Kind, taken: list[tuple[complex, float]], room: tuple[float, float], rng: Rng
) -> Iterator[complex]:
    """Free places, each the roomiest of a few that are drawn by lot. `taken` holds discs, and grows."""
    (width, height), radius = room, kind.size * 0.44
    top, bottom = height * 0.29 - kind.size * 0.3, height - FOOT - kind.size * 0.4

    def spare(at: complex) -> float:
        return min(abs(at - other) - reach for other, reach in taken) - radius

    for _ in range(round(kind.most * width * height / 600_000) if kind.most > 1 else 1):
        places = (
            complex(radius + rng.random() * (width - 2 * radius), top + rng.random() * (bottom - top))
            for _ in range(round(kind.size**2 / _AREA_A_TRY) + 12)
        )
        if spare(at := max(places, key=spare)) > 0:
            taken.append((at, radius))
            yield at


def _stamp(picture: Surface, pieces: str, size: float, places: list[complex], scale: float) -> None:
    checkpoint()
    stamp = square(max(2, round(size * scale)), pieces)
    for at in places:
        picture.blit(
            stamp, (round(at.real * scale - stamp.width / 2), round(at.imag * scale - stamp.height / 2))
        )


def _lay_trail(picture: Surface, land: Land, way: Trail, scale: float) -> None:
    stops = [way.points[index] for index in way.stops]
    for colour, grown, drop in ((land.shadow, 4, 4j), (land.verge, 3.5, 0j), (land.trail, 0, 0j)):
        for radius, places in (
            (_HALF_WIDTH, way.points),
            (_CLEARING, stops[:-1]),
            (_LAST_CLEARING, stops[-1:]),
        ):
            _stamp(
                picture,
                flat(oval(0, 0, 49), colour),
                2 * (radius + grown),
                [at + drop for at in places],
                scale,
            )
    _stamp(picture, punched(oval(0, 5, 40), land.verge, 10), 9, way.points[::5], scale)


def paint_map(land: Land, way: Trail, size: tuple[int, int], scale: float) -> Surface:
    """`scale` is the pixels to a layout unit. Any thread may call it."""
    picture = paint.opaque(size)
    picture.fill(land.sky)
    collage = Collage(picture)
    if land.sheets:
        collage.lay(
            [sheet._replace(level=sheet.level * size[1] / collage.unit) for sheet in land.sheets], land.sky
        )
    taken = []
    for thing in land.aloft:
        at = complex(thing.x * collage.unit % size[0], thing.y * size[1])
        _stamp(picture, thing.pieces, thing.size * collage.unit, [at], 1)
        taken.append((at / scale, thing.size * collage.unit / scale / 2))
    _lay_trail(picture, land, way, scale)
    taken += [(at, _HALF_WIDTH + 5.0) for at in way.points[::7]]
    taken += [(way.points[index] + 6j, _CLEARING + 8.0) for index in way.stops]
    taken.append((way.stop(-1), _LAST_CLEARING + 6))
    taken += [(complex(x, TOP - 30), 26.0) for x in range(30, 300, 30)]  # the place's name
    rng, room = Rng("map", land.sky), (size[0] / scale, size[1] / scale)
    strewn = [(at, kind) for kind in land.strewn for at in _strew(kind, taken, room, rng)]
    for at, kind in sorted(strewn, key=lambda one: one[0].imag + one[1].size / 2):
        _stamp(picture, kind.pieces, kind.size, [at], scale)
    return picture
