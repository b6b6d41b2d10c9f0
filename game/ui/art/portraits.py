"""An avatar's portrait: its head, in a mood, on a round background."""

from functools import cache

from pygame import Surface

from game.core.avatars import GUEST
from game.core.palette import mix
from game.ui.art.figures.animals import ANIMALS
from game.ui.art.figures.earned import EARNED_FIGURES
from game.ui.art.figures.expression import Mood
from game.ui.art.figures.people import GUEST_FIGURE, PEOPLE
from game.ui.art.figures.robots import ROBOT_FIGURES
from game.ui.art.paper import (
    GOLD,
    SHADE,
    SNOW,
    circle_points,
    dots,
    flat,
    line,
    oval,
    placed,
    raised,
    render_square,
    scallop,
    sparkle,
)
from game.ui.painting import paint

__all__ = ["Mood", "colour_of", "portrait"]

_FIGURES = ANIMALS | PEOPLE | EARNED_FIGURES | ROBOT_FIGURES | {GUEST: GUEST_FIGURE}
_SHOULDERS = "M-29,30.4Q-22,22 0,22Q22,22 29,30.4A42,42 0 0 1 -29,30.4Z"
# How far the head drops, and its tilt in degrees.
_POSES = {Mood.CALM: (0, 0), Mood.THINKING: (0, -7), Mood.PLEASED: (-1, 4), Mood.DISMAYED: (1.5, -3)}
_MIN_SIZE_FOR_HOLES = 64  # in pixels; in a smaller rim they would blur


def colour_of(avatar: str) -> str:
    """Return the background colour of an avatar, or the guest's for an unknown one."""
    return _FIGURES.get(avatar, GUEST_FIGURE).colour


def _mood_symbol(mood: Mood) -> str:
    """Return the symbol beside the head, which shows the mood even on a small portrait."""
    if mood is Mood.THINKING:
        cloud = scallop(37, -37, 8.6, 7) + oval(30, -21.5, 2.4)
        bubble = line(cloud, "#8f88a8", 1.8) + flat(cloud, SNOW)
        return bubble + flat(dots([32 - 37j, 37 - 37j, 42 - 37j], 1.6), "#6b6480")
    if mood is Mood.PLEASED:
        return raised(sparkle(39, -37, 11) + sparkle(-41, -31, 7.5), "#ffd04a")
    if mood is Mood.DISMAYED:
        drop = "M0,-9C3,-4 6,-1 6,3A6,6 0 0 1 -6,3C-6,-1 -3,-4 0,-9Z"
        return placed(
            raised(drop, "#7fd0f5") + line(drop, SNOW, 1.6) + flat(oval(-2, 3, 1.2, 2), SNOW),
            32,
            -17,
            scale=1.2,
            turn=-14,
        )
    return ""


@cache
def _background(avatar: str, holes: bool) -> str:
    """Return the disc, shoulders and rim. The rim is gold for an earned avatar, and a cog for a robot."""
    figure = _FIGURES[avatar]
    edge = oval(0, 0, 47)
    rim_colour = mix(figure.colour, SNOW, 0.5)
    hole_places = circle_points(24, 44)
    if avatar in EARNED_FIGURES:
        edge = scallop(0, 0, 45.2, 24, bulge=0.62)
        rim_colour = GOLD
    elif avatar in ROBOT_FIGURES:
        corners = [
            circle_points(16, radius, start=turn) for radius, turn in ((45, -7), (48, -5), (48, 5), (45, 7))
        ]
        edge = paint.path_data([tuple(point for tooth in zip(*corners, strict=True) for point in tooth)])
        hole_places = circle_points(16, 44.5)
    pieces = flat(oval(0, 0, 42), figure.colour)
    if figure.clothes:
        pieces += flat(_SHOULDERS, figure.clothes) + figure.collar
    pieces += raised(edge, rim_colour, holes=oval(0, 0, 41), lift=1.8)
    return pieces + (flat(dots(hole_places, 1.3), mix(figure.colour, SHADE, 0.22)) if holes else "")


def portrait(avatar: str, mood: Mood, size: int) -> Surface:
    """Return a square picture, `size` pixels wide. An unknown avatar gives the guest's."""
    avatar = avatar if avatar in _FIGURES else GUEST
    drop, tilt = _POSES[mood]
    head = placed(_FIGURES[avatar].head(mood), 0, drop, turn=tilt)
    return render_square(size, _background(avatar, size >= _MIN_SIZE_FOR_HOLES) + head + _mood_symbol(mood))
