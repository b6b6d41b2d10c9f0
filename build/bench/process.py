"""The benchmark's measurements from outside a process, made alike for this game and its peers. X11 only."""

import contextlib
import ctypes
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence

import psutil

Command = Sequence[str]

BARE_WINDOW = [
    sys.executable,
    "-c",
    "import os; os.environ['SDL_FRAMEBUFFER_ACCELERATION'] = '0'\n"
    "import pygame, time; pygame.init(); pygame.display.set_mode((1280, 760)).fill('tan')\n"
    "while True: pygame.event.pump(); pygame.display.flip(); time.sleep(0.03)",
]

_WATCHED = (400, 300)  # a pixel inside each of the windows, on a 1920 by 1080 screen


class Screen:
    """Tells when a window has painted the black root window over."""

    def __init__(self) -> None:
        self._x11 = x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = x11.XGetImage.restype = ctypes.c_void_p
        x11.XDefaultRootWindow.restype = x11.XGetPixel.restype = ctypes.c_ulong
        self._display = ctypes.c_void_p(x11.XOpenDisplay(None))
        self._root = ctypes.c_ulong(x11.XDefaultRootWindow(self._display))

    def painted(self) -> bool:
        planes, z_pixmap = ctypes.c_ulong(0xFFFFFF), 2
        image = ctypes.c_void_p(
            self._x11.XGetImage(self._display, self._root, *_WATCHED, 1, 1, planes, z_pixmap)
        )
        pixel = self._x11.XGetPixel(image, 0, 0)
        self._x11.XDestroyImage(image)
        return bool(pixel)

    def wait(self, painted: bool) -> None:
        deadline = time.monotonic() + 60
        while self.painted() != painted:
            if time.monotonic() > deadline:
                raise TimeoutError("no window came" if painted else "a window stayed")
            time.sleep(0.002)

    def close(self) -> None:
        self._x11.XCloseDisplay(self._display)


@contextlib.contextmanager
def running(command: Command) -> Iterator[tuple[psutil.Process, float]]:
    """A program whose window is up, and the seconds that this took."""
    with contextlib.closing(Screen()) as screen:
        screen.wait(painted=False)
        began = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            try:
                screen.wait(painted=True)
                seconds = time.perf_counter() - began
                yield psutil.Process(process.pid), seconds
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


def launches(commands: Mapping[str, Command], rounds: int = 21) -> dict[str, float]:
    """Median seconds to the first picture. The programs take turns, after a round to warm the caches."""
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(rounds + 1):
        for name, command in commands.items():
            with running(command) as (_process, seconds):
                times[name].append(seconds)
    return {name: statistics.median(seconds[1:]) for name, seconds in times.items()}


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
