"""glibc keeps the memory of freed pictures, in a heap for each thread."""

import contextlib
import ctypes
import sys

_ARENA_MAX = -8  # of `mallopt`


def _glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with contextlib.suppress(OSError, AttributeError):  # another C library
            getattr(ctypes.CDLL(None), function)(*arguments)


def share_one_heap() -> None:
    _glibc("mallopt", _ARENA_MAX, 1)


def give_back() -> None:
    _glibc("malloc_trim", 0)
