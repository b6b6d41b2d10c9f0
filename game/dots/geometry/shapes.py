"""What the placement search needs to know of a face: how its holes lie."""

import math
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.dots.faces import ACTIONS, BLANK, COLOURS, CROSS, Face

ONE_HOLE_STEP = 15
SLACK = 0.113  # no hole is ever further from its mark
ASTRAY = 3 * SLACK  # how far a mark may be from where two other holes' marks put it

_SOLID = str.maketrans(dict.fromkeys(COLOURS + CROSS + ACTIONS, BLANK))


class Shape(NamedTuple):
    middle: complex  # of the holes
    arms: tuple[complex, ...]  # from the middle to each hole
    first: int  # the two holes that are furthest apart
    second: int
    span: float  # the distance between them
    others: tuple[tuple[int, complex, str], ...]  # index, place if those two are at 0 and 1, colour
    reach: float  # the card's diagonal


@lru_cache(maxsize=4096)
def shape(face: Face) -> Shape:
    points = [hole.at for hole in face.holes]
    middle = sum(points) / len(points)
    pairs = combinations(range(len(points)), 2)
    first, second = max(pairs, key=lambda pair: abs(points[pair[0]] - points[pair[1]]), default=(0, 0))
    span = points[second] - points[first]
    others = tuple(
        (i, (hole.at - points[first]) / span, hole.letter)
        for i, hole in enumerate(face.holes)
        if i not in (first, second)
    )
    arms = tuple(point - middle for point in points)
    return Shape(middle, arms, first, second, abs(span), others, math.hypot(face.width, face.height))


def stencil(face: Face) -> str:
    """The face's text with only its holes. Faces with one stencil have the same placements."""
    return face.text.translate(_SOLID)


def angles(face: Face) -> range:
    """The angles at which each choice of marks is tried. Two holes or more fix the angle themselves."""
    return range(0, 360, ONE_HOLE_STEP) if len(face.holes) == 1 else range(1)
