"""The benchmark's measurements from inside a running game. Each needs a display and a data folder."""

import cmath
import gc
import json
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any, cast

import psutil
import pygame
from driving.wheel_events import push_wheel

from bench.records import heap_record
from game.core.rules import Player, Setup
from game.dots.geometry import pinning
from game.match import record
from game.match.match import Match
from game.match.registry import GAMES
from game.scenes.app import App
from game.scenes.dots.board import DotsBoard
from game.scenes.menu.menu import Menu
from game.scenes.menu.navigator import Navigator
from game.scenes.table.scene import TableScene
from game.storage.people.roster import Profile
from game.ui.rects import centre
from game.ui.system import memory

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
FRAMES = 600
PEOPLE = ["human", "easy", "easy"]


class Bench(App):
    """The game, with a stopwatch on its frames and a hand on its mouse."""

    def __init__(self, size: tuple[int, int]) -> None:
        super().__init__(time.perf_counter)
        self.presenting = 0.0
        self._held = False
        self.window.position, self.window.size = (0, 0), size
        self.navigation = navigator = Navigator(self)
        self.push(Menu(self, navigator))
        self.frames(0.5)
        self.finish_opening()
        self.frames(1.5)

    @property
    def table(self) -> TableScene:
        return next(scene for scene in self.scenes if isinstance(scene, TableScene))

    def flip(self) -> None:
        began = time.perf_counter()
        super().flip()
        self.presenting = time.perf_counter() - began

    def frame(self) -> tuple[float, float]:
        """One turn of the loop, in ms: our own work, and that with the handing over to the display."""
        self.presenting, began = 0.0, time.perf_counter()
        self.step()
        whole = time.perf_counter() - began
        time.sleep(min(0.016, self.wait_time()))
        return (whole - self.presenting) * 1000, whole * 1000

    def frames(self, seconds: float) -> list[float]:
        end, times = time.monotonic() + seconds, []
        while time.monotonic() < end:
            times.append(self.frame()[1])
        return times

    def mouse(self, kind: int, at: complex) -> None:
        self._held = {pygame.MOUSEBUTTONDOWN: True, pygame.MOUSEBUTTONUP: False}.get(kind, self._held)
        pixel = at / self.reader.unit
        pygame.event.post(
            pygame.Event(kind, pos=(pixel.real, pixel.imag), button=1, buttons=(self._held, 0, 0))
        )

    def open(self, laid: int, kinds: list[str]) -> None:
        self.navigation.play(record.from_json(heap_record(laid, [6] * len(kinds), kinds)))
        self.frames(1.5)


def _pin(app: Bench) -> tuple[complex, complex]:
    """Pin the first card where it does not fit. Gives the pin, and another of its holes."""
    board = cast(DotsBoard, app.table.board)
    heap, face = board.view.game.table, board.view.hand[0].up
    marks = (m for m in heap.near(heap.cards[-1].centre, 8) if pinning.serves(heap, m, face.holes[0].letter))
    mark = next(m for m in marks if not pinning.settled(heap, face, pinning.Pin(0, m), 0, 10))
    pivot = board.tabletop.camera.to_screen(mark.at)
    hole = complex(*cast(Any, board.probe())["holes"][0][0]) * app.reader.unit
    for kind, at in (
        (pygame.MOUSEBUTTONDOWN, hole),
        (pygame.MOUSEMOTION, pivot),
        (pygame.MOUSEBUTTONUP, pivot),
    ):
        app.mouse(kind, at)
        app.frames(0.2)
    return pivot, board.tabletop.camera.to_screen(board.carrier.aim.hole(1))


def _carrying(app: Bench) -> Iterator[float]:
    """A figure of eight over the heap, with a notch of the wheel at every other frame; then a swing."""
    table = app.table
    middle = centre(table.context.layout.board)
    app.mouse(
        pygame.MOUSEBUTTONDOWN,
        centre(app.ui.controls[f"card:{table.session.match.state.hands[0][0].id}"].rect),
    )
    for i in range(FRAMES):
        app.mouse(
            pygame.MOUSEMOTION, middle + complex(110 * cmath.sin(i / 40).real, 80 * cmath.sin(i / 20).real)
        )
        if i % 2:
            push_wheel(-1)
        yield app.frame()[0]
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    app.mouse(pygame.MOUSEBUTTONUP, middle)
    app.frames(0.1)
    pivot, grip = _pin(app)
    app.mouse(pygame.MOUSEBUTTONDOWN, grip)
    for i in range(FRAMES // 3):
        app.mouse(pygame.MOUSEMOTION, pivot + (grip - pivot) * cmath.rect(1, i / 25))
        yield app.frame()[0]
    assert table.context.grip and table.context.grip.parked
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))


