"""A tick or a cross on a disc."""

from game.ui.controls import Gui
from game.ui.sprites import Place


def draw_verdict(ui: Gui, at: complex, radius: float, *, good: bool) -> None:
    ui.disc(at, radius, ui.theme.good if good else ui.theme.bad, ui.theme.white, 1.5)
    ui.icon("tick" if good else "close", at, radius * 1.45, ui.theme.white)


def mark_card(ui: Gui, place: Place | None, *, good: bool) -> None:
    """The coach's verdict, on the side of a card's foot that a fanned hand leaves in sight."""
    if place:
        radius = max(8.0, min(13.0, place.height * 0.12))
        draw_verdict(ui, place.at + place.height * (-0.125 + 0.48j), radius, good=good)
