"""Measure the game against its targets, on a virtual X11 screen, and print a Markdown table.

    uv run --group bench build/benchmark.py [PART ...]

It needs Xvfb and xdotool. KPatience (`kpat`, with `dbus-daemon`) and the package in dist/ are compared
where they exist.
"""

import argparse
import contextlib
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from bench import process as bench_process
from bench import search as bench_search
from bench.records import heap_record
from driving.devices import display

from game.core.writing import encode
from game.match import record

ROOT = Path(__file__).resolve().parent.parent
GAME = [sys.executable, str(ROOT / "main.py")]
KPAT = shutil.which("kpat") or shutil.which("kpat", path="/usr/games")

Row = tuple[str, str, str, bool]  # what, the figure, the target, and whether it is met


def _inside(name: str, screen: tuple[int, int], root: Path = ROOT) -> Any:
    """A measurement from inside the game of a checkout, by that checkout's own script."""
    script = "bench.frames" if (root / "build" / "bench").is_dir() else "bench_frames"
    with display(screen, private=True):
        command, env = [sys.executable, "-m", script, name], {**os.environ, "PYTHONPATH": str(root)}
        done = subprocess.run(command, cwd=root / "build", env=env, stdout=subprocess.PIPE, check=True)
        return json.loads(done.stdout.splitlines()[-1])


def beside(other: Path, home: Path) -> Iterator[Row]:
    """This checkout against another, taking turns."""
    (home / "game.json").write_bytes(encode(heap_record(30, [6, 6, 6], ["human", "hard", "hard"])))
    roots = {"ours": ROOT, "theirs": other}
    games = {name: [sys.executable, str(root / "main.py")] for name, root in roots.items()}
    memory, drags = {}, {name: list[float]() for name in roots}
    with display((1920, 1080), private=True):
        launches = {name: seconds * 1000 for name, seconds in bench_process.launches(games).items()}
        for name, command in games.items():
            with bench_process.running([*command, "open", str(home / "game.json")]) as (game, _seconds):
                memory[name] = bench_process.memory_at_full_hd(game)
    for name in [*roots] * 3:
        drags[name].append(max(_inside("drag-hd", (1920, 1080), roots[name]).values()))
    for what, figures, unit, most in (
        ("Launch to the menu", launches, "ms", 1.1),
        ("Memory in a game at 1920×1080", memory, "MiB", 1.1),
        (
            "A frame while dragging or swinging",
            {n: statistics.median(ms) for n, ms in drags.items()},
            "ms",
            1.2,
        ),
    ):
        ratio = figures["ours"] / figures["theirs"]
        figure = f"{ratio:.2f} times ({figures['ours']:.1f} {unit} against {figures['theirs']:.1f})"
        yield what, figure, f"{most} times", ratio <= most
    unit_ms = statistics.median(drags["theirs"])
    for what, part in (("in play", "hitches"), ("as a screen opens, or celebrates", "screens")):
        runs = [_inside(part, (1920, 1080)) for _ in range(3)]
        ms, name = max((statistics.median(run[name] for run in runs), name) for name in runs[0])
        figure = f"{ms / unit_ms:.1f} times ({ms:.1f} ms, {name})"
        yield (
            f"The longest frame {what}, against the other's drag frame",
            figure,
            "5 times",
            ms <= 5 * unit_ms,
        )


def launch(home: Path) -> Iterator[Row]:
    commands = {"bare": bench_process.BARE_WINDOW, "game": GAME}
    packaged = next((path for path in ROOT.glob("dist/*/dots-and-elevens") if path.is_file()), None)
    if KPAT and packaged:
        commands |= {"packaged": [str(packaged)], "kpat": [KPAT]}
    with display((1920, 1080), private=True):
        seconds = bench_process.launches(commands)
    for ours, peer, name, most in (
        ("game", "bare", "a bare pygame-ce window", 1.2),
        ("packaged", "kpat", "KPatience", 1),
    ):
        if ours in seconds:
            ratio = seconds[ours] / seconds[peer]
            figure = f"{ratio:.2f} times ({seconds[ours] * 1000:.0f} ms against {seconds[peer] * 1000:.0f})"
            what = f"Launch to the menu, {'from source' if ours == 'game' else ours}, against {name}"
            yield what, figure, f"{most} times", ratio <= most


def frames(home: Path) -> Iterator[Row]:
    for name, (width, height), most in (("drag-hd", (1920, 1080), 4), ("drag-4k", (3840, 2160), 12)):
        ms = _inside(name, (width, height))
        what, worst, ratio = f"{width}×{height}", max(ms.values()), ms["fifty"] / ms["one"]
        yield (
            f"A frame while dragging and turning, {what}, 95th percentile",
            f"{worst:.1f} ms",
            f"{most} ms",
            worst <= most,
        )
        yield (
            f"That frame over 50 cards against one, {what}",
            f"{ratio:.2f} times",
            "1.25 times",
            ratio <= 1.25,
        )


