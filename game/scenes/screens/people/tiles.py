"""A face as a button, pages of such buttons, and a game as a row of faces."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from pygame import FRect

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
from game.ui.widgets import Button, keycap

T = TypeVar("T")

_GAP = 8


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


def told(control: Control, chosen: bool) -> Control:
    """So that a screen reader says whether it is chosen."""
    return control._replace(state=_("chosen") if chosen else "")


def option(ui: Gui, control: Control, chosen: bool) -> tuple[FRect, str]:
    """A keycap for a picture, which keeps its colours when it is chosen: it gets a ring and a tick."""
    if chosen:
        ui.box(control.rect.inflate(10, 10), ui.theme.glow, control.radius + 5, border=ui.theme.outline)
    made = keycap(ui, told(control, chosen))
    if chosen:
        badge(ui, complex(control.rect.right - 8, control.rect.top + 6), "tick", 15)
    return made


def tile(
    ui: Gui,
    control: Control,
    name: str,
    *,
    face: str = "",
    icon: str = "",
    chosen: bool = False,
    foot: float = 0,
) -> tuple[FRect, str]:
    """A face or an icon over a name. Gives a strip `foot` high under them, and the colour to write in."""
    room, ink = keycap(ui, told(control, chosen), strong=chosen)
    room.inflate_ip(-10, -12)
    strip = cut(room, "bottom", foot, 0)
    ui.text(name, cut(room, "bottom", 39 if room.h > 118 else 24, 0), 18, ink)
    size = min(room.w, room.h)
    if face:
        draw_avatar(
            ui, face, centre(room), size, Mood.PLEASED if chosen or ui.pointed(control.id) else Mood.CALM
        )
    else:
        ui.disc(centre(room), size * 0.44, ui.theme.paper, ui.theme.edge, 3)
        ui.icon(icon, centre(room), size * 0.5, ui.theme.accent)
    return strip, ink


class Pages:
    """Tiles in centred rows. When they do not all fit, an arrow at each side turns the page."""

    def __init__(self, name: str) -> None:
        self.name, self._page = name, 0

    def turn(self, pages: int) -> None:
        self._page += pages

    def cells(
        self, ui: Gui, rect: FRect, entries: Sequence[T], size: tuple[float, float], align: float = 0.5
    ) -> list[tuple[T, FRect]]:
        (width, height), room = size, rect.copy()
        lines = max(1, int((room.h + _GAP) // (height + _GAP)))

        def across() -> int:
            return max(1, int((room.w + _GAP + 0.01) // (width + _GAP)))

        sides = [cut(room, side, 40) for side in ("left", "right")] if len(entries) > lines * across() else []
        count = lines * across()
        last = max(0, ceil(len(entries) / count) - 1)
        page = max(0, min(last, self._page))
        for side, icon, words, step in zip(
            sides, ("left", "right"), (_("Previous"), _("Next")), (-1, 1), strict=False
        ):
            turn, arrow = partial(self.turn, page + step - self._page), around(centre(side), 40, 64)
            Button(
                ItemId(self.name, icon), words, turn, icon=icon, enabled=0 <= page + step <= last
            ).draw_icon(ui, arrow)
        shown, placed = entries[page * count : (page + 1) * count], []
        used = max(1, ceil(len(shown) / across()))
        each, top = ceil(len(shown) / used), room.centery - (used * (height + _GAP) - _GAP) / 2
        for index, entry in enumerate(shown):
            line, column = divmod(index, each)
            spare = room.w + _GAP - min(each, len(shown) - line * each) * (width + _GAP)
            corner = room.x + spare * align + column * (width + _GAP), top + line * (height + _GAP)
            placed.append((entry, FRect(corner, size)))
        return placed


def names_of(app: App, players: Sequence[Player]) -> list[str]:
    return [player.name for player in named(app, players)]


def draw_company(
    ui: Gui, app: App, room: FRect, players: Sequence[Player], winners: Sequence[int] = ()
) -> FRect:
    """The players' faces at the left of a row, with a crown on each winner. Gives the rest of the row."""
    rest = room.copy()
    for seat, face in enumerate(avatars_of(app, players)):
        at = centre(cut(rest, "left", 44, 0 if len(players) < 4 else -7))
        draw_avatar(ui, face, at, 44)
        if seat in winners:
            ui.art(at - 19j, props.crown, ui.px(24))
    cut(rest, "left", 12, 0)
    return rest


def draw_lines(ui: Gui, room: FRect, first: str, second: str) -> None:
    """A row's words: a line, and a fainter one under it."""
    room = room.inflate(0, -8)
    ui.text(first, cut(room, "top", room.h * 0.55, 0), 17, align=LEFT)
    ui.text(second, room, 14, ui.theme.soft, LEFT)
