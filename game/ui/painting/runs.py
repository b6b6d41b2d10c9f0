"""Splits a line of text into runs that each have one font, script and direction.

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
_HARFBUZZ_CODES = dict(pair.split(":") for pair in _SHAPED.split())


class Run(NamedTuple):
    start: int  # the index of its first character in the line
    text: str
    file: str
    script: str  # empty if it needs no shaping
    right_to_left: bool


def _script(letter: str) -> str:
    """Return the first word of a letter's Unicode name, such as "GREEK", or "" if it belongs to no script."""
    name = unicodedata.name(letter, " ").partition(" ")[0]
    if name in _HAN:
        return "CJK"
    return name if letter.isalpha() else ""


def _is_mark(letter: str) -> bool:
    return letter in _JOINERS or unicodedata.category(letter).startswith("M")


def _words(line: str, *, whole: bool = True) -> Iterator[tuple[str, str]]:
    """Yield each word and each other character, with its combining marks, and its script.

    A word is a stretch of letters of one script. Without `whole`, each letter is a word.
    """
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
    for file in files:
        if covers(file, letters):
            return file
    return system_fonts().find(letters, script)


def _directions(line: str) -> str:
    """Return a letter for each character: R for right to left, N for an Arabic digit, and L for the rest."""
    kinds = ""
    for letter in line:
        kind = unicodedata.bidirectional(letter)
        if _is_mark(letter):
            kinds += kinds[-1:] or "L"
        elif letter in ".…":
            kinds += letter
        elif letter in " \u00a0-'’،":
            kinds += " "
        elif kind in ("R", "AL"):
            kinds += "R"
        elif kind == "AN" or "۰" <= letter <= "۹":
            kinds += "N"
        else:
            kinds += "L"
    # Spaces and full stops inside a right-to-left name, and an ellipsis after it, belong to the name.
    kinds = re.sub("(?<=[RN])( +(?=[RN])|[.](?=R)|…)", lambda gap: "R" * len(gap[0]), kinds)
    return re.sub("[^RN]", "L", kinds)


def needs_font(text: str, file: str, rather_than: str) -> bool:
    """Return whether `text` has a word that `file` can draw and the font `rather_than` cannot."""
    return any(
        script and not covers(rather_than, word) and covers(file, word) for word, script in _words(text)
    )


def _drawn_alike(one: Run, other: Run) -> bool:
    return (one.file, one.script, one.right_to_left) == (other.file, other.script, other.right_to_left)


def runs(line: str, files: tuple[str, ...]) -> list[Run]:
    """Return a line's runs in the order in which they are drawn, from left to right.

    A word keeps to one font if it can: the first of `files` that has it, or else one of the system's.
    """
    directions = _directions(line)
    start = 0
    found: list[Run] = []
    for word, script in _words(line):
        parts = [(word, script)] if _file_for(word, script, files) else _words(word, whole=False)
        for text, _ in parts:
            file = _file_for(text, script, files) or files[0]
            run = Run(start, text, file, _HARFBUZZ_CODES.get(script, ""), directions[start] == "R")
            if found and _drawn_alike(found[-1], run) and directions[start - 1] == directions[start]:
                found[-1] = found[-1]._replace(text=found[-1].text + text)
            else:
                found.append(run)
            start += len(text)
    ordered: list[Run] = []
    for reverse, group in itertools.groupby(found, lambda run: directions[run.start] != "L"):
        stretch = list(group)
        ordered += reversed(stretch) if reverse else stretch
    return ordered
