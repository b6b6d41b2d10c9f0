"""The game's title, drawn in the cut-paper style."""

from itertools import cycle
from typing import NamedTuple

from pygame import Surface

from game.ui.art.paper import CORAL, CREAM, SHADE, dots, flat, line, placed
from game.ui.painting import paint


class _Letter(NamedTuple):
    path: str  # with the baseline at y = 0
    width: float
    holes: list[complex]


_LETTERS = {
    "D": _Letter("M0,0V-66H14C56,-66 56,0 14,0Z", width=45, holes=[-66j, -44j, -22j, 0j]),
    "o": _Letter("M0,-21a21,22 0 0 1 42,0a21,22 0 0 1 -42,0Z", width=42, holes=[]),
    "t": _Letter("M9,-60V-14Q9,2 25,-1M-2,-41H24", width=24, holes=[9 - 60j, 25 - 1j]),
    "s": _Letter(
        "M28,-39C12,-48 -1,-40 2,-31C5,-21 28,-23 29,-11C30,1 10,4 0,-4", width=29, holes=[28 - 39j, -4j]
    ),
    "&": _Letter(
        "M48,0L14,-40C2,-56 14,-65 22,-64C34,-63 38,-48 20,-37C-8,-22 0,1 18,1C32,1 42,-12 46,-27",
        width=51,
        holes=[],
    ),
    "E": _Letter("M35,-66H0V0H36M0,-34H28", width=34, holes=[35 - 66j, 28 - 34j, 36 + 0j]),
    "l": _Letter("M0,-68V-12Q0,0 9,0", width=7, holes=[-68j, -48j, -28j]),
    "e": _Letter("M2,-20H39C40,-52 0,-52 0,-21C0,1 22,5 35,-2", width=39, holes=[35 - 2j]),
    "v": _Letter("M0,-42L18,0L36,-42", width=35, holes=[-42j, 36 - 42j]),
    "n": _Letter("M0,-42V0M0,-24C4,-48 36,-50 36,-24V0", width=36, holes=[0j, 36 + 0j]),
}
_COLOURS = (CORAL, "#f2ae3c", "#35aaa2", "#5f9be0", "#a583d8", "#f08aa8", "#74b55a")
_DROPS_AND_TILTS = ((0, -4), (1, 0), (-1, 3), (1, -3), (-2, 4))  # the letters take these in turn
_LETTER_GAP = 22
_WORD_GAP = 20  # on top of the letter gap
_MARGIN = 19
_HEIGHT = 112
_BASELINE = 87
_BORDER_STROKE = 28


def title(height: int) -> Surface:
    """Return the words "Dots & Elevens" on one line, about 6.5 times as wide as high."""
    shadows = borders = letters = ""
    colours = cycle(_COLOURS)
    poses = cycle(_DROPS_AND_TILTS)
    x = float(_MARGIN)
    for word in ("Dots", "&", "Elevens"):
        stroke = 12.5 if word == "&" else 15.5
        for character in word:
            path, width, holes = _LETTERS[character]
            drop, tilt = next(poses)
            y = _BASELINE + drop
            letter = (
                placed(line(path, SHADE + "38", stroke), 0, 1.8)
                + line(path, next(colours), stroke)
                + flat(dots(holes, 3.3), CREAM)
            )
            shadows += placed(line(path, SHADE + "48", _BORDER_STROKE), x, y + 5, turn=tilt)
            borders += placed(line(path, CREAM, _BORDER_STROKE), x, y, turn=tilt)
            letters += placed(letter, x, y, turn=tilt)
            x += width + _LETTER_GAP
        x += _WORD_GAP
    total_width = x - _WORD_GAP - _LETTER_GAP + _MARGIN
    scale = height / _HEIGHT
    return paint.svg(round(total_width * scale), height, placed(shadows + borders + letters, scale=scale))
