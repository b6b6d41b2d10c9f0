"""Access to the player's computer: its usual folders, its drives, and its other programs."""

import contextlib
import os
import stat
import subprocess
import sys
from pathlib import Path
from string import ascii_uppercase
from urllib.parse import unquote

import platformdirs

from game.core.errors import N_

_QUOTES = ('""', "''", "“”", "‘’", "„“", "«»")
_HIDDEN_LIST = ".hidden"  # a file of names, one a line, that GNOME and KDE hide in its folder
_OPENER_TIMEOUT = 2  # seconds; an opener that fails does so sooner


def documents() -> Path:
    return Path(platformdirs.user_documents_dir())


def usual_folders() -> list[tuple[str, str, Path]]:
    """Return the id, the untranslated name and the path of each usual folder that exists."""
    folders = (
        ("documents", N_("Documents"), documents()),
        ("desktop", N_("Desktop"), Path(platformdirs.user_desktop_dir())),
        ("downloads", N_("Downloads"), Path(platformdirs.user_downloads_dir())),
        ("home", N_("My home folder"), Path(os.path.expanduser("~"))),
    )
    return [entry for entry in folders if os.path.isdir(entry[2])]


def _is_marked_hidden(entry: os.DirEntry[str]) -> bool:
    """Return whether Windows or macOS marks an entry as hidden. A link has a mark of its own.

    Windows's "system" mark alone hides nothing: folders with an icon of their own may have it.
    """
    with contextlib.suppress(OSError):
        if sys.platform == "win32":
            return bool(entry.stat(follow_symlinks=False).st_file_attributes & stat.FILE_ATTRIBUTE_HIDDEN)
        if sys.platform == "darwin":
            return bool(entry.stat(follow_symlinks=False).st_flags & stat.UF_HIDDEN)
    return False


def _names_listed_as_hidden(folder: Path) -> set[str]:
    with contextlib.suppress(OSError):
        if sys.platform == "linux" and (folder / _HIDDEN_LIST).is_file():
            return set(map(os.fsdecode, (folder / _HIDDEN_LIST).read_bytes().splitlines()))
    return set()


def visible_entries(folder: Path) -> list[os.DirEntry[str]]:
    """Return a folder's entries, but for dot files and those that the system hides. Raises OSError."""
    listed = _names_listed_as_hidden(folder)
    return [
        entry
        for entry in os.scandir(folder)
        if not (entry.name.startswith(".") or entry.name in listed or _is_marked_hidden(entry))
    ]


def _subfolders(folder: Path) -> list[Path]:
    with contextlib.suppress(OSError):
        return sorted(Path(entry) for entry in visible_entries(folder) if os.path.isdir(entry))
    return []


def drives(root: Path = Path("/")) -> list[Path]:
    """Return the root folders of the disks and USB sticks."""
    if sys.platform == "win32":
        import ctypes

        present = ctypes.windll.kernel32.GetLogicalDrives()
        return [Path(f"{letter}:\\") for bit, letter in enumerate(ascii_uppercase) if present >> bit & 1]
    user = os.environ.get("USER") or os.path.basename(os.path.expanduser("~"))
    mount_points = [root / name for name in ("Volumes", f"media/{user}", f"run/media/{user}", "media", "mnt")]
    return [
        *(path for folder in mount_points for path in _subfolders(folder) if path not in mount_points),
        root,
    ]


def typed_path(typed: str) -> str:
    """Return the plain path for one that was pasted in quotes, as a file URL, or with escaped spaces."""
    typed = typed.strip()
    if len(typed) > 1 and typed[0] + typed[-1] in _QUOTES:
        typed = typed[1:-1].strip()
    if typed.startswith("file:///"):
        scheme = "file:///" if sys.platform == "win32" else "file://"
        typed = unquote(typed.removeprefix(scheme), errors="surrogateescape")
    elif typed.startswith(("/", "~")) and sys.platform != "win32":
        typed = typed.replace("\\ ", " ")
    return os.path.expanduser(typed)


def launch(path: Path) -> bool:
    """Open a file in the system's program for it, and return whether that worked. It blocks for seconds."""
    # A packaged game's own libraries would break that program.
    env = dict(os.environ)
    if getattr(sys, "frozen", False):
        env["LD_LIBRARY_PATH"] = env.get("LD_LIBRARY_PATH_ORIG", "")
    try:
        if sys.platform == "win32":
            os.startfile(path)
            return True
        program = "open" if sys.platform == "darwin" else "xdg-open"
        null = subprocess.DEVNULL
        opener = subprocess.Popen(
            [program, path], env=env, stdin=null, stdout=null, stderr=null, start_new_session=True
        )
        return opener.wait(_OPENER_TIMEOUT) == 0
    except subprocess.TimeoutExpired:  # some openers run until the viewer is closed
        return True
    except OSError:
        return False
