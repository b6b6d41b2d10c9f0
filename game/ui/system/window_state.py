"""Restores the window's size and position, or else fits the window inside a screen's work area."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from game.ui.system import sdl
from game.ui.system.sdl import Borders

MIN_SIZE = (480, 300)

_ASSUMED_FRAME = Borders(top=32)  # until the system reports the real one
_WAYLAND_FRAME = Borders(top=40, bottom=48)  # Wayland reports neither the frame nor the panels
_SETTLE_SECONDS = 0.25  # a window changes size before it is reported as maximised
_MAX_COORDINATE = 100_000  # stored values are clamped to this
_MIN_VISIBLE = 100  # how much of a window must be on a screen, each way, for it to stay where it was


class WindowState(NamedTuple):
    """The state of the window that is kept between launches."""

    size: tuple[int, ...]  # this and the position are those when neither maximised nor full screen
    position: tuple[int, ...] = ()
    screens: tuple[int, ...] = ()  # x, y, width and height of each work area, when this was stored
    maximised: bool = False
    fullscreen: bool = False


def _flatten(areas: Sequence[Rect]) -> tuple[int, ...]:
    return tuple(number for area in areas for number in area)


def fitted(wanted: WindowState, areas: Sequence[Rect], frame: Borders) -> Rect:
    """Return the rectangle for the window's content, so that it and its `frame` fit in one of `areas`.

    If the screens have not changed, a window that was left hanging over an edge stays there.
    """
    width, height = (max(low, min(n, _MAX_COORDINATE)) for low, n in zip(MIN_SIZE, wanted.size, strict=True))
    x, y = (max(-_MAX_COORDINATE, min(n, _MAX_COORDINATE)) for n in wanted.position or (0, 0))
    rect = Rect(x, y, width, height)
    area = max(areas, key=lambda area: math.prod(area.clip(rect).size)) if wanted.position else areas[0]
    visible = area.clip(rect)
    same_screens = wanted.screens == _flatten(areas)
    reachable = min(visible.size) >= _MIN_VISIBLE and y >= area.y
    if wanted.position and same_screens and reachable:
        return rect
    room = Rect(area.x + frame.left, area.y + frame.top, 0, 0)
    room.size = area.w - frame.left - frame.right, area.h - frame.top - frame.bottom
    rect.size = min(width, room.w), min(height, room.h)
    if not wanted.position or not visible:
        rect.center = room.center
    return rect.clamp(room)


class TrackedWindow:
    """Opens the window, and tracks its size, position and mode."""

    def __init__(self, title: str, wanted: WindowState) -> None:
        self._wayland = pygame.display.get_driver() == "wayland"
        rect = fitted(wanted, sdl.work_areas(), _WAYLAND_FRAME if self._wayland else _ASSUMED_FRAME)
        self.window = pygame.Window(title, rect.size, rect.topleft, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = (min(MIN_SIZE[0], rect.w), min(MIN_SIZE[1], rect.h))
        frame = sdl.borders(self.window)
        scale = sdl.pixels_per_point(self.window)
        if (any(frame) or scale != 1) and not self._wayland:
            rect = fitted(wanted, sdl.work_areas(scale), frame if any(frame) else _ASSUMED_FRAME)
            self.window.size, self.window.position = rect.size, rect.topleft
        self._normal_rect = rect
        self._moved_at: float | None = None
        self.fullscreen = False
        self._was_maximised = False
        if wanted.fullscreen:
            self.toggle_fullscreen()
            self._was_maximised = wanted.maximised
        elif wanted.maximised:
            self.window.maximize()

    def moved(self, now: float) -> None:
        """Note that the window has moved or changed size."""
        self._moved_at = now

    def settle(self, now: float) -> None:
        """Record the size and position once they have stopped changing, unless maximised or the like."""
        if self._moved_at is None or now - self._moved_at < _SETTLE_SECONDS:
            return
        self._moved_at = None
        window = self.window
        if not (self.fullscreen or sdl.is_maximised(window) or sdl.is_minimised(window)):
            self._normal_rect = Rect(window.position, window.size)

    def toggle_fullscreen(self) -> None:
        self.settle(math.inf)
        self.fullscreen = not self.fullscreen
        if self.fullscreen:
            self._was_maximised = sdl.is_maximised(self.window)
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            if self._was_maximised:
                self.window.maximize()

    def state(self) -> WindowState:
        """Return the state to store for the next launch."""
        self.settle(math.inf)
        maximised = self._was_maximised if self.fullscreen else sdl.is_maximised(self.window)
        position = () if self._wayland else self._normal_rect.topleft
        return WindowState(
            size=self._normal_rect.size,
            position=position,
            screens=_flatten(sdl.work_areas()),
            maximised=maximised,
            fullscreen=self.fullscreen,
        )
