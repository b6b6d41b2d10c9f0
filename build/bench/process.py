"""The benchmark's measurements from outside a process, made alike for this game and its peers. X11 only."""

import contextlib
import ctypes
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import psutil

Command = Sequence[str]

BARE_WINDOW = [
    sys.executable,
    "-c",
    "import os; os.environ['SDL_FRAMEBUFFER_ACCELERATION'] = '0'\n"
    "import pygame, time; pygame.init(); pygame.display.set_mode((1280, 760)).fill('tan')\n"
    "while True: pygame.event.pump(); pygame.display.flip(); time.sleep(0.03)",
]

_WIDTH, _HEIGHT = 1920, 1080  # of the screen
_WATCHED = (400, 300)  # a pixel inside each of the windows
_ROW_SPACING = 20  # pixels between the rows that are compared; every picture of the menu is taller
_STILL_SECONDS = 0.6  # a picture that has not changed for this long is complete
_POLL_SECONDS = 0.002
_TIMEOUT_SECONDS = 60


class _XImage(ctypes.Structure):
    """The first fields of Xlib's structure."""

    _fields_ = (
        ("width", ctypes.c_int),
        ("height", ctypes.c_int),
        ("xoffset", ctypes.c_int),
        ("format", ctypes.c_int),
        ("data", ctypes.c_void_p),
    )


class Screen:
    """Reads the pixels of a 24-bit screen whose root window is black."""

    def __init__(self) -> None:
        self._x11 = x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        x11.XGetImage.restype = ctypes.POINTER(_XImage)
        x11.XDefaultRootWindow.restype = ctypes.c_ulong
        self._display = ctypes.c_void_p(x11.XOpenDisplay(None))
        self._root = ctypes.c_ulong(x11.XDefaultRootWindow(self._display))

    def _row(self, x: int, y: int, width: int) -> bytes:
        planes, z_pixmap, pixel_bytes = ctypes.c_ulong(0xFFFFFF), 2, 4
        image = self._x11.XGetImage(self._display, self._root, x, y, width, 1, planes, z_pixmap)
        row = ctypes.string_at(image.contents.data, width * pixel_bytes)
        self._x11.XDestroyImage(image)
        return row

    def wait(self, *, painted: bool) -> None:
        """Wait until a window is on the screen, or until none is."""
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while any(self._row(*_WATCHED, 1)) != painted:
            if time.monotonic() > deadline:
                raise TimeoutError("no window came" if painted else "a window stayed")
            time.sleep(_POLL_SECONDS)

    def last_change(self) -> float:
        """Wait until the picture stands still, and return the `time.perf_counter` of its last change."""
        shown, changed_at = None, time.perf_counter()
        while time.perf_counter() < changed_at + _STILL_SECONDS:
            rows = [self._row(0, y, _WIDTH) for y in range(0, _HEIGHT, _ROW_SPACING)]
            if rows != shown:
                shown, changed_at = rows, time.perf_counter()
            time.sleep(4 * _POLL_SECONDS)
        return changed_at

    def close(self) -> None:
        self._x11.XCloseDisplay(self._display)


class Launch(NamedTuple):
    """Seconds from the start of a process."""

    first_pixel: float
    complete: float  # until its picture stopped changing


@contextlib.contextmanager
def running(command: Command) -> Iterator[tuple[psutil.Process, Launch]]:
    """A program whose picture is complete, and how long that took."""
    with contextlib.closing(Screen()) as screen:
        screen.wait(painted=False)
        began = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            try:
                screen.wait(painted=True)
                first_pixel = time.perf_counter() - began
                yield psutil.Process(process.pid), Launch(first_pixel, screen.last_change() - began)
            finally:
                process.kill()


@contextlib.contextmanager
def session_bus() -> Iterator[None]:
    """A D-Bus session of our own, without which KPatience does not start."""
    command = ["dbus-daemon", "--session", "--nofork", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as bus:
        try:
            os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip() if bus.stdout else ""
            yield
        finally:
            bus.terminate()


def launches(commands: Mapping[str, Command], rounds: int = 21) -> dict[str, Launch]:
    """The median times of each program. They take turns, after a round that warms the caches."""
    times: dict[str, list[Launch]] = {name: [] for name in commands}
    for _ in range(rounds + 1):
        for name, command in commands.items():
            with running(command) as (_process, launch):
                times[name].append(launch)
    return {
        name: Launch(
            statistics.median(launch.first_pixel for launch in all_rounds[1:]),
            statistics.median(launch.complete for launch in all_rounds[1:]),
        )
        for name, all_rounds in times.items()
    }


def window(process: psutil.Process, *action: str) -> None:
    """Apply an xdotool action to a program's window."""
    search = ["xdotool", "search", "--onlyvisible", "--pid", str(process.pid)]
    found = subprocess.run(search, capture_output=True, text=True, check=True).stdout.split()[0]
    subprocess.run(["xdotool", action[0], found, *action[1:]], check=True)


def cpu_share(process: psutil.Process, seconds: float = 20) -> float:
    """Percent of one core."""
    before = process.cpu_times()
    time.sleep(seconds)
    after = process.cpu_times()
    return (after.user + after.system - before.user - before.system) / seconds * 100


def memory_at_full_hd(process: psutil.Process) -> float:
    """Resident MiB, once the window fills 1920 by 1080 and has settled."""
    time.sleep(2)
    window(process, "windowmove", "0", "0")
    window(process, "windowsize", "1920", "1080")
    time.sleep(5)
    return process.memory_info().rss / 2**20
