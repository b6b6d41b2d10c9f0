"""Where a deck's cards go on sheets of paper. Lengths are in millimetres, from the top left corner."""

from typing import NamedTuple

from game.core.printing.paper import PAPERS
from game.dots.deck import Deck
from game.dots.faces import HOLE_RADIUS, Card
from game.dots.workshop.editing import card_at, sides

CELL = 20.0  # a card of 3 by 4 is 60 by 80, and a card of 8 by 8 fits on a sheet
PUNCH = round(2 * HOLE_RADIUS * CELL)  # a hole's diameter
GAP = 5.0  # between cards, for the cut marks

_MARGINS = (10.0, 14.0)


class Slot(NamedTuple):
    number: int
    card: Card
    centre: complex  # on the sheet's front

    def place(self, side: int, paper: str) -> complex:
        """Return the card's centre on one side of a sheet that is turned over on its long edge."""
        return complex(PAPERS[paper][0] - self.centre.real, self.centre.imag) if side else self.centre


def _size(card: Card) -> tuple[float, float]:
    return CELL * max(face.width for face in sides(card)), CELL * max(face.height for face in sides(card))


def _runs(lengths: list[float], room: float) -> list[range]:
    """Return the indices of `lengths`, split into runs that each fit the room."""
    runs, first, used = [], 0, -GAP
    for index, length in enumerate(lengths):
        if used + GAP + length > room:
            runs.append(range(first, index))
            first, used = index, -GAP
        used += GAP + length
    return [*runs, range(first, len(lengths))]


def lay_out(deck: Deck, paper: str) -> list[list[Slot]]:
    """Return the sheets, filled in rows with the tallest cards first, and otherwise in the deck's order."""
    width, height = PAPERS[paper]
    cards = [(number, card_at(deck, number)) for number in range(len(deck.cards) + 1)]
    cards.sort(key=lambda entry: -_size(entry[1])[1])
    sizes = [_size(card) for _, card in cards]
    rows = _runs([size[0] for size in sizes], width - 2 * _MARGINS[0])
    heights = [sizes[row[0]][1] for row in rows]
    pages = _runs(heights, height - 2 * _MARGINS[1])
    # One corner for every sheet, so that a stack of them can be cut together.
    left = (width + GAP - max(sum(sizes[i][0] + GAP for i in row) for row in rows)) / 2
    top = (height + GAP - max(sum(heights[i] + GAP for i in page) for page in pages)) / 2
    sheets = []
    for page in pages:
        slots, y = [], top
        for row in page:
            x = left
            for index in rows[row]:
                slots.append(Slot(*cards[index], complex(x, y) + complex(*sizes[index]) / 2))
                x += sizes[index][0] + GAP
            y += heights[row] + GAP
        sheets.append(slots)
    return sheets
