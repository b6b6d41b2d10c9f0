"""Controls the system's real mouse and keyboard, and starts a virtual display for them."""

import contextlib
import os
import subprocess
import sys
from collections.abc import Iterator
from typing import Protocol

LEFT, MIDDLE, RIGHT = 1, 2, 3  # X11's numbers for the buttons
_WHEEL_UP, _WHEEL_DOWN = 4, 5


class Devices(Protocol):
    def move(self, x: int, y: int) -> None:
        """Put the pointer on a pixel of the screen."""

    def button(self, number: int, *, down: bool) -> None: ...

    def wheel(self, notches: int) -> None:
        """Turn the wheel, upward if positive."""

    def key(self, chord: str) -> None:
        """Press and release keys named as in X11: "h", "Return", "Escape", "F1", "ctrl+z"."""

    def write(self, text: str) -> None: ...


class Xdotool:
    """For X11, and so for Wine."""

    def _do(self, *arguments: object) -> None:
        subprocess.run(["xdotool", *map(str, arguments)], check=True, timeout=120)

    def move(self, x: int, y: int) -> None:
        self._do("mousemove", "--", x, y)

    def button(self, number: int, *, down: bool) -> None:
        self._do("mousedown" if down else "mouseup", number)

    def wheel(self, notches: int) -> None:
        if notches:
            self._do(
                "click", "--repeat", abs(notches), "--delay", 20, _WHEEL_UP if notches > 0 else _WHEEL_DOWN
            )

    def key(self, chord: str) -> None:
        self._do("key", chord)

    def write(self, text: str) -> None:
        self._do("type", "--", text)


class Pynput:
    """For Windows and macOS."""

    def __init__(self) -> None:
        from pynput import keyboard, mouse

        self._mouse = mouse.Controller()
        self._keyboard = keyboard.Controller()
        self._buttons = {LEFT: mouse.Button.left, MIDDLE: mouse.Button.middle, RIGHT: mouse.Button.right}
        named = {key.name: key for key in keyboard.Key}
        self._keys = named | {"return": named["enter"], "escape": named["esc"]}

    def move(self, x: int, y: int) -> None:
        self._mouse.position = (x, y)

    def button(self, number: int, *, down: bool) -> None:
        act = self._mouse.press if down else self._mouse.release
        act(self._buttons[number])

    def wheel(self, notches: int) -> None:
        for _ in range(abs(notches)):
            self._mouse.scroll(0, 1 if notches > 0 else -1)

    def key(self, chord: str) -> None:
        *held, last = (self._keys.get(name.lower(), name) for name in chord.split("+"))
        with self._keyboard.pressed(*held):
            self._keyboard.tap(last)

    def write(self, text: str) -> None:
        self._keyboard.type(text)


def devices() -> Devices:
    return Xdotool() if sys.platform == "linux" else Pynput()


@contextlib.contextmanager
def display(size: tuple[int, int] = (1400, 900), *, private: bool = False) -> Iterator[None]:
    """On Linux, run Xvfb and point DISPLAY at it. An existing display is used instead, unless `private`."""
    before = os.environ.get("DISPLAY", "")
    if sys.platform != "linux" or (before and not private):
        yield
        return
    screen = f"{size[0]}x{size[1]}x24"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            if not number:
                raise RuntimeError("Xvfb did not start")
            os.environ["DISPLAY"] = f":{number}"
            yield
        finally:
            os.environ["DISPLAY"] = before
            server.terminate()