def drag(size: tuple[int, int]) -> dict[str, float]:
    """The 95th percentile of our own work in a frame, over one card and over fifty."""
    app, result = Bench(size), {}
    for name, laid in (("one", 0), ("fifty", 49)):
        app.open(laid, PEOPLE)
        result[name] = statistics.quantiles(_carrying(app), n=20)[-1]
    return result


def _busy(app: Bench, seconds: float, act: Callable[[], object], every: float) -> float:
    """The longest frame while the pointer moves over the hand, and `act` is called again and again."""
    longest, began, due = 0.0, time.monotonic(), 0.0
    while (elapsed := time.monotonic() - began) < seconds and app.scene is app.table:
        tray = app.table.context.layout.tray
        app.mouse(pygame.MOUSEMOTION, complex(tray.x + tray.w * (elapsed / 2 % 1), tray.centery))
        start = time.perf_counter()
        if elapsed >= due:
            due = elapsed + every
            act()
        longest = max(longest, (time.perf_counter() - start) * 1000 + app.frame()[1])
    return longest


def hitches() -> dict[str, float]:
    """The longest whole frame at 1920x1080 in real play: hints, their moves, saves, and hard bots."""
    app, result = Bench(FULL_HD), {}

    def play_a_hint() -> None:
        session = app.table.session
        if session.hints.whole:
            session.confirm_hint()
        else:
            session.ask_hint()

    app.open(30, ["human", "hard", "hard"])
    result["Dots"] = _busy(app, 15, play_a_hint, 0.3)
    app.start(Setup("elevens", (Player("A"), Player("B", "hard"), Player("C", "hard")), 1))
    app.frames(2)
    result["Elevens"] = _busy(app, 15, play_a_hint, 0.3)
    app.open(49, PEOPLE)
    notches = iter([3, 3, 3, -4, -4, -4, 2, 2, -2, 1] * 3)

    def zoom() -> None:
        app.mouse(pygame.MOUSEMOTION, centre(app.table.context.layout.board))
        push_wheel(next(notches))

    result["zoom"] = _busy(app, 8, zoom, 0.5)
    return result


def screens() -> dict[str, float]:
    """The longest whole frame at 1920x1080 in the second after each click that opens a screen."""
    app, result = Bench(FULL_HD), dict[str, float]()
    app.change("lessons_offered", tuple(GAMES))
    app.profiles.choose(Profile("p-bench", "A", "fox"))  # or the journey would ask who is playing

    def watch(seconds: float = 1.0) -> None:
        longest = max(app.frames(seconds))
        result[app.scene.id] = max(result.get(app.scene.id, 0), longest)

    def click(*names: str) -> None:
        for name in names:
            at = centre(app.ui.controls[name].rect)
            for kind, seconds in (
                (pygame.MOUSEMOTION, 0.05),
                (pygame.MOUSEBUTTONDOWN, 0.05),
                (pygame.MOUSEBUTTONUP, 1),
            ):
                app.mouse(kind, at)
                watch(seconds)

    for door in ("settings", "rules", "history", "open", "workshop", "journey"):
        if door in app.ui.controls:
            click(door, "back")
    click(
        "puzzles",
        "calendar",
        "back",
        "level-2",
        "pause",
        "leave",
        "back",
        "learn",
        "answer:2",
        "pause",
        "leave",
    )
    for game in GAMES:
        click(game, "start", "more", "log", "back")
        match = Match.new(Setup(game, (Player("A"), Player("B", "easy")), 1, {"deals": 1}))
        while not match.over:
            match.play(match.thinker("easy" if match.state.to_act else "hard")())
        last = match.step.move
        match.seek(match.cursor - 1)
        app.navigation.play(match)
        watch(0.2)
        if not match.over:
            app.table.session.play(last)
        watch(8)
        click("replay")
        app.to_menu()
        watch()
    return result


def growth() -> dict[str, float]:
    """MiB held after each tenth of 100 games and 200 resizes, back at 1920x1080 each time."""
    app, result = Bench(FULL_HD), {}
    app.change("speed", "none")
    for number in range(1, 101):
        app.start(Setup(("dots", "elevens")[number % 2], (Player("A", "easy"),) * 3, number, {"deals": 1}))
        for size in ((1000 + number * 137 % 900, 620 + number * 71 % 450), FULL_HD):
            app.window.size = size
            app.frames(0.05)
        match = app.table.session.match
        while not match.over:
            app.table.session.play(match.thinker("easy")())
            app.step()
        if number % 10 == 0:
            app.frames(0.5)
            gc.collect()
            memory.give_back()  # as the loop does when it comes to rest
            result[str(number)] = psutil.Process().memory_info().rss / 2**20
    return result


MEASUREMENTS: dict[str, Callable[[], Any]] = {
    "drag-hd": lambda: drag(FULL_HD),
    "drag-4k": lambda: drag(ULTRA_HD),
    "hitches": hitches,
    "screens": screens,
    "growth": growth,
}

if __name__ == "__main__":
    print(json.dumps(MEASUREMENTS[sys.argv[1]]()))
