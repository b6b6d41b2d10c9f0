"""A deck's name as it is printed. It keeps to the letters of the game's own fonts."""

from game.core.printing.paper import Letters, Picture
from game.ui.painting import fonts
from game.ui.painting.font_files import covers
from game.ui.painting.printed import font_files, one_line, printed

_PICTURE_SIZE = 96  # pixels, for over 900 dots an inch in a sheet's foot


def _has_glyph(letter: str) -> bool:
    return not fonts.NEEDS_FALLBACK.match(letter) or any(covers(file, letter) for file in font_files())


def missing_letters(name: str) -> str:
    """Return the letters of a name that cannot be printed, each once."""
    return "".join(letter for letter in dict.fromkeys(one_line(name)) if not _has_glyph(letter))


def lettering(name: str) -> list[Letters | Picture]:
    """Return the parts of a name from left to right, without its `missing_letters`."""
    kept = one_line("".join(filter(_has_glyph, one_line(name))))  # a joiner goes with its letter
    return printed(" ".join(kept.split()), _PICTURE_SIZE)
