"""The curtain, which hides a hand until its owner is there."""

from pygame import FRect

from game.core.rules import M, S
from game.scenes.table.director import Director
from game.ui.canvas import around, centre, columns
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.widgets import button


def draw_curtain(ui: Gui, director: Director[S, M], tray: FRect) -> None:
    ui.box(tray, ui.theme.curtain, 16, border=ui.theme.outline)
    for fold in columns(tray.inflate(-28, 0), folds := round(tray.w / 66), tray.w / folds / 2):
        ui.box(fold, ui.theme.curtain_fold, 0)
    if (seat := director.awaited) is not None:
        label = _("I am {name}. Show my cards!").format(name=director.match.players[seat].name)
        rect = around(centre(tray), min(500, tray.w - 32), 72)
        button(ui, "curtain", rect, label, director.lift_curtain, icon="eye", main=True, size=20)
