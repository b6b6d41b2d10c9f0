"""Scissors, punch and pen. Outlines are SVG path data, and pieces are SVG elements. y runs down."""

import cmath
import math
import re

from pygame import Surface

from game.ui.painting import paint

CREAM, SNOW, PEN, SHADE = "#fff3dc", "#fffdf8", "#33232b", "#24102a"
GOLD, OLD_GOLD, CORAL, ROSE = "#f7c552", "#dc9a35", "#ee7b66", "#f4a3ac"
TEAL, SKY, LEAF, LILAC, NAVY = "#2f9a9a", "#8fcbe8", "#86bd68", "#ab8fd8", "#323d6e"
WOOD, BARK = "#d9a066", "#9a6238"


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """A circle or an ellipse, by its centre and radii."""
    half = f"a{across:.2f},{across if down is None else down:.2f} 0 0 1 "
    return f"M{x - across:.2f},{y:.2f}{half}{2 * across:.2f},0{half}{-2 * across:.2f},0Z"


def slab(x: float, y: float, width: float, height: float, radius: float) -> str:
    """A rounded box, by its centre."""
    bend, across, down = f"a{radius},{radius} 0 0 1 ", width - 2 * radius, height - 2 * radius
    return (
        f"M{x - across / 2},{y - height / 2}h{across}{bend}{radius},{radius}v{down}{bend}{-radius},{radius}"
        f"h{-across}{bend}{-radius},{-radius}v{-down}{bend}{radius},{-radius}Z"
    )


def folded(half: str) -> str:
    """What comes of cutting folded paper. `half` is a point on x = 0, then cubic curves back to x = 0."""
    points = re.findall(r"(-?[\d.]+),(-?[\d.]+)", half)
    back = " ".join(f"{-float(x)},{y}" for x, y in reversed(points[:-1]))
    return f"M{','.join(points[0])}C{' '.join(map(','.join, points[1:]))} {back}Z"


def around(count: int, radius: float, centre: complex = 0j, start: float = -90) -> list[complex]:
    """Points spread evenly round a circle."""
    return [centre + cmath.rect(radius, math.radians(start + 360 * i / count)) for i in range(count)]


def _pair(point: complex) -> str:
    return f"{point.real:.2f},{point.imag:.2f}"


def dots(places: list[complex], radius: float) -> str:
    return "".join(oval(at.real, at.imag, radius) for at in places)


def scallop(x: float, y: float, radius: float, count: int, bulge: float = 0.56) -> str:
    """A disc with a frilled edge. At a `bulge` of 0.5 each frill is a half circle, and above that flatter."""
    points = around(count, radius, complex(x, y), -90 + 180 / count)
    bend = abs(points[1] - points[0]) * bulge
    return f"M{_pair(points[-1])}" + "".join(f"A{bend:.2f},{bend:.2f} 0 0 1 {_pair(p)}" for p in points) + "Z"


def star(x: float, y: float, radius: float, tips: int = 5, waist: float = 0.52, blunt: float = 0.2) -> str:
    centre = complex(x, y)
    inner = around(tips, radius * waist, centre, -90 - 180 / tips)
    outline = ""
    for i, tip in enumerate(around(tips, radius, centre)):
        before, after = (tip + (side - tip) * blunt for side in (inner[i], inner[(i + 1) % tips]))
        outline += f"L{_pair(inner[i])}L{_pair(before)}Q{_pair(tip)} {_pair(after)}"
    return f"M{outline[1:]}Z"


def sparkle(x: float, y: float, radius: float) -> str:
    return star(x, y, radius, 4, 0.36, 0.12)


def flat(outline: str, colour: str, holes: str = "") -> str:
    """A piece that is pasted down. Without holes, outlines that overlap make one piece."""
    rule = "evenodd" if holes else "nonzero"
    return f'<path d="{outline}{holes}" fill-rule="{rule}" {paint.colour("fill", colour)}/>'


def put(pieces: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{pieces}</g>'


def cut(outline: str, colour: str, holes: str = "", lift: float = 1.2) -> str:
    """A piece that stands off the one below, and casts a shadow. A high one casts a softer shadow."""
    steps = ((lift, "30"),) if lift < 2 else ((lift, "1c"), (lift / 2, "24"))
    shadows = "".join(put(flat(outline, SHADE + alpha, holes), 0, drop) for drop, alpha in steps)
    return shadows + flat(outline, colour, holes)


def punched(outline: str, below: str, depth: float = 0.7) -> str:
    """Holes through which the colour `below` shows, shaded at the top. They can lie on any piece."""
    return put(flat(outline, SHADE + "55"), 0, -depth) + flat(outline, below)


def line(outline: str, colour: str, width: float) -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{outline}" fill="none" stroke-width="{width}" {ends} {paint.colour("stroke", colour)}/>'


def strip(outline: str, colour: str, width: float, lift: float = 1.2) -> str:
    """A thin band of paper, with its shadow."""
    return put(line(outline, SHADE + "30", width), 0, lift) + line(outline, colour, width)


def mirrored(pieces: str) -> str:
    return f'<g transform="scale(-1 1)">{pieces}</g>'


def twice(pieces: str) -> str:
    """The pieces, and their mirror image."""
    return pieces + mirrored(pieces)


def square(size: int, pieces: str) -> Surface:
    """A picture of pieces that lie between -50 and 50."""
    return paint.svg(size, size, put(pieces, size / 2, size / 2, size / 100))
