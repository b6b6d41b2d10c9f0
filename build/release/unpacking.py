"""Unpacks or installs a package as a player does, for the smoke test, and yields the command to start it."""

import configparser
import contextlib
import os
import platform
import shlex
import shutil
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from driving.remote import TIMEOUT, WaitFailed

from release import debian_package
from release.product import DIST, FOLDERS, NAME, TITLE, archive, executable
from release.windows_installer import SETUP

# On Linux, Windows programs run through Wine.
_WINE = [] if sys.platform == "win32" else ["wine"]


def _output(*command: str | Path, env: dict[str, str] | None = None) -> str:
    done = subprocess.run(
        command, check=True, stdin=subprocess.DEVNULL, capture_output=True, env=env, timeout=TIMEOUT * 3
    )
    return done.stdout.decode(errors="replace").strip()


def _wait(what: str, condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        if time.monotonic() > deadline:
            raise WaitFailed(f"Waiting for {what}, {TIMEOUT:g} s passed.")
        time.sleep(0.1)


def _try_the_menu(folder: Path, data: Path) -> None:
    env = {**os.environ, "XDG_DATA_HOME": str(data)}
    entry = data / "applications" / f"{NAME}.desktop"
    _output(folder / "add-to-menu.sh", env=env)
    assert f'"{folder.resolve() / NAME}"' in entry.read_text(encoding="utf-8"), (
        "the menu entry leads elsewhere"
    )
    _output(folder / "add-to-menu.sh", "--remove", env=env)
    assert not any(path.is_file() for path in data.rglob("*")), "the menu entry is not removed"


@contextlib.contextmanager
def unpacked(work: Path) -> Iterator[list[str]]:
    """Unpack this system's archive into a folder with accents and spaces in its name, read-only on Linux."""
    place = work / "Jeux d'été à Köln"
    place.mkdir()
    folder = place / FOLDERS[sys.platform].name
    if platform.system() == "Windows":
        with zipfile.ZipFile(archive()) as packed:
            packed.extractall(place)
    elif platform.system() == "Darwin":
        _output("ditto", "-x", "-k", archive(), place)
    else:
        _output("tar", "-xf", archive(), "-C", place)
        _output("chmod", "-R", "a=rX", place)
        _try_the_menu(folder, work / "share")
    yield [str(folder / executable().relative_to(FOLDERS[sys.platform]))]


def _apt(*arguments: str | Path) -> None:
    as_root = ["sudo"] if os.geteuid() else []
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=300"]
    subprocess.run(
        [*as_root, *apt, *arguments], check=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL
    )


def menu_command(entry: Path) -> list[str]:
    """Return the command that a desktop entry runs when it is clicked, with no file to open."""
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string(entry.read_text(encoding="utf-8"))
    return [word for word in shlex.split(parser["Desktop Entry"]["Exec"]) if word != "%f"]


def _contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@contextlib.contextmanager
def installed_by_apt(players_folder: Path) -> Iterator[list[str]]:
    """Install the Debian package, and yield its menu entry's command.

    After the block, purge it. Check that its files are gone, and that `players_folder` is unchanged.
    """
    entry = Path("/usr/share/applications", f"{NAME}.desktop")
    assert not entry.exists(), f"the game is installed already: remove it first, with apt remove {NAME}"
    _apt("install", "--no-install-recommends", debian_package.path_in(DIST))
    try:
        listed = map(Path, _output("dpkg-query", "--listfiles", NAME).splitlines())
        own = [path for path in listed if NAME in path.parts or not path.is_dir()]
        assert shutil.which(NAME, path=os.defpath), "the command is not on the PATH"
        yield menu_command(entry)
        players_files = _contents(players_folder)
    finally:
        _apt("purge", NAME)
    left = [path for path in own if os.path.lexists(path)]
    assert not left, f"removing the package left {left}"
    assert players_files, "the game stored nothing"
    assert _contents(players_folder) == players_files, "removing the package changed the player's files"


def _windows_folder(variable: str) -> Path:
    if _WINE:
        return Path(_output("winepath", "--unix", _output("wine", "cmd", "/c", f"echo %{variable}%")))
    return Path(os.environ[variable])


@contextlib.contextmanager
def installed() -> Iterator[list[str]]:
    """Run the Windows installer. After the block, run the uninstaller and check what it leaves."""
    folder = _windows_folder("LOCALAPPDATA") / "Programs" / "Dots and Elevens"
    link = _windows_folder("APPDATA") / "Microsoft" / "Windows" / "Start Menu" / "Programs" / f"{TITLE}.lnk"
    assert not folder.exists(), f"{folder} is there already: uninstall the game first"
    said = _output(*_WINE, SETUP, "/S")
    assert folder.is_dir(), f"nothing was installed in {folder}\n{said}"
    players_own = folder / "my.deck"
    players_own.touch()
    try:
        assert link.is_file(), "the Start menu has no entry"
        yield [*_WINE, str(folder / f"{NAME}.exe")]
    finally:
        _output(*_WINE, folder / "uninstall.exe", "/S")
        _wait("the uninstaller", lambda: not link.exists() and not (folder / "uninstall.exe").exists())
        left = sorted(folder.rglob("*"))
        players_own.unlink(missing_ok=True)
        with contextlib.suppress(OSError):
            folder.rmdir()
    assert left == [players_own], f"the uninstaller must leave the player's file alone, and left {left}"
