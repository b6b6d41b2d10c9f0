"""The texts of a printed kit. They are kept apart so that a screen can build them without ReportLab."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.printing.paper import Letters, Picture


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
