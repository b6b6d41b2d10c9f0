"""Wheel events as a mouse or a trackpad makes them: through SDL's own queue and pygame's filter."""

import ctypes
import math
import struct

from game.ui.system.sdl import library

_MOUSEWHEEL = 0x403
_EVENT_BYTES = 56


def push_wheel(notches: int, steps: int = 1, *, sideways: bool = False) -> None:
    """Post wheel events to this process, `steps` of them for each notch.

    As in SDL's `SDL_SendMouseWheel`, an event holds its own fraction, and the notches that it completes.
    """
    sdl = library()
    sign = math.copysign(1, notches)
    assert sdl, "SDL cannot be reached"
    for step in range(1, abs(notches) * steps + 1):
        whole = int(sign) if step % steps == 0 else 0
        fraction = sign / steps
        amounts = (whole, 0, 0, fraction, 0) if sideways else (0, whole, 0, 0, fraction)
        sdl.SDL_PushEvent(
            ctypes.create_string_buffer(struct.pack("4I2iI2f", _MOUSEWHEEL, 0, 0, 0, *amounts), _EVENT_BYTES)
        )
