"""Text that fits its box: wrapped, then made smaller, and only then cut."""

import re
import unicodedata
from functools import lru_cache

import pygame
from pygame import Surface
from pygame.font import Font

from game.ui.painting import fonts

BODY, TITLE = fonts.BODY, fonts.TITLE
LEADING = 1.22
SMALLEST = 0.72  # of the size asked for


@lru_cache(maxsize=48)
def font(name: str, size: int) -> fonts.Face:
    return fonts.Face(name, max(4, size))


def printable(text: str) -> str:
    """`text` with its accents composed, and spaces for the control characters that a font cannot draw."""
    if text.isascii() and text.isprintable():
        return text
    composed = unicodedata.normalize("NFC", text)
    kept = "\n\u00a0\u200c\u200d"  # the last two are part of the spelling in Persian and in Indic scripts
    shown = "".join(letter if letter.isprintable() or letter in kept else " " for letter in composed)
    return re.sub("(?<![\u0600-\u0dff])[\u200c\u200d]", " ", shown)


def _longest_start(text: str, face: Font, width: int, ending: str = "") -> int:
    low, high = 0, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if face.size(text[:middle] + ending)[0] <= width else (low, middle - 1)
    return low


def _wrap(text: str, face: Font, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        if face.size(paragraph)[0] <= width:
            lines.append(paragraph)
            continue
        line = ""
        for word in paragraph.split(" "):
            if line and face.size(f"{line} {word}")[0] > width:
                lines.append(line)
                line = word
            else:
                line = f"{line} {word}" if line else word
        lines.append(line)
    return lines


def _chop(line: str, face: Font, width: int) -> list[str]:
    """A word that is wider than the box, such as a path, over several lines."""
    parts = []
    while line:
        length = max(1, _longest_start(line, face, width))
        parts.append(line[:length])
        line = line[length:]
    return parts or [""]


@lru_cache(maxsize=1024)
def fit(text: str, name: str, size: int, width: int, height: int) -> tuple[tuple[str, ...], int, bool]:
    """The lines, the size at which they fit, and whether some of the text had to be left out."""
    text, smallest = printable(text), max(4, round(size * SMALLEST))
    name = fonts.suited(name, text)
    size, step = max(size, smallest), max(1, size // 14)
    while True:
        face, room = font(name, size), max(1, int(height / (size * LEADING)))
        lines = _wrap(text, face, width)
        if len(lines) <= room and all(face.size(line)[0] <= width for line in lines):
            return tuple(lines), size, False
        if size == smallest:
            break
        size = max(smallest, size - step)
    lines = [part for line in lines for part in _chop(line, face, width)]
    if len(lines) <= room:
        return tuple(lines), size, False
    rest = " ".join(lines[room - 1 :])
    return (*lines[: room - 1], rest[: _longest_start(rest, face, width, "…")].rstrip() + "…"), size, True


def render(lines: tuple[str, ...], name: str, size: int, colour: str, align: float) -> Surface:
    """Lines of text. `align` is 0 for the left, 0.5 for the middle and 1 for the right."""
    face, pitch = font(fonts.suited(name, " ".join(lines)), size), round(size * LEADING)
    strips = [face.render(line if face.size(line)[0] else " ", True, colour) for line in lines]
    if len(strips) == 1:
        return strips[0]
    width = max(strip.width for strip in strips)
    margins = [
        (strip.height - face.get_height()) // 2 if fonts.FOREIGN.search(line) else 0
        for line, strip in zip(lines, strips, strict=True)
    ]
    margin = max(margins)
    picture = Surface((width, face.get_height() + pitch * (len(lines) - 1) + 2 * margin), pygame.SRCALPHA)
    for number, strip in enumerate(strips):
        picture.blit(strip, ((width - strip.width) * align, number * pitch + margin - margins[number]))
    return picture
