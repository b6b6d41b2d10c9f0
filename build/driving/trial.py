"""Runs the smoke test's checks on a scaled desktop, where the game's points are not the screen's pixels."""

import contextlib
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from PIL import ImageGrab
from smoke import Program

from driving.devices import Xdotool
from driving.remote import Remote

ToPixel = Callable[[Remote, complex], complex]  # converts the game's screen coordinates to real pixels


class _ScaledPointer(Xdotool):
    def __init__(self, game: Remote, to_pixel: ToPixel) -> None:
        self._game = game
        self._to_pixel = to_pixel

    def move(self, x: int, y: int) -> None:
        pixel = self._to_pixel(self._game, complex(x, y))
        super().move(round(pixel.real), round(pixel.imag))


@dataclass
class ScaledProgram(Program):
    """A program on a scaled desktop. Its screenshots show the whole screen."""

    to_pixel: ToPixel
    wait_for_window: Callable[[], None] = lambda: None  # waits until a new window takes clicks

    @contextlib.contextmanager
    def window(self, *arguments: str | Path) -> Iterator[Remote]:
        with super().window(*arguments) as game:
            game.devices = _ScaledPointer(game, self.to_pixel)
            try:
                self.wait_for_window()
                yield game
            except Exception:
                self._grab(f"{self.folder.name}-failed-screen")
                raise

    @contextlib.contextmanager
    def first_launch(self) -> Iterator[Remote]:
        """Open the menu with no stored settings, so that the game chooses its own window size."""
        self.home.mkdir(parents=True)
        if self.user is not None:
            shutil.chown(self.home, self.user)
        with Remote(self.command, self.home, env=self.env, cwd=self.folder, user=self.user) as game:
            game.scene("Menu")
            self.wait_for_window()
            game.still()
            yield game
            self._grab("menu")

    def screenshot(self, game: Remote, name: str) -> None:
        game.still()
        self._grab(name)

    def _grab(self, name: str) -> None:
        self.screenshots.mkdir(parents=True, exist_ok=True)
        ImageGrab.grab().save(self.screenshots / f"{name}.png")


@dataclass(frozen=True)
class Box:
    left: int
    top: int
    right: int
    bottom: int

    def __str__(self) -> str:
        return f"{self.right - self.left}x{self.bottom - self.top} at ({self.left}, {self.top})"


def fits(window: Box, area: Box) -> bool:
    """Return whether a window's outer rectangle lies inside the work area, and print the result."""
    beyond = {
        "left": area.left - window.left,
        "top": area.top - window.top,
        "right": window.right - area.right,
        "bottom": window.bottom - area.bottom,
    }
    over = ", ".join(f"{side} by {amount}" for side, amount in beyond.items() if amount > 0)
    verdict = f"FAILED, it sticks out: {over}" if over else "ok"
    print(f"window: {verdict}; outer rectangle {window}, work area {area}", flush=True)
    return not over
