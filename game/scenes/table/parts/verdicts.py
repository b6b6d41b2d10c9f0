"""The coach's tick or cross on a card."""

from game.ui.controls import Gui
from game.ui.sprites import Place


def mark_card(ui: Gui, place: Place | None, *, good: bool) -> None:
    """At the card's foot, on the side that a fanned hand leaves in sight. Nothing for a card not shown."""
    if place:
        at, radius = place.at + place.height * (-0.125 + 0.48j), max(8.0, min(13.0, place.height * 0.12))
        ui.disc(at, radius, ui.theme.good if good else ui.theme.bad, ui.theme.white, 1.5)
        ui.icon("tick" if good else "close", at, radius * 1.45, ui.theme.white)
