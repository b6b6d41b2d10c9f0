"""Which cards fit on the crosses of a start face alone, and so need no colour.

Crosses stay visible all game long, so such a card can be laid on the same spot again and again.
"""

from collections import Counter
from collections.abc import Iterable

from game.dots.faces import BLANK, COLOURS, Face, Mark, parse_face
from game.dots.geometry.heap import Table
from game.dots.geometry.placements import fits, search

MAX_COLOURLESS = 0.05  # the share of laid cards that may have a cross in every hole
STENCIL_COLOUR = "R"  # of all holes of a stencil

Place = tuple[int, int]  # a cell's row and column, counted from 1
Stencils = Counter[Face]  # faces with nothing but holes, and how many faces of a deck have those holes


def stencils(faces: Iterable[Face]) -> Stencils:
    """Count faces by their size and the places of their holes, which alone decide a fit on crosses."""

    def bare(row: str) -> str:
        return "".join(STENCIL_COLOUR.lower() if letter.islower() else BLANK for letter in row)

    return Counter(parse_face("/".join(map(bare, face.rows))) for face in faces)


def _crosses_alone(start: Face) -> Table:
    return Table.starting(parse_face(start.text.translate(dict.fromkeys(map(ord, COLOURS), BLANK))))


def colourless_faces(start: Face, holes: Stencils) -> int:
    """Return how many faces can be laid on a start face with a cross in every hole."""
    table = _crosses_alone(start)
    return sum(count for stencil, count in holes.items() if fits(table, stencil))


def _place(start: Face, at: complex) -> Place:
    return round(at.imag + (start.height + 1) / 2), round(at.real + (start.width + 1) / 2)


def worst_crosses(start: Face, holes: Stencils) -> tuple[Place, ...]:
    """Return the crosses that the most faces fit on together, or nothing if no face fits on crosses alone."""
    table, groups = _crosses_alone(start), Counter[tuple[Place, ...]]()
    for stencil, count in holes.items():
        found = {tuple(sorted(_place(start, mark.at) for mark in p.marks)) for p in search(table, stencil)}
        groups.update(dict.fromkeys(sorted(found), count))
    return max(groups, key=groups.__getitem__, default=())


def _without(start: Face, cross: Mark) -> Face:
    row, column = _place(start, cross.at)
    grid = [list(letters) for letters in start.rows]
    grid[row - 1][column - 1] = BLANK
    return parse_face("/".join(map("".join, grid)))


def crosses_to_remove(start: Face, holes: Stencils) -> tuple[Place, ...]:
    """Return a few crosses without which no face fits on crosses alone.

    A cross also keeps cards off its neighbours, so what is left is checked again after each removal.
    """
    removed = []
    while colourless_faces(start, holes):
        left = {cross: colourless_faces(_without(start, cross), holes) for cross in start.crosses}
        cross = min(left, key=left.__getitem__)
        removed.append(_place(start, cross.at))
        start = _without(start, cross)
    return tuple(sorted(removed))
