"""What SDL knows and pygame does not pass on. Where the library cannot be reached, the answers are guesses.

Lengths are those of a window's size: points on macOS and on a scaled Windows, and pixels elsewhere.
"""

import ctypes
import math
import os
import sys
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect

_MINIMISED, _MAXIMISED = 0x40, 0x80
_DROPFILE, _GET_EVENT = 0x1000, 2
_GUESSED_BAR = 48


class Borders(NamedTuple):
    top: int = 0
    left: int = 0
    bottom: int = 0
    right: int = 0


class _DropEvent(ctypes.Structure):
    _fields_ = (("head", ctypes.c_uint32 * 2), ("file", ctypes.c_void_p), ("rest", ctypes.c_char * 64))


@cache
def library() -> ctypes.CDLL | None:
    """The SDL that pygame has loaded. Outside Windows, a symbol is also sought in what a library links to."""
    try:
        if sys.platform == "win32":  # a package holds two copies, and loading it by name finds the other
            loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
            loaded.restype = ctypes.c_void_p
            sdl = ctypes.CDLL("SDL2.dll", handle=loaded("SDL2.dll"))
        else:
            sdl = ctypes.CDLL(pygame.base.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None
    return sdl


def pixels_per_point(window: pygame.Window) -> float:
    """For the lengths that SDL gives in pixels on Windows alone."""
    return window.get_surface().width / window.size[0] if sys.platform == "win32" else 1


def work_areas(scale: float = 1) -> list[Rect]:
    """Each screen, less its task bar, dock or menu bar. The main one comes first."""
    sdl, areas = library(), []
    for index, (width, height) in enumerate(pygame.display.get_desktop_sizes()):
        box = (ctypes.c_int * 4)()
        if sdl and sdl.SDL_GetDisplayUsableBounds(index, box) == 0 and box[2] > 0 and box[3] > 0:
            areas.append(Rect(*box))
        elif not index:
            areas.append(Rect(0, 0, width / scale, height / scale - _GUESSED_BAR))
    return areas


def borders(window: pygame.Window) -> Borders:
    """The frame that the system has put round a window. All 0 where it does not say."""
    sizes = [ctypes.c_int() for _ in Borders._fields]
    if sdl := library():
        sdl.SDL_GetWindowBordersSize(_handle(sdl, window), *map(ctypes.byref, sizes))
    return Borders(*(math.ceil(size.value / pixels_per_point(window)) for size in sizes))


def _handle(sdl: ctypes.CDLL, window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))


def _flags(window: pygame.Window) -> int:
    return int(sdl.SDL_GetWindowFlags(_handle(sdl, window))) if (sdl := library()) else 0


def is_maximised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MAXIMISED)


def is_minimised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MINIMISED)


def wait_for_event(seconds: float) -> bool:
    """Sleep until an event is there, at most that long. False, at once, where SDL cannot do that cheaply.

    `pygame.event.wait` polls every millisecond, and so does SDL with its other drivers.
    """
    sdl = library()
    if not sdl or pygame.display.get_driver() not in ("x11", "wayland", "windows", "cocoa"):
        return False
    sdl.SDL_WaitEventTimeout(None, max(1, round(seconds * 1000)))
    return True


def events() -> list[pygame.Event]:
    """`pygame.event.get`, which fails on a dropped file whose name is not UTF-8. Those are read here."""
    pygame.event.pump()
    sdl, drop, dropped = library(), _DropEvent(), []
    while sdl and sdl.SDL_PeepEvents(ctypes.byref(drop), 1, _GET_EVENT, _DROPFILE, _DROPFILE) > 0:
        dropped.append(pygame.Event(pygame.DROPFILE, file=os.fsdecode(ctypes.string_at(drop.file))))
        sdl.SDL_free(ctypes.c_void_p(drop.file))
    return pygame.event.get(pump=False) + dropped
