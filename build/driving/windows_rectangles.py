"""Runs on Windows, and prints the game's outer rectangle, the work area and the scale, as JSON in pixels."""

import ctypes
import json
import sys

from release.product import TITLE

_SPI_GETWORKAREA = 48


def main() -> None:
    if sys.platform == "win32":
        user32 = ctypes.windll.user32
        user32.SetProcessDPIAware()
        user32.FindWindowW.restype = ctypes.c_void_p
        window, area = (ctypes.c_int * 4)(), (ctypes.c_int * 4)()
        if not user32.GetWindowRect(ctypes.c_void_p(user32.FindWindowW(None, TITLE)), window):
            sys.exit(f"No window has the title {TITLE}.")
        user32.SystemParametersInfoW(_SPI_GETWORKAREA, 0, area, 0)
        print(json.dumps({"window": list(window), "area": list(area), "dpi": user32.GetDpiForSystem()}))
    else:
        sys.exit("This is for a Windows Python.")


if __name__ == "__main__":
    main()
