"""The button that shows who is playing alone."""

from pygame import FRect

from game.scenes.app import App
from game.scenes.people import profile_avatar
from game.scenes.words import profile_name
from game.ui.avatars import draw_avatar
from game.ui.canvas import LEFT
from game.ui.controls import Control, Gui
from game.ui.i18n import _
from game.ui.rects import centre, cut
from game.ui.widgets import button_body


def draw_current(ui: Gui, app: App, rect: FRect) -> None:
    """Draw the current person's avatar and name, as a button that asks who is playing."""
    profile = app.profiles.current
    name = profile_name(profile)
    label = _("{name} is playing. Change").format(name=name)
    room, ink = button_body(ui, Control("who", label, rect, app.navigation.who_is_playing, radius=16))
    room.inflate_ip(-14, -8)
    draw_avatar(ui, profile_avatar(profile), centre(cut(room, "left", room.h)), room.h)
    ui.icon("down", centre(cut(room, "right", 28, 2)), 22, ink)
    ui.text(name, room, 20, ink, LEFT)
