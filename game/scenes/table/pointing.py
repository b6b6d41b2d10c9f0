"""The pointing hand, which acts out the gestures of a move once, and then rests where they begin."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Surface

from game.ui.controls import Gui
from game.ui.painting import paint
from game.ui.painting.cache import cached

_APPROACH, _PRESS, _TRAVEL, _LINGER = 0.55, 0.3, 1.2, 0.65  # seconds
_CLICK_EFFECT = 0.7 * _LINGER  # how long a click takes to show what it does
_SIZE = 60
_DOT_SPACING = 22
_ENTERING_OFFSET = 50 + 80j  # from the first stroke's start
_RESTING_OFFSET = 5 + 9j
_GLOVE = (
    "M0 0C3 0 5 2 5 5V19C6 15 13 15 13.5 20C15 17 21.5 17.5 21.5 23C24 20.5 29.5 22 29.5 27V36"
    "C29.5 42 26 45 25 50H2C1 45 -4 41 -8 35L-12.5 28.5C-15 24 -9.5 20.5 -7 24.5L-5 27.5V5"
    "C-5 2 -3 0 0 0Z"
)


class Stroke(NamedTuple):
    """A drag, or a click if it ends where it starts."""

    start: complex
    end: complex
    show: Callable[[Gui, float], object] | None = None  # draws what it does, from 0 at its start to 1

    @property
    def drags(self) -> bool:
        return self.start != self.end


def _hand(size: int, fill: str, line: str, cuff: str) -> Surface:
    """Its fingertip is the picture's centre."""
    style = f'stroke="{line}" stroke-width="2.4" stroke-linejoin="round" stroke-linecap="round"'
    body = f'<path d="{_GLOVE}" transform="translate(2 3)" fill="{line}" fill-opacity="0.3"/>'
    body += f'<path d="{_GLOVE}" fill="{fill}" {style}/>'
    body += f'<path d="M5 19V27M13.5 20V28M21.5 23V29" fill="none" {style}/>'
    body += paint.rounded(-1, 48, 29, 8, 3, f'fill="{cuff}" {style}')
    return paint.svg(
        2 * size,
        2 * size,
        f'<g transform="translate({size} {size}) scale({size / 62}) rotate(-14)">{body}</g>',
    )


def _smooth(share: float) -> float:
    share = max(0.0, min(1.0, share))
    return share * share * (3 - 2 * share)


def _put(ui: Gui, at: complex, *, pressing: bool) -> None:
    theme = ui.theme
    if pressing:
        ui.disc(at, 17, theme.glow + "90", theme.white, 2)
    ui.put(cached(_hand, ui.px(_SIZE * (0.9 if pressing else 1)), theme.white, theme.ink, theme.accent), at)


def _seconds(stroke: Stroke) -> float:
    return _APPROACH + _PRESS + (_TRAVEL if stroke.drags else 0) + _LINGER


def _rest(ui: Gui, stroke: Stroke) -> None:
    """The hand rests by the start of a stroke, with a dotted line to its end."""
    way = stroke.end - stroke.start
    steps = int(abs(way) / _DOT_SPACING)
    for step in range(1, steps):
        ui.disc(stroke.start + way * step / steps, 4, ui.theme.white, ui.theme.shade, 1)
    _put(ui, stroke.start + _RESTING_OFFSET, pressing=False)


def act_out(ui: Gui, strokes: Sequence[Stroke], since: float) -> None:
    """Draw the hand as it is now, having set off at `since`."""
    total = sum(map(_seconds, strokes))
    share = ui.progress(since, total)
    if share == 1:
        _rest(ui, strokes[0])
        return
    elapsed = share * total
    origin = strokes[0].start + _ENTERING_OFFSET
    for stroke in strokes:
        if elapsed <= _seconds(stroke):
            break
        elapsed -= _seconds(stroke)
        origin = stroke.end
    since_press = elapsed - _APPROACH - _PRESS
    done = _smooth(since_press / (_TRAVEL if stroke.drags else _CLICK_EFFECT))
    if stroke.show:
        stroke.show(ui, done)
    approached = origin + (stroke.start - origin) * _smooth(elapsed / _APPROACH)
    pressing = -_PRESS <= since_press <= (_TRAVEL if stroke.drags else 0)
    _put(ui, approached + (stroke.end - stroke.start) * done, pressing=pressing)
