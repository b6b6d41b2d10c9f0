"""Buttons, choices, switches, sliders and lists. Each draws itself and declares its controls."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.core.palette import mix
from game.ui.canvas import LEFT
from game.ui.commands import Command
from game.ui.controls import Action, Control, Drag, Gui, ItemId
from game.ui.i18n import _
from game.ui.input import Input, Kind
from game.ui.rects import around, centre, columns, cut

T = TypeVar("T")

_WIDE_BUTTON = 200  # a main button that is this wide has a hole at each end
_ROWS_PER_PAGE_KEY = 5
_ROW_GAP = 4
_SWIPE = 50  # a drag of this many layout units turns a page


def draw_hole_row(ui: Gui, line: FRect, colour: str) -> None:
    """Draw a decorative row of punched holes along the middle of `line`."""
    gaps = max(1, round(line.w / 26))
    for hole in range(gaps + 1):
        ui.disc(complex(line.x + line.w * hole / gaps, line.centery), 3.2, colour)


def panel(ui: Gui, rect: FRect) -> FRect:
    """Draw a sheet of paper, and return the room inside it."""
    theme = ui.theme
    if theme.outline:
        ui.box(rect, theme.paper, 20, border=theme.outline)
    else:
        ui.box(FRect(rect.x + 9, rect.bottom - 40, rect.w - 18, 48), theme.accent, 20, shadow=8)
        ui.box(rect, theme.paper, 20, lip=theme.edge, shadow=10)
        draw_hole_row(ui, FRect(rect.x + 26, rect.y + 8.5, rect.w - 52, 0), theme.edge)
    return rect.inflate(-40, -32)


def signboard(ui: Gui, rect: FRect, words: str, size: float) -> None:
    """Draw a title on a board, to go over a landscape."""
    theme = ui.theme
    ui.box(rect, theme.accent, 14, border=theme.white, width=2.5, shadow=6)
    for end in (rect.left + 15, rect.right - 15):
        ui.disc(complex(end, rect.centery), 3.6, theme.white)
    ui.text(words, rect.inflate(-48, -4), size, theme.on_accent, title=True)


def labelled(ui: Gui, row: FRect, label: str, width: float = 170) -> FRect:
    """Write a label at the left of a row, and return the rest of the row."""
    rest = row.copy()
    ui.text(label, cut(rest, "left", width), 17, align=LEFT)
    return rest


def with_chosen_state(control: Control, chosen: bool) -> Control:
    """Return the control with the state by which a screen reader says that it is chosen."""
    return control._replace(state=_("chosen") if chosen else "")


def button_body(
    ui: Gui, control: Control, *, strong: bool = False, enabled: bool = True
) -> tuple[FRect, str]:
    """Draw a blank button and add its control. Return its top's area and the colour to write in."""
    theme, rect = ui.theme, control.rect
    fill, lip = (theme.accent, mix(theme.accent, theme.black, 0.35)) if strong else (theme.button, theme.edge)
    if not enabled:
        ui.box(rect, theme.well + "b0", control.radius)
        return rect.move(0, -1), mix(theme.soft, theme.well, 0.2)
    ui.add(control)
    if ui.hovered(control.id):
        highlight = theme.glow if theme.outline and not strong else theme.white
        fill = mix(fill, highlight, 0.14 if strong else 0.5)
    sunk = ui.live and ui.pressed == control.id
    ui.box(
        rect, fill, control.radius, lip=None if sunk else lip, border=theme.outline, shadow=0 if sunk else 3
    )
    return rect.move(0, 1 if sunk else -1.5), theme.on_accent if strong else theme.ink


