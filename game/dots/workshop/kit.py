"""The texts of a printed kit. They are kept apart so that a screen can build them without ReportLab."""

from collections.abc import Sequence
from typing import NamedTuple

BODY, TITLE = "Nunito-Bold", "Fredoka-SemiBold"  # fonts. The second has Western letters only


class Letters(NamedTuple):
    """A part of a line, in the order in which it is drawn from left to right."""

    text: str
    font: str = BODY


class Picture(NamedTuple):
    """A part of a line that ReportLab cannot set, such as Arabic. Lengths are in ems."""

    png: bytes
    width: float
    height: float
    depth: float  # below the baseline


class Rule(NamedTuple):
    picture: str  # one mark, or a face
    title: str
    words: str


class Leaflet(NamedTuple):
    """The first sheet."""

    title: str
    motto: str
    rules: Sequence[Rule]
    ruler: str
    making: str
    steps: Sequence[str]


class KitTexts(NamedTuple):
    """What is written on the sheets, in the player's language."""

    title: str  # the deck's name, for the file's properties
    name: Sequence[Letters | Picture]  # as much of it as can be printed
    front: str  # this and `back` hold {sheet} and {sheets}
    back: str
    advice: str
    start: str  # the start card's label; the others have their numbers
    leaflet: Leaflet
