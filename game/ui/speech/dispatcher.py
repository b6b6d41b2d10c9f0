"""Works round two crashes of Speech Dispatcher's client library, which Prism uses on Linux."""

import ctypes
from functools import cache

_LIBRARY = "libspeechd.so.2"
_SPD_MODE_SINGLE = 0


@cache
def _library() -> ctypes.CDLL:
    # Prism unloads this at exit, even under a thread that is still in it. Our handle prevents that.
    library = ctypes.CDLL(_LIBRARY)
    library.spd_open.restype = ctypes.c_void_p
    return library


def answers() -> bool:
    """Return whether the server answers, starting it if need be. This waits for as long as the server hangs.

    Ask before Prism connects: the library crashes if the server takes that connection and then ends.
    """
    try:
        library = _library()
    except OSError:
        return False
    connection = ctypes.c_void_p(library.spd_open(b"dots-and-elevens", None, None, _SPD_MODE_SINGLE))
    if not connection:
        return False
    answered: bool = library.spd_execute_command(connection, b"GET RATE") == 0
    library.spd_close(connection)
    return answered
