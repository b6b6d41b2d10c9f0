"""Calls to SDL that pygame does not offer. If SDL cannot be reached, they return estimates.

Lengths are in the unit of a window's size: points on macOS and on a scaled Windows, and pixels elsewhere.
"""

import contextlib
import ctypes
import math
import os
import sys
from functools import cache
from types import ModuleType
from typing import NamedTuple

import pygame
from pygame import Rect

from game.ui.system import long_compositions

_SDL_WINDOW_MINIMIZED = 0x40
_SDL_WINDOW_MAXIMIZED = 0x80
_SDL_DROPFILE = 0x1000
_SDL_GETEVENT = 2
_SDL_AUDIO_S16LSB = 0x8010
_SOUNDS_AT_ONCE = 16
_ASSUMED_TASK_BAR_HEIGHT = 48


class Borders(NamedTuple):
    top: int = 0
    left: int = 0
    bottom: int = 0
    right: int = 0


class _DropEvent(ctypes.Structure):
    _fields_ = (("head", ctypes.c_uint32 * 2), ("file", ctypes.c_void_p), ("rest", ctypes.c_char * 64))


def _loaded(dll: str, module: ModuleType) -> ctypes.CDLL:
    """Return the library that a module of pygame links to. `dll` is its name on Windows."""
    if sys.platform == "win32":  # a package holds two copies, and loading it by name finds the other
        handle_of = ctypes.WinDLL("kernel32").GetModuleHandleW
        handle_of.restype = ctypes.c_void_p
        return ctypes.CDLL(dll, handle=handle_of(dll))
    return ctypes.CDLL(module.__file__)  # symbols are also looked up in the libraries that it links to


@cache
def library() -> ctypes.CDLL | None:
    """Return the SDL library that pygame has loaded, or None if it cannot be reached."""
    try:
        sdl = _loaded("SDL2.dll", pygame.base)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None
    return sdl


def pixels_per_point(window: pygame.Window) -> float:
    """Return the divisor for the lengths that SDL gives in pixels on Windows. It is 1 elsewhere."""
    return window.get_surface().width / window.size[0] if sys.platform == "win32" else 1


def work_areas(scale: float = 1) -> list[Rect]:
    """Return the rectangle of each screen without its task bar, dock or menu bar, the main screen first."""
    sdl = library()
    areas = []
    for index, (width, height) in enumerate(pygame.display.get_desktop_sizes()):
        box = (ctypes.c_int * 4)()
        if sdl and sdl.SDL_GetDisplayUsableBounds(index, box) == 0 and box[2] > 0 and box[3] > 0:
            areas.append(Rect(*box))
        elif index == 0:
            areas.append(Rect(0, 0, width / scale, height / scale - _ASSUMED_TASK_BAR_HEIGHT))
    return areas


def borders(window: pygame.Window) -> Borders:
    """Return the widths of the window's frame, or zeros if the system does not report them."""
    sizes = [ctypes.c_int() for _ in Borders._fields]
    if sdl := library():
        sdl.SDL_GetWindowBordersSize(_handle(sdl, window), *map(ctypes.byref, sizes))
    return Borders(*(math.ceil(size.value / pixels_per_point(window)) for size in sizes))


def _handle(sdl: ctypes.CDLL, window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))


def _flags(window: pygame.Window) -> int:
    return int(sdl.SDL_GetWindowFlags(_handle(sdl, window))) if (sdl := library()) else 0


def is_maximised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _SDL_WINDOW_MAXIMIZED)


def is_minimised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _SDL_WINDOW_MINIMIZED)


def wait_for_event(seconds: float) -> bool:
    """Sleep until an event arrives or `seconds` pass, and return True.

    Return False at once if the video driver can only poll. `pygame.event.wait` is not used because it polls
    every millisecond with any driver.
    """
    sdl = library()
    if not sdl or pygame.display.get_driver() not in ("x11", "wayland", "windows", "cocoa"):
        return False
    sdl.SDL_WaitEventTimeout(None, max(1, round(seconds * 1000)))
    return True


def open_mixer(sample_rate: int, buffer_samples: int) -> bool:
    """Open `pygame.mixer` on the default device, for mono 16-bit samples. Return whether it opened.

    Unlike `pygame.mixer.init`, this lets other threads run while it waits for the device. After a failure it
    leaves SDL's sound driver running, which is what announces new devices.
    """
    try:
        open_device = _loaded("SDL2_mixer.dll", pygame.mixer).Mix_OpenAudioDevice
    except (OSError, AttributeError):
        with contextlib.suppress(pygame.error):
            pygame.mixer.init(sample_rate, size=-16, channels=1, buffer=buffer_samples, allowedchanges=0)
        return pygame.mixer.get_init() is not None
    channels, default_device, allowed_changes = 1, None, 0
    if open_device(sample_rate, _SDL_AUDIO_S16LSB, channels, buffer_samples, default_device, allowed_changes):
        return False
    pygame.mixer.set_num_channels(_SOUNDS_AT_ONCE)  # makes pygame's own table of them, which `play` needs
    return True


def events() -> list[pygame.Event]:
    """Return the pending events. Unlike `pygame.event.get`, this accepts a dropped file's non-UTF-8 name."""
    pygame.event.pump()
    sdl = library()
    drop = _DropEvent()
    dropped = []
    while sdl and sdl.SDL_PeepEvents(ctypes.byref(drop), 1, _SDL_GETEVENT, _SDL_DROPFILE, _SDL_DROPFILE) > 0:
        dropped.append(pygame.Event(pygame.DROPFILE, file=os.fsdecode(ctypes.string_at(drop.file))))
        sdl.SDL_free(ctypes.c_void_p(drop.file))
    compositions = long_compositions.pending(sdl) if sdl else []
    return [
        compositions.pop(0) if compositions and event.type == long_compositions.EVENT_TYPE else event
        for event in pygame.event.get(pump=False)
    ] + dropped
