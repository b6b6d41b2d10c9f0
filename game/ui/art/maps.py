"""The journey's maps: a winding trail, painted over a `Land`. Lengths are in layout units."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from pygame import Surface

from game.core.cancelling import checkpoint
from game.core.rng import Rng
from game.ui.art.lands import Land, Scatter
from game.ui.art.layers import Collage
from game.ui.art.paper import circle_points, dots, flat, oval, placed, punched, render_square
from game.ui.painting import paint

TOP = 128  # kept free for the sky and the title
BOTTOM_BAR = 92  # kept free for the bar at the bottom
CLEARING = 660 + 230j  # the width and the height of the place for a party

_POINT_SPACING = 4.0
_SAMPLES_PER_SEGMENT = 12  # of the spline
_TRAIL_RADIUS = 19
_STOP_RADIUS = 40
_LAST_STOP_RADIUS = 58
_MAX_TRAIL_SPAN = 1300
_OVERHANG = 30  # how far the trail runs beyond each side of the window
_USUAL_AREA = 600_000  # for which `Scatter.max_count` is given
_MIN_TRIES = 12  # to find room for an item
_AREA_PER_EXTRA_TRY = 100  # a large item is harder to find room for

# Each trail's waypoints, in percent across and down. A trail ends at about the height where the next starts.
_WAYPOINTS = (
    "0,100 4,98 30,100 58,94 66,66 42,50 17,48 12,14 34,4 60,10 80,26 96,14",
    "0,10 3,10 15,30 10,75 24,100 40,76 40,22 56,2 70,28 66,74 79,98 96,86",
    "0,90 3,94 20,86 14,42 24,5 43,16 45,64 57,99 78,90 76,50 80,16 96,12",
    "0,10 4,8 30,3 58,8 64,38 42,52 17,54 13,88 35,100 60,96 80,78 96,88",
    "0,90 3,92 12,60 11,18 27,3 38,34 34,80 50,100 68,82 64,36 77,6 96,18",
    "0,15 3,12 22,8 25,46 13,80 30,100 50,80 50,28 66,4 78,36 76,84 95,80",
)


class Trail(NamedTuple):
    points: list[complex]  # evenly spaced, from one side of the window to the other
    stops: list[int]  # for each stage, the index of its point

    def stop(self, number: int) -> complex:
        """Return the position of a stage, by its index on this map."""
        return self.points[self.stops[number]]


class _Disc(NamedTuple):
    """A part of the map that scenery must keep out of."""

    centre: complex
    radius: float


def _spline(waypoints: list[complex]) -> Iterator[complex]:
    """Yield samples of the Catmull-Rom spline through the waypoints."""
    padded = [waypoints[0], *waypoints, waypoints[-1]]
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        for sample in range(_SAMPLES_PER_SEGMENT):
            t = sample / _SAMPLES_PER_SEGMENT
            yield b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    yield waypoints[-1]


def _waypoints(place: int, width: float, height: float) -> list[complex]:
    """Return a trail's waypoints in a window of that size. The first and the last lie outside it."""
    span = min(width - 110, _MAX_TRAIL_SPAN)
    left = (width - span) / 2
    top = max(TOP + 62, height * 0.31)
    bottom = height - BOTTOM_BAR - _LAST_STOP_RADIUS
    points = []
    for pair in _WAYPOINTS[place].split():
        x, y = (int(percent) / 100 for percent in pair.split(","))
        points.append(complex(left + x * span, top + y * (bottom - top)))
    return [complex(-_OVERHANG, points[0].imag), *points[1:], complex(width + _OVERHANG, points[-1].imag)]


@lru_cache(maxsize=8)
def trail(place: int, width: float, height: float, count: int) -> Trail:
    """Return the trail of a place in a window of that size, with `count` evenly spaced stops (2 or more)."""
    curve = list(_spline(_waypoints(place, width, height)))
    distances = [0.0, *accumulate(abs(b - a) for a, b in pairwise(curve))]
    points: list[complex] = []
    for (a, start), (b, end) in pairwise(zip(curve, distances, strict=True)):
        while (distance := len(points) * _POINT_SPACING) < end:
            points.append(a + (b - a) * (distance - start) / (end - start))
    # The stops leave out the first and last segments, which lead out of the window.
    first = distances[_SAMPLES_PER_SEGMENT] / _POINT_SPACING
    last = distances[-1 - _SAMPLES_PER_SEGMENT] / _POINT_SPACING
    return Trail(points, [round(first + (last - first) * i / (count - 1)) for i in range(count)])


