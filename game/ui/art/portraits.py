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
    oval,
    put,
    scallop,
    sparkle,
    square,
)
from game.ui.painting import paint

__all__ = ["Mood", "colour_of", "portrait"]

_FIGURES = ANIMALS | PEOPLE | LEGENDS | ROBOT_FIGURES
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
        bubble = cut(scallop(37, -37.5, 8.6, 7) + oval(28, -23.5, 2.6), SNOW)
        return bubble + flat(dots([32 - 37.5j, 37 - 37.5j, 42 - 37.5j], 1.6), "#6b6480")
    if mood is Mood.PLEASED:
        return cut(sparkle(39, -37, 11) + sparkle(-41, -31, 7.5), "#ffdf6b")
    if mood is Mood.DISMAYED:
        drop = "M0,-9C3,-4 6,-1 6,3A6,6 0 0 1 -6,3C-6,-1 -3,-4 0,-9Z"
        return put(cut(drop, "#c4ecff") + flat(oval(-2, 3, 1.3, 2.2), SNOW), 30, -15, 1, -14)
    return ""


@cache
def _rim(face: str, holes: bool) -> str:
    """A plain ring for a person, a golden frill for an earned face, and a cog for a robot."""
    colour = colour_of(face)
    edge, paper = oval(0, 0, 47), mix(colour, SNOW, 0.6)
    if face in LEGENDS:
        edge, paper = scallop(0, 0, 45.6, 24, 0.62), GOLD
    elif face in ROBOT_FIGURES:
        corners = [
            around(16, radius, 0j, turn) for radius, turn in ((45, -7), (48.6, -5), (48.6, 5), (45, 7))
        ]
        edge = paint.path_data([tuple(point for tooth in zip(*corners, strict=True) for point in tooth)])
    ring = flat(oval(0, 0, 42), SHADE + "2c", oval(0, 1, 40.4, 40.2)) + flat(edge, paper, oval(0, 0, 41))
    punches = around(16, 44.8) if face in ROBOT_FIGURES else around(24, 44)
    return ring + (flat(dots(punches, 1.3), mix(colour, SHADE, 0.22)) if holes else "")


def portrait(face: str, mood: Mood, size: int) -> Surface:
    """An unknown face gives the guest's."""
    figure, (drop, tilt) = _FIGURES.get(face, GUEST_FIGURE), _POSES[mood]
    pieces = flat(oval(0, 2.2, 46.6), SHADE + "40", oval(0, 0, 44)) + flat(oval(0, 0, 44.5), figure.colour)
    if figure.clothes:
        pieces += flat(_SHOULDERS, figure.clothes) + figure.collar
    pieces += _rim(face if face in _FIGURES else GUEST, size >= _SMALL)
    return square(size, pieces + put(figure.head(mood), 0, drop, 1, tilt) + _sign(mood))
