"""The two faces of a deck's start card.

A start face has the most effect on the first player's lead. It must offer nearly every hand a placement,
but few to notice, and few for the hard cards. On the expert side, no card should fit on crosses alone.
"""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from decks.recipe import CELLS, MIDDLE, Cells, face_of
from game.core.rng import Rng
from game.dots.faces import BLANK, CROSS, Card, Face
from game.dots.geometry.heap import Table
from game.dots.geometry.placements import placements
from game.dots.rules import HAND_SIZE
from game.dots.workshop.crosses import STENCIL_COLOUR, colourless_faces, stencils

_NO_FIT_COST = 30
_HARD_FIT_COST = 0.3
_SWAP_CHANCE = 0.7  # that a step swaps two cells; otherwise it recolours one
_EXPERT_CROSSES = (4, 5)


def cross_layouts(cards: Sequence[Card]) -> list[Cells]:
    """Return the sets of cells for an expert face's crosses on which the fewest faces fit with no colour."""
    holes = stencils(face for card in cards for face in (card.up, card.down))
    fitting = {
        cells: colourless_faces(face_of([CROSS if cell in cells else BLANK for cell in CELLS]), holes)
        for count in _EXPERT_CROSSES
        for cells in combinations(CELLS, count)
        # At the edge a cross helps more than it hinders, since it is a place for any hole.
        if any(cell in MIDDLE for cell in cells)
    }
    fewest = min(fitting.values())
    return [cells for cells, faces in fitting.items() if faces == fewest]


def most_open(layouts: Sequence[Cells], cards: Sequence[Card], count: int) -> list[Cells]:
    """Return the `count` layouts of crosses that leave the cards most placements, whatever the colours."""
    holes = stencils(face for card in cards for face in (card.up, card.down))

    def room(cells: Cells) -> int:
        table = Table.starting(face_of([CROSS if cell in cells else STENCIL_COLOUR for cell in CELLS]))
        return sum(faces * len(placements(table, stencil)) for stencil, faces in holes.items())

    return sorted(layouts, key=room, reverse=True)[:count]


class FaceSearch(NamedTuple):
    """A search for a start face that suits these cards."""

    cards: Sequence[Card]
    palette: str
    notices: float  # the chance that the players notice a placement
    no_fit_limit: float  # the share of first hands that may have no placement
    steps: int

    def _score(self, letters: Sequence[str]) -> float:
        table = Table.starting(face_of(letters))
        faces = [face for card in self.cards for face in (card.up, card.down)]
        counts = [len(placements(table, face)) for face in faces]
        no_fit = math.comb(counts.count(0), HAND_SIZE) / math.comb(len(faces), HAND_SIZE)
        draws = (math.fsum((1 - self.notices) ** count for count in counts) / len(faces)) ** HAND_SIZE
        hard = sum(count > 0 and len(face.holes) > 2 for count, face in zip(counts, faces, strict=True))
        excess = max(0, no_fit - self.no_fit_limit)
        return round(draws - _HARD_FIT_COST * hard / len(faces) - _NO_FIT_COST * excess, 9)

    def _is_acceptable(self, letters: Sequence[str]) -> bool:
        counts = [letters.count(colour) for colour in self.palette]
        if CROSS not in letters:
            return min(counts) >= 2 and max(counts) <= 4
        return min(counts) >= 1 and max(counts) <= 3

    def face(self, crosses: Cells, rng: Rng) -> Face:
        """Return the best face with crosses in those cells, hill-climbing by a dot or two at a time."""
        free = [cell for cell in CELLS if cell not in crosses]
        dots = iter(rng.shuffled((rng.shuffled(self.palette) * len(CELLS))[: len(free)]))
        best = [CROSS if cell in crosses else next(dots) for cell in CELLS]
        best_score = self._score(best)
        for _ in range(self.steps):
            letters, (a, b) = list(best), rng.shuffled(free)[:2]
            if rng.chance(_SWAP_CHANCE):
                letters[a], letters[b] = letters[b], letters[a]
            else:
                letters[a] = rng.choice(self.palette)
            if (
                letters != best
                and self._is_acceptable(letters)
                and (score := self._score(letters)) >= best_score
            ):
                best, best_score = letters, score
        return face_of(best)
