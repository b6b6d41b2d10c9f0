"""A line of text as runs that each have one font, script and direction, from left to right.

Our sentences all run left to right, and only names may not. So unlike in Unicode's own algorithm, a comma
or a number never joins a right-to-left name: two such names in a list keep their order, and a score its side.
"""

import itertools
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.ui.painting.font_files import covers, system_fonts

_JOINERS = "\u200c\u200d"
_HAN = ("CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC", "HALFWIDTH", "FULLWIDTH")
# The scripts whose letters change with their neighbours, with the codes that HarfBuzz knows them by.
_SHAPED = (
    "ARABIC:Arab HEBREW:Hebr SYRIAC:Syrc THAANA:Thaa NKO:Nkoo DEVANAGARI:Deva BENGALI:Beng GURMUKHI:Guru "
    "GUJARATI:Gujr ORIYA:Orya TAMIL:Taml TELUGU:Telu KANNADA:Knda MALAYALAM:Mlym SINHALA:Sinh THAI:Thai "
    "LAO:Laoo TIBETAN:Tibt MYANMAR:Mymr KHMER:Khmr HANGUL:Hang"
)
_CODES = dict(pair.split(":") for pair in _SHAPED.split())


class Run(NamedTuple):
    start: int  # in the line, as it is typed
    text: str
    file: str
    script: str  # empty if it needs no shaping
    backwards: bool


def _script(letter: str) -> str:
    """Empty for what belongs to no script."""
    name = unicodedata.name(letter, " ").partition(" ")[0]
    return "CJK" if name in _HAN else name if letter.isalpha() else ""


def _is_mark(letter: str) -> bool:
    return letter in _JOINERS or unicodedata.category(letter).startswith("M")


def _words(line: str, *, whole: bool = True) -> Iterator[tuple[str, str]]:
    """Each stretch of letters of one script, and each other character, with their marks and their script."""
    word = script = ""
    for letter in line:
        if word and (_is_mark(letter) or (whole and script and _script(letter) == script)):
            word += letter
            continue
        if word:
            yield word, script
        word, script = letter, _script(letter)
    if word:
        yield word, script


@lru_cache(maxsize=2048)
def _file_for(word: str, script: str, files: tuple[str, ...]) -> str | None:
    letters = re.sub(f"[{_JOINERS}\ufe00-\ufe0f]", "", word)  # these need no glyph
    return next((file for file in files if covers(file, letters)), None) or system_fonts().find(
        letters, script
    )


def _directions(line: str) -> str:
    """For each character: R for right to left, N for a digit within that, and L for the rest."""
    kinds = ""
    for letter in line:
        kind = unicodedata.bidirectional(letter)
        if _is_mark(letter):
            kinds += kinds[-1:] or "L"
        elif letter in " \u00a0-'’.،…":
            kinds += "…" if letter == "…" else "." if letter == "." else " "
        else:
            kinds += "R" if kind in ("R", "AL") else "N" if kind == "AN" or "۰" <= letter <= "۹" else "L"
    kinds = re.sub("(?<=[RN])( +(?=[RN])|[.](?=R)|…)", lambda gap: "R" * len(gap[0]), kinds)
    return re.sub("[^RN]", "L", kinds)


def only_in(text: str, file: str, rather_than: str) -> bool:
    return any(
        script and not covers(rather_than, word) and covers(file, word) for word, script in _words(text)
    )


def runs(line: str, files: tuple[str, ...]) -> list[Run]:
    """A word keeps to one font if it can: the first of `files` that has it, or else one of the system's."""
    directions, start = _directions(line), 0
    found: list[Run] = []
    for word, script in _words(line):
        parts = [(word, script)] if _file_for(word, script, files) else _words(word, whole=False)
        for text, _ in parts:
            file = _file_for(text, script, files) or files[0]
            run = Run(start, text, file, _CODES.get(script, ""), directions[start] == "R")
            if found and found[-1][2:] == run[2:] and directions[start - 1] == directions[start]:
                found[-1] = found[-1]._replace(text=found[-1].text + text)
            else:
                found.append(run)
            start += len(text)
    groups = itertools.groupby(found, lambda run: directions[run.start] != "L")
    return [run for turned, group in groups for run in list(group)[:: -1 if turned else 1]]
