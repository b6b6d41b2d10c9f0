"""How hard a face is to get rid of, judged from its own holes and from no deck list."""

import math
from functools import cache, lru_cache
from itertools import permutations

from game.dots.faces import Face

MAX_DIFFICULTY = 6.0

# A typical table is taken to be a patch of dots of this size, in this many colours.
_WIDTH, _HEIGHT, _COLOURS = 4, 5, 4
_TOLERANCE = 0.19  # by which two dots may be further apart than two holes, or closer
_PATCH = [complex(x, y) for x in range(_WIDTH) for y in range(_HEIGHT)]
_GAPS = [abs(a - b) for a, b in permutations(_PATCH, 2)]
_USABLE = 0.5  # the share of the patch's places that a real heap offers


@cache
def _pairs(span: float) -> int:
    return sum(abs(gap - span) < _TOLERANCE for gap in _GAPS)


def _places(face: Face) -> float:
    """Return in how many ways the holes can lie on the patch, whatever the colours."""
    holes = face.holes
    if len(holes) == 2:
        count = _pairs(abs(holes[0].at - holes[1].at))
        # Two holes of one colour fit both ways round or not at all.
        return count / 2 if holes[0].letter == holes[1].letter else count
    xs, ys = [hole.at.real for hole in holes], [hole.at.imag for hole in holes]
    wide, high = max(xs) - min(xs), max(ys) - min(ys)
    return sum(2 * max(0, _WIDTH - a) * max(0, _HEIGHT - b) for a, b in ((wide, high), (high, wide)))


@lru_cache(maxsize=8192)
def difficulty(face: Face) -> float:
    """Return minus the logarithm of the chance that a face fits a typical table: 0 to `MAX_DIFFICULTY`."""
    expected = _USABLE * max(_places(face), 1) / _COLOURS ** len(face.holes)
    return round(min(-math.log(-math.expm1(-expected)), MAX_DIFFICULTY), 3)
