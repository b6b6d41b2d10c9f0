"""Faces, cards and poses. Points are complex numbers in cells: x to the right, y down."""

import cmath
import math
from functools import lru_cache
from typing import NamedTuple

from game.core.errors import N_, Malformed, quoted

COLOURS = "RYGBPO"
CROSS, FLIP, SWAP, CHALLENGE, BLANK = "X", "F", "S", "+", "."
ACTIONS = FLIP + SWAP + CHALLENGE
MAX_SIDE = 8

CORNER_RADIUS = 0.3
DOT_RADIUS = 0.36
HOLE_RADIUS = 0.30
CROSS_RADIUS = 0.22

LETTERS = frozenset(COLOURS + COLOURS.lower() + CROSS + ACTIONS + BLANK)


class Mark(NamedTuple):
    at: complex  # from the card's centre
    letter: str  # upper case, for a hole too


class Face:
    """One side of a card. Two faces are equal when their text is. Make one with `parse_face`."""

    __slots__ = ("action", "crosses", "dots", "height", "holes", "rows", "text", "width")

    def __init__(self, text: str) -> None:
        self.text = text
        self.rows = tuple(text.split("/"))
        self.width, self.height = len(self.rows[0]), len(self.rows)
        cells = [
            Mark(complex(x - (self.width - 1) / 2, y - (self.height - 1) / 2), letter)
            for y, row in enumerate(self.rows)
            for x, letter in enumerate(row)
        ]
        self.holes = tuple(Mark(at, letter.upper()) for at, letter in cells if letter.islower())
        self.dots = tuple(mark for mark in cells if mark.letter in COLOURS)
        self.crosses = tuple(mark for mark in cells if mark.letter == CROSS)
        self.action = next((mark for mark in cells if mark.letter in ACTIONS), None)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Face) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return self.text

    def extent(self, turn: complex) -> tuple[float, float]:
        """Return the width and height of this face's bounding box, when it is rotated by `turn`."""
        across, along = abs(turn.real), abs(turn.imag)
        return self.width * across + self.height * along, self.width * along + self.height * across

    def distance(self, point: complex) -> float:
        """Return how far a point, given from the card's centre, is outside its outline; negative inside."""
        x = abs(point.real) - self.width / 2 + CORNER_RADIUS
        y = abs(point.imag) - self.height / 2 + CORNER_RADIUS
        if x > 0 and y > 0:
            return math.hypot(x, y) - CORNER_RADIUS
        return (x if x > y else y) - CORNER_RADIUS


@lru_cache(maxsize=4096)
def parse_face(text: str) -> Face:
    """Parse any well-formed face, even one with no hole. Raise `Malformed` otherwise."""
    rows, name = text.split("/"), quoted(text)
    for letter in "".join(rows):
        if letter not in LETTERS:
            raise Malformed(N_("the face {face} has the unknown mark {mark}"), face=name, mark=quoted(letter))
    if len(rows) > MAX_SIDE or max(map(len, rows)) > MAX_SIDE:
        raise Malformed(N_("the face {face} is larger than {limit} by {limit}"), face=name, limit=MAX_SIDE)
    if not all(rows):
        raise Malformed(N_("the face {face} has an empty row"), face=name)
    if any(len(row) != len(rows[0]) for row in rows):
        raise Malformed(N_("the face {face} has rows of different lengths"), face=name)
    if sum(text.count(action) for action in ACTIONS) > 1:
        raise Malformed(N_("the face {face} has more than one action"), face=name)
    return Face(text)


def parse_playing_face(text: str) -> Face:
    face = parse_face(text)
    if not face.holes:
        raise Malformed(N_("the face {face} has no hole"), face=quoted(text))
    return face


def parse_start_face(text: str) -> Face:
    face = parse_face(text)
    if face.holes or face.action:
        raise Malformed(N_("the start face {face} may have no hole and no action"), face=quoted(text))
    return face


def split_sides(text: str) -> tuple[str, str]:
    sides = text.split("|")
    if len(sides) != 2:
        raise Malformed(N_('the card {card} must be two faces joined by "|"'), card=quoted(text))
    return sides[0], sides[1]


class Card(NamedTuple):
    up: Face  # the side that its owner sees, and lays
    down: Face  # the side that everybody else sees
    id: int = 0  # its place in the deal, which says nothing about its faces
    seen: int = 0  # one bit for each seat that has seen both faces

    def __str__(self) -> str:
        return f"{self.up.text}|{self.down.text}"

    def turned(self) -> "Card":
        """Return the card the other way up. Turning it in the hand shows everybody its other face."""
        return Card(self.down, self.up, self.id, EVERYBODY)

    @property
    def can_be_cut(self) -> bool:
        """Whether both faces have one size and the same holes, mirrored left to right."""
        up, down = self.up, self.down
        mirrored = {-hole.at.conjugate() for hole in down.holes}
        return (up.width, up.height) == (down.width, down.height) and mirrored == {h.at for h in up.holes}


EVERYBODY = -1  # a `Card.seen` with every seat's bit set


def parse_card(text: str) -> Card:
    up, down = split_sides(text)
    return Card(parse_playing_face(up), parse_playing_face(down))


class Pose(NamedTuple):
    """A card's centre, and its angle in degrees, clockwise."""

    x: float = 0.0
    y: float = 0.0
    angle: float = 0.0

    @property
    def centre(self) -> complex:
        return complex(self.x, self.y)

    @property
    def turn(self) -> complex:
        """The angle as a complex number of length 1: multiplying by it rotates a point."""
        return cmath.rect(1.0, math.radians(self.angle % 360))

    def place(self, point: complex) -> complex:
        """Return where a point of the card lies on the table."""
        return self.centre + self.turn * point

    @staticmethod
    def written(centre: complex, angle: float) -> "Pose":
        """Return the pose as a record holds it: three decimals, an angle below 360, no negative zero."""
        return Pose(round(centre.real, 3) + 0.0, round(centre.imag, 3) + 0.0, round(angle % 360, 3) % 360)


def angle_between(first: float, second: float) -> float:
    """Return the shortest turn from the first angle to the second, from -180 to 180."""
    return (second - first + 180) % 360 - 180
