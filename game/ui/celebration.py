"""What a win looks like."""

import math

from game.core.rng import Rng
from game.ui.art import props
from game.ui.art.portraits import Mood, portrait
from game.ui.controls import Gui

_SECONDS, _BITS = 3.0, 48


def draw_hero(ui: Gui, at: complex, face: str, size: float) -> None:
    ui.art(at, props.sunburst, ui.px(size))
    ui.art(at, portrait, face, Mood.PLEASED, ui.px(size * 0.6))


def draw_confetti(ui: Gui, since: float) -> None:
    """It falls once."""
    if (fallen := ui.progress(since, _SECONDS)) < 1:
        rng = Rng("confetti")
        for bit in range(_BITS):
            x, lag, sway = rng.random(), rng.random(), rng.random()
            y = (fallen * 1.9 - lag * 0.8) * ui.rect.h - 30
            at = complex(x * ui.rect.w + 26 * math.sin(fallen * 9 + sway * 7), y)
            if -30 < y < ui.rect.h + 30:
                ui.art(at, props.confetti, bit, ui.px(22 + 6 * int(sway * 3)))
