"""The backs of cards, and the mat and the flag that go with each.

None shows a suit's shape or a number, so none can be taken for a card's face.
"""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Surface

from game.core.errors import N_
from game.core.palette import mix
from game.ui.art import scenery
from game.ui.art.paper import (
    CREAM,
    GOLD,
    OLD_GOLD,
    SHADE,
    SNOW,
    dots,
    flat,
    line,
    placed,
    raised,
    render_square,
    rounded_box,
    sparkle,
)
from game.ui.painting import paint

_MARGIN = 0.05  # round the card, for its shadow, in card heights
_BORDER = 3.5  # this and the lengths below are in hundredths of the height
_MAX_HALF_WIDTH_FOR_HALO = 38  # on a wider card the disc behind the picture does not fit
_MIN_HEIGHT_FOR_HOLES = 56  # in pixels; on a smaller card they would blur
_MAT_SHADE = "#120c18"  # mixed into a mat, which shows through holes and must not look like a dot
_MAT_RIM = 6.5  # this and the next are in layout units
_MAT_PITCH = 92  # of its pictures


class _Design(NamedTuple):
    name: str
    sky: str  # these three are colours
    far: str
    near: str
    picture: Callable[[], str]
    y: float  # of the picture's centre
    waves: bool = False
    starry: bool = False


_FREE = {
    "meadow": _Design(
        N_("Meadow"), sky="#3a8a9c", far="#86bd8f", near="#3f8552", picture=scenery.windmill, y=-1
    ),
    "sea": _Design(
        N_("Sea"), sky="#27588a", far="#6cc0cc", near="#2a8aab", picture=scenery.boat, y=-3, waves=True
    ),
    "dusk": _Design(
        N_("Dusk"), sky="#3d2f68", far="#c9707f", near="#65478c", picture=scenery.moon, y=-11, starry=True
    ),
    "forest": _Design(
        N_("Forest"),
        sky="#8a4438",
        far="#d98c52",
        near="#57332a",
        picture=lambda: scenery.tree("#f2b04a", "#c9552f"),
        y=-1,
    ),
}
_EARNED = {
    "balloon": _Design(
        N_("Balloon"), sky="#3f86b0", far="#a9cf8f", near="#4f9a7a", picture=scenery.balloon, y=-11
    ),
    "whale": _Design(
        N_("Whale"), sky="#17606e", far="#4fb0c0", near="#1f7f9a", picture=scenery.whale, y=-5, waves=True
    ),
    "butterfly": _Design(
        N_("Butterfly"), sky="#2c5f4f", far="#5fa463", near="#3f8552", picture=scenery.butterfly, y=-9
    ),
    "rainbow": _Design(
        N_("Rainbow"), sky="#5f69a8", far="#a9cf8f", near="#5fa463", picture=scenery.rainbow, y=-8
    ),
    "castle": _Design(
        N_("Castle"), sky="#8a4470", far="#c9788f", near="#4f2f5c", picture=scenery.castle, y=-1, starry=True
    ),
    "rocket": _Design(
        N_("Rocket"),
        sky="#1f2850",
        far="#5a5f9a",
        near="#a9a6cf",
        picture=lambda: placed(scenery.rocket(), turn=18),
        y=-10,
        starry=True,
    ),
}
_DESIGNS = _FREE | _EARNED

CONTRAST_BACK = "contrast"
BACKS = (*_FREE, CONTRAST_BACK)  # the back that matches a table has the table's id
EARNED_BACKS = tuple(_EARNED)


def design_name(design: str) -> str:
    """Return the untranslated name of a back, or of the table with the same id."""
    return _DESIGNS[design].name if design in _DESIGNS else N_("Plain")


def _ground(half_width: float, y: float, amplitude: float, waves: int, colour: str) -> str:
    """Return ground that starts at `y`. Its edge is that many `waves`, or a hill if there are none."""
    if waves:
        edge = f"q{half_width / waves},7 {2 * half_width / waves},0" * waves
    else:
        edge = f"q{half_width / 2},{-amplitude} {half_width},0t{half_width},0"
    outline = f"M{-half_width},{y}{edge}V{50 - _BORDER}H{-half_width}Z"
    return placed(flat(outline, SHADE + "28"), 0, -1.3) + flat(outline, colour)


