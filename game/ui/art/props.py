"""Small things for the set-up and for celebrations. Each is a square of `size` pixels, bunting aside."""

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
    around,
    cut,
    dots,
    flat,
    folded,
    line,
    oval,
    punched,
    put,
    scallop,
    slab,
    square,
    strip,
    twice,
)
from game.ui.painting import paint
from game.ui.painting.cache import cached

_PARTY = (CORAL, GOLD, "#5cc2b8", CREAM, LILAC, LEAF, ROSE)
_BITS: tuple[Callable[[str], str], ...] = (
    lambda colour: flat(oval(0, 0, 30), colour),
    lambda colour: flat(slab(0, 0, 76, 34, 4), colour),
    lambda colour: flat(oval(0, 0, 38), colour, oval(0, 0, 18)),
    lambda colour: line("M-38,12C-26,-34 -10,-18 0,0S26,34 38,-12", colour, 15),
    lambda colour: flat(paper.star(0, 3, 48), colour),
    lambda colour: flat("M0,-36L36,28H-36Z", colour),
)
CONFETTI = len(_BITS) * len(_PARTY)  # how many different bits there are
_EMPTY, _EMPTY_EDGE = "#5a3a1a24", "#b9a88f"  # these show on paper and on a table alike


def chair(size: int) -> Surface:
    """A free seat."""
    back = twice(strip("M19,-30L17,14L15,38", BARK, 5.4)) + strip("M-7,-24V8M7,-24V8", "#c08850", 4.4)
    back += cut(
        folded("0,-47 12,-47 22,-44 26,-39 28,-34 27,-27 24,-23 16,-25 8,-26 0,-26"),
        WOOD,
        dots([-12 - 35j, -37j, 12 - 35j], 3),
        2,
    )
    legs = strip("M-24,33H24", "#c08850", 3.6) + twice(strip("M23,18L26,44", WOOD, 6.4))
    cushion = cut(folded("0,1 14,1 24,1 28,9 31,16 22,16 0,16"), CORAL) + punched(
        dots([-12 + 8.6j, 8.6j, 12 + 8.6j], 1.6), "#b9503f"
    )
    return square(
        size,
        flat(oval(0, 44, 36, 4.6), SHADE + "28")
        + back
        + legs
        + cut(slab(0, 17, 64, 8, 4), "#e8b67e", lift=2)
        + cushion,
    )


def crown(size: int) -> Surface:
    behind = flat("M-32,20L-22,-24L0,6L22,-24L32,20Z", OLD_GOLD)
    front = cut("M-35,28L-43,-20L-19,2L0,-32L19,2L43,-20L35,28Q0,36 -35,28Z", GOLD, lift=2.6)
    pearls = cut(dots([-42 - 22j, -33j, 42 - 22j], 6), "#5cc2b8")
    band = cut("M-37,20Q0,28 37,20L35,33Q0,41 -35,33Z", "#ffe08f") + punched(
        dots([complex(x, 31 - x * x / 330) for x in range(-28, 29, 14)], 2.5), OLD_GOLD
    )
    jewels = punched(oval(0, 7, 6, 7.6), CORAL, 1) + punched(dots([-26 + 11j, 26 + 11j], 3.8), TEAL, 1)
    return square(size, behind + front + pearls + band + jewels)


def cup() -> str:
    """The trophy's pieces."""
    bowl = folded("0,-40 10,-40 20,-40 27,-40 28,-12 20,4 5,9 4,16 6,21 14,27 8,27 4,27 0,27")
    return (
        twice(strip("M25,-30C48,-36 45,-4 17,-2", OLD_GOLD, 5.6))
        + cut(bowl, GOLD, lift=2.4)
        + line("M-19,-29Q-19,-14 -13,-6", "#ffe9a8", 3.4)
        + cut(slab(0, -41, 62, 8, 4), "#ffe08f")
        + punched(paper.star(1, -17, 14), OLD_GOLD, 1)
        + cut(slab(0, 35, 48, 18, 4), BARK, lift=2.4)
        + punched(dots([-12 + 35j, 35j, 12 + 35j], 2.8), CREAM)
    )


def trophy(size: int) -> Surface:
    return square(size, cup())


