"""Looking after memory. glibc keeps that of freed pictures, in a heap for each thread."""

import contextlib
import ctypes
import gc
import sys
from functools import cache

_ARENA_MAX = -8  # of `mallopt`


def _glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with contextlib.suppress(OSError, AttributeError):  # another C library
            getattr(ctypes.CDLL(None), function)(*arguments)


def share_one_heap() -> None:
    _glibc("mallopt", _ARENA_MAX, 1)


def give_back() -> None:
    _glibc("malloc_trim", 0)


@cache
def freeze(occasion: str) -> None:
    """Once for each occasion: a search for garbage among all that is loaded by then would cost frames."""
    gc.freeze()
