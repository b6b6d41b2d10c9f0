"""The game's fonts, which take the letters that they lack from fallback fonts.

The main thread and the painting job both draw text. FreeType lets only one thread at a time open or close a
font, or use any one font, and SDL_ttf does not see to that. So each pygame `Font` is used under `_LOCK`, and
is held only by this module's caches, which close it while they open another.
"""

import contextlib
import io
import re
import threading
from collections.abc import Callable
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import TYPE_CHECKING, ParamSpec, TypeVar

import pygame
from pygame import Surface
from pygame.font import Font

from game.core.assets import ASSETS

if TYPE_CHECKING:
    from game.ui.painting.runs import Run

P = ParamSpec("P")
T = TypeVar("T")

BODY = "Nunito-Bold.ttf"
TITLE = "Fredoka-SemiBold.ttf"
FALLBACK = "DejaVuSans-Bold.ttf"

# Matches a character that may need a fallback font. BODY and TITLE both have all the others.
NEEDS_FALLBACK = re.compile("[^\n -~\xa0-\xac\xae-\xffŒœ–—‘’‚“”„…]")

_CACHED_LAYOUTS = 256  # lines, for each font
_TOP_OF_GLYPH = 3  # the index of max_y in what `Font.metrics` gives
_LOCK = threading.RLock()


def _locked(function: Callable[P, T]) -> Callable[P, T]:
    """Hold `_LOCK` until `function` has returned, and so let go of the fonts in its variables."""

    @wraps(function)
    def call(*arguments: P.args, **named: P.kwargs) -> T:
        with _LOCK:
            return function(*arguments, **named)

    return call


@cache
def _font_bytes(name: str) -> bytes:
    return (ASSETS / "fonts" / name).read_bytes()


@cache
def _path(name: str) -> str:
    return str(ASSETS / "fonts" / name)


def font_for(name: str, text: str) -> str:
    """Return the font for all of `text`: `name`, or BODY if only that has one of its words.

    TITLE and BODY are so alike that mixing them, as for a Vietnamese name in a title, looks like a fault.
    """
    if name == BODY or not NEEDS_FALLBACK.search(text):
        return name
    from game.ui.painting.runs import needs_font

    return BODY if needs_font(text, _path(BODY), rather_than=_path(name)) else name


@cache
def _bundled_paths() -> set[str]:
    return set(map(_path, (BODY, TITLE, FALLBACK)))


def _open(size: int, file: str, script: str, right_to_left: bool) -> Font:
    try:
        font = Font(io.BytesIO(_font_bytes(Path(file).name)) if file in _bundled_paths() else file, size)
    except (OSError, pygame.error):  # a damaged file, or one that has just been removed
        font = Font(io.BytesIO(_font_bytes(BODY)), size)
    with contextlib.suppress(pygame.error):  # an SDL_ttf without HarfBuzz
        if script:
            font.set_script(script)
        if right_to_left:
            font.set_direction(pygame.DIRECTION_RTL)
    return font


_bundled_font = lru_cache(maxsize=64)(_open)
_system_font = lru_cache(maxsize=6)(_open)  # a Chinese font takes megabytes at each size


class FallbackFont:
    """Measures and draws one line in any script. Any thread may use it."""

    def __init__(self, name: str, size: int) -> None:
        self._name = name
        self._size = size
        self._layout_cache: dict[str, list[tuple[Run, int]]] = {}

    def _own_font(self) -> Font:
        return _bundled_font(self._size, _path(self._name), "", False)

    def _font(self, run: "Run") -> Font:
        cached_font = _bundled_font if run.file in _bundled_paths() else _system_font
        return cached_font(self._size, run.file, run.script, run.right_to_left)

    def _layout(self, line: str) -> "list[tuple[Run, int]]":
        """Return a line's runs from left to right, each with its width in pixels."""
        if line not in self._layout_cache:
            from game.ui.painting.runs import runs

            if len(self._layout_cache) > _CACHED_LAYOUTS:
                self._layout_cache.clear()
            files = tuple(map(_path, (font_for(self._name, line), BODY, FALLBACK)))
            self._layout_cache[line] = [(run, self._font(run).size(run.text)[0]) for run in runs(line, files)]
        return self._layout_cache[line]

    @_locked
    def get_height(self) -> int:
        return self._own_font().get_height()

    @_locked
    def size(self, text: str) -> tuple[int, int]:
        if text.isascii() or not NEEDS_FALLBACK.search(text):
            return self._own_font().size(text)
        return sum(width for _, width in self._layout(text)), self.get_height()

    @_locked
    def render(self, text: str, antialias: bool, color: str) -> Surface:
        """Draw a line. Letters taller or deeper than the font add equal margins above and below it."""
        own = self._own_font()
        if text.isascii() or not NEEDS_FALLBACK.search(text):
            return own.render(text, antialias, color)
        strips = []
        left = margin = 0
        for run, width in self._layout(text):
            if width:
                font = self._font(run)
                strip = font.render(run.text, antialias, color)
                tallest = max((box[_TOP_OF_GLYPH] for box in font.metrics(run.text) if box), default=0)
                # SDL_ttf adds rows above a strip whose letters rise past the ascent.
                grown = min(max(0, tallest - font.get_ascent()), max(0, strip.height - font.get_height()))
                top = own.get_ascent() - font.get_ascent() - grown
                ink = strip.get_bounding_rect()
                if ink:
                    margin = max(margin, -top - ink.top, top + ink.bottom - own.get_height())
                strips.append((strip, left, top))
                left += width
        picture = Surface((max(1, left), own.get_height() + 2 * margin), pygame.SRCALPHA)
        picture.blits([(strip, (x, y + margin)) for strip, x, y in strips])
        return picture

    @_locked
    def caret(self, line: str, index: int) -> int:
        """Return the caret's distance from the left in pixels, when it is after `index` characters."""
        if not NEEDS_FALLBACK.search(line):
            return self._own_font().size(line[:index])[0]
        left = 0
        for run, width in self._layout(line):
            count = index - run.start
            if 0 < count <= len(run.text) or index == run.start == 0:
                # A joiner keeps the last Arabic letter in the shape that it has within the word.
                joiner = "\u200d" if run.script == "Arab" and 0 < count < len(run.text) else ""
                along = min(width, self._font(run).size(run.text[:count] + joiner)[0])
                return left + (width - along if run.right_to_left else along)
            left += width
        return left