def rosette(size: int) -> Surface:
    tails = twice(cut("M2,6L20,0L31,40L19,35L11,46Z", TEAL, lift=2))
    frill = cut(scallop(0, -13, 31, 14), CORAL, lift=2.6) + punched(dots(around(14, 28, -13j), 1.9), CREAM)
    return square(
        size, tails + frill + cut(oval(0, -13, 22), CREAM) + cut(paper.star(0, -12.6, 19), "#f2b23c")
    )


def star(size: int) -> Surface:
    under = cut(paper.star(0, 2, 52, waist=0.56), OLD_GOLD, lift=3.4)
    return square(
        size,
        under + flat(paper.star(0, 1, 44, waist=0.55), "#ffd75e") + punched(oval(0, 3, 6.4), OLD_GOLD, 1.4),
    )


def empty_star(size: int) -> Surface:
    outline = paper.star(0, 2, 48, waist=0.56)
    return square(size, flat(outline, _EMPTY) + line(outline, _EMPTY_EDGE, 5))


def pin(size: int) -> Surface:
    """What marks a place on a map. A face of seven tenths its size goes on it."""
    return square(size, cut("M0,47L-18,24A38,38 0 1 1 18,24Z", paper.SNOW, lift=3))


def pip(size: int) -> Surface:
    """One step of a robot's strength."""
    return square(size, cut(oval(0, -2, 43), "#c9842a", lift=7) + flat(oval(0, -3, 34), "#ffd75e"))


def empty_pip(size: int) -> Surface:
    return square(size, flat(oval(0, 0, 32), _EMPTY) + line(oval(0, 0, 32), _EMPTY_EDGE, 9))


def sunburst(size: int) -> Surface:
    """A pleated paper sun, to go behind a portrait of about half its size. A crown shows on it."""
    tips, valleys = around(16, 49), around(16, 38, 0j, -90 + 180 / 16)
    outline = paint.path_data([tuple(point for pair in zip(tips, valleys, strict=True) for point in pair)])
    pleats = paint.path_data((0j, tip, valley) for tip, valley in zip(tips, valleys, strict=True))
    rays = flat(outline, "#f59a62") + flat(pleats, CORAL) + punched(dots(around(16, 39), 1.4), CREAM, 0.4)
    return square(size, rays + cut(scallop(0, 0, 29, 16, 0.7), "#ffe9a8", lift=0.9))


def confetti(index: int, size: int) -> Surface:
    """Any index will do: shapes and colours come round again after `CONFETTI`."""
    return square(size, _BITS[index % len(_BITS)](_PARTY[index % len(_PARTY)]))


def _flag(colour: str, size: int, turn: int) -> Surface:
    flag = cut("M-27,-38H27L3,36Q0,42 -3,36Z", colour, oval(0, -12, 6.4) + oval(0, 7, 3.8), 3.4)
    return square(size, put(flag + flat(slab(0, -36, 55, 8, 2), mix(colour, SHADE, 0.16)), turn=turn))


def bunting(width: int, height: int) -> Surface:
    """Flags on a string, which hangs in swags from the top corners."""
    picture = Surface((max(1, width), max(1, height)), SRCALPHA)
    size, sag = max(4, round(height * 0.62)), height * 0.36
    swags = max(1, round(width / max(1, height) / 4.5))
    span = picture.width / swags
    count = max(1, int(span / (size * 0.68)))
    string = line(f"M0,{height * 0.04}q{span / 2},{2 * sag} {span},0", CREAM, max(1, height / 45))
    swag = paint.svg(math.ceil(span), round(height * 0.45), string)
    for number in range(swags):
        picture.blit(swag, (round(number * span), 0))
    for number in range(swags * count):
        along = (number % count + 0.5) / count
        slope = math.atan(4 * sag * (1 - 2 * along) / span)
        knot = complex((number + 0.5) * span / count, height * 0.04 + 4 * sag * along * (1 - along))
        at = knot + cmath.rect(0.37 * size, slope + math.pi / 2) - complex(size, size) / 2
        flag = cached(_flag, _PARTY[number % len(_PARTY)], size, round(math.degrees(slope)))
        picture.blit(flag, (round(at.real), round(at.imag)))
    return picture
