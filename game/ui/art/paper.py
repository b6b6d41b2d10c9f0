"""Helpers that build SVG shapes in the cut-paper style.

An *outline* is SVG path data, and *pieces* are SVG elements. Both are strings, so `+` joins them, with later
pieces on top. The y axis points down, and angles are in degrees, clockwise.
"""

import cmath
import math
import re

from pygame import Surface

from game.ui.painting import paint

CREAM = "#fff3dc"
SNOW = "#fffdf8"
PEN = "#33232b"
SHADE = "#24102a"
GOLD = "#f7c552"
OLD_GOLD = "#dc9a35"
CORAL = "#ee7b66"
ROSE = "#f4a3ac"
TEAL = "#2f9a9a"
SKY = "#8fcbe8"
LEAF = "#86bd68"
LILAC = "#ab8fd8"
NAVY = "#323d6e"
WOOD = "#d9a066"
BARK = "#9a6238"

_SOFT_SHADOW_LIFT = 2  # from this lift on, a shadow is drawn in two steps


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """Return the outline of an ellipse, given its centre and radii. With one radius, it is a circle."""
    half = f"a{across:.2f},{across if down is None else down:.2f} 0 0 1 "
    return f"M{x - across:.2f},{y:.2f}{half}{2 * across:.2f},0{half}{-2 * across:.2f},0Z"


def rounded_box(x: float, y: float, width: float, height: float, radius: float) -> str:
    """Return the outline of a rounded rectangle centred on (x, y)."""
    bend = f"a{radius},{radius} 0 0 1 "
    across, down = width - 2 * radius, height - 2 * radius
    return (
        f"M{x - across / 2},{y - height / 2}h{across}{bend}{radius},{radius}v{down}{bend}{-radius},{radius}"
        f"h{-across}{bend}{-radius},{-radius}v{-down}{bend}{radius},{-radius}Z"
    )


def symmetric(half: str) -> str:
    """Return a closed outline made of `half` and its mirror image.

    `half` is "x,y" pairs: a point on x = 0, then cubic curves that end on x = 0.
    """
    points = re.findall(r"(-?[\d.]+),(-?[\d.]+)", half)
    back = " ".join(f"{-float(x)},{y}" for x, y in reversed(points[:-1]))
    return f"M{','.join(points[0])}C{' '.join(map(','.join, points[1:]))} {back}Z"


def circle_points(count: int, radius: float, centre: complex = 0j, start: float = -90) -> list[complex]:
    """Return `count` points spread evenly round a circle, the first at the angle `start`."""
    return [centre + cmath.rect(radius, math.radians(start + 360 * i / count)) for i in range(count)]


def _pair(point: complex) -> str:
    return f"{point.real:.2f},{point.imag:.2f}"


def dots(places: list[complex], radius: float) -> str:
    """Return the outlines of equal circles, one at each place."""
    return "".join(oval(at.real, at.imag, radius) for at in places)


def scallop(x: float, y: float, radius: float, count: int, bulge: float = 0.56) -> str:
    """Return the outline of a disc whose edge is `count` arcs.

    At a `bulge` of 0.5 each arc is a half circle, and above that it is flatter.
    """
    points = circle_points(count, radius, centre=complex(x, y), start=-90 + 180 / count)
    bend = abs(points[1] - points[0]) * bulge
    return f"M{_pair(points[-1])}" + "".join(f"A{bend:.2f},{bend:.2f} 0 0 1 {_pair(p)}" for p in points) + "Z"


def star(x: float, y: float, radius: float, tips: int = 5, waist: float = 0.52, blunt: float = 0.2) -> str:
    """Return the outline of a star.

    `waist` is the inner radius as a share of the outer. `blunt` is the share of a side that is rounded.
    """
    centre = complex(x, y)
    inner = circle_points(tips, radius * waist, centre=centre, start=-90 - 180 / tips)
    outline = ""
    for i, tip in enumerate(circle_points(tips, radius, centre=centre)):
        before, after = (tip + (side - tip) * blunt for side in (inner[i], inner[(i + 1) % tips]))
        outline += f"L{_pair(inner[i])}L{_pair(before)}Q{_pair(tip)} {_pair(after)}"
    return f"M{outline[1:]}Z"


def sparkle(x: float, y: float, radius: float) -> str:
    """Return the outline of a thin four-pointed star."""
    return star(x, y, radius, tips=4, waist=0.36, blunt=0.12)


def flat(outline: str, colour: str, holes: str = "") -> str:
    """Return a filled piece with no shadow. Without `holes`, overlapping outlines merge."""
    rule = "evenodd" if holes else "nonzero"
    return f'<path d="{outline}{holes}" fill-rule="{rule}" {paint.colour("fill", colour)}/>'


def placed(pieces: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """Return the pieces scaled, then turned, then moved by (x, y)."""
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{pieces}</g>'


def raised(outline: str, colour: str, holes: str = "", lift: float = 1.2) -> str:
    """Return a filled piece with a shadow `lift` below it. A long shadow is also softer."""
    steps = ((lift, "30"),) if lift < _SOFT_SHADOW_LIFT else ((lift, "1c"), (lift / 2, "24"))
    shadows = "".join(placed(flat(outline, SHADE + alpha, holes=holes), 0, drop) for drop, alpha in steps)
    return shadows + flat(outline, colour, holes=holes)


def punched(outline: str, below: str, depth: float = 0.7) -> str:
    """Return holes to draw on any piece: they have the colour `below`, and a shaded top edge."""
    return placed(flat(outline, SHADE + "55"), 0, -depth) + flat(outline, below)


def line(outline: str, colour: str, width: float) -> str:
    """Return the outline as a stroke with round ends."""
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{outline}" fill="none" stroke-width="{width}" {ends} {paint.colour("stroke", colour)}/>'


def raised_line(outline: str, colour: str, width: float, lift: float = 1.2) -> str:
    """Return a stroke with a shadow `lift` below it."""
    return placed(line(outline, SHADE + "30", width), 0, lift) + line(outline, colour, width)


def mirrored(pieces: str) -> str:
    """Return the pieces mirrored about x = 0."""
    return f'<g transform="scale(-1 1)">{pieces}</g>'


def with_mirror(pieces: str) -> str:
    """Return the pieces and their mirror image."""
    return pieces + mirrored(pieces)


def render_square(size: int, pieces: str) -> Surface:
    """Render pieces that lie between -50 and 50 as a square picture, `size` pixels wide."""
    return paint.svg(size, size, placed(pieces, size / 2, size / 2, scale=size / 100))
