"""The system's events, made plain: layout units, commands, bursts of clicks and a gesture's loss."""

import math
from enum import Enum, auto
from typing import NamedTuple

import pygame

from game.ui import commands
from game.ui.commands import Command, Held

DRAG_PIXELS = 4

_LEFT_BUTTON, _RIGHT_BUTTON = 1, 3
_BURST_SECONDS = 0.56  # the systems' half second, and the time that an event may wait to be read
_DOUBLE_CLICK_PIXELS = 14
_BURST_PIXELS = 36  # a finger's wobble
_LOST = (pygame.WINDOWFOCUSLOST, pygame.WINDOWSIZECHANGED, pygame.WINDOWMINIMIZED)


class Kind(Enum):
    DOWN = auto()  # of the main button, or of a finger
    UP = auto()
    MOVE = auto()
    CANCEL = auto()  # the gesture in progress is lost
    WHEEL = auto()
    KEY = auto()  # or the second button
    TEXT = auto()


POINTER = (Kind.DOWN, Kind.UP, Kind.MOVE)


class Input(NamedTuple):
    kind: Kind
    at: complex = 0j
    command: Command | None = None
    direction: complex = 0j  # of a step or a pan
    amount: int = 0  # wheel notches, upward
    text: str = ""  # what was typed; for a key, its Latin letter or its sign
    shift: bool = False
    repeat: bool = False  # the key is being held
    double: bool = False  # the second press of a double click
    burst: bool = False  # a press that follows hard on the last one, in its place or on its key

    @property
    def step(self) -> complex:
        """The direction of an arrow key, or 0."""
        return self.direction if self.command is Command.STEP else 0j


class Reader:
    def __init__(self) -> None:
        self.pointer = complex(-99, -99)
        self.unit = 1.0  # layout units to a window's pixel
        self.bounds = pygame.FRect()
        self._left_down = False
        self._held: set[int] = set()
        self._first_click = (-math.inf, 0j)  # when and where a double click may have begun
        self._last_button = (-math.inf, 0j)  # when and where the button last went down or up
        self._last_key = (-math.inf, 0)

    def read(self, event: pygame.Event, now: float) -> Input | None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            if getattr(event, "button", 0) > _RIGHT_BUTTON:  # the wheel comes as a button too
                return None
            self.pointer = complex(*event.pos) * self.unit
            return self._pointer(event, now)
        if event.type == pygame.MOUSEWHEEL:
            return self._wheel(event)
        if event.type == pygame.KEYDOWN:
            return self._key(event, now)
        if event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.TEXTINPUT:
            return Input(Kind.TEXT, text=event.text)
        elif event.type in _LOST:
            self._held.clear()
            self._left_down = False
            return Input(Kind.CANCEL, self.pointer)
        return None

    def _wheel(self, event: pygame.Event) -> Input | None:
        """SDL adds a trackpad's small steps up into whole notches, and pygame drops the events in between."""
        shift = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        # With Shift, macOS turns the wheel sideways, and SDL its sign. Without, sideways is a finger's drift.
        amount = event.y or -event.x * shift
        return (
            Input(Kind.WHEEL, self.pointer, amount=max(-10, min(10, amount)), shift=shift) if amount else None
        )

    def _key(self, event: pygame.Event, now: float) -> Input:
        repeat, key, command = event.key in self._held, commands.key_of(event), commands.command_of(event)
        self._held.add(event.key)
        (when, last), self._last_key = self._last_key, (now, key)
        return Input(
            Kind.KEY,
            self.pointer,
            command if not repeat or command in commands.REPEATING else None,
            commands.ARROWS.get(key, 0j),
            text=commands.sign_of(event),
            shift=Held.SHIFT in commands.held(event.mod),
            repeat=repeat,
            burst=key == last and now - when < _BURST_SECONDS,
        )

    def _follows(self, earlier: tuple[float, complex], now: float, pixels: float) -> bool:
        return now - earlier[0] < _BURST_SECONDS and abs(self.pointer - earlier[1]) < pixels * self.unit

    def _pointer(self, event: pygame.Event, now: float) -> Input | None:
        at = self.pointer
        if event.type == pygame.MOUSEMOTION:
            if self._left_down and not event.buttons[0]:  # it was released where we could not see
                self._left_down = False
                return Input(Kind.CANCEL, at)
            return Input(Kind.MOVE, at)
        down = event.type == pygame.MOUSEBUTTONDOWN
        if event.button != _LEFT_BUTTON:
            return (
                Input(Kind.KEY, at, Command.QUARTER_TURN) if down and event.button == _RIGHT_BUTTON else None
            )
        burst = self._follows(self._last_button, now, _BURST_PIXELS)
        self._left_down, self._last_button = down, (now, at)
        if not down:
            return Input(Kind.UP if self.bounds.collidepoint(at.real, at.imag) else Kind.CANCEL, at)
        double = burst and self._follows(self._first_click, now, _DOUBLE_CLICK_PIXELS)
        self._first_click = (-math.inf, 0j) if double else (now, at)
        return Input(Kind.DOWN, at, double=double, burst=burst)
