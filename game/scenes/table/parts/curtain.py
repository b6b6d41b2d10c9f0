"""The curtain, which hides a hand until its owner is there."""

from collections.abc import Sequence

from pygame import FRect

from game.core.palette import mix
from game.core.rules import M, S
from game.scenes.table.director import Director
from game.ui.art.portraits import Mood, portrait
from game.ui.canvas import around, centre, columns
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.widgets import button, punch


def draw_curtain(ui: Gui, director: Director[S, M], tray: FRect, faces: Sequence[str]) -> None:
    ui.box(tray, ui.theme.edge, 16, border=ui.theme.outline, shadow=4)
    for fold in columns(tray.inflate(-28, 0), folds := round(tray.w / 66), tray.w / folds / 2):
        ui.box(fold, mix(ui.theme.edge, ui.theme.paper, 0.25), 0)
    punch(ui, FRect(tray.x + 20, tray.y + 12, tray.w - 40, 0), ui.theme.tray)
    if (seat := director.awaited) is not None:
        label = _("I am {name}. Show my cards!").format(name=director.match.players[seat].name)
        rect, face = around(centre(tray), min(440, tray.w - 32), 80), faces[seat]
        size = 150 if tray.h > 300 else min(120, tray.h - 30)
        at = centre(tray) - 70j if tray.h > 300 else complex(rect.x - size / 2 - 12, rect.centery)
        ui.art(at, portrait, face, Mood.PLEASED, ui.px(size))
        rect.y += 60 * (tray.h > 300)
        button(ui, "curtain", rect, label, director.lift_curtain, icon="eye", main=True, size=20)
