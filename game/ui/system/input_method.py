"""The system's input method, with which Chinese, Japanese and Korean are typed, and accents on a Mac.

It makes a text out of several keys. Until that is typed it is a *composition*, which a field shows.
"""

from collections.abc import Iterator

import pygame
from pygame import FRect, Rect

from game.ui.system import sdl

_INTERRUPTIONS = (pygame.MOUSEBUTTONDOWN, pygame.WINDOWFOCUSLOST)


class InputMethod:
    """Lets the input method work in a field alone, and keeps the keys that it uses from the game.

    SDL's text input stays on elsewhere too, since without it pygame does not know that a key types "?".
    """

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._field: FRect | None = None
        self._composition = ""
        self._typed_early = ""  # a composition that a click has typed, and that the system may type again
        self._held_key: int | None = None  # it was pressed during a composition

    def place(self, field: FRect | None) -> None:
        """Say where the focused field is, in the window's units, so that the candidates are listed by it."""
        self._field = field
        if field:  # each time, since macOS forgets the place whenever text input starts again
            scale = sdl.pixels_per_point(self._window)  # SDL passes it on to Windows unscaled
            pygame.key.set_text_input_rect(Rect([round(length * scale) for length in field]))
        elif self._composition:
            self._drop_composition()

    def filter(self, event: pygame.Event) -> Iterator[pygame.Event]:
        """Yield what the game should get for an event: nothing, itself, or a typed text and then itself."""
        if event.type in _INTERRUPTIONS and self._composition:  # in Korean, it is the name's last syllable
            self._typed_early = self._composition
            self._drop_composition()
            yield pygame.Event(pygame.TEXTINPUT, text=self._typed_early)
        if self._track(event):
            yield event

    def _track(self, event: pygame.Event) -> bool:
        """Follow the state of the composition, and return whether the game should get the event."""
        if event.type == pygame.KEYDOWN:  # macOS reports even the keys that the input method uses
            self._typed_early = ""
            self._held_key = event.key if self._composition or event.key == self._held_key else None
            return self._held_key is None
        if event.type == pygame.KEYUP and event.key == self._held_key:
            self._held_key = None
        elif event.type == pygame.TEXTINPUT:
            again = event.text == self._typed_early
            self._composition = self._typed_early = ""
            return not again
        elif event.type == pygame.TEXTEDITING:
            self._composition = event.text
            if event.text:
                self._typed_early = ""
                if not self._field:
                    self._drop_composition()
            return self._field is not None
        return True

    def _drop_composition(self) -> None:
        """Have the system forget the composition, and close its list of candidates."""
        self._composition = ""
        pygame.key.stop_text_input()
        pygame.key.start_text_input()