class Button(NamedTuple):
    """A button. Give the fields after `action` by keyword."""

    id: str
    label: str
    action: Action
    icon: str = ""
    main: bool = False  # Enter presses it
    chosen: bool = False
    enabled: bool = True
    word: str = ""  # stands for a long label on a tile
    needed: bool = False  # of a tool that is usually in a list: it is to be in sight now

    def _draw_body(self, ui: Gui, rect: FRect, tip: str = "") -> tuple[FRect, str]:
        control = Control(self.id, self.label, rect, self.action, main=self.main, tip=tip)
        control = with_chosen_state(control, self.chosen)
        return button_body(ui, control, strong=self.main or self.chosen, enabled=self.enabled)

    def draw(self, ui: Gui, rect: FRect, size: float = 17) -> None:
        """Draw it with its label, in letters of that size, and with its icon if it has one."""
        area, ink = self._draw_body(ui, rect)
        area.inflate_ip(-14, -4)
        if self.main and self.enabled and rect.w >= _WIDE_BUTTON:
            for end in ("left", "right"):
                ui.disc(centre(cut(area, end, 14, 0)), 3.6, mix(ui.theme.accent, ui.theme.black, 0.4))
        if not self.icon:
            ui.text(self.label, area, size, ink)
            return
        icon_size, gap = size * 1.3, 7
        room = FRect(area.x + icon_size + gap, area.y, area.w - icon_size - gap, area.h)
        room.x += (room.w - ui.measure(self.label, room, size)[0]) / 2
        ui.icon(self.icon, complex(room.x - gap - icon_size / 2, area.centery), icon_size, ink)
        ui.text(self.label, room, size, ink, LEFT)

    def draw_tile(self, ui: Gui, rect: FRect) -> None:
        """Draw it with its icon above its word, or above its label if it has no word."""
        area, ink = self._draw_body(ui, rect)
        area.inflate_ip(-6, -6)
        if self.icon:
            ui.icon(self.icon, centre(cut(area, "top", area.h - 20, 0)) + 1j, 23, ink)
        ui.text(self.word or self.label, area, 15 if self.icon else 17, ink)

    def draw_row(self, ui: Gui, rect: FRect) -> None:
        """Draw it as a line of a list: its icon, and then its label."""
        area, ink = self._draw_body(ui, rect)
        area.inflate_ip(-20, -4)
        ui.icon(self.icon, centre(cut(area, "left", 24, 10)), 23, ink)
        ui.text(self.label, area, 16, ink, LEFT)

    def draw_icon(self, ui: Gui, rect: FRect, *, tip: bool = True) -> None:
        """Draw it with its icon alone. The label is spoken, and is shown as a tip if `tip`."""
        area, ink = self._draw_body(ui, rect, self.label if tip else "")
        ui.icon(self.icon, centre(area), min(rect.w, rect.h) * 0.56, ink)


def choice(
    ui: Gui,
    name: str,
    rect: FRect,
    options: Mapping[T, str],
    value: T,
    pick: Callable[[T], object],
    size: float = 16,
) -> None:
    """A row of buttons, of which one is chosen."""
    for (option, label), cell in zip(options.items(), columns(rect, len(options), 5), strict=True):
        button = Button(ItemId(name, option), label, partial(pick, option), chosen=option == value)
        button.draw(ui, cell, size=size)


def switch(
    ui: Gui, name: str, rect: FRect, label: str, value: bool, change: Callable[[bool], object]
) -> None:
    theme, room = ui.theme, rect.inflate(-8, 0)
    ui.add(Control(name, label, rect, lambda: change(not value), state=_("on") if value else _("off")))
    if ui.hovered(name):
        ui.box(rect, theme.well)
    track = around(centre(cut(room, "left", 50, 10)), 50, 28)
    ui.box(track, theme.accent if value else theme.edge, 14)
    knob = centre(track) + (11 if value else -11)
    ui.disc(knob, 11, ui.theme.white)
    if value:
        ui.icon("tick", knob, 14, theme.accent)
    ui.text(label, room, 16, align=LEFT)


def stepper(
    ui: Gui,
    name: str,
    rect: FRect,
    *,
    value: int,
    allowed: range,
    change: Callable[[int], object],
    label: str = "",
) -> None:
    """A number between a minus and a plus."""
    room, side = rect.copy(), min(rect.h, 40)
    for edge, icon, words, step in (
        ("left", "minus", _("One less"), -1),
        ("right", "plus", _("One more"), 1),
    ):
        action = partial(change, value + step)
        spoken = f"{label or value}. {words}"
        button = Button(ItemId(name, icon), spoken, action, icon=icon, enabled=value + step in allowed)
        button.draw_icon(ui, cut(room, edge, side, 2), tip=False)
    ui.text(label or str(value), room, 18)


