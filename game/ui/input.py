"""Turns pygame's events into `Input` values, with positions in layout units and keys as commands."""

import math
from enum import Enum, auto
from typing import NamedTuple

import pygame

from game.ui import commands
from game.ui.commands import Command, Modifier

DRAG_PIXELS = 4  # a press becomes a drag once the pointer has moved this far

_RAPID_SECONDS = 0.56  # the usual double-click time of 0.5 s, plus an event's wait in the queue
_DOUBLE_CLICK_PIXELS = 14
_RAPID_PIXELS = 36  # repeated taps of a finger land this far apart
_MAX_NOTCHES = 10  # in one event
_OFF_SCREEN = complex(-99, -99)
_CANCELLING_EVENTS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWSIZECHANGED, pygame.WINDOWMINIMIZED)


class Kind(Enum):
    DOWN = auto()  # of the main button, or of a finger
    UP = auto()
    MOVE = auto()
    CANCEL = auto()  # the gesture in progress ends with no effect
    WHEEL = auto()
    KEY = auto()  # a right click also comes as a key
    TEXT = auto()


POINTER = (Kind.DOWN, Kind.UP, Kind.MOVE)


class Input(NamedTuple):
    kind: Kind
    at: complex = 0j
    command: Command | None = None
    direction: complex = 0j  # of a step or a pan
    amount: int = 0  # wheel notches, upward
    text: str = ""  # what was typed; for a key, its Latin letter or its symbol
    composing: bool = False  # `text` is not typed yet: an input method is still making it
    caret: int = 0  # in such a text
    shift: bool = False
    repeat: bool = False  # the key is being held
    double: bool = False  # the second press of a double click
    rapid: bool = False  # a press soon after the last one, at the same place or on the same key

    @property
    def step(self) -> complex:
        """The direction of an arrow key, or 0."""
        return self.direction if self.command is Command.STEP else 0j


class _Click(NamedTuple):
    time: float
    at: complex


_NO_CLICK = _Click(-math.inf, 0j)


class Reader:
    """Converts events one by one, and remembers enough to detect repeats and double clicks."""

    def __init__(self) -> None:
        self.pointer = _OFF_SCREEN
        self.unit = 1.0  # layout units per pixel of the window
        self.bounds = pygame.FRect()
        self._left_down = False
        self._keys_down: set[int] = set()
        self._first_click = _NO_CLICK  # of a possible double click
        self._last_button = _NO_CLICK  # the last press or release
        self._last_key = 0
        self._last_key_time = -math.inf

    def read(self, event: pygame.Event, now: float) -> Input | None:
        """Return the input for an event, or None if scenes have no use for it. `now` is in seconds."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            if getattr(event, "button", 0) > pygame.BUTTON_RIGHT:  # the wheel comes as a button too
                return None
            self.pointer = complex(*event.pos) * self.unit
            return self._pointer(event, now)
        if event.type == pygame.MOUSEWHEEL:
            return self._wheel(event)
        if event.type == pygame.KEYDOWN:
            return self._key(event, now)
        if event.type == pygame.KEYUP:
            self._keys_down.discard(event.key)
        elif event.type == pygame.TEXTINPUT:
            return Input(Kind.TEXT, text=event.text)
        elif event.type == pygame.TEXTEDITING:
            # The caret goes after the part that is being converted. On Linux, -1 stands for "not known".
            caret = len(event.text) if event.start < 0 else event.start + max(0, event.length)
            return Input(Kind.TEXT, text=event.text, composing=True, caret=caret)
        elif event.type in _CANCELLING_EVENTS:
            self._keys_down.clear()
            self._left_down = False
            return Input(Kind.CANCEL, self.pointer)
        return None

    def _wheel(self, event: pygame.Event) -> Input | None:
        """Return whole notches only: SDL adds up a trackpad's small steps until they make one."""
        shift = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        amount = event.y
        # With Shift, macOS reports the wheel as sideways, and SDL reverses it. Otherwise sideways is ignored.
        if shift and not amount:
            amount = -event.x
        if not amount:
            return None
        return Input(
            Kind.WHEEL, self.pointer, amount=max(-_MAX_NOTCHES, min(_MAX_NOTCHES, amount)), shift=shift
        )

    def _key(self, event: pygame.Event, now: float) -> Input:
        key = commands.key_of(event)
        command = commands.command_of(event)
        repeat = event.key in self._keys_down
        rapid = key == self._last_key and now - self._last_key_time < _RAPID_SECONDS
        self._keys_down.add(event.key)
        self._last_key = key
        self._last_key_time = now
        return Input(
            Kind.KEY,
            self.pointer,
            command=command if not repeat or command in commands.REPEATING else None,
            direction=commands.ARROWS.get(key, 0j),
            text=commands.character_of(event),
            shift=Modifier.SHIFT in commands.modifiers_of(event.mod),
            repeat=repeat,
            rapid=rapid,
        )

    def _is_near(self, earlier: _Click, now: float, pixels: float) -> bool:
        """Return whether an earlier click was recent, and within `pixels` of the pointer."""
        return now - earlier.time < _RAPID_SECONDS and abs(self.pointer - earlier.at) < pixels * self.unit

    def _pointer(self, event: pygame.Event, now: float) -> Input | None:
        at = self.pointer
        if event.type == pygame.MOUSEMOTION:
            if self._left_down and not event.buttons[0]:  # the release was never reported
                self._left_down = False
                return Input(Kind.CANCEL, at)
            return Input(Kind.MOVE, at)
        down = event.type == pygame.MOUSEBUTTONDOWN
        if down and event.button == pygame.BUTTON_RIGHT:
            return Input(Kind.KEY, at, command=Command.QUARTER_TURN)
        if event.button != pygame.BUTTON_LEFT:
            return None
        rapid = self._is_near(self._last_button, now, _RAPID_PIXELS)
        self._left_down = down
        self._last_button = _Click(now, at)
        if not down:
            return Input(Kind.UP if self.bounds.collidepoint(at.real, at.imag) else Kind.CANCEL, at)
        double = rapid and self._is_near(self._first_click, now, _DOUBLE_CLICK_PIXELS)
        self._first_click = _NO_CLICK if double else _Click(now, at)
        return Input(Kind.DOWN, at, double=double, rapid=rapid)
