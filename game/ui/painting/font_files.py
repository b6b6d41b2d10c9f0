"""Which letters a font file has, and which file of the system has some letters. pygame tells neither."""

import os
import re
import struct
import sys
import time
from array import array
from bisect import bisect_left
from collections.abc import Callable
from functools import cache
from typing import BinaryIO

_LARGEST_TABLE = 2_000_000
_SEARCH_SECONDS = 0.1  # in a whole run, for files whose names promise nothing

# Parts of file names on Linux, Windows and macOS, the best first. A script's own name is one too.
_LIKELY = {
    "CJK": "sanscjk sourcehansans msyh hiraginosansgb yugoth meiryo msjh heiti wqy cjk simsun ipa droidsansf",
    "HANGUL": "sanscjk sourcehansans malgun applesdgothic nanumgothic wqy cjk gulim",
    "ARABIC": "sansarabic naskh segoeui geeza tahoma",
    "THAI": "leela thonburi loma garuda",
}
_BROAD = ("nirmala", "ebrima", "arialunicode", "freesans", "seguisym", "freeserif", "unifont")


def _numbers(kind: str, data: bytes) -> "array[int]":
    numbers = array(kind, data)
    if sys.byteorder == "little":
        numbers.byteswap()
    return numbers


def _groups(table: bytes) -> Callable[[int], bool]:
    """A character map of format 12."""
    numbers = _numbers("I", table[16 : 16 + (len(table) - 16) // 12 * 12])
    starts, ends = numbers[::3], numbers[1::3]
    return lambda code: (at := bisect_left(ends, code)) < len(ends) and starts[at] <= code


def _segments(table: bytes) -> Callable[[int], bool]:
    """A character map of format 4, whose segments may have gaps."""
    words = _numbers("H", table[: len(table) // 2 * 2])
    count = words[3] // 2
    if len(words) < 8 + 4 * count:
        raise ValueError

    def has(code: int) -> bool:
        at = bisect_left(words, code, 7, 7 + count) + count + 1
        if at == 8 + 2 * count or code < words[at]:
            return False
        if offset := words[at + 2 * count]:
            place = at + 2 * count + offset // 2 + code - words[at]
            return place < len(words) and words[place] != 0
        return (code + words[at + count]) % 0x10000 != 0

    return has


def _character_map(file: BinaryIO) -> Callable[[int], bool]:
    def read(at: int, form: str) -> tuple[int, ...]:
        file.seek(at)
        return struct.unpack(form, file.read(struct.calcsize(form)))

    start = read(12, ">I")[0] if file.read(4) == b"ttcf" else 0  # pygame opens a collection's first font
    (count,) = read(start + 4, ">H")
    file.seek(start + 12)
    tables = dict(struct.iter_unpack(">4s4xI4x", file.read(16 * count)))
    if not tables.keys() & {b"glyf", b"CFF ", b"CFF2"} or tables.keys() & {b"CBDT", b"sbix", b"COLR"}:
        raise ValueError  # pictures, which take no size or colour
    maps, found = tables[b"cmap"], {}
    for number in range(min(32, read(maps + 2, ">H")[0])):
        platform, encoding, offset = read(maps + 4 + 8 * number, ">HHI")
        if platform == 0 or (platform, encoding) in ((3, 1), (3, 10)):
            form, short, long = read(maps + offset, ">HHI")
            found[form] = maps + offset, long if form == 12 else short
    at, length = found.get(12) or found[4]
    file.seek(at)
    return (_groups if 12 in found else _segments)(file.read(min(length, _LARGEST_TABLE)))


@cache
def _coverage(path: str) -> Callable[[int], bool]:
    try:
        with open(path, "rb") as file:
            return _character_map(file)
    except (OSError, ValueError, LookupError, struct.error):
        return lambda code: False


def covers(path: str, letters: str) -> bool:
    return all(map(_coverage(path), map(ord, letters)))


def _folders() -> list[str]:
    home, setting = os.path.expanduser("~"), os.environ.get
    if sys.platform == "win32":
        return [
            setting("WINDIR", "C:/Windows") + "/Fonts",
            setting("LOCALAPPDATA", home) + "/Microsoft/Windows/Fonts",
        ]
    if sys.platform == "darwin":
        return ["/System/Library/Fonts", "/Library/Fonts", f"{home}/Library/Fonts"]
    shared = (setting("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    own = setting("XDG_DATA_HOME") or f"{home}/.local/share"
    return [f"{home}/.fonts", *(f"{folder}/fonts" for folder in (own, *shared, "/usr/share"))]


class SystemFonts:
    """A system may have thousands. They are tried by their names' promise, and the rest within a budget."""

    def __init__(self, folders: list[str]) -> None:
        files = {
            os.path.join(place, name): re.sub("[-_ ]", "", name.lower())
            for folder in dict.fromkeys(folders)
            for place, _, names in os.walk(folder)
            for name in names
            if name.lower().endswith((".ttf", ".otf", ".ttc", ".otc"))
        }

        def style(name: str) -> tuple[bool, bool, int, str]:
            """Upright, bold and plain, like the game's own."""
            odd = any(word in name for word in ("italic", "oblique", "serif", "mono", "thin", "light"))
            return odd, not name[:-4].endswith(("bold", "bd", "b", "medium")), len(name), name

        self._files = sorted(files.items(), key=lambda file: style(file[1]))
        self._likely: dict[str, list[str]] = {}
        self._read, self._seconds = 0, 0.0  # how far the search of the rest has gone

    def find(self, letters: str, script: str) -> str | None:
        if script not in self._likely:
            parts = [*_LIKELY.get(script, "").split(), *script.lower().split(), *_BROAD]
            named = ([path for path, name in self._files if part in name][:6] for part in parts)
            self._likely[script] = [path for paths in named for path in paths]
        if found := next((path for path in self._likely[script] if covers(path, letters)), None):
            return found
        for number, (path, _) in enumerate(self._files):
            if number == self._read:
                if self._seconds > _SEARCH_SECONDS:
                    break
                began = time.perf_counter()
                _coverage(path)
                self._read, self._seconds = number + 1, self._seconds + time.perf_counter() - began
            if covers(path, letters):
                return path
        return None


@cache
def system_fonts() -> SystemFonts:
    return SystemFonts(_folders())
