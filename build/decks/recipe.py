"""The parameters of a deck, and random cards that follow them."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from game.core.rng import Rng
from game.dots.faces import CHALLENGE, COLOURS, FLIP, SWAP, Card, Face, parse_face

WIDTH, HEIGHT = 3, 4
CELLS = range(WIDTH * HEIGHT)
MIDDLE = (4, 7)  # the two cells that have dots all round them
_LAYOUTS = 12  # of a face's dots, from which the most varied is kept

Cells = tuple[int, ...]


class Batch(NamedTuple):
    """Cards of one kind."""

    cards: int
    holes: int
    spans: tuple[int, ...]  # the squared distances allowed between the two holes that are furthest apart
    offset: float  # how far the middle of the holes may be from the card's centre
    challenges: int = 0  # how many of their faces show a +1


class Recipe(NamedTuple):
    colours: int
    batches: tuple[Batch, ...]
    flips: int
    swaps: int


def squared_distance(a: int, b: int) -> int:
    return (a % WIDTH - b % WIDTH) ** 2 + (a // WIDTH - b // WIDTH) ** 2


def face_of(letters: Sequence[str]) -> Face:
    return parse_face("/".join("".join(letters[i : i + WIDTH]) for i in range(0, len(CELLS), WIDTH)))


def _mirrored(cells: Cells) -> Cells:
    return tuple(cell + WIDTH - 1 - 2 * (cell % WIDTH) for cell in cells)


def _off_centre(cells: Cells) -> float:
    middle = sum(complex(cell % WIDTH, cell // WIDTH) for cell in cells) / len(cells)
    return round(abs(middle - complex(WIDTH - 1, HEIGHT - 1) / 2), 6)


@cache
def _patterns(holes: int, spans: tuple[int, ...], offset: float) -> list[Cells]:
    """Return the sets of cells that the holes may take. One middle cell stays solid, for a +1."""
    return [
        cells
        for cells in combinations(CELLS, holes)
        if max(squared_distance(a, b) for a, b in combinations(cells, 2)) in spans
        and _off_centre(cells) <= offset
        and not all(cell in cells for cell in MIDDLE)
    ]


def _variety(letters: Sequence[str], cells: Sequence[int]) -> int:
    """How many different two-hole faces these cells could take."""
    pairs = combinations(sorted((letters[cell].upper(), cell) for cell in cells), 2)
    return len({(a, b, squared_distance(i, j)) for (a, i), (b, j) in pairs})


class _Painter:
    """Colours faces so that every colour is as common as the others, among holes and among dots."""

    def __init__(self, colours: int, rng: Rng) -> None:
        self.palette, self.rng = COLOURS[:colours], rng
        self.used: Counter[str] = Counter()

    def _next(self, face: list[str], *, hole: bool) -> str:
        """The colour that is rarest on this face, and then in the deck."""
        shown = "".join(face).upper()
        letters = self.rng.shuffled(self.palette.lower() if hole else self.palette)
        # Holes get some slack, or the same few colours would keep coming together.
        slack = 2 if hole else 1
        return min(letters, key=lambda letter: (shown.count(letter.upper()), self.used[letter] // slack))

    def face(self, holes: Cells, action: str) -> Face:
        rng, letters = self.rng, [""] * len(CELLS)
        for cell in rng.shuffled(holes):
            letters[cell] = self._next(letters, hole=True)
            self.used[letters[cell]] += 1
        judged = list(CELLS)
        if action:
            at = rng.choice(
                [cell for cell in (MIDDLE if action == CHALLENGE else CELLS) if not letters[cell]]
            )
            letters[at] = action
            judged.remove(at)
            if action == CHALLENGE:  # the card that covers it will mostly lie on the dots around it
                judged = [cell for cell in judged if squared_distance(cell, at) <= 2]
        free = [cell for cell in CELLS if not letters[cell]]
        for cell in free:
            letters[cell] = self._next(letters, hole=False)
            self.used[letters[cell]] += 1
        layouts = []
        for _ in range(_LAYOUTS):
            dots = dict(zip(rng.shuffled(free), (letters[cell] for cell in free), strict=True))
            layouts.append([dots.get(cell, letters[cell]) for cell in CELLS])
        return face_of(max(layouts, key=lambda layout: _variety(layout, judged)))


def _actions(recipe: Recipe, rng: Rng) -> list[str]:
    """The action on each face, or none: two entries for each card, batch after batch."""
    actions: list[str] = []
    for batch in recipe.batches:
        actions += rng.shuffled([CHALLENGE] * batch.challenges + [""] * (2 * batch.cards - batch.challenges))
    plain = rng.shuffled(index for index, action in enumerate(actions) if not action)
    for action in FLIP * recipe.flips + SWAP * recipe.swaps:
        actions[plain.pop()] = action
    return actions


def draw_cards(recipe: Recipe, rng: Rng) -> tuple[Card, ...]:
    """Return cards that can be cut, with no face twice."""
    painter, actions = _Painter(recipe.colours, rng), iter(_actions(recipe, rng))
    faces: list[Face] = []
    for batch in recipe.batches:
        for _ in range(batch.cards):
            holes = rng.choice(_patterns(batch.holes, batch.spans, batch.offset))
            for cells in (holes, _mirrored(holes)):
                action = next(actions)
                while (face := painter.face(cells, action)) in faces:
                    pass
                faces.append(face)
    return tuple(Card(up, down) for up, down in zip(faces[::2], faces[1::2], strict=True))


def varied(recipe: Recipe, rng: Rng) -> Recipe:
    """Return the recipe with up to two cards moved from one batch to another, to change the game's length."""
    batches, count = list(recipe.batches), rng.below(3)
    source, goal = rng.shuffled(range(len(batches)))[:2]
    batches[source] = batches[source]._replace(cards=batches[source].cards - count)
    batches[goal] = batches[goal]._replace(cards=batches[goal].cards + count)
    return recipe._replace(batches=tuple(batches))
