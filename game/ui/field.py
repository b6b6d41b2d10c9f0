"""A one-line text field. It takes text as the system composes it, so dead keys and input methods work."""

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

_JOINERS = ("\u200c", "\u200d")  # zero-width; a Persian keyboard has keys for them
_TEXT_SIZE = 17
_UNDERLINE_DROP = 0.7  # from the middle of the text to the line under a composition, in font sizes


def _is_right_to_left(value: str) -> bool:
    directions = set(map(unicodedata.bidirectional, value))
    return "L" not in directions and bool(directions & {"R", "AL"})


class FieldControl(Control):
    """A field's control, by which the window knows where text is being typed."""


class Field:
    def __init__(
        self, name: str, value: str, limit: int, change: Callable[[str], object] = str, only: str = ""
    ) -> None:
        """Hold up to `limit` characters, from `only` if it is given. `change` gets each new value."""
        self.name = name
        self.value = value
        self.limit = limit
        self.only = only
        self._on_change = change
        self._caret = len(value)
        self._selected = True  # all of it, so that typing replaces it
        self._composition = ""  # what an input method is making, which is not part of the value yet
        self._composition_caret = 0

    def _move_caret(self, index: int) -> None:
        self._caret = index
        self._selected = False

    def _replace(self, start: int, end: int, typed: str = "") -> None:
        """Replace that range with `typed`, or the whole text if it is selected."""
        if self._selected:
            start, end = 0, len(self.value)
        typed = typed[: self.limit - len(self.value) + end - start]
        self.value = self.value[:start] + typed + self.value[end:]
        self._move_caret(start + len(typed))
        self._on_change(self.value)

    def _type(self, typed: str) -> None:
        if self.only:  # an input method types wide digits
            typed = unicodedata.normalize("NFKC", typed)
        joiner = typed in _JOINERS and self._caret > 0 and not self._selected
        letters = typed if joiner else text.printable(typed).replace("\n", " ")
        if letters := "".join(letter for letter in letters if not self.only or letter in self.only):
            self._replace(self._caret, self._caret, letters)

    def _keys(self, event: Input) -> bool:
        caret = self._caret
        end = len(self.value)
        command = event.command
        step_x = int(event.step.real)
        if step_x and _is_right_to_left(self.value):
            step_x = -step_x
        if event.composing:
            self._composition = text.printable(event.text).replace("\n", " ")
            self._composition_caret = min(event.caret, len(self._composition))
        elif event.kind is Kind.TEXT:
            self._composition = ""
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
            self._move_caret(0 if command is Command.FIRST else end)
        elif step_x and 0 <= caret + step_x <= end:  # past an end, the focus moves on
            self._move_caret(caret + step_x)
        else:  # keep the keys that type, so that they do not act as shortcuts
            return command is Command.PRESS or (bool(event.text) and event.text.isprintable())
        return True

    def _shown(self) -> tuple[str, int]:
        """Return the value as it would be if the composition were typed, and where that begins in it."""
        if self._composition and self._selected:
            return self._composition, 0
        return self.value[: self._caret] + self._composition + self.value[self._caret :], self._caret

    def draw(self, ui: Gui, rect: FRect, placeholder: str = "") -> None:
        theme = ui.theme
        focused = ui.focused(self.name)
        if not focused:
            self._caret = len(self.value)
            self._selected = True
            self._composition = ""
        shown, start = self._shown()
        caret = start + self._composition_caret if self._composition else start
        size = ui.px(_TEXT_SIZE * ui.text_scale)
        font = text.font(text.BODY, size)
        room = rect.inflate(-20, -4)

        def offset(index: int) -> float:
            return font.caret(shown, index) / ui.scale

        scroll = max(0.0, offset(caret) + 2 - room.w) if focused else 0  # keeps the caret in view
        left = room.x - scroll

        def click(event: Input) -> None:
            if event.kind is Kind.DOWN and focused and not event.double:
                gaps = range(len(self.value) + 1)
                self._move_caret(min(gaps, key=lambda index: abs(left + offset(index) - event.at.real)))

        label = self.value or placeholder
        ui.add(FieldControl(self.name, label, rect, pointer=click, keys=self._keys, radius=10))
        ui.box(rect, theme.white, 10, border=theme.accent if focused else theme.edge)
        if not focused or not shown:
            ui.text(label, room, _TEXT_SIZE, theme.ink if self.value else theme.soft, 0)
        if not focused:
            return
        with ui.clipped(room.inflate(4, 0)):
            if self._composition:
                first, last = sorted((offset(start), offset(start + len(self._composition))))
                underline = room.centery + _UNDERLINE_DROP * size / ui.scale
                ui.box(FRect(left + first, underline, last - first, 2), theme.ink, 0)
            elif self._selected and self.value:
                selection = FRect(left, room.y + 4, font.size(self.value)[0] / ui.scale, room.h - 8)
                ui.box(selection, mix(theme.focus, theme.white, 0.6), 3)
            picture = cached(text.render, (shown,), text.BODY, size, theme.ink, 0.0)
            ui.blit(picture, ui.px(left), ui.px(room.centery) - picture.height // 2)
            ui.box(FRect(left + offset(caret), room.y + 5, 2, room.h - 10), theme.ink, 0)
