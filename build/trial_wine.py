"""Measures and plays the Windows package on a scaled desktop. "build/wine.sh scaled" sets Wine up for it."""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

import smoke
from driving.remote import TIMEOUT
from driving.trial import Box, ScaledProgram, fits
from release.product import BUILD, DIST, executable

_UNSCALED_DPI = 96


def _window_fits(program: ScaledProgram, python: Path, percent: int) -> bool:
    with program.first_launch():
        command = ["wine", str(python), "-m", "driving.windows_rectangles"]
        done = subprocess.run(
            command, cwd=BUILD, stdin=subprocess.DEVNULL, capture_output=True, timeout=TIMEOUT
        )
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    seen = json.loads(done.stdout)
    assert seen["dpi"] == _UNSCALED_DPI * percent // 100, f"Wine runs at {seen['dpi']} dots per inch"
    return fits(Box(*seen["window"]), Box(*seen["area"]))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", type=Path, help="a Windows Python")
    parser.add_argument("percent", type=int, help="the desktop's scale")
    parser.add_argument("--only", action="append", choices=smoke.CHECKS, help="run this check alone")
    args = parser.parse_args()
    screenshots = DIST / f"wine-{args.percent}"
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as work:
        command = ["wine", str(executable("win32"))]
        env = smoke.environment(Path(work), bare=False)

        def program(name: str) -> ScaledProgram:
            return ScaledProgram(
                command=command,
                folder=Path(work, name),
                env=env,
                user=None,
                screenshots=screenshots,
                to_pixel=lambda _, at: at * args.percent / 100,
            )

        results = [_window_fits(program("window"), args.python, args.percent)]
        results += [smoke.run_check(name, program(name)) for name in args.only or smoke.CHECKS]
    print(
        f"{args.percent}%: {sum(results)} passed, {results.count(False)} failed; screenshots in {screenshots}"
    )
    return 0 if all(results) else 1


if __name__ == "__main__":
    raise SystemExit(main())
