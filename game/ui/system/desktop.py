"""The rest of the player's computer: its usual folders, its drives, and its other programs."""

import contextlib
import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote

import platformdirs

from game.core.errors import N_

_QUOTES = ('""', "''", "“”", "‘’", "„“", "«»")


def documents() -> Path:
    return Path(platformdirs.user_documents_dir())


def usual_folders() -> list[tuple[str, str, Path]]:
    """Those that exist, each with an id and a name to translate."""
    folders = (
        ("documents", N_("Documents"), documents()),
        ("desktop", N_("Desktop"), Path(platformdirs.user_desktop_dir())),
        ("downloads", N_("Downloads"), Path(platformdirs.user_downloads_dir())),
        ("home", N_("My home folder"), Path(os.path.expanduser("~"))),
    )
    return [entry for entry in folders if os.path.isdir(entry[2])]


def _inside(folder: Path) -> list[Path]:
    with contextlib.suppress(OSError):
        return sorted(path for path in folder.iterdir() if os.path.isdir(path) and path.name[0] != ".")
    return []


def drives(root: Path = Path("/")) -> list[Path]:
    """The disks and USB sticks."""
    if sys.platform == "win32":
        import ctypes

        present = ctypes.windll.kernel32.GetLogicalDrives()
        return [Path(f"{chr(ord('A') + bit)}:\\") for bit in range(26) if present >> bit & 1]
    user = os.environ.get("USER") or os.path.basename(os.path.expanduser("~"))
    shelves = [root / name for name in ("Volumes", f"media/{user}", f"run/media/{user}", "media", "mnt")]
    return [*(path for shelf in shelves for path in _inside(shelf) if path not in shelves), root]


def typed_path(typed: str) -> str:
    """A path as file managers and terminals copy it: in quotes, as an address, or with escaped spaces."""
    typed = typed.strip()
    if len(typed) > 1 and typed[0] + typed[-1] in _QUOTES:
        typed = typed[1:-1].strip()
    if typed.startswith("file:///"):
        typed = unquote(typed[8 if sys.platform == "win32" else 7 :], errors="surrogateescape")
    elif typed.startswith(("/", "~")) and sys.platform != "win32":
        typed = typed.replace("\\ ", " ")
    return os.path.expanduser(typed)


def launch(path: Path) -> bool:
    """Open a file in the program that the system has for it. False if there is none. It takes seconds."""
    # A packaged game's own libraries would break that program.
    env = dict(os.environ)
    if getattr(sys, "frozen", False):
        env["LD_LIBRARY_PATH"] = env.get("LD_LIBRARY_PATH_ORIG", "")
    try:
        if sys.platform == "win32":
            os.startfile(path)
            return True
        command, null = ["open" if sys.platform == "darwin" else "xdg-open", path], subprocess.DEVNULL
        opener = subprocess.Popen(
            command, env=env, stdin=null, stdout=null, stderr=null, start_new_session=True
        )
        return opener.wait(2) == 0
    except subprocess.TimeoutExpired:  # it stays for as long as the viewer does
        return True
    except OSError:
        return False
