"""Tells which letters a font file has, and finds a font of the system that has given letters."""

import os
import re
import sys
import time
from functools import cache

_SEARCH_SECONDS = 0.1  # the time that one run of the game may spend on files whose names give no hint
_FILES_PER_HINT = 6

# Parts of the file names of fonts on Linux, Windows and macOS, best first. A script's name is a hint too.
_SCRIPT_HINTS = {
    "CJK": "sanscjk sourcehansans msyh hiraginosansgb yugoth meiryo msjh heiti wqy cjk simsun ipa droidsansf",
    "HANGUL": "sanscjk sourcehansans malgun applesdgothic nanumgothic wqy cjk gulim",
    "ARABIC": "sansarabic naskh segoeui geeza tahoma",
    "THAI": "leela thonburi loma garuda",
}
_ANY_SCRIPT_HINTS = ("nirmala", "ebrima", "arialunicode", "freesans", "seguisym", "freeserif", "unifont")

_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_COLOUR_TABLES = {"CBDT", "sbix", "COLR"}  # such a font ignores the size or the colour that is asked for
_PLACEHOLDER_FORMAT = 13  # a character map that gives whole scripts one box, as in macOS's Last Resort


@cache
def _code_points(path: str) -> frozenset[int]:
    """Return the characters that pygame can draw from a font file. A damaged file has none."""
    from fontTools.ttLib import TTFont  # its import takes 80 ms, and Western text never needs it

    try:
        # Of a collection, pygame opens the first font.
        with open(path, "rb") as file, TTFont(file, fontNumber=0, lazy=True) as font:
            tables = set(font.reader.keys())
            if not tables & _OUTLINE_TABLES or tables & _COLOUR_TABLES:
                return frozenset()
            font.setGlyphOrder([])  # skips the glyphs' names, and the modules that read them
            maps = font["cmap"]
            maps.tables = [table for table in maps.tables if table.format != _PLACEHOLDER_FORMAT]
            return frozenset(maps.getBestCmap() or ())
    except Exception:  # fontTools raises errors of many kinds for a damaged file
        return frozenset()


def covers(path: str, letters: str) -> bool:
    """Return whether the font file has all of these letters."""
    return _code_points(path).issuperset(map(ord, letters))


def _folders() -> list[str]:
    """Return the folders in which this system keeps its own fonts and the user's."""
    home = os.path.expanduser("~")
    if sys.platform == "win32":
        return [
            os.environ.get("WINDIR", "C:/Windows") + "/Fonts",
            os.environ.get("LOCALAPPDATA", home) + "/Microsoft/Windows/Fonts",
        ]
    if sys.platform == "darwin":
        return ["/System/Library/Fonts", "/Library/Fonts", f"{home}/Library/Fonts"]
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    own = os.environ.get("XDG_DATA_HOME") or f"{home}/.local/share"
    return [f"{home}/.fonts", *(f"{folder}/fonts" for folder in (own, *shared, "/usr/share"))]


def _style_rank(name: str) -> tuple[bool, bool, int, str]:
    """Sort first the file names that suggest an upright, bold and plain font, like the game's own."""
    is_fancy = any(word in name for word in ("italic", "oblique", "serif", "mono", "thin", "light"))
    is_bold = os.path.splitext(name)[0].endswith(("bold", "bd", "b", "medium"))
    return is_fancy, not is_bold, len(name), name


class SystemFonts:
    """The font files in some folders. There may be thousands, so few are opened."""

    def __init__(self, folders: list[str]) -> None:
        names = {
            os.path.join(place, name): re.sub("[-_ ]", "", name.lower())
            for folder in dict.fromkeys(folders)
            for place, _, names in os.walk(folder)
            for name in names
            if name.lower().endswith((".ttf", ".otf", ".ttc", ".otc"))
        }
        self._names = dict(sorted(names.items(), key=lambda item: _style_rank(item[1])))  # by path
        self._likely_paths: dict[str, list[str]] = {}  # by script
        self._files_searched = 0
        self._seconds_searched = 0.0

    def find(self, letters: str, script: str) -> str | None:
        """Return the path of a font that has the letters, or None if none is found.

        Files whose names suggest the script are tried first, and the others until `_SEARCH_SECONDS` is spent.
        """
        for path in self._likely(script):
            if covers(path, letters):
                return path
        for index, path in enumerate(self._names):
            if index == self._files_searched:
                if self._seconds_searched > _SEARCH_SECONDS:
                    break
                began = time.perf_counter()
                _code_points(path)
                self._seconds_searched += time.perf_counter() - began
                self._files_searched += 1
            if covers(path, letters):
                return path
        return None

    def _likely(self, script: str) -> list[str]:
        if script not in self._likely_paths:
            paths = []
            for hint in (*_SCRIPT_HINTS.get(script, "").split(), *script.lower().split(), *_ANY_SCRIPT_HINTS):
                paths += [path for path, name in self._names.items() if hint in name][:_FILES_PER_HINT]
            self._likely_paths[script] = paths
        return self._likely_paths[script]


@cache
def system_fonts() -> SystemFonts:
    return SystemFonts(_folders())
