"""The moods, and the eyes, brows and mouths that show them."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from game.ui.art.paper import PEN, SNOW, flat, line, oval, placed, with_mirror


class Mood(StrEnum):
    CALM = "calm"
    THINKING = "thinking"
    PLEASED = "pleased"
    DISMAYED = "dismayed"


class Figure(NamedTuple):
    """How to draw one avatar."""

    colour: str  # of the disc behind the head; also the player's colour
    clothes: str  # a colour; empty for a figure with no shoulders
    head: Callable[[Mood], str]  # pieces between -50 and 50, with the chin near y = 30
    collar: str = ""  # pieces on the clothes


def eyes(mood: Mood, x: float, y: float, size: float = 4, ink: str = PEN, white: str | None = SNOW) -> str:
    """Return both eyes, each `x` from the middle. Pass `white=None` to draw no whites."""
    if mood is Mood.PLEASED:
        arch = f"M{x - size * 1.1},{y + size * 0.4}q{size * 1.1},{-size * 2} {size * 2.2},0"
        return with_mirror(line(arch, ink, size * 0.66))

    def pair(right: float, down: float, radius: float, tall: float = 1.14) -> str:
        return "".join(
            oval(at + right * size, y + down * size, radius * size, radius * size * tall) for at in (-x, x)
        )

    if mood is Mood.THINKING:
        whites = flat(pair(0, 0, 1.3, 1.08), white) if white else ""
        return whites + flat(pair(0.42, -0.48, 0.84), ink) + flat(pair(0.62, -0.8, 0.26, 1), SNOW)
    glints = pair(0.3, -0.42, 0.36, 1) + (pair(-0.36, 0.46, 0.2, 1) if mood is Mood.DISMAYED else "")
    return flat(pair(0, 0, 1), ink) + flat(glints, SNOW)


def brows(mood: Mood, x: float, y: float, ink: str = PEN, width: float = 1.9) -> str:
    if mood is Mood.THINKING:
        return line(f"M{-x - 4},{y + 0.4}q3.6,-2.6 7.6,-1.6M{x - 4},{y - 2.2}q4.4,-3 8.4,0.6", ink, width)
    if mood is Mood.DISMAYED:
        return with_mirror(line(f"M{x - 4.5},{y - 2}q3.5,3.8 9,4", ink, width))
    drop = 0.6 if mood is Mood.CALM else 0.0
    return with_mirror(line(f"M{x - 3.2},{y + drop}q3.4,-2.2 6.8,0.4", ink, width))


def mouth(mood: Mood, y: float, scale: float = 1, ink: str = PEN, *, muzzle: bool = False) -> str:
    """Return a mouth. With `muzzle`, a line joins it to the nose above, as on a cat."""
    stem = "M0,-3V0" if muzzle else ""
    if mood is Mood.PLEASED:
        pieces = line(stem, ink, 1.9) + flat(
            "M-7.5,-0.8Q0,1 7.5,-0.8C8.4,11.6 -8.4,11.6 -7.5,-0.8Z", "#5b2430"
        )
        pieces += flat("M-4.5,6.6C-3,3.4 3,3.4 4.5,6.6C2.2,9.2 -2.2,9.2 -4.5,6.6Z", "#f58a8e")
    elif mood is Mood.THINKING:
        pieces = line("M0,-3V2.4M-3,2.8Q2,3.6 5.4,1" if muzzle else "M-1,3.2Q3,3.6 6,1", ink, 2)
    elif mood is Mood.DISMAYED:
        pieces = line(("M0,-3V1.6" if muzzle else "") + "M-3.8,3.6Q0,0.6 3.8,3.6", ink, 2)
    else:
        pieces = line(f"{stem}M-6.4,1Q-3,5 0,0.4Q3,5 6.4,1" if muzzle else "M-6,0.6Q0,6.6 6,0.6", ink, 2)
    return placed(pieces, 0, y, scale=scale)


def cheeks(x: float, y: float, colour: str = "#f2707066", size: float = 4.6) -> str:
    return flat(oval(-x, y, size, size * 0.74) + oval(x, y, size, size * 0.74), colour)


def eyes_and_brows(mood: Mood, x: float, y: float, ink: str = PEN, size: float = 3.9) -> str:
    """Return both eyes, under brows of the colour `ink`."""
    return eyes(mood, x, y, size=size) + brows(mood, x, y - size - 4.4, ink)
