"""The window, the stack of scenes and the loop that feeds them."""

import contextlib
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from game.ui.commands import Command
from game.ui.controls import OUTSIDE, Control, Gui
from game.ui.field import FieldControl
from game.ui.input import POINTER, Input, Kind, Reader
from game.ui.painting.cache import PICTURES
from game.ui.system import memory, sdl
from game.ui.system.input_method import InputMethod
from game.ui.system.window_state import TrackedWindow, WindowState
from game.ui.theme import CONTRAST, Theme

APP_ID = "dots-and-elevens"

# How long the loop waits between two steps, in seconds. An event ends a wait of `_IDLE_WAIT` or more.
_MIN_WAIT = 0.001
_INPUT_WAIT = 1 / 250  # just after the player did something
_FRAME = 1 / 60
_IDLE_WAIT = 1 / 30
_SLEEP_WAIT = 1 / 2  # while the window is minimised, or nothing has changed for `_SLEEP_AFTER`

_RECENT_INPUT = 0.5  # seconds
_SLEEP_AFTER = 2.0

# After each call into SDL, a frame waits this long for a busy job to hand the interpreter back. Windows waits
# in whole milliseconds, and would spin on less.
_SWITCH_INTERVAL = 0.001 if sys.platform == "win32" else 0.0002


class Scene:
    """A screen. For each frame the window calls `update`, `prepare`, `draw` and `drawn`, in that order."""

    overlay = False  # the scene below shows through
    scenic = True  # its backdrop is a landscape, and not a quiet table

    @property
    def dims(self) -> bool:
        return self.overlay

    @property
    def id(self) -> str:
        """Its name in the probe."""
        return type(self).__name__

    def update(self) -> bool:
        """Do what time or background work has made due. True if the picture has changed."""
        return False

    @property
    def has_work_pending(self) -> bool:
        """Whether `update` will soon have something to do, with no event to announce it."""
        return False

    def prepare(self, ui: Gui) -> None:
        """Bring all that the picture shows up to date: with the window's size, and with what has happened."""

    def draw(self, ui: Gui) -> None:
        """Describe the whole picture to `ui`, and declare the controls. It changes nothing else."""

    def drawn(self, ui: Gui) -> None:
        """Remember what later frames need to know of the one that `ui` now holds."""

    def catch_up(self) -> bool:
        """A press is coming: finish what it would otherwise be too early for. True if anything changed."""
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
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows lists no candidates for a composition
    os.environ.setdefault("SDL_IME_SUPPORT_EXTENDED_TEXT", "1")  # or one is cut at ten Japanese letters
    pygame.display.init()
    pygame.font.init()
    if pygame.display.get_driver() == "x11":  # spares OpenGL's time and memory; Wayland cannot do without
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.key.set_repeat(350, 50)


