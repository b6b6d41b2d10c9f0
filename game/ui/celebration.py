"""The sunburst, the stars and the confetti that celebrate a feat or a win."""

import cmath
import math

from game.core.rng import Rng
from game.ui.art import props
from game.ui.art.portraits import Mood
from game.ui.avatars import draw_avatar
from game.ui.controls import Gui
from game.ui.sprites import ease

_FALL_SECONDS = 3.0
_PIECES = 48
_BURST_SECONDS = 0.85


def draw_winner(ui: Gui, at: complex, avatar: str, size: float) -> None:
    ui.art(at, props.sunburst, ui.px(size))
    draw_avatar(ui, avatar, at, size * 0.6, Mood.PLEASED)


def draw_burst(ui: Gui, at: complex, since: float, stars: int, reach: float) -> None:
    """Draw stars that fly out from a point at the time `since`, and fade."""
    if 0 < (flown := ui.progress(since, _BURST_SECONDS)) < 1:
        for star in range(stars):
            far = star % 2 == 0
            way = cmath.rect(
                reach * (1 if far else 0.68) * (0.4 + 0.6 * ease(flown)), star * math.tau / stars
            )
            size, opacity = ui.px(38 if far else 26), round(255 * min(1, 3 * (1 - flown)))
            ui.art(at + way + 26j * flown**2, props.star, size, opacity=opacity)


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
