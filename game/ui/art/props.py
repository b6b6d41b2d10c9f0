"""Small pictures for the set-up and for celebrations. All but `bunting` are squares of `size` pixels."""

import cmath
import math
from collections.abc import Callable

from pygame import SRCALPHA, Surface

from game.core.palette import mix
from game.ui.art import paper
from game.ui.art.paper import (
    BARK,
    CORAL,
    CREAM,
    GOLD,
    LEAF,
    LILAC,
    OLD_GOLD,
    ROSE,
    SHADE,
    TEAL,
    WOOD,
    circle_points,
    dots,
    flat,
    line,
    oval,
    placed,
    punched,
    raised,
    raised_line,
    render_square,
    rounded_box,
    scallop,
    symmetric,
    with_mirror,
)
from game.ui.painting import paint
from game.ui.painting.cache import cached

_PARTY_COLOURS = (CORAL, GOLD, "#5cc2b8", CREAM, LILAC, LEAF, ROSE)
_CONFETTI_SHAPES: tuple[Callable[[str], str], ...] = (
    lambda colour: flat(oval(0, 0, 30), colour),
    lambda colour: flat(rounded_box(0, 0, 76, 34, 4), colour),
    lambda colour: flat(oval(0, 0, 38), colour, holes=oval(0, 0, 18)),
    lambda colour: line("M-38,12C-26,-34 -10,-18 0,0S26,34 38,-12", colour, 15),
    lambda colour: flat(paper.star(0, 3, 48), colour),
    lambda colour: flat("M0,-36L36,28H-36Z", colour),
)
CONFETTI = len(_CONFETTI_SHAPES) * len(_PARTY_COLOURS)  # the number of different pieces
_EMPTY, _EMPTY_EDGE = "#5a3a1a24", "#b9a88f"  # visible on both light and dark backgrounds


def chair(size: int) -> Surface:
    """Return an empty chair."""
    back = with_mirror(raised_line("M19,-30L17,14L15,38", BARK, 5.4)) + raised_line(
        "M-7,-24V8M7,-24V8", "#c08850", 4.4
    )
    back += raised(
        symmetric("0,-47 12,-47 22,-44 26,-39 28,-34 27,-27 24,-23 16,-25 8,-26 0,-26"),
        WOOD,
        holes=dots([-12 - 35j, -37j, 12 - 35j], 3),
        lift=2,
    )
    legs = raised_line("M-24,33H24", "#c08850", 3.6) + with_mirror(raised_line("M23,18L26,44", WOOD, 6.4))
    cushion = raised(symmetric("0,1 14,1 24,1 28,9 31,16 22,16 0,16"), CORAL) + punched(
        dots([-12 + 8.6j, 8.6j, 12 + 8.6j], 1.6), "#b9503f"
    )
    return render_square(
        size,
        flat(oval(0, 44, 36, 4.6), SHADE + "28")
        + back
        + legs
        + raised(rounded_box(0, 17, 64, 8, 4), "#e8b67e", lift=2)
        + cushion,
    )


def crown(size: int) -> Surface:
    behind = flat("M-32,20L-22,-24L0,6L22,-24L32,20Z", OLD_GOLD)
    front = raised("M-35,28L-43,-20L-19,2L0,-32L19,2L43,-20L35,28Q0,36 -35,28Z", GOLD, lift=2.6)
    pearls = raised(dots([-42 - 22j, -33j, 42 - 22j], 6), "#5cc2b8")
    band = raised("M-37,20Q0,28 37,20L35,33Q0,41 -35,33Z", "#ffe08f") + punched(
        dots([complex(x, 31 - x * x / 330) for x in range(-28, 29, 14)], 2.5), OLD_GOLD
    )
    jewels = punched(oval(0, 7, 6, 7.6), CORAL, depth=1) + punched(
        dots([-26 + 11j, 26 + 11j], 3.8), TEAL, depth=1
    )
    return render_square(size, behind + front + pearls + band + jewels)


def trophy_pieces() -> str:
    """Return the trophy as pieces, for use in another picture."""
    bowl = symmetric("0,-40 10,-40 20,-40 27,-40 28,-12 20,4 5,9 4,16 6,21 14,27 8,27 4,27 0,27")
    return (
        with_mirror(raised_line("M25,-30C48,-36 45,-4 17,-2", OLD_GOLD, 5.6))
        + raised(bowl, GOLD, lift=2.4)
        + line("M-19,-29Q-19,-14 -13,-6", "#ffe9a8", 3.4)
        + raised(rounded_box(0, -41, 62, 8, 4), "#ffe08f")
        + punched(paper.star(1, -17, 14), OLD_GOLD, depth=1)
        + raised(rounded_box(0, 35, 48, 18, 4), BARK, lift=2.4)
        + punched(dots([-12 + 35j, 35j, 12 + 35j], 2.8), CREAM)
    )


