"""Cut-paper signs for the options of Elevens."""

import cmath
import math

from pygame import Surface

from game.ui.art import paper
from game.ui.art.paper import CORAL, CREAM, GOLD, LEAF, LILAC, OLD_GOLD, PEN, SKY, SNOW, WOOD


def direction(clockwise: bool, size: int) -> Surface:
    """Four players round a table, and an arrow that goes from each to the next."""
    arrow = paper.raised_line("M-17,17A24,24 0 1 1 24,0", GOLD, 9) + paper.raised("M10,-2H38L22,19Z", GOLD)
    seats = zip(paper.circle_points(4, 52, start=-45), (CORAL, SKY, LEAF, LILAC), strict=True)
    players = "".join(paper.raised(paper.oval(at.real, at.imag, 11), colour) for at, colour in seats)
    return paper.render_square(size, players + (arrow if clockwise else paper.mirrored(arrow)))


def clock(share: float, size: int) -> Surface:
    """A stopwatch, of whose face that share is coloured. `share` is less than 1."""
    end = cmath.rect(29, math.tau * share - math.pi / 2) + 6j
    sector = f"M0,6V-23A29,29 0 {int(share > 0.5)} 1 {end.real:.2f},{end.imag:.2f}Z"
    case = paper.raised(paper.rounded_box(0, -40, 22, 14, 4) + paper.oval(0, 6, 41), OLD_GOLD)
    face = paper.flat(paper.oval(0, 6, 34), SNOW) + paper.flat(sector, CORAL)
    return paper.render_square(size, case + face + paper.flat(paper.oval(0, 6, 4), PEN))


def leaflet(size: int) -> Surface:
    """The open leaflet of the rules."""
    lines = paper.line("M11,-13L36,-17M11,0L36,-4M11,13L28,10", WOOD, 4)
    sheet = "M0,-26L46,-33V27L0,34Z"
    left = paper.mirrored(paper.raised(sheet, CREAM) + lines)
    return paper.render_square(size, left + paper.raised(sheet, SNOW) + lines)
