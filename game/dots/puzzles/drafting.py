"""Drafts puzzle cards backwards: first where a card is to lie, then the holes that make it fit there."""

import cmath
import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.core.rng import Rng
from game.dots.faces import CHALLENGE, CROSS, Face, Pose, angle_between
from game.dots.geometry.heap import Spot, Table
from game.dots.geometry.placements import Placement, placements
from game.dots.rules import Deal

WIDTH, HEIGHT = 3, 4

_CELLS = tuple(
    complex(x - (WIDTH - 1) / 2, y - (HEIGHT - 1) / 2) for y in range(HEIGHT) for x in range(WIDTH)
)
_CORNERS = (0, WIDTH - 1, len(_CELLS) - WIDTH, len(_CELLS) - 1)
# A solution is exact to this, in cells or degrees. It never depends on the judge's tolerance.
_EXACT = 0.02
_TRIES = 120
_MIN_SLANT = 10  # degrees from square, for a card that lies at a slant
_BRIDGE_REACH = 2  # cells, from the newest card to the older dots that a bridging card may use
_FIRST_HOLE_REACH, _SECOND_HOLE_REACH = 2.1, 3.7  # cells, from a +1 to the marks of the card that covers it


def _pairs_by_length() -> dict[int, list[tuple[complex, complex]]]:
    """The ordered pairs of a card's cells, by the square of their distance."""
    pairs: dict[int, list[tuple[complex, complex]]] = {}
    for first in _CELLS:
        for second in _CELLS:
            if first != second:
                pairs.setdefault(round(abs(second - first) ** 2), []).append((first, second))
    return pairs


_PAIRS = _pairs_by_length()


class CardSpec(NamedTuple):
    """What one card of a solution must be like."""

    holes: int
    extras: str = ""  # its action and its crosses
    angles: tuple[int, ...] = ()  # the angles that it may lie at; empty for any
    slants: bool = False  # it lies at a slant on the card before it
    frames: bool = False  # one of its holes frames a cross
    bridges: bool = False  # it needs the card before it to lie just where it does


class Draft(NamedTuple):
    deal: Deal
    line: list[tuple[int, Placement]]  # the solution: an index in the hand of that moment, and its place


def face_with(holes: Mapping[int, str], extras: str, colours: str, rng: Rng) -> Face:
    """Return a face with these holes (by cell), the extras in other cells, and an even mix of dots."""
    letters = rng.shuffled((colours * len(_CELLS))[: len(_CELLS)])
    for cell, colour in holes.items():
        letters[cell] = colour.lower()
    free = rng.shuffled(cell for cell in range(len(_CELLS)) if cell not in holes)
    if extras.startswith(CHALLENGE):  # nearly any card would cover a +1 in the middle
        free.sort(key=lambda cell: cell not in _CORNERS)
    for cell, letter in zip(free, extras, strict=False):
        letters[cell] = letter
    return Face("/".join("".join(letters[row : row + WIDTH]) for row in range(0, len(letters), WIDTH)))


def back_of(face: Face, extras: str, colours: str, rng: Rng) -> Face:
    """Return a second face for a card: the same holes, mirrored, in colours chosen at random."""
    letters = "".join(row[::-1] for row in face.rows)
    holes = {cell: rng.choice(colours) for cell, letter in enumerate(letters) if letter.islower()}
    return face_with(holes, extras, colours, rng)


def _pose_through(first: Spot, second: Spot, spec: CardSpec, last: Pose, rng: Rng) -> Pose | None:
    """One try at a pose that the spec allows, with two of the card's cells on these marks."""
    span = second.at - first.at
    near, far = rng.choice(_PAIRS[round(abs(span) ** 2)])
    if abs(abs(far - near) - abs(span)) > _EXACT:
        return None
    turn = span / (far - near)
    angle = math.degrees(cmath.phase(turn))
    if spec.angles and all(abs(angle_between(angle, allowed)) > _EXACT for allowed in spec.angles):
        return None
    if spec.slants and not _MIN_SLANT < (angle - last.angle) % 90 < 90 - _MIN_SLANT:
        return None
    return Pose.written(first.at - turn / abs(turn) * near, angle)


def _marks_under(marks: list[Spot], pose: Pose) -> dict[int, Spot]:
    """The marks that lie exactly under a card's cells, by cell."""
    centre, back = pose.centre, pose.turn.conjugate()
    under = {}
    for mark in marks:
        local = (mark.at - centre) * back - _CELLS[0]
        x, y = round(local.real), round(local.imag)
        if 0 <= x < WIDTH and 0 <= y < HEIGHT and abs(local - complex(x, y)) < _EXACT:
            under[y * WIDTH + x] = mark
    return under


def drafts(table: Table, spec: CardSpec, colours: str, rng: Rng) -> Iterator[tuple[Face, Placement]]:
    """Yield faces that meet the spec, each with a placement that has a hole on the card laid last."""
    last = table.cards[-1]
    whole = [dot for dot in table.dots if not dot.covers]
    newest = [dot for dot in whole if last.distance(dot.at) < 0]
    older = [dot for dot in whole if 0 < last.distance(dot.at) < _BRIDGE_REACH]
    marks = [*whole, *table.crosses]
    seconds = table.crosses if spec.frames else older if spec.bridges and older else whole
    plus = table.challenge  # only marks within a card's reach of it are worth trying
    firsts = [dot for dot in newest if not plus or abs(dot.at - plus.at) < _FIRST_HOLE_REACH]
    pairs = [
        (first, second)
        for first in firsts
        for second in seconds
        if round(abs(second.at - first.at) ** 2) in _PAIRS
        and (not plus or abs(second.at - plus.at) < _SECOND_HOLE_REACH)
    ]
    for _ in range(_TRIES if pairs else 0):
        first, second = rng.choice(pairs)
        pose = _pose_through(first, second, spec, last.pose, rng)
        if pose is None:
            continue
        if plus and not _marks_under([plus], pose) and not spec.slants:
            continue
        under = _marks_under(marks, pose)
        cells = [cell for cell, mark in under.items() if mark in (first, second) or mark.letter == CROSS]
        spare = rng.shuffled(cell for cell in under if cell not in cells)
        if not len(cells) <= spec.holes <= len(cells) + len(spare):
            continue
        while len(cells) < spec.holes:  # about as many holes on the newest card as on the others
            wants_newest = 2 * sum(under[cell] in newest for cell in cells) <= len(cells)
            cells.append(next((c for c in spare if (under[c] in newest) == wants_newest), spare[0]))
            spare.remove(cells[-1])
        chosen = {cell: under[cell] for cell in sorted(cells)}
        holes = {c: rng.choice(colours) if m.letter == CROSS else m.letter for c, m in chosen.items()}
        face = face_with(holes, spec.extras, colours, rng)
        for placement in placements(table, face):
            if placement.marks == tuple(chosen.values()):
                yield face, placement
