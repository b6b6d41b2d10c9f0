"""The line of news above the board."""

from pygame import FRect

from game.scenes.table.view import AnyView
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.rects import around, centre


def draw_last_move(ui: Gui, view: AnyView, rect: FRect, words: str) -> None:
    """In a match of several deals, the deal's number goes before the words."""
    if view.deals > 1:
        number = _("Deal {number} of {count}").format(number=view.deal + 1, count=view.deals)
        words = f"{number}  ·  {words}"
    room = rect.inflate(-24, -2)
    width, height = ui.measure(words, room, 15)
    plate = around(centre(room), width + 24, min(rect.h, height + 8))
    ui.box(plate, ui.theme.tray, 12)
    ui.keep_clear(plate)
    ui.text(words, room, 15, ui.theme.light)
