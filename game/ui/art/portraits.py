"""A head on a round paper medallion."""

from functools import cache

from pygame import Surface

from game.core.faces import GUEST
from game.core.palette import mix
from game.ui.art.figures.animals import ANIMALS
from game.ui.art.figures.expression import Mood
from game.ui.art.figures.legends import LEGENDS
from game.ui.art.figures.people import GUEST_FIGURE, PEOPLE
from game.ui.art.figures.robots import ROBOT_FIGURES
from game.ui.art.paper import (
    GOLD,
    SHADE,
    SNOW,
    around,
    cut,
    dots,
    flat,
    line,
    oval,
    put,
    scallop,
    sparkle,
    square,
)
from game.ui.painting import paint

__all__ = ["Mood", "colour_of", "portrait"]

_FIGURES = ANIMALS | PEOPLE | LEGENDS | ROBOT_FIGURES | {GUEST: GUEST_FIGURE}
_SHOULDERS = "M-29,30.4Q-22,22 0,22Q22,22 29,30.4A42,42 0 0 1 -29,30.4Z"
_POSES = {
    Mood.CALM: (0, 0),
    Mood.THINKING: (0, -7),
    Mood.PLEASED: (-1, 4),
    Mood.DISMAYED: (1.5, -3),
}  # drop, tilt
_SMALL = 64  # below this many pixels, the holes in the rim would only blur it


def colour_of(face: str) -> str:
    return _FIGURES.get(face, GUEST_FIGURE).colour


def _sign(mood: Mood) -> str:
    """What floats beside the head, so that the mood shows on the smallest portrait."""
    if mood is Mood.THINKING:
        cloud = scallop(37, -37, 8.6, 7) + oval(30, -21.5, 2.4)
        bubble = line(cloud, "#8f88a8", 1.8) + flat(cloud, SNOW)
        return bubble + flat(dots([32 - 37j, 37 - 37j, 42 - 37j], 1.6), "#6b6480")
    if mood is Mood.PLEASED:
        return cut(sparkle(39, -37, 11) + sparkle(-41, -31, 7.5), "#ffd04a")
    if mood is Mood.DISMAYED:
        drop = "M0,-9C3,-4 6,-1 6,3A6,6 0 0 1 -6,3C-6,-1 -3,-4 0,-9Z"
        return put(
            cut(drop, "#7fd0f5") + line(drop, SNOW, 1.6) + flat(oval(-2, 3, 1.2, 2), SNOW), 32, -17, 1.2, -14
        )
    return ""


@cache
def _medallion(face: str, holes: bool) -> str:
    """Its rim is a plain ring for a person, a golden frill for an earned face, and a cog for a robot."""
    figure = _FIGURES[face]
    edge, paper, punches = oval(0, 0, 47), mix(figure.colour, SNOW, 0.5), around(24, 44)
    if face in LEGENDS:
        edge, paper = scallop(0, 0, 45.2, 24, 0.62), GOLD
    elif face in ROBOT_FIGURES:
        corners = [around(16, radius, 0j, turn) for radius, turn in ((45, -7), (48, -5), (48, 5), (45, 7))]
        edge = paint.path_data([tuple(point for tooth in zip(*corners, strict=True) for point in tooth)])
        punches = around(16, 44.5)
    pieces = flat(oval(0, 0, 42), figure.colour)
    if figure.clothes:
        pieces += flat(_SHOULDERS, figure.clothes) + figure.collar
    pieces += cut(edge, paper, oval(0, 0, 41), 1.8)
    return pieces + (flat(dots(punches, 1.3), mix(figure.colour, SHADE, 0.22)) if holes else "")


def portrait(face: str, mood: Mood, size: int) -> Surface:
    """An unknown face gives the guest's."""
    face = face if face in _FIGURES else GUEST
    drop, tilt = _POSES[mood]
    head = put(_FIGURES[face].head(mood), 0, drop, 1, tilt)
    return square(size, _medallion(face, size >= _SMALL) + head + _sign(mood))
