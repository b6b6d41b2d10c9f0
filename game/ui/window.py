"""The window, the stack of scenes and the loop that feeds them."""

import contextlib
import math
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from game.core.cancelling import right_of_way
from game.ui.commands import Command
from game.ui.controls import Control, Gui
from game.ui.input import POINTER, Input, Kind, Reader
from game.ui.system import memory, sdl
from game.ui.system.placing import PlacedWindow, Placing
from game.ui.theme import CONTRAST, Theme

APP_ID = "dots-and-elevens"

_FRAME = 1 / 60
_ALERT = 1 / 250  # between polls, just after the player did something
_IDLE = 1 / 30
_ASLEEP = 1 / 2  # once nothing has happened for a while; an event ends any wait from `_IDLE` up at once
_DROWSY = 2.0
_MINIMISED = 1 / 2


class Scene:
    overlay = False  # the scene below shows through
    scenic = True  # it stands before a landscape, and not on a quiet table

    @property
    def dims(self) -> bool:
        return self.overlay

    @property
    def id(self) -> str:
        """Its name in the probe."""
        return type(self).__name__

    def prepare(self, ui: Gui) -> None:
        """Bring all that the picture shows up to date: with the window's size, and with what has happened."""

    def draw(self, ui: Gui) -> None:
        """Describe the whole picture, and declare the controls. It changes nothing, and makes no sound."""

    def update(self) -> bool:
        """Do what time or background work has made due. True if the picture has changed."""
        return False

    @property
    def expectant(self) -> bool:
        """Whether `update` will soon have something to do, with no event to announce it."""
        return False

    def handle(self, event: Input) -> bool:
        """See an event before the controls do. True to keep it from them."""
        return False

    def escape(self) -> None:
        """Esc was pressed."""

    def cover(self) -> None:
        """Another scene opens above this one."""

    def uncover(self) -> None:
        """The scene above this one has closed."""

    def leave(self) -> None:
        """The scene is closed."""

    def probe(self) -> dict[str, object]:
        """What a program that drives the real window needs, beside the places of the controls."""
        return {}


def _prepare_sdl() -> None:
    for name in ("SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"):
        os.environ.setdefault(name, APP_ID)
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    pygame.display.init()
    pygame.font.init()
    if pygame.display.get_driver() == "x11":  # spares OpenGL's time and memory; Wayland cannot do without
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.key.set_repeat(350, 50)


