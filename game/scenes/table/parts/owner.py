"""Whose the open hand is, where it can be anybody's."""

from pygame import FRect

from game.scenes.table.context import AnyContext
from game.ui.art.portraits import colour_of
from game.ui.avatars import draw_avatar
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.rects import centre, cut

OWNER_ROOM = 18  # what the tab takes from the top of the tray

_HEIGHT = 28
_AVATAR = 37


def draw_owner(ui: Gui, context: AnyContext) -> None:
    """A tab on the tray's top edge, with the viewer's face and name."""
    view, layout = context.view, context.layout
    if view.viewer is None or layout.seat_by_hand is not None:
        return
    avatar, name = view.seats[view.viewer].avatar, view.name(view.viewer)
    room = FRect(0, 0, min(320, layout.tray.w - 90), _HEIGHT - 4)
    words = _("{name}'s cards").format(name=name)
    if ui.measure(words, ui.rect, 15)[0] > room.w:
        words = name
    tab = FRect(layout.tray.x + 14, layout.tray.y - 3, ui.measure(words, room, 17)[0] + _AVATAR + 20, _HEIGHT)
    ui.box(tab, ui.theme.paper, _HEIGHT / 2, border=ui.theme.outline or colour_of(avatar), width=2.5)
    draw_avatar(ui, avatar, centre(cut(tab, "left", _HEIGHT, 0)) + 2, _AVATAR)
    room.center = tab.center
    ui.text(words, room, 17)
