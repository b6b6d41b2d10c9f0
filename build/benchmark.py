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
from typing import NamedTuple

from bench import process as bench_process
from bench import search as bench_search
from bench.records import heap_record
from driving.devices import display

from game.core.writing import encode
from game.match import record

ROOT = Path(__file__).resolve().parent.parent
GAME = [sys.executable, str(ROOT / "main.py")]
KPAT = shutil.which("kpat") or shutil.which("kpat", path="/usr/games")

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
FRAME_MS = 1000 / 60
RUNS = 3  # of each checkout, for `beside`


class Row(NamedTuple):
    what: str
    measured: str
    target: str
    met: bool


def _ratio_row(what: str, ours: float, theirs: float, unit: str, most: float) -> Row:
    measured = f"{ours / theirs:.2f} times ({ours:.1f} {unit} against {theirs:.1f})"
    return Row(what, measured, f"{most} times", ours <= most * theirs)


def _measure(arguments: list[str], screen: tuple[int, int], root: Path) -> dict[str, float]:
    """The figures that a script prints last, with the game and the benchmark of a checkout on its path."""
    with display(screen, private=True):  # it sets DISPLAY
        env = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (root, root / "build")))}
        command = [sys.executable, *arguments]
        done = subprocess.run(command, cwd=root / "build", env=env, stdout=subprocess.PIPE, check=True)
    figures: dict[str, float] = json.loads(done.stdout.splitlines()[-1])
    return figures


def _inside(name: str, screen: tuple[int, int], root: Path = ROOT) -> dict[str, float]:
    """A measurement from inside the game of a checkout, by that checkout's own script."""
    return _measure(["-m", "bench.frames", name], screen, root)


def _write_game(home: Path) -> Path:
    """A game of Dots with 30 cards on the table."""
    path = home / "game.json"
    path.write_bytes(encode(heap_record(30, [6, 6, 6], ["human", "hard", "hard"])))
    return path


def _worst_median(runs: list[dict[str, float]]) -> float:
    """The median over the runs, for the case in which it is highest."""
    return max(statistics.median(run[case] for run in runs) for case in runs[0])


def _swinging(other: Path) -> Iterator[Row]:
    """Both ways of swinging a card, against dragging it in the other checkout."""
    script = ["-P", str(ROOT / "build" / "bench" / "swing.py")]
    runs = [[_measure(script, FULL_HD, root) for root in (ROOT, other)] for _run in range(RUNS)]
    theirs = statistics.median(run[1]["dragged"] for run in runs)
    for how in ("dragged", "pointed"):
        ours = statistics.median(run[0][how] for run in runs)
        yield _ratio_row(f"A frame of a card that is {how} round its pin", ours, theirs, "ms", most=1.5)


def beside(other: Path, home: Path) -> Iterator[Row]:
    """This checkout against another, taking turns."""
    memory, game = [], _write_game(home)
    with display(FULL_HD, private=True):
        for root in (ROOT, other):
            with bench_process.running([sys.executable, str(root / "main.py"), "open", str(game)]) as started:
                memory.append(bench_process.memory_at_full_hd(started[0]))
    yield _ratio_row("Memory in a game at 1920×1080", memory[0], memory[1], "MiB", most=1.2)
    yield from _swinging(other)
    for what, part in (
        ("A frame while dragging or swinging", "drag-hd"),
        ("The longest frame in play", "hitches"),
        ("The longest frame as a screen opens, or celebrates", "screens"),
    ):
        ours, theirs = [], []
        for _run in range(RUNS):
            ours.append(_inside(part, FULL_HD))
            theirs.append(_inside(part, FULL_HD, other))
        yield _ratio_row(what, _worst_median(ours), _worst_median(theirs), "ms", most=1.5)


def launch(home: Path) -> Iterator[Row]:
    ours: dict[str, bench_process.Command] = {"from source": GAME}
    if packaged := next((path for path in ROOT.glob("dist/*/dots-and-elevens") if path.is_file()), None):
        ours["packaged"] = [str(packaged)]
    peers = {"bare": bench_process.BARE_WINDOW} | ({"kpat": [KPAT]} if KPAT else {})
    with display(FULL_HD, private=True):
        times = bench_process.launches({**ours, **peers})
    what = "Launch to the first frame, from source, against a bare pygame-ce window"
    yield _ratio_row(
        what, times["from source"].first_pixel * 1000, times["bare"].first_pixel * 1000, "ms", most=1.2
    )
    if KPAT:
        for name in ours:
            what = f"Launch to the complete menu, {name}, against KPatience"
            yield _ratio_row(
                what, times[name].complete * 1000, times["kpat"].first_pixel * 1000, "ms", most=0.7
            )


def frames(home: Path) -> Iterator[Row]:
    for name, (width, height) in (("drag-hd", FULL_HD), ("drag-4k", ULTRA_HD)):
        ms = _inside(name, (width, height))
        size, worst = f"{width}×{height}", max(ms.values())
        what = f"A frame while dragging or swinging, {size}, 95th percentile"
        yield Row(what, f"{worst:.1f} ms", f"{FRAME_MS:.1f} ms", worst <= FRAME_MS)
        yield _ratio_row(
            f"That frame over 50 cards against one, {size}", ms["fifty"], ms["one"], "ms", most=1.25
        )


def hitches(home: Path) -> Iterator[Row]:
    for name, ms in _inside("hitches", FULL_HD).items():
        what = (
            "the camera zooms on 50 cards" if name == "zoom" else f"hard bots, hints and saves run in {name}"
        )
        yield Row(f"The longest frame while {what}", f"{ms:.0f} ms", "33 ms", ms <= 33)


def rest(home: Path) -> Iterator[Row]:
    with display(FULL_HD, private=True):
        with bench_process.running([*GAME, "open", str(_write_game(home))]) as (game, _launch):
            ours, idle = bench_process.memory_at_full_hd(game), bench_process.cpu_share(game)
            bench_process.window(game, "windowunmap")
            time.sleep(1)
            hidden = bench_process.cpu_share(game)
        yield Row("Idle at a table", f"{idle:.2f}% of a core", "0.3%", idle <= 0.3)
        yield Row("Minimised", f"{hidden:.2f}% of a core", "0.3%", hidden <= 0.3)
        if KPAT:
            with bench_process.running([KPAT, "--gametype", "klondike"]) as (peer, _launch):
                theirs = bench_process.memory_at_full_hd(peer)
            yield Row(
                "Memory in a game at 1920×1080",
                f"{ours:.0f} MiB",
                f"half of KPatience's {theirs:.0f} MiB",
                ours < theirs / 2,
            )


def growth(home: Path) -> Iterator[Row]:
    held = list(_inside("growth", FULL_HD).values())
    early, late = max(held[:5]), max(held[5:])
    figure = f"at most {early:.0f} MiB in the first half, {late:.0f} in the second"
    yield Row("Memory over 100 games and 200 resizes", figure, "no growth", late <= early * 1.02)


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
    yield Row("Loading ten times the usual cards and moves", figure, "15 times", large <= 15 * usual)


def search(home: Path) -> Iterator[Row]:
    ms = bench_search.measure()
    yield Row(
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
        yield Row(f"Answers for ten times the cards: {kind}", figure, f"{most} times", seconds <= most)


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
