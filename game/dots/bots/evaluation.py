"""The hard bot's evaluation of a position.

Values are in units of `difficulty`: getting rid of a face that fits one table in three is worth about 1.
The weights were tuned by simulated games, against the "sharp" model player and against the bot itself.
"""

from collections.abc import Sequence
from itertools import islice

from game.core.cancelling import checkpoint
from game.dots.bots.difficulty import difficulty
from game.dots.bots.guesses import Guess
from game.dots.faces import FLIP, SWAP, Card, Face
from game.dots.geometry.heap import Table
from game.dots.geometry.placements import fits, search

_BACK_WEIGHT = 0.2  # of a card's back in its difficulty, since a flip may come
_KEPT_SWAP = _KEPT_FLIP = 0.15  # the share of an action's gain that counts while the card is only held
_EASY_FACE = 0.7  # a face of lower difficulty can usually be laid when it is wanted
_PLACEMENT_LOST = 0.55  # the chance that a placement is gone by the player's next turn
_COUNTED_PLACEMENTS = 3  # of one face, at most
_MAX_CARDS = 8  # of one hand, that are evaluated

# Weights. Each "_LATE" one is divided by the size of the hand, so it grows near the end of the game.
_ANY_FIT, _ANY_FIT_LATE = 0.45, 0.9  # having a card to lay next turn
_HARDEST_FIT, _EVERY_FIT = 0.4, 0.06  # the difficulty of the cards that could be laid next turn
_BLOCK, _BLOCK_LATE = 0.2, 1.7  # making the next player draw
_OPPONENT_FIT = 0.35  # the difficulty of the cards that the next player could lay

# A search costs one step, plus one for each `_LINEAR_MARKS` marks, plus a square term on very large tables.
_LINEAR_MARKS, _SQUARE_MARKS = 50, 200
_MARKS_PER_CROSS = 4  # a cross is a target for every colour


def card_difficulty(up: Face, down: Face) -> float:
    """Return the difficulty of a card, weighted over both its faces."""
    return (1 - _BACK_WEIGHT) * difficulty(up) + _BACK_WEIGHT * difficulty(down)


def _shows(face: Face, action: str) -> bool:
    return face.action is not None and face.action.letter == action


def hand_difficulty(hand: Sequence[Card]) -> float:
    """Return the difficulty of a hand, less what its flips and swaps could remove."""
    difficulties = [card_difficulty(card.up, card.down) for card in hand]
    total = sum(difficulties)
    ready = [card.up for card in hand if difficulty(card.up) < _EASY_FACE] if len(hand) > 1 else []
    if any(_shows(face, SWAP) for face in ready):
        total -= _KEPT_SWAP * max(difficulties)
    if any(_shows(face, FLIP) for face in ready):
        total -= _KEPT_FLIP * max(
            0, sum(difficulty(c.up) - difficulty(c.down) for c in hand if not _shows(c.up, FLIP))
        )
    return total


def guessed_difficulty(hand: Sequence[Guess]) -> float:
    return sum(card_difficulty(card.ups[0], card.down) for card in hand)


def block_value(cards: int) -> float:
    """Return the value of making the next player draw, when they hold this many cards."""
    return _BLOCK + _BLOCK_LATE / cards


class Evaluator:
    """Evaluates tables, and counts its effort in steps. A step is one face's search on a small table."""

    def __init__(self) -> None:
        self.steps = 0

    def count_steps(self, table: Table, faces: int) -> None:
        """Add the cost of searching this table for that many faces."""
        checkpoint()
        marks = table.dot_count + _MARKS_PER_CROSS * len(table.crosses)
        self.steps += faces * (1 + marks // _LINEAR_MARKS + (marks // _SQUARE_MARKS) ** 2)

    def playability(self, table: Table, hand: Sequence[Card]) -> float:
        """Return the value of the placements that this table offers a hand."""
        faces = [card.up for card in hand[:_MAX_CARDS]]
        self.count_steps(table, len(faces))
        none_fits, hardest, every = 1.0, 0.0, 0.0
        for face in faces:
            lost = _PLACEMENT_LOST ** len(list(islice(search(table, face), _COUNTED_PLACEMENTS)))
            shed = (1 - lost) * difficulty(face)
            none_fits *= lost
            hardest = max(hardest, shed)
            every += shed
        any_fit = _ANY_FIT + _ANY_FIT_LATE / max(1, len(hand))
        return (1 - none_fits) * any_fit + _HARDEST_FIT * hardest + _EVERY_FIT * every

    def blocking(self, table: Table, hand: Sequence[Guess]) -> tuple[float, float]:
        """Return the chance that an opponent cannot lay here, and the cost of what they could lay."""
        blocked = 1.0 if len(hand) <= 2 * _MAX_CARDS else 0.0  # a huge hand surely has a card that fits
        shed = 0.0
        for card in hand[:_MAX_CARDS]:
            self.count_steps(table, len(card.ups))
            chance = sum(fits(table, face) for face in card.ups) / len(card.ups)
            blocked *= 1 - chance
            shed += chance * difficulty(card.ups[0])
        return blocked, _OPPONENT_FIT * shed
