"""The papers, and the parts of a printed line. A screen can use these without importing ReportLab."""

from typing import NamedTuple

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # upright, in millimetres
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
