"""Reads an input method's compositions of more than 31 bytes, whose text pygame does not pass on."""

import ctypes

import pygame

EVENT_TYPE = 0x305  # SDL_TEXTEDITING_EXT

_SDL_PEEKEVENT = 1
_SDL_EVENT_BYTES = 56


class _Editing(ctypes.Structure):
    _fields_ = (
        ("head", ctypes.c_uint32 * 3),
        ("text", ctypes.c_void_p),
        ("start", ctypes.c_int32),
        ("length", ctypes.c_int32),
    )


class _Event(ctypes.Union):
    _fields_ = (("editing", _Editing), ("whole", ctypes.c_char * _SDL_EVENT_BYTES))


def pending(sdl: ctypes.CDLL) -> list[pygame.Event]:
    """Return a `TEXTEDITING` for each such event in SDL's queue. They stay queued, with their text freed."""
    count = sdl.SDL_PeepEvents(None, 0, _SDL_PEEKEVENT, EVENT_TYPE, EVENT_TYPE)
    if count <= 0:
        return []
    events = (_Event * count)()
    sdl.SDL_PeepEvents(events, count, _SDL_PEEKEVENT, EVENT_TYPE, EVENT_TYPE)
    found = []
    for editing in (event.editing for event in events):
        text = ctypes.string_at(editing.text).decode(errors="replace")
        found.append(pygame.Event(pygame.TEXTEDITING, text=text, start=editing.start, length=editing.length))
        sdl.SDL_free(ctypes.c_void_p(editing.text))
    return found
