"""Showing a person's or a robot's picture."""

from game.ui.art.portraits import Mood, colour_of, portrait
from game.ui.canvas import Canvas

_DISC_RADIUS = 0.46  # as a share of the picture's size


def draw_avatar(ui: Canvas, avatar: str, at: complex, size: float, mood: Mood = Mood.CALM) -> None:
    """Show an avatar, centred. Until it is painted, its calm picture or a disc of its colour stands in."""
    pixels = ui.px(size)
    if not (ui.art(at, portrait, avatar, mood, pixels) or ui.art(at, portrait, avatar, Mood.CALM, pixels)):
        ui.disc(at, size * _DISC_RADIUS, colour_of(avatar))
