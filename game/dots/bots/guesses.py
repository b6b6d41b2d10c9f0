"""Guesses at the hidden faces of the other players' cards.

A real card's holes go right through it, so its back tells where the holes of its hidden face are. Their
colours, and the dots, are drawn at random from the colours in sight.
"""

from typing import NamedTuple

from game.core.rng import Rng
from game.dots.faces import COLOURS, Face
from game.dots.view import SeenCard, View

GUESSES = 4  # for each hidden face


class Guess(NamedTuple):
    """An opponent's card."""

    ups: tuple[Face, ...]  # the face itself if the seat has seen it, or else faces that it might be
    down: Face

    def turned(self) -> "Guess":
        return Guess((self.down,), self.ups[0])


def _palette(view: View) -> list[str]:
    faces = [card.face for card in view.table.cards] + [card.up for card in view.hand]
    faces += [card.down for hand in view.hands for card in hand]
    letters = "".join(face.text for face in faces).upper()
    return [colour for colour in COLOURS if colour in letters]


def _other_side(back: Face, palette: list[str], rng: Rng) -> Face:
    rims = rng.shuffled(palette)
    holes = iter(rims * len(back.holes))
    rows = ([next(holes).lower() if c.islower() else rng.choice(palette) for c in r[::-1]] for r in back.rows)
    return Face("/".join(map("".join, rows)))


def opponents(view: View, rng: Rng) -> list[list[Guess]]:
    """Return guesses at the other hands, in the order in which they play after this seat."""
    palette, seats = _palette(view), len(view.hands)

    def guess(card: SeenCard) -> Guess:
        if card.up:
            return Guess((card.up,), card.down)
        return Guess(tuple(_other_side(card.down, palette, rng) for _ in range(GUESSES)), card.down)

    return [list(map(guess, view.hands[(view.seat + step) % seats])) for step in range(1, seats)]
