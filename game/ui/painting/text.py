"""Fits text into a box: it is wrapped, then shrunk, and cut short only as a last resort."""

import re
import unicodedata
from functools import lru_cache

import pygame
from pygame import Surface

from game.ui.painting import fonts

BODY, TITLE = fonts.BODY, fonts.TITLE
LEADING = 1.22  # the height of a line, in font sizes

_MIN_SIZE = 4  # pixels
_SHRINK_DIVISOR = 14  # each try makes text smaller by its size divided by this
_MIN_SHRINK = 0.72  # the smallest share of the requested size


@lru_cache(maxsize=48)
def font(name: str, size: int) -> fonts.FallbackFont:
    return fonts.FallbackFont(name, max(_MIN_SIZE, size))


def printable(text: str) -> str:
    """Return `text` with its accents composed, and with spaces for characters that cannot be drawn."""
    if text.isascii() and text.isprintable():
        return text
    composed = unicodedata.normalize("NFC", text)
    kept = "\n\u00a0\u200c\u200d"  # the last two are part of the spelling in Persian and in Indic scripts
    shown = "".join(letter if letter.isprintable() or letter in kept else " " for letter in composed)
    return re.sub("(?<![\u0600-\u0dff])[\u200c\u200d]", " ", shown)


def _fitting_length(text: str, sized_font: fonts.FallbackFont, width: int, ending: str = "") -> int:
    """Return how many leading characters of `text` fit in `width` pixels, followed by `ending`."""
    low, high = 0, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        if sized_font.size(text[:middle] + ending)[0] <= width:
            low = middle
        else:
            high = middle - 1
    return low


def _wrap(text: str, sized_font: fonts.FallbackFont, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        if sized_font.size(paragraph)[0] <= width:
            lines.append(paragraph)
            continue
        line = ""
        for word in paragraph.split(" "):
            if line and sized_font.size(f"{line} {word}")[0] > width:
                lines.append(line)
                line = word
            else:
                line = f"{line} {word}" if line else word
        lines.append(line)
    return lines


def _break_word(line: str, sized_font: fonts.FallbackFont, width: int) -> list[str]:
    """Split a word that is wider than the box, such as a path, into several lines: at hyphens if it can."""
    parts = []
    while line:
        length = max(1, _fitting_length(line, sized_font, width))
        if length < len(line):
            length = line.rfind("-", 0, length) + 1 or length
        parts.append(line[:length])
        line = line[length:]
    return parts or [""]


@lru_cache(maxsize=1024)
def fit(text: str, name: str, size: int, width: int, height: int) -> tuple[tuple[str, ...], int, bool]:
    """Return the lines, the font size at which they fit, and whether the text was cut short.

    `name` is a font's name, and lengths are in pixels.
    """
    text = printable(text)
    min_size = max(_MIN_SIZE, round(size * _MIN_SHRINK))
    name = fonts.font_for(name, text)
    step = max(1, size // _SHRINK_DIVISOR)
    size = max(size, min_size)
    while True:
        sized_font = font(name, size)
        max_lines = max(1, int(height / (size * LEADING)))
        lines = _wrap(text, sized_font, width)
        if len(lines) <= max_lines and all(sized_font.size(line)[0] <= width for line in lines):
            return tuple(lines), size, False
        if size == min_size:
            break
        size = max(min_size, size - step)
    lines = [part for line in lines for part in _break_word(line, sized_font, width)]
    if len(lines) <= max_lines:
        return tuple(lines), size, False
    rest = " ".join(lines[max_lines - 1 :])
    last = rest[: _fitting_length(rest, sized_font, width, "…")].rstrip() + "…"
    return (*lines[: max_lines - 1], last), size, True


@lru_cache(maxsize=256)
def widest(lines: tuple[str, ...], name: str, size: int) -> int:
    """Return the width in pixels of the widest of these lines."""
    return max(font(name, size).size(line)[0] for line in lines)


def render(lines: tuple[str, ...], name: str, size: int, colour: str, align: float) -> Surface:
    """Return a picture of the lines. `align` is 0 for the left, 0.5 for the middle and 1 for the right."""
    sized_font = font(fonts.font_for(name, " ".join(lines)), size)
    line_height = round(size * LEADING)
    images = [sized_font.render(line if sized_font.size(line)[0] else " ", True, colour) for line in lines]
    if len(images) == 1:
        return images[0]
    width = max(image.width for image in images)
    # A fallback font can be taller than this one.
    margins = [
        (image.height - sized_font.get_height()) // 2 if fonts.NEEDS_FALLBACK.search(line) else 0
        for line, image in zip(lines, images, strict=True)
    ]
    margin = max(margins)
    picture = Surface(
        (width, sized_font.get_height() + line_height * (len(lines) - 1) + 2 * margin), pygame.SRCALPHA
    )
    for number, image in enumerate(images):
        picture.blit(image, ((width - image.width) * align, number * line_height + margin - margins[number]))
    return picture
