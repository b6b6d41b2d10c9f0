"""The badges: a rosette with a picture of its deed. A robot's has room for its portrait."""

import pygame
from pygame import Surface

from game.core.palette import mix
from game.ui.art import paper, props, scenery
from game.ui.art.paper import (
    CORAL,
    CREAM,
    GOLD,
    LEAF,
    LILAC,
    NAVY,
    OLD_GOLD,
    ROSE,
    SHADE,
    SKY,
    SNOW,
    TEAL,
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
    with_mirror,
)
from game.ui.art.portraits import Mood, colour_of, portrait

_MIDDLE = -7  # the y of a rosette's centre
_PORTRAIT = 0.66  # of the picture's size
_COLOURS = (CORAL, GOLD, LEAF, TEAL, LILAC, ROSE)


def _card(colour: str, width: float = 30, height: float = 42) -> str:
    return raised(rounded_box(0, 0, width, height, 5), SNOW, lift=2) + flat(
        rounded_box(0, 0, width - 6, height - 6, 3), colour
    )


def _three_holes() -> str:
    holes = zip((-14 - 24j, 14 + 0j, -14 + 24j), (CORAL, GOLD, LEAF), strict=True)
    rims = "".join(flat(dots([at], 14), colour) + punched(dots([at], 8), NAVY) for at, colour in holes)
    return placed(raised(rounded_box(0, 0, 66, 88, 9), SNOW, lift=3) + rims, turn=10)


def _covered_plus() -> str:
    plus_one = line("M-33,12H-15M-24,3V21M-6,3L1,-2V25", SNOW, 6)
    return raised(oval(-14, 12, 32), CORAL) + plus_one + placed(_card(SKY, 50, 68), 27, -14, turn=24)


def _run() -> str:
    fan = (
        placed(placed(_card(colour), 0, -34), 0, 34, turn=22 * n - 55) for n, colour in enumerate(_COLOURS)
    )
    return "".join(fan)


def _row() -> str:
    cards = "".join(placed(_card(CORAL, 24, 36), x, 14) for x in (-36, -12, 12, 36))
    return cards + raised(paper.star(0, -26, 23), GOLD, lift=2)


def _together() -> str:
    def person(colour: str) -> str:
        return raised("M-22,36Q-22,2 0,2T22,36Z", colour, lift=2) + raised(oval(0, -16, 15), colour, lift=2)

    return placed(person(TEAL), -19, -2, 1.15) + placed(person(GOLD), 23, 9, 0.85)


def _puzzle_piece() -> str:
    piece = (
        "M-32,-22H-12A12,12 0 1 1 4,-22H24V-2A12,12 0 1 1 24,14V34H4A12,12 0 1 0 -12,34H-32V14"
        "A12,12 0 1 0 -32,-2Z"
    )
    return placed(raised(piece, LEAF, lift=3), turn=-8)


def _calendar() -> str:
    page = raised(rounded_box(0, 3, 78, 74, 9), SNOW, lift=3) + flat(rounded_box(0, -24, 78, 20, 8), CORAL)
    days = [complex(17 * (n % 4) - 25.5, 20 * (n // 4) + 2) for n in range(7)]
    return page + with_mirror(raised_line("M20,-41V-27", NAVY, 6)) + flat(dots(days, 6.5), OLD_GOLD)


def _picture(badge: str) -> tuple[str, str]:
    """Return the colour of a badge, and the pieces in its middle."""
    return {
        "first-win": (CORAL, props.trophy_pieces()),
        "holes": (TEAL, _three_holes()),
        "cover": (OLD_GOLD, _covered_plus()),
        "run": (LILAC, _run()),
        "row": (LEAF, _row()),
        "comeback": (SKY, placed(scenery.rocket(), scale=1.1, turn=35)),
        "together": (ROSE, _together()),
        "puzzles": (CORAL, _puzzle_piece()),
        "days": (TEAL, _calendar()),
        "stars": (LILAC, raised(paper.star(0, 3, 52), GOLD, lift=3) + punched(oval(0, 4, 7), OLD_GOLD)),
    }[badge]


def _rosette(colour: str, middle: str) -> str:
    tails = with_mirror(raised("M2,20L24,12L34,43L22,39L14,48Z", mix(colour, SHADE, 0.25), lift=1.5))
    frill = raised(scallop(0, 0, 38, 16, bulge=0.62), colour, lift=2.6)
    holes = punched(dots(circle_points(16, 36), 1.6), CREAM, depth=0.4)
    return tails + placed(
        frill + holes + raised(oval(0, 0, 31), NAVY) + placed(middle, scale=0.52), 0, _MIDDLE
    )


def badge(name: str, robot: str, size: int, earned: bool) -> Surface:
    """Return a square picture of a badge, or of that for a win over `robot`. It is grey until earned."""
    picture = render_square(size, _rosette(colour_of(robot), "") if robot else _rosette(*_picture(name)))
    if robot:
        face = portrait(robot, Mood.PLEASED if earned else Mood.CALM, max(1, round(size * _PORTRAIT)))
        picture.blit(face, face.get_rect(center=(size / 2, size * (0.5 + _MIDDLE / 100))))
    return picture if earned else pygame.transform.grayscale(picture)
