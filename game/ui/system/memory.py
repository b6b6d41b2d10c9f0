"""Makes glibc return the memory of freed pictures to the system. Other C libraries are left alone.

After 100 games and 200 resizes, the game holds 70 MiB more without these two calls.
"""

import contextlib
import ctypes
import sys

_M_ARENA_MAX = -8  # the parameter of `mallopt`


def _call_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with contextlib.suppress(OSError, AttributeError):  # another C library
            getattr(ctypes.CDLL(None), function)(*arguments)


def share_one_heap() -> None:
    """Make all threads allocate from one heap, so that each reuses what the others have freed."""
    _call_glibc("mallopt", _M_ARENA_MAX, 1)


def give_back() -> None:
    """Return the heap's free pages to the system."""
    _call_glibc("malloc_trim", 0)