def slider(
    ui: Gui,
    name: str,
    rect: FRect,
    *,
    label: str,
    value: int,
    maximum: int,
    change: Callable[[int], object],
) -> FRect:
    """Draw a slider for a whole number from 0 to `maximum`, and return its track."""
    track = around(centre(rect), rect.w - 26, 10)

    def set_to(wanted: float) -> None:
        if (bounded := max(0, min(maximum, round(wanted)))) != value:
            change(bounded)

    def slide(event: Input) -> None:
        if event.kind is not Kind.CANCEL:
            set_to((event.at.real - track.x) / track.w * maximum)

    def keys(event: Input) -> bool:
        if along := event.step.real:
            set_to(value + along)
        return bool(along)

    def wheel(event: Input) -> None:
        set_to(value + event.amount)

    ui.add(Control(name, label, rect, pointer=slide, keys=keys, wheel=wheel, state=str(value)))
    ui.box(track, ui.theme.edge, 5)
    knob = complex(track.x + track.w * value / max(1, maximum), track.centery)
    ui.disc(knob, 12, ui.theme.accent, ui.theme.white, 3)
    return track


def progress_bar(ui: Gui, rect: FRect, share: float) -> None:
    ui.box(rect, ui.theme.well, rect.h / 2, border=ui.theme.edge, width=1)
    if share > 0:
        ui.box(
            FRect(rect.topleft, (max(rect.h, rect.w * min(1, share)), rect.h)), ui.theme.accent, rect.h / 2
        )


def page_direction(event: Input) -> int:
    """Return 1 for Page Down, -1 for Page Up, and 0 for any other event."""
    if event.command is Command.PAGE_DOWN:
        return 1
    return -1 if event.command is Command.PAGE_UP else 0


def swipe_area(ui: Gui, name: str, rect: FRect, turn: Callable[[int], object]) -> None:
    """Let a drag in `rect` turn one page: `turn` gets 1 for a drag to the left or up, and otherwise -1.

    Call it before the page's own controls are added.
    """

    def swipe(drag: Drag) -> None:
        along = max(drag.offset.real, drag.offset.imag, key=abs)
        if abs(along) >= _SWIPE:
            ui.pressed = None  # the rest of this drag does nothing
            turn(1 if along < 0 else -1)

    ui.add(Control(name, _("List"), rect.copy(), drag=swipe, focusable=False))


class Scroller:
    """A list of rows that a drag, the wheel, its bar, its two buttons and the keys scroll."""

    def __init__(self, name: str, *, from_end: bool = False) -> None:
        self.name = name
        self._first = math.inf if from_end else 0.0  # the top row's index, which `rows` brings into range

    def scroll(self, lines: float) -> None:
        self._first += lines

    def rewind(self) -> None:
        self._first = 0

    def rows(self, ui: Gui, rect: FRect, entries: Sequence[T], height: float) -> list[tuple[int, T, FRect]]:
        """Draw the scroll bar, and return the visible entries, each with its index and its rectangle."""
        pitch = height + _ROW_GAP
        count = max(1, int((rect.h + _ROW_GAP) // pitch))
        hidden = max(0, len(entries) - count)
        self._first = max(0, min(hidden, self._first))
        first, room = math.floor(self._first + 0.5), rect.copy()
        ui.add(
            Control(
                self.name,
                _("List"),
                rect,
                wheel=lambda event: self.scroll(-event.amount),
                drag=lambda drag: self.scroll(-drag.step.imag / pitch),
                focusable=False,
            )
        )
        if hidden:
            bar = cut(room, "right", 36)
            for edge, icon, words, lines, more in (
                ("top", "up", _("Previous"), -count, first),
                ("bottom", "down", _("Next"), count, hidden - first),
            ):
                page = partial(self.scroll, lines)
                button = Button(ItemId(self.name, icon), words, page, icon=icon, enabled=more > 0)
                button.draw_icon(ui, cut(bar, edge, 36, 6), tip=False)
            self._bar(ui, bar, first / hidden, count / len(entries), hidden)
        shown = enumerate(entries[first : first + count])
        return [(first + i, entry, FRect(room.x, room.y + i * pitch, room.w, height)) for i, entry in shown]

    def _bar(self, ui: Gui, bar: FRect, position: float, share: float, hidden: int) -> None:
        def slide(event: Input) -> None:
            self._first = (event.at.imag - bar.y) / bar.h * hidden

        ui.add(Control(ItemId(self.name, "bar"), _("List"), bar, pointer=slide, focusable=False))
        track = bar.inflate(-24, 0)
        ui.box(track, ui.theme.well, 6)
        length = max(24, track.h * share)
        ui.box(FRect(track.x, track.y + (track.h - length) * position, track.w, length), ui.theme.edge, 6)

    def handle(self, event: Input) -> bool:
        """Scroll on Page Up or Page Down, and return whether the event was one of them."""
        direction = page_direction(event)
        self.scroll(direction * _ROWS_PER_PAGE_KEY)
        return bool(direction)
