"""The game's name, cut out of paper."""

from typing import NamedTuple

from pygame import Surface

from game.ui.art.paper import CORAL, CREAM, SHADE, dots, flat, line, put
from game.ui.painting import paint


class _Letter(NamedTuple):
    spine: str  # with the baseline at y = 0
    width: float
    holes: list[complex]


_LETTERS = {
    "D": _Letter("M0,0V-66H14C56,-66 56,0 14,0Z", 45, [-66j, -44j, -22j, 0j]),
    "o": _Letter("M0,-21a21,22 0 0 1 42,0a21,22 0 0 1 -42,0Z", 42, []),
    "t": _Letter("M9,-60V-14Q9,2 25,-1M-2,-41H24", 24, [9 - 60j, 25 - 1j]),
    "s": _Letter("M28,-39C12,-48 -1,-40 2,-31C5,-21 28,-23 29,-11C30,1 10,4 0,-4", 29, [28 - 39j, -4j]),
    "&": _Letter(
        "M48,0L14,-40C2,-56 14,-65 22,-64C34,-63 38,-48 20,-37C-8,-22 0,1 18,1C32,1 42,-12 46,-27", 51, []
    ),
    "E": _Letter("M35,-66H0V0H36M0,-34H28", 34, [35 - 66j, 28 - 34j, 36 + 0j]),
    "l": _Letter("M0,-68V-12Q0,0 9,0", 7, [-68j, -48j, -28j]),
    "e": _Letter("M2,-20H39C40,-52 0,-52 0,-21C0,1 22,5 35,-2", 39, [35 - 2j]),
    "v": _Letter("M0,-42L18,0L36,-42", 35, [-42j, 36 - 42j]),
    "n": _Letter("M0,-42V0M0,-24C4,-48 36,-50 36,-24V0", 36, [0j, 36 + 0j]),
}
_COLOURS = (CORAL, "#f2ae3c", "#35aaa2", "#5f9be0", "#a583d8", "#f08aa8", "#74b55a")
_BOUNCE = ((0, -4), (1, 0), (-1, 3), (1, -3), (-2, 4))  # drop and tilt, letter after letter
_GAP, _SPACE, _EDGE, _HEIGHT, _BASELINE = 22, 20, 19, 112, 87


def title(height: int) -> Surface:
    """The words "Dots & Elevens" on one line, about 6.5 times as wide as high."""
    shadows = mounts = letters = ""
    x, number = float(_EDGE), 0
    for word in ("Dots", "&", "Elevens"):
        for spine, width, holes in map(_LETTERS.__getitem__, word):
            (drop, tilt), colour = _BOUNCE[number % len(_BOUNCE)], _COLOURS[number % len(_COLOURS)]
            band = 12.5 if word == "&" else 15.5
            face = (
                put(line(spine, SHADE + "38", band), 0, 1.8)
                + line(spine, colour, band)
                + flat(dots(holes, 3.3), CREAM)
            )
            shadows += put(line(spine, SHADE + "48", 28), x, _BASELINE + drop + 5, 1, tilt)
            mounts += put(line(spine, CREAM, 28), x, _BASELINE + drop, 1, tilt)
            letters += put(face, x, _BASELINE + drop, 1, tilt)
            x, number = x + width + _GAP, number + 1
        x += _SPACE
    scale = height / _HEIGHT
    return paint.svg(
        round((x - _SPACE - _GAP + _EDGE) * scale), height, put(shadows + mounts + letters, scale=scale)
    )
