"""A player's place in a game, shown on their avatar."""

from game.ui.controls import Gui
from game.ui.rects import around


def draw_place(ui: Gui, place: int, avatar: complex, size: float) -> None:
    """Draw a numbered disc at the corner of an avatar of that size. Only the first place is gold."""
    theme, at = ui.theme, avatar + size * (-0.36 + 0.3j)
    ui.disc(at, 11, theme.glow if place == 1 else theme.white, theme.ink, 1.5)
    ui.text(str(place), around(at, 20, 20), 14, title=True)
