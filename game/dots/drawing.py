"""The picture of each mark, as plain outlines that the screen and the printer both draw."""

from functools import cache
from typing import NamedTuple

from game.core.palette import COLOURS, INK, WHITE, Loop, arc, circle, ink_on, mix, shape
from game.dots.faces import BLANK, CHALLENGE, CROSS, CROSS_RADIUS, DOT_RADIUS, FLIP, HOLE_RADIUS, SWAP


class Figure(NamedTuple):
    """Closed loops that are filled even-odd or, with no `fill`, open lines with round ends."""

    loops: tuple[Loop, ...]
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.0


def _arrow(tip: complex, direction: complex) -> Loop:
    return tip - direction * (0.08 + 0.08j), tip, tip - direction * (0.08 - 0.08j)


_ACTION_LINES: dict[str, tuple[Loop, ...]] = {
    FLIP: (
        (-0.15 + 0.17j, *arc(-0.05j, 0.15, 180, 360, 12), 0.15 + 0.15j),
        _arrow(0.15 + 0.16j, 1j),
    ),
    SWAP: (
        (-0.19 - 0.11j, 0.19 - 0.11j),
        _arrow(0.2 - 0.11j, 1),
        (0.19 + 0.11j, -0.19 + 0.11j),
        _arrow(-0.2 + 0.11j, -1),
    ),
    CHALLENGE: ((-0.23, -0.03), (-0.13 - 0.1j, -0.13 + 0.1j), (0.06 - 0.1j, 0.16 - 0.18j, 0.16 + 0.18j)),
}


@cache
def figures(letter: str) -> tuple[Figure, ...]:
    """Return the figures of a face's letter, centred on 0, in cells. A hole's opening is left unpainted."""
    if letter == BLANK:
        return ()
    if letter == CROSS:
        tip = (CROSS_RADIUS - 0.04) * (1 + 1j) / abs(1 + 1j)
        return (Figure(((-tip, tip), (-tip.conjugate(), tip.conjugate())), None, INK, 0.115),)
    if letter in _ACTION_LINES:
        return Figure((circle(DOT_RADIUS),), INK), Figure(_ACTION_LINES[letter], None, WHITE, 0.07)
    colour = letter.upper()
    paint = COLOURS[colour]
    if letter.islower():
        return (Figure((shape(colour, fat=True), circle(HOLE_RADIUS)), paint, mix(paint, INK, 0.45), 0.025),)
    emblem = tuple(point * 0.43 for point in shape(colour))
    return Figure((circle(DOT_RADIUS),), paint), Figure((emblem,), mix(ink_on(colour), paint, 0.15))
