"""A font that borrows from others the letters that it lacks."""

import contextlib
import io
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Surface
from pygame.font import Font

from game.core.assets import ASSETS

if TYPE_CHECKING:
    from game.ui.painting.runs import Run

BODY, TITLE, SPARE = "Nunito-Bold.ttf", "Fredoka-SemiBold.ttf", "DejaVuSans-Bold.ttf"

# Both BODY and TITLE have every other character.
FOREIGN = re.compile("[^\n -~\xa0-\xac\xae-\xffŒœ–—‘’‚“”„…]")


@cache
def _font_file(name: str) -> bytes:
    return (ASSETS / "fonts" / name).read_bytes()


def _path(name: str) -> str:
    return str(ASSETS / "fonts" / name)


def suited(name: str, text: str) -> str:
    """A title with a Vietnamese or Cyrillic word is all in BODY: two such similar fonts look like a fault."""
    if name == BODY or not FOREIGN.search(text):
        return name
    from game.ui.painting.runs import only_in

    return BODY if only_in(text, _path(BODY), rather_than=_path(name)) else name


@cache
def _bundled() -> set[str]:
    return set(map(_path, (BODY, TITLE, SPARE)))


def _open(size: int, file: str, script: str, backwards: bool) -> Font:
    try:
        font = Font(io.BytesIO(_font_file(Path(file).name)) if file in _bundled() else file, size)
    except (OSError, pygame.error):  # a damaged file, or one that has just been removed
        font = Font(io.BytesIO(_font_file(BODY)), size)
    with contextlib.suppress(pygame.error):  # an SDL_ttf without HarfBuzz
        if script:
            font.set_script(script)
        if backwards:
            font.set_direction(pygame.DIRECTION_RTL)
    return font


_system_font = lru_cache(maxsize=6)(_open)  # a Chinese font takes megabytes at each size


class Face(Font):
    """`size` and `render` take one line in any script."""

    def __init__(self, name: str, size: int) -> None:
        super().__init__(io.BytesIO(_font_file(name)), size)
        self._name, self._size = name, size
        self._others: dict[tuple[str, str, bool], Font] = {}
        self._lines: dict[str, list[tuple[Run, int]]] = {}

    def _font(self, run: "Run") -> Font:
        key = run.file, run.script, run.backwards
        if run.file not in _bundled():
            return _system_font(self._size, *key)
        if key not in self._others:
            self._others[key] = _open(self._size, *key)
        return self._others[key]

    def _laid_out(self, line: str) -> "list[tuple[Run, int]]":
        """Its runs from the left, each with its width."""
        if line not in self._lines:
            from game.ui.painting.runs import runs

            if len(self._lines) > 256:
                self._lines.clear()
            files = tuple(map(_path, (suited(self._name, line), BODY, SPARE)))
            self._lines[line] = [(run, self._font(run).size(run.text)[0]) for run in runs(line, files)]
        return self._lines[line]

    def size(self, text: Any, /) -> tuple[int, int]:
        if text.isascii() or not FOREIGN.search(text):
            return super().size(text)
        return sum(width for _, width in self._laid_out(text)), self.get_height()

    def render(self, text: Any, antialias: bool, color: Any, *more: Any, **named: Any) -> Surface:
        """Letters that are too tall or deep add as much above as below, so the middle stays in its place."""
        if text.isascii() or not FOREIGN.search(text):
            return super().render(text, antialias, color, *more, **named)
        strips, left, margin = [], 0, 0
        for run, width in self._laid_out(text):
            if width:
                font = self._font(run)
                strip = font.render(run.text, antialias, color)
                tallest = max((box[3] for box in font.metrics(run.text) if box), default=0)
                grown = min(max(0, tallest - font.get_ascent()), max(0, strip.height - font.get_height()))
                top, ink = self.get_ascent() - font.get_ascent() - grown, strip.get_bounding_rect()
                if ink:
                    margin = max(margin, -top - ink.top, top + ink.bottom - self.get_height())
                strips.append((strip, left, top))
                left += width
        picture = Surface((max(1, left), self.get_height() + 2 * margin), pygame.SRCALPHA)
        picture.blits([(strip, (x, y + margin)) for strip, x, y in strips])
        return picture

    def caret(self, line: str, index: int) -> int:
        """How far from the left the caret stands, once that many characters are typed."""
        if not FOREIGN.search(line):
            return super().size(line[:index])[0]
        left = 0
        for run, width in self._laid_out(line):
            count = index - run.start
            if 0 < count <= len(run.text) or index == run.start == 0:
                joined = "\u200d" if run.script == "Arab" and 0 < count < len(run.text) else ""
                along = min(width, self._font(run).size(run.text[:count] + joined)[0])
                return left + (width - along if run.backwards else along)
            left += width
        return left