def _scene(design: _Design, half_width: float, with_holes: bool) -> str:
    pieces = flat(rounded_box(0, 0, 2 * half_width, 100 - 2 * _BORDER, 0), design.sky)
    scale = min(0.62, half_width / 56)
    if half_width < _MAX_HALF_WIDTH_FOR_HALO:
        halo = rounded_box(0, -8, 2 * half_width - 7, 2 * half_width - 7, half_width - 3.5)
        pieces += flat(halo, mix(design.sky, CREAM, 0.1))
    if design.starry:
        places = ((0.7, -32, 4), (-0.72, -34, 3), (-0.82, -18, 2))
        pieces += flat("".join(sparkle(x * half_width, y, size) for x, y, size in places), "#ffe9a8")
    pieces += _ground(half_width, y=18, amplitude=7, waves=4 if design.waves else 0, colour=design.far)
    pieces += placed(design.picture(), 0, design.y + (0.62 - scale) * 40, scale=scale)
    near_y = 23 if design.waves else 27
    pieces += _ground(half_width, y=near_y, amplitude=-5, waves=3 if design.waves else 0, colour=design.near)
    if with_holes:
        count = int(half_width / 7.5)
        pieces += flat(
            dots([complex(7 * i, y) for i in range(1 - count, count) for y in (-41.4, 40.6)], 1.4),
            CREAM + "cc",
        )
    return pieces


def _plain(half_width: float) -> str:
    """Return the high-contrast design: a white trellis on navy."""
    side = half_width - 5
    trellis = "".join(
        f"M{x},{y}l{side},21M{x + side},{y}l{-side},21" for x in (-side, 0) for y in (-42, -21, 0, 21)
    )
    ground = flat(rounded_box(0, 0, 2 * half_width, 100 - 2 * _BORDER, 0), "#101c4a")
    return ground + line(trellis, "#8f9cd0", 1.6) + line(rounded_box(0, 0, 2 * side, 84, 1.5), SNOW, 2)


def back(design: str, height: int, aspect: float = 0.7) -> Surface:
    """Return the back of a card `height` pixels high, with a margin all round for its shadow.

    `aspect` is width over height. An unknown design gives the plain one.
    """
    width = 2 * round(height * (aspect / 2 + _MARGIN))
    full_height = 2 * round(height * (0.5 + _MARGIN))
    half_width = 50 * aspect - _BORDER
    pieces = paint.shadow(-50 * aspect, -50, 100 * aspect, 100, 9, 100 * _MARGIN)
    if design in _DESIGNS:
        pieces += _scene(_DESIGNS[design], half_width + 0.5, with_holes=height >= _MIN_HEIGHT_FOR_HOLES)
    else:
        pieces += _plain(half_width + 0.5)
    pieces += flat(
        rounded_box(0, 0, 100 * aspect, 100, 9),
        SNOW,
        holes=rounded_box(0, 0, 2 * half_width, 99 - 2 * _BORDER, 6),
    )
    return paint.svg(width, full_height, placed(pieces, width / 2, full_height / 2, scale=height / 100))


def flag(design: str, height: int) -> Surface:
    """Return a flag that hangs from a gold rod, in a square picture `height` pixels high."""
    chosen = _DESIGNS[design]
    cloth = "M-33,-44H33V30L0,46L-33,30Z"
    pieces = raised(cloth, chosen.sky, lift=3) + flat("M-33,20Q0,10 33,20V30L0,46L-33,30Z", chosen.near)
    pieces += placed(chosen.picture(), 0, -6, scale=0.62) + line(cloth, SNOW, 3.4)
    rod = raised(rounded_box(0, -44, 76, 7, 3.5), GOLD) + flat(dots([-37 - 44j, 37 - 44j], 4.6), OLD_GOLD)
    return render_square(height, pieces + rod)


def mat(design: str, width: int, height: int, scale: float) -> Surface:
    """Return a dark mat with a pattern and a punched rim. `scale` is the pixels to a layout unit."""
    chosen, across, down = _DESIGNS[design], width / scale, height / scale

    def box(inset: float) -> str:
        return rounded_box(across / 2, down / 2, across - 2 * inset, down - 2 * inset, 14 - inset)

    def spread(length: float, pitch: float, margin: float) -> list[float]:
        count = max(1, round((length - 2 * margin) / pitch))
        return [margin + (length - 2 * margin) * (number + 0.5) / count for number in range(count)]

    picture = paint.svg(width, height, placed(flat(box(0), chosen.sky), scale=scale))
    stamp = render_square(round(_MAT_PITCH * 0.7 * scale), chosen.picture())
    for column, x in enumerate(spread(across, _MAT_PITCH, _MAT_RIM)):
        for y in spread(down, _MAT_PITCH, _MAT_RIM + 8):
            picture.blit(stamp, stamp.get_rect(center=(x * scale, (y + (10 if column % 2 else -10)) * scale)))
    edge = _MAT_RIM / 2
    holes = [complex(x, y) for x in spread(across, 14, 10) for y in (edge, down - edge)]
    holes += [complex(x, y) for y in spread(down, 14, 10) for x in (edge, across - edge)]
    rim = flat(box(0), chosen.sky, holes=box(_MAT_RIM)) + flat(dots(holes, 1.5), CREAM)
    picture.blit(paint.svg(width, height, placed(flat(box(1), _MAT_SHADE + "a8") + rim, scale=scale)))
    return picture