def hitches(home: Path) -> Iterator[Row]:
    for name, ms in _inside("hitches", (1920, 1080)).items():
        what = "the view zooms on 50 cards" if name == "zoom" else f"hard bots, hints and saves run in {name}"
        yield f"The longest frame while {what}", f"{ms:.0f} ms", "33 ms", ms <= 33


def rest(home: Path) -> Iterator[Row]:
    (home / "game.json").write_bytes(encode(heap_record(30, [6, 6, 6], ["human", "hard", "hard"])))
    with display((1920, 1080), private=True):
        with bench_process.running([*GAME, "open", str(home / "game.json")]) as (game, _seconds):
            ours, idle = bench_process.memory_at_full_hd(game), bench_process.cpu_share(game)
            bench_process.window(game, "windowunmap")
            time.sleep(1)
            hidden = bench_process.cpu_share(game)
        yield "Idle at a table", f"{idle:.2f}% of a core", "0.3%", idle <= 0.3
        yield "Minimised", f"{hidden:.2f}% of a core", "0.3%", hidden <= 0.3
        if KPAT:
            with bench_process.running([KPAT, "--gametype", "klondike"]) as (peer, _seconds):
                theirs = bench_process.memory_at_full_hd(peer)
            yield (
                "Memory in a game at 1920×1080",
                f"{ours:.0f} MiB",
                f"half of KPatience's {theirs:.0f} MiB",
                ours < theirs / 2,
            )


def growth(home: Path) -> Iterator[Row]:
    held = list(_inside("growth", (1920, 1080)).values())
    early, late = max(held[:5]), max(held[5:])
    figure = f"at most {early:.0f} MiB in the first half, {late:.0f} in the second"
    yield "Memory over 100 games and 200 resizes", figure, "no growth", late <= early * 1.02


def loading(home: Path) -> Iterator[Row]:
    times: dict[int, list[float]] = {1: [], 10: []}
    for scale in times:  # the usual game: 54 cards, 20 laid and 10 drawn
        raw = heap_record(20 * scale, [3 * scale] * 2, ["human"] * 2, 10 * scale, 18 * scale)
        (home / f"{scale}.json").write_bytes(encode(raw))
    for scale in [*times] * 15:
        began = time.perf_counter()
        record.load(home / f"{scale}.json")
        times[scale].append((time.perf_counter() - began) * 1000)
    usual, large = map(statistics.median, times.values())
    figure = f"{large / usual:.1f} times ({large:.0f} ms against {usual:.1f})"
    yield "Loading ten times the usual cards and moves", figure, "15 times", large <= 15 * usual


def search(home: Path) -> Iterator[Row]:
    ms = bench_search.measure()
    yield (
        "All placements of 6 cards on a table of 40, median",
        f"{ms:.1f} ms",
        "10 ms",
        ms <= bench_search.TARGET_MS,
    )


def scaling(home: Path) -> Iterator[Row]:
    most = bench_search.TARGET_GROWTH
    for kind in bench_search.KINDS:
        seconds, size = bench_search.growth(kind)
        figure = f"{seconds:.1f} times the time, {size:.1f} times the memory"
        yield f"Answers for ten times the cards: {kind}", figure, f"{most} times", seconds <= most


PARTS: dict[str, Callable[[Path], Iterator[Row]]] = {
    part.__name__: part for part in (launch, frames, hitches, rest, growth, loading, search, scaling)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--beside", type=Path, metavar="DIR", help="compare with another checkout instead")
    args = parser.parse_args()
    parts = {"beside": partial(beside, args.beside.resolve())} if args.beside else PARTS
    chosen = args.parts or list(parts)
    if unknown := set(chosen) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if missing := [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]:
        parser.error(f"install {' and '.join(missing)} first")
    print("| What | Measured | Target, at most | Met |\n|---|---|---|---|")
    for name in chosen:
        bus = bench_process.session_bus() if KPAT else contextlib.nullcontext()
        with tempfile.TemporaryDirectory() as home, bus:
            folders = dict.fromkeys(("DOTS_AND_ELEVENS_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), home)
            os.environ.update(folders, SDL_AUDIODRIVER="dummy", SDL_VIDEODRIVER="x11", QT_QPA_PLATFORM="xcb")
            os.environ.update(PYTHONDONTWRITEBYTECODE="")  # as a player runs it
            for what, figure, target, met in parts[name](Path(home)):
                print(f"| {what} | {figure} | {target} | {'yes' if met else '**no**'} |", flush=True)


if __name__ == "__main__":
    main()
