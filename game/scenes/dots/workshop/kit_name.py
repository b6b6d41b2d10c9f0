"""A deck's name as it is printed. Only the game's own fonts are used, since the PDF carries them."""

import io
import re
import unicodedata
from pathlib import Path

import pygame

from game.core.assets import ASSETS
from game.core.palette import INK
from game.dots.workshop.kit import Letters, Picture
from game.ui.painting import fonts, text
from game.ui.painting.font_files import covers
from game.ui.painting.runs import Run, runs

_FONT_FILES = tuple(str(ASSETS / "fonts" / name) for name in (fonts.BODY, fonts.FALLBACK))
_PICTURE_SIZE = 96  # pixels, for over 900 dots an inch in a sheet's foot
_VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f]")  # they only choose a style of the sign before them


def _one_line(name: str) -> str:
    return _VARIATION_SELECTORS.sub("", text.printable(name)).replace("\n", " ")


def _has_glyph(letter: str) -> bool:
    return not fonts.NEEDS_FALLBACK.match(letter) or any(covers(file, letter) for file in _FONT_FILES)


def missing_letters(name: str) -> str:
    """Return the letters of a name that cannot be printed, each once."""
    return "".join(letter for letter in dict.fromkeys(_one_line(name)) if not _has_glyph(letter))


def _picture(words: str) -> Picture:
    font = text.font(fonts.BODY, _PICTURE_SIZE)
    surface, png = font.render(words, True, INK), io.BytesIO()
    pygame.image.save(surface, png, "png")
    margin = (surface.height - font.get_height()) / 2
    baseline = font.render("H", True, INK).get_bounding_rect().bottom
    depth = surface.height - margin - baseline
    return Picture(png.getvalue(), *(pixels / _PICTURE_SIZE for pixels in (*surface.size, depth)))


def _part(run: Run) -> Letters | Picture:
    """Joined letters and loose accents are drawn as on the screen, since ReportLab cannot place them."""
    if run.script or any(map(unicodedata.combining, run.text)) or run.file not in _FONT_FILES:
        return _picture(run.text)
    return Letters(run.text[::-1] if run.right_to_left else run.text, Path(run.file).stem)


def lettering(name: str) -> list[Letters | Picture]:
    """Return the parts of a name from left to right, without its `missing_letters`."""
    kept = _one_line("".join(filter(_has_glyph, _one_line(name))))  # a joiner goes with its letter
    return [_part(run) for run in runs(" ".join(kept.split()), _FONT_FILES)]
