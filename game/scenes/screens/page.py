"""The frame that the screens outside the table share."""

from pygame import FRect

from game.scenes.app import Screen
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.rects import around, centre, cut
from game.ui.widgets import Button, panel


def page(
    ui: Gui, screen: Screen, title: str, size: tuple[float, float] = (1040, 660), *, rules: bool = True
) -> FRect:
    """Draw a sheet of at most `size` with a title, Back and the rules. Return the room below them."""
    sheet = around(centre(ui.rect), min(size[0], ui.rect.w - 24), min(size[1], ui.rect.h - 24))
    room = panel(ui, sheet)
    head = cut(room, "top", 44, 10)
    Button("back", _("Back"), screen.escape, icon="back").draw_icon(ui, cut(head, "left", 48))
    book = cut(head, "left", 48)
    if rules:
        app = screen.app
        Button("rules", app.help_screen.help_label, app.show_rules, icon="question").draw_icon(ui, book)
    cut(head, "right", 104)
    ui.text(title, head, 28, title=True)
    ui.heading = title
    return room
