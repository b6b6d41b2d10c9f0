"""The system's events, made plain: layout units, double clicks, key repeats and a gesture's loss."""

from typing import NamedTuple

import pygame

LEFT_BUTTON, RIGHT_BUTTON = 1, 3
ARROWS = {pygame.K_LEFT: -1 + 0j, pygame.K_RIGHT: 1 + 0j, pygame.K_UP: -1j, pygame.K_DOWN: 1j}
DRAG_PIXELS = 4

_DOUBLE_CLICK_SECONDS = 0.35
_DOUBLE_CLICK_PIXELS = 6
_LOST = (pygame.WINDOWFOCUSLOST, pygame.WINDOWSIZECHANGED, pygame.WINDOWMINIMIZED)


class Input(NamedTuple):
    kind: str  # down, up, move, wheel, key, text, or cancel: the gesture in progress is lost
    at: complex = 0j
    button: int = 0
    double: bool = False
    amount: float = 0.0  # wheel notches, upward; a trackpad gives fractions
    key: int = 0  # what is printed on the key, so that a shortcut follows the keyboard's layout
    text: str = ""
    shift: bool = False
    command: bool = False  # Ctrl, or Cmd
    repeat: bool = False

    def pressed(self, *keys: int) -> bool:
        """Whether one of these keys has just gone down, without Ctrl."""
        return self.kind == "key" and self.key in keys and not self.repeat and not self.command


class Reader:
    def __init__(self) -> None:
        self.pointer = complex(-99, -99)
        self.unit = 1.0  # layout units to a window's pixel
        self.bounds = pygame.FRect()
        self._left_down = False
        self._held: set[int] = set()
        self._last_click = (-1.0, 0j)

    def read(self, event: pygame.Event, now: float) -> Input | None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.pointer = complex(*event.pos) * self.unit
            return self._pointer(event, now)
        if event.type == pygame.MOUSEWHEEL:
            amount = event.precise_y or event.precise_x  # with Shift, macOS turns the wheel sideways
            shift = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
            return Input("wheel", self.pointer, amount=max(-10, min(10, amount)), shift=shift)
        if event.type == pygame.KEYDOWN:
            return self._key(event)
        if event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.TEXTINPUT:
            return Input("text", text=event.text)
        elif event.type in _LOST:
            self._held.clear()
            self._left_down = False
            return Input("cancel", self.pointer)
        return None

    def _key(self, event: pygame.Event) -> Input:
        repeat = event.key in self._held
        self._held.add(event.key)
        # Windows reports AltGr, which types braces on an AZERTY keyboard, as Ctrl and Alt.
        command = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not event.mod & pygame.KMOD_ALT
        key = pygame.K_RETURN if event.key == pygame.K_KP_ENTER else event.key
        shift = bool(event.mod & pygame.KMOD_SHIFT)
        return Input(
            "key", self.pointer, key=key, text=event.unicode, shift=shift, command=command, repeat=repeat
        )

    def _pointer(self, event: pygame.Event, now: float) -> Input | None:
        at = self.pointer
        if event.type == pygame.MOUSEMOTION:
            if self._left_down and not event.buttons[0]:  # it was released where we could not see
                self._left_down = False
                return Input("cancel", at)
            return Input("move", at)
        if event.button > RIGHT_BUTTON:  # the wheel comes as a button too
            return None
        down = event.type == pygame.MOUSEBUTTONDOWN
        if event.button != LEFT_BUTTON:
            return Input("down" if down else "up", at, event.button)
        self._left_down = down
        if not down:
            return Input("up" if self.bounds.collidepoint(at.real, at.imag) else "cancel", at, LEFT_BUTTON)
        when, where = self._last_click
        double = now - when < _DOUBLE_CLICK_SECONDS and abs(at - where) < _DOUBLE_CLICK_PIXELS * self.unit
        self._last_click = (-1.0, 0j) if double else (now, at)
        return Input("down", at, LEFT_BUTTON, double)
