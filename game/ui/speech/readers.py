"""Whether a screen reader is running, asked of the system without loading any speech library."""

import contextlib
import ctypes
import os
import sys
from enum import Enum, auto
from pathlib import Path

_SPI_GETSCREENREADER = 0x46
_UTF_8 = 0x08000100


class Sign(Enum):
    NO = auto()
    MAYBE = auto()  # only a reader that answers counts
    YES = auto()


def orca_runs(processes: Path = Path("/proc")) -> bool:
    """Another user's Orca, or that of the login screen, does not count."""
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
        ctypes.c_void_p(core.CFStringCreateWithCString(None, name, _UTF_8))
        for name in (b"voiceOverOnOffKey", b"com.apple.universalaccess")
    )
    running = bool(core.CFPreferencesGetAppBooleanValue(key, domain, None))
    core.CFRelease(key)
    core.CFRelease(domain)
    return running


def sign_of_reader() -> Sign:
    with contextlib.suppress(OSError, AttributeError):
        if sys.platform == "win32":
            import winreg

            with (
                contextlib.suppress(OSError),
                winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Software\Microsoft\Narrator\NoRoam") as key,
            ):
                if winreg.QueryValueEx(key, "RunningState")[0]:
                    return Sign.YES
            flag = ctypes.c_int()  # Narrator does not set it, and some other programs leave it set
            ctypes.WinDLL("user32").SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
            return Sign.MAYBE if flag.value else Sign.NO
        if _voice_over_runs() if sys.platform == "darwin" else orca_runs():
            return Sign.YES
    return Sign.NO
