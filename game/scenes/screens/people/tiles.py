"""An avatar as a button, pages of such buttons, and a game's players as a row of avatars."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from pygame import FRect, Surface

from game.core.robots import ROBOTS, Robot
from game.core.rules import Player
from game.scenes.app import App
from game.scenes.people import avatars_of, named
from game.ui.art import props
from game.ui.art.portraits import Mood
from game.ui.avatars import draw_avatar
from game.ui.canvas import LEFT
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _
from game.ui.painting.cache import cached
from game.ui.rects import around, centre, cut
from game.ui.widgets import Button, button_body, swipe_area, with_chosen_state

T = TypeVar("T")

_GAP = 8
_ARROW_WIDTH = 40


def robot_label(name: str, robot: Robot) -> str:
    words = _("{name}, robot of strength {strength} out of {most}")
    return words.format(name=name, strength=robot.strength, most=len(ROBOTS))


def draw_strength(ui: Gui, robot: Robot, rect: FRect) -> None:
    """A row of pips, of which as many are filled as the robot is strong."""
    step = min(rect.h, rect.w / len(ROBOTS))
    for pip in range(len(ROBOTS)):
        at = centre(rect) + (pip - (len(ROBOTS) - 1) / 2) * step
        ui.put(cached(props.pip if pip < robot.strength else props.empty_pip, ui.px(step * 0.95)), at)


def badge(ui: Gui, at: complex, icon: str, radius: float = 14) -> None:
    ui.disc(at, radius, ui.theme.accent, ui.theme.white)
    ui.icon(icon, at, radius * 1.25, ui.theme.on_accent)


def draw_count(ui: Gui, rect: FRect, picture: Callable[[int], Surface], words: str, ink: str) -> None:
    """Draw a small picture and a few words, such as a star and "3 stars", centred together."""
    room = around(centre(rect), ui.measure(words, rect.inflate(-28, 0), 16)[0] + 28, rect.h)
    ui.art(centre(cut(room, "left", 22, 5)), picture, ui.px(26))
    ui.text(words, room, 16, ink, LEFT)


def option(ui: Gui, control: Control, chosen: bool) -> tuple[FRect, str]:
    """Like `button_body`, but a chosen one keeps its colours and gets a ring and a tick."""
    if chosen:
        ui.box(control.rect.inflate(10, 10), ui.theme.glow, control.radius + 5, border=ui.theme.outline)
    made = button_body(ui, with_chosen_state(control, chosen))
    if chosen:
        badge(ui, complex(control.rect.right - 8, control.rect.top + 6), "tick", 15)
    return made


def tile(
    ui: Gui,
    control: Control,
    name: str,
    *,
    avatar: str = "",
    icon: str = "",
    chosen: bool = False,
    foot: float = 0,
) -> tuple[FRect, str]:
    """Draw an avatar or an icon over a name. Return a strip `foot` high below, and the text colour."""
    room, ink = button_body(ui, with_chosen_state(control, chosen), strong=chosen)
    room.inflate_ip(-10, -12)
    strip = cut(room, "bottom", foot, 0)
    ui.text(name, cut(room, "bottom", 39 if room.h > 118 else 24, 0), 18, ink)
    size = min(room.w, room.h)
    if avatar:
        mood = Mood.PLEASED if chosen or ui.pointed(control.id) else Mood.CALM
        draw_avatar(ui, avatar, centre(room), size, mood)
    else:
        ui.disc(centre(room), size * 0.44, ui.theme.paper, ui.theme.edge, 3)
        ui.icon(icon, centre(room), size * 0.5, ui.theme.accent)
    return strip, ink


class Pages:
    """Tiles in centred rows. When they do not all fit, a drag or an arrow turns the page."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._page: int | None = None  # until the player turns one

    def _show(self, page: int) -> None:
        self._page = page

    def _draw_arrows(self, ui: Gui, room: FRect, page: int, last: int) -> None:
        """Draw an arrow at each side, and take their width off `room`."""
        for side, label, wanted in (("left", _("Previous"), page - 1), ("right", _("Next"), page + 1)):
            turn = partial(self._show, wanted)
            arrow = Button(ItemId(self.name, side), label, turn, icon=side, enabled=0 <= wanted <= last)
            arrow.draw_icon(ui, around(centre(cut(room, side, _ARROW_WIDTH)), _ARROW_WIDTH, 64))

    def cells(
        self,
        ui: Gui,
        rect: FRect,
        entries: Sequence[T],
        size: tuple[float, float],
        *,
        align: float = 0.5,
        opens_on: int = 0,
    ) -> list[tuple[T, FRect]]:
        """Draw the arrows if they are needed, and return this page's entries with their rectangles.

        At first, the page is the one that has the entry with the index `opens_on`.
        """
        width, height = size
        room = rect.copy()
        lines = max(1, int((room.h + _GAP) // (height + _GAP)))

        def columns_in(room_width: float) -> int:
            return max(1, int((room_width + _GAP + 0.01) // (width + _GAP)))

        paged = len(entries) > lines * columns_in(room.w)
        across = columns_in(room.w - 2 * (_ARROW_WIDTH + _GAP) if paged else room.w)
        per_page = lines * across
        last = max(0, ceil(len(entries) / per_page) - 1)
        page = min(last, opens_on // per_page if self._page is None else self._page)
        if paged:
            swipe_area(ui, ItemId(self.name, "tiles"), rect, lambda step: self._show(max(0, page + step)))
            self._draw_arrows(ui, room, page, last)
        shown = entries[page * per_page : (page + 1) * per_page]
        lines_used = max(1, ceil(len(shown) / across))
        each = ceil(len(shown) / lines_used)
        top = room.centery - (lines_used * (height + _GAP) - _GAP) / 2
        placed = []
        for index, entry in enumerate(shown):
            line, column = divmod(index, each)
            spare = room.w + _GAP - min(each, len(shown) - line * each) * (width + _GAP)
            corner = room.x + spare * align + column * (width + _GAP), top + line * (height + _GAP)
            placed.append((entry, FRect(corner, size)))
        return placed


def names_of(app: App, players: Sequence[Player]) -> list[str]:
    return [player.name for player in named(app, players)]


def draw_players(ui: Gui, app: App, room: FRect, players: Sequence[Player]) -> FRect:
    """Draw the avatars at the left of a row. Return the rest."""
    rest = room.copy()
    for avatar in avatars_of(app, players):
        at = centre(cut(rest, "left", 44, 0 if len(players) < 4 else -7))
        draw_avatar(ui, avatar, at, 44)
    cut(rest, "left", 12, 0)
    return rest


def draw_lines(ui: Gui, room: FRect, first: str, second: str) -> None:
    """Draw a line of text, and a fainter one under it."""
    room = room.inflate(0, -8)
    ui.text(first, cut(room, "top", room.h * 0.55, 0), 17, align=LEFT)
    ui.text(second, room, 14, ui.theme.soft, LEFT)