class Window:
    def __init__(self, title: str, placing: Placing, clock: Callable[[], float]) -> None:
        memory.share_one_heap()
        _prepare_sdl()
        # A thinking bot hands the interpreter back this often, which keeps frames short. Windows waits in
        # whole milliseconds, and would spin on less.
        sys.setswitchinterval(0.001)
        self.placed = PlacedWindow(title, placing)
        self.window = self.placed.window
        self.clock = clock
        self.ui = Gui()
        self.ui.now = clock()
        self.reader = Reader()
        self.scenes: list[Scene] = []
        self.theme: Theme = CONTRAST
        self.large_text = False
        self.running = True
        self.minimised = False
        self.on_frame: Callable[[], None] = lambda: None
        self._stale = True  # the controls may not be where they were last drawn
        self._unshown = True
        self._cursor = pygame.SYSTEM_CURSOR_ARROW
        self._click_spent = self._burst_spent = False
        self._last_input = self._last_frame = 0.0
        self._focuses: list[str | None] = []

    @property
    def now(self) -> float:
        return self.ui.now

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.cover()
        self.scenes.append(scene)
        self._focuses.append(self.ui.focus)
        self._changed_scene(None)

    def pop(self) -> None:
        leaving = self.scenes.pop()
        self._changed_scene(self._focuses.pop())
        leaving.leave()
        if self.scenes:
            self.scene.uncover()
        self.running = self.running and bool(self.scenes)

    def _changed_scene(self, focus: str | None) -> None:
        self.ui.move_focus(focus)
        self.ui.pressed = None
        self.ui.opened_at = self.now if self._last_frame else -math.inf  # the very first frame has its words
        self._stale = True
        self.spend_click()

    def quit(self) -> None:
        self.running = False

    def spend_click(self) -> None:
        """If the last click turns out to be the first of a double click, the second does nothing."""
        self._click_spent = True

    def spend_burst(self) -> None:
        """However many presses follow hard on the last one, in its place or on its key, they do nothing."""
        self._burst_spent = True

    def file_dropped(self, path: Path) -> None:
        """A file was dropped on the window."""

    def shortcut(self, event: Input) -> None:
        """A key that neither the scene nor a control wanted."""
        if event.command is Command.FULL_SCREEN:
            self.placed.toggle_fullscreen()
        elif event.command is Command.BACK:
            self.scene.escape()

    def _lay_out(self) -> None:
        ui, surface = self.ui, self.window.get_surface()
        first = max((i for i, scene in enumerate(self.scenes) if not scene.overlay), default=0)
        ui.configure(surface.size, self.theme, self.large_text, self.scenes[first].scenic)
        self.reader.unit = surface.width / max(1, self.window.size[0]) / ui.scale
        self.reader.bounds = ui.rect
        ui.begin()
        for scene in self.scenes[first:]:
            if scene.dims:
                ui.dim()
            ui.live, ui.heading = scene is self.scene, ""
            scene.prepare(ui)
            scene.draw(ui)
        ui.finish()
        self._point(ui.controls.get(ui.hover or ""))
        self._stale, self._unshown = False, True

    def _point(self, under: Control | None) -> None:
        """The pointer is a hand over whatever can be clicked."""
        wanted = pygame.SYSTEM_CURSOR_HAND if under and under.action else pygame.SYSTEM_CURSOR_ARROW
        if wanted != self._cursor:
            self._cursor = wanted
            with contextlib.suppress(pygame.error):  # not every display has such cursors
                pygame.mouse.set_cursor(wanted)

    def _system_event(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.running = False
        elif event.type == pygame.DROPFILE:
            self.file_dropped(Path(event.file))
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.minimised = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
            self.minimised = False
        elif event.type == pygame.WINDOWLEAVE and not self.ui.pressed:
            self.ui.pointer = complex(-99, -99)
        if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED):
            self.ui.forget_window()
        if event.type in (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED):
            self.placed.moved(self.now)

    def _dispatch(self, event: Input) -> None:
        ui = self.ui
        if event.kind in POINTER:
            ui.pointer = event.at
        if event.kind is Kind.DOWN or (event.command and not event.repeat):
            self._burst_spent &= event.burst
            if self._burst_spent:
                return
        if event.kind is Kind.DOWN:
            spent, self._click_spent = self._click_spent, False
            if event.double and spent:
                return
            ui.keyboard = False
        if self._stale and event.kind in (Kind.DOWN, Kind.UP, Kind.KEY, Kind.TEXT):
            self._lay_out()
        if self.scene.handle(event):
            return
        if self._stale and event.kind is Kind.WHEEL:  # a slider goes on from where the last notch left it
            self._lay_out()
        if not ui.handle(event) and event.command:
            self.shortcut(event)

    def step(self) -> None:
        """Take the waiting events, and show a frame if anything has changed."""
        with right_of_way() if self.ui.patience < math.inf else contextlib.nullcontext():
            self._step()

    def _step(self) -> None:
        self.ui.now = self.clock()
        self.ui.start_clock()
        for raw in sdl.events():
            if not self.running:
                break
            self._system_event(raw)
            if self.running and (event := self.reader.read(raw, self.now)):
                self._dispatch(event)
            self._stale, self._last_input = True, self.now
        self.placed.settle(self.now)
        if not self.running or self.minimised:
            return
        self._stale |= self.scene.update()
        if self.running and (self._stale or self.now >= self.ui.wake):
            self._lay_out()
        if self._unshown:
            self._unshown, self._last_frame = False, self.now
            if self.ui.present(self.window.get_surface()):
                self.flip()
            self.on_frame()
            self.ui.painter.catch_up()
            self.ui.background.catch_up()

    def flip(self) -> None:
        self.window.flip()

    def rest(self) -> float:
        """How long the loop may sleep now."""
        now = self.clock()
        if self.minimised:
            return _MINIMISED
        if self.ui.behind:
            return 0.001
        if now - self._last_input < 0.5:  # follow the hand closely, at up to 120 frames a second
            return max(_ALERT, self._last_frame + _FRAME / 2 - now)
        asleep = now - self._last_frame > _DROWSY and not self.scene.expectant
        return max(
            0.001, min(_ASLEEP if asleep else _IDLE, max(self.ui.wake, self._last_frame + _FRAME) - now)
        )

    def run(self) -> None:
        asleep = False
        while self.running:
            self.step()
            seconds = self.rest() if self.running else 0
            if seconds >= _ASLEEP and not asleep:
                memory.give_back()
            asleep = seconds >= _ASLEEP
            if seconds < _IDLE or not sdl.wait_for_event(seconds):
                time.sleep(min(seconds, _MINIMISED if self.minimised else _IDLE))