def _free_places(kind: Scatter, taken: list[_Disc], size: tuple[float, float], rng: Rng) -> Iterator[complex]:
    """Yield places for one kind of scenery, and add them to `taken`. Each is the best of several tries."""
    width, height = size
    radius = kind.size * 0.44
    top = height * 0.29 - kind.size * 0.3
    bottom = height - BOTTOM_BAR - kind.size * 0.4
    count = round(kind.max_count * width * height / _USUAL_AREA) if kind.max_count > 1 else 1
    tries = _MIN_TRIES + round(kind.size**2 / _AREA_PER_EXTRA_TRY)

    def clearance(at: complex) -> float:
        return min(abs(at - disc.centre) - disc.radius for disc in taken) - radius

    for _ in range(count):
        candidates = (
            complex(radius + rng.random() * (width - 2 * radius), top + rng.random() * (bottom - top))
            for _ in range(tries)
        )
        best = max(candidates, key=clearance)
        if clearance(best) > 0:
            taken.append(_Disc(best, radius))
            yield best


def _stamp(picture: Surface, pieces: str, size: float, places: list[complex], scale: float) -> None:
    """Render the pieces once, and paste them centred on each place."""
    checkpoint()
    stamp = render_square(max(2, round(size * scale)), pieces)
    for at in places:
        picture.blit(
            stamp, (round(at.real * scale - stamp.width / 2), round(at.imag * scale - stamp.height / 2))
        )


def _paint_trail(picture: Surface, land: Land, route: Trail, scale: float) -> None:
    stops = [route.points[index] for index in route.stops]
    discs = ((_TRAIL_RADIUS, route.points), (_STOP_RADIUS, stops[:-1]), (_LAST_STOP_RADIUS, stops[-1:]))
    for colour, margin, drop in ((land.trail_shadow, 4, 4j), (land.trail_edge, 3.5, 0j), (land.trail, 0, 0j)):
        disc = flat(oval(0, 0, 49), colour)
        for radius, places in discs:
            _stamp(picture, disc, 2 * (radius + margin), [at + drop for at in places], scale)
    _stamp(picture, punched(oval(0, 5, 40), land.trail_edge, depth=10), 9, route.points[::5], scale)


def _reserved(route: Trail) -> list[_Disc]:
    """Return discs that cover the trail, its stops and the map's title."""
    return [
        *(_Disc(at, _TRAIL_RADIUS + 5) for at in route.points[::7]),
        *(_Disc(route.points[index] + 6j, _STOP_RADIUS + 8) for index in route.stops),
        _Disc(route.stop(-1), _LAST_STOP_RADIUS + 6),
        *(_Disc(complex(x, TOP - 30), 26) for x in range(30, 300, 30)),
    ]


def _paint_land(land: Land, size: tuple[int, int], scale: float, taken: list[_Disc]) -> Surface:
    """Return the sky and the ground. What is in the sky is added to `taken`."""
    width, height = size
    picture = paint.opaque(size)
    picture.fill(land.sky)
    collage = Collage(picture)
    if land.layers:
        layers = [layer._replace(level=layer.level * height / collage.unit) for layer in land.layers]
        collage.paint_layers(layers, land.sky)
    for item in land.in_sky:
        at = complex(item.x * collage.unit % width, item.y * height)  # in pixels
        _stamp(picture, item.pieces, item.size * collage.unit, [at], scale=1)
        taken.append(_Disc(at / scale, item.size * collage.unit / scale / 2))
    return picture


def _scatter(picture: Surface, land: Land, scale: float, taken: list[_Disc]) -> None:
    rng = Rng("map", land.sky)
    layout_size = (picture.width / scale, picture.height / scale)
    scenery = [(at, kind) for kind in land.scattered for at in _free_places(kind, taken, layout_size, rng)]
    scenery.sort(key=lambda entry: entry[0].imag + entry[1].size / 2)  # by their bases, so from the back
    for at, kind in scenery:
        _stamp(picture, kind.pieces, kind.size, [at], scale)


def paint_map(land: Land, route: Trail, size: tuple[int, int], scale: float) -> Surface:
    """Return a map of `size` pixels, at `scale` pixels per layout unit. Any thread may call this."""
    taken = _reserved(route)
    picture = _paint_land(land, size, scale, taken)
    _paint_trail(picture, land, route, scale)
    _scatter(picture, land, scale, taken)
    return picture


def paint_clearing(land: Land, middle: complex, size: tuple[int, int], scale: float) -> Surface:
    """As `paint_map`, with no trail, but an oval of `CLEARING` round `middle`."""
    across, down = CLEARING.real / 2, CLEARING.imag / 2
    taken = [_Disc(middle + x * (across - down) / 2, down + 12) for x in range(-2, 3)]
    picture = _paint_land(land, size, scale, taken)
    holes = [complex(at.real * (across - 16), at.imag * (down - 14)) for at in circle_points(56, 1)]
    pieces = flat(oval(0, 7, across + 4, down + 4), land.trail_shadow)
    pieces += flat(oval(0, 0, across + 4, down + 4), land.trail_edge)
    pieces += flat(oval(0, 0, across, down), land.trail) + punched(dots(holes, 3.6), land.trail_edge)
    width, height = (round((length + 28) * scale) for length in (CLEARING.real, CLEARING.imag))
    ground = paint.svg(width, height, placed(pieces, width / 2, height / 2, scale))
    picture.blit(ground, ground.get_rect(center=(middle.real * scale, middle.imag * scale)))
    _scatter(picture, land, scale, taken)
    return picture
