"""Builds the Linux package, and plays it on Wayland with no access to an X server.

uv run --group package build/trial_wayland.py

It needs sway, xvfb, xdotool and Mesa's EGL.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import smoke
from driving.devices import display
from driving.remote import Remote
from driving.sway import Node, Sway, sway
from driving.trial import Box, ScaledProgram, fits
from release.product import BUILD, DIST
from release.unpacking import unpacked

_SCREEN = (1440, 900)  # in points
_NOBODY = 65534  # a user id
_SETTLE_SECONDS = 2  # a click just after the window appears can be lost


def _box(node: Node) -> Box:
    rect = node["rect"]
    title = node["deco_rect"]["height"]
    return Box(rect["x"], rect["y"] - title, rect["x"] + rect["width"], rect["y"] + rect["height"])


def _window_fits(program: ScaledProgram, desktop: Sway) -> bool:
    with program.first_launch():
        return fits(_box(desktop.window()), _box(desktop.workspace()))


def _play(command: list[str], work: Path, scale: int, checks: list[str]) -> list[bool]:
    user = _NOBODY if os.geteuid() == 0 else None  # sway must not run as root
    size = (_SCREEN[0] * scale, _SCREEN[1] * scale)
    screenshots = DIST / f"wayland-{scale}"
    with display(size, private=True), sway(size, scale, user) as desktop:
        env = smoke.environment(work, bare=True) | desktop.env | {"HOME": str(desktop.folder)}
        del env["DISPLAY"]

        def to_pixel(game: Remote, at: complex) -> complex:
            """Wayland does not tell a program where its window is."""
            window = desktop.window()
            corner = sum(complex(window[rect]["x"], window[rect]["y"]) for rect in ("rect", "window_rect"))
            return (at - complex(*game.probe()["window"][:2]) + corner) * scale

        def wait_for_window() -> None:
            desktop.window()
            time.sleep(_SETTLE_SECONDS)

        def program(name: str) -> ScaledProgram:
            return ScaledProgram(
                command=command,
                folder=work / f"scale-{scale}" / name,
                env=env,
                user=user,
                screenshots=screenshots,
                to_pixel=to_pixel,
                wait_for_window=wait_for_window,
            )

        print(f"Scale {scale}, with screenshots in {screenshots}", flush=True)
        return [_window_fits(program("window"), desktop), *(smoke.run_check(n, program(n)) for n in checks)]


def main() -> int:
    parser = argparse.ArgumentParser(description="Build the Linux package, and play it on Wayland.")
    parser.add_argument("--scale", type=int, action="append", help="the screen's scale; by default 1, then 2")
    parser.add_argument("--only", action="append", choices=smoke.CHECKS, help="by default dots and elevens")
    parser.add_argument("--no-build", action="store_true", help="play the package that is in dist/")
    args = parser.parse_args()
    if not args.no_build and (code := subprocess.call([sys.executable, BUILD / "package.py"])):
        return code
    results = []
    with tempfile.TemporaryDirectory(dir="/tmp", ignore_cleanup_errors=True) as name:
        work = Path(name)
        work.chmod(0o755)
        with unpacked(work) as command:
            for scale in args.scale or (1, 2):
                results += _play(command, work, scale, args.only or ["dots", "elevens"])
    print(f"wayland: {sum(results)} passed, {results.count(False)} failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    raise SystemExit(main())
