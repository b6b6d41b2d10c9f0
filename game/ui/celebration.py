"""The sunburst and the confetti that celebrate a win."""

import math

from game.core.rng import Rng
from game.ui.art import props
from game.ui.art.portraits import Mood
from game.ui.avatars import draw_avatar
from game.ui.controls import Gui

_FALL_SECONDS = 3.0
_PIECES = 48


def draw_winner(ui: Gui, at: complex, avatar: str, size: float) -> None:
    ui.art(at, props.sunburst, ui.px(size))
    draw_avatar(ui, avatar, at, size * 0.6, Mood.PLEASED)


def draw_confetti(ui: Gui, since: float) -> None:
    """Draw confetti that starts to fall at the time `since`, and falls once."""
    if (fallen := ui.progress(since, _FALL_SECONDS)) < 1:
        rng = Rng("confetti")
        for piece in range(_PIECES):
            x, lag, sway = rng.random(), rng.random(), rng.random()
            y = (fallen * 1.9 - lag * 0.8) * ui.rect.h - 30
            at = complex(x * ui.rect.w + 26 * math.sin(fallen * 9 + sway * 7), y)
            if -30 < y < ui.rect.h + 30:
                ui.art(at, props.confetti, piece, ui.px(22 + 6 * int(sway * 3)))