class Window:
    """`run` is the main loop, and `step` is one pass of it."""

    def __init__(self, title: str, state: WindowState, clock: Callable[[], float]) -> None:
        memory.share_one_heap()
        _prepare_sdl()
        sys.setswitchinterval(_SWITCH_INTERVAL)
        self.tracked_window = TrackedWindow(title, state)
        self.window = self.tracked_window.window
        self.clock = clock
        self.ui = Gui()
        self.ui.now = clock()
        self.reader = Reader()
        self._input_method = InputMethod(self.window)
        self.scenes: list[Scene] = []
        self.theme: Theme = CONTRAST
        self.large_text = False
        self.running = True
        self.minimised = False
        self.on_frame: Callable[[], None] = lambda: None
        self._stale = True  # something has changed since the frame was described
        self._unshown = True  # the described frame is not on the screen yet
        self._cursor = pygame.SYSTEM_CURSOR_ARROW
        self._ignoring_double_click = False
        self._ignoring_repeats = False
        self._last_input = 0.0
        self._last_frame = 0.0
        self._focuses: list[str | None] = []  # to be restored as each scene closes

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
        self._stale = True
        self.ignore_double_click()

    def quit(self) -> None:
        self.running = False

    def ignore_double_click(self) -> None:
        """If the last click turns out to be the first of a double click, the second does nothing."""
        self._ignoring_double_click = True

    def ignore_repeats(self) -> None:
        """Ignore all presses that quickly follow the last one, in its place or on its key."""
        self._ignoring_repeats = True

    def file_dropped(self, path: Path) -> None:
        """A file was dropped on the window."""

    def shortcut(self, event: Input) -> None:
        """A key that neither the scene nor a control wanted."""
        if event.command is Command.FULL_SCREEN:
            self.tracked_window.toggle_fullscreen()
        elif event.command is Command.BACK:
            self.scene.escape()

    def _describe_frame(self) -> None:
        """Have the visible scenes describe their pictures and declare their controls."""
        ui, surface = self.ui, self.window.get_surface()
        bottom = max((i for i, scene in enumerate(self.scenes) if not scene.overlay), default=0)
        ui.configure(surface.size, self.theme, self.large_text)
        self.reader.unit = surface.width / max(1, self.window.size[0]) / ui.scale
        self.reader.bounds = ui.rect
        ui.begin()
        ui.backdrop(scenic=self.scenes[bottom].scenic)
        for scene in self.scenes[bottom:]:
            if scene.dims:
                ui.dim()
            ui.live = scene is self.scene
            ui.heading = ""
            scene.prepare(ui)
            scene.draw(ui)
            scene.drawn(ui)
        ui.finish()
        self._set_cursor(ui.controls.get(ui.hover or ""))
        self._input_method.place(self._focused_field())
        self._stale = False
        self._unshown = True

    def _focused_field(self) -> pygame.FRect | None:
        """Where the field that has the focus is, in the window's units."""
        control = self.ui.controls.get(self.ui.focus or "")
        if not isinstance(control, FieldControl):
            return None
        return pygame.FRect([length / self.reader.unit for length in control.rect])

    def _show_frame(self) -> None:
        """Put the described frame on the screen, and start on the pictures that it lacks."""
        if self.ui.present(self.window.get_surface()):
            self.flip()
        self._unshown = False
        self._last_frame = self.now
        self.on_frame()
        PICTURES.paint_requests()

    def _set_cursor(self, under: Control | None) -> None:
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
            self.ui.pointer = OUTSIDE
        if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED):
            self.ui.forget_window()
        if event.type in (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED):
            self.tracked_window.moved(self.now)

    def _is_slip(self, event: Input) -> bool:
        """Whether a press is one that `ignore_double_click` or `ignore_repeats` asked to drop."""
        if event.kind is Kind.DOWN or (event.command and not event.repeat):
            self._ignoring_repeats = self._ignoring_repeats and event.rapid
            if self._ignoring_repeats:
                return True
        if event.kind is Kind.DOWN:
            ignoring, self._ignoring_double_click = self._ignoring_double_click, False
            return ignoring and event.double
        return False

    def _dispatch(self, event: Input) -> None:
        """Offer an event to the top scene, then to the controls, and then to `shortcut`."""
        ui = self.ui
        if event.kind in POINTER:
            ui.pointer = event.at
        if self._is_slip(event):
            return
        if event.kind is Kind.DOWN:
            ui.keyboard = False
        if (event.kind is Kind.DOWN or event.command) and self.scene.catch_up():
            self._stale = True
        if self._stale and event.kind in (Kind.DOWN, Kind.UP, Kind.KEY, Kind.TEXT):
            self._describe_frame()  # the last event may have moved the controls
        if self.scene.handle(event):
            return
        if self._stale and event.kind is Kind.WHEEL:  # a slider goes on from where the last notch left it
            self._describe_frame()
        if not ui.handle(event) and event.command:
            self.shortcut(event)

    def _take_events(self) -> None:
        for raw in sdl.events():
            self._system_event(raw)
            for passed in self._input_method.filter(raw):
                if self.running and (event := self.reader.read(passed, self.now)):
                    self._dispatch(event)
            if not self.running:
                return
            self._stale = True
            self._last_input = self.now

    def step(self) -> None:
        """Take the waiting events, and show a frame if anything has changed."""
        self.ui.now = self.clock()
        if self.running:
            self._take_events()
        self.tracked_window.settle(self.now)
        if not self.running or self.minimised:
            return
        if self.scene.update():
            self._stale = True
        if self.running and (self._stale or self.now >= self.ui.wake):
            self._describe_frame()
        if self._unshown:
            self._show_frame()

    def flip(self) -> None:
        self.window.flip()

    def wait_time(self) -> float:
        """How many seconds the loop may wait before its next step."""
        now = self.clock()
        if self.minimised:
            return _SLEEP_WAIT
        if now - self._last_input < _RECENT_INPUT:  # follow the pointer at up to 120 frames a second
            return max(_INPUT_WAIT, self._last_frame + _FRAME / 2 - now)
        asleep = now - self._last_frame > _SLEEP_AFTER and not self.scene.has_work_pending
        next_frame = max(self.ui.wake, self._last_frame + _FRAME)
        return max(_MIN_WAIT, min(_SLEEP_WAIT if asleep else _IDLE_WAIT, next_frame - now))

    def run(self) -> None:
        """Step until the last scene closes, or `quit` is called."""
        was_asleep = False
        while self.running:
            self.step()
            seconds = self.wait_time() if self.running else 0
            asleep = seconds >= _SLEEP_WAIT
            if asleep and not was_asleep:
                memory.give_back()
            was_asleep = asleep
            if seconds < _IDLE_WAIT or not sdl.wait_for_event(seconds):
                time.sleep(min(seconds, _SLEEP_WAIT if self.minimised else _IDLE_WAIT))
