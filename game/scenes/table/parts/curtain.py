"""The curtain, which hides a hand until its owner is there."""

from pygame import FRect

from game.core.palette import mix
from game.scenes.table.context import AnyContext
from game.ui.art.portraits import Mood
from game.ui.avatars import draw_avatar
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.rects import around, centre, columns
from game.ui.widgets import Button, draw_hole_row

_FOLD_SPACING = 66
_TALL = 300  # on a taller curtain, the avatar is above the button and not beside it


def draw_curtain(ui: Gui, context: AnyContext) -> None:
    theme, view, tray = ui.theme, context.view, context.layout.tray
    ui.box(tray, theme.edge, 16, border=theme.outline, shadow=4)
    folds = round(tray.w / _FOLD_SPACING)
    for fold in columns(tray.inflate(-28, 0), folds, tray.w / folds / 2):
        ui.box(fold, mix(theme.edge, theme.paper, 0.25), 0)
    draw_hole_row(ui, FRect(tray.x + 20, tray.y + 12, tray.w - 40, 0), theme.tray)
    if view.awaited is None:
        return
    rect = around(centre(tray), min(440, tray.w - 32), 80)
    if tray.h > _TALL:
        size, at = 150.0, centre(tray) - 70j
        rect.y += 60
    else:
        size = min(120, tray.h - 30)
        at = complex(rect.x - size / 2 - 12, rect.centery)
    draw_avatar(ui, view.seats[view.awaited].avatar, at, size, Mood.PLEASED)
    label = _("I am {name}. Show my cards!").format(name=view.name(view.awaited))
    Button("curtain", label, context.commands.lift_curtain, icon="eye", main=True).draw(ui, rect, size=20)
