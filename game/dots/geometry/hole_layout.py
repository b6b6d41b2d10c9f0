"""The positions of a face's holes relative to each other, as the placement search needs them."""

import math
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.dots.faces import Face

ONE_HOLE_STEP = 15  # degrees between the listed angles of a face with one hole
MAX_OFFSET = 0.113  # cells; no hole of a legal pose is further from its mark


class InnerHole(NamedTuple):
    """A hole other than the two that are furthest apart."""

    hole: int  # its index in the face
    position: complex  # in a frame that has those two at 0 and 1
    colour: str


class HoleLayout(NamedTuple):
    centroid: complex  # of the holes, from the card's centre
    arms: tuple[complex, ...]  # from the centroid to each hole
    first: int  # this and `second` are the indices of the two holes that are furthest apart
    second: int
    span: float  # the distance between them
    inner: tuple[InnerHole, ...]
    diagonal: float  # of the card


@lru_cache(maxsize=4096)
def hole_layout(face: Face) -> HoleLayout:
    points = [hole.at for hole in face.holes]
    centroid = sum(points) / len(points)
    pairs = combinations(range(len(points)), 2)
    first, second = max(pairs, key=lambda pair: abs(points[pair[0]] - points[pair[1]]), default=(0, 0))
    span = points[second] - points[first]
    inner = tuple(
        InnerHole(i, (hole.at - points[first]) / span, hole.letter)
        for i, hole in enumerate(face.holes)
        if i not in (first, second)
    )
    return HoleLayout(
        centroid=centroid,
        arms=tuple(point - centroid for point in points),
        first=first,
        second=second,
        span=abs(span),
        inner=inner,
        diagonal=math.hypot(face.width, face.height),
    )


def angles(face: Face) -> range:
    """Return the angles to try for each choice of marks. Two holes or more fix the angle, so one try does."""
    return range(0, 360, ONE_HOLE_STEP) if len(face.holes) == 1 else range(1)
