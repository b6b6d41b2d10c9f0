"""Drives the game's real window with the real mouse, guided by what game/ui/probe.py reports.

with display(), Remote([sys.executable, "main.py"], home) as game:
    game.click("puzzles")
    game.scene("PuzzleMenu")
    game.screenshot(Path("puzzles.png"))
"""

import cmath
import contextlib
import json
import math
import os
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

from driving.devices import LEFT, devices

T = TypeVar("T")
Probe = dict[str, Any]
Target = str | complex  # a control's name, or a pixel of the window

TIMEOUT = 180.0  # seconds; only a failure ever waits this long

_FRAME_WAIT_SECONDS = 2.0  # short, because not every input causes a frame
_DOUBLE_CLICK_SECONDS = 0.6
_DOUBLE_CLICK_PIXELS = 40


class WaitFailed(Exception):
    """A wait timed out, or the game ended first."""


class Remote:
    """A running game, and the means to read its state and send it input."""

    def __init__(
        self,
        command: Sequence[str | Path],
        home: Path,
        *,
        env: Mapping[str, str] | None = None,
        cwd: Path | None = None,
        user: int | None = None,
    ) -> None:
        """Start `command` with `home` as its data folder.

        `env` replaces this process's environment. Root may give the number of a `user` to run it as.
        """
        self.home = home
        self.devices = devices()
        self._folder = tempfile.TemporaryDirectory(prefix="probe-", ignore_cleanup_errors=True)
        self._file = Path(self._folder.name) / "probe.json"
        if user is not None:
            shutil.chown(self._folder.name, user)
        self.clicks = 0  # a drag counts as one
        self._last_probe: Probe = {}
        self._pointer = self._last_release = complex(-99, -99)
        self._lines: list[str] = []
        game_env = {"DOTS_AND_ELEVENS_HOME": str(home.absolute()), "DOTS_AND_ELEVENS_PROBE": str(self._file)}
        self.process = subprocess.Popen(
            command,
            env={**(os.environ if env is None else env), **game_env},
            cwd=cwd,
            user=user,
            group=user,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        threading.Thread(target=self._lines.extend, args=(self.process.stdout,), daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def close(self) -> None:
        """End the game, if it still runs."""
        self.process.terminate()
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
        self._folder.cleanup()

    # Reading the state.

    @property
    def output(self) -> str:
        """All that the game has printed."""
        return "".join(self._lines)

    def _report_file(self) -> Path:
        """Return the newest report. On Windows, that stays in the temporary file while the other is open."""
        temporary = self._file.with_suffix(".tmp")
        return temporary if os.path.exists(temporary) else self._file

    def probe(self) -> Probe:
        """Return the report on the latest frame, which is empty before the first."""
        with contextlib.suppress(OSError, ValueError):  # it is being written
            self._last_probe = json.loads(self._report_file().read_text(encoding="utf-8"))
        return self._last_probe

    def until(self, what: str, condition: Callable[[Probe], T | None], seconds: float = TIMEOUT) -> T:
        """Wait for a report on which `condition` returns a true value, and return that value.

        Raises `WaitFailed`, naming `what`, if `seconds` pass or the game ends.
        """
        deadline = time.monotonic() + seconds
        while True:
            code = self.process.poll()
            if (probe := self.probe()) and (found := condition(probe)):
                return found
            if code is not None or time.monotonic() > deadline:
                cause = f"{seconds:g} s passed" if code is None else f"the game ended with code {code}"
                raise WaitFailed(f"Waiting for {what}, {cause}.\nLast frame: {probe}\n{self.output}")
            time.sleep(0.02)

    def scene(self, *names: str) -> Probe:
        """Wait until one of these scenes is on top."""
        return self.until(" or ".join(names), lambda probe: probe if probe["scene"] in names else None)

    def still(self) -> Probe:
        """Wait until no animation runs."""
        return self.until("a still picture", lambda probe: None if probe["moving"] else probe)

    def rect(self, name: str) -> list[int]:
        """Wait for a control, and give its x, y, width and height."""
        rect: list[int] = self.until(f"the control {name}", lambda probe: probe["controls"].get(name))
        return rect

    def point(self, target: Target) -> complex:
        """Return a target's pixel: for a control, its centre."""
        if not isinstance(target, str):
            return target
        x, y, width, height = self.rect(target)
        return complex(x + width / 2, y + height / 2)

    def screenshot(self, path: Path) -> None:
        """Save the window as the screen shows it; or the whole screen, before the first frame."""
        from PIL import ImageGrab

        box = None
        if probe := self.probe():
            x, y, width, height = probe["window"]
            box = (x, y, x + width, y + height)
        path.parent.mkdir(parents=True, exist_ok=True)
        ImageGrab.grab(box).save(path)

    def exit_code(self) -> int:
        """Wait for the game to end by itself."""
        try:
            return self.process.wait(TIMEOUT)
        except subprocess.TimeoutExpired:
            raise WaitFailed(f"The game did not end.\nLast frame: {self.probe()}\n{self.output}") from None

    # Sending input.

    def _report_time(self) -> int:
        try:
            return self._report_file().stat().st_mtime_ns
        except OSError:
            return 0

    @contextlib.contextmanager
    def _then_wait_for_frame(self) -> Iterator[None]:
        """Wait for a frame after the block, because Windows merges inputs that come all at once."""
        before = self._report_time()
        yield
        deadline = time.monotonic() + _FRAME_WAIT_SECONDS
        while self._report_time() == before and self.process.poll() is None and time.monotonic() < deadline:
            time.sleep(0.005)

    def move(self, target: Target) -> complex:
        at = self._pointer = self.point(target)
        left, top = self.until("the window", lambda probe: probe["window"])[:2]
        self.devices.move(round(left + at.real), round(top + at.imag))
        return at

    def press(self, target: Target, button: int = LEFT) -> None:
        """Press a button, after a pause if it would otherwise make a double click."""
        at = self.point(target)
        with self._then_wait_for_frame():
            self.move(at)
        if abs(at - self._last_release) < _DOUBLE_CLICK_PIXELS:
            time.sleep(_DOUBLE_CLICK_SECONDS)
        with self._then_wait_for_frame():
            self.devices.button(button, down=True)

    def release(self, button: int = LEFT) -> None:
        self.clicks += 1
        self._last_release = self._pointer
        self.devices.button(button, down=False)

    def click(self, target: Target, button: int = LEFT) -> None:
        self.press(target, button)
        self.release(button)

    def drag(self, source: Target, target: Target) -> None:
        start, end = self.point(source), self.point(target)
        self.press(start)
        for share in (0.25, 0.5, 0.75, 1):
            with self._then_wait_for_frame():
                self.move(start + (end - start) * share)
        self.release()

    def wheel(self, notches: int) -> None:
        self.devices.wheel(notches)

    def key(self, chord: str) -> None:
        self.devices.key(chord)

    def write(self, text: str) -> None:
        self.devices.write(text)

    def aims(self, probe: Probe, index: int, place: complex, angle: float) -> list[tuple[complex, complex]]:
        """For each hole of an upright Dots card in the hand, return its pixel now and in that pose."""
        middle = self.point(probe["hand"][index])
        height = self.rect(probe["hand"][index])[3]
        turn = cmath.rect(probe["rows"][index] / height, math.radians(angle))  # also from pixels to cells
        origin = complex(*probe["origin"])
        holes = [complex(*hole) for hole in probe["holes"][index]]
        return [(hole, origin + (place + (hole - middle) * turn) * probe["cell"]) for hole in holes]

    def _pin_and_swing(self, probe: Probe, index: int, place: complex, angle: float) -> None:
        aims = self.aims(probe, index, place, angle)
        self.drag(*aims[0])
        self.until("the pin", lambda p: p["cursor"] != probe["cursor"] or "parked" in p["controls"])
        if self.probe()["cursor"] == probe["cursor"]:
            self.click(aims[-1][1])

    def perform(self, move: str) -> None:
        """Make a move, written as in a record, with the left button. It must be the turn of the open hand."""
        probe = self.until("our turn", lambda p: p if p.get("my_move") and not p["moving"] else None)
        left, top, width, height = probe["board"]
        middle = complex(left + width / 2, top + height / 2)
        match move.split():
            case ["lay", index, x, y, angle]:
                self._pin_and_swing(probe, int(index), complex(float(x), float(y)), float(angle))
            case ["lay", card, *above]:
                width = self.rect(f"card:{card}")[2]
                grip = self.point(f"card:{card}") - width * 0.3  # the next card hides its right side
                if above:
                    self.drag(grip, complex(middle.real, top + 5))
                else:
                    self.click(grip)
            case ["give", index]:
                self.drag(probe["hand"][int(index)], middle)
            case _:
                self.click("pile" if move == "draw" else move)
        self.until(f"the move {move}", lambda now: now.get("cursor") != probe["cursor"])
