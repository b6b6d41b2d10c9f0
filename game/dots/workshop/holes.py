"""How clicks, drags and typed keys in the card editor affect a card's holes.

A hole belongs to both faces, so work on one face can spoil the other. Only erasing that very cell closes a
hole, and whatever touches a hole in a way that may surprise comes with a `Remark`.
"""

from enum import Enum, auto
from typing import NamedTuple

from game.dots.faces import BLANK, COLOURS, Card
from game.dots.workshop import editing
from game.dots.workshop.editing import Cell, behind, letter_at, painted


class Remark(Enum):
    KEPT = auto()  # the mark would have closed a hole, and was not made
    RIM = auto()  # a dot was typed on a hole, and gave it its colour
    CLOSED = auto()
    PIERCED = auto()  # a new hole took a mark off the other face
    NOT_MIRRORED = auto()  # a hole was typed on the back, behind a mark of the front, and was not made
    CUT_OFF = auto()


class Edit(NamedTuple):
    card: Card
    remark: Remark | None = None


def _pierces(card: Card, cell: Cell, letter: str) -> bool:
    other = behind(card, cell)
    there = letter_at(card, other) if other else BLANK
    return letter.islower() and there != BLANK and not there.islower()


def pressed(card: Card, cell: Cell, letter: str) -> Edit:
    """Return the edit for a click on one cell."""
    if letter_at(card, cell).islower() and not letter.islower():
        if letter != BLANK:
            return Edit(card, Remark.KEPT)
        return Edit(painted(card, cell, BLANK), Remark.CLOSED)
    return Edit(painted(card, cell, letter), Remark.PIERCED if _pierces(card, cell, letter) else None)


def swept(card: Card, cell: Cell, letter: str) -> Edit:
    """Return the edit for a drag over a cell. A drag never closes a hole, even with the eraser."""
    if letter_at(card, cell).islower() and not letter.islower():
        return Edit(card)
    return pressed(card, cell, letter)


def typed(card: Card, cell: Cell, letter: str) -> Edit:
    """Return the edit for a typed mark. It never closes a hole, since a typist may not watch the screen."""
    if letter_at(card, cell).islower() and not letter.islower():
        if letter in COLOURS:
            return Edit(painted(card, cell, letter.lower()), Remark.RIM)
        return Edit(card, Remark.KEPT)
    if cell.side and not letter_at(card, cell).islower() and _pierces(card, cell, letter):
        return Edit(card, Remark.NOT_MIRRORED)
    return pressed(card, cell, letter)


def resized(card: Card, width: int, height: int) -> Edit:
    """Return the edit that resizes a card, with a remark if it cuts off a hole."""
    new = editing.resized(card, width, height)
    lost = len(new.up.holes) < len(card.up.holes) or len(new.down.holes) < len(card.down.holes)
    return Edit(new, Remark.CUT_OFF if lost else None)