def trophy(size: int) -> Surface:
    return render_square(size, trophy_pieces())


def rosette(size: int) -> Surface:
    tails = with_mirror(raised("M2,6L20,0L31,40L19,35L11,46Z", TEAL, lift=2))
    frill = raised(scallop(0, -13, 31, 14), CORAL, lift=2.6) + punched(
        dots(circle_points(14, 28, centre=-13j), 1.9), CREAM
    )
    return render_square(
        size, tails + frill + raised(oval(0, -13, 22), CREAM) + raised(paper.star(0, -12.6, 19), "#f2b23c")
    )


def star(size: int) -> Surface:
    under = raised(paper.star(0, 2, 52, waist=0.56), OLD_GOLD, lift=3.4)
    return render_square(
        size,
        under
        + flat(paper.star(0, 1, 44, waist=0.55), "#ffd75e")
        + punched(oval(0, 3, 6.4), OLD_GOLD, depth=1.4),
    )


def empty_star(size: int) -> Surface:
    outline = paper.star(0, 2, 48, waist=0.56)
    return render_square(size, flat(outline, _EMPTY) + line(outline, _EMPTY_EDGE, 5))


def pin(size: int) -> Surface:
    """Return a map pin, with room for an avatar 0.7 times its size."""
    return render_square(size, raised("M0,47L-18,24A38,38 0 1 1 18,24Z", paper.SNOW, lift=3))


def pip(size: int) -> Surface:
    """Return a filled dot of the scale that shows a robot's strength."""
    return render_square(size, raised(oval(0, -2, 43), "#c9842a", lift=7) + flat(oval(0, -3, 34), "#ffd75e"))


def empty_pip(size: int) -> Surface:
    return render_square(size, flat(oval(0, 0, 32), _EMPTY) + line(oval(0, 0, 32), _EMPTY_EDGE, 9))


def sunburst(size: int) -> Surface:
    """Return a pleated sun, to go behind a portrait of about half its size."""
    tips, valleys = circle_points(16, 49), circle_points(16, 38, start=-90 + 180 / 16)
    outline = paint.path_data([tuple(point for pair in zip(tips, valleys, strict=True) for point in pair)])
    pleats = paint.path_data((0j, tip, valley) for tip, valley in zip(tips, valleys, strict=True))
    rays = (
        flat(outline, "#f59a62")
        + flat(pleats, CORAL)
        + punched(dots(circle_points(16, 39), 1.4), CREAM, depth=0.4)
    )
    return render_square(size, rays + raised(scallop(0, 0, 29, 16, bulge=0.7), "#ffe9a8", lift=0.9))


def confetti(index: int, size: int) -> Surface:
    """Return a piece of confetti. Any index is valid: the pieces repeat after `CONFETTI`."""
    return render_square(
        size, _CONFETTI_SHAPES[index % len(_CONFETTI_SHAPES)](_PARTY_COLOURS[index % len(_PARTY_COLOURS)])
    )


def _flag(colour: str, size: int, turn: int) -> Surface:
    flag = raised("M-27,-38H27L3,36Q0,42 -3,36Z", colour, holes=oval(0, -12, 6.4) + oval(0, 7, 3.8), lift=3.4)
    return render_square(
        size, placed(flag + flat(rounded_box(0, -36, 55, 8, 2), mix(colour, SHADE, 0.16)), turn=turn)
    )


def bunting(width: int, height: int) -> Surface:
    """Return flags on a string, which hangs in loops between the top corners."""
    picture = Surface((max(1, width), max(1, height)), SRCALPHA)
    size = max(4, round(height * 0.62))  # of a flag
    sag = height * 0.36
    loops = max(1, round(width / max(1, height) / 4.5))
    span = picture.width / loops
    flags_per_loop = max(1, int(span / (size * 0.68)))
    string = line(f"M0,{height * 0.04}q{span / 2},{2 * sag} {span},0", CREAM, max(1, height / 45))
    loop = paint.svg(math.ceil(span), round(height * 0.45), string)
    for number in range(loops):
        picture.blit(loop, (round(number * span), 0))
    for number in range(loops * flags_per_loop):
        along = (number % flags_per_loop + 0.5) / flags_per_loop
        slope = math.atan(4 * sag * (1 - 2 * along) / span)
        knot = complex((number + 0.5) * span / flags_per_loop, height * 0.04 + 4 * sag * along * (1 - along))
        at = knot + cmath.rect(0.37 * size, slope + math.pi / 2) - complex(size, size) / 2
        flag = cached(_flag, _PARTY_COLOURS[number % len(_PARTY_COLOURS)], size, round(math.degrees(slope)))
        picture.blit(flag, (round(at.real), round(at.imag)))
    return picture
