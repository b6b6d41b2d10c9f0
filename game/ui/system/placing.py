"""Where the window stands on the desktop: as it was left, or else wholly inside a screen's work area."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from game.ui.system import sdl
from game.ui.system.sdl import Borders

SMALLEST = (480, 300)

_USUAL_FRAME = Borders(top=32)  # until the system has said
_WAYLAND_FRAME = Borders(top=40, bottom=48)  # it tells neither the frame nor the panels
_SETTLE_SECONDS = 0.25  # a window changes size before the system says that it is maximised
_FAR = 100_000


class Placing(NamedTuple):
    size: tuple[int, ...]  # this and the position are of the plain window
    position: tuple[int, ...] = ()
    screens: tuple[int, ...] = ()  # the work areas at that time
    maximised: bool = False
    fullscreen: bool = False


def _flat(areas: Sequence[Rect]) -> tuple[int, ...]:
    return tuple(number for area in areas for number in area)


def fitted(wanted: Placing, areas: Sequence[Rect], frame: Borders) -> Rect:
    """The window's inside. On the same screens it may hang over an edge, if that is how it was left."""
    width, height = (max(low, min(n, _FAR)) for low, n in zip(SMALLEST, wanted.size, strict=True))
    x, y = (max(-_FAR, min(n, _FAR)) for n in wanted.position or (0, 0))
    rect = Rect(x, y, width, height)
    area = max(areas, key=lambda area: math.prod(area.clip(rect).size)) if wanted.position else areas[0]
    seen = area.clip(rect)
    if wanted.position and wanted.screens == _flat(areas) and min(seen.size) >= 100 and y >= area.y:
        return rect
    room = Rect(area.x + frame.left, area.y + frame.top, 0, 0)
    room.size = area.w - frame.left - frame.right, area.h - frame.top - frame.bottom
    rect.size = min(width, room.w), min(height, room.h)
    if not wanted.position or not seen:
        rect.center = room.center
    return rect.clamp(room)


class PlacedWindow:
    """Opens the window, and keeps track of how it stands."""

    def __init__(self, title: str, wanted: Placing) -> None:
        areas, self._wayland = sdl.work_areas(), pygame.display.get_driver() == "wayland"
        rect = fitted(wanted, areas, _WAYLAND_FRAME if self._wayland else _USUAL_FRAME)
        self.window = pygame.Window(title, rect.size, rect.topleft, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = (min(SMALLEST[0], rect.w), min(SMALLEST[1], rect.h))
        frame, scale = sdl.borders(self.window), sdl.pixels_per_point(self.window)
        if (any(frame) or scale != 1) and not self._wayland:
            rect = fitted(wanted, sdl.work_areas(scale), frame if any(frame) else _USUAL_FRAME)
            self.window.size, self.window.position = rect.size, rect.topleft
        self._plain, self._moved_at = rect, math.inf
        self.fullscreen, self._was_maximised = False, False
        if wanted.fullscreen:
            self.toggle_fullscreen()
            self._was_maximised = wanted.maximised
        elif wanted.maximised:
            self.window.maximize()

    def moved(self, now: float) -> None:
        """The window has moved, or changed size."""
        self._moved_at = now

    def settle(self, now: float) -> None:
        """Note the plain window's place, once it has held still."""
        if now - self._moved_at < _SETTLE_SECONDS or self._moved_at == math.inf:
            return
        window, self._moved_at = self.window, math.inf
        if not (self.fullscreen or sdl.is_maximised(window) or sdl.is_minimised(window)):
            self._plain = Rect(window.position, window.size)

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

    def placing(self) -> Placing:
        self.settle(math.inf)
        maximised = self._was_maximised if self.fullscreen else sdl.is_maximised(self.window)
        position = () if self._wayland else self._plain.topleft
        return Placing(self._plain.size, position, _flat(sdl.work_areas()), maximised, self.fullscreen)
