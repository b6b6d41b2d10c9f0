"""The backs of cards. None has a suit's shape or a number, which would make it look like a face."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Surface

from game.core.errors import N_
from game.core.palette import mix
from game.ui.art import scenery
from game.ui.art.paper import CREAM, SHADE, SNOW, dots, flat, line, put, slab, sparkle
from game.ui.painting import paint

_MARGIN = 0.05  # for the shadow, in card heights
_BORDER = 3.5  # this and the lengths below are in hundredths of the height
_SMALL = 56  # below this many pixels, rows of holes would only blur


class _Design(NamedTuple):
    name: str
    sky: str
    far: str
    near: str
    picture: Callable[[], str]
    y: float  # of the picture's centre
    waves: bool = False
    starry: bool = False


_FREE = {
    "meadow": _Design(N_("Meadow"), "#3a8a9c", "#86bd8f", "#3f8552", scenery.windmill, -1),
    "sea": _Design(N_("Sea"), "#27588a", "#6cc0cc", "#2a8aab", scenery.boat, -3, waves=True),
    "dusk": _Design(N_("Dusk"), "#3d2f68", "#c9707f", "#65478c", scenery.moon, -11, starry=True),
    "forest": _Design(
        N_("Forest"), "#8a4438", "#d98c52", "#57332a", lambda: scenery.tree("#f2b04a", "#c9552f"), -1
    ),
}
_EARNED = {
    "balloon": _Design(N_("Balloon"), "#3f86b0", "#a9cf8f", "#4f9a7a", scenery.balloon, -11),
    "whale": _Design(N_("Whale"), "#17606e", "#4fb0c0", "#1f7f9a", scenery.whale, -5, waves=True),
    "butterfly": _Design(N_("Butterfly"), "#2c5f4f", "#5fa463", "#3f8552", scenery.butterfly, -9),
    "rainbow": _Design(N_("Rainbow"), "#5f69a8", "#a9cf8f", "#5fa463", scenery.rainbow, -8),
    "castle": _Design(N_("Castle"), "#8a4470", "#c9788f", "#4f2f5c", scenery.castle, -1, starry=True),
    "rocket": _Design(
        N_("Rocket"),
        "#1f2850",
        "#5a5f9a",
        "#a9a6cf",
        lambda: put(scenery.rocket(), turn=18),
        -10,
        starry=True,
    ),
}
_DESIGNS = _FREE | _EARNED

CONTRAST_BACK = "contrast"
BACKS, EARNED_BACKS = (*_FREE, CONTRAST_BACK), tuple(_EARNED)  # a table's own back has the table's id


def design_name(design: str) -> str:
    """What a back, or the table of the same id, is called, still to be translated."""
    return _DESIGNS[design].name if design in _DESIGNS else N_("Plain")


def _ground(half: float, y: float, swell: float, waves: int, colour: str) -> str:
    if waves:
        edge = f"q{half / waves},7 {2 * half / waves},0" * waves
    else:
        edge = f"q{half / 2},{-swell} {half},0t{half},0"
    outline = f"M{-half},{y}{edge}V{50 - _BORDER}H{-half}Z"
    return put(flat(outline, SHADE + "28"), 0, -1.3) + flat(outline, colour)


def _scene(design: _Design, half: float, fine: bool) -> str:
    pieces = flat(slab(0, 0, 2 * half, 100 - 2 * _BORDER, 0), design.sky)
    scale = min(0.62, half / 56)
    pieces += (
        flat(slab(0, -8, 2 * half - 7, 2 * half - 7, half - 3.5), mix(design.sky, CREAM, 0.1))
        if half < 38
        else ""
    )
    if design.starry:
        places = ((0.7, -32, 4), (-0.72, -34, 3), (-0.82, -18, 2))
        pieces += flat("".join(sparkle(x * half, y, size) for x, y, size in places), "#ffe9a8")
    pieces += _ground(half, 18, 7, 4 * design.waves, design.far)
    pieces += put(design.picture(), 0, design.y + (0.62 - scale) * 40, scale)
    pieces += _ground(half, 23 if design.waves else 27, -5, 3 * design.waves, design.near)
    if fine:
        count = int(half / 7.5)
        pieces += flat(
            dots([complex(7 * i, y) for i in range(1 - count, count) for y in (-41.4, 40.6)], 1.4),
            CREAM + "cc",
        )
    return pieces


def _plain(half: float) -> str:
    """A trellis, white on navy."""
    side = half - 5
    trellis = "".join(
        f"M{x},{y}l{side},21M{x + side},{y}l{-side},21" for x in (-side, 0) for y in (-42, -21, 0, 21)
    )
    ground = flat(slab(0, 0, 2 * half, 100 - 2 * _BORDER, 0), "#101c4a")
    return ground + line(trellis, "#8f9cd0", 1.6) + line(slab(0, 0, 2 * side, 84, 1.5), SNOW, 2)


def back(design: str, height: int, aspect: float = 0.7) -> Surface:
    """A card `height` high, with a margin all round for its shadow. An unknown design gives the plain one."""
    width, tall = 2 * round(height * (aspect / 2 + _MARGIN)), 2 * round(height * (0.5 + _MARGIN))
    half = 50 * aspect - _BORDER
    pieces = paint.shadow(-50 * aspect, -50, 100 * aspect, 100, 9, 100 * _MARGIN)
    pieces += (
        _scene(_DESIGNS[design], half + 0.5, height >= _SMALL) if design in _DESIGNS else _plain(half + 0.5)
    )
    pieces += flat(slab(0, 0, 100 * aspect, 100, 9), SNOW, slab(0, 0, 2 * half, 99 - 2 * _BORDER, 6))
    return paint.svg(width, tall, put(pieces, width / 2, tall / 2, height / 100))
