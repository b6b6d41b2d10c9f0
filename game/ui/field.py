"""A line of text to type in. Letters come as the system composes them, so dead keys work."""

import contextlib
import unicodedata
from collections.abc import Callable

import pygame
from pygame import FRect

from game.core.palette import mix
from game.ui.commands import Command
from game.ui.controls import Control, Gui
from game.ui.input import Input, Kind
from game.ui.painting import text
from game.ui.painting.cache import cached


def _runs_backwards(value: str) -> bool:
    directions = set(map(unicodedata.bidirectional, value))
    return "L" not in directions and bool(directions & {"R", "AL"})


class Field:
    def __init__(
        self, name: str, value: str, limit: int, change: Callable[[str], object] = str, only: str = ""
    ) -> None:
        """`only` lists the letters allowed, if not all are. `change` hears of every edit."""
        self.name, self.value, self.limit, self.only = name, value, limit, only
        self._change = change
        self._caret = len(value)
        self._selected = True  # all of it, so that typing replaces it

    def _replace(self, start: int, end: int, typed: str = "") -> None:
        if self._selected:
            start, end = 0, len(self.value)
        typed = typed[: self.limit - len(self.value) + end - start]
        self.value = self.value[:start] + typed + self.value[end:]
        self._caret, self._selected = start + len(typed), False
        self._change(self.value)

    def _type(self, typed: str) -> None:
        joiner = (
            typed in ("\u200c", "\u200d") and self._caret and not self._selected
        )  # a key of its own in Persian
        letters = typed if joiner else text.printable(typed).replace("\n", " ")
        if letters := "".join(letter for letter in letters if not self.only or letter in self.only):
            self._replace(self._caret, self._caret, letters)

    def _keys(self, event: Input) -> bool:
        caret, end = self._caret, len(self.value)
        command, along = event.command, int(event.step.real)
        if along and _runs_backwards(self.value):
            along = -along
        if event.kind is Kind.TEXT:
            self._type(event.text)
        elif command is Command.SELECT_ALL:
            self._selected = True
        elif command is Command.PASTE:
            with contextlib.suppress(pygame.error, UnicodeError):
                self._type(pygame.scrap.get_text().strip())
        elif command is Command.ERASE:
            self._replace(max(0, caret - 1), caret)
        elif command is Command.DELETE:
            self._replace(caret, min(end, caret + 1))
        elif command in (Command.FIRST, Command.LAST):
            self._caret, self._selected = 0 if command is Command.FIRST else end, False
        elif along and 0 <= caret + along <= end:  # past an end, the focus moves on
            self._caret, self._selected = caret + along, False
        else:  # a key that types is no shortcut here
            return command is Command.PRESS or (bool(event.text) and event.text.isprintable())
        return True

    def draw(self, ui: Gui, rect: FRect, placeholder: str = "") -> None:
        theme, focused = ui.theme, ui.focused(self.name)
        if not focused:
            self._caret, self._selected = len(self.value), True
        size = ui.px(17 * ui.text_scale)
        face, room = text.font(text.BODY, size), rect.inflate(-20, -4)

        def offset(index: int) -> float:
            return face.caret(self.value, index) / ui.scale

        left = room.x - (max(0.0, offset(self._caret) + 2 - room.w) if focused else 0)

        def click(event: Input) -> None:
            if event.kind is Kind.DOWN and focused and not event.double:
                gaps = range(len(self.value) + 1)
                self._caret = min(gaps, key=lambda index: abs(left + offset(index) - event.at.real))
                self._selected = False

        ui.add(Control(self.name, self.value or placeholder, rect, pointer=click, keys=self._keys, radius=10))
        ui.box(rect, theme.white, 10, border=theme.accent if focused else theme.edge)
        if not focused or not self.value:
            ui.text(self.value or placeholder, room, 17, theme.ink if self.value else theme.soft, 0)
        if not focused:
            return
        with ui.clipped(room.inflate(4, 0)):
            if self._selected and self.value:
                selection = FRect(left, room.y + 4, face.size(self.value)[0] / ui.scale, room.h - 8)
                ui.box(selection, mix(theme.focus, theme.white, 0.6), 3)
            picture = cached(text.render, (self.value,), text.BODY, size, theme.ink, 0.0)
            ui.blit(picture, ui.px(left), ui.px(room.centery) - picture.height // 2)
            ui.box(FRect(left + offset(self._caret), room.y + 5, 2, room.h - 10), theme.ink, 0)
