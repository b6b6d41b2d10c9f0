"""A line of text as it is printed: in the game's own fonts where a PDF can set it, and else as pictures."""

import io
import re
import unicodedata
from pathlib import Path

import pygame
from pygame import Surface

from game.core.assets import ASSETS
from game.core.palette import INK
from game.core.printing.paper import Letters, Picture
from game.ui.painting import fonts, text
from game.ui.painting.runs import runs

_VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f]")  # they only choose a style of the sign before them


def font_files(font: str = fonts.BODY) -> tuple[str, ...]:
    """Return the files that a PDF may carry for a line in that font, in the order in which they are tried."""
    return tuple(str(ASSETS / "fonts" / name) for name in (font, fonts.BODY, fonts.FALLBACK))


def one_line(words: str) -> str:
    return _VARIATION_SELECTORS.sub("", text.printable(words)).replace("\n", " ")


def to_png(surface: Surface) -> bytes:
    png = io.BytesIO()
    pygame.image.save(surface, png, "png")
    return png.getvalue()


def _picture(words: str, pixels: int, colour: str) -> Picture:
    font = text.font(fonts.BODY, pixels)
    surface = font.render(words, True, colour)
    margin = (surface.height - font.get_height()) / 2
    baseline = font.render("H", True, colour).get_bounding_rect().bottom
    depth = surface.height - margin - baseline
    return Picture(to_png(surface), *(length / pixels for length in (*surface.size, depth)))


def printed(words: str, pixels: int, font: str = fonts.BODY, colour: str = INK) -> list[Letters | Picture]:
    """Return a line's parts from left to right. A picture has that many `pixels` to the em.

    Joined letters, loose accents and letters from the system's fonts are drawn as on the screen.
    """
    line = one_line(words)
    files = font_files(fonts.font_for(font, line))
    return [
        _picture(run.text, pixels, colour)
        if run.script or any(map(unicodedata.combining, run.text)) or run.file not in files
        else Letters(run.text[::-1] if run.right_to_left else run.text, Path(run.file).stem)
        for run in runs(line, files)
    ]
