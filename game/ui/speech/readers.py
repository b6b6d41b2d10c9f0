"""Detects a running screen reader, without loading any speech library."""

import contextlib
import ctypes
import os
import sys
from enum import Enum, auto
from pathlib import Path

_SPI_GETSCREENREADER = 0x46
_CF_STRING_ENCODING_UTF8 = 0x08000100


class Detection(Enum):
    NO = auto()
    MAYBE = auto()  # it counts only if Prism can then reach a screen reader
    YES = auto()


def orca_runs(processes: Path = Path("/proc")) -> bool:
    """Return whether this user runs Orca. Another user's, or the login screen's, does not count."""
    for name in filter(str.isdecimal, os.listdir(processes)):
        with contextlib.suppress(OSError), open(f"{processes}/{name}/comm", "rb", buffering=0) as file:
            if file.read(16) == b"orca\n" and os.fstat(file.fileno()).st_uid == os.getuid():
                return True
    return False


def _voice_over_runs() -> bool:
    core = ctypes.CDLL("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")
    core.CFStringCreateWithCString.restype = ctypes.c_void_p
    core.CFPreferencesGetAppBooleanValue.restype = ctypes.c_bool
    key, domain = (
        ctypes.c_void_p(core.CFStringCreateWithCString(None, name, _CF_STRING_ENCODING_UTF8))
        for name in (b"voiceOverOnOffKey", b"com.apple.universalaccess")
    )
    running = bool(core.CFPreferencesGetAppBooleanValue(key, domain, None))
    core.CFRelease(key)
    core.CFRelease(domain)
    return running


if sys.platform == "win32":
    import winreg

    def _detect_on_windows() -> Detection:
        with (
            contextlib.suppress(OSError),
            winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Software\Microsoft\Narrator\NoRoam") as key,
        ):
            if winreg.QueryValueEx(key, "RunningState")[0]:
                return Detection.YES
        flag = ctypes.c_int()  # Narrator does not set it, and some other programs leave it set
        ctypes.WinDLL("user32").SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
        return Detection.MAYBE if flag.value else Detection.NO


def detect_reader() -> Detection:
    """Return whether a screen reader is running, or NO if the system cannot be asked."""
    with contextlib.suppress(OSError, AttributeError):
        if sys.platform == "win32":
            return _detect_on_windows()
        running = _voice_over_runs() if sys.platform == "darwin" else orca_runs()
        return Detection.YES if running else Detection.NO
    return Detection.NO
