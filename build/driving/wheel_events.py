"""Wheel events as a mouse or a trackpad makes them: through SDL's own queue and pygame's filter."""

import ctypes
import math
import struct

from game.ui.system.sdl import library

_MOUSEWHEEL = 0x403


def push_wheel(notches: int, steps: int = 1, *, sideways: bool = False) -> None:
    """Turn the wheel of this process, in so many steps a notch.

    As in SDL's `SDL_SendMouseWheel`, an event holds its own fraction, and the notches that it completes.
    """
    sdl, sign = library(), math.copysign(1, notches)
    assert sdl, "SDL cannot be reached"
    for step in range(1, abs(notches) * steps + 1):
        whole, fraction = int(sign) * (step % steps == 0), sign / steps
        amounts = (whole, 0, 0, fraction, 0) if sideways else (0, whole, 0, 0, fraction)
        sdl.SDL_PushEvent(
            ctypes.create_string_buffer(struct.pack("4I2iI2f", _MOUSEWHEEL, 0, 0, 0, *amounts), 56)
        )
