"""The names, the version and the places of the packages."""

import platform
import runpy
import sys
from pathlib import Path

BUILD = Path(__file__).resolve().parents[1]
ROOT = BUILD.parent
DIST = ROOT / "dist"

NAME = "dots-and-elevens"
TITLE = "Dots & Elevens"
VERSION: str = runpy.run_path(str(ROOT / "game" / "__init__.py"))["__version__"]

# Each system has its own, so that a build under Wine leaves the Linux one alone.
FOLDERS = {"linux": DIST / NAME, "win32": DIST / f"{NAME}-windows", "darwin": DIST / f"{TITLE}.app"}


def executable(system: str = sys.platform) -> Path:
    inner = {"linux": NAME, "win32": f"{NAME}.exe", "darwin": f"Contents/MacOS/{NAME}"}
    return FOLDERS[system] / inner[system]


def archive(system: str = sys.platform) -> Path:
    ending = {
        "linux": f"linux-{platform.machine()}.tar.xz",
        "win32": "windows.zip",
        "darwin": f"macos-{platform.machine()}.zip",
    }
    return DIST / f"{NAME}-{VERSION}-{ending[system]}"
