"""A head on a round paper medallion."""

from functools import cache

from pygame import Surface

from game.core.palette import mix
from game.ui.art.figures.animals import ANIMALS
from game.ui.art.figures.expression import Mood
from game.ui.art.figures.legends import LEGENDS
from game.ui.art.figures.people import GUEST_FIGURE, PEOPLE
from game.ui.art.figures.robots import ROBOT_FIGURES
from game.ui.art.paper import (
    CREAM,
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

__all__ = ["Mood", "colour_of", "portrait"]

_FIGURES = ANIMALS | PEOPLE | LEGENDS | ROBOT_FIGURES
_SHOULDERS = "M-30,31Q-22,22 0,22Q22,22 30,31A43,43 0 0 1 -30,31Z"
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
def _rim(colour: str, earned: bool, holes: bool) -> str:
    edge = scallop(0, 0, 45.6, 24, 0.62) if earned else oval(0, 0, 47)
    punches = dots(around(24, 44), 1.25) if holes else ""
    ring = flat(edge, GOLD if earned else mix(colour, CREAM, 0.62), oval(0, 0, 41) + punches)
    return flat(oval(0, 0, 42), SHADE + "2c", oval(0, 1, 40.4, 40.2)) + ring


def portrait(face: str, mood: Mood, size: int) -> Surface:
    """An unknown face gives the guest's."""
    figure, (drop, tilt) = _FIGURES.get(face, GUEST_FIGURE), _POSES[mood]
    pieces = flat(oval(0, 2.2, 47.4), SHADE + "40", oval(0, 0, 44)) + flat(oval(0, 0, 46), figure.colour)
    if figure.clothes:
        pieces += flat(_SHOULDERS, figure.clothes) + figure.collar
    pieces += _rim(figure.colour, face in LEGENDS, size >= _SMALL)
    return square(size, pieces + put(figure.head(mood), 0, drop, 1, tilt) + _sign(mood))
