"""What the hard bot thinks a position is worth.

Worth is counted in difficulty: getting rid of a face that fits one table in three is worth about 1.
The weights were set by simulated games, against sharp players and against the bot itself.
"""

from collections.abc import Sequence
from itertools import islice

from game.core.cancelling import checkpoint
from game.dots.bots.difficulty import difficulty
from game.dots.bots.guesses import Guess
from game.dots.faces import FLIP, SWAP, Card, Face
from game.dots.geometry.heap import Table
from game.dots.geometry.placements import fits, search

_BACK = 0.2  # the share of a card's difficulty that its back bears, since a flip may come
_KEPT_SWAP, _KEPT_FLIP = 0.15, 0.15  # the share of an action's gain that is enjoyed by holding it
_LIGHT = 0.7  # a face with less difficulty can mostly be laid when it is wanted
_LOST = 0.55  # the chance that a placement is gone when the turn comes round
_ANY_FIT, _ANY_FIT_LATE = 0.45, 0.9  # for a card to lay next turn; the second is divided by the hand's size
_HEAVIEST_FIT, _EVERY_FIT = 0.4, 0.06  # for the difficulty that could be shed next turn
_BLOCK, _BLOCK_LATE = 0.2, 1.7  # for making the next player draw; the second is divided likewise
_DENIAL = 0.35  # against the difficulty that the next player could shed
_LOOKED_AT = 8  # cards of one hand, at most


def load(up: Face, down: Face) -> float:
    """The difficulty of a card, with both its faces."""
    return (1 - _BACK) * difficulty(up) + _BACK * difficulty(down)


def _shows(face: Face, action: str) -> bool:
    return face.action is not None and face.action.letter == action


def hand_load(hand: Sequence[Card]) -> float:
    """The difficulty of a hand, less what its flips and swaps could relieve."""
    loads = [load(card.up, card.down) for card in hand]
    total = sum(loads)
    ready = [card.up for card in hand if difficulty(card.up) < _LIGHT] if len(hand) > 1 else []
    if any(_shows(face, SWAP) for face in ready):
        total -= _KEPT_SWAP * max(loads)
    if any(_shows(face, FLIP) for face in ready):
        total -= _KEPT_FLIP * max(
            0, sum(difficulty(c.up) - difficulty(c.down) for c in hand if not _shows(c.up, FLIP))
        )
    return total


def rival_load(hand: Sequence[Guess]) -> float:
    return sum(load(card.ups[0], card.down) for card in hand)


def block_worth(cards: int) -> float:
    """What it is worth that the next player, who holds so many cards, must draw."""
    return _BLOCK + _BLOCK_LATE / cards


class Appraiser:
    """Appraises tables, and counts its effort. A step is one search for one face on a small table."""

    def __init__(self) -> None:
        self.steps = 0

    def charge(self, table: Table, faces: int) -> None:
        checkpoint()
        marks = table.dot_count + 4 * len(table.crosses)  # a cross is a place for every colour
        self.steps += faces * (1 + marks // 50 + (marks // 200) ** 2)

    def prospects(self, table: Table, hand: Sequence[Card]) -> float:
        """How well this table suits a hand."""
        faces = [card.up for card in hand[:_LOOKED_AT]]
        self.charge(table, len(faces))
        nothing, heaviest, every = 1.0, 0.0, 0.0
        for face in faces:
            lost = _LOST ** len(list(islice(search(table, face), 3)))
            shed = (1 - lost) * difficulty(face)
            nothing, heaviest, every = nothing * lost, max(heaviest, shed), every + shed
        any_fit = _ANY_FIT + _ANY_FIT_LATE / max(1, len(hand))
        return (1 - nothing) * any_fit + _HEAVIEST_FIT * heaviest + _EVERY_FIT * every

    def hindrance(self, table: Table, hand: Sequence[Guess]) -> tuple[float, float]:
        """The chance that a rival has nothing to lay here, and the cost of what they could lay."""
        blocked, shed = 1.0 if len(hand) <= 2 * _LOOKED_AT else 0.0, 0.0
        for card in hand[:_LOOKED_AT]:
            self.charge(table, len(card.ups))
            chance = sum(fits(table, face) for face in card.ups) / len(card.ups)
            blocked *= 1 - chance
            shed += chance * difficulty(card.ups[0])
        return blocked, _DENIAL * shed
