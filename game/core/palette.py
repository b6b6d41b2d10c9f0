"""The six colours and their shapes, for the screen and for paper. Points are complex, y down."""

import cmath
import math
from functools import cache

Loop = tuple[complex, ...]

# Lightness differs as well as hue: tests/ui/test_colours.py holds them apart under colour blindness.
COLOURS = {"R": "#d4212f", "Y": "#ffcf1f", "G": "#2fbf8f", "B": "#2a7bf0", "P": "#5c2591", "O": "#ef7612"}
INK = "#3a2315"
WHITE = "#ffffff"


def ink_on(colour: str) -> str:
    """Return the colour for a number or a shape that is printed on one of the six colours."""
    return INK if colour in "YGO" else WHITE


def mix(first: str, second: str, share: float) -> str:
    """Return the blend of two "#rrggbb" colours that has this `share` of the second."""
    pairs = zip(bytes.fromhex(first[1:7]), bytes.fromhex(second[1:7]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def arc(centre: complex, radius: float, start: float, end: float, steps: int) -> Loop:
    """Return points along a circle, between two angles in degrees."""
    angles = (math.radians(start + (end - start) * i / steps) for i in range(steps + 1))
    return tuple(centre + cmath.rect(radius, angle) for angle in angles)


def circle(radius: float, centre: complex = 0j) -> Loop:
    return arc(centre, radius, 0, 360, 40)[:-1]


def _star(radii: tuple[float, ...], repeats: int, start: float = -90) -> Loop:
    count = len(radii) * repeats
    return tuple(
        cmath.rect(radii[i % len(radii)], math.radians(start + 360 * i / count)) for i in range(count)
    )


def _rounded(corners: Loop, cut: float) -> Loop:
    """Return the polygon with each corner replaced by a curve that starts `cut` before it."""
    points = []
    for i, corner in enumerate(corners):
        before, after = corners[i - 1] - corner, corners[(i + 1) % len(corners)] - corner
        start, end = before / abs(before) * cut, after / abs(after) * cut
        points += [corner + start * (1 - t / 5) ** 2 + end * (t / 5) ** 2 for t in range(6)]
    return tuple(points)


def _heart(lobe: complex, radius: float, tip: float) -> Loop:
    notch = 180 + math.degrees(math.acos(lobe.real / radius))
    right = (*arc(lobe, radius, notch, 402, 14), complex(0.045, tip - 0.02))
    return (*right, complex(0, tip), *(-point.conjugate() for point in reversed(right[1:])))


def _leaf(half_length: float, half_width: float) -> Loop:
    radius = (half_length**2 + half_width**2) / (2 * half_width)
    spread = math.degrees(math.asin(half_length / radius))
    side = arc(complex(0, radius - half_width), radius, -90 - spread, -90 + spread, 14)[:-1]
    return tuple(point * cmath.rect(1, -math.pi / 4) for point in (*side, *(-point for point in side)))


def _flower(petals: int, inner: float, outer: float) -> Loop:
    angles = (math.tau * i / (petals * 8) for i in range(petals * 8))
    return tuple(cmath.rect(inner + (outer - inner) * abs(math.sin(petals * a / 2)), a) for a in angles)


@cache
def shape(colour: str, *, fat: bool = False) -> Loop:
    """Return a colour's shape, within a unit cell. A `fat` one is wide enough to surround a hole.

    Each has its own number of tips (1, 2, 3, 4, 5 or 8), so no turn makes one look like another.
    """
    match colour:
        case "R":
            return _heart(0.19 - 0.17j, 0.29, 0.485) if fat else _heart(0.22 - 0.16j, 0.25, 0.46)
        case "Y":
            return _rounded(_star((0.52, 0.345), 5), 0.06) if fat else _rounded(_star((0.58, 0.26), 5), 0.06)
        case "G":
            if fat:
                return _rounded(_star((0.675,), 3, -135), 0.44)
            return tuple(point + 0.05j for point in _rounded(_star((0.62,), 3), 0.14))
        case "B":
            return _rounded(_star((0.59 if fat else 0.53,), 4, 45), 0.1)
        case "P":
            return _leaf(0.59, 0.37) if fat else _leaf(0.56, 0.26)
    return _flower(8, 0.38, 0.49) if fat else _flower(8, 0.3, 0.5)
